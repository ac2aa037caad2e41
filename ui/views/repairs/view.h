/* The Repairs view: a card for each unit, by section, beside the totals for the force. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_REPAIRS_VIEW (muster_repairs_view_get_type())
G_DECLARE_FINAL_TYPE(MusterRepairsView, muster_repairs_view, MUSTER, REPAIRS_VIEW, AdwBin)

GtkWidget *muster_repairs_view_new(MusterSession *session);

G_END_DECLS
