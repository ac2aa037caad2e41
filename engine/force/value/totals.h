#pragma once

#include "engine/force/force-private.h"

/* Rounded, and held to the ceiling of add_points(). */
int whole_points(double value);

/* What one unit adds to the totals. */
MusterTotals totals_part_of(const MusterUnit *unit);
/* Of every section and lance, afresh. */
void force_sum_totals(MusterForce *force);
/* False once a sum has reached the limit, and no longer says what went into it. */
bool totals_are_exact(const MusterForce *force);
/* Follows a change in the value of one unit, whose part was BEFORE. The totals must be exact. */
void totals_replace_part(MusterForce *force, const MusterUnit *unit, const MusterTotals *before);
