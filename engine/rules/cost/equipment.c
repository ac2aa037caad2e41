/* What every family pays for what it carries: mounts, CASE, seats and bays. */
#include "costing.h"
#include "engine/construction/transporters.h"
#include "engine/rules/value/roles.h"

#include <limits.h>

#define DOOR_PRICE 1000
#define REPAIR_SYSTEM_PRICE 1000000

static MusterEquipmentId held_by(const Costing *costing, int mount)
{
    return costing->condition != NULL ? costing->condition->mounts[mount].equipment
                                      : costing->design->mounts[mount].equipment;
}

/* A bin costs what its munition is listed at, whatever its size, and so does a launcher's own round. */
static Sum mount_price(const Costing *costing, int index)
{
    const MusterMount *mount = &costing->design->mounts[index];
    const MusterEquipment *item = muster_equipment(held_by(costing, index));
    double price;

    if (muster_equipment_is(item, MUSTER_IS_MANIPULATOR))
        return (Sum){0, 0};
    if (item->kind == MUSTER_KIND_AMMO && item->family != MUSTER_AMMO_COOLANT_POD)
        return (Sum){trunc(item->cost), 0};
    price = inventory_price(&costing->inventory, mount);
    return (Sum){price, price};
}

/* The mount FIRST, and all later ones like it. */
static void add_like_mounts(Costing *costing, int first)
{
    MusterEquipmentId equipment = held_by(costing, first);
    Sum sum = {0, 0};
    int count = 0;

    for (int mount = first; mount < costing->design->mount_count; mount++) {
        Sum price = held_by(costing, mount) == equipment ? mount_price(costing, mount) : (Sum){0, 0};

        sum.loaded += price.loaded;
        sum.dry += price.dry;
        count += price.loaded > 0;
    }
    costing_add_items(costing, equipment, count, sum);
}

/* Weapons, then fittings, then ammunition, with a line for each kind. */
static void add_mounts_by_kind(Costing *costing)
{
    static const MusterEquipmentKind order[] = {MUSTER_KIND_WEAPON, MUSTER_KIND_MISC, MUSTER_KIND_AMMO};
    uint8_t listed[(UINT16_MAX + 1) / CHAR_BIT] = {0};

    for (size_t pass = 0; pass < sizeof order / sizeof *order; pass++) {
        for (int mount = 0; mount < costing->design->mount_count; mount++) {
            MusterEquipmentId equipment = held_by(costing, mount);
            unsigned bit = 1U << equipment % CHAR_BIT;

            if (muster_equipment(equipment)->kind != order[pass] || listed[equipment / CHAR_BIT] & bit)
                continue;
            listed[equipment / CHAR_BIT] |= bit;
            add_like_mounts(costing, mount);
        }
    }
}

static void add_mounts(Costing *costing)
{
    if (costing->report != NULL) {
        add_mounts_by_kind(costing);
        return;
    }
    for (int mount = 0; mount < costing->design->mount_count; mount++)
        costing_add_items(costing, held_by(costing, mount), 1, mount_price(costing, mount));
}

static unsigned place_of(int location)
{
    return 1U << (location - MUSTER_NO_LOCATION);
}

static bool needs_case(const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);

    if (item->kind == MUSTER_KIND_AMMO || item->type == MUSTER_ITEM_BLUE_SHIELD)
        return muster_equipment_is(item, MUSTER_IS_EXPLOSIVE);
    /* A capacitor starts uncharged. */
    return item->type != MUSTER_ITEM_PPC && item->type != MUSTER_ITEM_PPC_CAPACITOR &&
           roles_mount_may_explode(mount);
}

/* A Clan unit pays for CASE in each place where something could explode, whether its file lists any or not.
 * What has no location counts as one more place, which on a fighter takes in all but the weapons. */
static void add_built_in_case(Costing *costing)
{
    const MusterDesign *design = costing->design;
    bool fighter = design->shape == MUSTER_SHAPE_FIGHTER;
    bool covered = fighter || design->family == MUSTER_FAMILY_MEK || family_is_vehicle(design->family);
    unsigned places = 0;
    int count = -costing->inventory.counts[MUSTER_ITEM_CASE];

    if (!design->clan || !covered)
        return;
    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        if (!needs_case(mount))
            continue;
        if (fighter && muster_equipment(mount->equipment)->kind != MUSTER_KIND_WEAPON)
            places |= place_of(MUSTER_NO_LOCATION);
        else
            places |= place_of(mount->location);
        if (mount->second_location != MUSTER_NO_LOCATION)
            places |= place_of(mount->second_location);
    }
    for (; places != 0; places >>= 1)
        count += (places & 1) != 0;
    costing_add(costing, PART_CASE, count * muster_equipment(MUSTER_ID_CLAN_CASE)->cost);
}

/* Holds are priced by the tons of their own weight, of which the load is a part. Quarters by the berth. */
static double transporter_price(const MusterTransporter *bay)
{
    static const struct {
        double price, size_of_one;
        bool rounds_up;
    } rates[MUSTER_CARRY_COUNT] = {
        [MUSTER_CARRY_LIQUID_CARGO] = {100, 0.91, true},
        [MUSTER_CARRY_INSULATED_CARGO] = {250, 0.87, true},
        [MUSTER_CARRY_REFRIGERATED_CARGO] = {200, 0.87, true},
        [MUSTER_CARRY_LIVESTOCK] = {2500, 0.83, true},
        [MUSTER_CARRY_CREW_QUARTERS] = {15000, 7},
        [MUSTER_CARRY_STEERAGE_QUARTERS] = {5000, 5},
        [MUSTER_CARRY_SECOND_CLASS_QUARTERS] = {15000, 7},
        [MUSTER_CARRY_FIRST_CLASS_QUARTERS] = {30000, 10},
        [MUSTER_CARRY_PRESSURIZED_REPAIR] = {10000, 1},
        [MUSTER_CARRY_UNPRESSURIZED_REPAIR] = {5000, 1},
        [MUSTER_CARRY_REINFORCED_REPAIR] = {30000, 1},
        [MUSTER_CARRY_MEK_BAY] = {20000, 1},
        [MUSTER_CARRY_FIGHTER_BAY] = {20000, 1},
        [MUSTER_CARRY_SMALL_CRAFT_BAY] = {20000, 1},
        [MUSTER_CARRY_LIGHT_VEHICLE_BAY] = {10000, 1},
        [MUSTER_CARRY_HEAVY_VEHICLE_BAY] = {10000, 1},
        [MUSTER_CARRY_SUPERHEAVY_VEHICLE_BAY] = {20000, 1},
        [MUSTER_CARRY_PROTOMEK_BAY] = {10000, 1, true},
        [MUSTER_CARRY_DROPSHUTTLE_BAY] = {150000000, 2},
        [MUSTER_CARRY_PILLION_SEATS] = {10, 1},
        [MUSTER_CARRY_STANDARD_SEATS] = {100, 1},
        [MUSTER_CARRY_EJECTION_SEATS] = {25000, 1},
    };
    double units;

    if (bay->kind == MUSTER_CARRY_INFANTRY_BAY)
        return 15000 * ceil(bay->size * platoon_berth_tons(bay->platoon));
    if (bay->kind == MUSTER_CARRY_BATTLE_ARMOR_BAY)
        return 15000 * ceil(bay->size * 2 * bay->squad_size);
    if (rates[bay->kind].price == 0)
        return 0;
    units = bay->size / rates[bay->kind].size_of_one;
    return rates[bay->kind].price * (rates[bay->kind].rounds_up ? ceil(units) : floor(units)) +
           (bay->automated && bay->kind != MUSTER_CARRY_SMALL_CRAFT_BAY ? REPAIR_SYSTEM_PRICE : 0);
}

/* On large craft, room for people is part of the hull. */
static void add_transporters(Costing *costing)
{
    bool large = is_large_craft(costing->design);
    double quarters = 0, bays = 0;

    for (int i = 0; i < muster_transporter_count(costing->design); i++) {
        const MusterTransporter *bay = muster_transporter(costing->design, i);
        bool barracks = bay->kind == MUSTER_CARRY_INFANTRY_BAY || bay->kind == MUSTER_CARRY_BATTLE_ARMOR_BAY;
        bool for_people = carry_is_for_people(bay->kind);

        if (large || !for_people)
            bays += (double)DOOR_PRICE * bay->doors;
        if (!large || !(barracks || carry_is_quarters(bay->kind)))
            *(for_people ? &quarters : &bays) += transporter_price(bay);
    }
    costing_add(costing, PART_QUARTERS, quarters);
    costing_add(costing, PART_BAYS, bays);
}

void costing_add_equipment(Costing *costing)
{
    Sum before = costing->total;

    add_mounts(costing);
    add_built_in_case(costing);
    add_transporters(costing);
    costing->equipment = (Sum){costing->total.loaded - before.loaded, costing->total.dry - before.dry};
}
