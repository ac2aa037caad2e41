/* Transport commands on a session's selection. Each reports its own outcome. */
#pragma once

#include "session/session.h"

/* Whether a drag of the selection onto CARRIER means "get in", even if that will be refused. */
gboolean muster_selection_seeks_ride(MusterSession *session, int carrier);
void muster_load_units(MusterSession *session, const int *units, int count, int carrier);
void muster_load_selection(MusterSession *session, int carrier);

void muster_unload_selection(MusterSession *session, GtkWidget *window);
void muster_assign_seats(MusterSession *session, GtkWidget *window);
/* Shows the rides that the current unit could take, ready for the keyboard. */
void muster_choose_ride(MusterSession *session, GtkWidget *window);
