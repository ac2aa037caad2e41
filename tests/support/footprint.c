#include "support/footprint.h"

#include "support/support.h"

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
/* GCC ships the function without its header. */
size_t sanitizer_allocated_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");
#endif

gboolean test_enter_exact_heap(void)
{
    g_setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", TRUE);
    return test_enter_own_process();
}

gssize test_heap_in_use(void)
{
#ifdef __SANITIZE_ADDRESS__
    return (gssize)sanitizer_allocated_bytes();
#else
    struct mallinfo2 heap = mallinfo2();
    return (gssize)(heap.uordblks + heap.hblkhd);
#endif
}

static int count_entries(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    g_assert_nonnull(folder);
    int count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

int test_count_descriptors(void)
{
    return count_entries("/proc/self/fd");
}

int test_count_threads(void)
{
    return count_entries("/proc/self/task");
}

gboolean test_has_pool_threads(void)
{
    g_thread_pool_set_max_unused_threads(0);
    g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
    for (const char *id = NULL; (id = g_dir_read_name(threads));) {
        g_autofree char *path = g_build_filename("/proc/self/task", id, "comm", NULL), *name = NULL;
        if (g_file_get_contents(path, &name, NULL, NULL) && g_str_has_prefix(name, "pool") &&
            !g_str_has_prefix(name, "pool-spawner"))
            return TRUE;
    }
    return FALSE;
}

/* A context does not list its sources, but it numbers them in order. */
static int count_sources(GMainContext *context)
{
    g_autoptr(GSource) newest = g_idle_source_new();
    guint end = g_source_attach(newest, context);
    g_source_destroy(newest);
    int count = 0;
    for (guint id = 1; id < end; id++)
        count += g_main_context_find_source_by_id(context, id) != NULL;
    return count;
}

int test_count_sources(void)
{
    return count_sources(NULL) + count_sources(g_main_context_get_thread_default());
}

/* Nor does an object list its handlers, so each that is found is blocked to reach the next. */
int test_count_handlers(gpointer object)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(gulong));
    gulong handler = 0;
    while ((handler = g_signal_handler_find(object, G_SIGNAL_MATCH_UNBLOCKED, 0, 0, NULL, NULL, NULL))) {
        g_signal_handler_block(object, handler);
        g_array_append_val(found, handler);
    }
    for (guint i = 0; i < found->len; i++)
        g_signal_handler_unblock(object, g_array_index(found, gulong, i));
    return (int)found->len;
}
