/* What this process holds, for tests that something done many times leaves nothing behind. */
#pragma once

#include <glib-object.h>

/* True in a new process that runs only this test, where malloc() keeps no freed blocks that would count as in
 * use. False in the old one, once that has passed. */
gboolean test_enter_exact_heap(void);
/* Bytes allocated and not freed, whether or not anything still points to them. */
gssize test_heap_in_use(void);

int test_count_descriptors(void);
int test_count_threads(void);
/* Whether a thread of one of GLib's pools is at work, or has not yet ended for lack of any. */
gboolean test_has_pool_threads(void);
/* Those attached to the default main context. */
int test_count_sources(void);
/* The handlers connected to any signal of OBJECT, and not blocked. */
int test_count_handlers(gpointer object);
