/* A list's budget, edition, faction and event rules, which its file has no place for. */
#include "support/command.h"
#include "support/window/crew-pages.h"
#include "support/window/event-editor.h"
#include "support/window/keyboard.h"

#include "dialogs/event/event-file.h"
#include "dialogs/generate/dialog.h"
#include "views/library/result-row.h"

#define FACTION "Shore States"
#define LIST TEST_ENTITY("Avocet", "AVC-2L")

static MusterSession *session_of(MusterWindow *window)
{
    return muster_window_get_session(window);
}

static int rule_of(MusterWindow *window, MusterEventRule rule)
{
    return muster_event_get(muster_session_get_event(session_of(window)), rule);
}

/* As a player would, so a question on the way fails the test unless ANSWER is given. Returns its path. */
static char *close_list(MusterWindow *window, const char *answer)
{
    gpointer session = session_of(window);
    char *path = g_file_get_path(muster_session_get_file(session));
    g_object_add_weak_pointer(session, &session);
    gtk_window_close(GTK_WINDOW(window));
    if (answer)
        test_click(answer);
    TEST_WAIT_UNTIL(!session);
    return path;
}

static MusterWindow *reopen(MusterWindow *window, const char *answer)
{
    g_autofree char *path = close_list(window, answer);
    return test_window_open(path);
}

static void set_rule(MusterWindow *window, const char *key, int value)
{
    GtkWidget *editor = test_event_open_editor(window);
    test_event_set_number(editor, key, value);
    gtk_window_close(GTK_WINDOW(editor));
}

static void choose_faction(MusterWindow *window)
{
    GtkWidget *editor = test_event_open_editor(window);
    test_await_front(editor);
    test_press("alt+f");
    TEST_WAIT_UNTIL(test_find_text(editor, FACTION));
    for (int i = 0; i < 6 && !(GTK_IS_CHECK_BUTTON(test_focus()) && test_find_text(test_focus(), FACTION));
         i++)
        test_press("Tab");
    test_press("space");
    TEST_WAIT_UNTIL(!test_find_type(editor, GTK_TYPE_POPOVER));
    gtk_window_close(GTK_WINDOW(editor));
    test_await_front(window);
}

static GFile *open_rules(MusterWindow *window, const char *text)
{
    g_autofree char *path = test_scratch_file("open.muster-event", text);
    GFile *file = g_file_new_for_path(path);
    muster_event_file_open(session_of(window), GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(muster_session_get_event(session_of(window)));
    return file;
}

static void test_come_back_with_the_list(void)
{
    MusterWindow *window = test_pages_open("crew", LIST);
    g_autofree char *before = test_window_read_file(window);
    set_rule(window, "max-bv", 7000);
    choose_faction(window);
    muster_session_set_budget(session_of(window), 6500);
    test_window_act(window, "win.edition", "s", "tw");

    window = reopen(window, NULL);
    g_autofree char *after = test_window_read_file(window);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpint(rule_of(window, MUSTER_EVENT_MAX_BV), ==, 7000);
    test_await_total(window, "of 6500", "Total Warfare");
    test_pages_show(window, "library");
    TEST_WAIT_UNTIL(test_find_text(test_find_named(window, "faction"), FACTION));
    test_pages_show(window, "check");
    TEST_WAIT_UNTIL(test_find_text(window, "Kept with this list"));

    MusterWindow *other = test_window_open_text("other.mul", before);
    test_await_total(other, "No budget", "MegaMek 0.51");
    g_assert_null(muster_session_get_event(session_of(other)));
    g_assert_null(muster_session_get_faction(session_of(other)));
    test_window_close(other);

    muster_event_file_remove(session_of(window), GTK_WIDGET(window));
    test_click("Discard");
    TEST_WAIT_UNTIL(!muster_session_get_event(session_of(window)));
    window = reopen(window, NULL);
    g_assert_null(muster_session_get_event(session_of(window)));
    test_window_close(window);
}

static void test_rules_follow_their_file(void)
{
    MusterWindow *window = test_pages_open("crew", LIST);
    g_autoptr(GFile) file = open_rules(window, "[Event]\nmax-bv=5000\n");
    set_rule(window, "max-bv", 6000);
    window = reopen(window, "Discard");
    g_assert_cmpint(rule_of(window, MUSTER_EVENT_MAX_BV), ==, 5000);
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 5000);

    g_autofree char *path = close_list(window, NULL);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), "[Event]\nmax-bv=4000\n", -1, NULL));
    window = test_window_open(path);
    TEST_WAIT_UNTIL(test_find_text(window, "“open.muster-event” have changed"));
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 4000);

    g_assert_true(g_file_delete(file, NULL, NULL));
    window = reopen(window, NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "as they last were"));
    window = reopen(window, NULL);
    g_assert_cmpint(rule_of(window, MUSTER_EVENT_MAX_BV), ==, 4000);
    test_window_close(window);
}

static void test_borrowed_rules_are_not_kept(void)
{
    MusterWindow *organiser = test_window_open_text("organiser.mul", "<unit/>");
    MusterWindow *window = test_pages_open("crew", LIST);
    g_autoptr(GFile) file = open_rules(organiser, "[Event]\nmax-bv=5000\n");
    muster_session_set_budget(session_of(window), 3000);
    muster_event_file_borrow(session_of(window), session_of(organiser));
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 5000);

    window = reopen(window, NULL);
    g_assert_null(muster_session_get_event(session_of(window)));
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 3000);
    test_window_close(window);
    test_window_close(organiser);
}

/* A list with rules and a budget that only the settings hold. Returns its path. */
static char *close_list_with_own_limits(void)
{
    MusterWindow *window = test_pages_open("crew", LIST);
    set_rule(window, "max-year", 3050);
    muster_session_set_budget(session_of(window), 3000);
    return close_list(window, NULL);
}

/* As when rules, and then a list, are dropped on the welcome page. */
static MusterWindow *open_under_rules(const char *path, const char *rules)
{
    g_application_activate(G_APPLICATION(test_application()));
    MusterWindow *window = gtk_application_get_windows(test_application())->data;
    g_autoptr(GFile) file = open_rules(window, rules);
    g_assert_true(test_window_open(path) == window);
    return window;
}

static void assert_own_limits(MusterWindow *window)
{
    g_assert_cmpint(rule_of(window, MUSTER_EVENT_MAX_YEAR), ==, 3050);
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 3000);
}

static void test_own_rules_outlast_others(void)
{
    g_autofree char *path = close_list_with_own_limits();
    MusterWindow *window = open_under_rules(path, "[Event]\nmax-bv=5000\n");
    g_assert_cmpint(muster_session_get_budget(session_of(window)), ==, 5000);
    set_rule(window, "max-bv", 6000);
    window = reopen(window, "Discard");
    assert_own_limits(window);
    g_free(close_list(window, NULL));

    window = open_under_rules(path, "[Event]\nmax-bv=5000\n");
    muster_event_file_remove(session_of(window), GTK_WIDGET(window));
    assert_own_limits(window);
    window = reopen(window, NULL);
    assert_own_limits(window);
    test_window_close(window);
}

static void test_rules_without_a_cap_leave_the_budget(void)
{
    MusterWindow *window = test_pages_open("crew", LIST);
    muster_session_set_budget(session_of(window), 3000);
    g_autofree char *path = close_list(window, NULL);
    window = open_under_rules(path, "[Event]\nmax-year=3050\n");
    assert_own_limits(window);
    window = reopen(window, NULL);
    assert_own_limits(window);
    test_window_close(window);
}

static void test_one_faction_everywhere(void)
{
    MusterWindow *window = test_pages_open("crew", LIST);
    set_rule(window, "max-year", 3050);
    choose_faction(window);

    test_window_act(window, "roster.add", NULL);
    gtk_editable_set_text(test_await_type(window, GTK_TYPE_SEARCH_ENTRY), "Pangolin");
    TEST_WAIT_UNTIL(test_find_text(window, "Not fielded by " FACTION " in 3050"));
    gtk_popover_popdown(test_find_type(window, GTK_TYPE_POPOVER));

    test_window_act(window, "win.generate", NULL);
    GtkWindow *dialog = test_await_type(NULL, MUSTER_TYPE_GENERATE_DIALOG);
    TEST_WAIT_UNTIL(test_find_text(test_find_named(dialog, "faction"), FACTION));
    gtk_window_close(dialog);

    test_pages_show(window, "library");
    TEST_WAIT_UNTIL(test_find_text(window, "designs in 3050"));
    test_click("Clear");
    g_assert_null(muster_session_get_faction(session_of(window)));
    test_window_close(window);
}

static void test_next_mission_keeps_the_edition(void)
{
    MusterWindow *window = test_window_open_sample("sample-result.mul");
    test_window_act(window, "win.edition", "s", "core");
    test_window_act(window, "win.next-mission", NULL);
    MusterWindow *next = NULL;
    TEST_WAIT_UNTIL((next = test_window_await()) != window);
    g_assert_cmpint(muster_force_edition(test_window_force(next)), ==, MUSTER_EDITION_CORE);
    test_window_close(next);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/choices/come-back-with-the-list", test_come_back_with_the_list);
    g_test_add_func("/choices/rules-follow-their-file", test_rules_follow_their_file);
    g_test_add_func("/choices/borrowed-rules-are-not-kept", test_borrowed_rules_are_not_kept);
    g_test_add_func("/choices/own-rules-outlast-others", test_own_rules_outlast_others);
    g_test_add_func("/choices/rules-without-a-cap", test_rules_without_a_cap_leave_the_budget);
    g_test_add_func("/choices/one-faction-everywhere", test_one_faction_everywhere);
    g_test_add_func("/choices/next-mission-keeps-the-edition", test_next_mission_keeps_the_edition);
    return g_test_run();
}
