/* Keeps the keyboard focus from being lost. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, when the focused widget is hidden, disabled or removed and nothing else takes the focus, it
 * goes to what now stands in that place, or else to the nearest neighbour. GTK would drop it, or skip past.
 */
void muster_focus_keep(GtkWindow *window);

G_END_DECLS
