/* The steps in which aerospace units differ from the shared calculation. */
#pragma once

#include "engine/rules/value/scoring.h"

extern const FamilySteps fighter_steps; /* small craft too */
extern const FamilySteps air_breather_steps, dropship_steps, capital_ship_steps;

/* What its remaining heat sinks shed in a turn. */
int aero_cooling(const Scoring *scoring);
/* A large craft's weapons and their ammunition, arc by arc. */
void aero_arcs(Scoring *scoring);
