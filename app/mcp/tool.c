#include "tool.h"

#include "json/members.h"

#include <muster/error.h>

const McpTool *mcp_tool_at(guint index)
{
    static const McpTool *const tools[] = {
        &search_units_tool,       &get_unit_tool,       &list_facets_tool, &random_unit_tool,
        &force_value_tool,        &check_force_tool,    &repair_list_tool, &list_formations_tool,
        &validate_formation_tool, &generate_force_tool,
    };
    return index < G_N_ELEMENTS(tools) ? tools[index] : NULL;
}

gboolean mcp_has(const McpCall *call, const char *name)
{
    return json_object_has_member(call->arguments, name);
}

const char *mcp_text(const McpCall *call, const char *name)
{
    return json_object_get_string_member_with_default(call->arguments, name, NULL);
}

int mcp_integer(const McpCall *call, const char *name)
{
    return (int)json_object_get_int_member_with_default(call->arguments, name, 0);
}

gboolean mcp_flag(const McpCall *call, const char *name)
{
    return json_object_get_boolean_member_with_default(call->arguments, name, FALSE);
}

guint mcp_count(const McpCall *call, const char *name)
{
    return mcp_has(call, name) ? json_array_get_length(json_object_get_array_member(call->arguments, name))
                               : 0;
}

JsonNode *mcp_item(const McpCall *call, const char *name, guint index)
{
    return json_array_get_element(json_object_get_array_member(call->arguments, name), index);
}

GArray *mcp_dup_integers(const McpCall *call, const char *name)
{
    GArray *integers = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < mcp_count(call, name); i++) {
        int integer = (int)json_node_get_int(mcp_item(call, name, i));
        g_array_append_val(integers, integer);
    }
    return integers;
}

guint32 mcp_seed(const McpCall *call)
{
    return (guint32)json_object_get_int_member_with_default(call->arguments, "seed", g_random_int());
}

char *mcp_dup_field_name(const MusterField *field)
{
    return g_strdelimit(g_strdup(field->key), "-", '_');
}

static gboolean add_terms(MusterFilter *filter, const MusterField *field, const McpCall *call, GError **error)
{
    g_autofree char *name = mcp_dup_field_name(field);
    if (!muster_field_has_vocabulary(field))
        return !mcp_has(call, name) || muster_filter_add(filter, field->key, mcp_text(call, name), error);
    for (guint i = 0; i < mcp_count(call, name); i++) {
        if (!muster_filter_add(filter, field->key, json_node_get_string(mcp_item(call, name, i)), error))
            return FALSE;
    }
    return TRUE;
}

MusterFilter *mcp_filter(const McpCall *call, const char *const *except, GError **error)
{
    g_autoptr(MusterFilter) filter = muster_filter_new(call->library, call->edition);
    const MusterField *field = NULL;
    for (guint i = 0; (field = muster_field_at(i)); i++) {
        if (!(except && g_strv_contains(except, field->key)) && !add_terms(filter, field, call, error))
            return NULL;
    }
    if (mcp_has(call, "text"))
        muster_filter_set_text(filter, mcp_text(call, "text"));
    return g_steal_pointer(&filter);
}

McpPage mcp_page(const McpCall *call, guint total)
{
    guint first = MIN((guint)mcp_integer(call, "offset"), total);
    return (McpPage){first, MIN((guint)mcp_integer(call, "limit"), total - first), total};
}

void mcp_put_next_offset(JsonObject *answer, McpPage page)
{
    if (page.first + page.count < page.total)
        json_put_number(answer, "next_offset", page.first + page.count);
}

void mcp_put_page(const McpCall *call, JsonObject *answer, const char *name, const char *count_name)
{
    g_autoptr(JsonArray) all = json_array_ref(json_object_get_array_member(answer, name));
    json_put_number(answer, count_name, json_array_get_length(all));
    McpPage page = mcp_page(call, json_array_get_length(all));
    mcp_put_next_offset(answer, page);
    json_object_remove_member(answer, name);
    JsonArray *part = json_put_array(answer, name);
    for (guint i = 0; i < page.count; i++)
        json_array_add_element(part, json_array_dup_element(all, page.first + i));
}

guint mcp_shorten(JsonArray *array, guint limit)
{
    guint count = json_array_get_length(array);
    for (guint left = count; left > limit; left--)
        json_array_remove_element(array, left - 1);
    return count - json_array_get_length(array);
}

gboolean mcp_refuse(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(MUSTER_ERROR, MUSTER_ERROR_INVALID, format, values));
    va_end(values);
    return FALSE;
}
