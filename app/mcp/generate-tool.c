#include "config.h"

#include "force-source.h"
#include "json/generate-json.h"

#include <glib/gi18n-lib.h>

/* TARGET stays as it is if the argument is left out. */
static void read_figure(const McpCall *call, const char *name, int *target)
{
    if (mcp_has(call, name))
        *target = mcp_integer(call, name);
}

static gboolean read_figures(const McpCall *call, MusterGenerateRequest *request, GError **error)
{
    int cap = mcp_has(call, "max_bv") ? mcp_integer(call, "max_bv")
                                      : muster_event_get(request->event, MUSTER_EVENT_MAX_BV);
    if (cap != MUSTER_EVENT_ANY) {
        request->max_bv = cap;
        request->min_bv = muster_generate_floor_under(cap);
    } else if (!mcp_has(call, "min_bv") && !mcp_has(call, "min_units") && !mcp_has(call, "max_units")) {
        return mcp_refuse(error, "%s",
                          _("say how large a force with “max_bv”, or “min_units” and “max_units”"));
    }
    read_figure(call, "min_bv", &request->min_bv);
    read_figure(call, "min_units", &request->min_units);
    read_figure(call, "max_units", &request->max_units);
    read_figure(call, "year", &request->year);
    read_figure(call, "gunnery", &request->gunnery);
    read_figure(call, "piloting", &request->piloting);
    read_figure(call, "spread", &request->skill_spread);
    read_figure(call, "max_gap", &request->max_skill_gap);
    request->repeat_chassis = mcp_flag(call, "repeat_chassis");
    request->seed = mcp_seed(call);
    return TRUE;
}

static gboolean read_names(const McpCall *call, MusterGenerateRequest *request, GError **error)
{
    const char *faction = mcp_text(call, "faction"), *rating = mcp_text(call, "rating");
    MusterAvailability *availability = muster_library_availability(call->library);
    if (!mcp_read_formation(call, &request->formation, error))
        return FALSE;
    if (!faction)
        return !rating || mcp_refuse(error, "%s", _("“rating” needs “faction”"));
    if (muster_availability_factions(availability)->len == 0)
        return mcp_refuse(error, "%s",
                          _("this install lists no factions; “year” and “tech” narrow the choice"));
    request->faction = muster_availability_find_faction(availability, faction, error);
    return request->faction &&
           (!rating || muster_faction_find_rating(request->faction, rating, &request->rating, error));
}

static GPtrArray *list_designs(const McpCall *call, const MusterFormation *formation, GError **error)
{
    g_autoptr(MusterFilter) filter = mcp_filter(call, generate_own_keys, error);
    const char *band = mcp_text(call, "unit_bv");
    return filter && (!band || muster_filter_add(filter, "bv", band, error))
               ? muster_generate_list_designs(filter, formation)
               : NULL;
}

static JsonObject *generate_force(const McpCall *given, GError **error)
{
    McpCall call = *given;
    g_autoptr(MusterEvent) event = NULL;
    if (!mcp_read_event(&call, &event, error))
        return NULL;
    MusterGenerateRequest request = muster_generate_request_default();
    request.event = event;
    g_autoptr(GPtrArray) designs = read_figures(&call, &request, error) && read_names(&call, &request, error)
                                       ? list_designs(&call, request.formation, error)
                                       : NULL;
    if (!designs)
        return NULL;
    request.designs = designs;

    g_autoptr(MusterForce) force = mcp_count_forces(&call) > 0
                                       ? mcp_force(&call, error)
                                       : muster_force_new_empty(call.library, call.edition);
    g_autoptr(GArray) replaced = mcp_dup_integers(&call, "reroll");
    g_autoptr(MusterProposal) proposal =
        force ? muster_proposal_roll_around(force, (int *)replaced->data, (int)replaced->len, &request, error)
              : NULL;
    if (!proposal || !muster_proposal_apply(proposal, force, error))
        return NULL;
    JsonObject *answer = proposal_to_json(proposal, call.edition);
    mcp_put_list_text(answer, force);
    return answer;
}

const McpTool generate_force_tool = {
    "generate_force",
    N_("Generate a force"),
    "Builds a force at random within a band of total battle value, with skills and force bonuses counted, "
    "and returns it with the text of its .mul file (`mul`), which it does not save. It needs `max_bv`, a "
    "number of units, or an event with a cap. It chooses Meks unless `type` says otherwise; the filters are "
    "those of search_units. A force given as path, mul or units is kept and built around. A request that "
    "cannot be met says what to loosen.",
    generate_force,
    MCP_PARAMETERS(
        {"max_bv", MCP_INTEGER, "The highest total.", 0, G_MAXINT},
        {"min_bv", MCP_INTEGER, "The lowest total. Left out, just under the highest.", 0, G_MAXINT},
        {"min_units", MCP_INTEGER, "The fewest units, kept ones included.", 1, MUSTER_MOST_GENERATED},
        {"max_units", MCP_INTEGER, "The most units.", 1, MUSTER_MOST_GENERATED},
        {"faction", MCP_TEXT, "Choose and organise as this faction would: its key or name. Needs `year`."},
        {"year", MCP_INTEGER, "The year of the game.", 1, 9999},
        {"rating", MCP_TEXT, "The faction's equipment rating, such as A."},
        {"formation", MCP_TEXT, "What each lance must be: a key or name from list_formations."},
        {"gunnery", MCP_INTEGER, "Left out, 4.", 0, MUSTER_MAX_SKILL},
        {"piloting", MCP_INTEGER, "Left out, 5.", 0, MUSTER_MAX_SKILL},
        {"spread", MCP_INTEGER, "How far either skill may stray.", 0, MUSTER_MOST_SKILL_SPREAD},
        {"max_gap", MCP_INTEGER, "The largest gap between one crew's two skills.", 0, MUSTER_MAX_SKILL},
        {"repeat_chassis", MCP_BOOLEAN, "Let a chassis appear more than once."},
        {"unit_bv", MCP_TEXT, "Each design's value as built: MIN:MAX"},
        {"reroll", MCP_INTEGERS, "The indexes of the given units to replace.", 0, G_MAXINT}, MCP_EVENT,
        MCP_SEED),
    .takes_force = TRUE,
    .takes_filters = TRUE,
    .unfiltered = generate_own_keys,
};
