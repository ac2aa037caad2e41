#include "condition.h"

#include <muster/loadout.h>

unsigned muster_location_marks(const MusterDesign *design, int location)
{
    if (design->locations[location].structure <= 0)
        return 0;

    switch (design->family) {
    case MUSTER_FAMILY_MEK: {
        bool detaches = location == MUSTER_MEK_HEAD || location >= MUSTER_MEK_RIGHT_ARM;

        return MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BREACHED |
               (detaches ? MUSTER_LOCATION_BLOWN_OFF : 0);
    }
    case MUSTER_FAMILY_VEHICLE:
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
        return MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BREACHED | MUSTER_LOCATION_STABILIZER_HIT;
    case MUSTER_FAMILY_PROTOMEK:
        return MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BREACHED;
    case MUSTER_FAMILY_BATTLE_ARMOR:
    case MUSTER_FAMILY_GUN_EMPLACEMENT:
        return MUSTER_LOCATION_DESTROYED;
    default:
        return 0;
    }
}

void muster_condition_set_mark(MusterCondition *condition, const MusterDesign *design, int location,
                               MusterLocationFlags mark, bool set)
{
    MusterLocationState *state = &condition->locations[location];
    const MusterLocation *built = &design->locations[location];

    if (set == ((state->flags & mark) != 0))
        return;
    if (mark != MUSTER_LOCATION_DESTROYED) {
        state->flags ^= mark;
        return;
    }
    muster_condition_set_structure(condition, design, location, set ? 0 : built->structure);
    if (!set) {
        state->armor = built->armor;
        state->rear = built->rear;
    }
}

void muster_condition_strip_armor(MusterCondition *condition, const MusterDesign *design)
{
    for (int i = 0; i < design->location_count; i++)
        condition->locations[i].armor = condition->locations[i].rear = 0;
}

int muster_slot_modular_armor(const MusterDesign *design, int location, int slot)
{
    int mount = muster_design_slot(design, location, slot)->mount;

    return mount != MUSTER_NO_MOUNT &&
                   muster_equipment(design->mounts[mount].equipment)->type == MUSTER_ITEM_MODULAR_ARMOR
               ? mount
               : MUSTER_NO_MOUNT;
}

static bool has_slot(const MusterDesign *design, int mount)
{
    for (int i = 0; i < design->slot_count; i++) {
        if (design->slots[i].mount == mount)
            return true;
    }
    return false;
}

bool muster_bin_is_listable(const MusterDesign *design, int mount)
{
    return muster_design_is_bin(design, mount) &&
           (design->family == MUSTER_FAMILY_PROTOMEK || design->family == MUSTER_FAMILY_GUN_EMPLACEMENT ||
            has_slot(design, mount));
}

bool muster_round_has_choice(const MusterDesign *design, int mount, MusterEdition edition)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    int launcher = design->mounts[mount].linked;

    return launcher != MUSTER_NO_MOUNT && muster_design_built_in_round(design, launcher) == mount &&
           has_slot(design, launcher) && muster_bin_munitions(design, mount, edition, munitions) > 1;
}

int muster_bin_listable_shots(const MusterDesign *design, int mount, int shots)
{
    return shots > MUSTER_MAX_LISTED_SHOTS && shots != design->mounts[mount].shots ? MUSTER_MAX_LISTED_SHOTS
                                                                                   : shots;
}

int muster_bin_full_shots(const MusterDesign *design, int mount, MusterEquipmentId munition,
                          MusterEdition edition)
{
    if (munition == design->mounts[mount].equipment && !muster_mount_is_added_bin(&design->mounts[mount]))
        return design->mounts[mount].shots;

    int capacity = muster_bin_capacity(design, mount, munition, edition);

    return capacity < MUSTER_MAX_LISTED_SHOTS ? capacity : MUSTER_MAX_LISTED_SHOTS;
}

void muster_condition_empty_bins(MusterCondition *condition, const MusterDesign *design)
{
    for (int i = 0; i < design->mount_count; i++) {
        if (muster_bin_is_listable(design, i))
            condition->mounts[i].shots = 0;
    }
}

/* The entry that holds BOMB, else an unused one, else -1. */
static int find_load(const MusterCondition *condition, MusterEquipmentId bomb)
{
    int unused = -1;

    for (int i = MUSTER_MAX_BOMB_KINDS - 1; i >= 0; i--) {
        if (condition->bombs[i].external == 0 && condition->bombs[i].internal == 0)
            unused = i;
        else if (condition->bombs[i].equipment == bomb)
            return i;
    }
    return unused;
}

static int hardpoints_of(MusterEquipmentId bomb)
{
    int slots = muster_equipment(bomb)->slots;

    return slots > 0 ? slots : 1;
}

MusterBombLoad condition_find_bombs(const MusterCondition *condition, MusterEquipmentId bomb)
{
    int at = find_load(condition, bomb);

    return at < 0 ? (MusterBombLoad){0} : condition->bombs[at];
}

int muster_condition_bombs(const MusterCondition *condition, MusterEquipmentId bomb)
{
    return condition_find_bombs(condition, bomb).external;
}

int muster_condition_hardpoints_used(const MusterCondition *condition)
{
    int used = 0;

    for (int i = 0; i < MUSTER_MAX_BOMB_KINDS; i++)
        used += condition->bombs[i].external * hardpoints_of(condition->bombs[i].equipment);
    return used;
}

int muster_condition_bomb_limit(const MusterCondition *condition, const MusterDesign *design,
                                MusterEquipmentId bomb)
{
    int room = design->bomb_capacity - muster_condition_hardpoints_used(condition) +
               muster_condition_bombs(condition, bomb) * hardpoints_of(bomb);

    return room > 0 && find_load(condition, bomb) >= 0 ? room / hardpoints_of(bomb) : 0;
}

void muster_condition_set_bombs(MusterCondition *condition, const MusterDesign *design,
                                MusterEquipmentId bomb, int count)
{
    int at = find_load(condition, bomb);

    if (at < 0)
        return;

    MusterBombLoad *load = &condition->bombs[at];
    int limit = muster_condition_bomb_limit(condition, design, bomb);
    int most = load->external > limit ? load->external : limit;

    load->external = (uint16_t)(count < 0 ? 0 : count < most ? count : most);
    load->equipment = load->external > 0 || load->internal > 0 ? bomb : MUSTER_NO_EQUIPMENT;
}
