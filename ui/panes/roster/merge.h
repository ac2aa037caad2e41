/* Adding the units of another list to the open one. */
#pragma once

#include "session/session.h"

void muster_merge_choose(MusterSession *session, GtkWidget *window);
/* Reads FILE in the background, selects what it added, and reports how that went. */
void muster_merge_file(MusterSession *session, GtkWidget *window, GFile *file);
