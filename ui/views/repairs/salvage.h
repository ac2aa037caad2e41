/* The salvage that the player has chosen to keep. The choice lasts while the list is open, and is not saved.
 */
#pragma once

#include "session/work.h"

#include <muster/review.h>

G_BEGIN_DECLS

void muster_salvage_set_kept(MusterSession *session, const MusterUnit *unit, gboolean kept);

/* Starts work on the whole list, whose `run` can get the review with that choice. Caller frees the review. */
void muster_salvage_work(MusterSession *session, MusterWork work);
MusterReview *muster_salvage_review(const MusterWork *work);

/* Opens the kept units as a new list. */
void muster_next_mission_open(MusterSession *session, GtkWidget *window);

G_END_DECLS
