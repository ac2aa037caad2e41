/* An organiser checks twelve entries, and a player mends one. */
#include "entries.h"
#include "session/inbox.h"
#include "support/window/file-chooser.h"
#include "support/window/file-drag.h"
#include "support/window/toolkit-leaks.h"
#include "support/window/window.h"
#include "views/check/batch-window.h"
#include "views/check/finding-row.h"

#include <muster/settings.h>
#include <stdio.h>

#define NAMED(chassis, model) "<entity chassis='" chassis "' model='" model "'/>"

/* The faults that only a real install can show, and a Clan name that resolves. */
static const struct {
    const char *text, *said;
} real_entries[] = {
    {LIST(NAMED("Atlas", "AS7D")), "Change it to Atlas AS7-D"},
    {"<unit version='0.52.00'>" NAMED("Atlas", "AS7-D") "</unit>", "newer than your 0.50"},
    {LIST(NAMED("Gunslinger", "GUN-2ERD")), "3062"},
    {LIST(NAMED("Loki (Hellbringer)", "Prime")), "No problems"},
};

static gpointer front_window(void)
{
    return gtk_application_get_windows(test_application())->data;
}

static MusterWindow *show_welcome(void)
{
    g_application_activate(G_APPLICATION(test_application()));
    return test_window_await();
}

static gpointer find_window(GType type)
{
    for (GList *window = gtk_application_get_windows(test_application()); window; window = window->next) {
        if (G_TYPE_CHECK_INSTANCE_TYPE(window->data, type))
            return window->data;
    }
    return NULL;
}

/* The dialog suggests the entries' own folder. Caller frees. */
static char *export_report(MusterBatchWindow *batch)
{
    g_autofree char *path = test_scratch_path("entries/Check Report.txt");
    char *report = NULL;

    gtk_widget_activate_action(GTK_WIDGET(batch), "check.export", "s", "txt");
    test_await_chooser("entries");
    test_click("Save");
    TEST_WAIT_UNTIL(test_find_text(batch, "Exported"));
    g_assert_true(g_file_get_contents(path, &report, NULL, NULL));
    g_assert_cmpint(remove(path), ==, 0);
    return report;
}

static void test_twelve_entries_are_dropped(void)
{
    if (!test_enter_own_process())
        return;
    MusterWindow *window = show_welcome();
    g_auto(GStrv) paths = write_entries();

    test_drag_files(GTK_WINDOW(window), (const char *const *)paths);
    TEST_WAIT_UNTIL(find_window(MUSTER_TYPE_BATCH_WINDOW));
    MusterBatchWindow *batch = find_window(MUSTER_TYPE_BATCH_WINDOW);
    TEST_WAIT_UNTIL(test_find_text(batch, "6 of 12 files pass"));
    TEST_WAIT_UNTIL(test_find_text(batch, entries[1].said));
    g_autofree char *report = export_report(batch);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        g_assert_nonnull(strstr(report, entries[i].said));

    g_autofree char *rules = test_scratch_file("cup.muster-event", EVENT_OF_2700);
    g_autoptr(GFile) rules_file = g_file_new_for_path(rules);
    muster_batch_window_add(batch, rules_file);
    TEST_WAIT_UNTIL(test_find_text(batch, "2 of 12 files pass"));

    g_signal_emit_by_name(test_find_type(batch, GTK_TYPE_LIST_VIEW), "activate", 1);
    TEST_WAIT_UNTIL(test_find_text(window, "2 errors"));
    test_click("Fix");
    TEST_WAIT_UNTIL(test_find_class(window, "added"));
    g_assert_nonnull(test_find_text(test_find_class(window, "added"), "name='&lt;b>A' gunnery='8'"));
    test_window_save(window);
    TEST_WAIT_UNTIL(!test_find_class(window, "pending-changes"));
    g_autofree char *saved = test_window_read_file(window);
    g_assert_cmpstr(saved, ==, MEK("<pilot name='&lt;b>A' gunnery='8' piloting='5'/>"));
    close_batch(batch);
    test_window_close(window);
}

/* A second drag source can get the X window id of the first, and GDK then updates the drop that has ended. */
static void test_one_dropped_file_gets_its_verdict(void)
{
    if (!test_enter_own_process())
        return;
    MusterWindow *window = show_welcome();
    g_autofree char *path = test_scratch_file("sound.mul", MEK(""));

    test_drag_files(GTK_WINDOW(window), (const char *[]){path, NULL});
    TEST_WAIT_UNTIL(test_find_text(window, "The list passes the check"));
    g_assert_true(front_window() == window);
    test_window_close(window);
}

static guint badge_of(MusterWindow *window)
{
    AdwViewStack *views = test_find_type(window, ADW_TYPE_VIEW_STACK);
    return adw_view_stack_page_get_badge_number(
        adw_view_stack_get_page(views, adw_view_stack_get_child_by_name(views, "check")));
}

static void test_ill_formed_file_is_mended(void)
{
    const char *text = LIST(UNIT("Pilot", "", "") UNIT("Shrew", "", PILOT("nick='R&D' hits='6'")));
    MusterWindow *window = test_window_open_text("mend.mul", text);

    TEST_WAIT_UNTIL(test_find_text(window, "MegaMek Cannot Read This File"));
    test_click("Fix");
    TEST_WAIT_UNTIL(test_find_text(window, "death must be written"));
    gtk_widget_activate(test_find_type(window, MUSTER_TYPE_FINDING_ROW));
    TEST_WAIT_UNTIL(test_find_class(window, "marked"));
    g_assert_nonnull(test_find_text(test_find_class(window, "marked"), "hits='6'"));
    g_assert_cmpint(muster_session_get_current(muster_window_get_session(window))->index, ==, 1);

    test_window_act(window, "win.undo", NULL);
    assert_text(test_window_force(window), text);
    TEST_WAIT_UNTIL(test_find_text(window, "An ampersand"));
    g_assert_cmpuint(badge_of(window), ==, 1);
    test_click("Fix All");
    TEST_WAIT_UNTIL(test_find_text(window, "This List Passes"));
    g_assert_cmpuint(badge_of(window), ==, 0);
    test_click("Undo");
    assert_text(test_window_force(window), text);
    test_window_close(window);
}

static void test_closing_while_checking(void)
{
    g_auto(GStrv) paths = write_entries();
    g_autofree char *folder = g_path_get_dirname(paths[0]);
    g_autoptr(GFile) file = g_file_new_for_path(folder);

    g_application_open(G_APPLICATION(test_application()), &file, 1, "");
    g_assert_true(MUSTER_IS_BATCH_WINDOW(front_window()));
    TEST_WAIT_UNTIL(test_find_text(front_window(), "6 of 12 files pass"));
    gtk_widget_activate_action(front_window(), "check.again", NULL);
    g_main_context_iteration(NULL, FALSE);
    close_batch(front_window());
}

static void test_folder_and_rules_as_arguments(void)
{
    g_auto(GStrv) paths = write_entries();
    g_autofree char *folder = g_path_get_dirname(paths[0]);
    g_autofree char *rules = test_scratch_file("cup.muster-event", "[Event]\nmax-bv=1\n");
    g_autoptr(GFile) file = g_file_new_for_path(folder), rules_file = g_file_new_for_path(rules);

    g_application_open(G_APPLICATION(test_application()), (GFile *[]){file, rules_file}, 2, "");
    g_assert_cmpuint(g_list_length(gtk_application_get_windows(test_application())), ==, 1);
    /* The pilot on foot and the unknown design have no value to hold against the cap. */
    TEST_WAIT_UNTIL(test_find_text(front_window(), "2 of 12 files pass"));
    close_batch(front_window());
}

static void test_rules_chosen_in_open(void)
{
    g_autofree char *rules = test_scratch_file("cup.muster-event", "[Event]\nname=Winter Cup\n");
    g_autofree char *uri = g_filename_to_uri(rules, NULL, NULL);

    g_action_group_activate_action(G_ACTION_GROUP(test_application()), "open-uri", g_variant_new_string(uri));
    g_assert_true(MUSTER_IS_BATCH_WINDOW(front_window()));
    TEST_WAIT_UNTIL(test_find_text(front_window(), "Winter Cup"));
    close_batch(front_window());
}

/* Verdicts from before the session has the install would go by another edition, and be wiped when it has. */
static void test_checking_waits_for_the_session(void)
{
    GtkApplication *application = test_application();
    g_autofree char *path = test_scratch_file("sound.mul", MEK(""));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GSettings) settings = muster_settings_new(NULL);
    g_autoptr(MusterLibraryHolder) holder = muster_library_holder_new(settings);
    MusterBatchWindow *batch = muster_batch_window_new(application, holder);
    TEST_WAIT_UNTIL(muster_library_holder_get_library(holder));

    muster_inbox_hold();
    muster_batch_window_add(batch, file);
    gtk_window_present(GTK_WINDOW(batch));
    TEST_WAIT_UNTIL(test_find_text(batch, "Reading Your MegaMek Install…"));
    muster_inbox_release();
    TEST_WAIT_UNTIL(test_find_text(batch, "No problems"));
    close_batch(batch);
}

/* As the file chooser has it while a slow disk is read. A warning from GTK fails the test. */
static void test_path_bar_with_no_path(void)
{
    if (!test_enter_own_process())
        return;
    MusterWindow *owner = test_window_open_text("season/mine.mul", MEK(""));
    test_window_act(owner, "win.open", NULL);
    test_await_chooser("season");
    GtkWidget *bar = g_object_new(g_type_from_name("GtkPathBar"), NULL);
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", bar, NULL);
    gtk_window_present(window);
    test_wait_for_frame(window);
    g_assert_cmpint(gtk_widget_get_width(bar), >, 0);
    g_assert_null(test_find_type(bar, GTK_TYPE_BUTTON));
    gtk_window_destroy(window);
    test_click("Cancel");
    test_window_close(owner);
}

static void add_corpus_case(MusterBatchWindow *batch, const char *name)
{
    g_autofree char *path = test_corpus_find(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    muster_batch_window_add(batch, file);
}

/* In a process of its own, since the application keeps the library that it starts with. */
static void test_entries_on_a_real_install(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (!root || !test_enter_own_process())
        return;
    g_setenv("MUSTER_LIBRARY", root, TRUE);
    g_autofree char *folder = test_scratch_path("entries");
    g_autofree char *rules = test_scratch_file("cup.muster-event", "[Event]\nmax-year=3050\n");
    g_autoptr(GFile) file = g_file_new_for_path(folder), rules_file = g_file_new_for_path(rules);
    for (gsize i = 0; i < G_N_ELEMENTS(real_entries); i++) {
        g_autofree char *name = g_strdup_printf("entries/entry %d.mul", (int)i + 1);
        g_free(test_scratch_file(name, real_entries[i].text));
    }

    g_application_open(G_APPLICATION(test_application()), &file, 1, "");
    MusterBatchWindow *batch = front_window();
    add_corpus_case(batch, "cases/renamed-design.mul");
    add_corpus_case(batch, "cases/embedded-design.mul");
    TEST_WAIT_UNTIL(test_find_text(batch, "5 of 6 files pass"));
    muster_batch_window_add(batch, rules_file);
    TEST_WAIT_UNTIL(test_find_text(batch, "3062"));
    g_autofree char *report = export_report(batch);
    for (gsize i = 0; i < G_N_ELEMENTS(real_entries); i++)
        g_assert_nonnull(strstr(report, real_entries[i].said));
    g_assert_null(strstr(report, "no design named “Loki"));
    close_batch(batch);
}

static void test_closing_asks_about_unsaved_rules(void)
{
    g_auto(GStrv) paths = write_entries();
    g_autofree char *folder = g_path_get_dirname(paths[0]);
    g_autoptr(GFile) file = g_file_new_for_path(folder);

    g_application_open(G_APPLICATION(test_application()), &file, 1, "");
    g_autoptr(MusterEvent) event = muster_event_new();
    muster_session_set_event(muster_batch_window_get_session(front_window()), event);
    gtk_window_close(front_window());
    test_click("Discard");
    TEST_WAIT_UNTIL(!find_window(MUSTER_TYPE_BATCH_WINDOW));
}

int main(int argc, char **argv)
{
    test_drag_init(argc, argv);
    test_window_init(&argc, &argv);
    test_excuse_toolkit_leaks();
    g_test_add_func("/window/check/real-install", test_entries_on_a_real_install);
    g_test_add_func("/window/check/twelve-entries", test_twelve_entries_are_dropped);
    g_test_add_func("/window/check/one-dropped-file", test_one_dropped_file_gets_its_verdict);
    g_test_add_func("/window/check/ill-formed-file", test_ill_formed_file_is_mended);
    g_test_add_func("/window/check/closing-while-checking", test_closing_while_checking);
    g_test_add_func("/window/check/folder-and-rules", test_folder_and_rules_as_arguments);
    g_test_add_func("/window/check/rules-chosen-in-open", test_rules_chosen_in_open);
    g_test_add_func("/window/check/waits-for-the-session", test_checking_waits_for_the_session);
    g_test_add_func("/window/check/path-bar-with-no-path", test_path_bar_with_no_path);
    g_test_add_func("/window/check/closing-asks-about-rules", test_closing_asks_about_unsaved_rules);
    return g_test_run();
}
