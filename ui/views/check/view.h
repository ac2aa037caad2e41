/* The verdict on the open list, its findings, and what saving would change. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_CHECK_VIEW (muster_check_view_get_type())
G_DECLARE_FINAL_TYPE(MusterCheckView, muster_check_view, MUSTER, CHECK_VIEW, GtkBox)

GtkWidget *muster_check_view_new(MusterSession *session);

G_END_DECLS
