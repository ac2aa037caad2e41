/* The full working of a battle value. */
#pragma once

#include "value/ledger.h"

#include <muster/unit.h>

G_BEGIN_DECLS

/* Rewrites LEDGER for UNIT, which must be scored, in its present condition. */
void muster_working_write(MusterLedger *ledger, const MusterUnit *unit, MusterEdition edition);

G_END_DECLS
