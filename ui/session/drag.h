/* What is dragged inside a window. Both are pointer values: gdk_content_provider_new_typed(TYPE, pointer). */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A MusterSession, whose selection is what is being dragged. */
#define MUSTER_TYPE_DRAGGED_UNITS (muster_dragged_units_get_type())
GType muster_dragged_units_get_type(void);

/* A MusterDesign of the library in use. The roster adds it where it is dropped. */
#define MUSTER_TYPE_DRAGGED_DESIGN (muster_dragged_design_get_type())
GType muster_dragged_design_get_type(void);

/* The pointer carries WIDGET as it looks now, held at X and Y. */
void muster_drag_show(GtkDragSource *source, GtkWidget *widget, double x, double y);

G_END_DECLS
