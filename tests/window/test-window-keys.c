/* Each part of the window, worked with real key events. */
#include "support/keyboard.h"

static const MusterUnit *current_unit(MusterWindow *window)
{
    return muster_session_get_current(muster_window_get_session(window));
}

static void test_add_and_group(void)
{
    MusterWindow *window = test_window_open_text("empty.mul", "<unit version=\"0.50.0\">\n</unit>\n");
    test_press("ctrl+f");
    test_type("avocet");
    test_press("Return");
    TEST_WAIT_UNTIL(current_unit(window));
    test_press("Escape ctrl+g");
    TEST_WAIT_UNTIL(test_find_class(NULL, "response-area"));
    test_type("Recon");
    test_press("Return");
    TEST_WAIT_UNTIL(current_unit(window)->lance);
    g_assert_cmpstr(current_unit(window)->lance->name, ==, "Recon");
    test_await_front(window);
    test_press_to_text("Tab", "No budget", 8);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/keys/add-and-group", test_add_and_group);
    return g_test_run();
}
