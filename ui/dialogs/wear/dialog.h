/* Wears the selection or the whole force down to a target. The force is untouched until the player accepts.
 *
 * Actions: wear.apply, wear.reroll. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_WEAR_DIALOG (muster_wear_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterWearDialog, muster_wear_dialog, MUSTER, WEAR_DIALOG, AdwWindow)

void muster_wear_dialog_show(MusterSession *session, GtkWidget *window);

G_END_DECLS
