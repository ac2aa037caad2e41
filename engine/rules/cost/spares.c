/* The prices of spare parts, taken from the lines of the whole unit's cost. */
#include "costing.h"

static double part_price(const MusterDesign *design, CostPart part)
{
    Costing costing = {.design = design};

    costing_run(&costing);
    return costing.parts[part];
}

/* Of PART, spread over all the points of the unit's frame. */
static double price_for_a_point(const MusterDesign *design, CostPart part)
{
    double points = 0;

    for (int at = 0; at < design->location_count; at++)
        points += design->locations[at].present ? design->locations[at].structure : 0;
    if (design->integrity > 0)
        points = design->integrity;
    return points > 0 ? part_price(design, part) / points : 0;
}

double muster_price_structure_point(const MusterDesign *design, int location)
{
    if (trooper_count(design) > 0)
        return design->locations[location].structure > 0 ? muster_price_trooper(design) : 0;
    return price_for_a_point(design, PART_STRUCTURE);
}

double muster_price_mount(const MusterDesign *design, int mount)
{
    const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);
    Costing costing = {.design = design, .inventory.design = design};

    if (item->kind == MUSTER_KIND_AMMO)
        return 0;
    if (muster_equipment_is(item, MUSTER_IS_HEAT_SINK) && item->cost == 0)
        return item->type == MUSTER_ITEM_HEAT_SINK ? 2000 : 6000;
    /* Jets are priced as a set. */
    if (item->type == MUSTER_ITEM_JUMP_JET || item->type == MUSTER_ITEM_UMU ||
        (item->type == MUSTER_ITEM_JUMP_BOOSTER && item->cost == 0)) {
        costing_run(&costing);
        return costing.parts[PART_JUMP_JETS] / costing.inventory.counts[item->type];
    }
    if (item->varies & MUSTER_VARIES_COST)
        inventory_take(&costing.inventory, design);
    return inventory_price(&costing.inventory, &design->mounts[mount]);
}

double muster_price_system(const MusterDesign *design, MusterSystem system)
{
    switch (system) {
    case MUSTER_SYSTEM_LIFE_SUPPORT:
        return part_price(design, PART_LIFE_SUPPORT);
    case MUSTER_SYSTEM_SENSORS:
    case MUSTER_SYSTEM_PROTO_HEAD:
        return part_price(design, PART_SENSORS);
    case MUSTER_SYSTEM_COCKPIT:
        return part_price(design, PART_COCKPIT);
    case MUSTER_SYSTEM_ENGINE:
    case MUSTER_SYSTEM_PROTO_TORSO:
        return part_price(design, PART_ENGINE);
    case MUSTER_SYSTEM_GYRO:
        return part_price(design, PART_GYRO);
    case MUSTER_SYSTEM_CONVERSION_GEAR:
        return part_price(design, PART_CONVERSION);
    default:
        return actuator_price(design, system);
    }
}

double muster_price_location(const MusterDesign *design, int location)
{
    const MusterLocation *place = &design->locations[location];
    double price = place->structure *
                   (muster_price_structure_point(design, location) + price_for_a_point(design, PART_MYOMER));
    unsigned fitted = 0;

    for (int slot = 0; slot < place->slot_count; slot++)
        fitted |= 1U << muster_design_slot(design, location, slot)->system;
    for (MusterSystem system = 0; system < MUSTER_SYSTEM_COUNT; system++)
        price += fitted & 1U << system ? actuator_price(design, system) : 0;
    return price;
}

double muster_price_trooper(const MusterDesign *design)
{
    Costing costing = {.design = design};
    int troopers = trooper_count(design);

    if (troopers == 0)
        return 0;
    costing_run(&costing);
    return (costing.total.loaded - costing.parts[PART_FIELD_GUNS]) / troopers;
}

double muster_price_hits(const MusterDesign *design, MusterHit hit, int amount)
{
    if (amount <= 0)
        return 0;
    switch (hit) {
    case MUSTER_HIT_ENGINE:
        return part_price(design, PART_ENGINE);
    case MUSTER_HIT_SENSORS:
        return part_price(design, PART_SENSORS);
    case MUSTER_HIT_AVIONICS:
        return part_price(design, is_vessel(design) ? PART_COMPUTER : PART_AVIONICS);
    case MUSTER_HIT_FIRE_CONTROL:
    case MUSTER_HIT_COMBAT_INFORMATION:
        return part_price(design, PART_FIRE_CONTROL);
    case MUSTER_HIT_LIFE_SUPPORT:
        return part_price(design, PART_LIFE_SUPPORT);
    case MUSTER_HIT_LANDING_GEAR:
        return part_price(design, PART_LANDING_GEAR);
    case MUSTER_HIT_DOCKING_COLLAR:
        return part_price(design, PART_COLLARS);
    case MUSTER_HIT_LEFT_THRUSTER:
    case MUSTER_HIT_RIGHT_THRUSTER:
        return part_price(design, PART_THRUSTERS) / 2;
    case MUSTER_HIT_HEAT_SINKS:
        return amount * heat_sink_price(design);
    case MUSTER_HIT_INTEGRITY:
        return amount * price_for_a_point(design, PART_STRUCTURE);
    case MUSTER_HIT_JUMP_DRIVE:
        return amount * part_price(design, PART_JUMP_DRIVE) / fmax(1, design->jump_drive_integrity);
    case MUSTER_HIT_SAIL:
        return amount * part_price(design, PART_SAIL) / fmax(1, design->sail_integrity);
    default:
        return 0;
    }
}

double muster_price_rounds(MusterEquipmentId munition, int rounds, MusterEdition edition)
{
    return muster_equipment(munition)->cost * rounds / fmax(1, muster_ammo_shots(munition, edition));
}
