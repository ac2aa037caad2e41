/* Every filter: the common ones first, and the rest folded by subject. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_FILTER_PANEL (muster_filter_panel_get_type())
G_DECLARE_FINAL_TYPE(MusterFilterPanel, muster_filter_panel, MUSTER, FILTER_PANEL, GtkBox)

GtkWidget *muster_filter_panel_new(MusterBrowser *browser);
/* Leaves out the skills that new units get. */
void muster_filter_panel_hide_crew(MusterFilterPanel *self);

G_END_DECLS
