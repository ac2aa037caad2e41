#include "support/window/keyboard.h"

#include "support/window/xdotool.h"

static GtkWindow *find_dialog(GtkWindow *parent)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = g_list_model_get_n_items(windows); i > 0; i--) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i - 1);
        if (gtk_window_get_transient_for(window) == parent && gtk_widget_get_visible(GTK_WIDGET(window)))
            return window;
    }
    return NULL;
}

GtkWindow *test_front_window(void)
{
    GtkWindow *front = gtk_application_get_active_window(test_application());
    for (GtkWindow *dialog = front; dialog; dialog = find_dialog(dialog))
        front = dialog;
    return front;
}

GtkWidget *test_focus(void)
{
    return gtk_window_get_focus(test_front_window());
}

static GtkWidget *visible_focus(void)
{
    GtkWidget *focus = test_focus();
    return focus && gtk_widget_get_mapped(focus) ? focus : NULL;
}

gboolean test_focus_is_in(gpointer widget)
{
    GtkWidget *focus = visible_focus();
    return focus && widget && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

static gboolean has_tooltip(GtkWidget *widget, gconstpointer text)
{
    const char *tooltip = gtk_widget_get_tooltip_text(widget);
    return tooltip && strstr(tooltip, text);
}

gboolean test_focus_says(const char *text)
{
    GtkWidget *focus = visible_focus();
    if (!focus)
        return FALSE;
    GtkWidget *around = gtk_widget_get_ancestor(focus, GTK_TYPE_LIST_BOX_ROW);
    if (GTK_IS_MENU_BUTTON(gtk_widget_get_parent(focus)))
        focus = gtk_widget_get_parent(focus);
    return test_find_text(focus, text) || has_tooltip(focus, text) ||
           (around && !GTK_IS_BUTTON(focus) && test_find_text(around, text));
}

/* No window manager runs here to hand the keyboard to a new dialog, or back again. */
static void give_keyboard_to_front(void)
{
    TEST_WAIT_UNTIL(({
        GtkWindow *front = test_front_window();
        if (gtk_widget_get_mapped(GTK_WIDGET(front)) && !gtk_window_is_active(front))
            gdk_toplevel_focus(GDK_TOPLEVEL(gtk_native_get_surface(GTK_NATIVE(front))), GDK_CURRENT_TIME);
        gtk_window_is_active(front);
    }));
}

static void set_flag_cb(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

/* Events outrank idle callbacks, so all that the server has sent are handled before this one. */
static void handle_events(void)
{
    gboolean idle = FALSE;
    gdk_display_sync(gdk_display_get_default());
    g_idle_add_once(set_flag_cb, &idle);
    TEST_WAIT_UNTIL(idle);
}

/* The keys may close the window meanwhile. */
static void await_paint(void)
{
    g_autoptr(GtkWidget) front = NULL;
    if (!g_set_object(&front, GTK_WIDGET(test_front_window())))
        return;
    TEST_WAIT_UNTIL(gtk_widget_get_mapped(front) || !gtk_widget_get_visible(front));
    g_autoptr(GdkFrameClock) clock = NULL;
    if (!g_set_object(&clock, gtk_widget_get_frame_clock(front)))
        return;
    gint64 frame = gdk_frame_clock_get_frame_counter(clock);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    TEST_WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > frame || !gtk_widget_get_mapped(front));
}

/* It starts in mid-screen, where it would pick an item of any menu that opened under it. */
static void park_pointer(void)
{
    static gboolean parked;
    if (!parked)
        test_xdotool("mousemove 9999 9999");
    parked = TRUE;
}

static void send_input(const char *verb, const char *words)
{
    g_autofree char *quoted = g_shell_quote(words);
    g_autofree char *arguments = g_strdup_printf("%s --delay 0 -- %s", verb, quoted);
    park_pointer();
    give_keyboard_to_front();
    test_xdotool(arguments);
    handle_events();
    await_paint();
    handle_events();
}

void test_press(const char *keys)
{
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++)
        send_input("key", *name);
}

void test_type(const char *text)
{
    send_input("type", text);
}

static void press_once_more(const char *key, int presses_left, const char *goal)
{
    if (presses_left == 0)
        g_error("%s did not reach %s in time: the focus is on %s", key, goal,
                test_focus() ? G_OBJECT_TYPE_NAME(test_focus()) : "nothing");
    test_press(key);
}

void test_press_to(const char *key, gpointer widget, int most)
{
    g_assert_nonnull(widget);
    while (!test_focus_is_in(widget))
        press_once_more(key, most--, G_OBJECT_TYPE_NAME(widget));
}

void test_press_to_text(const char *key, const char *text, int most)
{
    while (!test_focus_says(text))
        press_once_more(key, most--, text);
}

void test_type_to_add(MusterWindow *window, const char *name)
{
    int count = muster_force_unit_count(test_window_force(window));
    test_type(name);
    test_press("Return");
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) > count);
    g_assert_cmpstr(muster_session_get_current(muster_window_get_session(window))->name, ==, name);
}

gpointer test_await_dialog(GType type)
{
    TEST_WAIT_UNTIL(G_TYPE_CHECK_INSTANCE_TYPE(test_front_window(), type));
    test_await_front(test_front_window());
    return test_front_window();
}

void test_await_front(gpointer window)
{
    TEST_WAIT_UNTIL(test_front_window() == window);
    give_keyboard_to_front();
    test_wait_for_frame(window);
}
