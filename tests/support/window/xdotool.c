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
