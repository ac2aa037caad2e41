/* Runs the real application in the test's own process, on the samples, and works it as a player would. */
#pragma once

#include "support/support.h"
#include "support/window/find.h"
#include "window/window.h"

/* Instead of test_init(). The program gets private home, cache, state and data folders. */
void test_window_init(int *argc, char ***argv);

/* Started at the first call. Borrowed. */
GtkApplication *test_application(void);

/* Runs the main loop until CONDITION holds, and fails the test if that takes too long. */
#define TEST_WAIT_UNTIL(condition)                                    \
    for (gint64 test_started = g_get_monotonic_time(); !(condition);) \
    test_iterate(test_started, G_STRLOC ": " #condition)
void test_iterate(gint64 started, const char *awaited);

/* Returns once the widget's window has drawn whatever is pending. */
void test_wait_for_frame(gpointer widget);

/* The bytes of "sample-force.mul" or "sample-result.mul". Caller frees. */
char *test_sample_text(const char *name);

/* Each returns once the window shows the list, or why it cannot. The application owns the window. */
MusterWindow *test_window_open(const char *path);
MusterWindow *test_window_open_text(const char *name, const char *text); /* as a scratch file */
MusterWindow *test_window_open_sample(const char *name);                 /* a scratch copy */
/* The window that an action such as "new" has just made or filled. */
MusterWindow *test_window_await(void);
/* Returns WINDOW once its force has the library. */
MusterWindow *test_window_ready(MusterWindow *window);

/* Discards any changes, and fails the test unless the window and its session are then freed. */
void test_window_close(MusterWindow *window);

MusterForce *test_window_force(MusterWindow *window);                /* borrowed */
const MusterUnit *test_window_unit(MusterWindow *window, int index); /* borrowed, or NULL */
char *test_window_dup_path(MusterWindow *window);
void test_window_select(MusterWindow *window, int unit);
/* "win.undo", "roster.remove". The rest is a GVariant format and its values, or NULL. Returns once the window
 * shows the edit, even one that a worker makes. */
void test_window_act(MusterWindow *window, const char *action, const char *format, ...);
/* Saves to its file, and waits for that to end, well or badly. */
void test_window_save(MusterWindow *window);
/* What its file now holds. Caller frees. */
char *test_window_read_file(MusterWindow *window);
