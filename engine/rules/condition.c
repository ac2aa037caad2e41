/* Makes conditions, and changes them in ways that keep their parts in step. */

#include "engine/construction/construction.h"

#include <math.h>
#include <muster/condition.h>
#include <stdlib.h>
#include <string.h>

static size_t size_with(int mount_count)
{
    return sizeof(MusterCondition) + (size_t)mount_count * sizeof(MusterMountState);
}

static MusterCondition *allocate(int mount_count)
{
    MusterCondition *condition = malloc(size_with(mount_count));

    if (condition == NULL)
        abort();
    return condition;
}

size_t muster_condition_size(const MusterDesign *design)
{
    return size_with(design->mount_count);
}

static void mend_locations(MusterCondition *condition, const MusterDesign *design)
{
    for (int i = 0; i < design->location_count; i++) {
        const MusterLocation *built = &design->locations[i];

        condition->locations[i] =
            (MusterLocationState){.armor = built->armor, .rear = built->rear, .structure = built->structure};
    }
}

void muster_condition_reset(MusterCondition *condition, const MusterDesign *design)
{
    memset(condition, 0, sizeof *condition);
    mend_locations(condition, design);
    condition->mount_count = design->mount_count;
    for (int i = 0; i < design->mount_count; i++)
        condition->mounts[i] =
            (MusterMountState){.shots = design->mounts[i].shots, .equipment = design->mounts[i].equipment};
}

void muster_condition_assign(MusterCondition *to, const MusterCondition *from)
{
    memmove(to, from, size_with(from->mount_count));
}

bool muster_condition_equal(const MusterCondition *a, const MusterCondition *b)
{
    return a->mount_count == b->mount_count && memcmp(a, b, size_with(a->mount_count)) == 0;
}

MusterCondition *muster_condition_new(const MusterDesign *design)
{
    MusterCondition *condition = allocate(design->mount_count);

    muster_condition_reset(condition, design);
    return condition;
}

MusterCondition *muster_condition_copy(const MusterCondition *condition)
{
    MusterCondition *copy = allocate(condition->mount_count);

    muster_condition_assign(copy, condition);
    return copy;
}

/* Aerospace units share one structural integrity, and a platoon's structure counts its troopers. */
static bool loses_locations(const MusterDesign *design)
{
    return design->shape != MUSTER_SHAPE_INFANTRY && !design_is_aerospace(design);
}

static int limb_hanging_from(const MusterDesign *design, int location)
{
    if (design->family == MUSTER_FAMILY_MEK && location == MUSTER_MEK_RIGHT_TORSO)
        return MUSTER_MEK_RIGHT_ARM;
    if (design->family == MUSTER_FAMILY_MEK && location == MUSTER_MEK_LEFT_TORSO)
        return MUSTER_MEK_LEFT_ARM;
    return MUSTER_NO_LOCATION;
}

static uint16_t with_bits(uint16_t value, unsigned bits, bool set)
{
    return set ? value | bits : value & ~bits;
}

void muster_condition_set_structure(MusterCondition *condition, const MusterDesign *design, int location,
                                    int structure)
{
    MusterLocationState *state = &condition->locations[location];
    int most = design->locations[location].structure;
    bool lost = structure <= 0;
    int limb = limb_hanging_from(design, location);

    state->structure = lost ? 0 : structure < most ? structure : most;
    if (most <= 0 || !loses_locations(design) || lost == ((state->flags & MUSTER_LOCATION_DESTROYED) != 0))
        return;

    state->flags = with_bits(state->flags, MUSTER_LOCATION_DESTROYED, lost);
    if (lost)
        state->armor = state->rear = 0;
    for (int mount = 0; mount < design->mount_count; mount++)
        condition->mounts[mount].revived &= design->mounts[mount].location != location;
    if (limb != MUSTER_NO_LOCATION && !(condition->locations[limb].flags & MUSTER_LOCATION_DESTROYED))
        condition->locations[limb].flags =
            with_bits(condition->locations[limb].flags, MUSTER_LOCATION_BLOWN_OFF, lost);
}

static bool any_slot_hit(const MusterCondition *condition, const MusterDesign *design, int mount)
{
    for (int location = 0; location < design->location_count; location++) {
        for (unsigned hits = condition->locations[location].hit_slots; hits != 0; hits &= hits - 1) {
            const MusterSlot *slot = muster_design_slot(design, location, __builtin_ctz(hits));

            if (slot->mount == mount || slot->second_mount == mount)
                return true;
        }
    }
    return false;
}

static bool has_slot_bit(const MusterDesign *design, int slot)
{
    return design_tracks_slots(design) && slot < MUSTER_MEK_SLOTS;
}

void muster_condition_set_slot_hit(MusterCondition *condition, const MusterDesign *design, int location,
                                   int slot, bool hit)
{
    const MusterSlot *held = muster_design_slot(design, location, slot);
    const int mounts[] = {held->mount, held->second_mount};
    MusterLocationState *state = &condition->locations[location];

    if (has_slot_bit(design, slot))
        state->hit_slots = with_bits(state->hit_slots, 1U << slot, hit);
    for (size_t i = 0; i < sizeof mounts / sizeof *mounts; i++) {
        if (mounts[i] != MUSTER_NO_MOUNT)
            condition->mounts[mounts[i]].destroyed = hit || any_slot_hit(condition, design, mounts[i]);
    }
}

bool muster_condition_slot_hit(const MusterCondition *condition, const MusterDesign *design, int location,
                               int slot)
{
    int mount = muster_design_slot(design, location, slot)->mount;

    if (has_slot_bit(design, slot))
        return (condition->locations[location].hit_slots >> slot) & 1;
    return mount != MUSTER_NO_MOUNT && condition->mounts[mount].destroyed;
}

bool muster_design_is_bin(const MusterDesign *design, int mount)
{
    const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

    return item->type == MUSTER_ITEM_AMMO && item->family != MUSTER_AMMO_COOLANT_POD &&
           !(design->mounts[mount].flags & MUSTER_MOUNT_BUILT_IN);
}

/* Absorbs the error of a quotient that should be whole. */
static int whole_rounds(double rounds)
{
    return (int)fmin(floor(rounds + 1e-6), INT32_MAX);
}

int muster_bin_capacity(const MusterDesign *design, int mount, MusterEquipmentId munition,
                        MusterEdition edition)
{
    const MusterMount *bin = &design->mounts[mount];
    const MusterEquipment *built = muster_equipment(bin->equipment);
    double tons = muster_equipment(munition)->tons;

    if (muster_mount_is_added_bin(bin) && tons > 0)
        return whole_rounds(bin->size / tons * muster_ammo_shots(munition, edition));
    if (built->shots == 0 || bin->shots <= 0 || tons <= 0 || (bin->flags & MUSTER_MOUNT_BUILT_IN))
        return bin->shots;

    /* The bin holds the weight that it was built with, which on ProtoMeks and large craft is not one lot. */
    double lots = (double)bin->shots / built->shots * built->tons / tons;
    int rounds = whole_rounds(lots * muster_ammo_shots(munition, edition));

    return rounds == 0 && tons == built->tons ? 1 : rounds;
}

int muster_bin_munitions(const MusterDesign *design, int mount, MusterEdition edition,
                         MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS])
{
    MusterAmmoCarrier carrier = {
        .clan = design->clan,
        .mixed_tech = design->mixed_tech,
        .protomek = design->family == MUSTER_FAMILY_PROTOMEK,
        .aerospace = design_is_aerospace(design),
        .edition = edition,
    };

    return muster_ammo_alternatives(design->mounts[mount].equipment, carrier, munitions);
}

void muster_condition_set_munition(MusterCondition *condition, const MusterDesign *design, int mount,
                                   MusterEquipmentId munition, MusterEdition edition)
{
    MusterMountState *bin = &condition->mounts[mount];
    int before = muster_bin_capacity(design, mount, bin->equipment, edition);
    int after = muster_bin_capacity(design, mount, munition, edition);

    if (munition == bin->equipment)
        return;
    bin->equipment = munition;
    /* Rounding up, so that a bin with something in it is not emptied. */
    bin->shots =
        bin->shots >= before ? after : (int32_t)(((int64_t)bin->shots * after + before - 1) / before);
}

void muster_condition_repair_all(MusterCondition *condition, const MusterDesign *design,
                                 MusterEdition edition)
{
    for (int i = 0; i < design->mount_count; i++) {
        MusterMountState *state = &condition->mounts[i];

        if (muster_equipment(state->equipment)->kind == MUSTER_KIND_AMMO &&
            muster_condition_mount_lost(condition, design, i,
                                        MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF))
            state->shots = muster_bin_capacity(design, i, state->equipment, edition);
        state->destroyed = state->armor_lost = state->revived = 0;
    }
    mend_locations(condition, design);
    memset(condition->hits, 0, sizeof condition->hits);
}
