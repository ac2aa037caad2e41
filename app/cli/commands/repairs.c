#include "config.h"

#include "files.h"
#include "json-rows.h"
#include "salvage.h"
#include "text/table.h"
#include "units.h"
#include "json/members.h"
#include "json/repairs-json.h"

#include <glib/gi18n-lib.h>

typedef struct {
    gboolean why;
    char *salvage, *best, *export, *output;
    char **chosen;
} Request;

static void request_clear(Request *request)
{
    g_free(request->salvage);
    g_free(request->best);
    g_free(request->export);
    g_free(request->output);
    g_strfreev(request->chosen);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool is_meant(const MusterRepair *repair, guint position, const char *which)
{
    g_autofree char *number = g_strdup_printf("%u", position);
    return !which || g_str_equal(which, number) || g_str_equal(which, muster_repair_key(repair->kind));
}

/* WHICH is a repair's number or kind, or NULL for all. */
static void add_jobs(GArray *jobs, const MusterForce *force, int unit, const char *which)
{
    g_autoptr(GArray) list = muster_force_list_repairs(force, muster_force_unit(force, unit));
    for (guint i = 0; i < list->len; i++) {
        MusterRepairJob job = {unit, g_array_index(list, MusterRepair, i)};
        if (is_meant(&job.repair, i, which))
            g_array_append_val(jobs, job);
    }
}

static bool is_kind(const char *word)
{
    for (MusterRepairKind kind = 0; kind < MUSTER_REPAIR_KIND_COUNT; kind++) {
        if (g_str_equal(word, muster_repair_key(kind)))
            return true;
    }
    return false;
}

static gboolean add_chosen_jobs(GArray *jobs, const MusterReview *review, const char *choice, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(*choice ? choice : ":", ":", 2);
    guint before = jobs->len;
    if (g_str_equal(parts[0], "all")) {
        for (guint i = 0; i < review->kept->len; i++)
            add_jobs(jobs, review->force, g_array_index(review->kept, int, i), parts[1]);
    } else {
        const MusterUnit *unit = cli_find_unit(review->force, parts[0], error);
        if (!unit)
            return FALSE;
        if (!unit->design) {
            g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE, _("%s cannot be repaired. %s"),
                        unit->name, unit->unscored);
            return FALSE;
        }
        add_jobs(jobs, review->force, unit->index, parts[1]);
    }
    return jobs->len > before || !parts[1] || is_kind(parts[1]) ||
           cli_wrong_usage(error, _("there is no repair “%s”; give its number, or a kind such as “armor”"),
                           choice);
}

static GArray *choose_jobs(const Request *request, const MusterReview *review, GError **error)
{
    guint64 limit = 0;
    if (request->best && !g_ascii_string_to_unsigned(request->best, 10, 0, G_MAXINT, &limit, NULL)) {
        cli_wrong_usage(error, _("--best takes a battle value, not “%s”"), request->best);
        return NULL;
    }
    if (request->best)
        return muster_force_best_repairs(review->force, (int *)review->kept->data, (int)review->kept->len,
                                         (int)limit);

    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(MusterRepairJob));
    for (char **choice = request->chosen; choice && *choice; choice++) {
        if (!add_chosen_jobs(jobs, review, *choice, error))
            return NULL;
    }
    return g_steal_pointer(&jobs);
}

static void print_jobs(const MusterForce *force, const GArray *jobs)
{
    g_autoptr(CliTable) table = cli_table_new("><<>>");
    cli_table_cells(table, "#", _("Unit"), _("Repair"), _("Amount"), _("BV"), NULL);
    for (guint i = 0; i < jobs->len; i++) {
        const MusterRepairJob *job = &g_array_index(jobs, MusterRepairJob, i);
        const MusterUnit *unit = muster_force_unit(force, job->unit);
        g_autofree char *title = muster_repair_dup_title(&job->repair, unit->design);
        g_autofree char *amount = muster_repair_dup_amount(&job->repair);
        cli_table_cell(table, "%d", job->unit);
        cli_table_cells(table, unit->name, title, amount, NULL);
        cli_table_cell(table, "%+d", job->repair.bv_regained);
    }
    if (jobs->len > 0)
        cli_table_print(table);
}

/* Takes over TOTALS. */
static void print_json(const MusterReview *review, JsonObject *totals)
{
    CliRows units = cli_rows_begin("units");
    for (int i = 0; i < muster_force_unit_count(review->force); i++) {
        json_array_add_object_element(units.pending, review_unit_to_json(review, i));
        cli_rows_flush(&units);
    }
    cli_rows_end(&units, totals);
}

static void print_review(const MusterReview *review, gboolean why)
{
    g_autofree char *text = muster_review_export(review, MUSTER_REPORT_TEXT, why);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++)
        cli_print_line("%s", *line);
}

static gboolean export_review(const MusterReview *review, const Request *request, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->export);
    return muster_report_write(muster_review_export(review, muster_report_format_of(file), request->why),
                               file, error);
}

/* The answer describes the list as the jobs leave it, whether or not that is written. */
static gboolean answer(Cli *cli, const Request *request, const MusterReview *found, const GArray *jobs,
                       GError **error)
{
    MusterForce *force = found->force;
    g_autoptr(JsonObject) best = cli->json && request->best ? best_repairs_to_json(found, jobs) : NULL;
    int before = muster_force_totals(force).bv_base;
    if (!muster_force_do_repairs(force, (MusterRepairJob *)jobs->data, (int)jobs->len, error))
        return FALSE;
    int regained = muster_force_totals(force).bv_base - before;
    g_autoptr(MusterReview) review = cli_review(force, request->salvage, error);
    if (!review || (request->export && !export_review(review, request, error)) ||
        (request->output && !cli_save_document(muster_force_document(force), request->output, error)))
        return FALSE;

    gboolean repairing = request->best || request->chosen;
    if (cli->json) {
        JsonObject *object = review_totals_to_json(review);
        if (repairing) {
            json_object_set_array_member(object, "chosen", repair_jobs_to_json(force, jobs));
            json_put_number(object, "bv_regained", regained);
        }
        if (best)
            json_object_set_object_member(object, "best", g_steal_pointer(&best));
        print_json(review, object);
    } else if (repairing) {
        print_jobs(force, jobs);
        cli_print_line(request->output
                           ? _("Battle value regained: %d")
                           : _("Battle value regained: %d. Give --output OUT to write the result"),
                       regained);
    } else {
        print_review(review, request->why);
    }
    return TRUE;
}

static gboolean run_repairs(Cli *cli, GError **error)
{
    g_auto(Request) request = {0};
    const GOptionEntry options[] = {
        {"why", 0, 0, G_OPTION_ARG_NONE, &request.why, N_("List what moved each unit’s value"), NULL},
        CLI_SALVAGE_OPTION(&request.salvage),
        {"repair", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request.chosen,
         N_("Do a unit’s repairs: all, one by number, or those of a kind"), N_("N|all[:NUMBER|:KIND]")},
        {"best", 0, 0, G_OPTION_ARG_STRING, &request.best,
         N_("Choose the best repairs that win back at most this much"), N_("BV")},
        {"export", 0, 0, G_OPTION_ARG_FILENAME, &request.export, N_("Write the list as .txt, .md or .csv"),
         N_("REPORT")},
        CLI_OUTPUT_OPTION(&request.output),
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error))
        return FALSE;
    if (request.best && request.chosen)
        return cli_wrong_usage(error, "%s", _("give either --repair or --best"));
    if (request.output && !request.best && !request.chosen)
        return cli_wrong_usage(
            error, "%s", _("--output writes the list after --repair or --best; for a report, give --export"));

    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[0], error);
    g_autoptr(MusterReview) review = force ? cli_review(force, request.salvage, error) : NULL;
    g_autoptr(GArray) jobs = review ? choose_jobs(&request, review, error) : NULL;
    return jobs && answer(cli, &request, review, jobs, error);
}

const CliCommand repairs_command = {
    "repairs", N_("FILE [--why] [--export REPORT] [--repair WHAT…|--best BV] [--output OUT]"),
    N_("List, rank and do the repairs that a list needs"), run_repairs};
