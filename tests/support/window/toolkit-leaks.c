#include "support/window/toolkit-leaks.h"

#ifdef __SANITIZE_ADDRESS__
#include <gio/gio.h>
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

const char *__asan_default_options(void)
{
    return "fast_unwind_on_malloc=0:malloc_context_size=14";
}

/* The chooser's sidebar (two), its list of files and its entry among the recent ones; then a drop's stream.
 */
const char *__lsan_default_suppressions(void)
{
    return "leak:libcloudproviders\n"
           "leak:^g_list_prepend$\n"
           "leak:^gtk_tree_view_get_visible_range$\n"
           "leak:^g_date_time_new_now_utc$\n"
           "leak:^gdk_drop_read_value_async$\n";
}

static void excuse(GObject *object)
{
    __lsan_ignore_object(object);
}
#endif

/* The chooser also drops some of what GIO lists for it, on a thread whose stack has no name to suppress. */
void test_excuse_toolkit_leaks(void)
{
#ifdef __SANITIZE_ADDRESS__
    G_OBJECT_CLASS(g_type_class_ref(G_TYPE_FILE_INFO))->constructed = excuse;
#endif
}
