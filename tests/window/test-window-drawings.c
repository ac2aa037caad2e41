/* Each drawing has words that follow what it shows. */
#include "paint/words.h"
#include "support/window/spoken.h"
#include "support/window/unit-pages.h"
#include "views/transport/map.h"
#include "widgets/bar-chart.h"
#include "widgets/card-view.h"
#include "widgets/diagram.h"

static gboolean says(gpointer widget, const char *words)
{
    g_autofree char *name = test_spoken_name(widget), *description = test_spoken_description(widget);
    return strstr(name, words) || strstr(description, words);
}

static void set(MusterWindow *window, const char *key, const char *value)
{
    g_assert_true(muster_force_set(test_window_force(window), 0, key, value, NULL));
}

static void test_diagram_and_bars(void)
{
    MusterWindow *window = test_pages_open("damage", TEST_ENTITY("Capercaillie", "CPC-9A"));
    gpointer diagram = test_await_type(window, MUSTER_TYPE_DIAGRAM);
    TEST_WAIT_UNTIL(says(diagram, "Centre Torso: Armour 33 of 33, Rear 10 of 10, Structure 30 of 30"));

    set(window, "armor.CT", "14");
    TEST_WAIT_UNTIL(says(diagram, "Centre Torso: Armour 14 of 33"));
    const MusterBars *bars = test_pages_bars(window);
    g_autofree char *loss = muster_signed_text(bars->rows[0].value),
                    *line = g_strconcat("Armour: ", loss, NULL);
    g_assert_true(says(test_await_type(window, MUSTER_TYPE_BAR_CHART), line));

    gtk_widget_activate_action(diagram, "damage.select", "i", 0);
    test_wait_for_frame(window);
    g_autofree char *description = test_spoken_description(diagram);
    g_assert_true(g_str_has_prefix(description, "Head: "));
    test_window_close(window);
}

static void test_card(void)
{
    MusterWindow *window = test_pages_open("crew", TEST_ENTITY("Capercaillie", "CPC-9A"));
    GtkMenuButton *button = NULL;
    TEST_WAIT_UNTIL((button = test_find_id(window, "card_button")));
    gtk_menu_button_popup(button);
    gpointer card = test_await_type(window, MUSTER_TYPE_CARD_VIEW);
    TEST_WAIT_UNTIL(says(card, "Capercaillie") && says(card, "Skill: 4"));
    gtk_menu_button_popdown(button);

    set(window, "gunnery", "1");
    set(window, "piloting", "1");
    test_wait_for_frame(window);
    gtk_menu_button_popup(button);
    TEST_WAIT_UNTIL(says(card, "Skill: 1"));
    gtk_menu_button_popdown(button);
    test_window_close(window);
}

static void test_map(void)
{
    MusterWindow *window = test_pages_open("transport", TEST_ENTITY("Levy Platoon", "(Rifle)")
                                                            TEST_ENTITY("Sandpiper Hover Carrier", ""));
    gtk_widget_activate_action(test_await_type(window, GTK_TYPE_STACK_SWITCHER), "transport.plan", "u",
                               test_window_unit(window, 1)->key);
    MusterRideMap *map = test_await_type(window, MUSTER_TYPE_RIDE_MAP);
    MusterScenario scenario = muster_ride_map_get_plan(map)->scenario;
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++) {
        MusterHex hex = {3 * marker, 1};
        g_autofree char *name = muster_hex_dup_name(hex);
        g_autofree char *line = g_strdup_printf("%s at hex %s.", muster_marker_label(marker), name);
        g_assert_false(says(map, line));
        g_assert_true(muster_scenario_place(&scenario, marker, hex));
        muster_ride_map_set_scenario(map, &scenario);
        g_assert_true(says(map, line));
    }
    test_window_close(window);
}

static void test_trend(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    test_pages_show(window, "campaign");
    test_click("Start With the Open Force…");
    test_click("Start");
    gpointer chart = test_await_type(window, GTK_TYPE_DRAWING_AREA);
    TEST_WAIT_UNTIL(says(chart, "starts at 14086"));

    set(window, "gunnery", "0");
    g_autofree char *now = g_strdup_printf("now worth %d", muster_force_totals(test_window_force(window)).bv);
    test_click("Record Open Force…");
    test_answer_prompt("Refit", "Record");
    TEST_WAIT_UNTIL(says(chart, now));
    test_window_close(window);
}

static void test_print_preview(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    test_window_act(window, "win.print", NULL);
    gpointer preview = NULL;
    TEST_WAIT_UNTIL((preview = test_find_id(NULL, "preview")) && says(preview, "Page 1 of"));
    gtk_widget_activate_action(preview, "paper.next", NULL);
    TEST_WAIT_UNTIL(says(preview, "Page 2 of"));
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(preview)));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/drawings/diagram-and-bars", test_diagram_and_bars);
    g_test_add_func("/drawings/card", test_card);
    g_test_add_func("/drawings/map", test_map);
    g_test_add_func("/drawings/trend", test_trend);
    g_test_add_func("/drawings/print-preview", test_print_preview);
    return g_test_run();
}
