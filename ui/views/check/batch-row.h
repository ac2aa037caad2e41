/* The verdict on one of many files. */
#pragma once

#include <gtk/gtk.h>
#include <muster/check.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_BATCH_ROW (muster_batch_row_get_type())
G_DECLARE_FINAL_TYPE(MusterBatchRow, muster_batch_row, MUSTER, BATCH_ROW, GtkBox)

void muster_batch_row_show(MusterBatchRow *self, const MusterCheckedFile *checked);

G_END_DECLS
