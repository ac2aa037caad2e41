/* A document and its file. */
#include "config.h"

#include "document-private.h"
#include "engine/base/error.h"
#include "engine/base/safe-write.h"

#include <glib/gi18n-lib.h>

/* A save under way. Writing it touches nothing of the document. */
typedef struct {
    MusterDocument *document;
    GFile *file, *own_file;
    GBytes *bytes, *expected;
    MulState state;
} Save;

GFile *muster_document_file(const MusterDocument *document)
{
    return document->file;
}

gboolean muster_document_is_modified(const MusterDocument *document)
{
    return mul_history_state(document->history) != document->saved_state;
}

gboolean muster_document_is_saving(const MusterDocument *document)
{
    return document->saving;
}

GBytes *muster_document_dup_saved_source(MusterDocument *document)
{
    MulReading saved = {.bytes = document->saved_bytes};
    mul_decode_bytes(&saved);
    g_free(saved.encoding);
    g_free((char *)saved.problem.cause);
    return saved.source;
}

gboolean muster_document_changed_on_disk(MusterDocument *document)
{
    return document->file && !document->saving && mul_file_differs(document->file, document->saved_bytes);
}

static Save *begin_save(MusterDocument *document, GFile *file, MusterSaveFlags flags, GError **error)
{
    if (document->saving) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_PENDING, _("%s is still being saved"), document->name);
        return NULL;
    }
    Save *save = g_new0(Save, 1);
    save->document = muster_document_ref(document);
    save->file = g_object_ref(file ? file : document->file);
    save->bytes = muster_document_dup_bytes(document);
    save->state = mul_history_state(document->history);
    if (document->file && !(flags & MUSTER_SAVE_OVERWRITE)) {
        save->own_file = g_object_ref(document->file);
        save->expected = g_bytes_ref(document->saved_bytes);
    }
    mul_history_stop_merging(document->history);
    document->saving = TRUE;
    return save;
}

static gboolean check_unchanged(GFile *file, gpointer expected, GError **error)
{
    if (!mul_file_differs(file, expected))
        return TRUE;
    g_autofree char *name = mul_dup_file_name(file);
    return error_refuse(error, MUSTER_ERROR_CHANGED,
                        _("Another program has changed %s since it was opened or saved"), name);
}

static gboolean write_save(const Save *save, GError **error)
{
    gboolean guarded = save->own_file && mul_is_same_file(save->file, save->own_file);
    return safe_write_guarded(save->file, save->bytes,
                              guarded ? &(WriteGuard){check_unchanged, save->expected} : NULL, error);
}

/* Frees SAVE. */
static void end_save(Save *save, gboolean written)
{
    MusterDocument *document = save->document;
    document->saving = FALSE;
    if (written) {
        g_set_object(&document->file, save->file);
        g_free(document->name);
        document->name = mul_dup_file_name(save->file);
        g_bytes_unref(document->saved_bytes);
        document->saved_bytes = g_bytes_ref(save->bytes);
        document->saved_state = save->state;
    }
    muster_document_unref(document);
    g_object_unref(save->file);
    g_clear_object(&save->own_file);
    g_bytes_unref(save->bytes);
    g_bytes_unref(save->expected);
    g_free(save);
}

gboolean muster_document_save(MusterDocument *document, GFile *file, MusterSaveFlags flags, GError **error)
{
    g_return_val_if_fail(file || document->file, FALSE);
    g_return_val_if_fail(!mul_history_in_transaction(document->history), FALSE);
    Save *save = begin_save(document, file, flags, error);
    if (!save)
        return FALSE;
    gboolean written = write_save(save, error);
    end_save(save, written);
    return written;
}

static void write_in_thread(GTask *task, gpointer source, gpointer save, GCancellable *cancellable)
{
    GError *error = NULL;
    if (write_save(save, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    gboolean written = g_task_propagate_boolean(G_TASK(result), &error);
    end_save(g_task_get_task_data(G_TASK(result)), written);
    if (written)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

void muster_document_save_async(MusterDocument *document, GFile *file, MusterSaveFlags flags,
                                GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(file || document->file);
    g_return_if_fail(!mul_history_in_transaction(document->history));
    g_autoptr(GTask) task = g_task_new(NULL, NULL, callback, data);
    GError *error = NULL;
    Save *save = begin_save(document, file, flags, &error);
    if (!save) {
        g_task_return_error(task, error);
        return;
    }
    g_autoptr(GTask) writing = g_task_new(NULL, NULL, written_cb, g_steal_pointer(&task));
    g_task_set_task_data(writing, save, NULL);
    g_task_run_in_thread(writing, write_in_thread);
}

gboolean muster_document_save_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}
