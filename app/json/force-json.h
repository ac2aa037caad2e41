/* Forces as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/force.h>

/* An answer is the totals, and `units`: each with its value and the terms that moved it. The caller owns each
 * result. */
JsonObject *force_totals_to_json(const MusterForce *force);
JsonObject *force_unit_to_json(const MusterForce *force, int index);

/* Adds `index`, `chassis` and `model`, by which every answer names a unit. */
void json_put_unit_name(JsonObject *object, const MusterUnit *unit);
/* Adds `attribution`. */
void json_put_attribution(JsonObject *object, const MusterAttribution *attribution);
