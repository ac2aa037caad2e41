#include "shelf.h"

#define CHECK_INTERVAL (2 * G_TIME_SPAN_SECOND)

MusterLibrary *mcp_shelf_library(McpShelf *shelf, gboolean look_now, GError **error)
{
    if (shelf->library && !look_now && g_get_monotonic_time() - shelf->checked_at < CHECK_INTERVAL)
        return shelf->library;

    shelf->stale = shelf->library && muster_library_is_stale(shelf->library);
    if (!shelf->library || shelf->stale) {
        MusterLibrary *opened =
            muster_library_open(shelf->root, NULL, NULL, NULL, shelf->library ? NULL : error);
        if (opened) {
            g_clear_pointer(&shelf->library, muster_library_unref);
            shelf->library = opened;
            shelf->stale = FALSE;
        }
    }
    shelf->checked_at = g_get_monotonic_time();
    return shelf->library;
}

void mcp_shelf_clear(McpShelf *shelf)
{
    g_clear_pointer(&shelf->library, muster_library_unref);
    g_clear_pointer(&shelf->root, g_free);
}
