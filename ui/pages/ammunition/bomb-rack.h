/* The bombs on a fighter's hardpoints: a slider for each kind that it carries, and a menu of the others.
 *
 * Actions: bombs.add, with an equipment id. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_BOMB_RACK (muster_bomb_rack_get_type())
G_DECLARE_FINAL_TYPE(MusterBombRack, muster_bomb_rack, MUSTER, BOMB_RACK, GtkBox)

/* Shows the current unit, which has a design. Hides itself if that neither has nor takes bombs. */
void muster_bomb_rack_show(MusterBombRack *self, MusterSession *session);

G_END_DECLS
