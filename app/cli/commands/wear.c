#include "config.h"

#include "files.h"
#include "text/table.h"
#include "units.h"
#include "json/wear-json.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>
#include <muster/wear.h>

#define NOT_GIVEN (-1)

typedef struct {
    int target;
    gboolean battle;
    guint32 seed;
} Request;

static MusterForce *open_subject(Cli *cli, const char *subject, GError **error)
{
    g_autofree char *folded = g_ascii_strdown(subject, -1);
    gboolean names_design = g_str_has_suffix(folded, ".mtf") || g_str_has_suffix(folded, ".blk");
    if (g_str_has_suffix(folded, ".mul") || (!names_design && g_file_test(subject, G_FILE_TEST_IS_REGULAR)))
        return cli_load_force(cli, subject, error);

    const MusterDesign *design =
        cli_library(cli, error) ? muster_library_find(cli->library, subject, error) : NULL;
    if (!design)
        return NULL;
    g_autoptr(MusterForce) force = muster_force_new_empty(cli->library, cli->edition);
    return muster_force_add(force, design, MUSTER_NO_UNIT, error) == MUSTER_NO_UNIT ? NULL
                                                                                    : g_steal_pointer(&force);
}

/* NUMBERS is NULL for the whole force. */
static MusterWear *plan(MusterForce *force, const char *numbers, const Request *request, GError **error)
{
    g_autoptr(GArray) units = cli_read_units(force, numbers, error);
    if (!units)
        return NULL;
    return muster_wear_new(force, numbers ? (int *)units->data : NULL, units->len,
                           request->battle ? MUSTER_WEAR_BATTLE : MUSTER_WEAR_EVEN, request->seed, error);
}

static CliTable *tabulate(const MusterForce *force, const MusterWear *wear)
{
    CliTable *table = cli_table_new("><>>");
    cli_table_cells(table, "#", _("Unit"), _("Before"), _("After"), NULL);
    for (int i = 0; i < muster_wear_unit_count(wear); i++) {
        const MusterWornUnit *worn = muster_wear_unit(wear, i);
        const MusterUnit *unit = muster_force_unit(force, worn->index);
        cli_table_cell(table, "%d", worn->index);
        cli_table_cell(table, "%s", unit->name);
        cli_table_cell(table, "%d", unit->value.bv);
        cli_table_cell(table, "%d", worn->bv);
    }
    return table;
}

static void print_outcome(const MusterWear *wear, const Request *request)
{
    int present = muster_wear_present(wear), value = muster_wear_value(wear);
    if (request->battle)
        cli_print_line(_("Worn from %d to %d by battle damage, with seed %u."), present, value,
                       request->seed);
    else
        cli_print_line(_("Worn evenly from %d to %d."), present, value);
}

/* Both forms of the answer are made first, while the force still has its old values. */
static gboolean carry_out(Cli *cli, MusterForce *force, MusterWear *wear, const Request *request,
                          const char *output, GError **error)
{
    gboolean reachable = muster_wear_aim(wear, request->target, error);
    g_autoptr(JsonObject) answer = wear_to_json(wear, force, request->target, request->seed);
    g_autoptr(CliTable) table = tabulate(force, wear);
    if (reachable &&
        (!muster_wear_apply(wear, error) || !cli_save_document(muster_force_document(force), output, error)))
        return FALSE;

    if (cli->json) {
        cli_print_object(g_steal_pointer(&answer));
    } else if (reachable) {
        cli_table_print(table);
        print_outcome(wear, request);
    }
    if (reachable && ABS(muster_wear_value(wear) - request->target) > MUSTER_WEAR_TOLERANCE)
        cli_warn(_("%d is the nearest to %d that whole points of damage come"), muster_wear_value(wear),
                 request->target);
    return reachable;
}

static gboolean run_wear(Cli *cli, GError **error)
{
    g_autofree char *output = NULL, *seed = NULL, *numbers = NULL;
    Request request = {.target = NOT_GIVEN, .seed = muster_wear_pick_seed()};
    const GOptionEntry options[] = {
        {"to", 0, 0, G_OPTION_ARG_INT, &request.target, N_("The value to reach, with crew and force bonuses"),
         N_("BV")},
        {"battle", 0, 0, G_OPTION_ARG_NONE, &request.battle,
         N_("Damage it as a battle would, and not evenly"), NULL},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Repeat an earlier battle"), "N"},
        {"unit", 0, 0, G_OPTION_ARG_STRING, &numbers, N_("Wear only these units; the target is their sum"),
         "N[,N…]"},
        CLI_OUTPUT_OPTION(&output),
        G_OPTION_ENTRY_NULL,
    };
    if (!cli_parse(cli, options, 1, 1, error) || !cli_require_output(output, error) ||
        (seed && !cli_read_number("--seed", seed, G_MAXUINT32, &request.seed, error)))
        return FALSE;
    if (request.target < 0)
        return cli_wrong_usage(error, "%s", _("say what value to reach with --to BV"));

    g_autoptr(MusterForce) force = open_subject(cli, cli->args[0], error);
    g_autoptr(MusterWear) wear = force ? plan(force, numbers, &request, error) : NULL;
    return wear && carry_out(cli, force, wear, &request, output, error);
}

const CliCommand wear_command = {"wear", N_("NAME|FILE --to BV [--battle] [--seed N] --output OUT"),
                                 N_("Damage a design or a force until it is worth a target"), run_wear};
