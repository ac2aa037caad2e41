#include "config.h"

#include "filter-options.h"
#include "json-rows.h"
#include "text/design-table.h"
#include "json/filter-json.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_LIMIT 50

static void print_json(MusterFilter *filter, const GPtrArray *entries, MusterEdition edition)
{
    g_autoptr(GPtrArray) fields = filter_dup_figures_used(filter);
    CliRows rows = cli_rows_begin(NULL);
    for (guint i = 0; i < entries->len; i++) {
        json_array_add_object_element(rows.pending,
                                      result_to_json(filter, fields, entries->pdata[i], edition));
        cli_rows_flush(&rows);
    }
    cli_rows_end(&rows, NULL);
}

static gboolean run_search(Cli *cli, GError **error)
{
    int limit = DEFAULT_LIMIT;
    const GOptionEntry options[] = {
        {"limit", 0, 0, G_OPTION_ARG_INT, &limit, N_("The most designs to list; 0 for all"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(CliFilterOptions) filters = cli_filter_options_new(cli, NULL);
    if (!cli_parse(cli, options, 0, CLI_ANY_NUMBER, error))
        return FALSE;
    if (limit < 0)
        return cli_wrong_usage(error, "%s", _("--limit cannot be negative"));
    g_autoptr(MusterFilter) filter = cli_filter_options_search(filters, cli, error);
    if (!filter)
        return FALSE;

    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    int left_out = limit > 0 ? MAX((int)entries->len - limit, 0) : 0;
    g_ptr_array_set_size(entries, (int)entries->len - left_out);
    if (cli->json)
        print_json(filter, entries, cli->edition);
    else if (entries->len == 0)
        cli_print_line("%s", _("No design matches."));
    else
        cli_print_designs(filter, entries);
    if (left_out > 0 && !cli->json)
        cli_print_line(ngettext("%d more: --limit 0 lists all.", "%d more: --limit 0 lists all.", left_out),
                       left_out);
    return TRUE;
}

const CliCommand search_command = {"search", N_("[TEXT] [filters] [--limit N]"), N_("Find designs"),
                                   run_search};
