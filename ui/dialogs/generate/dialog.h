/* Generate Force: settings beside a proposal that follows them, which is rolled off the main thread. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_GENERATE_DIALOG (muster_generate_dialog_get_type())
G_DECLARE_FINAL_TYPE(MusterGenerateDialog, muster_generate_dialog, MUSTER, GENERATE_DIALOG, AdwWindow)

void muster_generate_dialog_show(MusterSession *session, GtkWidget *window);

G_END_DECLS
