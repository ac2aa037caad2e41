#include "config.h"

#include "filter-options.h"
#include "text/design-table.h"
#include "json/filter-json.h"

#include <glib/gi18n-lib.h>

static gboolean run_random(Cli *cli, GError **error)
{
    g_autofree char *typed_seed = NULL;
    guint32 seed = g_random_int();
    int count = 1;
    const GOptionEntry options[] = {
        {"count", 0, 0, G_OPTION_ARG_INT, &count, N_("How many different designs to pick (1)"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &typed_seed, N_("Repeat an earlier pick"), "N"},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(CliFilterOptions) filters = cli_filter_options_new(cli, NULL);
    if (!cli_parse(cli, options, 0, CLI_ANY_NUMBER, error) ||
        (typed_seed && !cli_read_number("--seed", typed_seed, G_MAXUINT32, &seed, error)))
        return FALSE;
    if (count < 1)
        return cli_wrong_usage(error, "%s", _("--count must be at least 1"));
    g_autoptr(MusterFilter) filter = cli_filter_options_search(filters, cli, error);
    g_autoptr(GPtrArray) entries = filter ? muster_filter_run(filter, 0) : NULL;
    g_autoptr(MusterDraw) draw = entries ? muster_draw_new(entries, (guint)count, seed, error) : NULL;
    if (!draw)
        return FALSE;

    if (cli->json) {
        cli_print_object(draw_to_json(filter, draw, cli->edition));
        return TRUE;
    }
    cli_print_designs(filter, draw->entries);
    cli_print_line(ngettext("Picked from %u design, with seed %u.", "Picked from %u designs, with seed %u.",
                            draw->matches),
                   draw->matches, draw->seed);
    return TRUE;
}

const CliCommand random_command = {"random", N_("[TEXT] [filters] [--count N] [--seed N]"),
                                   N_("Pick designs at random from those that search finds"), run_random};
