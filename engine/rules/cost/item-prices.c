/* The prices of items that depend on their carrier or their size. */
#include "inventory.h"

/* Of the items that cost so much, and so much more for each ton of their own or of their carrier. */
static const struct {
    int flat, own_ton, carrier_ton;
} rates[MUSTER_ITEM_TYPE_COUNT] = {
    [MUSTER_ITEM_HEAD_TURRET] = {.own_ton = 10000},
    [MUSTER_ITEM_SHOULDER_TURRET] = {.own_ton = 10000},
    [MUSTER_ITEM_QUAD_TURRET] = {.own_ton = 10000},
    [MUSTER_ITEM_SPONSON_TURRET] = {.own_ton = 4000},
    [MUSTER_ITEM_PINTLE_TURRET] = {.own_ton = 1000},
    [MUSTER_ITEM_PARTIAL_WING] = {.own_ton = 50000},
    [MUSTER_ITEM_ARMORED_MOTIVE_SYSTEM] = {.own_ton = 100000},
    [MUSTER_ITEM_LIMITED_AMPHIBIOUS] = {.own_ton = 10000},
    [MUSTER_ITEM_FULLY_AMPHIBIOUS] = {.own_ton = 10000},
    [MUSTER_ITEM_LIGHT_SAIL] = {.own_ton = 10000},
    [MUSTER_ITEM_MASH] = {.own_ton = 10000},
    [MUSTER_ITEM_TARGETING_COMPUTER] = {.own_ton = 10000},
    [MUSTER_ITEM_NAVAL_C3] = {.own_ton = 100000},
    [MUSTER_ITEM_DRONE_CARRIER_CONTROL] = {.own_ton = 10000},
    [MUSTER_ITEM_DRONE_OPERATING_SYSTEM] = {5000, 10000},
    [MUSTER_ITEM_ROBOTIC_CONTROL] = {5000, 10000},
    [MUSTER_ITEM_SHIELDED_ROBOTIC_CONTROL] = {6250, 12500},
    [MUSTER_ITEM_CASPAR] = {500000, 50000},
    [MUSTER_ITEM_CASPAR_II] = {50000, 20000},
    [MUSTER_ITEM_ATAC] = {.own_ton = 100000},
    [MUSTER_ITEM_DTAC] = {.own_ton = 50000},
    [MUSTER_ITEM_HATCHET] = {.own_ton = 5000},
    [MUSTER_ITEM_SWORD] = {.own_ton = 10000},
    [MUSTER_ITEM_RAM_PLATE] = {.own_ton = 10000},
    [MUSTER_ITEM_TALONS] = {.own_ton = 300},
    [MUSTER_ITEM_SPIKES] = {.carrier_ton = 50},
    [MUSTER_ITEM_CLAW] = {.carrier_ton = 200},
    [MUSTER_ITEM_LANCE] = {.carrier_ton = 150},
};

static double myomer_booster_price(const Inventory *inventory, const MusterMount *mount)
{
    const MusterDesign *design = inventory->design;

    /* By the speed that it gives, which is two more points on the lighter suits. */
    if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        return 75000.0 * (design->walk + (suit_class(design) <= SUIT_MEDIUM ? 2 : 1));
    return round(1000.0 * design->construction->engine.rating * inventory_tons(inventory, mount));
}

static int pilot_count(const MusterDesign *design)
{
    if (design->crew_kind == MUSTER_CREW_SUPERHEAVY_TRIPOD)
        return 3;
    return design->crew_kind >= MUSTER_CREW_TRIPOD && design->crew_kind <= MUSTER_CREW_COMMAND_CONSOLE ? 2
                                                                                                       : 1;
}

static double variable_price(const Inventory *inventory, const MusterMount *mount, MusterItemType type)
{
    static const double suit_boosters[] = {50000, 50000, 75000, 150000, 300000};
    const MusterDesign *design = inventory->design;
    double rating = design->construction->engine.rating, tons = inventory_tons(inventory, mount);

    switch (type) {
    case MUSTER_ITEM_MASC:
        return myomer_booster_price(inventory, mount);
    case MUSTER_ITEM_SUPERCHARGER:
    case MUSTER_ITEM_JET_BOOSTER:
        return 10000 * (is_support_vehicle(design) ? engine_tons(design) : rating);
    case MUSTER_ITEM_BA_MECHANICAL_JUMP_BOOSTER:
        return suit_boosters[suit_class(design)];
    case MUSTER_ITEM_TRACKS:
    case MUSTER_ITEM_QUADVEE_WHEELS:
        return ceil((type == MUSTER_ITEM_TRACKS ? 500 : 750) * rating * design->tons / 75);
    case MUSTER_ITEM_AES:
        return design->tons * (mount->location >= mek_first_leg(design) ? 700 : 500);
    case MUSTER_ITEM_ENVIRONMENTAL_SEALING:
        return design->family == MUSTER_FAMILY_MEK ? 225 * design->tons : 0;
    case MUSTER_ITEM_DUNE_BUGGY:
        return 10 * tons * tons;
    case MUSTER_ITEM_RETRACTABLE_BLADE:
        return 10000 * (1 + ceil(design->tons / 20));
    case MUSTER_ITEM_CARGO_LIFTER:
        return 250 * ceil(mount->size * 2.0);
    case MUSTER_ITEM_LADDER:
        return 5.0 * mount->size;
    case MUSTER_ITEM_COMMUNICATIONS:
        return 10000.0 * mount->size;
    case MUSTER_ITEM_BASIC_FIRE_CONTROL:
        return inventory->weapon_price * 0.05;
    case MUSTER_ITEM_ADVANCED_FIRE_CONTROL:
        return inventory->weapon_price * 0.1;
    case MUSTER_ITEM_DAMAGE_INTERRUPT:
        return 150 * pilot_count(design);
    default:
        return rates[type].flat + rates[type].own_ton * tons + rates[type].carrier_ton * design->tons;
    }
}

double inventory_price(const Inventory *inventory, const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);

    /* Plate is priced by the point or the ton, and a ProtoMek's interface is part of its cockpit. */
    if (item->type == MUSTER_ITEM_ARMOR ||
        (item->type == MUSTER_ITEM_EI_INTERFACE && inventory->design->family == MUSTER_FAMILY_PROTOMEK))
        return 0;
    if (item->kind == MUSTER_KIND_WEAPON)
        return trunc(weapon_price(mount));
    /* MegaMek charges for armouring a fitting only if its price varies. */
    if (!(item->varies & MUSTER_VARIES_COST))
        return trunc(item->cost);
    return trunc(variable_price(inventory, mount, item->type)) +
           (mount->flags & MUSTER_MOUNT_ARMORED ? ARMORED_SLOT_PRICE * mount->slots : 0);
}
