/* The protocol's stdio transport: a message a line. */
#include "server.h"

/* Keeps no more of a line than it takes to see that it is too long. */
static gboolean read_line(FILE *input, GString *line)
{
    int byte = 0;
    while ((byte = getc_unlocked(input)) != EOF && byte != '\n') {
        if (line->len <= MCP_MAX_MESSAGE_BYTES)
            g_string_append_c(line, (char)byte);
    }
    return byte != EOF || line->len > 0;
}

void mcp_server_serve(McpServer *server, FILE *input, FILE *output)
{
    while (!ferror(output)) {
        g_autoptr(GString) line = g_string_new(NULL);
        if (!read_line(input, line))
            return;
        if (strspn(line->str, " \t\r") == line->len)
            continue;
        g_autofree char *reply = mcp_server_answer(server, line->str, line->len);
        if (reply) {
            fprintf(output, "%s\n", reply);
            fflush(output);
        }
    }
}
