/* The findings of a session's list, kept up to date as it is edited.
 *
 * Signals
 *   changed  there are new findings */
#pragma once

#include "session/session.h"

#include <muster/check.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_LIVE_CHECK (muster_live_check_get_type())
G_DECLARE_FINAL_TYPE(MusterLiveCheck, muster_live_check, MUSTER, LIVE_CHECK, GObject)

/* Made on first use. It belongs to the session. */
MusterLiveCheck *muster_live_check_of(MusterSession *session);

/* NULL while a long list is still being checked, a part at a time. Borrowed. */
MusterFindings *muster_live_check_peek_findings(MusterLiveCheck *self);
/* Checks at once if the list has changed since the last time. Borrowed. */
MusterFindings *muster_live_check_get_findings(MusterLiveCheck *self);

/* The unit's first error when it was last checked, or NULL. Borrowed. */
const char *muster_live_check_get_error(MusterLiveCheck *self, const MusterUnit *unit);

/* Keeps the count of errors and warnings on a page of a view switcher. */
void muster_live_check_badge(MusterLiveCheck *self, AdwViewStackPage *page);

/* For a list that has just been opened: shows the Check view if it has errors, and otherwise, if
 * EVEN_IF_SOUND, gives the verdict in a toast. */
void muster_live_check_announce(MusterLiveCheck *self, gboolean even_if_sound);

G_END_DECLS
