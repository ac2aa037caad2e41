/* A compact card that names the session's event rules, with the ways to make, open, edit and remove them. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_EVENT_PICKER (muster_event_picker_get_type())
G_DECLARE_FINAL_TYPE(MusterEventPicker, muster_event_picker, MUSTER, EVENT_PICKER, GtkBox)

GtkWidget *muster_event_picker_new(MusterSession *session);

G_END_DECLS
