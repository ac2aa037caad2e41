/* A model for a list view whose rows are known by their positions. A view makes up to two hundred rows as
 * soon as it learns of them, so this tells it of those a screenful at a time. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_BLANK_LIST (muster_blank_list_get_type())
G_DECLARE_FINAL_TYPE(MusterBlankList, muster_blank_list, MUSTER, BLANK_LIST, GObject)

/* The rows that stay keep their widgets. */
void muster_blank_list_set_count(MusterBlankList *self, guint count);
/* Tells the view at once of the rows up to POSITION. */
void muster_blank_list_reach(MusterBlankList *self, guint position);
/* Gives VIEW a new one, with no selection. */
void muster_list_view_show_blanks(GtkListView *view, guint count);

G_END_DECLS
