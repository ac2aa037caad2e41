#pragma once

#include <json-glib/json-glib.h>
#include <muster/ride-plan.h>

/* APPROACH and LIMIT are as for muster_force_rides(). Caller unrefs. */
JsonObject *transport_to_json(const MusterForce *force, int approach, int limit);
/* Caller unrefs. */
JsonObject *ride_plan_to_json(const MusterPlan *plan);
