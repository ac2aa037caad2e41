/* What one location holds, a button for each slot, under a menu of the ways in which it can be lost. */
#pragma once

#include "session/session.h"

G_BEGIN_DECLS

#define MUSTER_TYPE_SLOT_TABLE (muster_slot_table_get_type())
G_DECLARE_FINAL_TYPE(MusterSlotTable, muster_slot_table, MUSTER, SLOT_TABLE, GtkBox)

/* Shows a location of the current unit, which has a design. */
void muster_slot_table_show(MusterSlotTable *self, MusterSession *session, int location);

G_END_DECLS
