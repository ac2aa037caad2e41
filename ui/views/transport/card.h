/* A carrier with its holds and passengers, or those on foot. Units are dragged from card to card. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SEAT_CARD (muster_seat_card_get_type())
G_DECLARE_FINAL_TYPE(MusterSeatCard, muster_seat_card, MUSTER, SEAT_CARD, GtkBox)

/* CARRIER is MUSTER_NO_UNIT for those on foot. It shows the force as it is now, so make another after an
 * edit. */
GtkWidget *muster_seat_card_new(MusterSession *session, int carrier, const int *riders, int count);

/* FALSE if the session's current unit is not one of its riders. */
gboolean muster_seat_card_focus_current(MusterSeatCard *self);

G_END_DECLS
