/* The compared designs side by side, with the best of each figure marked. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SIDE_BY_SIDE (muster_side_by_side_get_type())
G_DECLARE_FINAL_TYPE(MusterSideBySide, muster_side_by_side, MUSTER, SIDE_BY_SIDE, GtkBox)

GtkWidget *muster_side_by_side_new(MusterBrowser *browser);

G_END_DECLS
