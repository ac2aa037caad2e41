/* A vehicle's or aerospace unit's damage outside its locations. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SYSTEMS_CARD (muster_systems_card_get_type())
G_DECLARE_FINAL_TYPE(MusterSystemsCard, muster_systems_card, MUSTER, SYSTEMS_CARD, GtkBox)

/* Shows the current unit, which has a design. Hides itself if that can take no such damage. */
void muster_systems_card_show(MusterSystemsCard *self, MusterSession *session);

G_END_DECLS
