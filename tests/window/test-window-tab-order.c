/* Tab goes all the way round every view and dialog, in both directions. */
#include "support/window/keyboard.h"
#include "support/window/tour.h"

#define MOST_STOPS 200

static void go_round(const char *stop, GtkWindow *window, GtkDirectionType direction)
{
    g_autoptr(GPtrArray) visited = g_ptr_array_new_with_free_func(g_object_unref);
    GtkWidget *first = gtk_window_get_focus(window), *focus = first;
    while (focus && !g_ptr_array_find(visited, focus, NULL) && visited->len < MOST_STOPS) {
        g_ptr_array_add(visited, g_object_ref(focus));
        gtk_widget_child_focus(GTK_WIDGET(window), direction);
        focus = gtk_window_get_focus(window);
    }
    if (focus != first)
        test_tour_fault(stop, focus ? focus : GTK_WIDGET(window), "traps Tab, or is too far along");
}

static void check_tab_order(const char *stop, GtkWidget *surface)
{
    if (!GTK_IS_WINDOW(surface))
        return;
    /* In newer GTK, a list row knows that it has the focus only while its window has the keyboard. */
    test_await_front(surface);
    gtk_window_set_focus(GTK_WINDOW(surface), NULL);
    gtk_widget_child_focus(surface, GTK_DIR_TAB_FORWARD);
    go_round(stop, GTK_WINDOW(surface), GTK_DIR_TAB_FORWARD);
    go_round(stop, GTK_WINDOW(surface), GTK_DIR_TAB_BACKWARD);
}

static void test_nothing_traps_tab(void)
{
    test_tour(1024, 600, check_tab_order);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/tab-order/nothing-traps-tab", test_nothing_traps_tab);
    return g_test_run();
}
