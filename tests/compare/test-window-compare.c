#include "support/window/window.h"

#include "dialogs/compare/compare.h"
#include "dialogs/compare/dialog.h"

static GtkWidget *compare_with_saved(MusterWindow *window)
{
    test_window_act(window, "win.compare-saved", NULL);
    TEST_WAIT_UNTIL(test_find_type(NULL, MUSTER_TYPE_COMPARE_DIALOG));
    return test_find_type(NULL, MUSTER_TYPE_COMPARE_DIALOG);
}

static void test_with_saved(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    GtkWidget *dialog = compare_with_saved(window);
    TEST_WAIT_UNTIL(test_find_text(dialog, "The two are identical."));
    gtk_window_close(GTK_WINDOW(dialog));

    g_assert_true(muster_force_set(test_window_force(window), 1, "name", "<b>Ash & Oak", NULL));
    g_assert_true(muster_force_remove(test_window_force(window), (const int[]){3}, 1, NULL));
    dialog = compare_with_saved(window);
    TEST_WAIT_UNTIL(test_find_text(dialog, "<b>Ash & Oak"));
    TEST_WAIT_UNTIL(test_find_text(dialog, "1 changed, 1 removed, 10 unchanged"));
    muster_document_undo(muster_force_document(test_window_force(window)));
    gtk_widget_activate_action(dialog, "compare.swap", NULL);
    TEST_WAIT_UNTIL(test_find_text(dialog, "1 changed, 1 added, 10 unchanged"));
    gtk_window_close(GTK_WINDOW(dialog));
    test_window_close(window);
}

static void test_with_a_broken_file(void)
{
    g_autofree char *path = test_scratch_file("cut.mul", "<unit><entity");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    muster_compare_with_file(muster_window_get_session(window), GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(test_find_text(NULL, "Could Not Compare the Lists"));
    test_click("Close");
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/compare/with-saved", test_with_saved);
    g_test_add_func("/compare/broken-file", test_with_a_broken_file);
    return g_test_run();
}
