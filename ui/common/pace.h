/* Spreads the making of many rows over several frames, so that no one frame holds the window up. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes or fills the row at POSITION. FALSE if there is none, and so no more. */
typedef gboolean (*MusterPaceFunc)(gpointer owner, guint position);

/* Calls STEP for each position from FIRST: BATCH of them now, and as many again after each frame. It takes
 * the place of OWNER's earlier run of STEP, and ends when OWNER is disposed of. */
void muster_pace(gpointer owner, MusterPaceFunc step, guint first, guint batch);
void muster_pace_stop(gpointer owner, MusterPaceFunc step);

/* A model for a list view whose rows are known by their positions. A view makes up to two hundred rows as
 * soon as it learns of them, so this tells it of those a screenful at a time. */
#define MUSTER_TYPE_BLANK_LIST (muster_blank_list_get_type())
G_DECLARE_FINAL_TYPE(MusterBlankList, muster_blank_list, MUSTER, BLANK_LIST, GObject)

/* The rows that stay keep their widgets. */
void muster_blank_list_set_count(MusterBlankList *self, guint count);
/* Tells the view at once of the rows up to POSITION. */
void muster_blank_list_reach(MusterBlankList *self, guint position);
/* Gives VIEW a new one, with no selection. */
void muster_list_view_show_blanks(GtkListView *view, guint count);

G_END_DECLS
