/* A window that is destroyed from outside, as when the program is told to stop, goes without a warning. */
#include "support/window/window.h"
#include "support/window/xdotool.h"

/* Beside the icon, where the click lands on the box that holds the tab's badge. */
static void test_after_a_click_on_a_tab(void)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    test_wait_for_frame(window);
    GtkWidget *label = test_find_text(test_find_id(window, "top_switcher"), "Transport");
    GtkToggleButton *tab = GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON));
    graphene_rect_t box;
    double left = 0, top = 0;
    g_assert_true(gtk_widget_compute_bounds(label, GTK_WIDGET(window), &box));
    gtk_native_get_surface_transform(GTK_NATIVE(window), &left, &top);
    g_autofree char *click = g_strdup_printf("mousemove %d %d click 1", (int)(left + box.origin.x) + 2,
                                             (int)(top + box.origin.y) - 8);
    test_xdotool(click);
    TEST_WAIT_UNTIL(gtk_toggle_button_get_active(tab));
    test_wait_for_frame(window);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/closing/after-a-click-on-a-tab", test_after_a_click_on_a_tab);
    return g_test_run();
}
