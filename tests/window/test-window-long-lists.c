/* Lists so long that a worker edits them, and their rows and findings come a part at a time. */
#include "support/engine/forces.h"
#include "support/window/crew-pages.h"
#include "support/window/keyboard.h"
#include "support/window/long-list.h"

#include "common/blank-list.h"
#include "pages/crew/identity.h"
#include "panes/value/editions.h"
#include "session/work.h"
#include "views/check/finding-row.h"
#include "views/check/live-check.h"
#include "views/check/view.h"
#include "views/repairs/card.h"

#define UNITS TEST_LONG_LIST_UNITS

static void start(MusterWindow *window, gpointer widget, const char *action)
{
    g_assert_true(gtk_widget_activate_action(widget, action, NULL));
    g_assert_true(muster_session_is_working(muster_window_get_session(window)));
}

static void await_work(MusterWindow *window)
{
    TEST_WAIT_UNTIL(!muster_session_is_working(muster_window_get_session(window)));
}

static void test_bulk_edit_is_one_step(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    g_autofree char *before = test_force_text(test_window_force(window));
    test_select_all(window);
    start(window, window, "roster.duplicate");
    await_work(window);
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, 2 * UNITS);
    g_assert_cmpint(muster_session_get_current(muster_window_get_session(window))->index, ==, 1);
    test_wait_for_frame(window);

    start(window, window, "win.undo");
    await_work(window);
    g_autofree char *after = test_force_text(test_window_force(window));
    g_assert_cmpstr(after, ==, before);
    g_assert_null(muster_document_undo_label(muster_force_document(test_window_force(window))));
    test_window_close(window);
}

static void test_saving_waits_for_the_edit(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    test_select_all(window);
    start(window, window, "roster.remove");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.save", NULL);
    TEST_WAIT_UNTIL(!muster_storage_is_saving(muster_window_get_storage(window)));
    g_autofree char *saved = test_window_read_file(window);
    g_assert_null(strstr(saved, "<entity"));

    test_window_act(window, "win.undo", NULL);
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, UNITS);
    test_window_close(window);
}

static void test_closing_during_an_edit(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    test_select_all(window);
    start(window, window, "roster.repair");
    gtk_window_close(GTK_WINDOW(window));
    test_click("Cancel");
    g_assert_true(muster_storage_is_unsaved(muster_window_get_storage(window)));
    test_wait_for_frame(window);
    start(window, window, "win.undo");
    test_window_close(window);
}

static void test_typing_for_every_unit(void)
{
    MusterWindow *window = test_long_list_open_for_input("crew");
    test_select_all(window);
    g_autofree char *before = test_force_text(test_window_force(window));
    gtk_widget_grab_focus(test_await_type(window, MUSTER_TYPE_IDENTITY));
    test_type("Ada Lee");
    TEST_WAIT_UNTIL(
        g_str_equal(test_window_unit(window, UNITS - 1)->crew.seats[0].texts[MUSTER_SEAT_NAME], "Ada Lee"));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(test_focus())), ==, "Ada Lee");
    test_window_act(window, "win.undo", NULL);
    g_autofree char *after = test_force_text(test_window_force(window));
    g_assert_true(g_str_equal(after, before));
    test_window_close(window);
}

/* As from a button that GTK presses after a delay, which no queue holds back. */
static void test_actions_on_units_that_are_going(void)
{
    static const char *const actions[] = {"roster.next", "roster.ungroup", "roster.rename", "win.formations"};
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        test_select_all(window);
        start(window, window, "roster.remove");
        gtk_widget_activate_action(GTK_WIDGET(window), actions[i], NULL);
        g_assert_true(test_front_window() == GTK_WINDOW(window));
        test_window_act(window, "win.undo", NULL);
        g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, UNITS);
    }
    test_window_close(window);
}

static void test_check_in_parts(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_FAULTY);
    MusterLiveCheck *check = muster_live_check_of(muster_window_get_session(window));
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_FINDING_ROW));
    g_autoptr(MusterFindings) whole = muster_check_force(test_window_force(window), NULL);
    g_assert_cmpint(muster_findings_count(muster_live_check_peek_findings(check)), ==,
                    muster_findings_count(whole));

    start(window, test_find_type(window, MUSTER_TYPE_CHECK_VIEW), "check.fix-all");
    g_assert_null(muster_live_check_peek_findings(check));
    TEST_WAIT_UNTIL(test_find_text(window, "This List Passes") && test_find_class(window, "added"));
    test_window_close(window);
}

static void test_best_repairs(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_RECORD);
    int before = muster_force_totals(test_window_force(window)).bv_base;
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_REPAIR_CARD));
    test_window_act(window, "win.best-repairs", NULL);
    GtkWidget *outcome = NULL;
    TEST_WAIT_UNTIL((outcome = test_find_text(NULL, "repairs win back")));
    gtk_widget_activate_action(outcome, "best.apply", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "repairs made"));
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv_base, >, before);
    test_window_close(window);
}

/* The dialog has not yet worked out the plan for what was last typed. */
static void test_wear_applies_the_latest_target(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    int present = muster_force_totals(test_window_force(window)).bv;
    test_select_all(window);
    gpointer dialog = test_wear_open();
    for (int percent = 98; percent >= 96; percent--) {
        muster_session_settle(muster_window_get_session(window));
        gtk_range_set_value(test_wear_part(dialog, "scale"), present / 100.0 * percent);
    }
    gtk_widget_activate_action(dialog, "wear.apply", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "Wore "));
    g_assert_cmpfloat_with_epsilon(muster_force_totals(test_window_force(window)).bv, present * 0.96,
                                   present * 0.002);
    test_window_close(window);
}

static void test_wear_applied_before_its_plan(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    int present = muster_force_totals(test_window_force(window)).bv;
    test_select_all(window);
    gpointer dialog = test_wear_open();
    muster_session_settle(muster_window_get_session(window));
    gtk_range_set_value(test_wear_part(dialog, "scale"), present * 0.9);
    gtk_widget_activate_action(dialog, "wear.apply", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "Wore "));
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, <, present * 0.91);
    test_window_close(window);
}

static void test_wear_target_is_typed_over(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    GtkEditable *target = test_wear_part(test_wear_open(), "target");
    muster_session_settle(muster_window_get_session(window));
    test_type("900");
    g_assert_cmpstr(gtk_editable_get_text(target), ==, "900");
    test_window_close(window);
}

static void test_wear_target_typed_before_the_first_plan(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    int wanted = muster_force_totals(test_window_force(window)).bv / 10 * 9;
    g_autofree char *typed = g_strdup_printf("%d", wanted);
    test_select_all(window);
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.wear", NULL));
    gpointer dialog = test_front_window();
    gtk_editable_set_text(test_wear_part(dialog, "target"), typed);
    gtk_widget_activate_action(dialog, "wear.apply", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "Wore "));
    g_assert_cmpfloat_with_epsilon(muster_force_totals(test_window_force(window)).bv, wanted, wanted * 0.002);
    test_window_close(window);
}

static void test_repair_limit_is_blank_then_typed_over(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_RECORD);
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_REPAIR_CARD));
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "win.best-repairs", NULL));
    GtkEditable *limit = GTK_EDITABLE(gtk_widget_get_ancestor(test_focus(), GTK_TYPE_SPIN_BUTTON));
    g_assert_cmpstr(gtk_editable_get_text(limit), ==, "");
    TEST_WAIT_UNTIL(test_find_text(NULL, "repairs win back"));
    test_type("900");
    g_assert_cmpstr(gtk_editable_get_text(limit), ==, "900");
    test_window_close(window);
}

static void test_repairs_made_before_their_choice(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_RECORD);
    int before = muster_force_totals(test_window_force(window)).bv_base;
    TEST_WAIT_UNTIL(test_find_type(window, MUSTER_TYPE_REPAIR_CARD));
    test_window_act(window, "win.best-repairs", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "repairs win back"));
    gpointer limit = test_find_type(test_front_window(), GTK_TYPE_SPIN_BUTTON);
    gtk_spin_button_set_value(limit, 0);
    muster_session_settle(muster_window_get_session(window));

    gtk_spin_button_set_value(limit, 1000);
    gtk_widget_activate_action(limit, "best.apply", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, " made"));
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv_base, >, before);
    test_window_close(window);
}

static gboolean shows_every_edition(MusterWindow *window)
{
    GtkGrid *grid = test_find_type(window, MUSTER_TYPE_EDITIONS);
    for (int edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        const char *total = gtk_label_get_text(GTK_LABEL(gtk_grid_get_child_at(grid, 2, edition + 1)));
        if (g_ascii_strtoll(total, NULL, 10) !=
            muster_force_total_under(test_window_force(window), edition, NULL))
            return FALSE;
    }
    return TRUE;
}

static void test_editions_overtaken_by_an_edit(void)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    GtkWidget *title = NULL;
    test_select_all(window);
    TEST_WAIT_UNTIL((title = test_find_text(window, "Edition: ")));
    gtk_expander_set_expanded(GTK_EXPANDER(gtk_widget_get_ancestor(title, GTK_TYPE_EXPANDER)), TRUE);
    muster_session_settle(muster_window_get_session(window));
    g_assert_false(shows_every_edition(window));

    start(window, window, "roster.duplicate");
    await_work(window);
    TEST_WAIT_UNTIL(shows_every_edition(window));
    test_window_close(window);
}

static void test_blank_list_grows(void)
{
    g_autoptr(MusterBlankList) blanks = g_object_new(MUSTER_TYPE_BLANK_LIST, NULL);
    GListModel *model = G_LIST_MODEL(blanks);
    muster_blank_list_set_count(blanks, UNITS);
    g_assert_cmpuint(g_list_model_get_n_items(model), <, UNITS);
    TEST_WAIT_UNTIL(g_list_model_get_n_items(model) == UNITS);
    muster_blank_list_set_count(blanks, 3);
    g_assert_cmpuint(g_list_model_get_n_items(model), ==, 3);
    muster_blank_list_set_count(blanks, UNITS);
    muster_blank_list_reach(blanks, UNITS - 1);
    g_assert_cmpuint(g_list_model_get_n_items(model), ==, UNITS);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/long-lists/bulk-edit-is-one-step", test_bulk_edit_is_one_step);
    g_test_add_func("/window/long-lists/saving-waits-for-the-edit", test_saving_waits_for_the_edit);
    g_test_add_func("/window/long-lists/closing-during-an-edit", test_closing_during_an_edit);
    g_test_add_func("/window/long-lists/typing-for-every-unit", test_typing_for_every_unit);
    g_test_add_func("/window/long-lists/actions-on-units-that-are-going",
                    test_actions_on_units_that_are_going);
    g_test_add_func("/window/long-lists/check-in-parts", test_check_in_parts);
    g_test_add_func("/window/long-lists/best-repairs", test_best_repairs);
    g_test_add_func("/window/long-lists/wear-applies-the-latest-target", test_wear_applies_the_latest_target);
    g_test_add_func("/window/long-lists/wear-applied-before-its-plan", test_wear_applied_before_its_plan);
    g_test_add_func("/window/long-lists/wear-target-is-typed-over", test_wear_target_is_typed_over);
    g_test_add_func("/window/long-lists/wear-target-typed-before-the-first-plan",
                    test_wear_target_typed_before_the_first_plan);
    g_test_add_func("/window/long-lists/repair-limit-is-blank-then-typed-over",
                    test_repair_limit_is_blank_then_typed_over);
    g_test_add_func("/window/long-lists/repairs-made-before-their-choice",
                    test_repairs_made_before_their_choice);
    g_test_add_func("/window/long-lists/editions-overtaken-by-an-edit", test_editions_overtaken_by_an_edit);
    g_test_add_func("/window/long-lists/blank-list-grows", test_blank_list_grows);
    return g_test_run();
}
