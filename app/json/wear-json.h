/* Wear as JSON. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/wear.h>

/* Call it before the wear is applied. Caller unrefs. */
JsonObject *wear_to_json(const MusterWear *wear, const MusterForce *force, int target, guint32 seed);
