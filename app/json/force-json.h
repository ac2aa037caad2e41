/* Forces as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/force.h>

/* Every unit with its value and the terms that moved it. The caller owns the result. */
JsonObject *force_to_json(const MusterForce *force);

/* Adds `index`, `chassis` and `model`, by which every answer names a unit. */
void json_put_unit_name(JsonObject *object, const MusterUnit *unit);
/* Adds `attribution`. */
void json_put_attribution(JsonObject *object, const MusterAttribution *attribution);
