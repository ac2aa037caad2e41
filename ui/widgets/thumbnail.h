/* A camo's swatch or a portrait, read off the main thread when it is first drawn. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_THUMBNAIL (muster_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(MusterThumbnail, muster_thumbnail, MUSTER, THUMBNAIL, GtkDrawingArea)

/* A NULL NAME, like a picture that cannot be read, is drawn as a blank. PAINTER may be NULL. */
void muster_thumbnail_show(MusterThumbnail *self, MusterSpritePainter *painter, MusterPictureKind kind,
                           const char *category, const char *name);

G_END_DECLS
