#include "config.h"

#include "paint/sprite/file.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>
#include <zlib.h>

#define CHUNK_BYTES 16384

typedef struct {
    gboolean limit_area; /* and not each side */
    gboolean too_large;
} SizeCheck;

static void size_prepared_cb(GdkPixbufLoader *loader, int width, int height, SizeCheck *check)
{
    check->too_large = check->limit_area
                           ? (gint64)width * height > (gint64)SPRITE_FILE_MAX_SIDE * SPRITE_FILE_MAX_SIDE
                           : MAX(width, height) > SPRITE_FILE_MAX_SIDE;
    /* No size tells the decoder to stop before it allocates. */
    if (check->too_large)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* Only the formats that MegaMek reads: others, such as SVG, can refer to further files. */
static GdkPixbufLoader *loader_for(const guchar *start, gsize length, GError **error)
{
    static const struct {
        const char *signature, *type;
    } formats[] = {{"\x89PNG", "png"}, {"\xFF\xD8\xFF", "jpeg"}, {"GIF8", "gif"}};
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (length >= 4 && memcmp(start, formats[i].signature, strlen(formats[i].signature)) == 0)
            return gdk_pixbuf_loader_new_with_type(formats[i].type, error);
    }
    g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                        _("it is not a PNG, JPEG or GIF picture"));
    return NULL;
}

static GdkPixbuf *decode(GInputStream *stream, SizeCheck *check, GError **error)
{
    guchar chunk[CHUNK_BYTES];
    gsize length = 0;
    if (!g_input_stream_read_all(stream, chunk, sizeof chunk, &length, NULL, error))
        return NULL;
    g_autoptr(GdkPixbufLoader) loader = loader_for(chunk, length, error);
    if (!loader)
        return NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(size_prepared_cb), check);
    gboolean sound = TRUE;
    while (sound && length > 0 && !check->too_large) {
        sound = gdk_pixbuf_loader_write(loader, chunk, length, error) &&
                g_input_stream_read_all(stream, chunk, sizeof chunk, &length, NULL, error);
    }
    sound &= gdk_pixbuf_loader_close(loader, sound ? error : NULL);
    GdkPixbuf *pixbuf = sound && !check->too_large ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

static GdkPixbuf *load(GFile *file, gboolean limit_area, GError **error)
{
    g_autoptr(GError) cause = NULL;
    SizeCheck check = {.limit_area = limit_area};
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, &cause);
    GdkPixbuf *pixbuf = stream ? decode(G_INPUT_STREAM(stream), &check, &cause) : NULL;
    if (pixbuf)
        return pixbuf;
    g_autofree char *name = g_file_get_parse_name(file);
    if (check.too_large) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT,
                    _("%s: it is larger than the limit of %d pixels a side"), name, SPRITE_FILE_MAX_SIDE);
    } else {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED, "%s: %s", name,
                    cause ? cause->message : _("it holds no picture"));
    }
    return NULL;
}

static GdkPixbuf *with_alpha(GdkPixbuf *pixbuf)
{
    return gdk_pixbuf_get_has_alpha(pixbuf) ? g_object_ref(pixbuf)
                                            : gdk_pixbuf_add_alpha(pixbuf, FALSE, 0, 0, 0);
}

static GdkPixbuf *resize(GdkPixbuf *pixbuf, int width, int height)
{
    g_autoptr(GdkPixbuf) resized =
        gdk_pixbuf_scale_simple(pixbuf, MAX(width, 1), MAX(height, 1), GDK_INTERP_BILINEAR);
    return with_alpha(resized);
}

GdkPixbuf *sprite_file_shrink(GdkPixbuf *pixbuf, int width, int height)
{
    double own_width = gdk_pixbuf_get_width(pixbuf);
    double own_height = gdk_pixbuf_get_height(pixbuf);
    double scale = MIN(1, MIN(width / own_width, height / own_height));
    return resize(pixbuf, (int)(own_width * scale + 0.5), (int)(own_height * scale + 0.5));
}

GdkPixbuf *sprite_file_load_to_fit(GFile *file, int width, int height, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = load(file, FALSE, error);
    return pixbuf ? sprite_file_shrink(pixbuf, width, height) : NULL;
}

GdkPixbuf *sprite_file_load_stretched(GFile *file, int width, int height, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = load(file, FALSE, error);
    return pixbuf ? resize(pixbuf, width, height) : NULL;
}

struct SpriteAtlas {
    int width, height;
    GPtrArray *strips; /* GBytes: each one sprite high, deflated */
    gsize size;
};

static int strip_height(const SpriteAtlas *atlas, int strip)
{
    return MIN(MUSTER_SPRITE_HEIGHT, atlas->height - strip * MUSTER_SPRITE_HEIGHT);
}

static GBytes *deflate_strip(GdkPixbuf *strip)
{
    g_autoptr(GdkPixbuf) rgba = with_alpha(strip);
    gsize length = gdk_pixbuf_get_byte_length(rgba);
    uLongf size = compressBound(length);
    g_autofree guint8 *deflated = g_malloc(size);
    compress2(deflated, &size, gdk_pixbuf_read_pixels(rgba), length, Z_BEST_SPEED);
    return g_bytes_new(deflated, size);
}

SpriteAtlas *sprite_atlas_load(GFile *file, GError **error)
{
    g_autoptr(GdkPixbuf) pixbuf = load(file, TRUE, error);
    if (!pixbuf)
        return NULL;
    SpriteAtlas *atlas = g_new0(SpriteAtlas, 1);
    atlas->width = gdk_pixbuf_get_width(pixbuf);
    atlas->height = gdk_pixbuf_get_height(pixbuf);
    atlas->strips = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int strip = 0; strip_height(atlas, strip) > 0; strip++) {
        g_autoptr(GdkPixbuf) rows = gdk_pixbuf_new_subpixbuf(pixbuf, 0, strip * MUSTER_SPRITE_HEIGHT,
                                                             atlas->width, strip_height(atlas, strip));
        GBytes *deflated = deflate_strip(rows);
        atlas->size += g_bytes_get_size(deflated);
        g_ptr_array_add(atlas->strips, deflated);
    }
    return atlas;
}

void sprite_atlas_free(SpriteAtlas *atlas)
{
    if (!atlas)
        return;
    g_ptr_array_unref(atlas->strips);
    g_free(atlas);
}

gsize sprite_atlas_size(const SpriteAtlas *atlas)
{
    return atlas->size;
}

static GdkPixbuf *inflate_strip(const SpriteAtlas *atlas, int strip)
{
    GdkPixbuf *rows = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, atlas->width, strip_height(atlas, strip));
    GBytes *deflated = atlas->strips->pdata[strip];
    uLongf length = gdk_pixbuf_get_byte_length(rows);
    uncompress(gdk_pixbuf_get_pixels(rows), &length, g_bytes_get_data(deflated, NULL),
               g_bytes_get_size(deflated));
    return rows;
}

GdkPixbuf *sprite_atlas_cut(const SpriteAtlas *atlas, const MusterAtlasRegion *region)
{
    int bottom = region->y + region->height;
    if (region->x + region->width > atlas->width || bottom > atlas->height ||
        MAX(region->width, region->height) > SPRITE_FILE_MAX_SIDE)
        return NULL;
    GdkPixbuf *cut = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, region->width, region->height);
    for (int y = region->y; y < bottom;) {
        int offset = y % MUSTER_SPRITE_HEIGHT;
        int count = MIN(MUSTER_SPRITE_HEIGHT - offset, bottom - y);
        g_autoptr(GdkPixbuf) rows = inflate_strip(atlas, y / MUSTER_SPRITE_HEIGHT);
        gdk_pixbuf_copy_area(rows, region->x, offset, region->width, count, cut, 0, y - region->y);
        y += count;
    }
    return cut;
}
