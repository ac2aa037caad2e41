/* What the kept units need between them, and the kills of the match. */
#pragma once

#include <gtk/gtk.h>
#include <muster/review.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_REPAIR_TOTALS (muster_repair_totals_get_type())
G_DECLARE_FINAL_TYPE(MusterRepairTotals, muster_repair_totals, MUSTER, REPAIR_TOTALS, GtkBox)

/* Long ledgers come a frame apart, so REVIEW must last until the next call. */
void muster_repair_totals_show(MusterRepairTotals *self, const MusterReview *review);

G_END_DECLS
