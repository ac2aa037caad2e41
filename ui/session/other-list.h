/* Asks for a second list to use with the open one, starting in the open one's folder. */
#pragma once

#include "common/compat.h"
#include "session/session.h"

G_BEGIN_DECLS

/* FILE is borrowed. */
typedef void (*MusterOtherListFunc)(MusterSession *session, GtkWidget *window, GFile *file);

/* CHOSEN is not called if the player cancels. */
void muster_choose_other_list(MusterSession *session, GtkWidget *window, MusterFileChoice choice,
                              MusterOtherListFunc chosen);

G_END_DECLS
