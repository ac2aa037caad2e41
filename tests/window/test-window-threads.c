/* Whichever thread lets go of a task last frees what the task holds, and that may be its worker. */
#include "support/window/own-install.h"

#include "dialogs/compare/dialog.h"
#include "dialogs/event/event-file.h"

/* Too large for the theme to keep among its recent icons. */
#define ICON_SIZE 256

static GAsyncQueue *held_tasks;

static void hold_task(GObject *task)
{
    g_async_queue_push(held_tasks, g_object_ref(task));
}

/* As if no worker got to run again after it gave its result. */
static void hold_every_task(void)
{
    test_application();
    held_tasks = g_async_queue_new_full(g_object_unref);
    G_OBJECT_CLASS(g_type_class_ref(G_TYPE_TASK))->constructed = hold_task;
}

static void test_comparison(void)
{
    if (!test_enter_own_process())
        return;
    hold_every_task();
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    test_window_act(window, "win.compare-saved", NULL);
    TEST_WAIT_UNTIL(test_find_type(NULL, MUSTER_TYPE_COMPARE_DIALOG));
    test_window_close(window);
}

static void test_event_file(void)
{
    if (!test_enter_own_process())
        return;
    hold_every_task();
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    MusterSession *session = muster_window_get_session(window);
    g_autofree char *path = test_scratch_file("spring.muster-event", "[Event]\nname=Spring\n");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    muster_event_file_open(session, GTK_WIDGET(window), file);
    TEST_WAIT_UNTIL(muster_session_get_event(session));
    test_window_close(window);
}

static void test_change_of_install(void)
{
    if (!test_enter_own_process())
        return;
    hold_every_task();
    test_own_mek("Ouzel", &(TestMek){0});
    test_own_close(test_own_open("damage", TEST_ENTITY("Ouzel", "T-1")));
}

static gpointer let_go(gpointer icon)
{
    g_object_unref(icon);
    return NULL;
}

static void note_thread_cb(gpointer thread, GObject *icon)
{
    *(GThread **)thread = g_thread_self();
}

/* As GTK's loader does with the oldest of the recent icons. */
static void test_icons(void)
{
    test_application();
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gdk_display_get_default());
    gpointer icon =
        gtk_icon_theme_lookup_icon(theme, "list-add-symbolic", NULL, ICON_SIZE, 1, GTK_TEXT_DIR_LTR, 0);
    GThread *freed_by = NULL;
    g_object_weak_ref(icon, note_thread_cb, &freed_by);
    g_thread_join(g_thread_new("loader", let_go, icon));
    TEST_WAIT_UNTIL(freed_by);
    g_assert_true(freed_by == g_thread_self());
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/threads/comparison", test_comparison);
    g_test_add_func("/window/threads/event-file", test_event_file);
    g_test_add_func("/window/threads/change-of-install", test_change_of_install);
    g_test_add_func("/window/threads/icons", test_icons);
    return g_test_run();
}
