/* Two clicks that GTK leaves without their expected effect. */
#include "common/toolkit.h"

#include "common/signals.h"

#include <gtk/gtk.h>

#define WATCHED_KEY "selects-on-click"
#define ENTERING_KEY "click-enters"

static gboolean holds_a_figure(GtkWidget *text)
{
    GtkInputPurpose purpose = gtk_text_get_input_purpose(GTK_TEXT(text));
    return GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(text)) || purpose == GTK_INPUT_PURPOSE_DIGITS ||
           purpose == GTK_INPUT_PURPOSE_NUMBER;
}

/* A gesture would lose the click to the field's own. */
static gboolean figure_event_cb(GtkEventController *controller, GdkEvent *event)
{
    GtkWidget *text = gtk_event_controller_get_widget(controller);
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS)
        g_object_set_data(G_OBJECT(text), ENTERING_KEY, GINT_TO_POINTER(!gtk_widget_is_focus(text)));
    else if (type == GDK_BUTTON_RELEASE && g_object_steal_data(G_OBJECT(text), ENTERING_KEY) &&
             !gtk_editable_get_selection_bounds(GTK_EDITABLE(text), NULL, NULL))
        gtk_editable_select_region(GTK_EDITABLE(text), 0, -1);
    return GDK_EVENT_PROPAGATE;
}

static gboolean realize_hook(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    gpointer widget = g_value_get_object(values);
    if (!GTK_IS_TEXT(widget) || !holds_a_figure(widget) || g_object_get_data(widget, WATCHED_KEY))
        return TRUE;
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect(controller, "event", G_CALLBACK(figure_event_cb), NULL);
    gtk_widget_add_controller(widget, controller);
    g_object_set_data(widget, WATCHED_KEY, controller);
    return TRUE;
}

/* As Tab does. Otherwise 12 typed in a box that says 33 gives 3312. */
static void select_figures_on_first_click(void)
{
    muster_signal_hook(GTK_TYPE_WIDGET, "realize", realize_hook, NULL);
}

/* The outermost, or NULL. */
static GtkPopover *find_open_popover(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget)))
        return GTK_POPOVER(widget);
    GtkPopover *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_open_popover(child);
    return found;
}

static gboolean surface_event_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                                   gpointer data)
{
    GtkNative *native = gtk_native_get_for_surface(g_value_get_object(&values[0]));
    gboolean is_press = gdk_event_get_event_type(g_value_peek_pointer(&values[1])) == GDK_BUTTON_PRESS;
    GtkPopover *popover = is_press && GTK_IS_WINDOW(native) ? find_open_popover(GTK_WIDGET(native)) : NULL;
    if (popover)
        gtk_popover_popdown(popover);
    return TRUE;
}

/* Once a menu inside a popover has closed, a click outside leaves the popover open and the window deaf. */
static void close_popovers_on_any_outside_click(void)
{
    muster_signal_hook(GDK_TYPE_SURFACE, "event", surface_event_hook, NULL);
}

void muster_mend_toolkit_clicks(void)
{
    select_figures_on_first_click();
    close_popovers_on_any_outside_click();
}
