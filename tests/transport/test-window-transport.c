#include "panes/roster/merge.h"
#include "panes/roster/row.h"
#include "planner.h"
#include "session/drag.h"
#include "views/transport/card.h"
#include "views/transport/seats.h"

#define LIFT HOVER "/>" TANK "/>" PLATOON "/>" SQUAD "/>"

static void drop_on(MusterWindow *window, gpointer root, const char *text, GType type)
{
    test_wait_for_frame(window);
    GtkWidget *target = gtk_widget_get_ancestor(test_find_text(root, text), type);
    g_auto(GValue) value = G_VALUE_INIT;
    gboolean taken = FALSE;
    g_value_set_pointer(g_value_init(&value, MUSTER_TYPE_DRAGGED_UNITS), muster_window_get_session(window));
    g_signal_emit_by_name(test_find_controller(target, GTK_TYPE_DROP_TARGET), "drop", &value, 0.0,
                          gtk_widget_get_height(target) / 2.0, &taken);
    g_assert_true(taken);
}

static void test_dragging_in_the_roster(void)
{
    MusterWindow *window = test_pages_open("force", LIFT);
    MusterForce *force = test_window_force(window);
    gpointer roster = test_find_class(window, "roster");
    test_window_select(window, 2);
    drop_on(window, roster, "Sandpiper", MUSTER_TYPE_ROSTER_ROW);
    g_assert_cmpint(UNIT(2)->carrier, ==, 0);
    g_assert_nonnull(test_find_text(roster, "Carries 1 · 2 t free"));
    g_assert_nonnull(test_find_text(roster, "Aboard Sandpiper"));

    drop_on(window, roster, "Aurochs", MUSTER_TYPE_ROSTER_ROW);
    TEST_WAIT_UNTIL(test_find_text(NULL, "has no infantry compartment"));
    test_click("Close");
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    g_assert_nonnull(test_find_text(roster, "4 t free"));
    test_window_close(window);
}

static void test_seats(void)
{
    MusterWindow *window = test_pages_open("force", LIFT);
    MusterForce *force = test_window_force(window);
    test_window_select(window, 2);
    test_window_act(window, "win.choose-ride", NULL);
    test_wait_for_frame(window);
    gpointer seats = test_find_type(window, MUSTER_TYPE_SEATS);
    g_assert_nonnull(test_find_text(seats, "14× its own speed"));
    g_assert_nonnull(test_find_text(seats, "has no infantry compartment"));
    gtk_widget_activate(gtk_window_get_focus(GTK_WINDOW(window)));
    TEST_WAIT_UNTIL(UNIT(2)->carrier == 0);

    drop_on(window, seats, "On Foot", MUSTER_TYPE_SEAT_CARD);
    g_assert_cmpint(UNIT(2)->carrier, ==, MUSTER_NO_UNIT);
    test_window_select(window, 3);
    drop_on(window, seats, "Sandpiper", MUSTER_TYPE_SEAT_CARD);
    g_assert_nonnull(test_find_text(seats, "0 of 4 t free"));
    test_window_select(window, 0);
    test_window_act(window, "win.unload", NULL);
    test_window_act(window, "win.assign-seats", NULL);
    g_assert_cmpint(UNIT(2)->carrier, ==, 0);
    g_assert_cmpint(test_pages_undo_all(window), ==, 5);
    test_window_close(window);
}

static void test_planner(void)
{
    MusterWindow *window = test_pages_open("transport", LIFT);
    MusterRideMap *map = open_planner(window, 0);
    g_assert_nonnull(test_find_text(window, "Riding: First shot in round 4"));
    drag_marker(map, MUSTER_MARKER_ENEMY, (MusterHex){5, 9});
    g_assert_false(muster_ride_map_get_plan(map)->ride);
    g_assert_nonnull(test_find_text(window, "Walking: First shot in round 1 "));

    g_assert_true(muster_force_remove(test_window_force(window), EACH(0), NULL));
    g_assert_nonnull(test_find_text(window, "No Ride to Plan"));
    test_window_close(window);
}

static void test_every_hex_is_found(void)
{
    MusterMapFrame frame = muster_map_frame(700, 400);
    MUSTER_FOR_EACH_HEX(hex)
    {
        double x = 0, y = 0;
        muster_map_centre(&frame, hex, &x, &y);
        g_assert_cmpint(muster_hex_distance(muster_map_locate(&frame, x + 5, y - 5), hex), ==, 0);
    }
    g_assert_true(muster_hex_on_map(muster_map_locate(&frame, -1e6, 1e6)));
}

static void test_adding_a_file(void)
{
    MusterWindow *window = test_pages_open("transport", TANK "/>");
    g_autofree char *path = test_scratch_file("more.mul", "<unit>" LIFT "</unit>");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_nonnull(test_find_text(window, "Nobody Needs a Ride"));
    muster_merge_file(muster_window_get_session(window), GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == 5);
    g_assert_cmpint(muster_session_count_selected(muster_window_get_session(window)), ==, 4);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/transport/dragging-in-the-roster", test_dragging_in_the_roster);
    g_test_add_func("/window/transport/seats", test_seats);
    g_test_add_func("/window/transport/planner", test_planner);
    g_test_add_func("/window/transport/every-hex-is-found", test_every_hex_is_found);
    g_test_add_func("/window/transport/adding-a-file", test_adding_a_file);
    return g_test_run();
}
