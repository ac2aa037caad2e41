/* What a .blk file and a .mul can both say about troopers. */
#pragma once

#include "engine/construction/construction.h"
#include "slice.h"

#define MOST_DIVISOR 100
#define MOST_IN_A_SQUAD 999
#define MOST_SQUADS 999

/* 0 for an implant or ability that leaves the unit's own value alone. */
Augmentation augmentation_of(Slice name);
bool limb_helps_climbing(Slice name);
/* Gives each trooper COUNT prosthetic weapons of that name. */
void platoon_fit_limbs(PlatoonConstruction *platoon, Slice name, int count);
/* Sets the design's troopers and mass from the platoon and its mounts. */
void platoon_muster(MusterDesign *design, const PlatoonConstruction *platoon);
/* What it weighs with that many troopers left. */
double platoon_tons(const MusterDesign *design, const PlatoonConstruction *platoon, int troopers);

/* How many slots MegaMek gives a location of battle armour. */
int suit_slots(int location);
bool holds_small_arm(const MusterMount *mount);
