/* One result: its sprite, name, value and a button that adds it. It can be dragged to the roster. */
#pragma once

#include "browser/browser.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_RESULT_ROW (muster_result_row_get_type())
G_DECLARE_FINAL_TYPE(MusterResultRow, muster_result_row, MUSTER, RESULT_ROW, GtkBox)

MusterResultRow *muster_result_row_new(MusterBrowser *browser);
/* Shows the result at POSITION. Unless AFRESH, the texts are left if it is showing that entry already. */
void muster_result_row_show(MusterResultRow *self, int position, gboolean afresh);

G_END_DECLS
