#include "roles.h"

#include "scoring.h"
#include <string.h>

#define ROLE(role) (1U << (role))

static bool is_defensive_weapon(const MusterEquipment *weapon)
{
    return muster_equipment_is(weapon, MUSTER_IS_AMS) || weapon->type == MUSTER_ITEM_B_POD ||
           weapon->type == MUSTER_ITEM_M_POD || weapon->type == MUSTER_ITEM_SCREEN_LAUNCHER;
}

static bool draws_on_bins(const MusterEquipment *weapon)
{
    return weapon->family != MUSTER_AMMO_NONE && !muster_equipment_is(weapon, MUSTER_IS_ONE_SHOT) &&
           !muster_equipment_is(weapon, MUSTER_IS_INFANTRY);
}

static bool weapon_explodes(const MusterMount *mount, const MusterEquipment *weapon)
{
    if (weapon->type == MUSTER_ITEM_PPC)
        return mount->linked != MUSTER_NO_MOUNT;
    switch (weapon->family) {
    /* These explode only when jammed or firing incendiaries. */
    case MUSTER_AMMO_AC:
    case MUSTER_AMMO_AC_IMPROVED:
    case MUSTER_AMMO_AC_PRIMITIVE:
    case MUSTER_AMMO_AC_ROTARY:
    case MUSTER_AMMO_LIGHT_AC:
    case MUSTER_AMMO_PROTO_AC:
        return false;
    default:
        return muster_equipment_is(weapon, MUSTER_IS_EXPLOSIVE);
    }
}

static unsigned weapon_roles(const MusterMount *mount, const MusterEquipment *weapon)
{
    unsigned roles = weapon_explodes(mount, weapon) ? ROLE(ROLE_EXPLOSIVE) : 0;

    if (weapon->type == MUSTER_ITEM_BAY)
        return 0;
    if (is_defensive_weapon(weapon))
        return roles | ROLE(ROLE_DEFENSE);
    if (weapon->bv > 0 || weapon->type == MUSTER_ITEM_MACHINE_GUN_ARRAY)
        roles |= ROLE(ROLE_WEAPON);
    return draws_on_bins(weapon) ? roles | ROLE(ROLE_FED) : roles;
}

static bool is_defensive_fitting(const MusterEquipment *item)
{
    switch (item->type) {
    case MUSTER_ITEM_VIRAL_JAMMER_DECOY:
    case MUSTER_ITEM_VIRAL_JAMMER_HOMING:
    case MUSTER_ITEM_A_POD:
    case MUSTER_ITEM_MASS:
    case MUSTER_ITEM_LIGHT_BRIDGE:
    case MUSTER_ITEM_MEDIUM_BRIDGE:
    case MUSTER_ITEM_HEAVY_BRIDGE:
    case MUSTER_ITEM_BULLDOZER:
    case MUSTER_ITEM_CHAFF_POD:
    case MUSTER_ITEM_HARJEL_II:
    case MUSTER_ITEM_HARJEL_III:
    case MUSTER_ITEM_SPIKES:
    case MUSTER_ITEM_MINESWEEPER:
        return true;
    default:
        return muster_equipment_is(item, MUSTER_IS_ECM) || muster_equipment_is(item, MUSTER_IS_PROBE) ||
               muster_equipment_is(item, MUSTER_IS_SHIELD);
    }
}

static bool is_powered_claw(const MusterEquipment *item)
{
    return muster_equipment_is(item, MUSTER_IS_MANIPULATOR) &&
           (muster_equipment_is(item, MUSTER_IS_VIBRO) || muster_equipment_is(item, MUSTER_IS_MAGNETIC));
}

static bool fitting_explodes(const MusterMount *mount, const MusterEquipment *item)
{
    if (item->type == MUSTER_ITEM_PPC_CAPACITOR || item->type == MUSTER_ITEM_LASER_PULSE_MODULE)
        return mount->linked != MUSTER_NO_MOUNT;
    /* A Blue Shield starts switched off. */
    return item->type != MUSTER_ITEM_BLUE_SHIELD && muster_equipment_is(item, MUSTER_IS_EXPLOSIVE);
}

static unsigned fitting_roles(const MusterMount *mount, const MusterEquipment *item)
{
    unsigned roles = ROLE(ROLE_FITTING) | (fitting_explodes(mount, item) ? ROLE(ROLE_EXPLOSIVE) : 0);
    bool has_value = item->bv != 0 || (item->varies & MUSTER_VARIES_BV);

    if (mount->location == MUSTER_NO_LOCATION && (mount->flags & MUSTER_MOUNT_IMPLIED) &&
        muster_equipment_is(item, MUSTER_IS_HEAT_SINK))
        return 0;
    if (is_defensive_fitting(item))
        return roles | ROLE(ROLE_DEFENSE);
    if (has_value && (muster_equipment_is(item, MUSTER_IS_VIBROBLADE) || is_powered_claw(item)))
        return roles | ROLE(ROLE_WEAPON);
    if (item->type == MUSTER_ITEM_TARGETING_COMPUTER || item->type == MUSTER_ITEM_MINE)
        return roles;
    return has_value ? roles | ROLE(ROLE_OFFENSE) : roles;
}

static unsigned mount_roles(const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);
    unsigned roles;

    if (item->kind == MUSTER_KIND_WEAPON)
        roles = weapon_roles(mount, item);
    else if (item->kind == MUSTER_KIND_AMMO)
        roles = mount->flags & MUSTER_MOUNT_BUILT_IN ? 0 : ROLE(ROLE_BIN) | ROLE(ROLE_EXPLOSIVE);
    else
        roles = fitting_roles(mount, item);
    return mount->location == MUSTER_NO_LOCATION ? roles & ~ROLE(ROLE_EXPLOSIVE) : roles;
}

bool roles_mount_may_explode(const MusterMount *mount)
{
    return mount_roles(mount) & ROLE(ROLE_EXPLOSIVE);
}

/* Close to the order in which weapons take the heat budget, so that scoring has little left to sort. Cold
 * weapons keep their own order. */
static bool fires_before(const RatedMount *a, const RatedMount *b)
{
    const MusterEquipment *first = muster_equipment(a->equipment), *second = muster_equipment(b->equipment);

    return second->heat > 0 && (first->heat == 0 || first->bv > second->bv);
}

static void sort_weapons(RatedMount *weapons, int count)
{
    for (int i = 1; i < count; i++) {
        RatedMount weapon = weapons[i];
        int place = i;

        for (; place > 0 && fires_before(&weapon, &weapons[place - 1]); place--)
            weapons[place] = weapons[place - 1];
        weapons[place] = weapon;
    }
}

static void count_roles(const MusterDesign *design, uint16_t starts[ROLE_COUNT + 1])
{
    for (int mount = 0; mount < design->mount_count; mount++) {
        for (unsigned roles = mount_roles(&design->mounts[mount]); roles != 0; roles &= roles - 1)
            starts[__builtin_ctz(roles) + 1]++;
    }
    for (int role = 0; role < ROLE_COUNT; role++)
        starts[role + 1] += starts[role];
}

bool roles_assign(const MusterDesign *design, MusterConstruction *construction, RatedMount *rated)
{
    const FamilySteps *steps = family_steps(design->family);
    uint16_t next[ROLE_COUNT];
    int weapons;

    count_roles(design, construction->role_starts);
    memcpy(next, construction->role_starts, sizeof next);
    for (int index = 0; index < design->mount_count; index++) {
        const MusterMount *mount = &design->mounts[index];
        unsigned roles = mount_roles(mount);
        RatedMount entry = {index, mount->equipment, muster_equipment(mount->equipment)->type,
                            mount->location, FACING_FREE};

        if ((roles & ROLE(ROLE_WEAPON)) && steps->facing != NULL)
            entry.facing = steps->facing(design, mount);
        construction->has_rear_weapons |= (entry.facing & FACING_REAR) != 0;
        for (; roles != 0; roles &= roles - 1)
            rated[next[__builtin_ctz(roles)]++] = entry;
    }
    if (steps->heat_efficiency == NULL)
        return true;
    weapons = next[ROLE_WEAPON] - construction->role_starts[ROLE_WEAPON];
    if (weapons > MAX_HEAT_TRACKED_WEAPONS)
        return false;
    sort_weapons(rated + construction->role_starts[ROLE_WEAPON], weapons);
    return true;
}
