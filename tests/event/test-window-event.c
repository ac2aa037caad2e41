#include "support/command.h"
#include "support/window/event-editor.h"

#include "dialogs/event/event-file.h"

static void test_edits_apply_at_once(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterSession *session = muster_window_get_session(window);
    GtkWidget *editor = test_event_open_editor(window);
    g_assert_null(muster_session_get_event(session));
    test_event_set_number(editor, "max-bv", 7000);
    g_assert_cmpint(muster_session_get_budget(session), ==, 7000);

    test_event_set_number(editor, "max-units", 4);
    test_event_set_number(editor, "min-units", 5);
    TEST_WAIT_UNTIL(test_find_text(editor, "Not applied: the fewest units (5)"));
    g_assert_cmpint(muster_event_get(muster_session_get_event(session), MUSTER_EVENT_MIN_UNITS), ==, 3);
    test_event_set_number(editor, "max-units", 5);
    g_assert_cmpint(muster_event_get(muster_session_get_event(session), MUSTER_EVENT_MIN_UNITS), ==, 5);
    gtk_window_close(GTK_WINDOW(editor));

    muster_event_file_remove(session, GTK_WIDGET(window));
    g_assert_nonnull(muster_session_get_event(session));
    test_click("Discard");
    TEST_WAIT_UNTIL(!muster_session_get_event(session));
    g_assert_cmpint(muster_session_get_budget(session), ==, 0);
    test_window_close(window);
}

static void test_opens_and_saves(void)
{
    g_autofree char *path =
        test_scratch_file("a.muster-event", "[Event]\n# The cap\nmax-bv=5000\nedition=core\n");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterSession *session = muster_window_get_session(window);
    GtkWidget *editor = test_event_open_editor(window);
    muster_event_file_open(session, editor, file);
    TEST_WAIT_UNTIL(muster_session_get_budget(session) == 5000);
    g_assert_cmpint(muster_force_edition(test_window_force(window)), ==, MUSTER_EDITION_CORE);
    g_assert_false(muster_event_file_is_unsaved(session));

    test_event_set_number(editor, "max-bv", 6000);
    test_click("Save");
    TEST_WAIT_UNTIL(!muster_event_file_is_unsaved(session));
    g_autofree char *saved = test_read_file(path);
    g_assert_cmpstr(saved, ==, "[Event]\n# The cap\nmax-bv=6000\nedition=core\n");

    g_assert_true(g_file_set_contents(path, "[Event]\nname=Theirs\n", -1, NULL));
    test_event_set_number(editor, "max-bv", 6500);
    gtk_widget_activate_action(editor, "event.save", NULL);
    TEST_WAIT_UNTIL(test_find_text(NULL, "Another program changed"));
    test_click("Close");
    g_autofree char *kept = test_read_file(path);
    g_assert_cmpstr(kept, ==, "[Event]\nname=Theirs\n");
    gtk_window_close(GTK_WINDOW(editor));
    test_window_close(window);
}

static void test_closing_offers_to_save(void)
{
    g_autofree char *path = test_scratch_file("a.muster-event", "[Event]\nmax-bv=5000\n");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    gpointer session = muster_window_get_session(window);
    muster_event_file_open(session, GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(muster_session_get_event(session));
    GtkWidget *editor = test_event_open_editor(window);
    test_event_set_number(editor, "max-bv", 6000);
    gtk_window_close(GTK_WINDOW(editor));

    g_object_add_weak_pointer(session, &session);
    gtk_window_close(GTK_WINDOW(window));
    test_click("Save");
    TEST_WAIT_UNTIL(!session);
    g_autofree char *saved = test_read_file(path);
    g_assert_cmpstr(saved, ==, "[Event]\nmax-bv=6000\n");
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/event/edits-apply", test_edits_apply_at_once);
    g_test_add_func("/event/open-and-save", test_opens_and_saves);
    g_test_add_func("/event/closing", test_closing_offers_to_save);
    return g_test_run();
}
