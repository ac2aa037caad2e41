/* A draft is two files: ID.draft, which is replaced at each write, and ID.lock, which its owner keeps locked.
 * The kernel drops the lock with the process, and unlike a process id it means the same in every sandbox. */
#include "config.h"

#include "document-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <muster/draft.h>
#include <muster/safe-write.h>
#include <sys/file.h>
#include <unistd.h>

#define DRAFT_SUFFIX ".draft"
#define LOCK_SUFFIX ".lock"
/* The document's name and URI, the time, its bytes as last saved, and its present bytes. */
#define CONTENT_TYPE "(ssxayay)"

struct MusterDraft {
    char *path, *lock_path;
    GThreadPool *writer; /* of one thread, which alone uses `lock` and `failure` while the pool exists */
    int unwritten;       /* atomic */
    int lock;
    GError *failure;

    GVariant *content; /* of an orphan, with what follows */
    char *name;
    GFile *file;
    GDateTime *time;
};

static char *dup_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "muster", "drafts", NULL);
}

static MusterDraft *draft_with_id(const char *id)
{
    g_autofree char *folder = dup_folder();
    MusterDraft *draft = g_new0(MusterDraft, 1);
    draft->path = g_strconcat(folder, G_DIR_SEPARATOR_S, id, DRAFT_SUFFIX, NULL);
    draft->lock_path = g_strconcat(folder, G_DIR_SEPARATOR_S, id, LOCK_SUFFIX, NULL);
    draft->lock = -1;
    return draft;
}

MusterDraft *muster_draft_new(void)
{
    g_autofree char *id = g_uuid_string_random();
    return draft_with_id(id);
}

static void unlock(MusterDraft *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    draft->lock = -1;
}

static gboolean take_lock(MusterDraft *draft, GError **error)
{
    if (draft->lock >= 0)
        return TRUE;
    g_autofree char *folder = g_path_get_dirname(draft->lock_path);
    if (g_mkdir_with_parents(folder, 0700) == 0)
        draft->lock = open(draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0)
        return TRUE;
    int failure = errno;
    unlock(draft);
    g_autofree char *name = g_filename_display_name(folder);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure), _("Cannot keep unsaved work in %s: %s"),
                name, g_strerror(failure));
    return FALSE;
}

static void wait_for_writes(MusterDraft *draft)
{
    if (draft->writer)
        g_thread_pool_free(g_steal_pointer(&draft->writer), FALSE, TRUE);
}

void muster_draft_free(MusterDraft *draft)
{
    wait_for_writes(draft);
    if (draft->lock >= 0 && !g_file_test(draft->path, G_FILE_TEST_EXISTS))
        g_unlink(draft->lock_path);
    unlock(draft);
    g_free(draft->path);
    g_free(draft->lock_path);
    g_clear_error(&draft->failure);
    g_clear_pointer(&draft->content, g_variant_unref);
    g_free(draft->name);
    g_clear_object(&draft->file);
    g_clear_pointer(&draft->time, g_date_time_unref);
    g_free(draft);
}

static void write_content(gpointer data, gpointer owner)
{
    MusterDraft *draft = owner;
    g_autoptr(GVariant) content = data;
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(content);
    g_autoptr(GFile) file = g_file_new_for_path(draft->path);
    g_clear_error(&draft->failure);
    if (take_lock(draft, &draft->failure))
        muster_safe_write(file, bytes, &draft->failure);
    g_atomic_int_add(&draft->unwritten, -1);
}

void muster_draft_write(MusterDraft *draft, MusterDocument *document)
{
    g_autoptr(GBytes) bytes = muster_document_dup_bytes(document);
    g_autofree char *name = g_utf8_make_valid(document->name, -1);
    g_autofree char *uri = document->file ? g_file_get_uri(document->file) : g_strdup("");
    GVariant *content =
        g_variant_new("(ssx@ay@ay)", name, uri, g_get_real_time(),
                      g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, document->saved_bytes, TRUE),
                      g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
    if (!draft->writer)
        draft->writer = g_thread_pool_new(write_content, draft, 1, FALSE, NULL);
    g_atomic_int_inc(&draft->unwritten);
    g_thread_pool_push(draft->writer, g_variant_ref_sink(content), NULL);
}

gboolean muster_draft_is_writing(MusterDraft *draft)
{
    return g_atomic_int_get(&draft->unwritten) > 0;
}

gboolean muster_draft_flush(MusterDraft *draft, GError **error)
{
    wait_for_writes(draft);
    if (draft->failure)
        g_propagate_error(error, g_error_copy(draft->failure));
    return !draft->failure;
}

void muster_draft_discard(MusterDraft *draft)
{
    wait_for_writes(draft);
    g_clear_error(&draft->failure);
    if (draft->lock < 0)
        return;
    g_unlink(draft->path);
    g_unlink(draft->lock_path);
    unlock(draft);
}

/* A file that is no draft is left where it is, unlisted. */
static gboolean read_orphan(MusterDraft *draft)
{
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(draft->path, FALSE, NULL);
    if (!mapping)
        return FALSE;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapping);
    draft->content = g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(CONTENT_TYPE), bytes, FALSE));
    const char *uri = "";
    gint64 microseconds = 0;
    g_variant_get(draft->content, "(s&sx@ay@ay)", &draft->name, &uri, &microseconds, NULL, NULL);
    g_autoptr(GDateTime) whole_seconds = g_date_time_new_from_unix_local(microseconds / G_USEC_PER_SEC);
    if (microseconds <= 0 || !whole_seconds)
        return FALSE;
    draft->time = g_date_time_add(whole_seconds, microseconds % G_USEC_PER_SEC);
    draft->file = *uri ? g_file_new_for_uri(uri) : NULL;
    return draft->time != NULL;
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare((*(MusterDraft *const *)b)->time, (*(MusterDraft *const *)a)->time);
}

GPtrArray *muster_draft_list_orphans(void)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)muster_draft_free);
    g_autofree char *folder = dup_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        if (!g_str_has_suffix(entry, DRAFT_SUFFIX))
            continue;
        g_autofree char *id = g_strndup(entry, strlen(entry) - strlen(DRAFT_SUFFIX));
        MusterDraft *draft = draft_with_id(id);
        if (take_lock(draft, NULL) && read_orphan(draft))
            g_ptr_array_add(orphans, draft);
        else
            muster_draft_free(draft);
    }
    g_ptr_array_sort(orphans, newest_first);
    return orphans;
}

const char *muster_draft_name(const MusterDraft *draft)
{
    return draft->name;
}

GFile *muster_draft_file(const MusterDraft *draft)
{
    return draft->file;
}

GDateTime *muster_draft_time(const MusterDraft *draft)
{
    return draft->time;
}

static GBytes *copy_bytes(GVariant *array)
{
    return g_bytes_new(g_variant_get_data(array), g_variant_get_size(array));
}

MusterDocument *muster_draft_restore(MusterDraft *draft, GError **error)
{
    g_return_val_if_fail(draft->content != NULL, NULL);
    g_autoptr(GVariant) saved = NULL;
    g_autoptr(GVariant) present = NULL;
    g_variant_get(draft->content, "(ssx@ay@ay)", NULL, NULL, NULL, &saved, &present);
    g_autoptr(GBytes) bytes = copy_bytes(present);
    MusterDocument *document = muster_document_new(bytes, draft->name, error);
    if (!document)
        return NULL;
    g_set_object(&document->file, draft->file);
    g_bytes_unref(document->saved_bytes);
    document->saved_bytes = copy_bytes(saved);
    document->saved_state = MUL_NO_STATE;
    return document;
}
