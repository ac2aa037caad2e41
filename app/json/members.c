#include "members.h"

#include <math.h>

void json_put_figure(JsonObject *object, const char *name, gboolean known, gint64 value)
{
    if (known)
        json_object_set_int_member(object, name, value);
    else
        json_object_set_null_member(object, name);
}

void json_put_cost(JsonObject *object, gboolean known, MusterCost cost)
{
    json_put_figure(object, "cost", known, cost.loaded);
    json_put_figure(object, "cost_dry", known, cost.dry);
}

void json_put_number(JsonObject *object, const char *name, double value)
{
    if (isfinite(value) && value != floor(value))
        json_object_set_double_member(object, name, value);
    else
        json_put_figure(object, name, isfinite(value), llround(value));
}

void json_put_text(JsonObject *object, const char *name, const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    json_object_set_string_member(object, name, valid);
}

JsonObject *json_put_object(JsonObject *object, const char *name)
{
    JsonObject *member = json_object_new();
    json_object_set_object_member(object, name, member);
    return member;
}

JsonArray *json_put_array(JsonObject *object, const char *name)
{
    JsonArray *member = json_array_new();
    json_object_set_array_member(object, name, member);
    return member;
}

JsonObject *json_append_object(JsonArray *array)
{
    JsonObject *element = json_object_new();
    json_array_add_object_element(array, element);
    return element;
}

char *json_dup_text(JsonNode *node, gboolean pretty)
{
    g_autofree char *text = json_to_string(node, pretty);
    if (!strchr(text, '\x1f'))
        return g_steal_pointer(&text);
    /* json-glib 1.6 leaves this one control character bare, which is not JSON. */
    g_auto(GStrv) parts = g_strsplit(text, "\x1f", -1);
    return g_strjoinv("\\u001f", parts);
}
