/* answers.json gives the shape of each tool's answer. A shape is an object of shapes, where a name that ends
 * in "?" may be absent; a list of one shape; the name of another shape in the file; or JSON types joined by
 * "|". */
#include "config.h"

#include "mcp-resources.h"
#include "schema.h"
#include "json/members.h"

static void describe(JsonObject *schema, JsonNode *shape, JsonObject *shapes);

static void describe_members(JsonObject *schema, JsonObject *members, JsonObject *shapes)
{
    json_put_text(schema, "type", "object");
    JsonObject *properties = json_put_object(schema, "properties");
    JsonArray *required = json_put_array(schema, "required");
    g_autoptr(GList) keys = json_object_get_members(members);
    for (GList *key = keys; key; key = key->next) {
        g_autofree char *name = g_strndup(key->data, strcspn(key->data, "?"));
        describe(json_put_object(properties, name), json_object_get_member(members, key->data), shapes);
        if (g_str_equal(name, key->data))
            json_array_add_string_element(required, name);
    }
}

static void describe(JsonObject *schema, JsonNode *shape, JsonObject *shapes)
{
    const char *word = JSON_NODE_HOLDS_VALUE(shape) ? json_node_get_string(shape) : NULL;
    if (JSON_NODE_HOLDS_OBJECT(shape)) {
        describe_members(schema, json_node_get_object(shape), shapes);
    } else if (!word) {
        json_put_text(schema, "type", "array");
        describe(json_put_object(schema, "items"), json_array_get_element(json_node_get_array(shape), 0),
                 shapes);
    } else if (json_object_has_member(shapes, word)) {
        describe(schema, json_object_get_member(shapes, word), shapes);
    } else if (strchr(word, '|')) {
        g_auto(GStrv) names = g_strsplit(word, "|", -1);
        JsonArray *types = json_put_array(schema, "type");
        for (char **name = names; *name; name++)
            json_array_add_string_element(types, *name);
    } else {
        json_put_text(schema, "type", word);
    }
}

JsonObject *mcp_answer_schema(const McpTool *tool)
{
    g_autoptr(GBytes) text =
        g_resource_lookup_data(muster_mcp_get_resource(), MUSTER_RESOURCES "/mcp/answers.json", 0, NULL);
    g_autoptr(JsonNode) file = json_from_string(g_bytes_get_data(text, NULL), NULL);
    JsonObject *shapes = json_node_get_object(file), *schema = json_object_new();
    describe(schema, json_object_get_member(shapes, tool->name), shapes);
    return schema;
}
