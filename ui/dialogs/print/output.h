/* Sends a force to a printer, a PDF or the clipboard. Each returns at once, and reports to the session. */
#pragma once

#include "paint/paper/paper.h"
#include "session/session.h"

G_BEGIN_DECLS

/* Through the system's print dialog, over WINDOW. Both take their own reference to PAPER. */
void muster_print_to_printer(MusterSession *session, GtkWindow *window, MusterPaper *paper);
void muster_print_to_file(MusterSession *session, MusterPaper *paper, GFile *file);

/* The selection if it has several units, else the whole force. */
void muster_copy_roster(MusterSession *session, GtkWidget *window);

G_END_DECLS
