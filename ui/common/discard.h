/* Freeing a few hundred rows or all of a window's pages takes several frames, so it is done later, a few at a
 * time. Such a widget must be safe to keep once its list or window has gone. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps WIDGET for as long as HOLDER lasts, and then frees it in that way. */
void muster_discard_after(gpointer holder, gpointer widget);
/* Makes ROW the child of ITEM, to be freed in that way when the view lets go of it. */
void muster_list_item_set_row(GtkListItem *item, gpointer row);
/* For a BOX that is about to be emptied or freed. */
void muster_list_box_discard_rows(GtkListBox *box);

G_END_DECLS
