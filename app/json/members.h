/* Members whose form every answer shares. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/cost.h>

/* A figure, or null when it cannot be computed. */
void json_put_figure(JsonObject *object, const char *name, gboolean known, gint64 value);

/* `cost` and `cost_dry`, likewise. */
void json_put_cost(JsonObject *object, gboolean known, MusterCost cost);

/* Whole numbers are written without a fraction. */
void json_put_number(JsonObject *object, const char *name, double value);

/* Any bytes, such as a path, as valid text; null for NULL. */
void json_put_text(JsonObject *object, const char *name, const char *text);

/* These return the new container, which belongs to its parent. */
JsonObject *json_put_object(JsonObject *object, const char *name);
JsonArray *json_put_array(JsonObject *object, const char *name);
JsonObject *json_append_object(JsonArray *array);

/* NODE written out. Caller frees. */
char *json_dup_text(JsonNode *node, gboolean pretty);
