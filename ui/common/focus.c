#include "common/focus.h"

#define ENTRANCE_KEY "focus-entrance"
#define PASSING_KEY "focus-passing"

gboolean muster_focus_is_in(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

gboolean muster_widget_is_usable(GtkWidget *widget)
{
    return widget && gtk_widget_get_mapped(widget) && gtk_widget_is_sensitive(widget);
}

/* A container remembers its last focus, and would go on from there. */
static void forget_last_focus(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_focus_child(widget)); widget = child)
        gtk_widget_set_focus_child(widget, NULL);
}

static gboolean take_entrance(GtkWidget *widget)
{
    MusterEntranceFunc entrance =
        g_type_get_qdata(G_OBJECT_TYPE(widget), g_quark_from_static_string(ENTRANCE_KEY));
    return entrance && !g_object_get_data(G_OBJECT(widget), PASSING_KEY) && entrance(widget);
}

/* GTK offers the focus to a container as Shift+Tab leaves it, and the entrance would lead back in. */
static gboolean pass_through(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidgetClass *parent_class = g_type_class_peek_parent(GTK_WIDGET_GET_CLASS(widget));
    g_object_set_data(G_OBJECT(widget), PASSING_KEY, widget);
    gboolean moved = parent_class->focus(widget, direction);
    g_object_set_data(G_OBJECT(widget), PASSING_KEY, NULL);
    return moved;
}

void muster_focus_set_entrance(GtkWidgetClass *class, MusterEntranceFunc entrance)
{
    g_type_set_qdata(G_TYPE_FROM_CLASS(class), g_quark_from_static_string(ENTRANCE_KEY), entrance);
    class->grab_focus = take_entrance;
    class->focus = pass_through;
}

gboolean muster_focus_enter(gpointer widget)
{
    if (!muster_widget_is_usable(widget))
        return FALSE;
    if (G_OBJECT_TYPE(widget) == ADW_TYPE_BIN)
        return muster_focus_enter(adw_bin_get_child(widget));
    if (take_entrance(widget))
        return TRUE;
    if (muster_focus_is_in(widget))
        return TRUE;
    forget_last_focus(widget);
    return gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

gboolean muster_focus_step_as_tab(GtkWidget *from, GtkDirectionType direction)
{
    gboolean back = direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
    return gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(from)),
                                  back ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
}

void muster_focus_step_with_arrows(GtkListBox *list)
{
    g_signal_connect(list, "keynav-failed", G_CALLBACK(muster_focus_step_as_tab), NULL);
}

void muster_scroll_into_view(gpointer widget)
{
    const double margin = 6;
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    if (!viewport || !gtk_widget_get_mapped(widget) ||
        !gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
        return;
    double top = bounds.origin.y + gtk_widget_get_margin_top(gtk_viewport_get_child(GTK_VIEWPORT(viewport)));
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), top - margin,
                              top + bounds.size.height + margin);
}
