/* A card for each carrier, beside the rides that the current unit could take. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SEATS (muster_seats_get_type())
G_DECLARE_FINAL_TYPE(MusterSeats, muster_seats, MUSTER, SEATS, AdwBin)

GtkWidget *muster_seats_new(MusterSession *session);
void muster_seats_focus_rides(MusterSeats *self);

G_END_DECLS
