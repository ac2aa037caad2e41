#include "config.h"

#include "files.h"
#include "json/check-json.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>
#include <muster/event.h>
#include <muster/text-diff.h>
#include <stdio.h>

#define DIFF_CONTEXT 1

/* What --fix did. */
typedef struct {
    int count;
    char *difference;
} Fixing;

static GPtrArray *check_files(Cli *cli, const MusterExtraCheck *extra, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    for (int i = 0; i < cli->arg_count; i++)
        g_ptr_array_add(files, g_file_new_for_path(cli->args[i]));
    g_autoptr(GPtrArray) checked = muster_check_files(files, cli->library, cli->edition, extra, cli_progress,
                                                      _("Checking"), NULL, error);
    if (checked && checked->len == 0) {
        cli_wrong_usage(error, _("there is no .mul file in %s"), cli->args[0]);
        return NULL;
    }
    return g_steal_pointer(&checked);
}

/* Returns what remains to be said of the result. */
static GPtrArray *fix_file(Cli *cli, const char *output, const MusterExtraCheck *extra, Fixing *fixing,
                           GError **error)
{
    g_autoptr(MusterDocument) document = cli_load_document(cli->args[0], error);
    if (!document)
        return NULL;
    g_autoptr(MusterForce) force = muster_force_new(document, cli->library, cli->edition);
    g_autoptr(GBytes) before = muster_document_dup_source(document);
    fixing->count = muster_check_fix_all(force, error);
    if (fixing->count < 0 || !cli_save_document(document, output, error))
        return NULL;

    g_autoptr(GBytes) after = muster_document_dup_source(document);
    g_autoptr(GArray) hunks = muster_text_diff(before, after, DIFF_CONTEXT);
    g_autoptr(MusterFindings) findings = muster_check_force(force, extra);
    fixing->difference = muster_text_diff_format(hunks);
    return muster_check_list_force(force, findings);
}

static void print_json(const GPtrArray *checked, MusterEdition edition, const Fixing *fixing)
{
    JsonArray *files = checked_files_to_json(checked, edition);

    if (fixing->difference) {
        json_put_number(json_array_get_object_element(files, 0), "fixed", fixing->count);
        json_put_text(json_array_get_object_element(files, 0), "difference", fixing->difference);
    }
    cli_print_array(files);
}

static void print_text(const GPtrArray *checked, const char *basis, const Fixing *fixing)
{
    g_autofree char *report = muster_check_dup_report(checked, basis, MUSTER_REPORT_TEXT);

    if (fixing->difference) {
        g_auto(GStrv) lines = g_strsplit(fixing->difference, "\n", -1);
        for (char **line = lines; *line; line++)
            cli_print_line("%s", *line);
        cli_print_line(ngettext("Applied %d fix.", "Applied %d fixes.", fixing->count), fixing->count);
    }
    fputs(report, stdout);
}

static CliStatus status_of(const GPtrArray *checked)
{
    CliStatus status = CLI_DONE;

    for (guint i = 0; i < checked->len; i++) {
        const MusterCheckedFile *file = checked->pdata[i];
        if (file->unreadable) {
            cli_warn("%s", muster_findings_get(file->findings, 0)->message);
            status = CLI_WRONG_USAGE;
        } else if (status == CLI_DONE && !muster_findings_pass(file->findings)) {
            status = CLI_FAILED;
        }
    }
    return status;
}

static gboolean check_usage(const Cli *cli, gboolean fix, const char *output, GError **error)
{
    if (!fix)
        return !output ||
               cli_wrong_usage(error, "%s", _("--output goes with --fix; a report is written with --report"));
    if (cli->arg_count > 1)
        return cli_wrong_usage(error, "%s", _("--fix takes one file"));
    return cli_require_output(output, error);
}

static gboolean run_check(Cli *cli, GError **error)
{
    g_autofree char *output = NULL, *report = NULL, *rules = NULL;
    gboolean fix = FALSE;
    const GOptionEntry options[] = {
        {"event", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_("Hold each list to an event’s rules"), N_("RULES")},
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &report, N_("Also write one report: .txt, .md or .csv"),
         N_("OUT")},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &fix, N_("Apply every safe fix, and show the difference"), NULL},
        CLI_OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(MusterEvent) event = NULL;
    if (!cli_parse(cli, options, 1, CLI_ANY_NUMBER, error) || !check_usage(cli, fix, output, error) ||
        !cli_load_event(cli, rules, &event, error))
        return FALSE;

    MusterExtraCheck extra = muster_event_extra_check(event);
    Fixing fixing = {0};
    g_autoptr(GPtrArray) checked =
        fix ? fix_file(cli, output, &extra, &fixing, error) : check_files(cli, &extra, error);
    if (!checked)
        return FALSE;
    g_autofree char *basis =
        muster_check_dup_basis(cli->library, cli->edition, event ? muster_event_title(event) : NULL);
    if (cli->json)
        print_json(checked, cli->edition, &fixing);
    else
        print_text(checked, basis, &fixing);
    g_free(fixing.difference);
    cli->status = status_of(checked);

    g_autoptr(GFile) report_file = report ? g_file_new_for_path(report) : NULL;
    return !report_file || muster_check_write_report(checked, basis, report_file, error);
}

const CliCommand check_command = {"check",
                                  N_("FILE|FOLDER… [--event RULES] [--report OUT] [--fix --output OUT]"),
                                  N_("Say what is wrong with unit lists, and fix it"), run_check};
