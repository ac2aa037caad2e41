/* Opening, saving and closing, and what happens when the disk or another program interferes. */
#include "support/window/window.h"

#include <glib/gstdio.h>

static gboolean is_marked_modified(MusterWindow *window)
{
    test_wait_for_frame(window);
    return g_str_has_prefix(gtk_window_get_title(GTK_WINDOW(window)), "•");
}

/* Returns what the sample force's file should then hold. Caller frees. */
static char *edit_gunnery(MusterWindow *window)
{
    g_assert_true(muster_force_set(test_window_force(window), 0, "gunnery", "1", NULL));
    g_autofree char *sample = test_sample_text("sample-force.mul");
    GString *text = g_string_new(sample);
    g_assert_cmpuint(g_string_replace(text, "gunnery=\"3\"", "gunnery=\"1\"", 1), ==, 1);
    return g_string_free(text, FALSE);
}

static void assert_file_holds(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

static guint count_windows(void)
{
    return g_list_length(gtk_application_get_windows(test_application()));
}

static void test_welcome_page_takes_a_drop(void)
{
    g_application_activate(G_APPLICATION(test_application()));
    MusterWindow *window = test_window_await();
    g_assert_nonnull(test_find_text(window, "Drop a Unit List Here"));
    TEST_WAIT_UNTIL(test_find_text(window, "MegaMek was not found"));

    g_autofree char *text = test_sample_text("sample-force.mul");
    g_autofree char *path = test_scratch_file("<b>dropped & named.mul", text);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(GValue) files = G_VALUE_INIT;
    g_value_take_boxed(g_value_init(&files, GDK_TYPE_FILE_LIST), gdk_file_list_new_from_array(&file, 1));
    gboolean taken = FALSE;
    g_signal_emit_by_name(test_find_controller(test_find_class(window, "drop-area"), GTK_TYPE_DROP_TARGET),
                          "drop", &files, 0.0, 0.0, &taken);
    g_assert_true(taken);
    g_assert_true(test_window_await() == window);
    g_assert_nonnull(test_find_text(window, "Capercaillie CPC-9A"));
    g_assert_true(test_window_open(path) == window);
    test_window_close(window);

    g_application_activate(G_APPLICATION(test_application()));
    window = test_window_await();
    GtkWidget *recent = test_find_text(window, "<b>dropped & named");
    g_assert_true(gtk_widget_activate(gtk_widget_get_ancestor(recent, GTK_TYPE_LIST_BOX_ROW)));
    TEST_WAIT_UNTIL(muster_force_unit_count(test_window_force(window)) == 12);
    test_window_close(window);
}

static void test_sample_replaces_welcome_page(void)
{
    g_application_activate(G_APPLICATION(test_application()));
    test_click("Try a Sample");
    TEST_WAIT_UNTIL(count_windows() == 1);
    MusterWindow *window = test_window_await();
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "Sample Force");
    g_assert_null(muster_session_get_file(muster_window_get_session(window)));
    g_assert_cmpint(muster_force_totals(test_window_force(window)).scored, ==, 12);
    gtk_window_close(GTK_WINDOW(window));
    g_assert_cmpuint(count_windows(), ==, 0);
}

static void test_undo_returns_to_saved_bytes(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_autofree char *path = test_window_dup_path(window);
    g_autofree char *original = test_window_read_file(window);
    g_assert_false(is_marked_modified(window));

    g_autofree char *edited = edit_gunnery(window);
    g_assert_true(is_marked_modified(window));
    test_window_act(window, "win.undo", NULL);
    g_assert_false(is_marked_modified(window));
    test_window_act(window, "win.redo", NULL);
    test_window_save(window);
    g_assert_false(is_marked_modified(window));
    assert_file_holds(path, edited);

    test_window_act(window, "win.undo", NULL);
    test_window_save(window);
    assert_file_holds(path, original);
    test_window_close(window);
}

static void test_closing_asks_about_changes(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_autofree char *path = test_window_dup_path(window);
    g_autofree char *original = test_window_read_file(window);
    g_free(edit_gunnery(window));
    gtk_window_close(GTK_WINDOW(window));
    test_click("Cancel");
    g_assert_true(is_marked_modified(window));

    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "quit", NULL);
    test_click("Discard");
    TEST_WAIT_UNTIL(count_windows() == 0);
    assert_file_holds(path, original);

    window = test_window_open(path);
    g_autofree char *edited = edit_gunnery(window);
    gtk_window_close(GTK_WINDOW(window));
    test_click("Save");
    TEST_WAIT_UNTIL(count_windows() == 0);
    assert_file_holds(path, edited);
}

static const char *const other_list = "<unit><entity chassis=\"Avocet\" model=\"AVC-2L\"/></unit>";

static void test_outside_change_is_noticed(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_free(test_scratch_file("sample-force.mul", other_list));
    TEST_WAIT_UNTIL(test_find_text(window, "Another program has changed"));
    test_click("Reload");
    TEST_WAIT_UNTIL(!test_find_text(window, "Another program has changed"));
    g_assert_cmpint(muster_force_unit_count(test_window_force(window)), ==, 1);
    g_assert_null(test_find_text(window, "Capercaillie"));
    test_window_close(window);
}

static void test_outside_change_is_not_overwritten(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_autofree char *edited = edit_gunnery(window);
    g_autofree char *path = test_scratch_file("sample-force.mul", other_list);
    test_window_save(window);
    test_click("Cancel");
    assert_file_holds(path, other_list);
    g_assert_true(is_marked_modified(window));

    test_window_save(window);
    test_click("Overwrite");
    TEST_WAIT_UNTIL(!is_marked_modified(window));
    assert_file_holds(path, edited);
    g_assert_null(test_find_text(window, "Another program has changed"));
    test_window_close(window);
}

static void test_deleted_file_counts_as_unsaved(void)
{
    MusterWindow *window = test_window_open_text("deleted.mul", other_list);
    g_autofree char *path = test_window_dup_path(window);
    g_assert_cmpint(g_unlink(path), ==, 0);
    TEST_WAIT_UNTIL(test_find_text(window, "moved or deleted"));
    g_assert_true(is_marked_modified(window));
    test_window_save(window);
    assert_file_holds(path, other_list);
    g_assert_false(is_marked_modified(window));
    test_window_close(window);
}

static void test_failed_save_keeps_window_and_work(void)
{
    g_autofree char *text = test_sample_text("sample-force.mul");
    MusterWindow *window = test_window_open_text("removable/force.mul", text);
    g_autofree char *edited = edit_gunnery(window);
    g_autofree char *path = test_window_dup_path(window);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *elsewhere = test_scratch_path("removed");
    g_assert_cmpint(g_rename(folder, elsewhere), ==, 0);

    gtk_window_close(GTK_WINDOW(window));
    test_click("Save");
    TEST_WAIT_UNTIL(test_find_text(NULL, "Could Not Save"));
    g_assert_nonnull(test_find_text(NULL, "No such file or directory"));
    test_click("Cancel");
    g_assert_true(is_marked_modified(window));

    g_assert_cmpint(g_rename(elsewhere, folder), ==, 0);
    test_window_save(window);
    assert_file_holds(path, edited);
    test_window_close(window);
}

static void test_unreadable_files_are_explained(void)
{
    MusterWindow *window =
        test_window_open_text("ill-formed.mul", "<unit>\n\n<entity chassis=\"A & <b>\"/></unit>");
    muster_session_show(muster_window_get_session(window), "force");
    TEST_WAIT_UNTIL(test_find_text(window, "Line 3:"));
    g_assert_null(test_find_class(window, "roster"));
    test_window_close(window);

    g_autoptr(GString) deep = g_string_new(NULL);
    for (int i = 0; i <= MUSTER_MAX_DOCUMENT_DEPTH; i++)
        g_string_append(g_string_prepend(deep, "<unit>"), "</unit>");
    window = test_window_open_text("deep.mul", deep->str);
    g_assert_nonnull(test_find_text(window, "Could Not Open the File"));
    g_assert_nonnull(test_find_text(window, G_STRINGIFY(MUSTER_MAX_DOCUMENT_DEPTH)));

    g_assert_true(test_window_open_sample("sample-force.mul") == window);
    g_assert_nonnull(test_find_class(window, "roster"));
    test_window_close(window);
}

static void test_budget_and_size_are_remembered(void)
{
    MusterWindow *window = test_window_open_text("budgeted.mul", other_list);
    g_autofree char *path = test_window_dup_path(window);
    muster_session_set_budget(muster_window_get_session(window), 6000);
    gtk_window_set_default_size(GTK_WINDOW(window), 1100, 640);
    gtk_window_close(GTK_WINDOW(window));

    window = test_window_open(path);
    g_assert_nonnull(test_find_text(window, "left of 6000"));
    GtkRequisition size;
    gtk_window_get_default_size(GTK_WINDOW(window), &size.width, &size.height);
    g_assert_cmpint(size.width, ==, 1100);
    g_assert_cmpint(size.height, ==, 640);
    test_window_close(window);
}

static void test_install_is_chosen_and_its_faults_reported(void)
{
    MusterWindow *window =
        test_window_open_text("custom.mul", "<unit><entity chassis=\"Own\" model=\"O-1\"/></unit>");
    g_assert_nonnull(test_find_text(window, "needs your MegaMek install"));

    g_autofree char *design = test_sample_text("data/mekfiles/Avocet AVC-2L.mtf");
    g_autoptr(GString) renamed = g_string_new(design);
    g_string_replace(renamed, "Avocet", "Own", 0);
    g_string_replace(renamed, "AVC-2L", "O-1", 0);
    g_free(test_scratch_file("install/data/mekfiles/own.mtf", renamed->str));
    g_free(test_scratch_file("install/data/mekfiles/broken.zip", "not an archive"));
    g_autofree char *root = test_scratch_path("install");
    MusterLibraryHolder *holder = muster_session_get_holder(muster_window_get_session(window));
    muster_library_holder_choose(holder, root);
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).scored == 1);
    TEST_WAIT_UNTIL(test_find_text(window, "1 file in your MegaMek install could not be read"));
    test_click("Details");
    TEST_WAIT_UNTIL(test_find_text(NULL, "1 unreadable file"));

    muster_library_holder_choose(holder, NULL);
    TEST_WAIT_UNTIL(muster_force_totals(test_window_force(window)).scored == 0);
    test_window_close(window);
}

static void test_dialogs_open(void)
{
    MusterWindow *window = test_window_open_sample("sample-result.mul");
    test_window_act(window, "win.shortcuts", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "Ctrl+D"));
    test_window_act(window, "win.about", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "MegaMek Team"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/welcome-page-takes-a-drop", test_welcome_page_takes_a_drop);
    g_test_add_func("/window/sample-replaces-welcome-page", test_sample_replaces_welcome_page);
    g_test_add_func("/window/undo-returns-to-saved-bytes", test_undo_returns_to_saved_bytes);
    g_test_add_func("/window/closing-asks-about-changes", test_closing_asks_about_changes);
    g_test_add_func("/window/outside-change-is-noticed", test_outside_change_is_noticed);
    g_test_add_func("/window/outside-change-is-not-overwritten", test_outside_change_is_not_overwritten);
    g_test_add_func("/window/deleted-file-counts-as-unsaved", test_deleted_file_counts_as_unsaved);
    g_test_add_func("/window/failed-save-keeps-window-and-work", test_failed_save_keeps_window_and_work);
    g_test_add_func("/window/unreadable-files-are-explained", test_unreadable_files_are_explained);
    g_test_add_func("/window/budget-and-size-are-remembered", test_budget_and_size_are_remembered);
    g_test_add_func("/window/install-is-chosen-and-its-faults-reported",
                    test_install_is_chosen_and_its_faults_reported);
    g_test_add_func("/window/dialogs-open", test_dialogs_open);
    return g_test_run();
}
