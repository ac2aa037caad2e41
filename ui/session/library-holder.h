/* The library that every window shares. It is opened off the main thread, and replaced when the player
 * chooses another install.
 *
 * Signals
 *   changed   the library was set or replaced
 *   progress  opening began, advanced or ended */
#pragma once

#include "paint/sprite/sprite.h"

#include <muster/library.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_LIBRARY_HOLDER (muster_library_holder_get_type())
G_DECLARE_FINAL_TYPE(MusterLibraryHolder, muster_library_holder, MUSTER, LIBRARY_HOLDER, GObject)

/* Starts to open the default install. */
MusterLibraryHolder *muster_library_holder_new(GSettings *settings);
/* Starts to open the samples, whatever is installed. */
MusterLibraryHolder *muster_library_holder_new_for_samples(GSettings *settings);

GSettings *muster_library_holder_get_settings(MusterLibraryHolder *self); /* borrowed */
/* Both are borrowed, and NULL until the first library is open. */
MusterLibrary *muster_library_holder_get_library(MusterLibraryHolder *self);
MusterSpritePainter *muster_library_holder_get_painter(MusterLibraryHolder *self);

gboolean muster_library_holder_is_busy(MusterLibraryHolder *self);
/* From 0 to 1 while an index is being built, else negative. */
double muster_library_holder_get_progress(MusterLibraryHolder *self);
/* Why the install that was asked for last is not the one in use, or NULL. Borrowed. */
const GError *muster_library_holder_get_error(MusterLibraryHolder *self);
/* What muster_library_problems() says of the library in use. Borrowed, and NULL until one is open. */
const GPtrArray *muster_library_holder_get_problems(MusterLibraryHolder *self);
guint muster_library_holder_count_unreadable(MusterLibraryHolder *self);

/* Opens the install at or around PATH, and remembers it if that works. NULL goes back to finding one. */
void muster_library_holder_choose(MusterLibraryHolder *self, const char *path);
/* Opens the library again if its designs have changed on disk. */
void muster_library_holder_refresh(MusterLibraryHolder *self);

G_END_DECLS
