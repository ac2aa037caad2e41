/* A searchable grid of an install's camos, with the plain colours, or of its portraits.
 *
 * Signals
 *   picked  (const MusterPicture *) whose name is NULL for none */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PICTURE_PICKER (muster_picture_picker_get_type())
G_DECLARE_FINAL_TYPE(MusterPicturePicker, muster_picture_picker, MUSTER, PICTURE_PICKER, GtkBox)

/* Lists the pictures off the main thread, unless it has those of this library already. */
void muster_picture_picker_load(MusterPicturePicker *self, MusterLibraryHolder *holder,
                                MusterPictureKind kind);
/* Ticks that picture, or the tile for none if NAME is NULL. Empty texts tick nothing. */
void muster_picture_picker_mark(MusterPicturePicker *self, const char *category, const char *name);

G_END_DECLS
