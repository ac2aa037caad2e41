#include "support/window/unit-pages.h"

#include "pages/ammunition/bomb-rack.h"
#include "pages/ammunition/page.h"

#include <muster/loadout.h>

#define CORNCRAKE TEST_ENTITY("Corncrake", "CRK-7B")

static void test_rounds(void)
{
    MusterWindow *window = test_pages_open("ammunition", CORNCRAKE);
    g_assert_nonnull(test_find_text(window, "3 of 3 bins full"));
    test_slider_type(test_pages_slider(window, "SRM 4", "Rounds"), "6");
    g_assert_nonnull(test_find_text(window, "2 of 3 bins full"));
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_nonnull(strstr(saved, "type=\"IS Ammo SRM-4\" shots=\"6\""));

    TEST_PAGES_ACT(window, MUSTER_TYPE_AMMUNITION_PAGE, "ammunition.empty-all", NULL);
    g_assert_cmpfloat(gtk_range_get_value(test_slider_range(test_pages_slider(window, "AC/10", "Rounds"))),
                      ==, 0);
    TEST_PAGES_ACT(window, MUSTER_TYPE_AMMUNITION_PAGE, "ammunition.reload-all", NULL);
    g_assert_nonnull(test_find_text(window, "3 of 3 bins full"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    test_window_close(window);
}

static void test_munitions(void)
{
    MusterWindow *window = test_pages_open("ammunition", CORNCRAKE);
    GtkMenuButton *chooser = test_find_type(test_pages_card(window, "AC/10"), GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(chooser);
    test_wait_for_frame(window);
    g_assert_null(test_find_text(chooser, "Inferno"));
    GtkWidget *precision = test_find_text(chooser, "Precision");
    g_assert_nonnull(precision);
    gtk_widget_activate(gtk_widget_get_parent(precision));

    /* Precision rounds are heavier, so the bin holds fewer. */
    TEST_WAIT_UNTIL(test_find_text(test_pages_slider(window, "AC/10", "Rounds"), "/5"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_lost_bin_cannot_be_loaded(void)
{
    MusterWindow *window = test_pages_open("ammunition", CORNCRAKE);
    int index = 0;
    g_assert_true(muster_force_set(test_window_force(window), index, "structure.LT", "0", NULL));
    g_assert_true(muster_force_set(test_window_force(window), index, "structure.RT", "0", NULL));
    g_assert_false(gtk_widget_is_sensitive(GTK_WIDGET(test_pages_slider(window, "destroyed", "Rounds"))));
    test_window_close(window);
}

static void test_bombs_stay_within_capacity(void)
{
    MusterWindow *window = test_pages_open("ammunition", TEST_ENTITY("Fieldfare", "FDF-3"));
    int capacity = test_pages_unit(window)->design->bomb_capacity;
    MusterEquipmentId first = muster_bomb_at(0), second = muster_bomb_at(1);
    g_assert_cmpint(capacity, >, 2);

    TEST_PAGES_ACT(window, MUSTER_TYPE_BOMB_RACK, "bombs.add", "i", first);
    TEST_PAGES_ACT(window, MUSTER_TYPE_BOMB_RACK, "bombs.add", "i", second);
    test_slider_type(test_pages_slider(window, muster_equipment_name(second), "Carried"), "500");
    TEST_PAGES_ACT(window, MUSTER_TYPE_BOMB_RACK, "bombs.add", "i", first);

    const MusterCondition *condition = test_pages_unit(window)->condition;
    g_assert_cmpint(muster_condition_bombs(condition, first), ==, 1);
    g_assert_cmpint(muster_condition_bombs(condition, second), ==, capacity - 1);
    g_assert_cmpint(muster_condition_hardpoints_used(condition), ==, capacity);
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    test_window_close(window);
}

static void test_status_pages(void)
{
    MusterWindow *window = test_pages_open("ammunition", TEST_ENTITY("Levy Platoon", "(Rifle)")
                                                             TEST_ENTITY("No &lt;Such&gt;", "A"));
    g_assert_nonnull(test_find_text(window, "Nothing to Load"));
    test_window_select(window, 1);
    g_assert_nonnull(test_find_text(window, "Design Not Available"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/ammunition/rounds", test_rounds);
    g_test_add_func("/ammunition/munitions", test_munitions);
    g_test_add_func("/ammunition/lost-bin", test_lost_bin_cannot_be_loaded);
    g_test_add_func("/ammunition/status-pages", test_status_pages);
    g_test_add_func("/ammunition/bombs", test_bombs_stay_within_capacity);
    return g_test_run();
}
