/* Compares the open list with another, which is taken for the earlier of the two. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

void muster_compare_with_file(MusterSession *session, GtkWidget *window, GFile *file);
/* Asks for the file. */
void muster_compare_choose(MusterSession *session, GtkWidget *window);
void muster_compare_with_saved(MusterSession *session, GtkWidget *window);

G_END_DECLS
