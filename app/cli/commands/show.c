#include "config.h"

#include "cli.h"
#include "text/card-table.h"
#include "text/table.h"
#include "json/design-json.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

/* Each item once, with the number that --set knows its first slot by. */
static char *dup_slot_list(const MusterDesign *design, int location)
{
    GString *list = g_string_new(NULL);
    int previous = MUSTER_NO_MOUNT;
    for (int i = 0; i < design->locations[location].slot_count; i++) {
        const MusterSlot *slot = muster_design_slot(design, location, i);
        if (slot->mount != MUSTER_NO_MOUNT && slot->mount != previous)
            g_string_append_printf(list, "%s%d %s", list->len ? ", " : "", i + 1,
                                   muster_slot_label(design, slot));
        previous = slot->mount;
    }
    return g_string_free(list, FALSE);
}

static void print_locations(const MusterDesign *design)
{
    g_autoptr(CliTable) table = cli_table_new("<<>>><");
    cli_table_cells(table, _("Location"), "", _("Armour"), _("Rear"), _("Structure"), _("Slots"), NULL);
    for (int at = 0; at < design->location_count; at++) {
        const MusterLocation *location = &design->locations[at];
        if (!location->present)
            continue;
        g_autofree char *slots = dup_slot_list(design, at);
        cli_table_cells(table, muster_location_label(design, at), muster_location_key(design, at), NULL);
        cli_table_cell(table, "%d", location->armor);
        if (location->has_rear)
            cli_table_cell(table, "%d", location->rear);
        else
            cli_table_cells(table, "", NULL);
        cli_table_cell(table, "%d", location->structure);
        cli_table_cells(table, slots, NULL);
    }
    cli_table_print(table);
}

static void keep_line(const MusterWorkingLine *line, void *lines)
{
    g_array_append_vals(lines, line, 1);
}

static void add_line(CliTable *table, const MusterDesign *design, const MusterWorkingLine *line)
{
    const char *item = line->equipment ? muster_equipment_name(line->equipment) : "";
    const char *what = line->what ? line->what : "";
    cli_table_cell(table, "  %s%s%s", item, *item && *what ? ", " : "", what);
    cli_table_cells(table, line->location >= 0 ? muster_location_key(design, line->location) : "", NULL);
    if (line->multiplier != 1 && !line->is_note)
        cli_table_cell(table, "%.6g × %.6g", line->base, line->multiplier);
    else
        cli_table_cells(table, "", NULL);
    if (line->is_note)
        cli_table_cell(table, "(%.6g)", line->base);
    else
        cli_table_cell(table, line->is_factor ? "× %.6g" : "%.2f", line->base * line->multiplier);
    cli_table_end_row(table);
}

static void add_sum(CliTable *table, const char *label, const char *prefix, double value)
{
    cli_table_cells(table, label, "", "", "", NULL);
    cli_table_cell(table, "%s%.2f", prefix, value);
}

static void add_term(CliTable *table, const MusterDesign *design, const MusterScore *score, MusterTerm term,
                     GArray *lines)
{
    gboolean factor = muster_term_is_factor(term);
    if (score->terms[term] == 0 || (term == MUSTER_TERM_OVERALL_FACTOR && score->terms[term] == 1))
        return;
    add_sum(table, muster_term_label(term), factor ? "× " : "", score->terms[term]);
    for (guint i = 0; i < lines->len; i++) {
        if (g_array_index(lines, MusterWorkingLine, i).term == term)
            add_line(table, design, &g_array_index(lines, MusterWorkingLine, i));
    }
}

static void print_working(const MusterDesign *design, const MusterCondition *fresh, MusterEdition edition)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(MusterWorkingLine));
    MusterScore score;
    muster_score_explain(design, fresh, edition, &score, keep_line, lines);

    g_autoptr(CliTable) table = cli_table_new("<<>>>");
    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++) {
        add_term(table, design, &score, term, lines);
        if (term == MUSTER_TERM_DEFENSIVE_FACTOR)
            add_sum(table, _("Defensive rating"), "= ", score.defensive);
        if (term == MUSTER_TERM_SPEED_FACTOR)
            add_sum(table, _("Offensive rating"), "= ", score.offensive);
    }
    cli_table_print(table);
    cli_print_line("%s", "");
    cli_print_line(_("Battle value %d, under %s"), score.bv, muster_edition_label(edition));
}

static void add_cost_line(const MusterCostLine *line, void *table)
{
    g_autofree char *words = muster_cost_line_dup_words(line), *figure = muster_cost_line_dup_figure(line);
    cli_table_cells(table, words, figure, NULL);
    cli_table_cell(table, "%'.0f", line->subtotal);
}

static void print_cost(const MusterDesign *design)
{
    g_autoptr(CliTable) table = cli_table_new("<>>");
    cli_table_cells(table, _("Part"), _("C-bills"), _("Subtotal"), NULL);
    MusterCost cost = muster_cost_explain(design, NULL, add_cost_line, table);
    g_autofree char *loaded = muster_dup_c_bills(cost.loaded), *dry = muster_dup_c_bills(cost.dry);
    cli_table_print(table);
    cli_print_line("%s", "");
    cli_print_line(_("Cost %s, or %s without ammunition"), loaded, dry);
}

static void print_design(const MusterDesign *design, MusterEdition edition)
{
    g_autofree char *name = muster_design_dup_name(design);
    cli_print_line(_("%s: %s, %.10g tons, %d"), name, muster_family_label(design->family), design->tons,
                   design->year);
    if (design->unknown) {
        g_autofree char *reason = muster_design_dup_unscored_reason(design->unknown);
        cli_print_line("%s", reason);
        return;
    }
    g_autofree MusterCondition *fresh = muster_condition_new(design);
    MusterMovement movement = muster_movement(design, fresh, edition);
    cli_print_line(_("Movement %d/%d/%d"), movement.walk, movement.run, movement.jump);
    cli_print_line("%s", "");
    print_locations(design);
    cli_print_line("%s", "");
    print_working(design, fresh, edition);
    cli_print_line("%s", "");
    print_cost(design);
    cli_print_card(design);
}

static gboolean run_show(Cli *cli, GError **error)
{
    if (!cli_parse(cli, NULL, 1, CLI_ANY_NUMBER, error) || !cli_library(cli, error))
        return FALSE;
    g_autofree char *name = g_strjoinv(" ", cli->args);
    const MusterDesign *design = muster_library_find(cli->library, name, error);
    if (!design)
        return FALSE;
    if (cli->json)
        cli_print_object(design_to_json(design, cli->edition));
    else
        print_design(design, cli->edition);
    return TRUE;
}

const CliCommand show_command = {
    "show", N_("NAME"), N_("Show a design, with its battle value and cost worked term by term"), run_show};
