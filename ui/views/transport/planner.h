/* Ride or walk: one pair on the map, with the verdict. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PLANNER (muster_planner_get_type())
G_DECLARE_FINAL_TYPE(MusterPlanner, muster_planner, MUSTER, PLANNER, AdwBin)

GtkWidget *muster_planner_new(MusterSession *session);
/* Turns to the carrier with that key, for the current unit. */
void muster_planner_choose_carrier(MusterPlanner *self, guint key);

G_END_DECLS
