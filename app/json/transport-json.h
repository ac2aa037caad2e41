#pragma once

#include <json-glib/json-glib.h>
#include <muster/ride-plan.h>

/* APPROACH and LIMIT are as for muster_force_rides(). Returns whether those are all the passenger's pairs. */
bool transport_append_pairs(JsonArray *pairs, const MusterForce *force, int passenger, int approach,
                            int limit);
/* All of the answer but `pairs`. Caller unrefs. */
JsonObject *transport_to_json(const MusterForce *force, int approach, bool pairs_complete);
/* Caller unrefs. */
JsonObject *ride_plan_to_json(const MusterPlan *plan);
