#include "config.h"

#include "files.h"
#include "filter-options.h"
#include "text/table.h"
#include "units.h"
#include "json/generate-json.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *bv, *units, *unit_bv, *faction, *rating, *formation, *skill, *keep, *reroll, *event, *seed, *output;
    gboolean repeat_chassis;
} Options;

static void options_clear(Options *options)
{
    char *const texts[] = {options->bv,     options->units,     options->unit_bv, options->faction,
                           options->rating, options->formation, options->skill,   options->keep,
                           options->reroll, options->event,     options->seed,    options->output};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* An end that is left out stays as it is. One number is both. */
static gboolean read_pair(const char *option, const char *text, const char *separator, int *first,
                          int *second, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text ? text : "", separator, 2);
    int *const targets[] = {first, second};
    for (int i = 0; i < 2 && ends[0]; i++) {
        guint32 number = *targets[i];
        const char *end = g_strstrip(ends[1] ? ends[i] : ends[0]);
        if (*end && !cli_read_number(option, end, G_MAXINT, &number, error))
            return FALSE;
        *targets[i] = (int)number;
    }
    return TRUE;
}

static gboolean read_figures(const Options *options, MusterGenerateRequest *request, GError **error)
{
    int cap = muster_event_get(request->event, MUSTER_EVENT_MAX_BV);
    if (!options->bv && !options->units && cap == MUSTER_EVENT_ANY)
        return cli_wrong_usage(error, "%s", _("say how large a force with --bv MIN:MAX or --units MIN:MAX"));
    if (options->skill && !strchr(options->skill, '/'))
        return cli_wrong_usage(error, "%s", _("--skill takes gunnery and piloting, such as 3/4"));
    if (!read_pair("--bv", options->bv, ":", &request->min_bv, &request->max_bv, error) ||
        !read_pair("--units", options->units, ":", &request->min_units, &request->max_units, error) ||
        !read_pair("--skill", options->skill, "/", &request->gunnery, &request->piloting, error))
        return FALSE;
    if (!options->bv && cap != MUSTER_EVENT_ANY)
        request->max_bv = cap;
    if (options->bv ? !strchr(options->bv, ':') : cap != MUSTER_EVENT_ANY)
        request->min_bv = muster_generate_floor_under(request->max_bv);
    request->repeat_chassis = options->repeat_chassis;
    return !options->seed || cli_read_number("--seed", options->seed, G_MAXUINT32, &request->seed, error);
}

static gboolean read_names(Cli *cli, const Options *options, MusterGenerateRequest *request, GError **error)
{
    MusterAvailability *availability = muster_library_availability(cli->library);
    if (options->formation && !(request->formation = muster_formation_find(options->formation, error)))
        return FALSE;
    if (!options->faction)
        return !options->rating || cli_wrong_usage(error, "%s", _("--rating needs --faction"));
    if (muster_availability_factions(availability)->len == 0) {
        cli_warn("%s", _("this install lists no factions, so --faction counts for nothing; --tech chooses a "
                         "tech base"));
        return TRUE;
    }
    request->faction = muster_availability_find_faction(availability, options->faction, error);
    return request->faction &&
           (!options->rating ||
            muster_faction_find_rating(request->faction, options->rating, &request->rating, error));
}

static void print_proposal(const MusterProposal *proposal)
{
    g_autoptr(CliTable) table = cli_table_new("<<<>><");
    cli_table_cells(table, _("Lance"), _("Unit"), _("Crew"), _("Skills"), _("BV"), "", NULL);
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        const MusterRecruit *recruit = muster_proposal_recruit(proposal, i);
        cli_table_cells(table, recruit->lance ? recruit->lance : "", recruit->name, recruit->pilot, NULL);
        cli_table_cell(table, "%d/%d", recruit->gunnery, recruit->piloting);
        cli_table_cell(table, recruit->scored ? "%d" : "–", recruit->bv);
        cli_table_cell(table, "%s", recruit->unit == MUSTER_NO_UNIT ? "" : _("kept"));
    }
    cli_table_print(table);
    cli_print_line(_("Total %d, with seed %u. %s"), muster_proposal_total(proposal),
                   muster_proposal_seed(proposal),
                   muster_stop_reason_label(muster_proposal_stop_reason(proposal)));
    for (const char *const *note = muster_proposal_notes(proposal); *note; note++)
        cli_print_line("%s", *note);
}

static gboolean generate(Cli *cli, const Options *options, const MusterGenerateRequest *request,
                         GError **error)
{
    g_autoptr(MusterForce) force = options->keep ? cli_load_force(cli, options->keep, error)
                                                 : muster_force_new_empty(cli->library, cli->edition);
    g_autoptr(GArray) replaced = force ? cli_read_units(force, options->reroll, error) : NULL;
    g_autoptr(MusterProposal) proposal =
        replaced
            ? muster_proposal_roll_around(force, (int *)replaced->data, (int)replaced->len, request, error)
            : NULL;
    g_auto(GStrv) problems = muster_availability_dup_problems(muster_library_availability(cli->library));
    for (char **problem = problems; *problem; problem++)
        cli_warn("%s", *problem);
    if (!proposal || !muster_proposal_apply(proposal, force, error) ||
        !cli_save_document(muster_force_document(force), options->output, error))
        return FALSE;
    if (cli->json)
        cli_print_object(proposal_to_json(proposal, cli->edition));
    else
        print_proposal(proposal);
    return TRUE;
}

static gboolean parse(Cli *cli, Options *options, MusterGenerateRequest *request, GError **error)
{
    const GOptionEntry entries[] = {
        {"bv", 0, 0, G_OPTION_ARG_STRING, &options->bv,
         N_("The total, with skills and force bonuses; one number is a cap"), "MIN:MAX"},
        {"units", 0, 0, G_OPTION_ARG_STRING, &options->units, N_("How many units, kept ones included"),
         "MIN:MAX"},
        {"faction", 0, 0, G_OPTION_ARG_FILENAME, &options->faction, N_("Choose as this faction would"),
         N_("KEY")},
        {"year", 0, 0, G_OPTION_ARG_INT, &request->year, N_("The year of the game"), N_("YEAR")},
        {"rating", 0, 0, G_OPTION_ARG_FILENAME, &options->rating, N_("The faction’s equipment rating"),
         N_("RATING")},
        {"formation", 0, 0, G_OPTION_ARG_FILENAME, &options->formation, N_("What each lance must be"),
         N_("NAME")},
        {"skill", 0, 0, G_OPTION_ARG_STRING, &options->skill, N_("Gunnery and piloting (4/5)"), "G/P"},
        {"spread", 0, 0, G_OPTION_ARG_INT, &request->skill_spread, N_("How far either skill may stray (0)"),
         "N"},
        {"max-gap", 0, 0, G_OPTION_ARG_INT, &request->max_skill_gap,
         N_("The largest gap between one crew’s two skills"), "N"},
        {"repeat-chassis", 0, 0, G_OPTION_ARG_NONE, &options->repeat_chassis,
         N_("Let a chassis appear more than once"), NULL},
        {"unit-bv", 0, 0, G_OPTION_ARG_STRING, &options->unit_bv, N_("Each design’s value as built"),
         "MIN:MAX"},
        {"event", 0, 0, G_OPTION_ARG_FILENAME, &options->event, N_("Keep to an event’s rules"), N_("RULES")},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME, &options->keep, N_("Build around the units of this list"),
         N_("FILE")},
        {"reroll", 0, 0, G_OPTION_ARG_STRING, &options->reroll, N_("Replace these units of that list"),
         "N[,N…]"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options->seed, N_("Repeat an earlier force"), "N"},
        CLI_OUTPUT_OPTION(&options->output),
        G_OPTION_ENTRY_NULL,
    };
    return cli_parse(cli, entries, 0, 0, error) && cli_require_output(options->output, error);
}

static gboolean run_generate(Cli *cli, GError **error)
{
    g_auto(Options) options = {0};
    MusterGenerateRequest request = muster_generate_request_default();
    g_autoptr(CliFilterOptions) filter_options = cli_filter_options_new(cli, generate_own_keys);
    if (!parse(cli, &options, &request, error))
        return FALSE;
    g_autoptr(MusterEvent) event = NULL;
    if (!cli_load_event(cli, options.event, &event, error))
        return FALSE;
    request.event = event;
    if (!read_figures(&options, &request, error))
        return FALSE;

    g_autoptr(MusterFilter) filter = cli_filter_options_apply(filter_options, cli, error);
    if (!filter || (options.unit_bv && !muster_filter_add(filter, "bv", options.unit_bv, error)) ||
        !read_names(cli, &options, &request, error))
        return FALSE;
    g_autoptr(GPtrArray) designs = muster_generate_list_designs(filter, request.formation);
    request.designs = designs;
    return generate(cli, &options, &request, error);
}

const CliCommand generate_command = {
    "generate",
    N_("--bv MIN:MAX --units MIN:MAX [--faction KEY --year YEAR] [--formation "
       "NAME] [--keep FILE] [filters] --output OUT"),
    N_("Build a force at random, within a band of value"), run_generate};
