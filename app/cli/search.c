#include "config.h"

#include "cli.h"
#include "table.h"
#include "json/design-json.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_LIMIT 50

static void print_entries(GPtrArray *entries, MusterEdition edition)
{
    g_autoptr(CliTable) table = cli_table_new("<<<>>>>>");
    cli_table_cells(table, _("Chassis"), _("Model"), _("Type"), _("Tons"), _("Year"), _("Move"), _("BV"), _("C-bills"),
                    NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        cli_table_cells(table, entry->chassis, entry->model, muster_family_label(entry->family), NULL);
        cli_table_cell(table, "%.10g", entry->tons);
        cli_table_cell(table, "%d", entry->year);
        if (entry->unknown) {
            cli_table_cells(table, "", _("unscored"), "", NULL);
            continue;
        }
        cli_table_cell(table, "%d/%d/%d", entry->movement.walk, entry->movement.run, entry->movement.jump);
        cli_table_cell(table, "%d", entry->bv[edition]);
        cli_table_cell(table, "%'.0f", (double)entry->cost.loaded);
    }
    cli_table_print(table);
}

static gboolean run_search(Cli *cli, GError **error)
{
    int limit = DEFAULT_LIMIT;
    const GOptionEntry options[] = {
        {"limit", 0, 0, G_OPTION_ARG_INT, &limit, N_("The most designs to list; 0 for all"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 0, CLI_ANY_NUMBER, error))
        return FALSE;
    if (limit < 0)
        return cli_wrong_usage(error, "%s", _("--limit cannot be negative"));
    if (!cli_library(cli, error))
        return FALSE;

    g_autofree char *text = g_strjoinv(" ", cli->args);
    g_autoptr(GPtrArray) entries = muster_library_search(cli->library, text, limit);
    if (cli->json)
        cli_print_array(entries_to_json(entries, cli->edition));
    else if (entries->len == 0)
        cli_print_line("%s", _("No design matches."));
    else
        print_entries(entries, cli->edition);
    return TRUE;
}

const CliCommand search_command = {"search", "[TEXT] [--limit N]", N_("Find designs"), run_search};
