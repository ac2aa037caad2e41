/* The arithmetic of painting a sprite in a camo. Every picture here is RGBA, and not premultiplied. */
#pragma once

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct {
    GdkPixbuf *pattern; /* of a sprite's size; NULL leaves the sprite as it is */
    int rotation;       /* degrees */
    int scale;          /* tenths */
} SpriteTint;

/* Each grey pixel of SPRITE takes the tint's colour at its place, darkened by its grey. Others are kept.
 * Caller destroys. */
cairo_surface_t *sprite_tint(GdkPixbuf *sprite, const SpriteTint *tint);

/* A picture of a sprite's size in one colour, which is 0xRRGGBBAA. Caller unrefs. */
GdkPixbuf *sprite_tint_fill(guint32 colour);

/* A drawing in greys, as a sprite. Caller unrefs. */
GdkPixbuf *sprite_tint_from_drawing(cairo_surface_t *drawing);
