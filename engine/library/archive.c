#include "config.h"

#include "archive.h"

#include "files.h"

#include <glib/gi18n-lib.h>
#include <libdeflate.h>
#include <muster/error.h>
#include <zip.h>

#define SIGNATURE_BYTES 4
#define LOCAL_SIGNATURE "PK\3\4"
#define DESCRIPTOR_SIGNATURE "PK\7\10"

/* Offsets in the header that precedes each member, and in the descriptor that may follow it. */
enum {
    LOCAL_FLAGS = 6,
    LOCAL_METHOD = 8,
    LOCAL_SIZES = 14,
    LOCAL_NAME_LENGTH = 26,
    LOCAL_EXTRA_LENGTH = 28
};
enum {
    LOCAL_BYTES = 30,
    DESCRIPTOR_BYTES = 16,
    FLAG_HAS_DESCRIPTOR = 1 << 3
};

typedef struct {
    char *name;
    GBytes *stored;
    gboolean deflated;
    guint64 size;
    guint32 crc;
} Member;

struct Archive {
    GBytes *contents;
    GMutex lock;
    zip_t *zip;
    GArray *salvaged; /* Member; used when there is no ZIP */
};

static void member_clear(Member *member)
{
    g_free(member->name);
    g_clear_pointer(&member->stored, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Member, member_clear)

static guint32 little_endian(const guint8 *at, int bytes)
{
    guint32 value = 0;
    for (int i = 0; i < bytes; i++)
        value |= (guint32)at[i] << (8 * i);
    return value;
}

/* Describes the member whose header is at AT, if it ends by END. */
static gboolean salvage_member(GBytes *contents, const guint8 *at, const guint8 *end, Member *member)
{
    if (end - at < LOCAL_BYTES)
        return FALSE;
    gsize name_length = little_endian(at + LOCAL_NAME_LENGTH, 2);
    gsize header_length = LOCAL_BYTES + name_length + little_endian(at + LOCAL_EXTRA_LENGTH, 2);
    if ((gsize)(end - at) < header_length)
        return FALSE;
    const guint8 *data = at + header_length;
    const guint8 *sizes = at + LOCAL_SIZES;
    if (little_endian(at + LOCAL_FLAGS, 2) & FLAG_HAS_DESCRIPTOR) {
        const guint8 *descriptor = memmem(data, end - data, DESCRIPTOR_SIGNATURE, SIGNATURE_BYTES);
        if (!descriptor || end - descriptor < DESCRIPTOR_BYTES)
            return FALSE;
        sizes = descriptor + SIGNATURE_BYTES;
    }
    gsize offset = data - (const guint8 *)g_bytes_get_data(contents, NULL);
    *member = (Member){
        .name = g_strndup((const char *)at + LOCAL_BYTES, name_length),
        .stored =
            g_bytes_new_from_bytes(contents, offset, MIN(little_endian(sizes + 4, 4), (gsize)(end - data))),
        .deflated = little_endian(at + LOCAL_METHOD, 2) == ZIP_CM_DEFLATE,
        .size = little_endian(sizes + 8, 4),
        .crc = little_endian(sizes, 4),
    };
    return TRUE;
}

static GArray *salvage(GBytes *contents)
{
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    g_array_set_clear_func(members, (GDestroyNotify)member_clear);
    gsize length = 0;
    const guint8 *start = g_bytes_get_data(contents, &length);
    const guint8 *at = length ? memmem(start, length, LOCAL_SIGNATURE, SIGNATURE_BYTES) : NULL;
    while (at) {
        const guint8 *end = start + length;
        const guint8 *next = memmem(at + 1, end - at - 1, LOCAL_SIGNATURE, SIGNATURE_BYTES);
        Member member;
        if (salvage_member(contents, at, next ? next : end, &member))
            g_array_append_val(members, member);
        at = next;
    }
    return members;
}

static zip_t *open_directory(GBytes *contents)
{
    if (g_bytes_get_size(contents) == 0)
        return NULL;
    zip_source_t *source =
        zip_source_buffer_create(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), 0, NULL);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip)
        zip_source_free(source);
    return zip;
}

Archive *archive_new(GBytes *contents, GError **error)
{
    g_autoptr(Archive) archive = g_new0(Archive, 1);
    g_mutex_init(&archive->lock);
    archive->contents = g_bytes_ref(contents);
    archive->zip = open_directory(contents);
    if (!archive->zip)
        archive->salvaged = salvage(contents);
    if (!archive->zip && archive->salvaged->len == 0) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("it is not a readable zip file"));
        return NULL;
    }
    return g_steal_pointer(&archive);
}

Archive *archive_open(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("it is not a regular file"));
        return NULL;
    }
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(path, FALSE, error);
    g_autoptr(GBytes) contents = mapping ? g_mapped_file_get_bytes(mapping) : NULL;
    return contents ? archive_new(contents, error) : NULL;
}

void archive_free(Archive *archive)
{
    g_clear_pointer(&archive->zip, zip_discard);
    g_clear_pointer(&archive->salvaged, g_array_unref);
    g_bytes_unref(archive->contents);
    g_mutex_clear(&archive->lock);
    g_free(archive);
}

gboolean archive_is_salvaged(const Archive *archive)
{
    return !archive->zip;
}

guint archive_count(const Archive *archive)
{
    return archive->zip ? (guint)zip_get_num_entries(archive->zip, 0) : archive->salvaged->len;
}

const char *archive_name(Archive *archive, guint member)
{
    const char *name = archive->zip ? zip_get_name(archive->zip, member, ZIP_FL_ENC_GUESS)
                                    : g_array_index(archive->salvaged, Member, member).name;
    return name ? name : "";
}

static gboolean refuse_as_damaged(GError **error)
{
    g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                        _("its data in the zip file is damaged"));
    return FALSE;
}

static gboolean refuse_with_reason(zip_t *zip, GError **error)
{
    g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, zip_strerror(zip));
    return FALSE;
}

/* A libzip handle serves one thread at a time, so deflated data is only copied here, and inflated by the
 * caller. A member of more than LIMIT bytes is left unread. */
static gboolean fetch(Archive *archive, guint index, gsize limit, Member *member, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&archive->lock);
    (void)locker;
    zip_stat_t stat;
    if (zip_stat_index(archive->zip, index, 0, &stat) != 0)
        return refuse_with_reason(archive->zip, error);
    *member = (Member){.deflated = stat.comp_method == ZIP_CM_DEFLATE, .size = stat.size, .crc = stat.crc};
    if (stat.size > limit)
        return TRUE;
    if (stat.comp_size > 2 * (guint64)limit)
        return refuse_as_damaged(error);

    zip_file_t *file = zip_fopen_index(archive->zip, index, member->deflated ? ZIP_FL_COMPRESSED : 0);
    if (!file)
        return refuse_with_reason(archive->zip, error);
    gsize length = member->deflated ? stat.comp_size : stat.size;
    char *data = g_malloc(length + 1);
    gboolean whole = zip_fread(file, data, length) == (zip_int64_t)length;
    zip_fclose(file);
    member->stored = g_bytes_new_take(data, length);
    return whole || refuse_as_damaged(error);
}

/* NULL unless the data inflates to exactly the member's size. */
static GBytes *inflate_member(const Member *member)
{
    static GPrivate per_thread = G_PRIVATE_INIT((GDestroyNotify)libdeflate_free_decompressor);
    if (!g_private_get(&per_thread))
        g_private_set(&per_thread, libdeflate_alloc_decompressor());
    gsize length = 0;
    const void *deflated = g_bytes_get_data(member->stored, &length);
    g_autofree char *data = g_malloc(member->size + 1);
    if (!length || libdeflate_deflate_decompress(g_private_get(&per_thread), deflated, length, data,
                                                 member->size, NULL) != LIBDEFLATE_SUCCESS)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&data), member->size);
}

static GBytes *unpack(const Member *member, gsize limit, GError **error)
{
    if (member->size > limit) {
        files_refuse_size(error, limit);
        return NULL;
    }
    g_autoptr(GBytes) bytes = member->deflated ? inflate_member(member) : g_bytes_ref(member->stored);
    if (!bytes || g_bytes_get_size(bytes) != member->size ||
        libdeflate_crc32(0, g_bytes_get_data(bytes, NULL), member->size) != member->crc) {
        refuse_as_damaged(error);
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

GBytes *archive_read(Archive *archive, guint member, gsize limit, GError **error)
{
    if (!archive->zip)
        return unpack(&g_array_index(archive->salvaged, Member, member), limit, error);
    g_auto(Member) fetched = {0};
    return fetch(archive, member, limit, &fetched, error) ? unpack(&fetched, limit, error) : NULL;
}

GBytes *archive_read_named(Archive *archive, const char *name, gsize limit)
{
    for (guint member = 0; member < archive_count(archive); member++) {
        if (g_str_equal(archive_name(archive, member), name))
            return archive_read(archive, member, limit, NULL);
    }
    return NULL;
}
