#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Makes ROW the child of ITEM. A list view lets go of two hundred rows at once when it is emptied or closed,
 * so they are freed later, a few at a time. ROW must be safe to keep once its view has gone. */
void muster_list_item_set_row(GtkListItem *item, gpointer row);

G_END_DECLS
