#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* Asks how much value to win back, shows the repairs chosen for that, and makes them as one step. */
void muster_best_repairs_show(MusterSession *session, GtkWidget *window);

G_END_DECLS
