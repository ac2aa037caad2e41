#include "support/window/unit-pages.h"

#include "dialogs/formations/badge.h"
#include "dialogs/formations/dialog.h"

static gboolean says(GtkWidget *widget, gconstpointer text)
{
    return GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static void test_completing_a_formation(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).bv > 0);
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

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/formations/completing", test_completing_a_formation);
    g_test_add_func("/window/formations/adding-to-loose-units", test_adding_to_loose_units);
    return g_test_run();
}
