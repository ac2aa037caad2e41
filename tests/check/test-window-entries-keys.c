/* An organiser checks twelve entries, with only the keyboard. */
#include "entries.h"
#include "support/command.h"
#include "support/window/file-chooser.h"
#include "support/window/keyboard.h"
#include "support/window/toolkit-leaks.h"
#include "views/check/finding-row.h"

/* As a file manager opens their folder. */
static MusterBatchWindow *open_entries(void)
{
    g_auto(GStrv) paths = write_entries();
    g_autofree char *folder = g_path_get_dirname(paths[0]);
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_application_open(G_APPLICATION(test_application()), &file, 1, "");
    MusterBatchWindow *batch = MUSTER_BATCH_WINDOW(test_front_window());
    TEST_WAIT_UNTIL(test_find_text(batch, "6 of 12 files pass"));
    TEST_WAIT_UNTIL(test_focus_says("entry 1.mul"));
    return batch;
}

static MusterWindow *open_entry(MusterBatchWindow *batch, const char *name)
{
    test_press_to_text("Down", name, G_N_ELEMENTS(entries));
    test_press("Return");
    TEST_WAIT_UNTIL(test_front_window() != GTK_WINDOW(batch));
    return test_window_await();
}

static void save_and_close(MusterWindow *window, MusterBatchWindow *batch, const char *expected)
{
    MusterStorage *storage = muster_window_get_storage(window);
    test_press("ctrl+s");
    TEST_WAIT_UNTIL(!muster_storage_is_saving(storage) && !muster_storage_is_unsaved(storage));
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, ==, expected);
    test_press("ctrl+w");
    test_await_front(batch);
}

static void mend_the_gunnery(MusterBatchWindow *batch)
{
    MusterWindow *window = open_entry(batch, "entry 2.mul");
    TEST_WAIT_UNTIL(test_focus_says("The gunnery skill is “9”"));
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_class(window, "marked"));
    test_press("Tab space");
    TEST_WAIT_UNTIL(test_find_text(window, "This List Passes"));
    test_press("ctrl+z");
    TEST_WAIT_UNTIL(test_find_text(window, "This List Has Errors"));
    test_press("alt+f");
    TEST_WAIT_UNTIL(test_find_text(window, "This List Passes"));
    save_and_close(window, batch, MEK("<pilot name='&lt;b>A' gunnery='8' piloting='5'/>"));
    TEST_WAIT_UNTIL(test_find_text(batch, "7 of 12 files pass"));
    g_assert_true(test_focus_says("entry 2.mul"));
    g_assert_true(test_focus_says("No problems"));
}

static void mend_the_cut(MusterBatchWindow *batch)
{
    MusterWindow *window = open_entry(batch, "entry 7.mul");
    TEST_WAIT_UNTIL(test_focus_says("cut short"));
    test_wait_for_frame(window);
    test_press("Tab space");
    TEST_WAIT_UNTIL(test_focus_says("Keep the complete units"));
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_text(window, "This List Passes"));
    test_press("ctrl+z");
    TEST_WAIT_UNTIL(test_find_text(window, "MegaMek Cannot Read This File"));
    save_and_close(window, batch, entries[6].text);
}

static void set_the_year(MusterBatchWindow *batch)
{
    test_press("ctrl+e");
    TEST_WAIT_UNTIL(test_front_window() != GTK_WINDOW(batch));
    test_press_to_text("Tab", "Latest year", 7);
    test_press("space");
    TEST_WAIT_UNTIL(GTK_IS_TEXT(test_focus()));
    test_type("2700");
    test_press("Escape");
    test_await_front(batch);
    TEST_WAIT_UNTIL(test_find_text(batch, "2 of 12 files pass"));
}

/* The rules are the other window's to save, so closing asks nothing. */
static void look_at_a_late_design(MusterBatchWindow *batch)
{
    MusterWindow *window = open_entry(batch, "entry 9.mul");
    TEST_WAIT_UNTIL(test_focus_says("2700"));
    save_and_close(window, batch, entries[8].text);
}

static void assert_report(MusterBatchWindow *batch)
{
    test_press("alt+x");
    test_await_chooser("entries");
    test_press("Return");
    TEST_WAIT_UNTIL(test_find_text(batch, "Exported"));
    g_autofree char *path = test_scratch_path("entries/Check Report.txt"), *report = test_read_file(path);
    g_assert_null(strstr(report, entries[1].said));
    g_assert_nonnull(strstr(report, entries[2].said));
    g_assert_nonnull(strstr(report, "2700"));
}

static void test_twelve_entries(void)
{
    MusterBatchWindow *batch = open_entries();
    mend_the_gunnery(batch);
    mend_the_cut(batch);
    set_the_year(batch);
    look_at_a_late_design(batch);
    assert_report(batch);
    close_batch(batch);
}

static void test_shortcut_opens_the_window(void)
{
    MusterWindow *window = test_window_open_text("sound.mul", MEK(""));
    test_press("ctrl+shift+o");
    MusterBatchWindow *batch = test_await_dialog(MUSTER_TYPE_BATCH_WINDOW);
    g_assert_true(test_focus_says("Add Files"));
    close_batch(batch);
    test_window_close(window);
}

static gboolean focus_is_in_finding(const char *text)
{
    GtkWidget *row = test_focus() ? gtk_widget_get_ancestor(test_focus(), MUSTER_TYPE_FINDING_ROW) : NULL;
    return row && test_focus_is_in(row) && test_find_text(row, text);
}

static void test_focus_keeps_its_place(void)
{
    MusterWindow *window = test_window_open_text(
        "faults.mul",
        MEK(PILOT("hits='6'") "\n" AT(4, "<armor points='40'/>") "\n" AT(6, "<armor points='50'/>")));
    TEST_WAIT_UNTIL(focus_is_in_finding("wounds"));
    test_press("Down Tab space");
    TEST_WAIT_UNTIL(test_find_text(window, "2 errors"));
    TEST_WAIT_UNTIL(focus_is_in_finding("built with 28"));
    test_press("ctrl+z");
    TEST_WAIT_UNTIL(test_find_text(window, "3 errors"));
    TEST_WAIT_UNTIL(focus_is_in_finding("built with 22"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    test_excuse_toolkit_leaks();
    g_test_add_func("/entries-keys/twelve-entries", test_twelve_entries);
    g_test_add_func("/entries-keys/shortcut-opens-the-window", test_shortcut_opens_the_window);
    g_test_add_func("/entries-keys/focus-keeps-its-place", test_focus_keeps_its_place);
    return g_test_run();
}
