/* Does one repair on a condition. */
#include "repairs-private.h"

typedef bool (*SlotTest)(const MusterSlot *slot, int what);

static bool holds_mount(const MusterSlot *slot, int mount)
{
    return slot->mount == mount || slot->second_mount == mount;
}

static bool holds_system(const MusterSlot *slot, int system)
{
    return slot->system == system;
}

static bool is_part_from(const MusterDesign *design, int mount, int location)
{
    return mount != MUSTER_NO_MOUNT && design->mounts[mount].location == location &&
           mount_is_part(design, mount);
}

/* What a destroyed location held is marked as hit, or the new frame would bring it back for nothing. */
static void rebuild(MusterCondition *condition, const MusterDesign *design, int location)
{
    condition->locations[location].structure = design->locations[location].structure;
    condition->locations[location].flags = 0;
    for (int i = 0; i < design->locations[location].slot_count; i++) {
        const MusterSlot *slot = muster_design_slot(design, location, i);
        if (slot->system != MUSTER_SYSTEM_NONE)
            muster_condition_set_slot_hit(condition, design, location, i,
                                          !system_belongs_to_limb(slot->system));
        else if (is_part_from(design, slot->mount, location))
            muster_condition_set_slot_hit(condition, design, location, i, true);
    }
    for (int mount = 0; mount < design->mount_count; mount++)
        condition->mounts[mount].revived &= design->mounts[mount].location != location;
}

static void restore_locations(MusterCondition *condition, const MusterDesign *design, unsigned sites)
{
    for (; sites; sites &= sites - 1) {
        int location = __builtin_ctz(sites);
        if (condition->locations[location].flags & MUSTER_LOCATION_DESTROYED)
            rebuild(condition, design, location);
        condition->locations[location].flags &= ~MUSTER_LOCATION_OUT_OF_ACTION;
    }
}

/* Returns whether any was hit. */
static bool mend_slots(MusterCondition *condition, const MusterDesign *design, unsigned sites, SlotTest test,
                       int what)
{
    bool mended = false;

    for (; sites; sites &= sites - 1) {
        int location = __builtin_ctz(sites);
        for (unsigned hits = condition->locations[location].hit_slots; hits; hits &= hits - 1) {
            int slot = __builtin_ctz(hits);
            if (test(muster_design_slot(design, location, slot), what)) {
                muster_condition_set_slot_hit(condition, design, location, slot, false);
                mended = true;
            }
        }
    }
    return mended;
}

static void empty_bin(MusterCondition *condition, const MusterDesign *design, int mount)
{
    if (muster_bin_is_listable(design, mount))
        condition->mounts[mount].shots = 0;
}

static void replace_mount(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design)
{
    MusterMountState *state = &condition->mounts[repair->mount];
    bool destroyed = state->destroyed;

    if (mend_slots(condition, design, repair->sites, holds_mount, repair->mount) || destroyed)
        empty_bin(condition, design, repair->mount);
    state->destroyed = state->armor_lost = 0;
}

static void mend_system(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design)
{
    if (repair->system == MUSTER_SYSTEM_NONE)
        condition->locations[repair->location].flags &= ~MUSTER_LOCATION_STABILIZER_HIT;
    else
        mend_slots(condition, design,
                   system_belongs_to_limb(repair->system) ? 1U << repair->location : repair->sites,
                   holds_system, (int)repair->system);
}

static void mend_location(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design)
{
    MusterLocationState *state = &condition->locations[repair->location];
    const MusterLocation *built = &design->locations[repair->location];

    if (repair->restores_location)
        restore_locations(condition, design, repair->sites);
    else if (repair->kind == MUSTER_REPAIR_SYSTEM)
        mend_system(repair, condition, design);
    else if (repair->kind != MUSTER_REPAIR_ARMOR)
        state->structure = built->structure;
    else if (repair->rear)
        state->rear = built->rear;
    else
        state->armor = built->armor;
}

static unsigned sites_needed(const MusterRepair *repair)
{
    return repair->restores_location ? repair->sites & ~(1U << repair->location) : repair->sites;
}

bool muster_repair_needs(const MusterRepair *repair, const MusterRepair *other)
{
    if (other->restores_location)
        return sites_needed(repair) >> other->location & 1;
    return repair->kind == MUSTER_REPAIR_AMMUNITION && other->kind == MUSTER_REPAIR_BIN &&
           repair->mount == other->mount;
}

void repair_prepare(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design)
{
    restore_locations(condition, design, sites_needed(repair));
    if (repair->kind == MUSTER_REPAIR_AMMUNITION)
        replace_mount(repair, condition, design);
}

void muster_repair_apply(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design,
                         MusterEdition edition)
{
    repair_prepare(repair, condition, design);
    if (repair->kind == MUSTER_REPAIR_AMMUNITION) {
        MusterMountState *bin = &condition->mounts[repair->mount];
        bin->shots = muster_bin_full_shots(design, repair->mount, bin->equipment, edition);
    } else if (repair->mount != MUSTER_NO_MOUNT) {
        replace_mount(repair, condition, design);
    } else if (repair->hit != MUSTER_HIT_COUNT) {
        condition->hits[repair->hit] = 0;
        if (repair->kind == MUSTER_REPAIR_MOTIVE)
            condition->hits[MUSTER_HIT_MOTIVE_PENALTY] = 0;
    } else if (repair->kind != MUSTER_REPAIR_FUEL) {
        mend_location(repair, condition, design);
    }
}
