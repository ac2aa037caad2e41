#include "support/window/xdotool.h"

#include "support/window/window.h"

#include "session/inbox.h"

static void exited_cb(GObject *process, GAsyncResult *result, gpointer done)
{
    *(gboolean *)done = TRUE;
}

void test_xdotool(const char *arguments)
{
    g_autofree char *command = g_strconcat("xdotool ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    g_autoptr(GError) error = NULL;
    gboolean done = FALSE;

    g_shell_parse_argv(command, NULL, &words, NULL);
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_NONE, &error);
    g_assert_no_error(error);
    muster_inbox_begin_bypass();
    g_subprocess_wait_async(process, NULL, exited_cb, &done);
    muster_inbox_end_bypass();
    TEST_WAIT_UNTIL(done);
    g_assert_true(g_subprocess_get_successful(process));
}

/* With no window manager, a window lies at the corner of the screen. */
void test_click_at(gpointer widget, int x, int y)
{
    GtkNative *window = gtk_widget_get_native(widget);
    graphene_rect_t bounds;
    double left = 0, top = 0;
    gtk_native_get_surface_transform(window, &left, &top);
    g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds));
    g_autofree char *click = g_strdup_printf("mousemove %d %d click 1", (int)(left + bounds.origin.x) + x,
                                             (int)(top + bounds.origin.y) + y);
    test_xdotool(click);
}
