#include "config.h"

#include "index-file.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/base/text.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <zlib.h>

#define INDEX_PREFIX "index-"
#define INDEX_SUFFIX ".sqlite"
#define UNFINISHED_LIFE_SECONDS (60 * 60)
#define HUGE_PAGE_BYTES ((gsize)2 << 20)
#define UNUSED_LIFE_SECONDS (90 * 24 * 60 * 60)

/* No journal and no sync: an unfinished file is never in place, and the checksums catch what a crash tears.
 * The page cache is small because no page is read twice. */
static const char schema[] = "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                             "PRAGMA cache_size = 16; BEGIN;"
                             "CREATE TABLE part (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)";

struct IndexFile {
    sqlite3 *database;
    sqlite3_stmt *insert, *select;
    char *path;
    char *unfinished_path;
    int write_status;
};

char *index_file_path_for(const char *root)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, root, -1);
    g_autofree char *name = g_strdup_printf(INDEX_PREFIX "%.16s" INDEX_SUFFIX, hash);
    return g_build_filename(g_get_user_cache_dir(), "muster", name, NULL);
}

static int prepare_select(IndexFile *file)
{
    return sqlite3_prepare_v2(file->database, "SELECT checksum FROM part WHERE id = ?", -1, &file->select,
                              NULL);
}

IndexFile *index_file_open(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autofree char *escaped = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, "?immutable=1", NULL);
    g_autoptr(IndexFile) file = g_new0(IndexFile, 1);
    file->path = g_strdup(path);
    if (sqlite3_open_v2(uri, &file->database, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                        NULL) ||
        sqlite3_exec(file->database, "PRAGMA cache_size = 16; PRAGMA cell_size_check = ON", NULL, NULL,
                     NULL) ||
        prepare_select(file))
        return NULL;
    return g_steal_pointer(&file);
}

/* Removes what a killed program left behind, and the indexes of installs that are long out of use. */
static void sweep(const char *folder)
{
    g_autoptr(GPtrArray) names = files_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        GStatBuf status;
        if (!g_str_has_prefix(names->pdata[i], INDEX_PREFIX) || g_stat(path, &status) != 0)
            continue;
        gint64 idle = g_get_real_time() / G_USEC_PER_SEC - MAX(status.st_atime, status.st_mtime);
        if (idle > (g_str_has_suffix(path, INDEX_SUFFIX) ? UNUSED_LIFE_SECONDS : UNFINISHED_LIFE_SECONDS))
            g_unlink(path);
    }
}

static gboolean refuse(const char *cause, GError **error)
{
    return error_refuse(error, MUSTER_ERROR_STORE, _("the index cannot be written: %s"), cause);
}

static gboolean reserve_unfinished_path(IndexFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_mkdir_with_parents(folder, 0700);
    sweep(folder);
    g_autofree char *path = g_strconcat(file->path, ".XXXXXX", NULL);
    int descriptor = g_mkstemp(path);
    if (descriptor < 0)
        return refuse(g_strerror(errno), error);
    g_close(descriptor, NULL);
    file->unfinished_path = g_steal_pointer(&path);
    return TRUE;
}

IndexFile *index_file_create(const char *path, GError **error)
{
    g_autoptr(IndexFile) file = g_new0(IndexFile, 1);
    file->path = g_strdup(path);
    if (path && !reserve_unfinished_path(file, error))
        return NULL;
    if (sqlite3_open_v2(path ? file->unfinished_path : ":memory:", &file->database,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) ||
        sqlite3_exec(file->database, schema, NULL, NULL, NULL) ||
        sqlite3_prepare_v2(file->database, "INSERT INTO part VALUES (?, ?, ?)", -1, &file->insert, NULL) ||
        prepare_select(file)) {
        refuse(sqlite3_errmsg(file->database), error);
        return NULL;
    }
    return g_steal_pointer(&file);
}

/* It covers the key, so that a blob found under the wrong one fails too. */
static gint64 checksum(gint64 key, const void *data, gsize size)
{
    uLong seed = crc32_z(0, (const Bytef *)&key, sizeof key);
    return (gint64)(size ? crc32_z(seed, data, size) : seed);
}

void index_file_put(IndexFile *file, gint64 key, GBytes *data)
{
    if (file->write_status != SQLITE_OK)
        return;
    gsize size = 0;
    const void *bytes = g_bytes_get_data(data, &size);
    sqlite3_bind_int64(file->insert, 1, key);
    sqlite3_bind_int64(file->insert, 2, checksum(key, bytes, size));
    /* A null pointer would store NULL, and not an empty blob. */
    file->write_status = sqlite3_bind_blob64(file->insert, 3, size ? bytes : "", size, SQLITE_STATIC);
    if (file->write_status == SQLITE_OK) {
        sqlite3_step(file->insert);
        file->write_status = sqlite3_reset(file->insert);
    }
}

void index_file_put_text(IndexFile *file, gint64 key, const char *text)
{
    g_autoptr(GBytes) data = g_bytes_new_static(text, strlen(text));
    index_file_put(file, key, data);
}

gboolean index_file_finish(IndexFile *file, GError **error)
{
    if (file->write_status == SQLITE_OK)
        file->write_status = sqlite3_exec(file->database, "COMMIT", NULL, NULL, NULL);
    if (file->write_status != SQLITE_OK)
        return refuse(sqlite3_errstr(file->write_status), error);
    if (file->path && g_rename(file->unfinished_path, file->path) != 0)
        return refuse(g_strerror(errno), error);
    g_clear_pointer(&file->unfinished_path, g_free);
    return TRUE;
}

void index_file_free(IndexFile *file)
{
    sqlite3_finalize(file->insert);
    sqlite3_finalize(file->select);
    sqlite3_close(file->database);
    if (file->unfinished_path)
        g_unlink(file->unfinished_path);
    g_free(file->unfinished_path);
    g_free(file->path);
    g_free(file);
}

const char *index_file_path(const IndexFile *file)
{
    return file->path;
}

/* Touching small pages for the first time would cost more than reading a large part into them. */
static char *allocate_for_part(gsize size)
{
    char *room = g_try_malloc(size + 1);
#ifdef MADV_HUGEPAGE
    gsize to_boundary = -(guintptr)room % HUGE_PAGE_BYTES;
    if (room && size >= to_boundary + HUGE_PAGE_BYTES)
        madvise(room + to_boundary, size - to_boundary, MADV_HUGEPAGE);
#endif
    return room;
}

/* Selecting the blob would copy it twice. */
static GBytes *read_blob(IndexFile *file, gint64 key, gint64 expected_checksum)
{
    sqlite3_blob *blob = NULL;
    if (sqlite3_blob_open(file->database, "main", "part", "data", key, FALSE, &blob) != SQLITE_OK)
        return NULL;
    int size = sqlite3_blob_bytes(blob);
    g_autofree char *data = allocate_for_part(size);
    gboolean is_sound = data && sqlite3_blob_read(blob, data, size, 0) == SQLITE_OK &&
                        checksum(key, data, size) == expected_checksum;
    sqlite3_blob_close(blob);
    return is_sound ? g_bytes_new_take(g_steal_pointer(&data), size) : NULL;
}

GBytes *index_file_get(IndexFile *file, gint64 key)
{
    sqlite3_bind_int64(file->select, 1, key);
    GBytes *data = sqlite3_step(file->select) == SQLITE_ROW
                       ? read_blob(file, key, sqlite3_column_int64(file->select, 0))
                       : NULL;
    sqlite3_reset(file->select);
    return data;
}

char *index_file_get_text(IndexFile *file, gint64 key)
{
    g_autoptr(GBytes) data = index_file_get(file, key);
    if (!data)
        return NULL;
    return g_strndup(text_of_bytes(data, NULL), g_bytes_get_size(data));
}
