/* The compared designs side by side, with the best of each figure marked. */
#pragma once

#include "library/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_COMPARISON (muster_comparison_get_type())
G_DECLARE_FINAL_TYPE(MusterComparison, muster_comparison, MUSTER, COMPARISON, GtkBox)

GtkWidget *muster_comparison_new(MusterBrowser *browser);

G_END_DECLS
