/* A design that the file carries, as Base64 of gzip. */
#include "config.h"

#include "design.h"
#include "engine/base/error.h"

#include <glib/gi18n-lib.h>
#include <muster/design-reader.h>
#include <string.h>

/* For all the embedded designs of a list, since each can unpack to a thousand times its size. */
#define MAX_UNPACKED_MEBIBYTES 64
#define MAX_UNPACKED_ITEMS 1000000
#define MEBIBYTE ((gsize)1024 * 1024)

static bool is_unbroken_base64(const char *text)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    return *text && text[strspn(text, alphabet)] == '\0';
}

/* Stops soon after the limit, so that the reader can refuse it. NULL if it is not gzip. */
static GByteArray *unpack(const char *base64, Unpacked *cost)
{
    gsize length = 0;
    guchar *packed = g_base64_decode(base64, &length);
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_data(packed, (gssize)length, g_free);
    g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, G_CONVERTER(gunzip));
    g_autoptr(GByteArray) text = g_byte_array_new();
    guint8 chunk[16384];

    while (text->len <= MUSTER_MAX_DESIGN_BYTES) {
        gssize count = g_input_stream_read(stream, chunk, sizeof chunk, NULL, NULL);
        if (count < 0)
            return NULL;
        if (count == 0)
            break;
        g_byte_array_append(text, chunk, (guint)count);
        cost->bytes += count;
    }
    return g_steal_pointer(&text);
}

static gboolean check_room(const Unpacked *so_far, GError **error)
{
    if (so_far->bytes >= MAX_UNPACKED_MEBIBYTES * MEBIBYTE)
        return error_refuse(error, MUSTER_ERROR_LIMIT,
                            _("the designs in one list are limited to %d MiB unpacked"),
                            MAX_UNPACKED_MEBIBYTES);
    return so_far->items < MAX_UNPACKED_ITEMS ||
           error_refuse(error, MUSTER_ERROR_LIMIT, _("the designs in one list are limited to %d items"),
                        MAX_UNPACKED_ITEMS);
}

const MusterDesign *embedded_design_read(Unit *unit, const MusterForce *force, GError **error)
{
    MusterElement *data = muster_element_first(unit->element, "construction_data");

    if (!data || muster_element_next(data, "construction_data"))
        return NULL;
    g_autofree char *base64 = muster_element_dup_text(data);
    if (!is_unbroken_base64(g_strstrip(base64)) || !check_room(&force->unpacked, error))
        return NULL;
    g_autoptr(GByteArray) text = unpack(base64, &unit->unpacked);
    if (!text)
        return NULL;
    if (text->len > MUSTER_MAX_DESIGN_BYTES) {
        error_refuse(error, MUSTER_ERROR_LIMIT, _("it unpacks to more than the limit of %d MiB"),
                     (int)(MUSTER_MAX_DESIGN_BYTES / MEBIBYTE));
        return NULL;
    }
    g_autoptr(GError) failure = NULL;
    const MusterDesign *design = muster_design_read(
        attribute_text(data, "filename"), text->len ? (const char *)text->data : "", text->len, &failure);
    if (design)
        unit->unpacked.items = design->mount_count;
    else if (g_error_matches(failure, MUSTER_ERROR, MUSTER_ERROR_LIMIT))
        unit->unpacked.items = MUSTER_MAX_MOUNTS;
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return design;
}
