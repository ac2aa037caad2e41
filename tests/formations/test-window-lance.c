/* Shaping a lance in the window: formations, fitting to a budget, and ammunition presets. */
#include "support/window/unit-pages.h"

#include "dialogs/fit/dialog.h"
#include "dialogs/fit/row.h"
#include "dialogs/formations/badge.h"
#include "dialogs/formations/dialog.h"

#include <muster/presets.h>

static MusterWindow *open_sample(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).bv > 0);
    return window;
}

static gboolean says(GtkWidget *widget, gconstpointer text)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static void test_completing_a_formation(void)
{
    MusterWindow *window = open_sample();
    gpointer badge = test_await_type(window, MUSTER_TYPE_FORMATION_BADGE);
    g_assert_nonnull(test_find_text(badge, "Assault, Heavy Battle"));
    g_assert_null(test_find_text(badge, " Fire,"));

    g_signal_emit_by_name(badge, "clicked");
    gpointer dialog = test_await_type(NULL, MUSTER_TYPE_FORMATIONS_DIALOG);
    g_assert_nonnull(test_find_text(dialog, "Every requirement is met"));
    GtkWidget *row = gtk_widget_get_ancestor(test_find(dialog, says, "Fire"), GTK_TYPE_LIST_BOX_ROW);
    gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(row)), GTK_LIST_BOX_ROW(row));
    test_wait_for_frame(dialog);
    g_assert_nonnull(test_find_text(dialog, "Needs 1 more (Missile Boat or Sniper)"));

    test_click("Swap In");
    TEST_WAIT_UNTIL(test_find_text(dialog, "Every requirement is met"));
    g_assert_nonnull(test_find_text(window, " Fire,"));
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, 12);
    gtk_widget_activate_action(dialog, "formations.undo", NULL);
    TEST_WAIT_UNTIL(test_find_text(dialog, "Needs 1 more"));
    gtk_window_close(dialog);
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

static void test_adding_to_loose_units(void)
{
    MusterWindow *window =
        test_pages_open("crew", TEST_ENTITY("Avocet", "AVC-2L") TEST_ENTITY("Avocet", "AVC-2L"));
    test_window_act(window, "win.formations", NULL);
    gpointer dialog = test_await_type(NULL, MUSTER_TYPE_FORMATIONS_DIALOG);
    g_assert_nonnull(test_find_text(dialog, "Needs 2 more units"));
    test_click("Add");
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == 3);
    gtk_window_close(dialog);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_fitting(void)
{
    MusterWindow *window = open_sample();
    MusterForce *force = test_window_force(window);
    int before = muster_force_totals(force).bv, first = muster_force_unit(force, 0)->value.bv;
    test_window_act(window, "win.fit", NULL);
    gpointer dialog = test_await_type(NULL, MUSTER_TYPE_FIT_DIALOG);
    GtkEditable *budget = test_find_type(dialog, GTK_TYPE_SPIN_BUTTON);

    gtk_editable_set_text(budget, "500");
    g_assert_nonnull(test_find_text(dialog, "the lowest total is"));
    gtk_widget_activate_action(dialog, "fit.apply", NULL);
    gtk_editable_set_text(budget, "12000");
    gpointer row = test_find_type(dialog, MUSTER_TYPE_FIT_ROW);
    g_assert_nonnull(test_find_text(row, "3/4 → "));
    gtk_toggle_button_set_active(test_find_type(row, GTK_TYPE_TOGGLE_BUTTON), TRUE);
    g_assert_null(test_find_text(row, "→"));
    g_assert_cmpint(muster_force_totals(force).bv, ==, before);

    test_click("Apply");
    g_assert_cmpint(muster_force_totals(force).bv, ==, 12000);
    g_assert_cmpint(muster_force_unit(force, 0)->value.bv, ==, first);
    TEST_WAIT_UNTIL(test_find_text(window, "0 left of 12000"));
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static GtkWidget *open_presets(MusterWindow *window)
{
    GtkMenuButton *button =
        GTK_MENU_BUTTON(gtk_widget_get_ancestor(test_find(window, says, "Presets"), GTK_TYPE_MENU_BUTTON));
    gtk_menu_button_popup(button);
    return GTK_WIDGET(gtk_menu_button_get_popover(button));
}

static guint count_presets(void)
{
    g_autoptr(GPtrArray) presets = muster_presets_load(NULL);
    return presets->len;
}

static void test_presets(void)
{
    MusterWindow *window =
        test_pages_open("ammunition", TEST_ENTITY("Godwit", "GDW-6C") TEST_ENTITY("Pangolin", "PGN-5Q"));
    MusterForce *force = test_window_force(window);
    g_assert_true(muster_force_set(force, 0, "munition.LT.3", "Swarm", NULL));
    gtk_widget_activate_action(open_presets(window), "presets.save", NULL);
    test_answer_prompt("<b>Bees & Co", "Save");
    TEST_WAIT_UNTIL(count_presets() == 1);

    test_window_select(window, 1);
    GtkWidget *popover = open_presets(window);
    g_assert_nonnull(test_find_text(popover, "<b>Bees & Co"));
    gtk_widget_activate_action(popover, "presets.apply", "u", 0);
    TEST_WAIT_UNTIL(test_find_text(NULL, "SRM 4 Ammo: the preset has no choice"));
    test_click("Close");
    g_assert_cmpint(test_pages_undo_all(window), ==, 2);

    gtk_widget_activate_action(open_presets(window), "presets.delete", "u", 0);
    test_click("Delete");
    TEST_WAIT_UNTIL(count_presets() == 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/lance/completing-a-formation", test_completing_a_formation);
    g_test_add_func("/window/lance/adding-to-loose-units", test_adding_to_loose_units);
    g_test_add_func("/window/lance/fitting", test_fitting);
    g_test_add_func("/window/lance/presets", test_presets);
    return g_test_run();
}
