#include "config.h"

#include "cli.h"
#include "mcp/server.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

static gboolean run_mcp(Cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, 0, 0, error))
        return FALSE;
    if (!cli->library_root)
        cli->library_root = muster_library_default_root();
    if (isatty(STDIN_FILENO))
        cli_warn("%s", _("waiting for an assistant’s requests; Ctrl+D ends it"));

    g_autoptr(McpServer) server = mcp_server_new(cli->library_root, cli->rules ? &cli->edition : NULL);
    mcp_server_serve(server, stdin, stdout);
    return TRUE;
}

const CliCommand mcp_command = {
    "mcp", "", N_("Serve designs and forces to an assistant, over the Model Context Protocol"), run_mcp};
