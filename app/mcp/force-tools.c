/* The tools that read a force: its value, its faults and its repairs. */
#include "config.h"

#include "force-source.h"
#include "json/check-json.h"
#include "json/force-json.h"
#include "json/members.h"
#include "json/repairs-json.h"

#include <glib/gi18n-lib.h>

#define LINES_PER_UNIT 10

static JsonObject *force_value(const McpCall *call, GError **error)
{
    g_autoptr(MusterForce) force = mcp_force(call, error);
    if (!force)
        return NULL;
    JsonObject *answer = force_to_json(force);
    mcp_put_page(call, answer, "units", "unit_count");
    return answer;
}

const McpTool force_value_tool = {
    "force_value",
    N_("Value a force"),
    "The battle value, cost and Alpha Strike points of a force and of each unit: as built (bv_fresh), in its "
    "condition (bv_base), with C3 and TAG bonuses (bv_force) and with its crew (bv), and the terms that "
    "damage "
    "moved (attribution). Totals always cover the whole force.",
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
    if (!force || (mcp_flag(&call, "fix") && muster_check_fix_all(force, error) < 0))
        return NULL;

    MusterExtraCheck extra = muster_event_extra_check(event);
    g_autoptr(MusterFindings) findings = muster_check_force(force, &extra);
    g_autoptr(GPtrArray) checked = muster_check_list_force(force, findings);
    g_autoptr(JsonArray) files = checked_files_to_json(checked);
    g_autofree char *summary = muster_findings_dup_summary(findings);
    JsonObject *answer = json_object_ref(json_array_get_object_element(files, 0));
    json_put_text(answer, "rules", muster_edition_key(call.edition));
    json_put_text(answer, "summary", summary);
    mcp_put_page(&call, answer, "findings", "finding_count");
    if (mcp_flag(&call, "fix"))
        mcp_put_list_text(answer, force);
    return answer;
}

const McpTool check_force_tool = {
    "check_force",
    N_("Check a force"),
    "What is wrong with a unit list, what MegaMek would do about it, and the fix; with an event's rules, "
    "whether "
    "the list is legal. It passes unless a finding is an error. A list that is not well-formed is a finding.",
    check_force,
    MCP_PARAMETERS(
        MCP_EVENT,
        {"fix", MCP_BOOLEAN,
         "Return the text with every safe fix applied, as `mul`, and only the findings that remain."},
        MCP_PAGING("findings", 40)),
    .takes_force = TRUE,
};

static void put_best(JsonObject *answer, const MusterReview *review, int limit)
{
    g_autoptr(GArray) jobs =
        muster_force_best_repairs(review->force, (int *)review->kept->data, (int)review->kept->len, limit);
    MusterForecast forecast = muster_review_forecast(review, jobs);
    JsonObject *best = json_put_object(answer, "best");
    json_put_number(best, "bv_regained", forecast.bv_regained);
    json_put_figure(best, "cost", TRUE, forecast.cost);
    json_put_number(best, "total_before", forecast.total_before);
    json_put_number(best, "total_after", forecast.total_after);
    json_object_set_array_member(best, "repairs", repair_jobs_to_json(review->force, jobs));
}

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
    g_autoptr(GArray) salvage = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < mcp_count(call, "salvage"); i++) {
        int index = (int)json_node_get_int(mcp_item(call, "salvage", i));
        const MusterUnit *unit = muster_force_unit(force, index);
        if (!unit || !muster_unit_is_salvageable(unit)) {
            mcp_refuse(error, _("unit %d is not salvage that can be kept"), index);
            return NULL;
        }
        g_array_append_val(salvage, index);
    }

    g_autoptr(MusterReview) review = muster_review_new(force, (int *)salvage->data, (int)salvage->len);
    JsonObject *answer = review_to_json(review);
    if (mcp_has(call, "best")) {
        put_best(answer, review, mcp_integer(call, "best"));
        shorten_list(call, json_object_get_object_member(answer, "best"), "repairs");
    }
    shorten_list(call, answer, "kills");
    shorten_list(call, json_object_get_object_member(answer, "totals"), "parts");
    mcp_put_page(call, answer, "units", "unit_count");
    return answer;
}

const McpTool repair_list_tool = {
    "repair_list",
    N_("List repairs"),
    "Each unit's repairs, those that win back the most battle value first, with the cost of parts. It also "
    "reads "
    "the file that MegaMek writes after a match, with its kills and salvage. Totals cover all kept units.",
    repair_list,
    MCP_PARAMETERS({"best", MCP_INTEGER,
                    "Also choose the best repairs that win back at most this much value.", 0, G_MAXINT},
                   {"salvage", MCP_INTEGERS, "The indexes of salvaged units to keep.", 0, G_MAXINT},
                   MCP_PAGING("units", 12)),
    .takes_force = TRUE,
};
