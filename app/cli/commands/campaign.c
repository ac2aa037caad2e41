#include "config.h"

#include "actions.h"
#include "files.h"
#include "text/campaign-table.h"
#include "json/campaign-json.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>
#include <muster/report.h>
#include <muster/safe-write.h>

typedef struct {
    Cli *cli;
    MusterStore *store;
    int id; /* of the campaign that the second word names */
    char *output, *title;
    char **matches, **salvage, **abandon;
    gboolean result, dry_run, again, yes;
} Request;

static void request_clear(Request *request)
{
    g_clear_pointer(&request->store, muster_store_free);
    g_free(request->output);
    g_free(request->title);
    g_strfreev(request->matches);
    g_strfreev(request->salvage);
    g_strfreev(request->abandon);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static gboolean parse_number(const char *text, int least, int *number, GError **error)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(text, 10, least, G_MAXINT, &value, NULL))
        return cli_wrong_usage(error, _("“%s” is not a whole number from %d up"), text, least);
    *number = (int)value;
    return TRUE;
}

static gboolean run_list(Request *request, GError **error)
{
    g_autoptr(GPtrArray) summaries = muster_store_list(request->store, error);
    if (summaries && request->cli->json)
        cli_print_array(campaign_list_to_json(summaries));
    else if (summaries)
        cli_print_campaigns(summaries);
    return summaries != NULL;
}

/* A NULL WANTED is the timeline. */
static gboolean print_campaign(Request *request, const char *wanted, GError **error)
{
    Cli *cli = request->cli;
    if (!cli_library(cli, error))
        return FALSE;
    g_autoptr(MusterCampaign) campaign =
        muster_campaign_load(request->store, request->id, cli->library, cli->edition, error);
    if (!campaign)
        return FALSE;
    if (cli->json)
        cli_print_object(campaign_to_json(campaign));
    else if (wanted)
        cli_print_careers(campaign, wanted);
    else
        cli_print_timeline(campaign);
    return TRUE;
}

static gboolean run_show(Request *request, GError **error)
{
    return print_campaign(request, NULL, error);
}

static gboolean run_history(Request *request, GError **error)
{
    g_autofree char *wanted = g_strjoinv(" ", request->cli->args + 2);
    g_autofree char *text = g_utf8_make_valid(wanted, -1);
    return print_campaign(request, text, error);
}

/* Ids that only the store knew would never reach MegaMek, so the list that has them must be written too. */
static MusterForce *load_force_with_ids(Request *request, GError **error)
{
    g_autoptr(MusterForce) force = cli_load_force(request->cli, request->cli->args[2], error);
    if (!force || !muster_force_check_recordable(force, error))
        return NULL;
    int missing = muster_force_count_missing_ids(force);
    if (missing > 0 && !request->output) {
        g_set_error(
            error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE,
            ngettext("%d unit needs an externalId to be known after a match. Add --output OUT to write "
                     "the list with one, and play with that file.",
                     "%d units need an externalId to be known after a match. Add --output OUT to write "
                     "the list with them, and play with that file.",
                     missing),
            missing);
        return NULL;
    }
    if (request->output && !(muster_force_give_ids(force, error) &&
                             cli_save_document(muster_force_document(force), request->output, error)))
        return NULL;
    if (missing > 0)
        cli_warn(ngettext("gave %d unit an externalId; play with %s",
                          "gave %d units an externalId; play with %s", missing),
                 missing, request->output);
    return g_steal_pointer(&force);
}

static gboolean run_start(Request *request, GError **error)
{
    g_autoptr(MusterForce) force = load_force_with_ids(request, error);
    request->id = force ? muster_campaign_start(request->store, request->cli->args[1], force, error) : 0;
    return request->id && run_show(request, error);
}

static gboolean run_record(Request *request, GError **error)
{
    g_autoptr(MusterForce) force = load_force_with_ids(request, error);
    g_autoptr(MusterCampaign) before =
        force ? muster_campaign_load(request->store, request->id, request->cli->library,
                                     request->cli->edition, error)
              : NULL;
    if (!before || !muster_campaign_record(request->store, request->id, request->title, force, error))
        return FALSE;
    g_autofree char *caution = muster_campaign_dup_caution(before, force);
    if (caution)
        cli_warn("%s", caution);
    return run_show(request, error);
}

static gboolean apply_match(MusterDebrief *debrief, const char *answer, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(answer, "=", 2);
    int unit = 0, own = MUSTER_NO_UNIT;
    if (g_strv_length(sides) != 2)
        return cli_wrong_usage(error, _("--match takes N=M or N=none, not “%s”"), answer);
    return parse_number(sides[0], 0, &unit, error) &&
           (g_str_equal(sides[1], "none") || parse_number(sides[1], 0, &own, error)) &&
           muster_debrief_identify(debrief, unit, own, error);
}

static gboolean apply_salvage(MusterDebrief *debrief, const char *which, gboolean taken, GError **error)
{
    int unit = 0;
    if (!g_str_equal(which, "all"))
        return parse_number(which, 0, &unit, error) && muster_debrief_take(debrief, unit, taken, error);
    for (guint i = 0; i < debrief->returns->len; i++) {
        const MusterReturn *returned = &g_array_index(debrief->returns, MusterReturn, i);
        if (returned->salvageable && !muster_debrief_take(debrief, returned->unit->index, taken, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean apply_answers(const Request *request, MusterDebrief *debrief, GError **error)
{
    gboolean ok = TRUE;
    for (char **answer = request->matches; ok && answer && *answer; answer++)
        ok = apply_match(debrief, *answer, error);
    for (char **which = request->salvage; ok && which && *which; which++)
        ok = apply_salvage(debrief, *which, TRUE, error);
    for (char **which = request->abandon; ok && which && *which; which++)
        ok = apply_salvage(debrief, *which, FALSE, error);
    return ok;
}

static gboolean run_result(Request *request, GError **error)
{
    Cli *cli = request->cli;
    g_autoptr(MusterDocument) document = cli_load_document(cli->args[2], error);
    if (!document || !cli_library(cli, error))
        return FALSE;
    g_autoptr(MusterDebrief) debrief =
        muster_debrief_new(request->store, request->id, document, cli->library, cli->edition, error);
    if (!debrief || !apply_answers(request, debrief, error))
        return FALSE;
    gboolean added = !request->dry_run &&
                     muster_debrief_commit(debrief, request->store, request->title, request->again, error);
    if (cli->json) {
        JsonObject *object = debrief_to_json(debrief);
        json_put_figure(object, "entry", added, debrief->follows + 1);
        cli_print_object(object);
    } else if (request->dry_run || !debrief->repeats || request->again) {
        cli_print_debrief(debrief);
    }
    if (!added || cli->json)
        return added || request->dry_run;
    cli_print_line("%s", "");
    return run_show(request, error);
}

static gboolean write_output(const Request *request, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->output);
    if (!bytes || !muster_safe_write(file, bytes, error))
        return FALSE;
    if (request->cli->json) {
        JsonObject *object = json_object_new();
        json_put_text(object, "output", request->output);
        json_object_set_int_member(object, "bytes", (gint64)g_bytes_get_size(bytes));
        cli_print_object(object);
    }
    return TRUE;
}

static gboolean run_get(Request *request, GError **error)
{
    int number = MUSTER_LATEST_STAGE;
    if (request->cli->arg_count > 2 && !parse_number(request->cli->args[2], 1, &number, error))
        return FALSE;
    g_autoptr(GBytes) bytes =
        muster_campaign_dup_file(request->store, request->id, number,
                                 request->result ? MUSTER_STAGE_RESULT_FILE : MUSTER_STAGE_FORCE_FILE, error);
    return write_output(request, bytes, error);
}

static gboolean run_export(Request *request, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->output);
    g_autoptr(GBytes) bytes = muster_check_export_name(file, error)
                                  ? muster_campaign_pack(request->store, request->id, error)
                                  : NULL;
    return write_output(request, bytes, error);
}

static gboolean run_import(Request *request, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->cli->args[1]);
    request->id = muster_campaign_unpack_file(request->store, file, error);
    return request->id && run_show(request, error);
}

static gboolean run_rename(Request *request, GError **error)
{
    return muster_campaign_rename(request->store, request->id, request->cli->args[2], error) &&
           run_list(request, error);
}

static gboolean run_drop(Request *request, GError **error)
{
    int number = 0;
    return parse_number(request->cli->args[2], 1, &number, error) &&
           muster_campaign_drop_stage(request->store, request->id, number, error) && run_show(request, error);
}

static gboolean run_delete(Request *request, GError **error)
{
    return muster_campaign_delete(request->store, request->id, error) && run_list(request, error);
}

typedef enum {
    NAMES_CAMPAIGN = 1 << 0, /* one that exists */
    NEEDS_OUTPUT = 1 << 1,
    MAY_OUTPUT = 1 << 2,
    NEEDS_CONSENT = 1 << 3,
    MAY_REHEARSE = 1 << 4,
} Traits;

typedef struct {
    CliAction words;
    gboolean (*run)(Request *request, GError **error);
    Traits traits;
} Action;

static const Action actions[] = {
    {{"list", "", N_("The campaigns (the default)"), 0, 0}, run_list},
    {{"start", N_("NAME FILE"), N_("Start a campaign from a force"), 2, 2}, run_start, MAY_OUTPUT},
    {{"result", N_("NAME FILE"), N_("Import the result of a match"), 2, 2},
     run_result,
     NAMES_CAMPAIGN | MAY_REHEARSE},
    {{"record", N_("NAME FILE"), N_("Record the force after repairs or refits"), 2, 2},
     run_record,
     NAMES_CAMPAIGN | MAY_OUTPUT},
    {{"show", N_("NAME"), N_("The timeline"), 1, 1}, run_show, NAMES_CAMPAIGN},
    {{"history", N_("NAME [UNIT]"), N_("Each unit’s history and kills"), 1, CLI_ANY_NUMBER},
     run_history,
     NAMES_CAMPAIGN},
    {{"get", N_("NAME [ENTRY] --output OUT"), N_("Write an entry’s force, by default the latest"), 1, 2},
     run_get,
     NAMES_CAMPAIGN | NEEDS_OUTPUT},
    {{"export", N_("NAME --output OUT"), N_("Write the whole campaign as one file"), 1, 1},
     run_export,
     NAMES_CAMPAIGN | NEEDS_OUTPUT},
    {{"import", N_("FILE"), N_("Add an exported campaign"), 1, 1}, run_import},
    {{"rename", N_("NAME NEW-NAME"), N_("Rename a campaign"), 2, 2}, run_rename, NAMES_CAMPAIGN},
    {{"drop", N_("NAME ENTRY --yes"), N_("Remove the latest entry"), 2, 2},
     run_drop,
     NAMES_CAMPAIGN | NEEDS_CONSENT},
    {{"delete", N_("NAME --yes"), N_("Delete a campaign"), 1, 1}, run_delete, NAMES_CAMPAIGN | NEEDS_CONSENT},
};

static gboolean run_action(Request *request, const Action *action, GError **error)
{
    bool stray_option = (request->output && !(action->traits & (NEEDS_OUTPUT | MAY_OUTPUT))) ||
                        (request->dry_run && !(action->traits & MAY_REHEARSE));

    if (stray_option)
        return cli_wrong_action_usage(request->cli, &action->words, error);
    if (action->traits & NEEDS_OUTPUT && !cli_require_output(request->output, error))
        return FALSE;
    if (action->traits & NEEDS_CONSENT && !request->yes)
        return cli_wrong_usage(error, "%s", _("this cannot be undone; add --yes to go ahead"));
    request->store = muster_store_open(NULL, error);
    if (!request->store)
        return FALSE;
    if (action->traits & NAMES_CAMPAIGN) {
        request->id = muster_store_find(request->store, request->cli->args[1], error);
        if (!request->id)
            return FALSE;
    }
    return action->run(request, error);
}

static gboolean run(Cli *cli, GError **error)
{
    g_auto(Request) request = {cli};
    const GOptionEntry options[] = {
        CLI_OUTPUT_OPTION(&request.output),
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &request.title, N_("result, record: name the entry"),
         N_("TEXT")},
        {"match", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.matches,
         N_("result: its unit N is the force’s unit M, or none of them"), "N=M|none"},
        {"salvage", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.salvage, N_("result: take this wreck"),
         "N|all"},
        {"abandon", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.abandon, N_("result: leave this wreck"),
         "N|all"},
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &request.dry_run, N_("result: only show what would happen"),
         NULL},
        {"again", 0, 0, G_OPTION_ARG_NONE, &request.again, N_("result: even if it was imported before"),
         NULL},
        {"result", 0, 0, G_OPTION_ARG_NONE, &request.result, N_("get: the match’s own file instead"), NULL},
        {"yes", 0, 0, G_OPTION_ARG_NONE, &request.yes, N_("drop, delete: go ahead"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    const Action *action = CLI_PARSE_ACTION(cli, options, actions, error);
    return action && run_action(&request, action, error);
}

const CliCommand campaign_command = {"campaign", N_("[ACTION]"), N_("Keep a force through its matches"), run};
