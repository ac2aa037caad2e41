/* The list of a force's units and lances, with its total. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_ROSTER (muster_roster_get_type())
G_DECLARE_FINAL_TYPE(MusterRoster, muster_roster, MUSTER, ROSTER, GtkBox)

/* MENU is what can be done to the selection. The roster adds the lances that it can be moved to. */
MusterRoster *muster_roster_new(MusterSession *session, GMenuModel *menu);

/* Borrowed. The window offers them under the prefix "roster", so that they work wherever the focus is. */
GActionGroup *muster_roster_get_actions(MusterRoster *self);

G_END_DECLS
