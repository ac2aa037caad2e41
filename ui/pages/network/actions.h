/* The commands that link and unlink units. */
#pragma once

#include "session/session.h"

void muster_link_pair(MusterSession *session, int joiner, int target);
/* Passes over units that have no C3 equipment. With too few to link, it shows the Network page. */
/* Takes UNITS. */
void muster_link_units(MusterSession *session, int *units, int count);
void muster_link_selection(MusterSession *session, GtkWidget *window);
void muster_unlink_selection(MusterSession *session, GtkWidget *window);
