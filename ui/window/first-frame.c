#include "window/first-frame.h"

#define BUILDS_KEY "first-frame-builds"

typedef struct {
    GtkWidget *widget;
    void (*build)(GtkWidget *widget);
} Build;

static void build_free(gpointer data)
{
    g_object_unref(((Build *)data)->widget);
    g_free(data);
}

/* More urgent than a frame, and no more so than input. */
static void take_turn(GSourceFunc func, gpointer window)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, func, g_object_ref(window), g_object_unref);
}

/* At the size that it has asked for. Should it be given another, the frame lays it out again. */
static gboolean lay_out(gpointer window)
{
    if (!gtk_widget_get_mapped(window) || gtk_window_is_maximized(window) || gtk_widget_get_width(window) > 0)
        return G_SOURCE_REMOVE;
    int width = 0, height = 0;
    GtkRequisition least;
    gtk_window_get_default_size(window, &width, &height);
    gtk_widget_get_preferred_size(window, &least, NULL);
    gtk_widget_allocate(window, MAX(width, least.width), MAX(height, least.height), -1, NULL);
    gtk_widget_queue_allocate(window);
    return G_SOURCE_REMOVE;
}

static void reveal_cb(GdkFrameClock *clock, GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(clock, reveal_cb, widget);
    gtk_widget_set_opacity(widget, 1);
}

/* Drawing it all at once in software, with no glyph yet cached, takes most of a turn's allowance. */
static void leave_to_second_frame(GtkWidget *widget)
{
    gtk_widget_set_opacity(widget, 0);
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "after-paint", G_CALLBACK(reveal_cb), widget,
                            G_CONNECT_DEFAULT);
}

static gboolean build_next(gpointer window)
{
    GPtrArray *builds = g_object_get_data(window, BUILDS_KEY);
    if (builds->len > 0 && gtk_widget_get_mapped(window)) {
        Build *next = g_ptr_array_steal_index(builds, 0);
        next->build(next->widget);
        leave_to_second_frame(next->widget);
        build_free(next);
        return G_SOURCE_CONTINUE;
    }
    g_object_set_data(window, BUILDS_KEY, NULL);
    if (gtk_widget_get_mapped(window))
        gtk_widget_get_preferred_size(window, NULL, &(GtkRequisition){0});
    take_turn(lay_out, window);
    return G_SOURCE_REMOVE;
}

void muster_first_frame_prepare(GtkWindow *window)
{
    if (g_object_get_data(G_OBJECT(window), BUILDS_KEY))
        return;
    g_object_set_data_full(G_OBJECT(window), BUILDS_KEY, g_ptr_array_new_with_free_func(build_free),
                           (GDestroyNotify)g_ptr_array_unref);
    take_turn(build_next, window);
}

void muster_first_frame_build(GtkWidget *widget, void (*build)(GtkWidget *widget))
{
    GPtrArray *builds = g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), BUILDS_KEY);
    if (builds)
        g_ptr_array_add(builds, g_memdup2(&(Build){g_object_ref(widget), build}, sizeof(Build)));
    else
        build(widget);
}
