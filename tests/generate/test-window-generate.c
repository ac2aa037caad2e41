#include "dialogs/generate/dialog.h"
#include "dialogs/generate/recruit-row.h"
#include "support/window/keyboard.h"
#include "support/window/window.h"

#include <muster/generate.h>

static gboolean is_ready_to_apply(GtkWidget *widget, gconstpointer unused)
{
    return GTK_IS_BUTTON(widget) && gtk_widget_is_sensitive(widget) &&
           g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), "generate.apply") == 0;
}

static GtkWidget *await_proposal(void)
{
    TEST_WAIT_UNTIL(test_find(NULL, is_ready_to_apply, NULL));
    GtkWidget *dialog = test_find_type(NULL, MUSTER_TYPE_GENERATE_DIALOG);
    test_wait_for_frame(dialog);
    return dialog;
}

static void set_number(GtkWidget *dialog, const char *id, int value)
{
    gtk_spin_button_set_value(test_find_id(dialog, id), value);
}

/* Caller frees. */
static char *dup_first_name(GtkWidget *dialog)
{
    return g_strdup(
        gtk_label_get_text(test_find_id(test_find_type(dialog, MUSTER_TYPE_RECRUIT_ROW), "name")));
}

static void test_lock_reroll_apply_and_undo(void)
{
    MusterWindow *window = test_window_open_text("empty.mul", "<unit/>");
    test_window_act(window, "win.generate", NULL);
    GtkWidget *dialog = await_proposal();
    set_number(dialog, "min_bv", 3000);
    set_number(dialog, "max_units", 4);
    await_proposal();
    g_autofree char *before = dup_first_name(dialog);
    gtk_widget_activate_action(dialog, "generate.reroll-unit", "i", 0);
    await_proposal();
    g_autofree char *locked = dup_first_name(dialog);
    g_assert_cmpstr(locked, !=, before);

    g_signal_emit_by_name(test_find_id(dialog, "lock"), "clicked");
    test_click("Re-roll");
    await_proposal();
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, 0);
    test_click("Add to Force");
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == 4);
    g_assert_cmpstr(muster_force_unit(test_window_force(window), 0)->name, ==, locked);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, <=, 6000);
    test_window_act(window, "win.undo", NULL);
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, 0);
    test_window_close(window);
}

static void test_tabs_agree(void)
{
    MusterWindow *window = test_window_open_text("empty.mul", "<unit/>");
    test_window_act(window, "win.generate", NULL);
    GtkWidget *dialog = await_proposal();
    set_number(dialog, "year", 3060);
    int squadron = 0;
    while (!muster_formation_info(muster_formation_get(squadron))->aerospace)
        squadron++;
    gtk_drop_down_set_selected(test_find_id(dialog, "formation"), squadron + 1);
    TEST_WAIT_UNTIL(test_find_text(test_find_named(dialog, "type"), "Aerospace fighter"));
    g_assert_null(test_find_text(test_find_named(dialog, "type"), "Mek"));

    GtkStack *tabs = gtk_stack_switcher_get_stack(test_find_type(dialog, GTK_TYPE_STACK_SWITCHER));
    g_autoptr(GListModel) pages = G_LIST_MODEL(gtk_stack_get_pages(tabs));
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(pages), 1, TRUE);
    test_wait_for_frame(dialog);
    g_assert_cmpstr(gtk_editable_get_text(test_find_id(test_find_named(dialog, "year"), "most")), ==, "3060");
    test_click("Cancel");
    test_window_close(window);
}

static void test_impossible_request_and_cancel(void)
{
    MusterWindow *window =
        test_window_open_text("one.mul", "<unit><entity chassis='Avocet' model='AVC-2L'/></unit>");
    test_window_act(window, "win.generate", NULL);
    GtkWidget *dialog = await_proposal();
    g_assert_nonnull(test_find_text(dialog, "already in the force"));
    set_number(dialog, "max_bv", 1000);
    TEST_WAIT_UNTIL(test_find_text(dialog, "locked units alone"));
    g_assert_null(test_find(dialog, is_ready_to_apply, NULL));

    set_number(dialog, "max_bv", 7000);
    gtk_window_close(GTK_WINDOW(dialog));
    g_assert_false(muster_document_is_modified(muster_force_document(test_window_force(window))));
    test_window_close(window);
}

static void test_from_the_welcome_page(void)
{
    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "generate", NULL);
    MusterWindow *window = test_window_await();
    await_proposal();
    test_click("Add to Force");
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).bv >= 5880);
    test_window_close(window);
}

static void test_beside_the_sample_force(void)
{
    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "sample", NULL);
    MusterWindow *window = test_window_await();
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).bv > 0);
    test_window_act(window, "win.generate", NULL);
    for (int seed = 0; seed < 10; seed++)
        set_number(await_proposal(), "seed", seed);
    await_proposal();
    test_click("Cancel");
    test_window_close(window);
}

static void test_grouped_values(void)
{
    MusterWindow *window = test_window_open_text("empty.mul", "<unit/>");
    test_window_act(window, "win.generate", NULL);
    await_proposal();
    test_press("alt+v");
    test_type("4,500");
    test_press("Tab");
    test_type("5,000");
    test_press("Tab");
    await_proposal();
    test_click("Add to Force");
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) > 0);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, >=, 4500);
    g_assert_cmpint(muster_force_totals(test_window_force(window)).bv, <=, 5000);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/generate/lock-reroll-apply-and-undo", test_lock_reroll_apply_and_undo);
    g_test_add_func("/window/generate/impossible-request-and-cancel", test_impossible_request_and_cancel);
    g_test_add_func("/window/generate/from-the-welcome-page", test_from_the_welcome_page);
    g_test_add_func("/window/generate/tabs-agree", test_tabs_agree);
    g_test_add_func("/window/generate/beside-the-sample-force", test_beside_the_sample_force);
    g_test_add_func("/window/generate/grouped-values", test_grouped_values);
    return g_test_run();
}
