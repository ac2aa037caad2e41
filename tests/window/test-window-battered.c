/* A referee makes a battered force on a real install. The figures are MegaMek's. */
#include "support/window/unit-pages.h"

#include "pages/ammunition/bin-card.h"
#include "pages/damage/page.h"
#include "pages/damage/slot-table.h"

#include <muster/wear.h>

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

    TEST_PAGES_ACT(window, MUSTER_TYPE_DAMAGE_PAGE, "damage.select", "i", MUSTER_MEK_RIGHT_ARM);
    TEST_PAGES_ACT(window, MUSTER_TYPE_SLOT_TABLE, "location.blown-off", NULL);
    g_assert_nonnull(test_find_text(window, "Marked Destroyed, it would leave 1719 BV"));
    assert_figure_then_undo(window, 1730);
    g_assert_null(test_find_text(window, "Marked Destroyed"));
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

static char *wear_atlas(MusterWindow *window, int seed)
{
    gpointer dialog = test_wear_open();
    gtk_editable_set_text(test_wear_part(dialog, "target"), "1,500");
    gtk_spin_button_set_value(test_wear_part(dialog, "seed"), seed);
    test_click("Wear");

    const MusterUnit *unit = test_pages_unit(window);
    g_assert_cmpint(ABS(test_pages_figure(window) - 1500), <=, MUSTER_WEAR_TOLERANCE);
    g_assert_cmpint(muster_movement(unit->design, unit->condition, MUSTER_EDITION_051).walk, >, 0);
    for (int i = 0; i < unit->design->location_count; i++)
        g_assert_cmpint(unit->condition->locations[i].structure, >, 0);
    test_window_save(window);
    char *text = test_window_read_file(window);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    g_assert_cmpint(test_pages_figure(window), ==, 1897);
    return text;
}

static void test_atlas_worn(void)
{
    MusterWindow *window = test_pages_open_on_install("damage", TEST_ENTITY("Atlas", "AS7-D"));
    if (!window)
        return;
    g_autofree char *first = wear_atlas(window, 4);
    g_autofree char *other = wear_atlas(window, 5);
    g_autofree char *again = wear_atlas(window, 4);
    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(first, !=, other);
    test_window_close(window);
}

static void test_modular_armor(void)
{
    MusterWindow *window = test_pages_open_on_install("damage", TEST_ENTITY("Banshee", "BNC-11X"));
    if (!window)
        return;
    int fresh = test_pages_figure(window);
    test_slider_type(test_pages_slider(window, "Right Torso", "Modular"), "3");
    int damaged = test_pages_figure(window);
    g_assert_cmpint(damaged, <, fresh);
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_nonnull(strstr(saved, "damageTaken=\"7\""));
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);

    g_assert_false(muster_force_set(test_window_force(window), 0, "modular.CT.1", "3", NULL));
    g_assert_true(muster_force_set(test_window_force(window), 0, "modular.CT.11", "3", NULL));
    g_assert_cmpint(test_pages_figure(window), ==, damaged);
    test_window_close(window);
}

static void test_one_shot_munition(void)
{
    MusterWindow *window = test_pages_open_on_install("ammunition", TEST_ENTITY("Quickdraw", "QKD-5M"));
    if (!window)
        return;
    GtkWidget *card = gtk_widget_get_ancestor(test_find_text(window, "SRM 4 (OS)"), MUSTER_TYPE_BIN_CARD);
    GtkMenuButton *chooser = test_find_type(card, GTK_TYPE_MENU_BUTTON);
    gtk_menu_button_popup(chooser);
    test_wait_for_frame(window);
    gtk_widget_activate(gtk_widget_get_parent(test_find_text(chooser, "Inferno")));
    TEST_WAIT_UNTIL(muster_document_undo_label(muster_force_document(test_window_force(window))));
    test_window_save(window);
    g_autofree char *saved = test_window_read_file(window);
    g_assert_true(g_regex_match_simple("munition=\"[^\"]*Inferno", saved, 0, 0));
    test_window_close(window);
}

static void test_bays(void)
{
    MusterWindow *window = test_pages_open_on_install("ammunition", TEST_ENTITY("Union", "(2708)")
                                                                        TEST_ENTITY("Atlas", "AS7-D"));
    if (!window)
        return;
    GtkWidget *heading = test_find_text(window, "Nose: LRM Bay, 2 weapons");
    g_assert_nonnull(test_find_text(gtk_widget_get_next_sibling(heading), "LRM 20 Ammo"));
    test_window_select(window, 1);
    g_assert_null(test_find_text(window, " Bay, "));
    test_window_close(window);
}

static void test_buttons_take_the_selection(void)
{
    MusterWindow *window =
        test_pages_open_on_install("damage", TEST_ENTITY("Atlas", "AS7-D") TEST_ENTITY("Locust", "LCT-1V"));
    if (!window)
        return;
    MusterForce *force = test_window_force(window);
    muster_session_select(muster_window_get_session(window), (int[]){0, 1}, 2, 0);
    test_click("Strip Armour");
    g_assert_cmpint(muster_force_unit(force, 0)->value.bv, ==, 985);
    g_assert_cmpint(muster_force_unit(force, 1)->condition->locations[MUSTER_MEK_HEAD].armor, ==, 0);
    test_click("Repair All");
    test_pages_show(window, "ammunition");
    test_click("Empty All");
    g_assert_cmpint(muster_force_unit(force, 1)->value.bv, ==, 451);
    test_click("Reload All");
    g_assert_cmpint(muster_force_totals(force).bv, ==, 1897 + 432);
    g_assert_cmpint(test_pages_undo_all(window), ==, 4);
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
    g_test_add_func("/battered/atlas-worn", test_atlas_worn);
    g_test_add_func("/battered/modular-armor", test_modular_armor);
    g_test_add_func("/battered/one-shot-munition", test_one_shot_munition);
    g_test_add_func("/battered/bays", test_bays);
    g_test_add_func("/battered/buttons-take-the-selection", test_buttons_take_the_selection);
    return g_test_run();
}
