#include "support/window/long-list.h"

#include "support/window/keyboard.h"

MusterWindow *test_long_list_open(TestListFlags flags)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autofree char *path = test_large_list_file(library, TEST_LONG_LIST_UNITS, flags);
    return test_window_open(path);
}

MusterWindow *test_long_list_open_for_input(const char *page)
{
    MusterWindow *window = test_long_list_open(TEST_LIST_PLAIN);
    muster_session_show(muster_window_get_session(window), page);
    test_press("Shift_L");
    muster_session_settle(muster_window_get_session(window));
    return window;
}

static gboolean wait_at_gate(MusterWork *work)
{
    g_async_queue_pop(work->data);
    return TRUE;
}

GAsyncQueue *test_hold_force(MusterWindow *window)
{
    GAsyncQueue *gate = g_async_queue_new();
    muster_session_work(muster_window_get_session(window),
                        &(MusterWork){wait_at_gate, .whole_list = TRUE, .data = gate,
                                      .free_data = (GDestroyNotify)g_async_queue_unref});
    return gate;
}
