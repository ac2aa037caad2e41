/* The player's tags, which are saved one change at a time. */
#include "config.h"

#include "browser/browser-private.h"

#include <glib/gi18n-lib.h>

const char *const *muster_browser_get_tags(MusterBrowser *self, const MusterEntry *entry)
{
    return self->tags ? muster_tags_of(self->tags, entry) : NULL;
}

typedef struct {
    MusterLibrary *library;
    GPtrArray *entries;
    char *tag;
    gboolean present;
    GApplication *application; /* held, so that closing the last window does not lose the change */
} TagChange;

static void tag_change_free(gpointer data)
{
    TagChange *change = data;
    g_ptr_array_unref(change->entries);
    muster_library_unref(change->library);
    g_free(change->tag);
    g_free(change);
}

/* It works on tags of its own, as the window is still showing the browser's. */
static void save_tag(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const TagChange *change = data;
    GError *error = NULL;
    g_autoptr(MusterTags) tags = muster_tags_open(change->library, &error);
    if (tags && muster_tags_set(tags, change->entries, change->tag, change->present, &error))
        g_task_return_pointer(task, g_steal_pointer(&tags), (GDestroyNotify)muster_tags_unref);
    else
        g_task_return_error(task, error);
}

static void tag_saved_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterBrowser) self = data;
    g_autoptr(GTask) task = g_queue_pop_head(&self->tag_changes);
    const TagChange *change = g_task_get_task_data(task);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterTags) tags = g_task_propagate_pointer(task, &error);
    if (tags && self->filter && change->library == self->library) {
        muster_filter_set_tags(self->filter, tags);
        g_clear_pointer(&self->tags, muster_tags_unref);
        self->tags = g_steal_pointer(&tags);
    }
    if (g_queue_is_empty(&self->tag_changes))
        muster_browser_refresh(self);
    else
        g_task_run_in_thread(g_queue_peek_head(&self->tag_changes), save_tag);
    muster_session_report(self->session, _("Could Not Save the Tag"), error);
    g_application_release(change->application);
}

void muster_browser_set_tag(MusterBrowser *self, const MusterEntry *entry, gboolean every_model,
                            const char *tag, gboolean present)
{
    TagChange change = {
        muster_library_ref(self->library),
        muster_library_models(self->library, entry->chassis, every_model ? NULL : entry->model),
        g_strdup(tag), present, g_application_get_default()};
    GTask *task = g_task_new(NULL, NULL, tag_saved_cb, g_object_ref(self));
    g_application_hold(change.application);
    g_task_set_task_data(task, g_memdup2(&change, sizeof change), tag_change_free);
    g_queue_push_tail(&self->tag_changes, task);
    if (self->tag_changes.length == 1)
        g_task_run_in_thread(task, save_tag);
}
