/* A dialog on the session's event rules. Each change applies at once. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_EVENT_EDITOR (muster_event_editor_get_type())
G_DECLARE_FINAL_TYPE(MusterEventEditor, muster_event_editor, MUSTER, EVENT_EDITOR, AdwWindow)

void muster_event_editor_show(MusterSession *session, GtkWidget *parent);

G_END_DECLS
