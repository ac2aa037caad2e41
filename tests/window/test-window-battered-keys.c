/* A battered opposing force, made with only the keyboard. */
#include "dialogs/wear/dialog.h"
#include "support/window/keyboard.h"
#include "support/window/unit-pages.h"
#include "widgets/diagram.h"

#include <muster/wear.h>

#define ASSAULT_MEK TEST_ENTITY("Capercaillie", "CPC-9A")
#define FRESH_VALUE 1648

static MusterWindow *open_at_diagram(const char *entities)
{
    MusterWindow *window = test_pages_open("force", entities);
    test_press("ctrl+1");
    g_assert_true(MUSTER_IS_DIAGRAM(test_focus()));
    return window;
}

static void await_figure(MusterWindow *window, int figure)
{
    TEST_WAIT_UNTIL(test_pages_figure(window) == figure);
}

static void assert_figure_then_undo(MusterWindow *window, int figure)
{
    await_figure(window, figure);
    test_wait_for_frame(window);
    test_pages_bars(window);
    test_press("ctrl+z");
    await_figure(window, FRESH_VALUE);
}

static void choose_location(MusterWindow *window, const char *name)
{
    test_press("ctrl+1");
    for (int presses = 0; !test_find_text(test_find_class(window, "slot-heading"), name); presses++) {
        g_assert_cmpint(presses, <, MUSTER_MAX_LOCATIONS);
        test_press("Down");
    }
}

static void harm_and_undo(MusterWindow *window)
{
    choose_location(window, "Left Leg");
    test_press_to_text("Tab", "Hip", 2);
    test_press("space");
    assert_figure_then_undo(window, 1396);

    test_press("alt+s");
    assert_figure_then_undo(window, 1024);

    choose_location(window, "Right Arm");
    test_press("Tab space");
    TEST_WAIT_UNTIL(test_focus_says("Destroyed"));
    test_press("d");
    assert_figure_then_undo(window, 1428);
}

/* Returns the condition that it leaves. Caller frees. */
static MusterCondition *wear_down(MusterWindow *window)
{
    test_press("alt+e");
    test_await_dialog(MUSTER_TYPE_WEAR_DIALOG);
    test_type("1300");
    test_press("alt+s");
    test_type("7");
    test_press("Return");
    test_await_front(window);
    g_assert_cmpint(ABS(test_pages_figure(window) - 1300), <=, MUSTER_WEAR_TOLERANCE);
    return muster_condition_copy(test_pages_unit(window)->condition);
}

static void wear_twice(MusterWindow *window)
{
    g_autofree MusterCondition *first = wear_down(window);
    assert_figure_then_undo(window, test_pages_figure(window));
    g_autofree MusterCondition *second = wear_down(window);
    g_assert_true(muster_condition_equal(first, second));
}

static void change_the_load(MusterWindow *window)
{
    test_press("alt+Next ctrl+3");
    await_figure(window, 812);
    test_press("alt+e");
    await_figure(window, 822);
    test_wait_for_frame(window);
    const MusterBars *bars = test_pages_bars(window);
    g_assert_cmpint(bars->rows[bars->count - 1].value, >, 0);
    test_press("ctrl+z");

    test_press("ctrl+3");
    g_assert_true(test_focus_says("Standard"));
    test_press("space");
    test_press_to_text("Down", "Acid", 20);
    test_press("Return");
    TEST_WAIT_UNTIL(test_pages_figure(window) > 812);
    TEST_WAIT_UNTIL(test_focus_says("Acid"));
}

static void set_armor_of_next_unit(MusterWindow *window, const char *location, const char *points)
{
    test_press("alt+Next");
    choose_location(window, location);
    test_press("Return");
    test_type(points);
    test_press("Return");
}

static void test_whole_force(void)
{
    MusterWindow *window = open_at_diagram(ASSAULT_MEK TEST_ENTITY("Stonechat", "STC-2J") TEST_ENTITY(
        "Pangolin", "PGN-5Q") TEST_ENTITY("Aurochs Battle Tank", ""));
    await_figure(window, FRESH_VALUE);
    harm_and_undo(window);
    wear_twice(window);
    change_the_load(window);
    set_armor_of_next_unit(window, "Front Right Leg", "3");
    set_armor_of_next_unit(window, "Turret", "11");

    test_press("ctrl+s");
    TEST_WAIT_UNTIL(!muster_storage_is_unsaved(muster_window_get_storage(window)));
    g_autofree char *saved = test_window_read_file(window);
    g_assert_true(g_regex_match_simple("Capercaillie.*<armor.*Stonechat.*Acid.*"
                                       "Pangolin.*<location index=\"4\">[^<]*<armor points=\"3\"/>.*"
                                       "Aurochs.*<location index=\"5\">[^<]*<armor points=\"11\"/>",
                                       saved, G_REGEX_DOTALL, 0));
    test_window_close(window);
}

static void test_tab_keeps_the_location(void)
{
    MusterWindow *window = open_at_diagram(ASSAULT_MEK);
    choose_location(window, "Right Leg");
    test_press_to("Tab", test_pages_slider(window, "Right Leg", "Armour"), 5);
    test_press_to("Tab", test_pages_slider(window, "Right Leg", "Structure"), 1);
    test_press_to("Tab", test_pages_slider(window, "Left Leg", "Armour"), 1);
    test_window_close(window);
}

static void test_slider_keys(void)
{
    MusterWindow *window = open_at_diagram(ASSAULT_MEK);
    test_press("Return");
    GtkRange *scale = test_slider_range(test_pages_slider(window, "Centre Torso", "Armour"));
    test_press("Left");
    await_figure(window, FRESH_VALUE - 3);
    test_press("2 Escape");
    g_assert_true(test_focus_is_in(scale));
    g_assert_cmpfloat(gtk_range_get_value(scale), ==, 32);
    test_press("2 0 Return");
    g_assert_true(test_focus_is_in(scale));
    g_assert_cmpfloat(gtk_range_get_value(scale), ==, 20);
    test_press("9 9 Tab");
    await_figure(window, FRESH_VALUE);
    g_assert_cmpint(test_pages_undo_all(window), ==, 3);
    test_window_close(window);
}

static gboolean offers_tooltip(GtkWidget *widget)
{
    g_autoptr(GtkTooltip) tooltip = g_object_new(GTK_TYPE_TOOLTIP, NULL);
    gboolean offered = FALSE;
    g_signal_emit_by_name(widget, "query-tooltip", 0, 0, FALSE, tooltip, &offered);
    return offered;
}

static void test_lost_limb_has_no_sliders(void)
{
    MusterWindow *window = open_at_diagram(ASSAULT_MEK);
    choose_location(window, "Left Arm");
    test_press("Tab");
    GtkWidget *marks = gtk_widget_get_ancestor(test_focus(), GTK_TYPE_MENU_BUTTON);
    g_assert_true(offers_tooltip(marks));
    test_press("space");
    TEST_WAIT_UNTIL(test_focus_says("Destroyed"));
    g_assert_false(offers_tooltip(marks));
    test_press("o");
    TEST_WAIT_UNTIL(test_focus_says("Blown Off"));
    g_assert_false(gtk_widget_is_sensitive(GTK_WIDGET(test_pages_slider(window, "Left Arm", "Armour"))));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/battered-keys/whole-force", test_whole_force);
    g_test_add_func("/battered-keys/tab-keeps-the-location", test_tab_keeps_the_location);
    g_test_add_func("/battered-keys/slider", test_slider_keys);
    g_test_add_func("/battered-keys/lost-limb-has-no-sliders", test_lost_limb_has_no_sliders);
    return g_test_run();
}
