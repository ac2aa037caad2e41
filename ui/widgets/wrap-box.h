/* A line of widgets that goes on below where it is too narrow, so that no label in it is cut short. Those
 * that expand share a line's spare room, and a line with none of them stands at the end. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_WRAP_BOX (muster_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(MusterWrapBox, muster_wrap_box, MUSTER, WRAP_BOX, GtkWidget)

G_END_DECLS
