#include "output.h"

#include "json/members.h"

#include <muster/escape.h>
#include <stdio.h>
#include <unistd.h>

void cli_progress(int done, int total, gpointer label)
{
    if (!isatty(STDERR_FILENO))
        return;
    if (done < total)
        g_printerr("\r%s %d/%d", (const char *)label, done, total);
    else
        g_printerr("\r\033[K");
}

static void print_node(JsonNode *node)
{
    g_autofree char *text = json_dup_text(node, isatty(STDOUT_FILENO));
    puts(text);
}

void cli_print_object(JsonObject *object)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(node, object);
    print_node(node);
}

void cli_print_array(JsonArray *array)
{
    g_autoptr(JsonNode) node = json_node_new(JSON_NODE_ARRAY);
    json_node_take_array(node, array);
    print_node(node);
}

static char *format_plainly(const char *format, va_list values) G_GNUC_PRINTF(1, 0);

static char *format_plainly(const char *format, va_list values)
{
    g_autofree char *raw = g_strdup_vprintf(format, values);
    GString *plain = g_string_new(NULL);
    muster_append_plain(plain, raw);
    return g_string_free(plain, FALSE);
}

void cli_print_line(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = format_plainly(format, values);
    va_end(values);
    puts(line);
}

void cli_warn(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = format_plainly(format, values);
    va_end(values);
    fprintf(stderr, "muster-cli: %s\n", line);
}
