/* Keeps a window's keys, clicks and drags for later while its session is busy, so that they neither hold the
 * main loop up nor act on rows and actions that are out of date. None is lost, and they keep their order. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

/* For WINDOW, its popovers and its dialogs, for as long as it lives. Its pointer shows when a worker has the
 * force. */
void muster_input_queue_attach(GtkWidget *window, MusterSession *session);

G_END_DECLS
