#include "config.h"

#include "force-table.h"

#include "cli.h"
#include "json-rows.h"
#include "table.h"
#include "json/force-json.h"

#include <glib/gi18n-lib.h>
#include <muster/strike-wording.h>
#include <muster/wording.h>

static void add_heading(CliTable *table, const char *heading)
{
    cli_table_cell(table, "%s", "");
    cli_table_cell(table, "[%s]", heading);
    cli_table_end_row(table);
}

static void add_causes(CliTable *table, const MusterForce *force, const MusterUnit *unit)
{
    const MusterValue *value = &unit->value;
    for (int i = 0; i < value->attribution.count; i++) {
        cli_table_cell(table, "%s", "");
        cli_table_cell(table, "  %s", muster_term_label(value->attribution.bars[i].term));
        cli_table_cells(table, "", "", "", NULL);
        cli_table_cell(table, "%+d", value->attribution.bars[i].bv);
        cli_table_end_row(table);
    }
    for (int i = 0; i < value->bonus_count; i++) {
        g_autofree char *cause = muster_force_dup_bonus_cause(force, unit, &value->bonuses[i]);
        cli_table_cell(table, "%s", "");
        cli_table_cell(table, "  %s", cause);
        cli_table_cells(table, "", "", "", "", NULL);
        cli_table_cell(table, "%+d", value->bonuses[i].bv);
        cli_table_end_row(table);
    }
}

static void add_figures(CliTable *table, int fresh, int base, int with_force, int bv)
{
    const int figures[] = {fresh, base, with_force, bv};
    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
        cli_table_cell(table, "%d", figures[i]);
}

static void add_unit(CliTable *table, const MusterUnit *unit)
{
    cli_table_cell(table, "%d", unit->index);
    cli_table_cells(table, unit->name, NULL);
    if (unit->crew.seat_count > 0) {
        const MusterSeat *seat = &unit->crew.seats[0];
        cli_table_cells(table, seat->texts[MUSTER_SEAT_NAME], NULL);
        cli_table_cell(table, "%d/%d", seat->numbers[MUSTER_SEAT_GUNNERY],
                       seat->numbers[MUSTER_SEAT_PILOTING]);
    } else {
        cli_table_cells(table, "", "", NULL);
    }
    if (unit->unscored)
        cli_table_cells(table, "", "", "", unit->is_person ? _("person") : _("unscored"), NULL);
    else
        add_figures(table, unit->value.bv_fresh, unit->value.bv_base, unit->value.bv_force, unit->value.bv);
    if (unit->value.points > 0)
        cli_table_cell(table, "%d", unit->value.points);
    cli_table_end_row(table);
}

static void print_battle_value(const MusterForce *force, int total)
{
    const char *edition = muster_edition_label(muster_force_edition(force));
    if (muster_force_is_record(force))
        cli_print_line(_("Battle value %d for your survivors and %d for every side, under %s"),
                       muster_force_own_totals(force).bv, total, edition);
    else
        cli_print_line(_("Battle value %d, under %s"), total, edition);
}

static void print_caveats(const MusterForce *force)
{
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        g_autofree char *warning = muster_force_dup_namesake_warning(force, i);
        if (unit->unscored && !unit->is_person)
            cli_print_line(_("Unit %d is not counted: %s"), i, unit->unscored);
        if (warning)
            cli_print_line(_("Unit %d may differ in MegaMek: %s"), i, warning);
    }
}

void cli_print_force(const MusterForce *force, gboolean why)
{
    g_autoptr(CliTable) table = cli_table_new("><<<>>>>>");
    cli_table_cells(table, "#", _("Unit"), _("Crew"), _("Skills"), _("As built"), _("Condition"),
                    _("In force"), _("BV"), _("Points"), NULL);
    MusterSection section = MUSTER_SECTION_LIST;
    const MusterLance *lance = NULL;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        if (unit->section != section)
            add_heading(table, muster_section_label(unit->section));
        if (unit->lance != lance && (unit->lance || unit->section == section))
            add_heading(table, unit->lance ? unit->lance->name : _("No lance"));
        section = unit->section;
        lance = unit->lance;
        add_unit(table, unit);
        if (why)
            add_causes(table, force, unit);
    }
    MusterTotals totals = muster_force_totals(force);
    cli_table_cells(table, "", _("Total"), "", "", NULL);
    add_figures(table, totals.bv_fresh, totals.bv_base, totals.bv_force, totals.bv);
    cli_table_cell(table, "%d", totals.points);
    cli_table_print(table);

    cli_print_line("%s", "");
    print_battle_value(force, totals.bv);
    g_autofree char *cost = muster_dup_c_bills(totals.cost.loaded);
    cli_print_line(_("Weight %'.10g tons, cost %s"), totals.tons, cost);
    g_autofree char *points = muster_strike_dup_points(totals.points);
    cli_print_line(_("Alpha Strike: %s"), points);
    print_caveats(force);
}

void cli_print_force_json(const MusterForce *force)
{
    CliRows units = cli_rows_begin("units");
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        json_array_add_object_element(units.pending, force_unit_to_json(force, i));
        cli_rows_flush(&units);
    }
    cli_rows_end(&units, force_totals_to_json(force));
}
