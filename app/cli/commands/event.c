#include "config.h"

#include "files.h"
#include "text/table.h"
#include "json/event-json.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *name, *output;
    char *values[MUSTER_EVENT_RULE_COUNT]; /* NULL leaves a rule alone */
    char *hints[MUSTER_EVENT_RULE_COUNT];
} Request;

static void request_clear(Request *request)
{
    g_free(request->name);
    g_free(request->output);
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        g_free(request->values[rule]);
        g_free(request->hints[rule]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static char *dup_hint(MusterEventRule rule, const MusterEventRuleInfo *info)
{
    if (info->kind != MUSTER_EVENT_SET && info->kind != MUSTER_EVENT_CHOICE)
        return g_strdup(info->label);
    GString *hint = g_string_new(info->label);
    for (int choice = 0; choice < info->choice_count; choice++)
        g_string_append_printf(hint, "%s %s", choice ? "," : ":", muster_event_choice_key(rule, choice));
    return g_string_free(hint, FALSE);
}

static gboolean parse_request(Cli *cli, Request *request, GError **error)
{
    static const char *const arguments[] = {
        [MUSTER_EVENT_NUMBER] = "N",
        [MUSTER_EVENT_SWITCH] = "yes|no",
        [MUSTER_EVENT_CHOICE] = N_("WORD"),
        [MUSTER_EVENT_SET] = N_("LIST"),
    };
    GOptionEntry options[MUSTER_EVENT_RULE_COUNT + 3] = {
        {"name", 0, 0, G_OPTION_ARG_STRING, &request->name, N_("The event’s name"), N_("TEXT")},
        [MUSTER_EVENT_RULE_COUNT + 1] = CLI_OUTPUT_OPTION(&request->output),
    };
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        MusterEventRuleInfo info = muster_event_rule_info(rule);
        request->hints[rule] = dup_hint(rule, &info);
        options[rule + 1] = (GOptionEntry){
            info.key,
            0,
            0,
            G_OPTION_ARG_STRING,
            &request->values[rule],
            request->hints[rule],
            arguments[info.kind],
        };
    }
    g_option_context_set_description(cli->options, _("The value “any” removes a rule."));
    if (!cli_parse(cli, options, 0, 1, error))
        return FALSE;
    if (!request->values[MUSTER_EVENT_EDITION])
        request->values[MUSTER_EVENT_EDITION] = g_strdup(cli->rules);

    gboolean only_shows = cli->arg_count > 0 && !request->name;
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        only_shows &= !request->values[rule];
    return only_shows || cli_require_output(request->output, error);
}

static MusterEvent *apply_request(const MusterEvent *event, const Request *request, GError **error)
{
    int values[MUSTER_EVENT_RULE_COUNT];
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        values[rule] = muster_event_get(event, rule);
        if (request->values[rule] &&
            !muster_event_parse_value(rule, request->values[rule], &values[rule], error))
            return NULL;
    }
    return muster_event_edit(event, request->name ? request->name : muster_event_name(event), values, error);
}

static void print_event(const MusterEvent *event)
{
    g_autoptr(CliTable) table = cli_table_new("<<");
    cli_table_cells(table, _("Event"), muster_event_title(event), NULL);
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        int value = muster_event_get(event, rule);
        g_autofree char *label = muster_event_dup_value_label(rule, value);
        if (value != MUSTER_EVENT_ANY)
            cli_table_cells(table, muster_event_rule_info(rule).label, label, NULL);
    }
    cli_table_print(table);
}

static gboolean run_event(Cli *cli, GError **error)
{
    g_auto(Request) request = {0};
    if (!parse_request(cli, &request, error))
        return FALSE;
    g_autoptr(GFile) input = cli->arg_count ? g_file_new_for_path(cli->args[0]) : NULL;
    g_autoptr(GFile) output = request.output ? g_file_new_for_path(request.output) : NULL;
    g_autoptr(MusterEvent) original = input ? muster_event_load(input, error) : muster_event_new();
    g_autoptr(MusterEvent) event = original ? apply_request(original, &request, error) : NULL;
    if (!event || (output && !muster_event_save(event, output, error)))
        return FALSE;
    if (cli->json)
        cli_print_object(event_to_json(event));
    else
        print_event(event);
    return TRUE;
}

const CliCommand event_command = {"event", N_("[RULES] [--max-bv N ...] [--output OUT]"),
                                  N_("Show, write or change an event’s rules"), run_event};
