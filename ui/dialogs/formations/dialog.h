/* Which formations a lance is, what it lacks for each other, and the units that would complete it.
 *
 * Actions: formations.undo, which takes back only what was done here. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FORMATIONS_DIALOG (muster_formations_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterFormationsDialog, muster_formations_dialog, MUSTER, FORMATIONS_DIALOG, AdwWindow)

/* LANCE is an id, or MUSTER_NO_LANCE for the units in none. */
void muster_formations_dialog_show_lance(MusterSession *session, GtkWidget *window, int lance);
/* For the current unit's lance. */
void muster_formations_dialog_show(MusterSession *session, GtkWidget *window);

G_END_DECLS
