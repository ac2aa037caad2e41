/* The bounds of a figure, or the one number of a setting. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RANGE_ROW (muster_range_row_get_type())
G_DECLARE_FINAL_TYPE(MusterRangeRow, muster_range_row, MUSTER, RANGE_ROW, GtkBox)

GtkWidget *muster_range_row_new(MusterBrowser *browser, const MusterField *field);

G_END_DECLS
