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
    test_click_at(label, 2, -8);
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
