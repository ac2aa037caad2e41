/* A referee makes a battered force on a real install. The figures are MegaMek's. */
#include "support/unit-pages.h"

#include "damage/damage-page.h"

static void assert_figure_then_undo(MusterWindow *window, int figure)
{
    g_assert_cmpint(test_pages_figure(window), ==, figure);
    g_assert_cmpint(test_pages_bars(window)->count, >, 0);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
}

static void test_atlas(void)
{
    MusterWindow *window = test_pages_open_on_install("damage", TEST_ENTITY("Atlas", "AS7-D"));
    if (!window)
        return;
    g_assert_cmpint(test_pages_figure(window), ==, 1897);

    TEST_PAGES_ACT(window, MUSTER_TYPE_DAMAGE_PAGE, "damage.select", "i", MUSTER_MEK_RIGHT_LEG);
    g_signal_emit_by_name(test_pages_slot(window, "Hip"), "clicked");
    assert_figure_then_undo(window, 1630);

    test_click("Strip Armour");
    assert_figure_then_undo(window, 985);

    test_slider_type(test_pages_slider(window, "Right Arm", "Structure"), "0");
    assert_figure_then_undo(window, 1719);
    test_window_close(window);
}

static void test_locust_run_dry(void)
{
    MusterWindow *window = test_pages_open_on_install("ammunition", TEST_ENTITY("Locust", "LCT-1V"));
    if (!window)
        return;
    g_assert_cmpint(test_pages_figure(window), ==, 432);
    test_click("Empty All");
    const MusterBars *bars = test_pages_bars(window);
    g_assert_cmpint(bars->rows[bars->count - 1].value, >, 0);
    g_assert_nonnull(strstr(bars->rows[bars->count - 1].note, "explode"));
    assert_figure_then_undo(window, 451);
    test_window_close(window);
}

static void test_acid_rounds(void)
{
    MusterWindow *window = test_pages_open_on_install("ammunition", TEST_ENTITY("Shadow Hawk", "SHD-2H"));
    if (!window)
        return;
    g_assert_cmpint(test_pages_figure(window), ==, 1064);
    GtkMenuButton *chooser = test_find_type(test_pages_card(window, "SRM 2"), GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(chooser);
    test_wait_for_frame(window);
    gtk_widget_activate(gtk_widget_get_parent(test_find_text(chooser, "Acid")));
    TEST_WAIT_UNTIL(test_pages_figure(window) == 1069);

    muster_session_set_edition(muster_window_get_session(window), MUSTER_EDITION_CORE);
    g_assert_cmpint(test_pages_figure(window), ==, test_pages_unit(window)->value.bv_fresh);
    test_window_close(window);
}

static void test_location_numbers(void)
{
    MusterWindow *window = test_pages_open_on_install("damage", TEST_ENTITY("Scorpion", "SCP-1N")
                                                                    TEST_ENTITY("Manticore Heavy Tank", ""));
    if (!window)
        return;
    test_slider_type(test_pages_slider(window, "Front Right Leg", "Armour"), "3");
    test_window_select(window, 1);
    test_slider_type(test_pages_slider(window, "Turret", "Armour"), "11");

    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_true(g_regex_match_simple("<location index=\"4\">[^<]*<armor points=\"3\"/>.*Manticore.*"
                                       "<location index=\"5\">[^<]*<armor points=\"11\"/>",
                                       saved, G_REGEX_DOTALL, 0));
    test_window_close(window);
}

static gboolean scroll_on(GtkAdjustment *position)
{
    double before = gtk_adjustment_get_value(position);
    gtk_adjustment_set_value(position, G_MAXINT);
    return gtk_adjustment_get_value(position) > before;
}

static gboolean count_slider(GtkWidget *widget, gconstpointer count)
{
    *(int *)count += MUSTER_IS_SLIDER(widget);
    return FALSE;
}

static void test_warship_bins(void)
{
    MusterWindow *window =
        test_pages_open_on_install("ammunition", TEST_ENTITY("Leviathan III Battleship", ""));
    if (!window)
        return;
    GtkScrolledWindow *page = GTK_SCROLLED_WINDOW(
        gtk_widget_get_ancestor(test_find_type(window, MUSTER_TYPE_SLIDER), GTK_TYPE_SCROLLED_WINDOW));
    while (scroll_on(gtk_scrolled_window_get_vadjustment(page)))
        test_wait_for_frame(window);

    const MusterDesign *design = test_pages_unit(window)->design;
    int bins = 0, sliders = 0;
    for (int mount = 0; mount < design->mount_count; mount++)
        bins += muster_design_is_bin(design, mount);
    test_find(page, count_slider, &sliders);
    g_assert_cmpint(sliders, ==, bins);

    MusterSlider *deep_bin = test_pages_slider(window, "up to 200 rounds", "Rounds");
    test_slider_type(deep_bin, "201");
    g_assert_cmpfloat(gtk_range_get_value(test_slider_range(deep_bin)), ==, 200);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/battered/atlas", test_atlas);
    g_test_add_func("/battered/locust-run-dry", test_locust_run_dry);
    g_test_add_func("/battered/acid-rounds", test_acid_rounds);
    g_test_add_func("/battered/location-numbers", test_location_numbers);
    g_test_add_func("/battered/warship-bins", test_warship_bins);
    return g_test_run();
}
