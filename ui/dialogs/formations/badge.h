/* Under a lance's name in the roster: the formations that it is. A click opens them in full. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FORMATION_BADGE (muster_formation_badge_get_type())
G_DECLARE_FINAL_TYPE(MusterFormationBadge, muster_formation_badge, MUSTER, FORMATION_BADGE, GtkButton)

/* UNITS are the indexes of all in and below LANCE. It hides where no formation could apply, and judges afresh
 * only when their designs or lances have changed. SESSION must outlive it. */
void muster_formation_badge_show(MusterFormationBadge *self, MusterSession *session, int lance,
                                 const GArray *units);

G_END_DECLS
