/* The tools that read a force: its value, its faults and its repairs. */
#include "config.h"

#include "force-source.h"
#include "json/check-json.h"
#include "json/force-json.h"
#include "json/members.h"
#include "json/repairs-json.h"

#include <glib/gi18n-lib.h>

#define LINES_PER_UNIT 10

/* Says how many units there are and where the next page begins, and returns those to list. */
static McpPage put_unit_page(const McpCall *call, JsonObject *answer, const MusterForce *force)
{
    McpPage page = mcp_page(call, (guint)muster_force_unit_count(force));
    json_put_number(answer, "unit_count", page.total);
    mcp_put_next_offset(answer, page);
    return page;
}

static JsonObject *force_value(const McpCall *call, GError **error)
{
    g_autoptr(MusterForce) force = mcp_force(call, error);
    if (!force)
        return NULL;
    JsonObject *answer = force_totals_to_json(force);
    McpPage page = put_unit_page(call, answer, force);
    JsonArray *units = json_put_array(answer, "units");
    for (guint i = page.first; i < page.first + page.count; i++)
        json_array_add_object_element(units, force_unit_to_json(force, (int)i));
    return answer;
}

const McpTool force_value_tool = {
    "force_value",
    N_("Value a force"),
    "The battle value, cost and Alpha Strike points of a force and of each unit: as built (bv_fresh), in its "
    "condition (bv_base), with C3 and TAG bonuses (bv_force) and with its crew (bv), and the terms that "
    "damage moved (attribution). Totals always cover the whole force.",
    force_value,
    MCP_PARAMETERS(MCP_PAGING("units", 40)),
    .takes_force = TRUE,
};

static JsonObject *check_force(const McpCall *given, GError **error)
{
    McpCall call = *given;
    g_autoptr(MusterEvent) event = NULL;
    g_autoptr(MusterForce) force =
        mcp_read_event(&call, &event, error) ? mcp_force_as_given(&call, error) : NULL;
    int fixed = force && mcp_flag(&call, "fix") ? muster_check_fix_all(force, error) : 0;
    if (!force || fixed < 0)
        return NULL;

    MusterExtraCheck extra = muster_event_extra_check(event);
    g_autoptr(MusterFindings) findings = muster_check_force(force, &extra);
    g_autoptr(GPtrArray) checked = muster_check_list_force(force, findings);
    g_autoptr(JsonArray) files = checked_files_to_json(checked, call.edition);
    JsonObject *answer = json_object_ref(json_array_get_object_element(files, 0));
    mcp_put_page(&call, answer, "findings", "finding_count");
    if (mcp_flag(&call, "fix")) {
        json_put_number(answer, "fixed", fixed);
        mcp_put_list_text(answer, force);
    }
    return answer;
}

const McpTool check_force_tool = {
    "check_force",
    N_("Check a force"),
    "What is wrong with a unit list, what MegaMek would do about it, and the fix; with an event's rules, "
    "whether the list is legal. It passes unless a finding is an error. A list that is not well-formed is a "
    "finding.",
    check_force,
    MCP_PARAMETERS(
        MCP_EVENT,
        {"fix", MCP_BOOLEAN,
         "Return the text with every safe fix applied, as `mul`, and only the findings that remain."},
        MCP_PAGING("findings", 40)),
    .takes_force = TRUE,
};

/* The lists that cover the whole force get room in proportion to the units that were asked for. */
static void shorten_list(const McpCall *call, JsonObject *owner, const char *name)
{
    guint left_out = mcp_shorten(json_object_get_array_member(owner, name),
                                 (guint)mcp_integer(call, "limit") * LINES_PER_UNIT);
    g_autofree char *count_name = g_strconcat(name, "_left_out", NULL);
    if (left_out > 0)
        json_put_number(owner, count_name, left_out);
}

static JsonObject *repair_list(const McpCall *call, GError **error)
{
    g_autoptr(MusterForce) force = mcp_force(call, error);
    if (!force)
        return NULL;
    g_autoptr(GArray) salvage = mcp_dup_integers(call, "salvage");
    for (guint i = 0; i < salvage->len; i++) {
        int index = g_array_index(salvage, int, i);
        const MusterUnit *unit = muster_force_unit(force, index);
        if (unit ? !muster_unit_check_salvageable(unit, error)
                 : !mcp_refuse(error, _("the force has no machine number %d"), index))
            return NULL;
    }

    g_autoptr(MusterReview) review = muster_review_new(force, (int *)salvage->data, (int)salvage->len);
    JsonObject *answer = review_totals_to_json(review);
    if (mcp_has(call, "best")) {
        g_autoptr(GArray) jobs = muster_force_best_repairs(force, (int *)review->kept->data,
                                                           (int)review->kept->len, mcp_integer(call, "best"));
        JsonObject *best = best_repairs_to_json(review, jobs);
        shorten_list(call, best, "repairs");
        json_object_set_object_member(answer, "best", best);
    }
    shorten_list(call, answer, "kills");
    shorten_list(call, json_object_get_object_member(answer, "totals"), "parts");
    McpPage page = put_unit_page(call, answer, force);
    JsonArray *units = json_put_array(answer, "units");
    for (guint i = page.first; i < page.first + page.count; i++)
        json_array_add_object_element(units, review_unit_to_json(review, (int)i));
    return answer;
}

const McpTool repair_list_tool = {
    "repair_list",
    N_("List repairs"),
    "Each unit's repairs, those that win back the most battle value first, with the cost of parts. It also "
    "reads the file that MegaMek writes after a match, with its kills and salvage. Totals cover all kept "
    "units.",
    repair_list,
    MCP_PARAMETERS({"best", MCP_INTEGER,
                    "Also choose the best repairs that win back at most this much value.", 0, G_MAXINT},
                   {"salvage", MCP_INTEGERS, "The indexes of salvaged units to keep.", 0, G_MAXINT},
                   MCP_PAGING("units", 12)),
    .takes_force = TRUE,
};
