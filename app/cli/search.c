#include "config.h"

#include "filter-options.h"
#include "table.h"
#include "json/filter-json.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_LIMIT 50

/* The usual figures, and then any others that the filter went by. */
static GPtrArray *choose_columns(const MusterFilter *filter)
{
    GPtrArray *columns = g_ptr_array_new();
    for (const char *const *key = (const char *const[]){"tons", "year", "bv", NULL}; *key; key++)
        g_ptr_array_add(columns, (gpointer)muster_field_find(*key, NULL));
    g_autoptr(GPtrArray) used = filter_dup_figures_used(filter);
    for (guint i = 0; i < used->len; i++) {
        if (!g_ptr_array_find(columns, used->pdata[i], NULL))
            g_ptr_array_add(columns, used->pdata[i]);
    }
    return columns;
}

static void print_entries(MusterFilter *filter, GPtrArray *entries)
{
    g_autoptr(GPtrArray) columns = choose_columns(filter);
    g_autofree char *figures = g_strnfill(columns->len, '>');
    g_autofree char *alignment = g_strconcat("<<<>", figures, NULL);
    g_autoptr(CliTable) table = cli_table_new(alignment);
    cli_table_cells(table, _("Chassis"), _("Model"), _("Type"), _("Move"), NULL);
    for (guint i = 0; i < columns->len; i++)
        cli_table_cell(table, "%s", muster_field_label(columns->pdata[i]));
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        cli_table_cells(table, entry->chassis, entry->model, muster_family_label(entry->family), NULL);
        if (entry->unknown)
            cli_table_cell(table, "%s", _("unscored"));
        else
            cli_table_cell(table, "%d/%d/%d", entry->movement.walk, entry->movement.run,
                           entry->movement.jump);
        for (guint j = 0; j < columns->len; j++) {
            g_autofree char *text = muster_filter_dup_text(filter, columns->pdata[j], entry);
            cli_table_cell(table, "%s", text ? text : "—");
        }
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
    g_autoptr(CliFilterOptions) filters = cli_filter_options_new(cli, NULL);
    if (!cli_parse(cli, options, 0, CLI_ANY_NUMBER, error))
        return FALSE;
    if (limit < 0)
        return cli_wrong_usage(error, "%s", _("--limit cannot be negative"));
    g_autoptr(MusterFilter) filter = cli_filter_options_apply(filters, cli, error);
    if (!filter)
        return FALSE;

    const MusterFaction *faction = muster_filter_faction(filter);
    if (faction && !muster_faction_is_active(faction, muster_filter_year(filter))) {
        g_autofree char *years = muster_faction_dup_years(faction);
        cli_warn(_("%s does not exist in %d; its years are %s"), faction->name, muster_filter_year(filter),
                 years);
    }
    g_autofree char *text = g_strjoinv(" ", cli->args);
    muster_filter_set_text(filter, text);
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    int left_out = limit > 0 ? MAX((int)entries->len - limit, 0) : 0;
    g_ptr_array_set_size(entries, (int)entries->len - left_out);
    if (cli->json)
        cli_print_array(results_to_json(filter, entries, cli->edition));
    else if (entries->len == 0)
        cli_print_line("%s", _("No design matches."));
    else
        print_entries(filter, entries);
    if (left_out > 0 && !cli->json)
        cli_print_line(ngettext("%d more: --limit 0 lists all.", "%d more: --limit 0 lists all.", left_out),
                       left_out);
    return TRUE;
}

const CliCommand search_command = {"search", N_("[TEXT] [filters] [--limit N]"), N_("Find designs"),
                                   run_search};
