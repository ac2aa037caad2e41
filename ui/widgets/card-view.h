/* A design's Alpha Strike card, scaled to the room that it is given. */
#pragma once

#include <gtk/gtk.h>
#include <muster/design.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_CARD_VIEW (muster_card_view_get_type())
G_DECLARE_FINAL_TYPE(MusterCardView, muster_card_view, MUSTER, CARD_VIEW, GtkWidget)

/* Keeps none of its arguments. DESIGN and CREW may be NULL. FALSE, and the view is blank, if there is no
 * card. */
gboolean muster_card_view_set(MusterCardView *self, const MusterDesign *design, int skill, const char *crew);
/* The card in words, or NULL if it is blank. The caller frees it. */
char *muster_card_view_describe(MusterCardView *self);

G_END_DECLS
