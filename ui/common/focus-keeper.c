#include "common/focus-keeper.h"

#include "common/focus.h"

/* One level of the way from the window down to the focus. */
typedef struct {
    GtkWidget *widget; /* weak */
    int position;      /* among its parent's children */
} Step;

typedef struct {
    GtkWindow *window;
    GSignalGroup *focused;
    GPtrArray *way; /* of Step, from the focus upwards */
    guint rescue_source;
    gboolean rescuing; /* one that finds no place must not queue the next, for ever */
} Keeper;

static void step_free(gpointer step)
{
    g_clear_weak_pointer(&((Step *)step)->widget);
    g_free(step);
}

static void keeper_free(gpointer data)
{
    Keeper *keeper = data;
    g_clear_handle_id(&keeper->rescue_source, g_source_remove);
    g_object_unref(keeper->focused);
    g_ptr_array_unref(keeper->way);
    g_free(keeper);
}

static void remember_way(Keeper *keeper, GtkWidget *focus)
{
    g_signal_group_set_target(keeper->focused, focus);
    g_ptr_array_set_size(keeper->way, 0);
    for (GtkWidget *widget = focus; widget; widget = gtk_widget_get_parent(widget)) {
        Step *step = g_new0(Step, 1);
        g_set_weak_pointer(&step->widget, widget);
        for (GtkWidget *before = widget; (before = gtk_widget_get_prev_sibling(before));)
            step->position++;
        g_ptr_array_add(keeper->way, step);
    }
}

/* Or the last, or NULL. */
static GtkWidget *child_at(GtkWidget *parent, int position)
{
    GtkWidget *child = gtk_widget_get_first_child(parent);
    for (; child && position > 0 && gtk_widget_get_next_sibling(child); position--)
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* Follows the old way down from the deepest widget of it that is still shown. */
static GtkWidget *find_same_place(const Keeper *keeper)
{
    Step **steps = (Step **)keeper->way->pdata;
    guint level = 0;
    while (level + 1 < keeper->way->len && !muster_widget_is_usable(steps[level]->widget))
        level++;
    GtkWidget *place = steps[level]->widget;
    for (GtkWidget *child;
         level > 0 && muster_widget_is_usable(place) && (child = child_at(place, steps[--level]->position));)
        place = child;
    return place;
}

static gboolean enter_any(GtkWidget *first, GtkWidget *(*next)(GtkWidget *))
{
    GtkWidget *widget = first;
    while (widget && !muster_focus_enter(widget))
        widget = next(widget);
    return widget != NULL;
}

static void rescue(Keeper *keeper)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(keeper->window)) ||
        muster_widget_is_usable(gtk_window_get_focus(keeper->window)))
        return;
    GtkWidget *place = find_same_place(keeper);
    gtk_window_set_focus(keeper->window, NULL);
    while (place && !enter_any(place, gtk_widget_get_next_sibling) &&
           !enter_any(gtk_widget_get_prev_sibling(place), gtk_widget_get_prev_sibling))
        place = gtk_widget_get_parent(place);
}

static gboolean rescue_cb(gpointer data)
{
    Keeper *keeper = data;
    keeper->rescue_source = 0;
    keeper->rescuing = TRUE;
    rescue(keeper);
    keeper->rescuing = FALSE;
    return G_SOURCE_REMOVE;
}

/* After the list has been rebuilt and the window updated, but before GTK's frame clock can act. */
static void queue_rescue(Keeper *keeper)
{
    if (!keeper->rescue_source && !keeper->rescuing && keeper->way->len > 0)
        keeper->rescue_source = g_idle_add_full(G_PRIORITY_HIGH + 1, rescue_cb, keeper, NULL);
}

static gboolean is_in_closed_popover(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    return GTK_IS_POPOVER(native) && !gtk_widget_get_visible(GTK_WIDGET(native));
}

static void focus_changed_cb(Keeper *keeper)
{
    GtkWidget *focus = gtk_window_get_focus(keeper->window);
    const Step *last = keeper->way->len > 0 ? keeper->way->pdata[0] : NULL;
    if (focus) {
        /* A dialog inside the window takes the focus before it is mapped, and must keep it. */
        g_clear_handle_id(&keeper->rescue_source, g_source_remove);
        remember_way(keeper, focus);
        /* A menu that closes on a submenu turns back to its first page, and takes the focus there. */
        if (is_in_closed_popover(focus))
            queue_rescue(keeper);
    } else if (last && !muster_widget_is_usable(last->widget)) {
        queue_rescue(keeper);
    }
}

void muster_focus_keep(GtkWindow *window)
{
    Keeper *keeper = g_new(Keeper, 1);
    *keeper =
        (Keeper){window, g_signal_group_new(GTK_TYPE_WIDGET), g_ptr_array_new_with_free_func(step_free)};
    g_object_set_data_full(G_OBJECT(window), "focus-keeper", keeper, keeper_free);
    g_signal_group_connect_swapped(keeper->focused, "unmap", G_CALLBACK(queue_rescue), keeper);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_changed_cb), keeper);
}
