/* The hex map, with markers that are moved by pointer or keyboard.
 *
 * Signals
 *   planned  the scenario changed, and so has the plan */
#pragma once

#include "paint/hex-map.h"
#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RIDE_MAP (muster_ride_map_get_type())
G_DECLARE_FINAL_TYPE(MusterRideMap, muster_ride_map, MUSTER, RIDE_MAP, GtkWidget)

/* Copies it. */
void muster_ride_map_set_scenario(MusterRideMap *self, const MusterScenario *scenario);
const MusterPlan *muster_ride_map_get_plan(MusterRideMap *self); /* borrowed */
void muster_ride_map_show(MusterRideMap *self, MusterMapLayer layer, int round);

G_END_DECLS
