#include "schema.h"

#include "force-source.h"
#include "json/members.h"

static void describe_object(JsonObject *schema, const McpParameter *parameters);

static void describe_value(JsonObject *schema, const McpParameter *parameter)
{
    switch (parameter->type) {
    case MCP_TEXT:
    case MCP_TEXTS:
        json_put_text(schema, "type", "string");
        break;
    case MCP_FILE_TEXT:
        json_put_text(schema, "type", "string");
        json_put_text(schema, "contentMediaType", "text/plain");
        break;
    case MCP_INTEGER:
    case MCP_INTEGERS:
        json_put_text(schema, "type", "integer");
        json_object_set_int_member(schema, "minimum", parameter->least);
        if (parameter->most != G_MAXINT)
            json_object_set_int_member(schema, "maximum", parameter->most);
        break;
    case MCP_BOOLEAN:
        json_put_text(schema, "type", "boolean");
        break;
    case MCP_OBJECTS:
        describe_object(schema, parameter->members);
        break;
    }
}

/* Returns its schema, which belongs to that of the OBJECT. */
static JsonObject *add_parameter(JsonObject *object, const McpParameter *parameter)
{
    JsonObject *schema =
        json_put_object(json_object_get_object_member(object, "properties"), parameter->name);
    gboolean is_list =
        parameter->type == MCP_TEXTS || parameter->type == MCP_INTEGERS || parameter->type == MCP_OBJECTS;
    if (is_list)
        json_put_text(schema, "type", "array");
    describe_value(is_list ? json_put_object(schema, "items") : schema, parameter);
    if (parameter->description)
        json_put_text(schema, "description", parameter->description);
    if (parameter->usual)
        json_put_number(schema, "default", parameter->usual);
    if (parameter->required) {
        if (!json_object_has_member(object, "required"))
            json_put_array(object, "required");
        json_array_add_string_element(json_object_get_array_member(object, "required"), parameter->name);
    }
    return schema;
}

static void add_parameters(JsonObject *object, const McpParameter *parameters)
{
    for (const McpParameter *parameter = parameters; parameter && parameter->name; parameter++)
        add_parameter(object, parameter);
}

static void describe_object(JsonObject *schema, const McpParameter *parameters)
{
    json_put_text(schema, "type", "object");
    json_put_object(schema, "properties");
    json_object_set_boolean_member(schema, "additionalProperties", FALSE);
    add_parameters(schema, parameters);
}

static const char *form_of(const MusterField *field)
{
    static const char *const explained[][2] = {
        {"year", "of introduction, MIN:MAX; N alone is N or earlier"},
        {"faction", "a key or full name; only what it fields in `year`"},
        {"rating", "the faction's, such as A"},
        {"availability", "to the faction, up to 10, MIN:MAX"},
        {"at-range", "for `damage` and `best_hit`; left out, 1"},
        {"skill", "such as 3/4, for `bv` and `fits`; the value at it is `figures.bv`"},
        {"fits", "the most battle value"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(explained); i++) {
        if (g_str_equal(field->key, explained[i][0]))
            return explained[i][1];
    }
    switch (field->kind) {
    case MUSTER_FIELD_ANY_OF:
        return "any of these";
    case MUSTER_FIELD_ALL_OF:
        return "all of these";
    case MUSTER_FIELD_COUNTED:
        return "all of these; WORD:N needs at least N";
    default:
        return muster_field_form(field);
    }
}

/* Four tools take them, so only the search describes them. */
static void add_filters(JsonObject *schema, const McpTool *tool)
{
    const MusterField *field = NULL;
    for (guint i = 0; (field = muster_field_at(i)); i++) {
        g_autofree char *name = mcp_dup_field_name(field);
        g_autofree char *description =
            tool == &search_units_tool ? g_strdup_printf("%s: %s", field->label, form_of(field)) : NULL;
        McpType type = muster_field_has_vocabulary(field) ? MCP_TEXTS : MCP_TEXT;
        if (!tool->unfiltered || !g_strv_contains(tool->unfiltered, field->key))
            add_parameter(schema, &(McpParameter){name, type, description});
    }
}

static void add_rules(JsonObject *schema)
{
    static const McpParameter rules = {"rules", MCP_TEXT,
                                       "The rules edition. Left out, it is the install's."};
    JsonArray *choices = json_put_array(add_parameter(schema, &rules), "enum");
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++)
        json_array_add_string_element(choices, muster_edition_key(edition));
}

JsonObject *mcp_tool_schema(const McpTool *tool)
{
    JsonObject *schema = json_object_new();
    describe_object(schema, tool->takes_force ? mcp_force_parameters : NULL);
    add_parameters(schema, tool->parameters);
    add_rules(schema);
    if (tool->takes_filters)
        add_filters(schema, tool);
    return schema;
}
