#include "support/engine/random-damage.h"

static bool one_in(GRand *random, int chances)
{
    return g_rand_int_range(random, 0, chances) == 0;
}

static void damage_location(MusterCondition *condition, const MusterDesign *design, int location,
                            GRand *random)
{
    MusterLocationState *state = &condition->locations[location];

    state->armor = g_rand_int_range(random, 0, state->armor + 1);
    state->rear = g_rand_int_range(random, 0, state->rear + 1);
    if (one_in(random, 4))
        muster_condition_set_structure(condition, design, location,
                                       g_rand_int_range(random, 0, state->structure + 1));
    else if (one_in(random, 30))
        state->flags |= one_in(random, 2) ? MUSTER_LOCATION_BLOWN_OFF : MUSTER_LOCATION_BREACHED;
    for (int slot = 0; slot < design->locations[location].slot_count; slot++) {
        if (one_in(random, 25))
            muster_condition_set_slot_hit(condition, design, location, slot, true);
    }
}

void test_damage_at_random(MusterCondition *condition, const MusterDesign *design, GRand *random)
{
    for (int location = 0; location < design->location_count; location++)
        damage_location(condition, design, location, random);
    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++) {
        int limit = muster_hit_limit(design, hit);

        if (limit > 0 && one_in(random, 6))
            condition->hits[hit] = g_rand_int_range(random, 0, limit) + 1;
    }
    for (int mount = 0; mount < design->mount_count; mount++) {
        if (muster_design_is_bin(design, mount) && one_in(random, 3))
            condition->mounts[mount].shots = 0;
    }
}
