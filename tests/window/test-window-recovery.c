/* A copy of the program is killed with unsaved work, and the next one brings it back. */
#include "support/window/window.h"

#include <signal.h>
#include <stdio.h>

static guint count_drafts(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "muster", "drafts", NULL);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *name; entries && (name = g_dir_read_name(entries));)
        count += g_str_has_suffix(name, ".draft");
    return count;
}

static void edit_and_die(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_assert_true(muster_force_set(test_window_force(window), 0, "name", "Survivor", NULL));
    TEST_WAIT_UNTIL(count_drafts() == 1);
    raise(SIGKILL);
}

static void test_work_survives_a_kill(void)
{
    if (g_test_subprocess())
        edit_and_die();
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_failed();
    g_assert_cmpuint(count_drafts(), ==, 1);

    /* Asking for the same file must not give a second, older view of it. */
    g_autofree char *path = test_scratch_path("sample-force.mul");
    MusterWindow *window = test_window_open(path);
    TEST_WAIT_UNTIL(test_find_text(window, "were recovered"));
    g_assert_cmpuint(g_list_length(gtk_application_get_windows(test_application())), ==, 1);
    g_assert_nonnull(test_find_text(window, "Survivor"));

    g_autofree char *sample = test_sample_text("sample-force.mul");
    g_autofree char *before = test_window_read_file(window);
    g_assert_cmpstr(before, ==, sample);

    test_click("Save");
    TEST_WAIT_UNTIL(count_drafts() == 0);
    g_autoptr(GString) expected = g_string_new(sample);
    g_string_replace(expected, "Command One", "Survivor", 1);
    g_autofree char *after = test_window_read_file(window);
    g_assert_cmpstr(after, ==, expected->str);
    test_window_close(window);
}

static void test_only_deliberate_closing_drops_the_draft(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    test_window_act(window, "roster.remove", NULL);
    TEST_WAIT_UNTIL(count_drafts() == 1);
    gtk_window_close(GTK_WINDOW(window));
    test_click("Discard");
    g_assert_cmpuint(count_drafts(), ==, 0);

    /* As at logout: the last edit is kept, however recent. */
    window = test_window_open_sample("sample-force.mul");
    test_window_act(window, "roster.remove", NULL);
    gtk_window_destroy(GTK_WINDOW(window));
    g_assert_cmpuint(count_drafts(), ==, 1);
}

static void test_a_failed_draft_is_reported_without_another_edit(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "muster", "drafts", NULL);
    g_autofree char *aside = g_strconcat(folder, "-aside", NULL);
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_cmpint(rename(folder, aside), ==, 0);
    g_assert_true(g_file_set_contents(folder, "", 0, NULL));

    g_assert_true(muster_force_set(test_window_force(window), 0, "name", "Unkept", NULL));
    TEST_WAIT_UNTIL(test_find_text(window, "Cannot keep unsaved work"));
    test_window_close(window);
    g_assert_cmpint(remove(folder), ==, 0);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/recovery/work-survives-a-kill", test_work_survives_a_kill);
    g_test_add_func("/recovery/only-deliberate-closing-drops-the-draft",
                    test_only_deliberate_closing_drops_the_draft);
    g_test_add_func("/recovery/a-failed-draft-is-reported",
                    test_a_failed_draft_is_reported_without_another_edit);
    return g_test_run();
}
