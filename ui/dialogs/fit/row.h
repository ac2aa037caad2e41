/* One crew in a fit: what would change, and a lock, which activates "fit.lock" with (index, locked). */
#pragma once

#include <gtk/gtk.h>
#include <muster/fit.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_FIT_ROW (muster_fit_row_get_type())
G_DECLARE_FINAL_TYPE(MusterFitRow, muster_fit_row, MUSTER, FIT_ROW, GtkBox)

/* PLAN is NULL while there is none. */
void muster_fit_row_show(MusterFitRow *self, const MusterUnit *unit, const MusterFitUnit *plan,
                         gboolean locked);

G_END_DECLS
