/* The steps in which a Mek's battle value differs from the shared calculation. */
#pragma once

#include "engine/rules/value/scoring.h"

extern const FamilySteps mek_steps;

MusterMovement mek_movement(const Scoring *scoring, MovementPurpose purpose);
/* On its jets alone, without a mechanical booster. */
int mek_jet_points(const Scoring *scoring, MovementPurpose purpose);
/* What a partial wing adds to a jump. */
int mek_wing_lift(const Scoring *scoring);
/* Flank speed in AirMek mode. Only for a design that has the mode. */
int mek_airmek_points(const Scoring *scoring);
bool mek_has_hardened_legs(const MusterDesign *design);

/* What its working heat sinks and wing shed in a turn. */
int mek_cooling(const Scoring *scoring);
int mek_heat_efficiency(Scoring *scoring);
void mek_explosives(Scoring *scoring);
/* How many slots the engine takes in each side torso. */
int mek_engine_side_slots(const MusterDesign *design);
/* The slots of LOCATION that are hit or lost with it, a bit for each. */
unsigned mek_bad_slots(const Scoring *scoring, int location);

typedef struct {
    int all, bad;
} SlotTally;

/* The slots that items of a type fill, in the locations from FIRST to LAST. */
SlotTally mek_tally_slots(const Scoring *scoring, MusterItemType type, int first, int last);

static inline bool mek_has_airmek_mode(const MusterDesign *design)
{
    return design->land_air && !design->construction->mek.bimodal;
}
