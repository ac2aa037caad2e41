#include "support/engine/large-inputs.h"
#include "support/window/keyboard.h"
#include "support/window/unit-pages.h"

#include "dialogs/fit/dialog.h"
#include "dialogs/fit/row.h"
#include "session/work.h"

#define BATTALION 36

static void test_fitting(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).bv > 0);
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

static MusterWindow *open_battalion(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autofree char *path = test_large_list_file(library, BATTALION, TEST_LIST_PLAIN);
    return test_window_ready(test_window_open(path));
}

static void start_planning(MusterWindow *window)
{
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.fit", NULL));
    g_assert_true(muster_session_is_working(muster_window_get_session(window)));
}

static void test_a_worker_plans_a_battalion(void)
{
    MusterWindow *window = open_battalion();
    int budget = muster_force_totals(test_window_force(window)).bv - 1234;
    g_autofree char *typed = g_strdup_printf("%d\r", budget);
    start_planning(window);
    test_await_dialog(MUSTER_TYPE_FIT_DIALOG);

    test_type(typed);
    TEST_WAIT_UNTIL(test_find_text(window, "Changed "));
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, ==, budget);
    g_assert_cmpint(test_pages_undo_all(window), ==, 1);
    test_window_close(window);
}

static void test_closing_while_planning(void)
{
    MusterWindow *window = open_battalion();
    MusterSession *session = muster_window_get_session(window);
    start_planning(window);
    gtk_window_close(test_front_window());
    TEST_WAIT_UNTIL(!muster_session_is_busy(session));
    g_assert_null(test_find_type(NULL, MUSTER_TYPE_FIT_DIALOG));
    g_assert_cmpint(test_pages_undo_all(window), ==, 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/fit/company", test_fitting);
    g_test_add_func("/window/fit/a-worker-plans-a-battalion", test_a_worker_plans_a_battalion);
    g_test_add_func("/window/fit/closing-while-planning", test_closing_while_planning);
    return g_test_run();
}
