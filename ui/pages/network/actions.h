/* The commands that link and unlink the selected units. */
#pragma once

#include "session/session.h"

/* Passes over units that have no C3 equipment. With too few to link, it shows the Network page. */
void muster_link_selection(MusterSession *session, GtkWidget *window);
void muster_unlink_selection(MusterSession *session, GtkWidget *window);
