/* Shows what a session has to say to the player. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* Its toasts go to TOASTS, and its failures become alerts over WINDOW. */
void muster_session_speak_in(MusterSession *session, GtkWidget *window, AdwToastOverlay *toasts);

G_END_DECLS
