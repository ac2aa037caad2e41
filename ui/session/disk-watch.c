#include "session/disk-watch.h"

/* Programs write in bursts, and some remove the old file first. */
#define SETTLE_MS 200

struct MusterDiskWatch {
    GFile *file;
    GBytes *saved;
    MusterDiskFunc func;
    gpointer data;

    GFileMonitor *monitor;
    guint settle_source;
    GCancellable *cancellable;
    char *stamp; /* of the last look: the file's entity tag, or empty if there was no file */
};

typedef struct {
    GFile *file;
    GBytes *saved;
    char *stamp;
    gboolean needs_monitor; /* setting one up can wait on the disk too */
    MusterDiskState state;
    GFileMonitor *monitor;
} Look;

static void look_free(gpointer data)
{
    Look *look = data;
    g_object_unref(look->file);
    g_bytes_unref(look->saved);
    g_clear_object(&look->monitor);
    g_free(look->stamp);
    g_free(look);
}

static gboolean holds(GFile *file, GBytes *expected, GCancellable *cancellable)
{
    g_autoptr(MusterDocument) document = muster_document_load(file, cancellable, NULL);
    g_autoptr(GBytes) source = document ? muster_document_dup_source(document) : NULL;
    return source && g_bytes_equal(source, expected);
}

/* Returns whether there is news. */
static void run_look(GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
    Look *look = data;
    if (look->needs_monitor)
        look->monitor = g_file_monitor_file(look->file, G_FILE_MONITOR_NONE, NULL, NULL);
    g_autoptr(GFileInfo) info =
        g_file_query_info(look->file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, cancellable, NULL);
    const char *stamp = info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : "";
    gboolean news = g_strcmp0(stamp, look->stamp) != 0;
    g_free(look->stamp);
    look->stamp = g_strdup(stamp);
    if (!info)
        look->state = MUSTER_DISK_DELETED;
    else if (news && !holds(look->file, look->saved, cancellable))
        look->state = MUSTER_DISK_CHANGED;
    g_task_return_boolean(task, news);
}

static void look_done_cb(GObject *object, GAsyncResult *result, gpointer data)
{
    /* Then the watch may be gone. */
    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    MusterDiskWatch *watch = data;
    Look *look = g_task_get_task_data(G_TASK(result));
    gboolean news = g_task_propagate_boolean(G_TASK(result), NULL);
    if (look->monitor) {
        watch->monitor = g_steal_pointer(&look->monitor);
        g_signal_connect_swapped(watch->monitor, "changed", G_CALLBACK(muster_disk_watch_check), watch);
        /* For a change since the look, which nobody was there to hear of. */
        muster_disk_watch_check(watch);
    }
    if (!news)
        return;
    g_free(watch->stamp);
    watch->stamp = g_steal_pointer(&look->stamp);
    watch->func(look->state, watch->data);
}

static void cancel_look(MusterDiskWatch *watch)
{
    g_clear_handle_id(&watch->settle_source, g_source_remove);
    g_cancellable_cancel(watch->cancellable);
    g_clear_object(&watch->cancellable);
}

static void start_look(gpointer data)
{
    MusterDiskWatch *watch = data;
    watch->settle_source = 0;
    watch->cancellable = g_cancellable_new();

    Look *look = g_new(Look, 1);
    *look = (Look){g_object_ref(watch->file), g_bytes_ref(watch->saved), g_strdup(watch->stamp),
                   !watch->monitor, MUSTER_DISK_SAME};
    g_autoptr(GTask) task = g_task_new(NULL, watch->cancellable, look_done_cb, watch);
    g_task_set_task_data(task, look, look_free);
    g_task_run_in_thread(task, run_look);
}

void muster_disk_watch_check(MusterDiskWatch *watch)
{
    cancel_look(watch);
    watch->settle_source = g_timeout_add_once(SETTLE_MS, start_look, watch);
}

MusterDiskWatch *muster_disk_watch_new(MusterDocument *document, MusterDiskFunc func, gpointer data)
{
    MusterDiskWatch *watch = g_new0(MusterDiskWatch, 1);
    watch->file = g_object_ref(muster_document_file(document));
    watch->saved = muster_document_dup_saved_source(document);
    watch->func = func;
    watch->data = data;
    start_look(watch);
    return watch;
}

void muster_disk_watch_free(MusterDiskWatch *watch)
{
    cancel_look(watch);
    if (watch->monitor) {
        g_signal_handlers_disconnect_by_data(watch->monitor, watch);
        g_file_monitor_cancel(watch->monitor);
        g_object_unref(watch->monitor);
    }
    g_object_unref(watch->file);
    g_bytes_unref(watch->saved);
    g_free(watch->stamp);
    g_free(watch);
}
