/* The foot of the roster: the force's value, against its budget, under a rules edition that can be switched.
 */
#pragma once

#include "session/session.h"

#define MUSTER_TYPE_TOTALS_PANEL (muster_totals_panel_get_type())
G_DECLARE_FINAL_TYPE(MusterTotalsPanel, muster_totals_panel, MUSTER, TOTALS_PANEL, GtkBox)

GtkWidget *muster_totals_panel_new(MusterSession *session);
