/* The Force view: the current unit over its pages, or why there is none. */
#pragma once

#include "session/session.h"

#define MUSTER_TYPE_UNIT_PANE (muster_unit_pane_get_type())
G_DECLARE_FINAL_TYPE(MusterUnitPane, muster_unit_pane, MUSTER, UNIT_PANE, GtkBox)

GtkWidget *muster_unit_pane_new(MusterSession *session);

/* One of muster_unit_pages. */
void muster_unit_pane_show_page(MusterUnitPane *self, const char *name);
