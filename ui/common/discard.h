/* Freeing a few hundred rows takes several frames, so it is done later, a few at a time. Such a row must be
 * safe to keep once its list has gone. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes ROW the child of ITEM, to be freed in that way when the view lets go of it. */
void muster_list_item_set_row(GtkListItem *item, gpointer row);
/* For a BOX that is about to be emptied or freed. */
void muster_list_box_discard_rows(GtkListBox *box);

G_END_DECLS
