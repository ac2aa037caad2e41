/* Campaigns, transport and comparisons, worked with real key events. */
#include "dialogs/compare/dialog.h"
#include "support/window/keyboard.h"
#include "support/window/unit-pages.h"
#include "views/campaign/debrief-dialog.h"
#include "views/campaign/view.h"
#include "views/transport/map.h"

static void await_campaign(MusterWindow *window, const char *text)
{
    TEST_WAIT_UNTIL(test_find_text(window, text));
    test_await_front(window);
    TEST_WAIT_UNTIL(!muster_campaign_view_is_busy(test_find_type(window, MUSTER_TYPE_CAMPAIGN_VIEW)));
}

static void test_campaign(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    test_press("alt+6");
    TEST_WAIT_UNTIL(test_focus_says("Start With the Open Force"));
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_class(NULL, "response-area"));
    test_type("Border War");
    test_press("Return");
    await_campaign(window, "12 units");
    g_assert_true(test_focus_says("Border War"));
    test_press_to_text("Tab", "Import Result", 2);
    test_press_to_text("Tab", "Capercaillie", 4);
    test_press_to_text("shift+Tab", "Border War", 6);
    test_window_close(window);

    window = test_window_open_sample("sample-result.mul");
    test_press("alt+6");
    await_campaign(window, "Border War");
    test_press("alt+p");
    test_await_dialog(MUSTER_TYPE_DEBRIEF_DIALOG);
    test_type("Ridge");
    test_press("Tab space shift+Tab Return");
    await_campaign(window, "1 salvaged");
    g_assert_nonnull(test_find_text(window, "Ridge"));
    test_window_close(window);
}

static void test_transport(void)
{
    MusterWindow *window = test_pages_open("force", TEST_ENTITY("Sandpiper Hover Carrier", "")
                                                        TEST_ENTITY("Levy Platoon (Rifle)", ""));
    MusterForce *force = test_window_force(window);
    test_press("alt+5");
    g_assert_true(test_focus_says("Levy Platoon"));
    test_press("space");
    TEST_WAIT_UNTIL(test_find_text(window, "Rides for Levy Platoon"));
    test_press("Tab space");
    TEST_WAIT_UNTIL(muster_force_unit(force, 1)->carrier == 0);
    TEST_WAIT_UNTIL(test_focus_says("Unload"));

    test_press("shift+Tab ctrl+shift+l");
    TEST_WAIT_UNTIL(muster_force_unit(force, 1)->carrier == MUSTER_NO_UNIT);
    TEST_WAIT_UNTIL(test_focus_says("Levy Platoon"));
    test_press_to_text("Tab", "Plan the Ride", 2);
    test_press("space");
    TEST_WAIT_UNTIL(MUSTER_IS_RIDE_MAP(test_focus()));
    const MusterScenario *scenario = &muster_ride_map_get_plan(MUSTER_RIDE_MAP(test_focus()))->scenario;
    int row = scenario->markers[0].row;
    test_press("Up");
    g_assert_cmpint(scenario->markers[0].row, <, row);
    test_window_close(window);
}

static void test_comparison(void)
{
    MusterWindow *window = test_pages_open("damage", TEST_ENTITY("Corncrake", "CRK-7B"));
    test_click("Strip Armour");
    test_window_act(window, "win.compare-saved", NULL);
    test_await_dialog(MUSTER_TYPE_COMPARE_DIALOG);
    TEST_WAIT_UNTIL(test_focus_says("Corncrake"));
    test_press("Down");
    g_assert_false(test_focus_says("Corncrake"));
    test_press_to_text("Tab", "Swap", 1);
    test_press("ctrl+w");
    test_await_front(window);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/match-keys/comparison", test_comparison);
    g_test_add_func("/match-keys/campaign", test_campaign);
    g_test_add_func("/match-keys/transport", test_transport);
    return g_test_run();
}
