/* The salvage that the player has chosen to keep. The choice lasts while the list is open, and is not saved.
 */
#pragma once

#include "session/session.h"

#include <muster/review.h>

G_BEGIN_DECLS

void muster_salvage_set_kept(MusterSession *session, const MusterUnit *unit, gboolean kept);

/* The review of the session's force with that choice. Caller frees. */
MusterReview *muster_salvage_review(MusterSession *session);

/* Opens the kept units as a new list. */
void muster_next_mission_open(MusterSession *session, GtkWidget *window);

G_END_DECLS
