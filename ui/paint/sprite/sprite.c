#include "config.h"

#include "paint/sprite/sprite.h"

#include "paint/silhouette/silhouette.h"
#include "paint/sprite/file.h"
#include "paint/sprite/tint.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

/* About 500 sprites or camos. */
#define MAX_PICTURE_BYTES (12 * 1024 * 1024)
/* Every unit atlas of a release fits. */
#define MAX_ATLAS_BYTES (64 * 1024 * 1024)
#define FAILURE_BYTES 1024
/* MegaMek's sprites leave about as much. */
#define SILHOUETTE_MARGIN 4

/* A decoded picture, or why there is none. */
typedef struct {
    char *key;
    GdkPixbuf *pixbuf;
    GError *error;
    GList link;
} Cached;

struct MusterSpritePainter {
    MusterPictures *pictures;

    GMutex lock; /* never held over the disk, so that peeking never waits for it */
    GHashTable *by_key;
    GQueue recent;
    gsize picture_bytes;

    GMutex atlas_lock;
    GHashTable *atlases; /* GFile to SpriteAtlas, or to NULL for an unreadable one */
    gsize atlas_bytes;
};

static void cached_free(Cached *cached)
{
    g_clear_object(&cached->pixbuf);
    g_clear_error(&cached->error);
    g_free(cached->key);
    g_free(cached);
}

MusterSpritePainter *muster_sprite_painter_new(MusterPictures *pictures)
{
    MusterSpritePainter *painter = g_atomic_rc_box_new0(MusterSpritePainter);
    painter->pictures = muster_pictures_ref(pictures);
    g_mutex_init(&painter->lock);
    g_mutex_init(&painter->atlas_lock);
    painter->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)cached_free);
    painter->atlases = g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref,
                                             (GDestroyNotify)sprite_atlas_free);
    return painter;
}

MusterSpritePainter *muster_sprite_painter_ref(MusterSpritePainter *painter)
{
    return g_atomic_rc_box_acquire(painter);
}

static void painter_clear(MusterSpritePainter *painter)
{
    g_hash_table_unref(painter->atlases);
    g_hash_table_unref(painter->by_key);
    g_mutex_clear(&painter->atlas_lock);
    g_mutex_clear(&painter->lock);
    muster_pictures_unref(painter->pictures);
}

void muster_sprite_painter_unref(MusterSpritePainter *painter)
{
    g_atomic_rc_box_release_full(painter, (GDestroyNotify)painter_clear);
}

/* Whether KEY is known. If so it gives either a reference to its picture or its error. */
static gboolean recall(MusterSpritePainter *painter, const char *key, GdkPixbuf **pixbuf, GError **error)
{
    g_mutex_lock(&painter->lock);
    Cached *cached = g_hash_table_lookup(painter->by_key, key);
    if (cached) {
        g_queue_unlink(&painter->recent, &cached->link);
        g_queue_push_head_link(&painter->recent, &cached->link);
        if (cached->pixbuf)
            *pixbuf = g_object_ref(cached->pixbuf);
        else
            g_propagate_error(error, g_error_copy(cached->error));
    }
    g_mutex_unlock(&painter->lock);
    return cached != NULL;
}

static gsize cached_size(const Cached *cached)
{
    return strlen(cached->key) +
           (cached->pixbuf ? gdk_pixbuf_get_byte_length(cached->pixbuf) : FAILURE_BYTES);
}

static void remember(MusterSpritePainter *painter, const char *key, GdkPixbuf *pixbuf, const GError *error)
{
    g_mutex_lock(&painter->lock);
    if (!g_hash_table_contains(painter->by_key, key)) {
        Cached *cached = g_new(Cached, 1);
        *cached = (Cached){g_strdup(key), pixbuf ? g_object_ref(pixbuf) : NULL,
                           pixbuf ? NULL : g_error_copy(error), .link = {.data = cached}};
        g_hash_table_insert(painter->by_key, cached->key, cached);
        g_queue_push_head_link(&painter->recent, &cached->link);
        painter->picture_bytes += cached_size(cached);
    }
    while (painter->picture_bytes > MAX_PICTURE_BYTES) {
        Cached *oldest = g_queue_pop_tail_link(&painter->recent)->data;
        painter->picture_bytes -= cached_size(oldest);
        g_hash_table_remove(painter->by_key, oldest->key);
    }
    g_mutex_unlock(&painter->lock);
}

static GdkPixbuf *cut_from_atlas(MusterSpritePainter *painter, GFile *file, const MusterAtlasRegion *region)
{
    g_mutex_lock(&painter->atlas_lock);
    if (!g_hash_table_contains(painter->atlases, file)) {
        if (painter->atlas_bytes > MAX_ATLAS_BYTES) {
            g_hash_table_remove_all(painter->atlases);
            painter->atlas_bytes = 0;
        }
        SpriteAtlas *loaded = sprite_atlas_load(file, NULL);
        painter->atlas_bytes += loaded ? sprite_atlas_size(loaded) : 0;
        g_hash_table_insert(painter->atlases, g_object_ref(file), loaded);
    }
    const SpriteAtlas *atlas = g_hash_table_lookup(painter->atlases, file);
    g_autoptr(GdkPixbuf) cut = atlas ? sprite_atlas_cut(atlas, region) : NULL;
    g_mutex_unlock(&painter->atlas_lock);
    return cut ? sprite_file_shrink(cut, MUSTER_SPRITE_WIDTH, MUSTER_SPRITE_HEIGHT) : NULL;
}

static GdkPixbuf *centre_in_sprite(GdkPixbuf *picture)
{
    int width = gdk_pixbuf_get_width(picture);
    int height = gdk_pixbuf_get_height(picture);
    GdkPixbuf *sprite = sprite_tint_fill(0);
    gdk_pixbuf_copy_area(picture, 0, 0, width, height, sprite, (MUSTER_SPRITE_WIDTH - width) / 2,
                         (MUSTER_SPRITE_HEIGHT - height) / 2);
    return sprite;
}

static GdkPixbuf *draw_silhouette(const MusterDesign *design)
{
    cairo_surface_t *drawing =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MUSTER_SPRITE_WIDTH, MUSTER_SPRITE_HEIGHT);
    cairo_t *cr = cairo_create(drawing);
    MusterFigure figure = design ? muster_figure_for(design->family, design->motion) : MUSTER_FIGURE_BIPED;
    cairo_translate(cr, SILHOUETTE_MARGIN, SILHOUETTE_MARGIN);
    muster_silhouette_paint_plain(cr, figure, MUSTER_SPRITE_WIDTH - 2 * SILHOUETTE_MARGIN,
                                  MUSTER_SPRITE_HEIGHT - 2 * SILHOUETTE_MARGIN);
    cairo_destroy(cr);
    GdkPixbuf *sprite = sprite_tint_from_drawing(drawing);
    cairo_surface_destroy(drawing);
    return sprite;
}

static GdkPixbuf *load_sprite(MusterSpritePainter *painter, const MusterDesign *design)
{
    MusterAtlasRegion region;
    g_autoptr(GFile) file = muster_pictures_find_sprite(painter->pictures, design, &region);
    g_autoptr(GdkPixbuf) picture = NULL;
    if (file && region.width)
        picture = cut_from_atlas(painter, file, &region);
    else if (file)
        picture = sprite_file_load_to_fit(file, MUSTER_SPRITE_WIDTH, MUSTER_SPRITE_HEIGHT, NULL);
    return picture ? centre_in_sprite(picture) : draw_silhouette(design);
}

/* All that decides a design's sprite. */
static char *sprite_key(const MusterDesign *design)
{
    if (!design)
        return g_strdup("sprite");
    return g_strdup_printf("sprite\n%s\n%s\n%d %d %d %d %.0f", design->chassis, design->model, design->family,
                           design->motion, design->land_air, design->quadvee, design->tons);
}

/* A portrait is shrunk to SIZE. */
static GdkPixbuf *load_picture(MusterSpritePainter *painter, MusterPictureKind kind, const char *category,
                               const char *name, int size, GError **error)
{
    g_autoptr(GFile) file = muster_pictures_find(painter->pictures, kind, category, name);
    if (!file) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _("the install has no picture “%s” in “%s”"),
                    name, category);
        return NULL;
    }
    return kind == MUSTER_PICTURE_CAMO
               ? sprite_file_load_stretched(file, MUSTER_SPRITE_WIDTH, MUSTER_SPRITE_HEIGHT, error)
               : sprite_file_load_to_fit(file, size, size, error);
}

static char *picture_key(MusterPictureKind kind, const char *category, const char *name, int size)
{
    return g_strdup_printf("%d %d\n%s\n%s", kind, size, category, name);
}

static GdkPixbuf *get_picture(MusterSpritePainter *painter, MusterPictureKind kind, const char *category,
                              const char *name, int size, GError **error)
{
    category = category ? category : MUSTER_CATEGORY_GENERAL;
    name = name ? name : "";
    g_autofree char *key = picture_key(kind, category, name, size);
    GdkPixbuf *pixbuf = NULL;
    if (recall(painter, key, &pixbuf, error))
        return pixbuf;
    GError *failure = NULL;
    pixbuf = load_picture(painter, kind, category, name, size, &failure);
    remember(painter, key, pixbuf, failure);
    if (failure)
        g_propagate_error(error, failure);
    return pixbuf;
}

static gboolean is_colour(const MusterSpriteCamo *camo)
{
    return g_strcmp0(camo->category, MUSTER_CATEGORY_COLOUR) == 0;
}

static gboolean is_no_camo(const MusterSpriteCamo *camo)
{
    return !camo || !camo->category || !camo->name || g_str_equal(camo->category, MUSTER_CATEGORY_NO_CAMO);
}

static GdkPixbuf *get_pattern(MusterSpritePainter *painter, const MusterSpriteCamo *camo, GError **error)
{
    if (is_no_camo(camo)) {
        g_set_error_literal(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _("there is no camo"));
        return NULL;
    }
    if (!is_colour(camo))
        return get_picture(painter, MUSTER_PICTURE_CAMO, camo->category, camo->name, 0, error);
    const MusterColour *colour = muster_colour_find(camo->name);
    if (!colour) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _("there is no colour “%s”"), camo->name);
        return NULL;
    }
    return sprite_tint_fill(colour->rgb << 8 | 0xFF);
}

static cairo_surface_t *paint(GdkPixbuf *sprite, GdkPixbuf *pattern, const MusterSpriteCamo *camo)
{
    return sprite_tint(sprite, &(SpriteTint){pattern, camo ? camo->rotation : 0, camo ? camo->scale : 0});
}

cairo_surface_t *muster_sprite_painter_unit(MusterSpritePainter *painter, const MusterDesign *design,
                                            const MusterSpriteCamo *camo)
{
    g_autofree char *key = sprite_key(design);
    g_autoptr(GdkPixbuf) sprite = NULL;
    if (!recall(painter, key, &sprite, NULL)) {
        sprite = load_sprite(painter, design);
        remember(painter, key, sprite, NULL);
    }
    g_autoptr(GdkPixbuf) pattern = get_pattern(painter, camo, NULL);
    return paint(sprite, pattern, camo);
}

cairo_surface_t *muster_sprite_painter_peek_unit(MusterSpritePainter *painter, const MusterDesign *design,
                                                 const MusterSpriteCamo *camo)
{
    g_autofree char *key = sprite_key(design);
    g_autoptr(GdkPixbuf) sprite = NULL;
    if (!recall(painter, key, &sprite, NULL))
        return NULL;
    g_autoptr(GdkPixbuf) pattern = NULL;
    if (is_no_camo(camo) || is_colour(camo)) {
        pattern = get_pattern(painter, camo, NULL);
        return paint(sprite, pattern, camo);
    }
    g_autofree char *camo_key = picture_key(MUSTER_PICTURE_CAMO, camo->category, camo->name, 0);
    return recall(painter, camo_key, &pattern, NULL) ? paint(sprite, pattern, camo) : NULL;
}

cairo_surface_t *muster_sprite_painter_camo(MusterSpritePainter *painter, const MusterSpriteCamo *camo,
                                            GError **error)
{
    g_autoptr(GdkPixbuf) pattern = get_pattern(painter, camo, error);
    if (!pattern)
        return NULL;
    g_autoptr(GdkPixbuf) white = sprite_tint_fill(0xFFFFFFFF);
    return paint(white, pattern, camo);
}

cairo_surface_t *muster_sprite_painter_portrait(MusterSpritePainter *painter, const char *category,
                                                const char *name, int size, GError **error)
{
    g_autoptr(GdkPixbuf) portrait =
        get_picture(painter, MUSTER_PICTURE_PORTRAIT, category, name, size, error);
    return portrait ? paint(portrait, NULL, NULL) : NULL;
}

void muster_sprite_draw(cairo_t *cr, cairo_surface_t *surface, double x, double y, double width,
                        double height)
{
    double own_width = cairo_image_surface_get_width(surface);
    double own_height = cairo_image_surface_get_height(surface);
    double scale = MIN(width / own_width, height / own_height);
    if (!(scale > 0))
        return;
    cairo_save(cr);
    cairo_translate(cr, x + (width - own_width * scale) / 2, y + (height - own_height * scale) / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_rectangle(cr, 0, 0, own_width, own_height);
    cairo_fill(cr);
    cairo_restore(cr);
}
