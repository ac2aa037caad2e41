/* The tools about formation types. */
#include "config.h"

#include "force-source.h"
#include "json/formations-json.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>

#define NEAREST_LISTED 3

static JsonObject *list_formations(const McpCall *call, GError **error)
{
    const MusterFormation *only = NULL;
    if (!mcp_read_formation(call, &only, error))
        return NULL;
    JsonObject *answer = json_object_new();
    json_object_set_array_member(answer, "formations", formations_to_json(only));
    return answer;
}

const McpTool list_formations_tool = {
    "list_formations",
    N_("List the formation types"),
    "The formation types of Campaign Operations, each with its requirements and its ideal role.",
    list_formations,
    MCP_PARAMETERS({"formation", MCP_TEXT, "Just the one with this key or name."}),
};

static JsonObject *judge(const McpCall *call, MusterForce *force, const MusterLance *lance,
                         const MusterFormation *only, const MusterRecruits *recruits)
{
    g_autoptr(MusterLineup) lineup = muster_lineup_new(force, lance ? lance->id : MUSTER_NO_LANCE);
    g_autoptr(GArray) suggestions =
        only ? muster_recruits_suggest(recruits, lineup, (guint)mcp_integer(call, "suggestions")) : NULL;
    JsonObject *judged = lineup_to_json(lineup, lance, only, suggestions);
    if (!only) {
        guint met = json_array_get_length(json_object_get_array_member(judged, "meets"));
        mcp_shorten(json_object_get_array_member(judged, "formations"), met + NEAREST_LISTED);
    }
    return judged;
}

static JsonObject *validate_formation(const McpCall *given, GError **error)
{
    McpCall call = *given;
    const MusterFormation *only = NULL;
    g_autoptr(MusterEvent) event = NULL;
    g_autoptr(MusterForce) force =
        mcp_read_formation(&call, &only, error) && mcp_read_event(&call, &event, error)
            ? mcp_force(&call, error)
            : NULL;
    if (!force)
        return NULL;
    g_autoptr(GPtrArray) lances = muster_lineup_list_lances(force);
    if (lances->len == 0) {
        mcp_refuse(error, _("There is no lance of up to %d units."), MUSTER_MAX_LINEUP_UNITS);
        return NULL;
    }

    JsonObject *answer = json_object_new();
    json_put_number(answer, "lance_count", lances->len);
    McpPage page = mcp_page(&call, lances->len);
    mcp_put_next_offset(answer, page);
    g_autoptr(MusterRecruits) recruits =
        only ? muster_recruits_new(muster_force_library(force), only, event, "") : NULL;
    JsonArray *judged = json_put_array(answer, "lances");
    for (guint i = page.first; i < page.first + page.count; i++)
        json_array_add_object_element(judged, judge(&call, force, lances->pdata[i], only, recruits));
    return answer;
}

const McpTool validate_formation_tool = {
    "validate_formation",
    N_("Check a lance against the formation types"),
    "Which formations each lance is (`meets`), and what it lacks for the nearest others. Given a formation: "
    "how each lance stands with each of its requirements, and designs that would complete it, within any "
    "event's rules. Units in no lance are judged as one.",
    validate_formation,
    MCP_PARAMETERS({"formation", MCP_TEXT, "A key or name from list_formations."},
                   {"suggestions", MCP_INTEGER, "The most designs to suggest for each lance.", 1, 100, 5},
                   MCP_EVENT, MCP_PAGING("lances", 6)),
    .takes_force = TRUE,
};
