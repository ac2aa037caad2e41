/* The sliders of one location.
 *
 * Signals
 *   picked   (int location) it was clicked, or took the focus */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_LOCATION_CARD (muster_location_card_get_type())
G_DECLARE_FINAL_TYPE(MusterLocationCard, muster_location_card, MUSTER, LOCATION_CARD, GtkBox)

/* Shows a location of the current unit, which has a design. */
void muster_location_card_show(MusterLocationCard *self, MusterSession *session, int location,
                               gboolean selected);

gboolean muster_location_has_sliders(const MusterLocation *location);
/* The worst of FLAGS in a word, translated and static, or NULL if there are none. */
const char *muster_location_flags_label(unsigned flags);

G_END_DECLS
