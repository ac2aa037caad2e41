/* Lists so long that a worker edits them. */
#pragma once

#include "support/engine/large-inputs.h"
#include "support/window/window.h"

#include "session/work.h"

#define TEST_LONG_LIST_UNITS (2 * MUSTER_MANY_UNITS)

MusterWindow *test_long_list_open(TestListFlags flags);
/* At that view or page, with the keyboard and with nothing left to do. */
MusterWindow *test_long_list_open_for_input(const char *page);

/* The session is working until something is pushed to the result, which is borrowed. Whatever waits for that
 * on the main thread hangs the test. */
GAsyncQueue *test_hold_force(MusterWindow *window);
