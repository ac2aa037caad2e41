/* Each step waits for the source to say that the one before has happened, so that a slow machine is no
 * matter. */
#include "support/window/file-drag.h"

#include "support/window/window.h"
#include "support/window/xdotool.h"

#include <stdio.h>
#include <stdlib.h>

#define SOURCE_OPTION "--offer-files"
#define SOURCE_TITLE "File source"
#define SOURCE_SIZE 100
#define SOURCE_X 1480
#define SOURCE_Y 880

static const char *program;

static void say(const char *word)
{
    puts(word);
    fflush(stdout);
}

static void action_selected_cb(GdkDrag *drag)
{
    if (gdk_drag_get_selected_action(drag) == GDK_ACTION_COPY)
        say("accepted");
}

static void drag_begin_cb(GtkDragSource *source, GdkDrag *drag)
{
    g_signal_connect(drag, "notify::selected-action", G_CALLBACK(action_selected_cb), NULL);
    say("began");
}

static void offer_files(char **paths)
{
    g_autoptr(GString) uris = g_string_new(NULL);
    for (; *paths; paths++) {
        g_autofree char *uri = g_filename_to_uri(*paths, NULL, NULL);
        g_string_append_printf(uris, "%s\r\n", uri);
    }
    gtk_init();
    g_autoptr(GBytes) bytes = g_bytes_new(uris->str, uris->len);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes("text/uri-list", bytes);
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "title", SOURCE_TITLE, "decorated", FALSE, "default-width", SOURCE_SIZE,
                     "default-height", SOURCE_SIZE, "child", gtk_label_new("Files"), NULL);
    GtkEventController *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_signal_connect(source, "drag-begin", G_CALLBACK(drag_begin_cb), NULL);
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(say), (gpointer) "ended");
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(say), (gpointer) "pointed");
    gtk_widget_add_controller(window, source);
    gtk_widget_add_controller(window, motion);
    gtk_window_present(GTK_WINDOW(window));
    test_wait_for_frame(window);
    say("ready");
    TEST_WAIT_UNTIL(FALSE);
}

void test_drag_init(int argc, char **argv)
{
    program = argv[0];
    if (argc > 1 && g_str_equal(argv[1], SOURCE_OPTION))
        offer_files(argv + 2);
}

static GSourceOnceFunc arrived;

static gboolean event_hook(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    if (gdk_event_get_event_type(g_value_peek_pointer(&values[1])) != GDK_DRAG_ENTER)
        return TRUE;
    arrived(data);
    return FALSE;
}

void test_drag_on_arrival(GSourceOnceFunc func, gpointer data)
{
    arrived = func;
    g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, event_hook, data, NULL);
}

static gboolean has_said(GSubprocess *source, GString *heard, const char *word)
{
    GPollableInputStream *pipe = G_POLLABLE_INPUT_STREAM(g_subprocess_get_stdout_pipe(source));
    char buffer[256];

    for (gssize count;
         (count = g_pollable_input_stream_read_nonblocking(pipe, buffer, sizeof buffer, NULL, NULL)) > 0;)
        g_string_append_len(heard, buffer, count);
    return strstr(heard->str, word) != NULL;
}

static void wiggle_until(GSubprocess *source, GString *heard, const char *word, int x, int y)
{
    int step = 0;

    TEST_WAIT_UNTIL(({
        g_autofree char *move = g_strdup_printf("mousemove %d %d sleep 0.05", x + step++ % 3 * 15, y);
        test_xdotool(move);
        has_said(source, heard, word);
    }));
}

void test_drag_files(GtkWindow *window, const char *const *paths)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GString) heard = g_string_new(NULL);

    g_strv_builder_add_many(builder, program, SOURCE_OPTION, NULL);
    g_strv_builder_addv(builder, (const char **)paths);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autoptr(GSubprocess) source =
        g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);

    TEST_WAIT_UNTIL(has_said(source, heard, "ready"));
    test_xdotool("search --sync --onlyvisible --name '^" SOURCE_TITLE
                 "$' windowmove " G_STRINGIFY(SOURCE_X) " " G_STRINGIFY(SOURCE_Y));
    wiggle_until(source, heard, "pointed", SOURCE_X + 20, SOURCE_Y + 20);
    test_xdotool("mousedown 1");
    wiggle_until(source, heard, "began", SOURCE_X + 20, SOURCE_Y + 60);
    wiggle_until(source, heard, "accepted", gtk_widget_get_width(GTK_WIDGET(window)) / 2,
                 gtk_widget_get_height(GTK_WIDGET(window)) / 2);
    test_xdotool("mouseup 1");
    TEST_WAIT_UNTIL(has_said(source, heard, "ended"));
    g_subprocess_force_exit(source);
    g_subprocess_wait(source, NULL, NULL);
}
