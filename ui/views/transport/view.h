/* The Transport view: who sits where, and the planner. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_TRANSPORT_VIEW (muster_transport_view_get_type())
G_DECLARE_FINAL_TYPE(MusterTransportView, muster_transport_view, MUSTER, TRANSPORT_VIEW, GtkBox)

GtkWidget *muster_transport_view_new(MusterSession *session);

void muster_transport_view_focus_rides(MusterTransportView *self);

G_END_DECLS
