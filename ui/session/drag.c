#include "session/drag.h"

G_DEFINE_POINTER_TYPE(MusterDraggedUnits, muster_dragged_units)
G_DEFINE_POINTER_TYPE(MusterDraggedDesign, muster_dragged_design)

void muster_drag_show(GtkDragSource *source, GtkWidget *widget, double x, double y)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(widget);
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
}
