#include "common/hold.h"

static gboolean is_arrow(GdkEvent *event)
{
    guint key = gdk_key_event_get_keyval(event);
    return key >= GDK_KEY_Left && key <= GDK_KEY_Page_Down;
}

MusterHold muster_hold_of_event(GdkEvent *event)
{
    switch (gdk_event_get_event_type(event)) {
    case GDK_KEY_PRESS:
        if (gdk_key_event_get_keyval(event) == GDK_KEY_Escape)
            return MUSTER_HOLD_ESCAPED;
        return is_arrow(event) ? MUSTER_HOLD_BEGUN : MUSTER_HOLD_UNCHANGED;
    case GDK_KEY_RELEASE:
        return is_arrow(event) ? MUSTER_HOLD_ENDED : MUSTER_HOLD_UNCHANGED;
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
        return MUSTER_HOLD_BEGUN;
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
    case GDK_GRAB_BROKEN:
        return MUSTER_HOLD_ENDED;
    default:
        return MUSTER_HOLD_UNCHANGED;
    }
}

void muster_ignore_scrolling(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}
