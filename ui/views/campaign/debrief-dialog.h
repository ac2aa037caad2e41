/* Asks which unit is which and what to salvage, before a result enters a campaign. */
#pragma once

#include <adwaita.h>
#include <muster/debrief.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_DEBRIEF_DIALOG (muster_debrief_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterDebriefDialog, muster_debrief_dialog, MUSTER, DEBRIEF_DIALOG, AdwWindow)

/* Takes DEBRIEF, whose questions are answered. TITLE may be empty. */
typedef void (*MusterDebriefFunc)(gpointer owner, MusterDebrief *debrief, const char *title);

/* Takes DEBRIEF. ACCEPTED is not called if the player cancels. */
void muster_debrief_dialog_show(GtkWidget *owner, MusterDebrief *debrief, MusterDebriefFunc accepted);

G_END_DECLS
