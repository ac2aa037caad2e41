#pragma once

#include <glib.h>
#include <muster/condition.h>

/* Strips plate, opens and severs locations, hits slots and systems and empties bins, all at random. */
void test_damage_at_random(MusterCondition *condition, const MusterDesign *design, GRand *random);
