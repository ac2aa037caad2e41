#include "config.h"

#include "support/window/window.h"

#include "application.h"
#include "session/recent.h"
#include "session/work.h"

#include <locale.h>
#include <muster/settings.h>

#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define POLL_MS 5

/* GLib's own isolation would hide the system's icons, fonts and schemas too. */
static void use_private_folders(void)
{
    static const char *const variables[] = {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                            "XDG_STATE_HOME"};
    const char *scratch = g_getenv("XDG_RUNTIME_DIR");
    g_assert_nonnull(scratch);
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *folder = g_build_filename(scratch, variables[i], NULL);
        g_setenv(variables[i], folder, TRUE);
    }
}

void test_window_init(int *argc, char ***argv)
{
    setlocale(LC_ALL, "");
    g_unsetenv("MUSTER_LIBRARY");
    use_private_folders();
    g_test_init(argc, argv, NULL);
}

GtkApplication *test_application(void)
{
    static MusterApplication *application;
    if (!application) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GSettings) settings = muster_settings_new(&error);
        g_assert_no_error(error);
        application = muster_application_new(settings);
        g_application_set_flags(G_APPLICATION(application),
                                G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
        g_application_register(G_APPLICATION(application), NULL, &error);
        g_assert_no_error(error);
        g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                     NULL);
    }
    return GTK_APPLICATION(application);
}

static gboolean wake_cb(gpointer data)
{
    return G_SOURCE_CONTINUE;
}

void test_iterate(gint64 started, const char *awaited)
{
    if (g_get_monotonic_time() - started > PATIENCE)
        g_error("gave up waiting at %s", awaited);
    guint alarm = g_timeout_add(POLL_MS, wake_cb, NULL);
    g_main_context_iteration(NULL, TRUE);
    g_source_remove(alarm);
}

static void set_flag_cb(gboolean *flag)
{
    *flag = TRUE;
}

void test_wait_for_frame(gpointer widget)
{
    TEST_WAIT_UNTIL(gtk_widget_get_mapped(widget));
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    gboolean painted = FALSE;
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag_cb), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    TEST_WAIT_UNTIL(painted);
    g_signal_handler_disconnect(clock, handler);
}

static char *read_text(GFile *file)
{
    char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    return text;
}

char *test_sample_text(const char *name)
{
    g_autofree char *uri = g_strconcat("resource://" MUSTER_RESOURCES "/sample/", name, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    return read_text(file);
}

static MusterWindow *await_window(MusterWindow *window)
{
    TEST_WAIT_UNTIL(muster_storage_get_state(muster_window_get_storage(window)) != MUSTER_STORAGE_LOADING);
    test_wait_for_frame(window);
    return window;
}

MusterWindow *test_window_await(void)
{
    GList *windows = gtk_application_get_windows(test_application());
    g_assert_nonnull(windows);
    return await_window(windows->data);
}

MusterWindow *test_window_open(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_application_open(G_APPLICATION(test_application()), &file, 1, "");
    for (GList *window = gtk_application_get_windows(test_application()); window; window = window->next) {
        GFile *location = muster_storage_get_location(muster_window_get_storage(window->data));
        if (location && g_file_equal(location, file))
            return await_window(window->data);
    }
    g_assert_not_reached();
}

/* An earlier test may have had a list of the same name. */
static void forget_choices(const char *path)
{
    static const char *const keys[] = {"budgets", "editions", "factions", "event-rules", "event-files"};
    g_autoptr(GSettings) settings = muster_settings_new(NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        muster_recent_remember(settings, keys[i], file, NULL);
}

MusterWindow *test_window_open_text(const char *name, const char *text)
{
    g_autofree char *path = test_scratch_file(name, text);
    forget_choices(path);
    return test_window_open(path);
}

MusterWindow *test_window_open_sample(const char *name)
{
    g_autofree char *text = test_sample_text(name);
    return test_window_open_text(name, text);
}

void test_window_close(MusterWindow *window)
{
    gpointer session = muster_window_get_session(window);
    g_object_add_weak_pointer(session, &session);
    muster_storage_abandon(muster_window_get_storage(window));
    gtk_window_destroy(GTK_WINDOW(window));
    TEST_WAIT_UNTIL(!session);
}

MusterForce *test_window_force(MusterWindow *window)
{
    return muster_session_get_force(muster_window_get_session(window));
}

const MusterUnit *test_window_unit(MusterWindow *window, int index)
{
    return muster_force_unit(test_window_force(window), index);
}

char *test_window_dup_path(MusterWindow *window)
{
    return g_file_get_path(muster_session_get_file(muster_window_get_session(window)));
}

MusterWindow *test_window_ready(MusterWindow *window)
{
    TEST_WAIT_UNTIL(muster_force_library(test_window_force(window)));
    return window;
}

void test_window_select(MusterWindow *window, int unit)
{
    muster_session_select(muster_window_get_session(window), &unit, 1, unit);
    test_wait_for_frame(window);
}

void test_window_act(MusterWindow *window, const char *action, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autoptr(GVariant) parameter =
        format ? g_variant_ref_sink(g_variant_new_va(format, NULL, &values)) : NULL;
    va_end(values);
    test_wait_for_frame(window);
    g_assert_true(gtk_widget_activate_action_variant(GTK_WIDGET(window), action, parameter));
    TEST_WAIT_UNTIL(!muster_session_is_busy(muster_window_get_session(window)));
    test_wait_for_frame(window);
}

void test_window_save(MusterWindow *window)
{
    test_window_act(window, "win.save", NULL);
    TEST_WAIT_UNTIL(!muster_storage_is_saving(muster_window_get_storage(window)));
    test_wait_for_frame(window);
}

char *test_window_read_file(MusterWindow *window)
{
    return read_text(muster_session_get_file(muster_window_get_session(window)));
}
