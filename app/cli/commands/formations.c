#include "config.h"

#include "files.h"
#include "json-rows.h"
#include "text/table.h"
#include "json/formations-json.h"

#include <glib/gi18n-lib.h>

#define NEAREST_SHOWN 3
#define USUAL_SUGGESTIONS 10

typedef struct {
    const MusterFormation *only; /* or NULL */
    const MusterEvent *event;
    int limit;
} Request;

static void print_blueprint(const MusterFormation *formation)
{
    const MusterFormationInfo *info = muster_formation_info(formation);
    cli_print_line("%s (%s)", muster_formation_label(formation), info->key);
    for (int i = 0; i < info->requirement_count; i++) {
        g_autofree char *text = muster_formation_dup_requirement(formation, i);
        cli_print_line("  %s", text);
    }
    if (info->ideal_role)
        cli_print_line(_("  Or every unit has the ideal role: %s"), muster_role_label(info->ideal_role));
    if (info->faction)
        cli_print_line(_("  Only for the faction %s"), info->faction);
}

static void list_blueprints(const Cli *cli, const MusterFormation *only)
{
    if (cli->json) {
        cli_print_array(formations_to_json(only));
        return;
    }
    for (int i = 0; i < muster_formation_count(); i++) {
        if (!only || only == muster_formation_get(i))
            print_blueprint(muster_formation_get(i));
    }
}

static void print_lack(const MusterVerdict *verdict)
{
    const char *name = muster_formation_label(verdict->formation);
    g_autofree char *lack =
        muster_formation_dup_lack(verdict->formation, verdict->members, verdict->count, verdict->size);
    if (lack)
        cli_print_line(_("  To be %s it needs %s"), name, lack);
    else
        cli_print_line(verdict->by_ideal_role ? _("  It is %s, since every unit has the ideal role")
                                              : _("  It is %s"),
                       name);
}

static void print_survey(const MusterLineup *lineup)
{
    g_autofree char *summary = muster_lineup_dup_summary(lineup);
    g_autoptr(GArray) verdicts = muster_lineup_judge_all(lineup);
    cli_print_line(_("  It is %s"), summary ? summary : _("no formation"));
    for (guint i = 0, shown = 0; i < verdicts->len && shown < NEAREST_SHOWN; i++) {
        const MusterVerdict *verdict = &g_array_index(verdicts, MusterVerdict, i);
        if (verdict->met)
            continue;
        print_lack(verdict);
        shown++;
    }
}

static void print_requirements(const MusterVerdict *verdict)
{
    g_autoptr(CliTable) table = cli_table_new("<<><");
    for (int i = 0; i < muster_formation_info(verdict->formation)->requirement_count; i++) {
        MusterRequirement standing = muster_formation_requirement(verdict->formation, i, verdict->members,
                                                                  verdict->count, verdict->size);
        g_autofree char *text = muster_formation_dup_requirement(verdict->formation, i);
        cli_table_cells(table, "", standing.met ? _("met") : _("short"), NULL);
        cli_table_cell(table, _("%d of %d"), standing.have, standing.need);
        cli_table_cell(table, "%s", text);
    }
    cli_table_print(table);
}

static void print_suggestions(const MusterForce *force, const GArray *suggestions)
{
    g_autoptr(CliTable) table = cli_table_new("<<><<");
    cli_table_cells(table, "", _("Design"), _("BV"), _("Instead of"), _("Completes it"), NULL);
    for (guint i = 0; i < suggestions->len; i++) {
        const MusterSuggestion *suggestion = &g_array_index(suggestions, MusterSuggestion, i);
        const MusterUnit *replaced = muster_force_unit(force, suggestion->replaces);
        cli_table_cell(table, "%s", "");
        cli_table_cell(table, "%s %s", suggestion->entry->chassis, suggestion->entry->model);
        cli_table_cell(table, "%d", suggestion->entry->bv[muster_force_edition(force)]);
        cli_table_cells(table, replaced ? replaced->name : "-", suggestion->completes ? _("yes") : _("no"),
                        NULL);
    }
    if (suggestions->len > 0)
        cli_table_print(table);
}

/* LANCES is NULL unless the answer is JSON. */
static void report_lance(MusterForce *force, const MusterLance *lance, const Request *request,
                         const MusterRecruits *recruits, JsonArray *lances)
{
    g_autoptr(MusterLineup) lineup = muster_lineup_new(force, lance ? lance->id : MUSTER_NO_LANCE);
    g_autoptr(GArray) suggestions =
        recruits ? muster_recruits_suggest(recruits, lineup, request->limit) : NULL;
    if (lances) {
        json_array_add_object_element(lances, lineup_to_json(lineup, lance, request->only, suggestions));
        return;
    }
    cli_print_line("%s", lance ? lance->name : _("Not in a lance"));
    if (!suggestions) {
        print_survey(lineup);
        return;
    }
    MusterVerdict verdict = muster_lineup_judge(lineup, request->only);
    print_lack(&verdict);
    print_requirements(&verdict);
    print_suggestions(force, suggestions);
}

static void report_force(const Cli *cli, MusterForce *force, const Request *request)
{
    g_autoptr(GPtrArray) judged = muster_lineup_list_lances(force);
    g_autoptr(MusterRecruits) recruits =
        request->only ? muster_recruits_new(cli->library, request->only, request->event, "") : NULL;
    CliRows lances = cli->json ? cli_rows_begin("lances") : (CliRows){0};
    for (guint i = 0; i < judged->len; i++) {
        report_lance(force, judged->pdata[i], request, recruits, lances.pending);
        if (cli->json)
            cli_rows_flush(&lances);
    }
    if (cli->json)
        cli_rows_end(&lances, json_object_new());
    else if (judged->len == 0)
        cli_print_line(_("There is no lance of up to %d units."), MUSTER_MAX_LINEUP_UNITS);
}

static gboolean run_formations(Cli *cli, GError **error)
{
    g_autofree char *name = NULL, *rules = NULL;
    Request request = {.limit = USUAL_SUGGESTIONS};
    const GOptionEntry options[] = {
        {"formation", 0, 0, G_OPTION_ARG_STRING, &name,
         N_("This one in full, with the designs that would complete it"), N_("NAME")},
        {"limit", 0, 0, G_OPTION_ARG_INT, &request.limit, N_("How many designs to suggest (10; 0 for all)"),
         "N"},
        {"event", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_("Suggest only what an event allows"), N_("RULES")},
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 0, 1, error))
        return FALSE;
    request.only = name ? muster_formation_find(name, error) : NULL;
    if (name && !request.only)
        return FALSE;
    if (cli->arg_count == 0) {
        list_blueprints(cli, request.only);
        return TRUE;
    }
    g_autoptr(MusterEvent) event = NULL;
    g_autoptr(MusterForce) force =
        cli_load_event(cli, rules, &event, error) ? cli_load_force(cli, cli->args[0], error) : NULL;
    request.event = event;
    request.limit = request.limit > 0 ? request.limit : G_MAXINT;
    if (force)
        report_force(cli, force, &request);
    return force != NULL;
}

const CliCommand formations_command = {"formations", N_("[FILE] [--formation NAME]"),
                                       N_("List the formation types, or those that each lance is"),
                                       run_formations};
