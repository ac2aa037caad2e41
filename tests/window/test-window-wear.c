#include "support/window/unit-pages.h"

#include "dialogs/wear/dialog.h"
#include "widgets/bar-chart.h"

#include <muster/wear.h>

#define TWO_MEKS TEST_ENTITY("Capercaillie", "CPC-9A") TEST_ENTITY("Corncrake", "CRK-7B")

static void test_drag_then_cancel(void)
{
    MusterWindow *window = test_pages_open("damage", TWO_MEKS);
    int present = test_pages_figure(window);
    gpointer dialog = test_wear_open();
    GtkAdjustment *range = gtk_range_get_adjustment(test_wear_part(dialog, "scale"));
    g_assert_cmpfloat(gtk_adjustment_get_upper(range), ==, present);
    g_assert_false(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));

    gtk_adjustment_set_value(range, present - 200);
    g_assert_cmpint(g_ascii_strtoll(gtk_editable_get_text(test_wear_part(dialog, "target")), NULL, 10), ==,
                    present - 200);
    g_assert_cmpint(muster_bar_chart_get_bars(test_wear_part(dialog, "chart"))->count, >, 0);
    g_assert_true(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));

    gtk_editable_set_text(test_wear_part(dialog, "target"), "5");
    g_assert_nonnull(test_find_text(dialog, "the lowest value that it can reach"));
    g_assert_false(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));
    test_click("Cancel");
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_whole_force(void)
{
    MusterWindow *window = test_pages_open("damage", TWO_MEKS);
    MusterForce *force = test_window_force(window);
    int target = muster_force_totals(force).bv - 500;
    gpointer dialog = test_wear_open();
    adw_combo_row_set_selected(test_wear_part(dialog, "scope"), 1);
    adw_combo_row_set_selected(test_wear_part(dialog, "style"), MUSTER_WEAR_EVEN);
    gtk_range_set_value(test_wear_part(dialog, "scale"), target);
    test_click("Wear");

    g_assert_cmpint(ABS(muster_force_totals(force).bv - target), <=, MUSTER_WEAR_TOLERANCE);
    for (int i = 0; i < 2; i++)
        g_assert_cmpint(muster_force_unit(force, i)->value.bv, <,
                        muster_force_unit(force, i)->value.bv_fresh);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_nothing_to_wear(void)
{
    MusterWindow *window = test_pages_open("damage", TEST_ENTITY("Nothing", "N") TWO_MEKS);
    test_window_act(window, "win.wear", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "has no value to wear down"));
    gpointer dialog = test_find_type(NULL, MUSTER_TYPE_WEAR_DIALOG);
    adw_combo_row_set_selected(test_wear_part(dialog, "scope"), 1);
    TEST_WAIT_UNTIL(test_find_text(dialog, "2 units"));
    test_click("Cancel");
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/wear/drag-then-cancel", test_drag_then_cancel);
    g_test_add_func("/window/wear/whole-force", test_whole_force);
    g_test_add_func("/window/wear/nothing-to-wear", test_nothing_to_wear);
    return g_test_run();
}
