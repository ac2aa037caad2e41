#include "session/loading.h"

typedef struct {
    MusterSource *source;
    MusterLibrary *library;
} Load;

void muster_source_free(MusterSource *source)
{
    g_clear_object(&source->file);
    g_free(source->copy_name);
    g_clear_pointer(&source->draft, muster_draft_free);
    g_clear_pointer(&source->bytes, g_bytes_unref);
    g_free(source);
}

static void load_free(gpointer data)
{
    Load *load = data;
    muster_source_free(load->source);
    muster_library_unref(load->library);
    g_free(load);
}

static MusterDocument *read_document(MusterSource *source, GCancellable *cancellable, GError **error)
{
    if (source->bytes)
        return muster_document_new(source->bytes, source->copy_name, error);
    if (source->draft)
        return muster_draft_restore(source->draft, error);
    if (!source->copy_name)
        return muster_document_load(source->file, cancellable, error);
    g_autoptr(GBytes) bytes = g_file_load_bytes(source->file, cancellable, NULL, error);
    return bytes ? muster_document_new(bytes, source->copy_name, error) : NULL;
}

static MusterForce *read_force(Load *load, GCancellable *cancellable, GError **error)
{
    MusterEdition edition = muster_library_edition(load->library);
    if (!load->source->file && !load->source->draft && !load->source->bytes)
        return muster_force_new_empty(load->library, edition);
    g_autoptr(MusterDocument) document = read_document(load->source, cancellable, error);
    return document ? muster_force_new(document, load->library, edition) : NULL;
}

static void run_load(GTask *task, gpointer object, gpointer load, GCancellable *cancellable)
{
    GError *error = NULL;
    MusterForce *force = read_force(load, cancellable, &error);
    if (force)
        g_task_return_pointer(task, force, (GDestroyNotify)muster_force_unref);
    else
        g_task_return_error(task, error);
}

void muster_load_async(MusterSource *source, MusterLibrary *library, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
    Load *load = g_new(Load, 1);
    *load = (Load){source, muster_library_ref(library)};
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, load, load_free);
    g_task_run_in_thread(task, run_load);
}

MusterForce *muster_load_finish(GAsyncResult *result, MusterDraft **draft, GError **error)
{
    Load *load = g_task_get_task_data(G_TASK(result));
    MusterForce *force = g_task_propagate_pointer(G_TASK(result), error);
    if (force)
        *draft = g_steal_pointer(&load->source->draft);
    return force;
}
