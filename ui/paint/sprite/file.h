/* Decodes an install's pictures, within the limits. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <muster/pictures.h>

#define SPRITE_FILE_MAX_SIDE 8192

/* PIXBUF as RGBA, shrunk if need be to fit WIDTH by HEIGHT. Caller unrefs. */
GdkPixbuf *sprite_file_shrink(GdkPixbuf *pixbuf, int width, int height);
/* The same for a PNG, JPEG or GIF file. */
GdkPixbuf *sprite_file_load_to_fit(GFile *file, int width, int height, GError **error);
/* The same, stretched to exactly that size. */
GdkPixbuf *sprite_file_load_stretched(GFile *file, int width, int height, GError **error);

/* An atlas, kept compressed: that of the Meks takes over 100 MB as pixels. */
typedef struct SpriteAtlas SpriteAtlas;

/* A release's atlases are narrow and far taller than SPRITE_FILE_MAX_SIDE, so the limit is on their area. */
SpriteAtlas *sprite_atlas_load(GFile *file, GError **error);
void sprite_atlas_free(SpriteAtlas *atlas);
gsize sprite_atlas_size(const SpriteAtlas *atlas); /* in bytes */

/* NULL if REGION is not inside the atlas. Caller unrefs. */
GdkPixbuf *sprite_atlas_cut(const SpriteAtlas *atlas, const MusterAtlasRegion *region);
