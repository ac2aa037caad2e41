#include "config.h"

#include "session/storage.h"

#include "common/signals.h"
#include "session/disk-watch.h"
#include "session/inbox.h"
#include "session/loading.h"
#include "session/recent.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

/* The most work that a crash can cost. */
#define DRAFT_DELAY_MS 1000

struct _MusterStorage {
    GObject parent_instance;

    MusterSession *session;
    MusterStorageState state;
    GFile *location;
    GError *error;
    MusterSource *waiting; /* for a library */
    GCancellable *loading;
    gboolean recovering, abandoned;
    gboolean only_copy; /* it was made in the program, and has not been saved since */

    MusterDraft *draft;
    guint draft_source, outcome_source;
    gboolean draft_failed; /* and the player has been told */
    MusterDiskWatch *watch;
    MusterDiskState disk;
    MusterNotice notice;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(MusterStorage, muster_storage, G_TYPE_OBJECT)

static MusterDocument *document_of(MusterStorage *self)
{
    return muster_force_document(muster_session_get_force(self->session));
}

static void announce(MusterStorage *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static gboolean draft_outcome_cb(gpointer data)
{
    MusterStorage *self = data;
    g_autoptr(GError) error = NULL;
    if (muster_draft_is_writing(self->draft))
        return G_SOURCE_CONTINUE;
    self->outcome_source = 0;
    gboolean failed = !muster_draft_flush(self->draft, &error);
    if (failed && !self->draft_failed)
        muster_session_toast(self->session, "%s", error->message);
    self->draft_failed = failed;
    return G_SOURCE_REMOVE;
}

static void update_draft(MusterStorage *self)
{
    g_clear_handle_id(&self->draft_source, g_source_remove);
    if (self->abandoned || !muster_storage_is_unsaved(self)) {
        muster_draft_discard(self->draft);
        return;
    }
    muster_draft_write(self->draft, document_of(self));
    if (!self->outcome_source)
        self->outcome_source = g_timeout_add(DRAFT_DELAY_MS, draft_outcome_cb, self);
}

static gboolean draft_due_cb(gpointer data)
{
    MusterStorage *self = data;
    if (!muster_session_is_working(self->session) && !muster_draft_is_writing(self->draft))
        update_draft(self);
    return G_SOURCE_CONTINUE;
}

static void schedule_draft(MusterStorage *self)
{
    if (!self->draft_source)
        self->draft_source = g_timeout_add(DRAFT_DELAY_MS, draft_due_cb, self);
}

static void disk_changed_cb(MusterDiskState disk, gpointer data)
{
    MusterStorage *self = data;
    if (disk == MUSTER_DISK_SAME && self->disk == MUSTER_DISK_SAME)
        return;
    static const MusterNotice notices[] = {
        [MUSTER_DISK_SAME] = MUSTER_NOTICE_NONE,
        [MUSTER_DISK_CHANGED] = MUSTER_NOTICE_CHANGED,
        [MUSTER_DISK_DELETED] = MUSTER_NOTICE_DELETED,
    };
    self->disk = disk;
    self->notice = notices[disk];
    schedule_draft(self);
    announce(self);
}

static void watch_file(MusterStorage *self)
{
    g_clear_pointer(&self->watch, muster_disk_watch_free);
    g_set_object(&self->location, muster_session_get_file(self->session));
    if (self->location)
        self->watch = muster_disk_watch_new(document_of(self), disk_changed_cb, self);
}

/* After a load or a save. */
static void settle(MusterStorage *self, MusterNotice notice)
{
    self->state = MUSTER_STORAGE_OPEN;
    self->disk = MUSTER_DISK_SAME;
    self->notice = notice;
    watch_file(self);
    if (self->location)
        muster_recent_add(muster_session_get_settings(self->session), self->location);
    update_draft(self);
    announce(self);
}

static void fail_load(MusterStorage *self, GError *error)
{
    if (self->state == MUSTER_STORAGE_OPEN) {
        muster_session_report(self->session, _("Could Not Reload the File"), error);
        return;
    }
    if (self->location && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        muster_recent_remove(muster_session_get_settings(self->session), self->location);
    g_clear_error(&self->error);
    self->error = g_error_copy(error);
    self->state = MUSTER_STORAGE_FAILED;
    announce(self);
}

static void loaded_cb(GObject *object, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    MusterDraft *recovered = NULL;
    g_autoptr(MusterForce) force = muster_load_finish(result, &recovered, &error);
    /* The storage may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    MusterStorage *self = data;
    if (!force) {
        fail_load(self, error);
        return;
    }
    if (recovered) {
        muster_draft_discard(self->draft);
        muster_draft_free(self->draft);
        self->draft = recovered;
    }
    muster_session_set_force(self->session, force);
    settle(self, recovered ? MUSTER_NOTICE_RECOVERED : MUSTER_NOTICE_NONE);
}

static void load_if_ready(MusterStorage *self)
{
    MusterLibrary *library = muster_session_get_library(self->session);
    if (self->waiting && library)
        muster_load_async(g_steal_pointer(&self->waiting), library, self->loading, loaded_cb, self);
}

static void cancel_load(MusterStorage *self)
{
    g_cancellable_cancel(self->loading);
    g_clear_object(&self->loading);
    g_clear_pointer(&self->waiting, muster_source_free);
}

/* Takes what SOURCE holds. */
static void start_load(MusterStorage *self, MusterSource source, GFile *location)
{
    cancel_load(self);
    self->loading = g_cancellable_new();
    self->waiting = g_memdup2(&source, sizeof source);
    self->recovering = source.draft != NULL;
    self->only_copy = source.bytes != NULL;
    if (self->state != MUSTER_STORAGE_OPEN) {
        self->state = MUSTER_STORAGE_LOADING;
        g_set_object(&self->location, location);
    }
    load_if_ready(self);
    announce(self);
}

static void muster_storage_dispose(GObject *object)
{
    MusterStorage *self = MUSTER_STORAGE(object);
    cancel_load(self);
    muster_session_settle(self->session);
    if (self->draft_source)
        update_draft(self);
    g_clear_handle_id(&self->outcome_source, g_source_remove);
    g_clear_pointer(&self->watch, muster_disk_watch_free);
    G_OBJECT_CLASS(muster_storage_parent_class)->dispose(object);
}

static void muster_storage_finalize(GObject *object)
{
    MusterStorage *self = MUSTER_STORAGE(object);
    muster_draft_free(self->draft);
    g_clear_error(&self->error);
    g_clear_object(&self->location);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_storage_parent_class)->finalize(object);
}

static void muster_storage_class_init(MusterStorageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = muster_storage_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_storage_finalize;
    changed_signal = muster_signal_new(class, "changed", G_TYPE_NONE);
}

static void muster_storage_init(MusterStorage *self)
{
    self->draft = muster_draft_new();
}

MusterStorage *muster_storage_new(MusterSession *session)
{
    MusterStorage *self = g_object_new(MUSTER_TYPE_STORAGE, NULL);
    self->session = g_object_ref(session);
    muster_listen(muster_session_get_holder(session), "changed", G_CALLBACK(load_if_ready), self);
    muster_listen(session, "list-changed", G_CALLBACK(schedule_draft), self);
    muster_listen(session, "units-changed", G_CALLBACK(schedule_draft), self);
    return self;
}

void muster_storage_open(MusterStorage *self, GFile *file)
{
    start_load(self, (MusterSource){.file = g_object_ref(file)}, file);
}

void muster_storage_open_copy(MusterStorage *self, GFile *file, const char *name)
{
    start_load(self, (MusterSource){.file = g_object_ref(file), .copy_name = g_strdup(name)}, NULL);
}

void muster_storage_open_bytes(MusterStorage *self, GBytes *bytes, const char *name)
{
    start_load(self, (MusterSource){.bytes = g_bytes_ref(bytes), .copy_name = g_strdup(name)}, NULL);
}

void muster_storage_open_empty(MusterStorage *self)
{
    start_load(self, (MusterSource){0}, NULL);
}

void muster_storage_recover(MusterStorage *self, MusterDraft *draft)
{
    start_load(self, (MusterSource){.draft = draft}, muster_draft_file(draft));
}

MusterStorageState muster_storage_get_state(MusterStorage *self)
{
    return self->state;
}

const GError *muster_storage_get_error(MusterStorage *self)
{
    return self->error;
}

GFile *muster_storage_get_location(MusterStorage *self)
{
    return self->location;
}

MusterNotice muster_storage_get_notice(MusterStorage *self)
{
    return self->notice;
}

void muster_storage_dismiss_notice(MusterStorage *self)
{
    self->notice = MUSTER_NOTICE_NONE;
    announce(self);
}

void muster_storage_check_disk(MusterStorage *self)
{
    if (self->watch)
        muster_disk_watch_check(self->watch);
}

gboolean muster_storage_is_unsaved(MusterStorage *self)
{
    return self->state == MUSTER_STORAGE_OPEN && (self->only_copy || self->disk == MUSTER_DISK_DELETED ||
                                                  muster_document_is_modified(document_of(self)));
}

gboolean muster_storage_is_replaceable(MusterStorage *self)
{
    return !self->recovering && !muster_storage_is_unsaved(self);
}

gboolean muster_storage_is_saving(MusterStorage *self)
{
    return muster_session_is_saving(self->session);
}

static void saved_cb(GObject *object, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    MusterStorage *self = g_task_get_source_object(task);
    GError *error = NULL;
    muster_session_set_saving(self->session, FALSE);
    if (muster_document_save_finish(result, &error)) {
        self->only_copy = FALSE;
        settle(self, MUSTER_NOTICE_NONE);
        g_signal_emit_by_name(self->session, "saved");
        g_task_return_boolean(task, TRUE);
    } else {
        watch_file(self);
        announce(self);
        g_task_return_error(task, error);
    }
}

void muster_storage_save_async(MusterStorage *self, GFile *file, MusterSaveFlags flags,
                               GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(!muster_storage_is_saving(self));
    MusterDocument *document = document_of(self);
    GTask *task = g_task_new(self, NULL, callback, data);
    g_clear_pointer(&self->watch, muster_disk_watch_free);
    muster_session_set_saving(self->session, TRUE);
    /* The inbox may be waiting for this very save. */
    muster_inbox_begin_bypass();
    muster_document_save_async(document, file, flags, saved_cb, task);
    muster_inbox_end_bypass();
    announce(self);
}

gboolean muster_storage_save_finish(MusterStorage *self, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

void muster_storage_abandon(MusterStorage *self)
{
    self->abandoned = TRUE;
    update_draft(self);
}
