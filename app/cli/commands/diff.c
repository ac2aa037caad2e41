#include "config.h"

#include "files.h"
#include "text/table.h"
#include "json/compare-json.h"

#include <glib/gi18n-lib.h>

static void print_unit(const MusterUnitDifference *difference)
{
    const MusterUnit *unit = muster_difference_unit(difference);
    g_autofree char *value = muster_difference_dup_value(difference);
    g_autoptr(GString) heading = g_string_new(NULL);
    g_string_printf(heading, _("%s: %s (unit %d)"), muster_unit_status_label(difference->status), unit->name,
                    unit->index);
    if (*value)
        g_string_append_printf(heading, _(", BV %s"), value);
    cli_print_line("%s", heading->str);
    if (difference->match.ambiguous)
        cli_print_line("  %s", _("Several units are alike, so they were paired in order."));

    g_autoptr(CliTable) table = cli_table_new("<<");
    for (guint i = 0; i < difference->changes->len; i++) {
        const MusterDelta *change = difference->changes->pdata[i];
        cli_table_cell(table, "  %s", change->subject);
        cli_table_cell(table, "%s → %s", change->before, change->after);
    }
    cli_table_print(table);
    cli_print_line("%s", "");
}

static void print_comparison(const MusterComparison *comparison)
{
    for (guint i = 0; i < comparison->units->len; i++) {
        const MusterUnitDifference *difference = &g_array_index(comparison->units, MusterUnitDifference, i);
        if (difference->status != MUSTER_UNIT_SAME)
            print_unit(difference);
    }
    MusterTotals before = muster_force_totals(comparison->before),
                 after = muster_force_totals(comparison->after);
    g_autofree char *summary = muster_comparison_dup_summary(comparison);
    cli_print_line("%s", summary);
    cli_print_line(_("Total BV %'d → %'d (%+'d)"), before.bv, after.bv, after.bv - before.bv);
    if (before.unscored || after.unscored)
        cli_print_line(_("Unscored units left out: %d → %d"), before.unscored, after.unscored);
}

static gboolean run_diff(Cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, 2, 2, error))
        return FALSE;
    g_autoptr(MusterForce) before = cli_load_force(cli, cli->args[0], error);
    g_autoptr(MusterForce) after = before ? cli_load_force(cli, cli->args[1], error) : NULL;
    if (!after)
        return FALSE;
    g_autoptr(MusterComparison) comparison = muster_compare(before, after);
    if (cli->json)
        cli_print_object(comparison_to_json(comparison));
    else
        print_comparison(comparison);
    return TRUE;
}

const CliCommand diff_command = {"diff", N_("BEFORE AFTER"), N_("Compare two unit lists, unit by unit"),
                                 run_diff};
