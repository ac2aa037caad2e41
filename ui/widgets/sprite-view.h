/* A unit's sprite in its camo, as large as fits its size request. Pictures are read off the main thread. */
#pragma once

#include "session/library-holder.h"

#include <gtk/gtk.h>
#include <muster/unit.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_SPRITE_VIEW (muster_sprite_view_get_type())
G_DECLARE_FINAL_TYPE(MusterSpriteView, muster_sprite_view, MUSTER, SPRITE_VIEW, GtkWidget)

/* DESIGN and CAMO may be NULL. Showing what is already shown costs nothing. */
void muster_sprite_view_show(MusterSpriteView *self, MusterLibraryHolder *holder, const MusterDesign *design,
                             const MusterCamo *camo);

G_END_DECLS
