/* Paints units in their camo, and thumbnails of camos and portraits. Any thread may use a painter. A first
 * call for a picture reads the disk, and later ones come from a bounded cache. Every surface returned is an
 * ARGB32 image that the caller destroys and never draws on. */
#pragma once

#include <cairo.h>
#include <muster/pictures.h>

G_BEGIN_DECLS

typedef struct MusterSpritePainter MusterSpritePainter;

/* A camo as a .mul gives it. A NULL category is no camo. */
typedef struct {
    const char *category, *name;
    int rotation; /* degrees */
    int scale;    /* tenths; 10, or 0, is none */
} MusterSpriteCamo;

/* Keeps a reference to PICTURES, which normally comes from muster_library_pictures(). */
MusterSpritePainter *muster_sprite_painter_new(MusterPictures *pictures);
MusterSpritePainter *muster_sprite_painter_ref(MusterSpritePainter *painter);
void muster_sprite_painter_unref(MusterSpritePainter *painter);

/* The design's sprite in CAMO, 84 by 72 and never NULL: without a sprite it is a silhouette, and without
 * CAMO, or with one that the install lacks, it stays grey. A NULL DESIGN gives the picture of an unknown
 * unit. */
cairo_surface_t *muster_sprite_painter_unit(MusterSpritePainter *painter, const MusterDesign *design,
                                            const MusterSpriteCamo *camo);

/* The same if that needs no disk, else NULL: for a main thread to try before it asks a worker. */
cairo_surface_t *muster_sprite_painter_peek_unit(MusterSpritePainter *painter, const MusterDesign *design,
                                                 const MusterSpriteCamo *camo);

/* A swatch of CAMO or of a plain colour, 84 by 72, rotated and scaled. NULL if it is missing or unreadable.
 */
cairo_surface_t *muster_sprite_painter_camo(MusterSpritePainter *painter, const MusterSpriteCamo *camo,
                                            GError **error);

/* A portrait that fits a square of SIZE pixels. NULL if it is missing or unreadable. */
cairo_surface_t *muster_sprite_painter_portrait(MusterSpritePainter *painter, const char *category,
                                                const char *name, int size, GError **error);

/* Draws any of those surfaces as large as fits the box, centred. */
void muster_sprite_draw(cairo_t *cr, cairo_surface_t *surface, double x, double y, double width,
                        double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterSpritePainter, muster_sprite_painter_unref)

G_END_DECLS
