/* Rows of words and figures. Writing it again reuses its labels, so only what differs is laid out. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MUSTER_TYPE_LEDGER (muster_ledger_get_type())
G_DECLARE_FINAL_TYPE(MusterLedger, muster_ledger, MUSTER, LEDGER, GtkBox)

typedef enum {
    MUSTER_ENTRY_PLAIN,
    MUSTER_ENTRY_DETAIL, /* small, under the row that it explains */
    MUSTER_ENTRY_TOTAL,
} MusterEntryKind;

void muster_ledger_begin(MusterLedger *self);
/* The figure is made from FORMAT. All the text is plain. */
void muster_ledger_add(MusterLedger *self, MusterEntryKind kind, const char *words, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void muster_ledger_end(MusterLedger *self);

G_END_DECLS
