#include "config.h"

#include "campaign-table.h"

#include "cli.h"
#include "table.h"
#include "json/campaign-json.h"

#include <glib/gi18n-lib.h>

void cli_print_campaigns(const GPtrArray *summaries)
{
    if (summaries->len == 0) {
        cli_print_line("%s", _("No campaigns yet. Begin with “muster-cli campaign start NAME FILE”."));
        return;
    }
    g_autoptr(CliTable) table = cli_table_new("><>>>");
    cli_table_cells(table, "", _("Campaign"), _("Entries"), _("Matches"), _("BV"), NULL);
    for (guint i = 0; i < summaries->len; i++) {
        const MusterCampaignSummary *summary = summaries->pdata[i];
        cli_table_cell(table, "#%d", summary->id);
        cli_table_cell(table, "%s", summary->name);
        cli_table_cell(table, "%'d", summary->entries);
        cli_table_cell(table, "%'d", summary->matches);
        cli_table_cell(table, "%'d", summary->bv);
    }
    cli_table_print(table);
}

void cli_print_timeline(const MusterCampaign *campaign)
{
    g_autoptr(CliTable) table = cli_table_new("><<>><");
    cli_print_line("%s", campaign->name);
    cli_table_cells(table, _("Entry"), _("Date"), _("Title"), _("BV"), _("Undamaged"), _("Units"), NULL);
    for (guint i = 0; i < campaign->stages->len; i++) {
        const MusterStage *stage = campaign->stages->pdata[i];
        g_autofree char *date = muster_stage_dup_date(stage), *summary = muster_stage_dup_summary(stage);
        cli_table_cell(table, "%d%s", stage->number, stage->dated ? "*" : "");
        cli_table_cells(table, date, stage->title, NULL);
        cli_table_cell(table, "%'d", stage->bv);
        cli_table_cell(table, "%'d", stage->bv_whole);
        cli_table_cell(table, "%s", summary);
    }
    cli_table_print(table);
    for (guint i = 0; i < campaign->stages->len; i++) {
        const MusterStage *stage = campaign->stages->pdata[i];
        g_autofree char *today = muster_stage_dup_today(stage);
        if (today)
            cli_print_line("%d* %s", stage->number, today);
    }
}

static void add_career(CliTable *table, const MusterCareer *career)
{
    g_autofree char *totals = muster_career_dup_summary(career);
    cli_table_cells(table, career->latest->name, career->latest->crew, "", totals, NULL);
    for (guint i = 0; i < career->appearances->len; i++) {
        const MusterAppearance *appearance = career->appearances->pdata[i];
        g_autofree char *summary = muster_appearance_dup_summary(appearance);
        cli_table_cell(table, "  %d %s", appearance->stage->number, appearance->stage->title);
        cli_table_cell(table, "%s", appearance->crew);
        cli_table_cell(table, appearance->bv == MUSTER_NO_FIGURE ? "—" : "%'d", appearance->bv);
        cli_table_cell(table, "%s", summary);
    }
}

void cli_print_careers(const MusterCampaign *campaign, const char *wanted)
{
    g_autoptr(CliTable) table = cli_table_new("<<><");
    cli_table_cells(table, _("Unit"), _("Crew"), _("BV"), _("History"), NULL);
    for (guint i = 0; i < campaign->careers->len; i++) {
        const MusterCareer *career = campaign->careers->pdata[i];
        g_autofree char *words = g_strjoin(" ", career->latest->name, career->latest->crew, NULL);
        if (g_str_match_string(wanted, words, TRUE) || g_str_equal(wanted, career->id))
            add_career(table, career);
    }
    cli_table_print(table);
}

static void add_candidates(CliTable *table, const MusterDebrief *debrief, const MusterReturn *returned)
{
    guint listed = MIN(returned->candidates->len, MOST_CANDIDATES_LISTED),
          more = returned->candidates->len - listed;

    for (guint i = 0; i < listed; i++) {
        int own = g_array_index(returned->candidates, int, i);
        g_autofree char *who = muster_debrief_dup_crew(muster_force_unit(debrief->force, own));
        cli_table_cells(table, "", "", "", "", NULL);
        cli_table_cell(table, "--match %d=%d: %s", returned->unit->index, own, who);
    }
    if (more > 0) {
        cli_table_cells(table, "", "", "", "", NULL);
        cli_table_cell(
            table, ngettext("or %u more unit of that design", "or one of %u more units of that design", more),
            more);
    }
    cli_table_cells(table, "", "", "", "", NULL);
    cli_table_cell(table, "--match %d=none: %s", returned->unit->index, _("none of the force’s"));
}

void cli_print_debrief(const MusterDebrief *debrief)
{
    g_autoptr(CliTable) table = cli_table_new("><<<<");
    cli_table_cells(table, "#", _("Unit"), _("Crew"), _("Section"), _("Outcome"), NULL);
    for (guint i = 0; i < debrief->returns->len; i++) {
        const MusterReturn *returned = &g_array_index(debrief->returns, MusterReturn, i);
        const MusterUnit *unit = returned->unit;
        g_autofree char *crew = muster_debrief_dup_crew(unit), *outcome = muster_return_dup_outcome(returned);
        cli_table_cell(table, "%d", unit->index);
        cli_table_cells(table, unit->name, crew, muster_section_label(unit->section), NULL);
        if (returned->salvageable && returned->own != MUSTER_UNDECIDED)
            cli_table_cell(table, "%s (--%s %d)", outcome, returned->taken ? "abandon" : "salvage",
                           unit->index);
        else
            cli_table_cell(table, "%s", outcome);
        if (returned->own == MUSTER_UNDECIDED)
            add_candidates(table, debrief, returned);
    }
    cli_table_print(table);
}
