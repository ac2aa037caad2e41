/* Sample units that carry and ride, as start tags left open. */
#pragma once

#include "../force/fixture.h"

#include <muster/ride-plan.h>

#define HOVER "<entity chassis='Sandpiper Hover Carrier' model=''"
#define OMNI "<entity chassis='Ptarmigan' model='Prime'"
#define SQUAD "<entity chassis='Woodlouse Battle Armor' model='[Laser](Sqd4)'"
#define SHIP "<entity chassis='Coracle' model='(2760)'"
