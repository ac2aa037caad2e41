/* Shows the crew skills that come closest to a budget. The force is untouched until the player accepts.
 *
 * Actions: fit.apply, fit.lock ((ib), a unit's index and whether it is locked). */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FIT_DIALOG (muster_fit_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterFitDialog, muster_fit_dialog, MUSTER, FIT_DIALOG, AdwWindow)

void muster_fit_dialog_show(MusterSession *session, GtkWidget *window);

G_END_DECLS
