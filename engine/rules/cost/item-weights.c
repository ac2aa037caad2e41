/* The weights of items that depend on their carrier or their size. */
#include "inventory.h"

#include <muster/cost.h>

static bool is_clan(const MusterEquipment *item)
{
    return item->tech == MUSTER_TECH_CLAN;
}

/* The share of the carrier's weight, for the items that are no more than that. Otherwise 0. */
static double share_of_carrier(const MusterDesign *design, const MusterEquipment *item)
{
    switch (item->type) {
    case MUSTER_ITEM_CHAIN_DRAPE:
    case MUSTER_ITEM_TRACKS:
    case MUSTER_ITEM_FULLY_AMPHIBIOUS:
    case MUSTER_ITEM_BOOBY_TRAP:
        return 0.1;
    case MUSTER_ITEM_ENVIRONMENTAL_SEALING:
        return is_support_vehicle(design) ? 0 : 0.1;
    case MUSTER_ITEM_QUADVEE_WHEELS:
        return 0.15;
    case MUSTER_ITEM_LIMITED_AMPHIBIOUS:
        return 0.04;
    case MUSTER_ITEM_SWORD:
        return 0.05;
    case MUSTER_ITEM_ARMORED_MOTIVE_SYSTEM:
        return is_clan(item) ? 0.1 : 0.15;
    case MUSTER_ITEM_PARTIAL_WING:
        return design->family == MUSTER_FAMILY_PROTOMEK ? 0.2 : is_clan(item) ? 0.05 : 0.07;
    case MUSTER_ITEM_AES:
        return 1.0 / (design->shape == MUSTER_SHAPE_QUAD ? 50 : 35);
    default:
        return 0;
    }
}

static int protomek_class(const MusterDesign *design)
{
    return (design->tons >= 6) + (design->tons >= 10);
}

static double jump_jet_tons(const MusterDesign *design, const MusterEquipment *jet)
{
    bool doubled =
        muster_equipment_is(jet, MUSTER_IS_IMPROVED) && !muster_equipment_is(jet, MUSTER_IS_PROTOTYPE);
    double tons = design->tons <= 55 ? 0.5 : design->tons <= 85 ? 1 : 2;

    if (design->family == MUSTER_FAMILY_PROTOMEK)
        tons = 0.05 * (1 + protomek_class(design));
    return doubled ? 2 * tons : tons;
}

static double myomer_booster_tons(const MusterDesign *design, const MusterEquipment *booster)
{
    if (design->family == MUSTER_FAMILY_PROTOMEK)
        return design->tons * 0.025;
    if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        return 0.25;
    return fmax(1, round(design->tons / (is_clan(booster) ? 25 : 20)));
}

static double robotic_control_tons(const MusterDesign *design, const MusterEquipment *system)
{
    bool improved = muster_equipment_is(system, MUSTER_IS_IMPROVED);
    bool jumps = design->family == MUSTER_FAMILY_JUMPSHIP || design->family == MUSTER_FAMILY_WARSHIP;
    double share = jumps ? 0.1 : is_large_craft(design) ? 0.07 : 0.05;

    if (design->tons < 10)
        return improved;
    if (improved)
        share += system->type == MUSTER_ITEM_SHIELDED_ROBOTIC_CONTROL ? 0.01 : 0.02;
    if (muster_equipment_is(system, MUSTER_IS_ELITE))
        share += 0.03;
    if (design->shape == MUSTER_SHAPE_CAPITAL_SHIP)
        return round_up_to((design->tons - design->construction->aero.capital.drive_tons) * share, 1);
    return next_half_ton(design->tons * share);
}

static double caspar_tons(const MusterDesign *design, const MusterEquipment *system)
{
    bool second = system->type == MUSTER_ITEM_CASPAR_II,
         improved = muster_equipment_is(system, MUSTER_IS_IMPROVED);
    int percent;

    switch (design->family) {
    case MUSTER_FAMILY_DROPSHIP:
        percent = (second ? 8 : 4) + 4 * improved;
        break;
    case MUSTER_FAMILY_STATION:
        percent = (second ? 10 : 8) + 4 * improved;
        break;
    case MUSTER_FAMILY_WARSHIP:
        percent = (second ? 12 : 6) + 4 * improved;
        break;
    default:
        percent = (second ? 6 : 5) + 2 * improved;
    }
    return round_up_to(
        design->tons * percent / 100,
        design->family == MUSTER_FAMILY_JUMPSHIP || design->family == MUSTER_FAMILY_STATION ? 1 : 2);
}

/* What an OmniVehicle's chassis sets aside for sponsons and pintles, or 0. */
static double reserved_sponson_tons(const MusterDesign *design)
{
    return family_is_vehicle(design->family) && design->omni ? design->construction->vehicle.sponson_tons : 0;
}

/* Of the items that are sized by what they hold or serve. */
static double fixture_tons(const Inventory *inventory, const MusterMount *mount, const MusterEquipment *item)
{
    const MusterDesign *design = inventory->design;
    int location =
        mount->location == MUSTER_NO_LOCATION || item->type == MUSTER_ITEM_HEAD_TURRET ? 0 : mount->location;
    double reserved = reserved_sponson_tons(design);

    switch (item->type) {
    case MUSTER_ITEM_TARGETING_COMPUTER:
        return round_up_to(inventory->direct_fire_tons / (is_clan(item) ? 5 : 4), 1);
    case MUSTER_ITEM_HEAD_TURRET:
    case MUSTER_ITEM_SHOULDER_TURRET:
    case MUSTER_ITEM_QUAD_TURRET:
        return next_half_ton(inventory->tons_in[location].turret / 10);
    case MUSTER_ITEM_SPONSON_TURRET:
        return (reserved > 0 ? reserved : next_weight_step(design, inventory->sponson_tons / 10)) /
               inventory->counts[item->type];
    case MUSTER_ITEM_PINTLE_TURRET:
        return reserved > 0 ? reserved / inventory->counts[item->type]
                            : next_weight_step(design, inventory->tons_in[location].pintle / 20);
    case MUSTER_ITEM_BASIC_FIRE_CONTROL:
    case MUSTER_ITEM_ADVANCED_FIRE_CONTROL:
        if (design->construction->support.fire_control_tons > 0)
            return design->construction->support.fire_control_tons;
        return next_weight_step(design, inventory->controlled_tons /
                                            (item->type == MUSTER_ITEM_BASIC_FIRE_CONTROL ? 20 : 10));
    case MUSTER_ITEM_DUMPER:
        return next_weight_step(design, inventory->tons_in[location].cargo / 20);
    case MUSTER_ITEM_SUPERCHARGER:
    case MUSTER_ITEM_JET_BOOSTER:
    case MUSTER_ITEM_FUEL_TANK:
        return next_weight_step(design, engine_tons(design) / 10);
    default:
        return next_weight_step(design, design->tons * share_of_carrier(design, item));
    }
}

static double sized_item_tons(const MusterDesign *design, const MusterEquipment *item, double size)
{
    switch (item->type) {
    case MUSTER_ITEM_ATAC:
        return fmin(next_half_ton(design->tons * 0.02), 50000) + size * 150;
    case MUSTER_ITEM_DTAC:
        return next_half_ton(design->tons * 0.03) + size * 150;
    case MUSTER_ITEM_DRONE_CARRIER_CONTROL:
        return 2 + size / 2;
    case MUSTER_ITEM_MASH:
        return 2.5 + size;
    case MUSTER_ITEM_LADDER:
        return size / 200;
    case MUSTER_ITEM_CARGO_LIFTER:
        return 0.03 * ceil(size * 2);
    case MUSTER_ITEM_MISSION_EQUIPMENT:
        return size / 1000;
    default:
        return next_weight_step(design, size);
    }
}

static double variable_tons(const Inventory *inventory, const MusterMount *mount, const MusterEquipment *item)
{
    static const double suit_boosters[] = {0.05, 0.05, 0.1, 0.25, 0.5}, clamps[] = {0.25, 0.5, 1};
    const MusterDesign *design = inventory->design;
    double tons = design->tons;

    switch (item->type) {
    case MUSTER_ITEM_JUMP_JET:
    case MUSTER_ITEM_UMU:
        return jump_jet_tons(design, item);
    case MUSTER_ITEM_JUMP_BOOSTER:
        return next_half_ton(tons * mount->size * 0.05);
    case MUSTER_ITEM_BA_MECHANICAL_JUMP_BOOSTER:
        return suit_boosters[suit_class(design)];
    case MUSTER_ITEM_MASC:
        return myomer_booster_tons(design, item);
    case MUSTER_ITEM_MAGNETIC_CLAMP:
        return clamps[protomek_class(design)];
    case MUSTER_ITEM_HATCHET:
    case MUSTER_ITEM_CLAW:
    case MUSTER_ITEM_TALONS:
        return ceil(tons / 15);
    case MUSTER_ITEM_LANCE:
        return ceil(tons / 20);
    case MUSTER_ITEM_MACE:
    case MUSTER_ITEM_RAM_PLATE:
        return ceil(tons / 10);
    case MUSTER_ITEM_RETRACTABLE_BLADE:
        return 0.5 + next_half_ton(tons / 20);
    case MUSTER_ITEM_DUNE_BUGGY:
    case MUSTER_ITEM_LIGHT_SAIL:
        return tons / 10;
    case MUSTER_ITEM_DRONE_OPERATING_SYSTEM:
        return tons / 10 + 0.5;
    case MUSTER_ITEM_NAVAL_TUG:
        return 100 + tons / 10;
    case MUSTER_ITEM_LITHIUM_FUSION:
    case MUSTER_ITEM_NAVAL_C3:
        return tons / 100;
    case MUSTER_ITEM_SDS_SELF_DESTRUCT:
        return fmin(ceil(tons / 10), 10000);
    case MUSTER_ITEM_ROBOTIC_CONTROL:
    case MUSTER_ITEM_SHIELDED_ROBOTIC_CONTROL:
        return robotic_control_tons(design, item);
    case MUSTER_ITEM_CASPAR:
    case MUSTER_ITEM_CASPAR_II:
        return caspar_tons(design, item);
    default:
        return muster_equipment_is(item, MUSTER_IS_VARIABLE_SIZE) ? sized_item_tons(design, item, mount->size)
                                                                  : fixture_tons(inventory, mount, item);
    }
}

double inventory_tons(const Inventory *inventory, const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);

    if (item->kind == MUSTER_KIND_WEAPON)
        return weapon_tons(inventory->design, item);
    if (mount->flags & MUSTER_MOUNT_BUILT_IN)
        return 0;
    if (item->kind == MUSTER_KIND_AMMO && mount->shots != item->shots)
        return mount->shots * item->kg_per_shot / 1000;
    return item->varies & MUSTER_VARIES_TONS ? variable_tons(inventory, mount, item) : item->tons;
}

double muster_mount_tons(const MusterDesign *design, int mount)
{
    Inventory inventory;

    inventory.design = design;
    if (muster_equipment(design->mounts[mount].equipment)->varies & MUSTER_VARIES_TONS)
        inventory_take(&inventory, design);
    return inventory_tons(&inventory, &design->mounts[mount]);
}
