#include "config.h"

#include "files.h"
#include "text/table.h"
#include "units.h"
#include "json/fit-json.h"

#include <glib/gi18n-lib.h>

#define NOT_GIVEN (-1)

static CliTable *tabulate(const MusterFit *fit, const MusterForce *force)
{
    CliTable *table = cli_table_new("><<>>");
    cli_table_cells(table, "#", _("Unit"), _("Skills"), _("Before"), _("After"), NULL);
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterFitUnit *plan = muster_fit_unit(fit, i);
        if (!plan->changed)
            continue;
        cli_table_cell(table, "%d", i);
        cli_table_cell(table, "%s", muster_force_unit(force, i)->name);
        cli_table_cell(table, "%d/%d → %d/%d", plan->before.gunnery, plan->before.piloting,
                       plan->after.gunnery, plan->after.piloting);
        cli_table_cell(table, "%d", plan->bv_before);
        cli_table_cell(table, "%d", plan->bv);
    }
    return table;
}

static void print_outcome(const MusterFit *fit, const CliTable *table, int before, int cap)
{
    if (muster_fit_count_changes(fit) > 0)
        cli_table_print(table);
    else
        cli_print_line("%s", _("No crew changes."));
    cli_print_line(_("From %d to %d, with %d of %d left."), before, muster_fit_total(fit),
                   cap - muster_fit_total(fit), cap);
}

/* Both forms of the answer are made first, while the force still has its old values. */
static gboolean carry_out(Cli *cli, MusterForce *force, MusterFit *fit, int cap, const char *output,
                          GError **error)
{
    MusterTotals before = muster_force_own_totals(force);
    gboolean reachable = muster_fit_aim(fit, cap, error);
    g_autoptr(JsonObject) answer = fit_to_json(fit, force, cap);
    g_autoptr(CliTable) table = tabulate(fit, force);
    if (reachable && output &&
        (!muster_fit_apply(fit, error) || !cli_save_document(muster_force_document(force), output, error)))
        return FALSE;

    if (cli->json)
        cli_print_object(g_steal_pointer(&answer));
    else if (reachable)
        print_outcome(fit, table, before.bv, cap);
    if (before.unscored > 0)
        cli_warn(ngettext("%d unit is unscored, and not in the total",
                          "%d units are unscored, and not in the total", before.unscored),
                 before.unscored);
    return reachable;
}

static gboolean run_fit(Cli *cli, GError **error)
{
    g_autofree char *output = NULL, *locks = NULL, *rules = NULL;
    MusterFitLimits limits = MUSTER_FIT_NO_LIMITS;
    gboolean dry_run = FALSE;
    int cap = NOT_GIVEN;
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_INT, &cap, N_("The cap; the event’s if it is left out"), N_("BV")},
        {"best", 0, 0, G_OPTION_ARG_INT, &limits.best, N_("The lowest number for a skill (0)"), "N"},
        {"worst", 0, 0, G_OPTION_ARG_INT, &limits.worst, N_("The highest number for a skill (8)"), "N"},
        {"gap", 0, 0, G_OPTION_ARG_INT, &limits.gap, N_("The most that a crew’s two skills may differ (8)"),
         "N"},
        {"lock", 0, 0, G_OPTION_ARG_STRING, &locks, N_("Leave these units’ crews as they are"), "N[,N…]"},
        {"event", 0, 0, G_OPTION_ARG_FILENAME, &rules, N_("Keep to an event’s rules"), N_("RULES")},
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_("Show the changes, and write nothing"), NULL},
        CLI_OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(MusterEvent) event = NULL;
    if (!cli_parse(cli, options, 1, 1, error) || (!dry_run && !cli_require_output(output, error)) ||
        !cli_load_event(cli, rules, &event, error))
        return FALSE;
    if (cap == NOT_GIVEN)
        cap = muster_event_get(event, MUSTER_EVENT_MAX_BV);
    if (cap < 0)
        return cli_wrong_usage(error, "%s", _("say what the budget is with --to BV"));

    g_autoptr(MusterForce) force = cli_load_force(cli, cli->args[0], error);
    g_autoptr(GArray) locked = force ? cli_read_units(force, locks, error) : NULL;
    if (!locked)
        return FALSE;
    limits.event = event;
    limits.locked = (int *)locked->data;
    limits.locked_count = (int)locked->len;
    g_autoptr(MusterFit) fit = muster_fit_new(force, &limits, error);
    return fit && carry_out(cli, force, fit, cap, dry_run ? NULL : output, error);
}

const CliCommand fit_command = {"fit",
                                N_("FILE --to BV [--best N] [--worst N] [--gap N] [--lock N,N] --output OUT"),
                                N_("Find the crew skills that come closest to a budget"), run_fit};
