/* The full working of a battle value, and of a cost. */
#pragma once

#include "widgets/ledger.h"

#include <muster/unit.h>

G_BEGIN_DECLS

/* Rewrites LEDGER for UNIT, which must be scored, in its present condition. */
void muster_working_write(MusterLedger *ledger, const MusterUnit *unit, MusterEdition edition);
/* Likewise, for what it would cost new. */
void muster_working_write_cost(MusterLedger *ledger, const MusterUnit *unit);

G_END_DECLS
