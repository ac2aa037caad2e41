/* Knows just the part of JSON Schema that schema.c writes. */
#include "config.h"

#include "schema.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Only a whole file's text is long; names are matched loosely, at a cost that grows with their length. */
#define MAX_WORD_BYTES 4096

static JsonNode *read_value(JsonObject *schema, JsonNode *value, const char *name, GError **error);

static gboolean holds(JsonNode *value, GType type)
{
    return json_node_get_value_type(value) == type;
}

static gboolean check_choice(JsonObject *schema, const char *text, const char *name, GError **error)
{
    if (!json_object_has_member(schema, "enum"))
        return TRUE;
    JsonArray *choices = json_object_get_array_member(schema, "enum");
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < json_array_get_length(choices); i++) {
        if (g_str_equal(json_array_get_string_element(choices, i), text))
            return TRUE;
        g_string_append_printf(list, "%s%s", i ? ", " : "", json_array_get_string_element(choices, i));
    }
    return mcp_refuse(error, _("“%s” takes one of %s"), name, list->str);
}

static char *dup_as_text(JsonNode *value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (holds(value, G_TYPE_STRING))
        return json_node_dup_string(value);
    if (holds(value, G_TYPE_BOOLEAN))
        return g_strdup(json_node_get_boolean(value) ? "yes" : "no");
    if (JSON_NODE_HOLDS_VALUE(value))
        return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.15g", json_node_get_double(value)));
    return NULL;
}

static JsonNode *read_text(JsonObject *schema, JsonNode *value, const char *name, GError **error)
{
    g_autofree char *text = dup_as_text(value);
    if (!text)
        mcp_refuse(error, _("“%s” takes text"), name);
    else if (!json_object_has_member(schema, "contentMediaType") && strlen(text) > MAX_WORD_BYTES)
        mcp_refuse(error, _("“%s” may be %d bytes long at most"), name, MAX_WORD_BYTES);
    else if (check_choice(schema, text, name, error))
        return json_node_init_string(json_node_alloc(), text);
    return NULL;
}

static JsonNode *read_integer(JsonObject *schema, JsonNode *value, const char *name, GError **error)
{
    double least = json_object_get_double_member(schema, "minimum");
    double most = (double)json_object_get_int_member_with_default(schema, "maximum", G_MAXINT);
    double number =
        holds(value, G_TYPE_INT64) || holds(value, G_TYPE_DOUBLE) ? json_node_get_double(value) : NAN;
    if (number >= least && number <= most && number == floor(number))
        return json_node_init_int(json_node_alloc(), (gint64)number);
    mcp_refuse(error, _("“%s” takes a whole number from %.0f to %.0f"), name, least, most);
    return NULL;
}

static JsonNode *read_list(JsonObject *schema, JsonNode *value, const char *name, GError **error)
{
    JsonArray *given = JSON_NODE_HOLDS_ARRAY(value) ? json_node_get_array(value) : NULL;
    guint count = given ? json_array_get_length(given) : 1;
    if (count > MCP_MAX_ITEMS) {
        mcp_refuse(error, _("“%s” may have %d items at most"), name, MCP_MAX_ITEMS);
        return NULL;
    }
    g_autoptr(JsonArray) list = json_array_sized_new(count);
    for (guint i = 0; i < count; i++) {
        g_autofree char *place = g_strdup_printf("%s[%u]", name, i);
        JsonNode *item = read_value(json_object_get_object_member(schema, "items"),
                                    given ? json_array_get_element(given, i) : value, place, error);
        if (!item)
            return NULL;
        json_array_add_element(list, item);
    }
    return json_node_init_array(json_node_alloc(), list);
}

static JsonNode *read_object(JsonObject *schema, JsonNode *value, const char *name, GError **error)
{
    if (!JSON_NODE_HOLDS_OBJECT(value) && !holds(value, G_TYPE_STRING)) {
        mcp_refuse(error, _("“%s” takes an object"), name);
        return NULL;
    }
    g_autoptr(JsonObject) given =
        JSON_NODE_HOLDS_OBJECT(value) ? json_node_dup_object(value) : json_object_new();
    if (!JSON_NODE_HOLDS_OBJECT(value))
        json_object_set_member(given, "name", json_node_copy(value));
    g_autoptr(JsonObject) object = mcp_arguments_read(schema, given, error);
    if (!object)
        g_prefix_error(error, "%s: ", name);
    return object ? json_node_init_object(json_node_alloc(), object) : NULL;
}

static JsonNode *read_value(JsonObject *schema, JsonNode *value, const char *name, GError **error)
{
    const char *type = json_object_get_string_member(schema, "type");
    if (g_str_equal(type, "string"))
        return read_text(schema, value, name, error);
    if (g_str_equal(type, "integer"))
        return read_integer(schema, value, name, error);
    if (g_str_equal(type, "array"))
        return read_list(schema, value, name, error);
    if (g_str_equal(type, "object"))
        return read_object(schema, value, name, error);
    if (holds(value, G_TYPE_BOOLEAN))
        return json_node_copy(value);
    mcp_refuse(error, _("“%s” takes true or false"), name);
    return NULL;
}

static gboolean check_names(JsonObject *properties, JsonObject *arguments, GError **error)
{
    g_autoptr(GList) given = json_object_get_members(arguments);
    for (GList *name = given; name; name = name->next) {
        if (json_object_has_member(properties, name->data))
            continue;
        g_autoptr(GList) known = json_object_get_members(properties);
        g_autoptr(GString) list = g_string_new(NULL);
        for (GList *other = known; other; other = other->next)
            g_string_append_printf(list, "%s%s", other->prev ? ", " : "", (const char *)other->data);
        return mcp_refuse(error, _("there is no parameter “%.80s”; there are %s"), (const char *)name->data,
                          list->str);
    }
    return TRUE;
}

static gboolean check_required(JsonObject *schema, JsonObject *arguments, GError **error)
{
    JsonArray *required =
        json_object_has_member(schema, "required") ? json_object_get_array_member(schema, "required") : NULL;
    for (guint i = 0; required && i < json_array_get_length(required); i++) {
        if (!json_object_has_member(arguments, json_array_get_string_element(required, i)))
            return mcp_refuse(error, _("“%s” is missing"), json_array_get_string_element(required, i));
    }
    return TRUE;
}

JsonObject *mcp_arguments_read(JsonObject *schema, JsonObject *arguments, GError **error)
{
    JsonObject *properties = json_object_get_object_member(schema, "properties");
    if (!check_names(properties, arguments, error))
        return NULL;

    g_autoptr(JsonObject) read = json_object_new();
    g_autoptr(GList) names = json_object_get_members(properties);
    for (GList *name = names; name; name = name->next) {
        JsonObject *property = json_object_get_object_member(properties, name->data);
        JsonNode *given = json_object_get_member(arguments, name->data);
        if (!given || JSON_NODE_HOLDS_NULL(given))
            given = json_object_get_member(property, "default");
        if (!given)
            continue;
        JsonNode *value = read_value(property, given, name->data, error);
        if (!value)
            return NULL;
        json_object_set_member(read, name->data, value);
    }
    return check_required(schema, read, error) ? g_steal_pointer(&read) : NULL;
}
