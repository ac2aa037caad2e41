/* Moving the selection among the roster's rows. Each move is one undo step and reports its own failure.
 * Units join the lance that they land in. A lance that was selected by its header moves whole. */
#pragma once

#include "panes/roster/model.h"

/* To just before or AFTER the row at POSITION. On a header, units go to the top of what is under it. */
void muster_move_to_row(MusterSession *session, MusterRosterModel *model, int position, gboolean after);

/* One place down or up. */
void muster_move_step(MusterSession *session, MusterRosterModel *model, gboolean down);
