/* The tools that read the library. */
#include "config.h"

#include "tool.h"
#include "json/design-json.h"
#include "json/filter-json.h"
#include "json/library-json.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>

#define WORDS_IN_OVERVIEW 20
#define WORDS_OF_ONE_FIELD 200

#define NAME_WORDS                                                        \
    {                                                                     \
        "text", MCP_TEXT, "Words of the name, in any case and any order." \
    }

static JsonObject *search_units(const McpCall *call, GError **error)
{
    g_autoptr(MusterFilter) filter = mcp_filter(call, NULL, error);
    if (!filter)
        return NULL;
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    McpPage page = mcp_page(call, entries->len);
    g_ptr_array_remove_range(entries, 0, page.first);
    g_ptr_array_set_size(entries, (int)page.count);
    JsonObject *answer = matches_to_json(filter, page.total, entries, call->edition);
    mcp_put_next_offset(answer, page);
    return answer;
}

const McpTool search_units_tool = {
    "search_units",
    N_("Find designs"),
    "Finds designs by name and by any filters, which must all hold. A figure is N, MIN:MAX, MIN: or :MAX. "
    "list_facets gives the words that the other filters take. `sort` is a figure's name, with - in front for "
    "the highest first.",
    search_units,
    MCP_PARAMETERS(NAME_WORDS, MCP_PAGING("designs", 20)),
    .takes_filters = TRUE,
};

static JsonObject *get_unit(const McpCall *call, GError **error)
{
    const MusterDesign *design = muster_library_find(call->library, mcp_text(call, "name"), error);
    JsonObject *answer = design ? design_to_json(design, call->edition) : NULL;
    if (answer && !mcp_flag(call, "working")) {
        json_object_remove_member(answer, "working");
        json_object_remove_member(answer, "cost_working");
    }
    return answer;
}

const McpTool get_unit_tool = {
    "get_unit",
    N_("Show a design"),
    "One design in full: movement, armour and slots by location, equipment, battle value by term for a 4/5 "
    "crew, cost, and its Alpha Strike card.",
    get_unit,
    MCP_PARAMETERS({"name", MCP_TEXT, "Its chassis and model, or its `file`.", .required = TRUE},
                   {"working", MCP_BOOLEAN, "Add each line of the working of its battle value and cost."}),
};

static void cut_words(JsonObject *answer, JsonObject *facets, guint limit)
{
    JsonObject *left_out = json_put_object(answer, "words_left_out");
    g_autoptr(GList) keys = json_object_get_members(facets);
    for (GList *key = keys; key; key = key->next) {
        JsonNode *facet = json_object_get_member(facets, key->data);
        guint count = JSON_NODE_HOLDS_ARRAY(facet) ? mcp_shorten(json_node_get_array(facet), limit) : 0;
        if (count > 0)
            json_put_number(left_out, key->data, count);
    }
}

static void put_install(JsonObject *answer, const McpCall *call)
{
    JsonObject *install = library_to_json(call->library, call->edition);
    json_object_set_boolean_member(install, "stale", call->stale);
    json_object_set_object_member(answer, "install", install);
}

static JsonObject *list_facets(const McpCall *call, GError **error)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < mcp_count(call, "fields"); i++)
        g_ptr_array_add(keys, (gpointer)json_node_get_string(mcp_item(call, "fields", i)));
    g_autoptr(MusterFilter) filter = mcp_filter(call, NULL, error);
    g_autoptr(GPtrArray) fields =
        filter ? filter_choose_facets(filter, call->library, (const char *const *)keys->pdata, error) : NULL;
    if (!fields)
        return NULL;

    JsonObject *answer = json_object_new(), *facets = facets_to_json(filter, fields);
    int usual = keys->len > 0 ? WORDS_OF_ONE_FIELD : WORDS_IN_OVERVIEW;
    put_install(answer, call);
    json_object_set_object_member(answer, "facets", facets);
    cut_words(answer, facets, mcp_has(call, "limit") ? mcp_integer(call, "limit") : usual);
    return answer;
}

const McpTool list_facets_tool = {
    "list_facets",
    N_("List what the filters can ask for"),
    "The words that each filter takes, with how many designs have each, and the span of each figure; given "
    "the filters of search_units, among the designs that meet them. Also the install: its version, its "
    "rules edition, and whether its designs are stale.",
    list_facets,
    MCP_PARAMETERS({"fields", MCP_TEXTS, "The filters to describe. Left out, all of them in brief."},
                   {"limit", MCP_INTEGER,
                    "The most words for each. Left out, " G_STRINGIFY(
                        WORDS_OF_ONE_FIELD) " with `fields`, else " G_STRINGIFY(WORDS_IN_OVERVIEW) ".",
                    1, G_MAXINT}),
    .takes_filters = TRUE,
    .reports_install = TRUE,
};

static JsonObject *random_unit(const McpCall *call, GError **error)
{
    g_autoptr(MusterFilter) filter = mcp_filter(call, NULL, error);
    if (!filter)
        return NULL;
    g_autoptr(GPtrArray) entries = muster_filter_run(filter, 0);
    g_autoptr(MusterDraw) draw =
        muster_draw_new(entries, (guint)mcp_integer(call, "count"), mcp_seed(call), error);
    return draw ? draw_to_json(filter, draw, call->edition) : NULL;
}

const McpTool random_unit_tool = {
    "random_unit",
    N_("Draw designs at random"),
    "Draws different designs, each as likely as another, from those that search_units would find "
    "with the same filters. For a force that a faction would field, use generate_force.",
    random_unit,
    MCP_PARAMETERS(NAME_WORDS, {"count", MCP_INTEGER, "How many to draw.", 1, 100, 1}, MCP_SEED),
    .takes_filters = TRUE,
};
