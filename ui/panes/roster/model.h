/* A session's outline and selection, for a list view. Items say nothing: a row is known by its position, so
 * an edit changes only the list's length and no row widget is built again.
 *
 * Signals
 *   rearranged  any position may now stand for another row */
#pragma once

#include "panes/roster/outline.h"
#include "session/session.h"

#define MUSTER_TYPE_ROSTER_MODEL (muster_roster_model_get_type())
G_DECLARE_FINAL_TYPE(MusterRosterModel, muster_roster_model, MUSTER, ROSTER_MODEL, GObject)

MusterRosterModel *muster_roster_model_new(MusterSession *session);

const GArray *muster_roster_model_get_outline(MusterRosterModel *self); /* borrowed */
/* The header through which the selection was made, or -1. */
int muster_roster_model_get_header(MusterRosterModel *self);
/* That header, or else the current unit's row, or -1. */
int muster_roster_model_get_cursor(MusterRosterModel *self);
/* True while the session is being told of a selection made in the list. */
gboolean muster_roster_model_is_selecting(MusterRosterModel *self);
/* FALSE while a worker has the force, and then the model is `rearranged` afterwards. */
gboolean muster_roster_model_can_show(MusterRosterModel *self);
