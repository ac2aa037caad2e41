/* A new window is too much work for one turn of the main loop. So its pages are made, measured and laid out a
 * turn each before its first frame, and drawn in its second. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Just before WINDOW, or the editor in it, is first mapped. */
void muster_first_frame_prepare(GtkWindow *window);
/* Has BUILD called with WIDGET in one of those turns, or now if they are past. */
void muster_first_frame_build(GtkWidget *widget, void (*build)(GtkWidget *widget));

G_END_DECLS
