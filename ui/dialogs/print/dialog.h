/* Chooses what to put on paper, shows the pages, and prints them or saves a PDF.
 *
 * Actions: paper.print, paper.save, paper.previous, paper.next. */
#pragma once

#include "paint/paper/paper.h"
#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_PRINT_DIALOG (muster_print_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterPrintDialog, muster_print_dialog, MUSTER, PRINT_DIALOG, AdwWindow)

void muster_print_dialog_show(MusterSession *session, GtkWidget *window);

/* The pages as now chosen, or NULL while they are being laid out. Borrowed. */
MusterPaper *muster_print_dialog_get_paper(MusterPrintDialog *self);

G_END_DECLS
