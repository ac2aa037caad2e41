/* One row of the roster: a unit, or a header with its subtotal. */
#pragma once

#include "panes/roster/outline.h"
#include "session/session.h"

#define MUSTER_TYPE_ROSTER_ROW (muster_roster_row_get_type())
G_DECLARE_FINAL_TYPE(MusterRosterRow, muster_roster_row, MUSTER, ROSTER_ROW, GtkBox)

void muster_roster_row_show(MusterRosterRow *self, MusterSession *session, const GArray *outline,
                            int position);
/* Only where UNIT rides and its room, which follow from other units too. */
void muster_roster_row_show_ride(MusterRosterRow *self, const MusterForce *force, int unit);
/* Whether the check has since come to say something else of UNIT. */
gboolean muster_roster_row_has_old_fault(MusterRosterRow *self, MusterSession *session,
                                         const MusterUnit *unit);
/* Until it is next shown, it is about as tall as a unit's row, with no words to lay out or to mislead. */
void muster_roster_row_blank(MusterRosterRow *self);
gboolean muster_roster_row_is_blank(MusterRosterRow *self);
/* The position that it shows, or is to show. */
int muster_roster_row_get_position(MusterRosterRow *self);
void muster_roster_row_set_position(MusterRosterRow *self, int position);
