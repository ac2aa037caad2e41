#include <muster/loadout.h>
#include <stdlib.h>

static void tally_location(MusterDamageTally *tally, const MusterLocation *built,
                           const MusterLocationState *left, int index)
{
    tally->full_armor += built->armor + built->rear;
    tally->full_structure += built->structure;
    if (left->flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)) {
        tally->lost += built->present;
        tally->last_lost = built->present ? index : tally->last_lost;
        return;
    }
    tally->standing += built->present && built->structure > 0;
    tally->armor += left->armor + left->rear;
    tally->structure += left->structure;
    tally->hits += __builtin_popcount(left->hit_slots);
}

MusterDamageTally muster_condition_tally(const MusterCondition *condition, const MusterDesign *design)
{
    MusterDamageTally tally = {.last_lost = MUSTER_NO_LOCATION};

    for (int i = 0; i < design->location_count; i++)
        tally_location(&tally, &design->locations[i], &condition->locations[i], i);
    for (int i = 0; i < MUSTER_HIT_COUNT; i++)
        tally.hits += condition->hits[i] > 0;
    for (int i = 0; i < design->mount_count; i++) {
        const MusterMountState *mount = &condition->mounts[i];
        int location = design->mounts[i].location;
        tally.hits += mount->destroyed && (location < 0 || condition->locations[location].hit_slots == 0);
        tally.spent_bins += mount->shots == 0 && muster_design_is_bin(design, i) &&
                            muster_condition_mount_works(condition, design, i);
    }
    return tally;
}

bool muster_condition_is_damaged(const MusterCondition *condition, const MusterDesign *design,
                                 MusterEdition edition)
{
    MusterCondition *mended = muster_condition_copy(condition);

    muster_condition_repair_all(mended, design, edition);
    bool damaged = !muster_condition_equal(mended, condition);
    free(mended);
    return damaged;
}
