/* Spreads the making of many rows over several frames, so that no one frame holds the window up. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes or fills the row at POSITION. FALSE if there is none, and so no more. */
typedef gboolean (*MusterPaceFunc)(gpointer owner, guint position);

/* Calls STEP for each position from FIRST: BATCH of them now, and as many again after each frame. It takes
 * the place of OWNER's earlier run of STEP, and ends when OWNER is disposed of. */
void muster_pace(gpointer owner, MusterPaceFunc step, guint first, guint batch);
/* Hides the rows of BOX after the first BATCH, and shows that many a frame, so that they are laid out in
 * turn. */
void muster_pace_rows(GtkListBox *box, guint batch);
void muster_pace_stop(gpointer owner, MusterPaceFunc step);

G_END_DECLS
