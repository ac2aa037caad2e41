/* The battle value of the selected units, and how it comes about. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_VALUE_PANEL (muster_value_panel_get_type())
G_DECLARE_FINAL_TYPE(MusterValuePanel, muster_value_panel, MUSTER, VALUE_PANEL, AdwBin)

GtkWidget *muster_value_panel_new(MusterSession *session);

G_END_DECLS
