#include "config.h"

#include "document-private.h"

#include <glib/gi18n-lib.h>

MusterDocument *muster_document_new(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(MusterDocument) document = g_atomic_rc_box_new0(MusterDocument);
    document->name = g_strdup(name ? name : _("Untitled"));
    document->readings = g_ptr_array_new_with_free_func((GDestroyNotify)mul_reading_free);
    document->history = mul_history_new();
    document->revision = 1;
    document->saved_bytes = g_bytes_ref(bytes);
    document->saved_state = mul_history_state(document->history);
    document->reading = mul_reading_new(document, bytes, error);
    if (!document->reading) {
        g_prefix_error(error, "%s: ", document->name);
        return NULL;
    }
    g_ptr_array_add(document->readings, document->reading);
    return g_steal_pointer(&document);
}

MusterDocument *muster_document_load(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autofree char *name = mul_dup_file_name(file);
    g_autoptr(GBytes) bytes = mul_read_file(file, cancellable, error);
    MusterDocument *document = bytes ? muster_document_new(bytes, name, error) : NULL;
    if (document)
        document->file = g_object_ref(file);
    return document;
}

MusterDocument *muster_document_ref(MusterDocument *document)
{
    return g_atomic_rc_box_acquire(document);
}

static void clear_document(gpointer data)
{
    MusterDocument *document = data;
    g_ptr_array_unref(document->readings);
    mul_history_free(document->history);
    g_free(document->name);
    g_clear_object(&document->file);
    g_bytes_unref(document->saved_bytes);
}

void muster_document_unref(MusterDocument *document)
{
    g_atomic_rc_box_release_full(document, clear_document);
}

const MusterProblem *muster_document_problem(const MusterDocument *document)
{
    return document->reading->root ? NULL : &document->reading->problem;
}

gboolean muster_document_check(const MusterDocument *document, GError **error)
{
    const MusterProblem *problem = muster_document_problem(document);
    if (problem)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("%s, line %d, column %d: %s"),
                    document->name, problem->line, problem->column, problem->cause);
    return !problem;
}

const char *muster_document_name(const MusterDocument *document)
{
    return document->name;
}

const char *muster_document_encoding(const MusterDocument *document)
{
    return document->reading->encoding;
}

MusterElement *muster_document_root(const MusterDocument *document)
{
    return document->reading->root;
}

guint64 muster_document_revision(const MusterDocument *document)
{
    return document->revision;
}

void muster_document_set_listener(MusterDocument *document, MusterChangeFunc listener, gpointer data)
{
    document->listener = listener;
    document->listener_data = data;
}

GBytes *muster_document_dup_source(MusterDocument *document)
{
    const MulReading *reading = document->reading;
    if (reading->edits == 0)
        return g_bytes_ref(reading->source);
    GString *source = g_string_sized_new(reading->length);
    mul_append_spans(source, reading->ring.next, &reading->ring);
    return g_string_free_to_bytes(source);
}

GBytes *muster_document_dup_bytes(MusterDocument *document)
{
    if (document->reading->edits == 0)
        return g_bytes_ref(document->reading->bytes);
    g_autoptr(GBytes) source = muster_document_dup_source(document);
    GBytes *bytes = mul_encode(document->reading, source, NULL);
    /* An edit adds only what the encoding can hold, to text that came out of it. */
    g_assert(bytes != NULL);
    return bytes;
}
