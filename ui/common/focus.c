#include "common/focus.h"

#define ENTRANCE_KEY "focus-entrance"
#define PASSING_KEY "focus-passing"

gboolean muster_focus_is_in(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static gboolean is_usable(GtkWidget *widget)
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
    if (!widget || !is_usable(widget))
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

static gboolean step_as_tab(GtkWidget *from, GtkDirectionType direction)
{
    gboolean back = direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
    return gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(from)),
                                  back ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
}

void muster_focus_step_with_arrows(GtkListBox *list)
{
    g_signal_connect(list, "keynav-failed", G_CALLBACK(step_as_tab), NULL);
}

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
    while (level + 1 < keeper->way->len && !is_usable(steps[level]->widget))
        level++;
    GtkWidget *place = steps[level]->widget;
    for (GtkWidget *child;
         level > 0 && is_usable(place) && (child = child_at(place, steps[--level]->position));)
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

static gboolean rescue_cb(gpointer data)
{
    Keeper *keeper = data;
    keeper->rescue_source = 0;
    if (!gtk_widget_get_mapped(GTK_WIDGET(keeper->window)) || is_usable(gtk_window_get_focus(keeper->window)))
        return G_SOURCE_REMOVE;
    GtkWidget *place = find_same_place(keeper);
    gtk_window_set_focus(keeper->window, NULL);
    while (place && !enter_any(place, gtk_widget_get_next_sibling) &&
           !enter_any(gtk_widget_get_prev_sibling(place), gtk_widget_get_prev_sibling))
        place = gtk_widget_get_parent(place);
    return G_SOURCE_REMOVE;
}

/* After the list has been rebuilt and the window updated, but before GTK's frame clock can act. */
static void queue_rescue(Keeper *keeper)
{
    if (!keeper->rescue_source && keeper->way->len > 0)
        keeper->rescue_source = g_idle_add_full(G_PRIORITY_HIGH + 1, rescue_cb, keeper, NULL);
}

static void focus_changed_cb(Keeper *keeper)
{
    GtkWidget *focus = gtk_window_get_focus(keeper->window);
    const Step *last = keeper->way->len > 0 ? keeper->way->pdata[0] : NULL;
    if (focus)
        remember_way(keeper, focus);
    else if (last && !is_usable(last->widget))
        queue_rescue(keeper);
}

static gboolean leave_check_box_cb(GtkWidget *check, GVariant *direction, gpointer data)
{
    if (g_str_equal(gtk_widget_get_css_name(gtk_widget_get_first_child(check)), "radio"))
        return FALSE;
    /* A list passes no arrow from row to row, but it does pass Tab. */
    if (gtk_widget_get_ancestor(check, ADW_TYPE_ACTION_ROW))
        return step_as_tab(check, g_variant_get_int32(direction));
    gtk_widget_set_can_focus(check, FALSE);
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_native(check)), g_variant_get_int32(direction));
    gtk_widget_set_can_focus(check, TRUE);
    return TRUE;
}

/* GTK takes a lone check box for a radio group of one, so an arrow key would tick it and go no further. */
static gpointer let_arrows_leave_check_boxes(gpointer data)
{
    static const int arrows[][2] = {{GDK_KEY_Up, GTK_DIR_UP},
                                    {GDK_KEY_Down, GTK_DIR_DOWN},
                                    {GDK_KEY_Left, GTK_DIR_LEFT},
                                    {GDK_KEY_Right, GTK_DIR_RIGHT}};
    GtkWidgetClass *class = g_type_class_ref(GTK_TYPE_CHECK_BUTTON);
    for (gsize i = 0; i < G_N_ELEMENTS(arrows); i++)
        gtk_widget_class_add_binding(class, arrows[i][0], 0, leave_check_box_cb, "i", arrows[i][1]);
    return class;
}

static gboolean (*focus_open_expander)(GtkWidget *expander, GtkDirectionType direction);

static gboolean focus_expander(GtkWidget *expander, GtkDirectionType direction)
{
    if (gtk_expander_get_expanded(GTK_EXPANDER(expander)))
        return focus_open_expander(expander, direction);
    return !gtk_widget_is_focus(expander) && gtk_widget_grab_focus(expander);
}

/* Going backwards, GTK offers the focus to the child of a folded expander, which is in no window. */
static gpointer keep_focus_out_of_folded_expanders(gpointer data)
{
    GtkWidgetClass *class = g_type_class_ref(GTK_TYPE_EXPANDER);
    focus_open_expander = class->focus;
    class->focus = focus_expander;
    return class;
}

void muster_focus_keep(GtkWindow *window)
{
    static GOnce check_boxes = G_ONCE_INIT, expanders = G_ONCE_INIT;
    g_once(&check_boxes, let_arrows_leave_check_boxes, NULL);
    g_once(&expanders, keep_focus_out_of_folded_expanders, NULL);

    Keeper *keeper = g_new(Keeper, 1);
    *keeper =
        (Keeper){window, g_signal_group_new(GTK_TYPE_WIDGET), g_ptr_array_new_with_free_func(step_free)};
    g_object_set_data_full(G_OBJECT(window), "focus-keeper", keeper, keeper_free);
    g_signal_group_connect_swapped(keeper->focused, "unmap", G_CALLBACK(queue_rescue), keeper);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_changed_cb), keeper);
}
