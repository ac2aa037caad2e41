/* libarchive reads only forwards, so the place of each member's header is noted, and reading a member starts
 * a reader of its own there. */
#include "config.h"

#include "zip.h"

#include "files.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define HEADER_SIGNATURE "PK\3\4"
#define END_SIGNATURE "PK\5\6"
#define SIGNATURE_BYTES 4
#define HEADER_NAME_LENGTH 26
#define HEADER_EXTRA_LENGTH 28
#define HEADER_FIXED_BYTES 30

typedef struct archive Reader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, archive_read_free)

typedef struct {
    char *name;
    gsize offset; /* of its header */
} Member;

struct Zip {
    GBytes *contents;
    const guint8 *data;
    gsize length;
    GArray *members;
    gboolean is_salvaged;
};

static void member_clear(Member *member)
{
    g_free(member->name);
}

static gsize length_at(const Zip *zip, gsize offset)
{
    return zip->data[offset] | (gsize)zip->data[offset + 1] << 8;
}

/* Where the data begins after the header at OFFSET, or 0 if no whole header is there. */
static gsize end_of_header(const Zip *zip, gsize offset)
{
    if (offset + HEADER_FIXED_BYTES > zip->length ||
        memcmp(zip->data + offset, HEADER_SIGNATURE, SIGNATURE_BYTES) != 0)
        return 0;
    gsize end = offset + HEADER_FIXED_BYTES + length_at(zip, offset + HEADER_NAME_LENGTH) +
                length_at(zip, offset + HEADER_EXTRA_LENGTH);
    return end <= zip->length ? end : 0;
}

/* The name is taken from the header because libarchive's depends on the locale. */
static void add_member(Zip *zip, gsize offset)
{
    const char *name = (const char *)zip->data + offset + HEADER_FIXED_BYTES;
    gssize length = (gssize)length_at(zip, offset + HEADER_NAME_LENGTH);
    Member member = {g_utf8_make_valid(name, length), offset};
    g_array_append_val(zip->members, member);
}

static gboolean add_member_before(Zip *zip, gsize data_offset)
{
    for (gsize offset = data_offset; offset-- > 0;) {
        if (end_of_header(zip, offset) == data_offset) {
            add_member(zip, offset);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean list_by_directory(Zip *zip)
{
    g_autoptr(Reader) reader = archive_read_new();
    archive_read_support_format_zip_seekable(reader);
    if (archive_read_open_memory(reader, zip->data, zip->length) != ARCHIVE_OK)
        return FALSE;
    struct archive_entry *entry = NULL;
    int status = ARCHIVE_OK;
    while ((status = archive_read_next_header(reader, &entry)) == ARCHIVE_OK || status == ARCHIVE_WARN) {
        if (archive_entry_filetype(entry) == AE_IFREG &&
            !add_member_before(zip, archive_filter_bytes(reader, 0)))
            return FALSE;
    }
    return status == ARCHIVE_EOF;
}

static void list_by_headers(Zip *zip)
{
    g_array_set_size(zip->members, 0);
    for (gsize offset = 0; offset < zip->length;) {
        gsize end = end_of_header(zip, offset);
        if (end)
            add_member(zip, offset);
        offset = MAX(end, offset + 1);
    }
}

/* libarchive does not take a zip with no members for a zip. */
static gboolean has_no_members(const Zip *zip)
{
    return zip->length >= SIGNATURE_BYTES && memcmp(zip->data, END_SIGNATURE, SIGNATURE_BYTES) == 0;
}

Zip *zip_new(GBytes *contents, GError **error)
{
    g_autoptr(Zip) zip = g_new(Zip, 1);
    *zip = (Zip){.contents = g_bytes_ref(contents),
                 .data = g_bytes_get_data(contents, NULL),
                 .length = g_bytes_get_size(contents),
                 .members = g_array_new(FALSE, FALSE, sizeof(Member))};
    g_array_set_clear_func(zip->members, (GDestroyNotify)member_clear);
    zip->is_salvaged = zip->length == 0 || !(has_no_members(zip) || list_by_directory(zip));
    if (zip->is_salvaged)
        list_by_headers(zip);
    if (zip->is_salvaged && zip->members->len == 0) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, _("it is not a readable zip file"));
        return NULL;
    }
    return g_steal_pointer(&zip);
}

Zip *zip_load(const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("it is not a regular file"));
        return NULL;
    }
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(path, FALSE, error);
    g_autoptr(GBytes) contents = mapping ? g_mapped_file_get_bytes(mapping) : NULL;
    return contents ? zip_new(contents, error) : NULL;
}

void zip_free(Zip *zip)
{
    g_array_unref(zip->members);
    g_bytes_unref(zip->contents);
    g_free(zip);
}

gboolean zip_is_salvaged(const Zip *zip)
{
    return zip->is_salvaged;
}

guint zip_count(const Zip *zip)
{
    return zip->members->len;
}

const char *zip_member_name(const Zip *zip, guint member)
{
    return g_array_index(zip->members, Member, member).name;
}

static GBytes *refuse_data(Reader *reader, GError **error)
{
    g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                        archive_read_has_encrypted_entries(reader) > 0
                            ? _("its zip file is locked with a password")
                            : _("its data in the zip file is damaged"));
    return NULL;
}

GBytes *zip_read(const Zip *zip, guint member, gsize limit, GError **error)
{
    gsize offset = g_array_index(zip->members, Member, member).offset;
    g_autoptr(Reader) reader = archive_read_new();
    archive_read_support_format_zip_streamable(reader);
    struct archive_entry *entry = NULL;
    if (archive_read_open_memory(reader, zip->data + offset, zip->length - offset) != ARCHIVE_OK ||
        archive_read_next_header(reader, &entry) < ARCHIVE_WARN)
        return refuse_data(reader, error);

    g_autoptr(GByteArray) contents = g_byte_array_new();
    const void *block = NULL;
    size_t size = 0;
    la_int64_t position = 0;
    int status = ARCHIVE_OK;
    while ((status = archive_read_data_block(reader, &block, &size, &position)) == ARCHIVE_OK) {
        if (contents->len + size > limit) {
            files_refuse_size(error, limit);
            return NULL;
        }
        g_byte_array_append(contents, block, (guint)size);
    }
    if (status != ARCHIVE_EOF)
        return refuse_data(reader, error);
    return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
}

GBytes *zip_read_named(const Zip *zip, const char *name, gsize limit)
{
    for (guint member = 0; member < zip_count(zip); member++) {
        if (g_str_equal(zip_member_name(zip, member), name))
            return zip_read(zip, member, limit, NULL);
    }
    return NULL;
}
