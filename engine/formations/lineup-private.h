#pragma once

#include "formation-private.h"

#include <muster/lineup.h>

struct MusterLineup {
    MusterForce *force;
    int count;
    int units[MUSTER_MAX_LINEUP_UNITS];
    MusterEntry *entries[MUSTER_MAX_LINEUP_UNITS]; /* NULL for a unit with no design */
};
