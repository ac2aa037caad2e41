/* One repair: what it is, what it takes, and the value that it wins back. */
#pragma once

#include <adwaita.h>
#include <muster/repairs.h>

G_BEGIN_DECLS

AdwActionRow *muster_repair_row_new(void);
/* REMARK follows the amount and cost, and may be NULL. Keeps no pointer. */
void muster_repair_row_show(AdwActionRow *row, const MusterUnit *unit, const MusterRepair *repair,
                            const char *remark);

G_END_DECLS
