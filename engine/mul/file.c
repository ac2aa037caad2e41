/* Reads a unit list's file, and tells whether it is still what it was. */
#include "document-private.h"

#include <muster/safe-write.h>
#include <sys/stat.h>

#define READ_SIZE (64 * 1024)

char *mul_dup_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name ? name : "");
}

static gboolean check_size_of(GFile *file, guint64 size, GError **error)
{
    if (size <= MUSTER_MAX_DOCUMENT_BYTES || mul_check_size(size, error))
        return TRUE;
    g_autofree char *name = mul_dup_file_name(file);
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

GBytes *mul_read_file(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (!stream)
        return NULL;
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
    guint64 size = info ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
    if (!check_size_of(file, size, error))
        return NULL;

    /* A pipe has no size, and a file may grow while it is read. */
    g_autofree char *data = NULL;
    gsize length = 0;
    for (gsize room = size + 1;; room = MIN(room * 2 + READ_SIZE, MUSTER_MAX_DOCUMENT_BYTES + 1)) {
        gsize count = 0;
        data = g_realloc(data, room);
        if (!g_input_stream_read_all(G_INPUT_STREAM(stream), data + length, room - length, &count,
                                     cancellable, error))
            return NULL;
        length += count;
        if (!check_size_of(file, length, error))
            return NULL;
        if (length < room)
            return g_bytes_new_take(g_steal_pointer(&data), length);
    }
}

gboolean mul_file_differs(GFile *file, GBytes *bytes)
{
    if (muster_file_type(file) != G_FILE_TYPE_REGULAR)
        return FALSE;
    g_autoptr(GBytes) present = mul_read_file(file, NULL, NULL);
    return !present || !g_bytes_equal(present, bytes);
}

gboolean mul_is_same_file(GFile *a, GFile *b)
{
    const char *path_a = g_file_peek_path(a), *path_b = g_file_peek_path(b);
    struct stat status_a, status_b;
    return g_file_equal(a, b) ||
           (path_a && path_b && stat(path_a, &status_a) == 0 && stat(path_b, &status_b) == 0 &&
            status_a.st_dev == status_b.st_dev && status_a.st_ino == status_b.st_ino);
}
