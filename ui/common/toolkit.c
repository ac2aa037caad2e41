#include "common/toolkit.h"

#include "common/focus.h"
#include "common/signals.h"

#include <adwaita.h>

/* GTK 4.8 connects each scrolled window to this setting, and leaves the handler when the widget has gone. */
static void release_scrolled_window(GtkWidget *widget)
{
    g_signal_handlers_disconnect_matched(
        gtk_widget_get_settings(widget), G_SIGNAL_MATCH_DETAIL | G_SIGNAL_MATCH_DATA, 0,
        g_quark_from_static_string("gtk-overlay-scrolling"), NULL, NULL, widget);
}

/* In GTK 4.8, a gesture that lost a click to a button goes on holding the clicked part of that button. A part
 * of a view switcher's tab warns about its bindings if it outlives the tab. */
static void release_clicked_widget(GtkWidget *ancestor)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(ancestor);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        gtk_event_controller_reset(controller);
    }
}

static gboolean unrealize_hook(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_SCROLLED_WINDOW(widget))
        release_scrolled_window(widget);
    else if (GTK_IS_WINDOW(widget) || GTK_IS_WINDOW_HANDLE(widget))
        release_clicked_widget(widget);
    return TRUE;
}

static void tidy_after_unrealized_widgets(void)
{
    muster_signal_hook(GTK_TYPE_WIDGET, "unrealize", unrealize_hook, NULL);
}

static gboolean leave_check_box_cb(GtkWidget *check, GVariant *direction, gpointer data)
{
    if (g_str_equal(gtk_widget_get_css_name(gtk_widget_get_first_child(check)), "radio"))
        return FALSE;
    /* A list passes no arrow from row to row, but it does pass Tab. */
    if (gtk_widget_get_ancestor(check, ADW_TYPE_ACTION_ROW))
        return muster_focus_step_as_tab(check, g_variant_get_int32(direction));
    gtk_widget_set_can_focus(check, FALSE);
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_native(check)), g_variant_get_int32(direction));
    gtk_widget_set_can_focus(check, TRUE);
    return TRUE;
}

/* GTK takes a lone check box for a radio group of one, so an arrow key would tick it and go no further. */
static void let_arrows_leave_check_boxes(void)
{
    static const int arrows[][2] = {{GDK_KEY_Up, GTK_DIR_UP},
                                    {GDK_KEY_Down, GTK_DIR_DOWN},
                                    {GDK_KEY_Left, GTK_DIR_LEFT},
                                    {GDK_KEY_Right, GTK_DIR_RIGHT}};
    GtkWidgetClass *class = g_type_class_ref(GTK_TYPE_CHECK_BUTTON);
    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++)
        gtk_widget_class_add_binding(class, arrows[i][0], 0, leave_check_box_cb, "i", arrows[i][1]);
}

static gboolean (*focus_open_expander)(GtkWidget *expander, GtkDirectionType direction);

static gboolean focus_expander(GtkWidget *expander, GtkDirectionType direction)
{
    if (gtk_expander_get_expanded(GTK_EXPANDER(expander)))
        return focus_open_expander(expander, direction);
    return !gtk_widget_is_focus(expander) && gtk_widget_grab_focus(expander);
}

/* Going backwards, GTK offers the focus to the child of a folded expander, which is in no window. */
static void keep_focus_out_of_folded_expanders(void)
{
    GtkWidgetClass *class = g_type_class_ref(GTK_TYPE_EXPANDER);
    focus_open_expander = class->focus;
    class->focus = focus_expander;
}

static gboolean (*query_closed_menu_tooltip)(GtkWidget *button, int x, int y, gboolean keyboard,
                                             GtkTooltip *tooltip);

static gboolean query_menu_tooltip(GtkWidget *button, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
    GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(button));
    return !(popover && gtk_widget_get_visible(GTK_WIDGET(popover))) &&
           query_closed_menu_tooltip(button, x, y, keyboard, tooltip);
}

/* With the pointer at rest on the button, its tooltip would cover the first item of the open menu. */
static void keep_tooltips_off_menus(void)
{
    GtkWidgetClass *class = g_type_class_ref(GTK_TYPE_MENU_BUTTON);
    query_closed_menu_tooltip = class->query_tooltip;
    class->query_tooltip = query_menu_tooltip;
}

static gboolean path_bar_hook(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *bar = g_value_get_object(values);
    GtkWidget *up = gtk_widget_get_first_child(bar), *down = gtk_widget_get_last_child(bar);
    if (g_str_equal(G_OBJECT_TYPE_NAME(bar), "GtkPathBar") && GTK_IS_BUTTON(up) &&
        gtk_widget_get_next_sibling(up) == down) {
        gtk_widget_set_child_visible(up, FALSE);
        gtk_widget_set_child_visible(down, FALSE);
    }
    return TRUE;
}

/* Until it has read its folder, the file chooser of GTK 4.8 paints two arrows that it has not laid out, and
 * warns. It shows them again when it does lay them out. */
static void hide_arrows_of_empty_path_bars(void)
{
    muster_signal_hook(GTK_TYPE_WIDGET, "realize", path_bar_hook, NULL);
}

static GThread *main_thread;
static void (*dispose_icon_now)(GObject *icon);

static void pass_to_main_thread(gpointer icon)
{
    g_idle_add_once(g_object_unref, icon);
}

/* A worker keeps the icon until its next one, or its end. Any sooner, and its own unref could come last. */
static void dispose_icon(GObject *icon)
{
    static GPrivate kept = G_PRIVATE_INIT(pass_to_main_thread);
    if (g_thread_self() == main_thread)
        dispose_icon_now(icon);
    else
        g_private_replace(&kept, g_object_ref(icon));
}

/* The theme's cache does not own its icons, so it can hand out one that a loading thread is freeing. */
static void free_icons_on_the_main_thread(void)
{
    GObjectClass *class = g_type_class_ref(GTK_TYPE_ICON_PAINTABLE);
    main_thread = g_thread_self();
    dispose_icon_now = class->dispose;
    class->dispose = dispose_icon;
}

void muster_mend_toolkit(void)
{
    tidy_after_unrealized_widgets();
    let_arrows_leave_check_boxes();
    keep_focus_out_of_folded_expanders();
    keep_tooltips_off_menus();
    hide_arrows_of_empty_path_bars();
    free_icons_on_the_main_thread();
}
