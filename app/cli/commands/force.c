#include "config.h"

#include "files.h"
#include "text/force-table.h"

#include <glib/gi18n-lib.h>

static gboolean run_force(Cli *cli, GError **error)
{
    gboolean why = FALSE;
    const GOptionEntry options[] = {
        {"why", 0, 0, G_OPTION_ARG_NONE, &why, N_("List what moved each unit’s value"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error))
        return FALSE;
    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[0], error);
    if (!force)
        return FALSE;
    if (cli->json)
        cli_print_force_json(force);
    else
        cli_print_force(force, why);
    return TRUE;
}

const CliCommand force_command = {"force", N_("FILE [--why]"), N_("Value a unit list"), run_force};
