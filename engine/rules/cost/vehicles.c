/* What combat and support vehicles cost. */
#include "costing.h"
#include "engine/rules/heat.h"

#define SEAT_PRICE 100

static bool has_stealth_plate(const MusterConstruction *construction)
{
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++) {
        if (construction->plate[location].type == MUSTER_ARMOR_VEHICULAR_STEALTH)
            return true;
    }
    return false;
}

static int fittings_heat(const Costing *costing)
{
    static const struct {
        MusterItemType type;
        int heat;
    } sources[] = {
        {MUSTER_ITEM_PPC_CAPACITOR, CAPACITOR_HEAT},
        {MUSTER_ITEM_LASER_PULSE_MODULE, PULSE_MODULE_HEAT},
        {MUSTER_ITEM_NOVA_CEWS, 2},
        {MUSTER_ITEM_VIRAL_JAMMER_DECOY, 12},
        {MUSTER_ITEM_VIRAL_JAMMER_HOMING, 12},
    };
    const MusterDesign *design = costing->design;
    int heat = has_stealth_plate(costing->construction) ? STEALTH_HEAT : 0;

    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++)
        heat += sources[i].heat * costing->inventory.counts[sources[i].type];
    if (!engine_is_nuclear(&costing->construction->engine))
        heat += 2 * costing->inventory.counts[MUSTER_ITEM_SPOT_WELDER];
    for (int mount = 0; costing_has(costing, MUSTER_ITEM_MOBILE_HPG) && mount < design->mount_count;
         mount++) {
        const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

        if (item->type == MUSTER_ITEM_MOBILE_HPG)
            heat += muster_equipment_is(item, MUSTER_IS_FOR_MEK) ? 20 : 40;
    }
    return heat;
}

static int free_heat_sinks(const MusterDesign *design)
{
    const Engine *engine = &design->construction->engine;

    if (design->family != MUSTER_FAMILY_VEHICLE)
        return 0;
    return engine_is_fusion(engine)         ? 10
           : engine->type == ENGINE_FISSION ? 5
                                            : engine->type == ENGINE_FUEL_CELL;
}

/* Amplifiers are charged on the weight of the weapons that they serve, as MegaMek 0.49 charges them. */
void costing_add_power_and_cooling(Costing *costing)
{
    const MusterDesign *design = costing->design;
    int heat = costing->inventory.powered_heat;

    if (!engine_is_nuclear(&costing->construction->engine) && !is_small_support_vehicle(design))
        costing_add(costing, PART_AMPLIFIERS, 20000 * next_half_ton(costing->inventory.powered_tons));
    if (design->family != MUSTER_FAMILY_FIXED_WING_SUPPORT)
        heat += fittings_heat(costing);
    costing_add(costing, PART_HEAT_SINKS, heat_sink_price(design) * (heat - free_heat_sinks(design)));
}

static double support_chassis_price(const Costing *costing)
{
    static const struct {
        MusterItemType type;
        double weight, price;
    } modifications[] = {
        {MUSTER_ITEM_AMPHIBIOUS, 1.75, 1.25},   {MUSTER_ITEM_ARMORED_CHASSIS, 1.5, 2},
        {MUSTER_ITEM_BICYCLE, 0.75, 0.75},      {MUSTER_ITEM_CONVERTIBLE, 1.1, 1.1},
        {MUSTER_ITEM_DUNE_BUGGY, 1.5, 1.25},    {MUSTER_ITEM_ENVIRONMENTAL_SEALING, 2, 1.75},
        {MUSTER_ITEM_EXTERNAL_POWER, 1.1, 1.1}, {MUSTER_ITEM_HYDROFOIL, 1.7, 1.1},
        {MUSTER_ITEM_MONOCYCLE, 0.5, 1.3},      {MUSTER_ITEM_OFF_ROAD, 1.5, 1.2},
        {MUSTER_ITEM_PROPELLER, 1.2, 0.75},     {MUSTER_ITEM_SNOWMOBILE, 1.75, 1.3},
        {MUSTER_ITEM_STOL, 1.5, 1.5},           {MUSTER_ITEM_SUBMERSIBLE, 1.8, 3.5},
        {MUSTER_ITEM_TRACTOR, 1.2, 1.1},        {MUSTER_ITEM_TRAILER, 0.8, 0.75},
        {MUSTER_ITEM_ULTRA_LIGHT, 0.5, 1.5},    {MUSTER_ITEM_VSTOL, 2, 2},
    };
    static const double rating_weights[TECH_RATING_COUNT] = {1.6, 1.3, 1.15, 1, 0.85, 0.66};
    const MusterDesign *design = costing->design;
    double weight_factor = 1, price_factor = 1, steps = is_small_support_vehicle(design) ? 1000 : 2, tons;

    for (size_t i = 0; i < sizeof modifications / sizeof *modifications; i++) {
        if (costing_has(costing, modifications[i].type)) {
            weight_factor *= modifications[i].weight;
            price_factor *= modifications[i].price;
        }
    }
    tons = support_shares(design).chassis * rating_weights[costing->construction->support.structure_rating] *
           weight_factor * design->tons;
    return 2500 * (floor(tons * steps) / steps) * price_factor;
}

void costing_add_support_frame(Costing *costing)
{
    /* For each ton of engine. */
    static const double engine_rates[ENGINE_TYPE_COUNT] = {
        [ENGINE_FUSION] = 10000,  [ENGINE_COMBUSTION] = 5000, [ENGINE_FUEL_CELL] = 7000,
        [ENGINE_FISSION] = 15000, [ENGINE_MAGLEV] = 12500,    [ENGINE_STEAM] = 4000,
        [ENGINE_BATTERY] = 6000,  [ENGINE_SOLAR] = 8000,      [ENGINE_EXTERNAL] = 5000,
    };
    const MusterConstruction *construction = costing->construction;

    costing_add(costing, PART_STRUCTURE, support_chassis_price(costing));
    costing_add(costing, PART_ENGINE, engine_rates[construction->engine.type] * engine_tons(costing->design));
    costing_add_armor(costing);
    costing_multiply(costing, FACTOR_TECH_RATING, 0.5 + 0.25 * construction->support.structure_rating);
}

static void add_fittings(Costing *costing)
{
    const MusterDesign *design = costing->design;
    double turret_load = 0;

    for (int location = vehicle_turret(design); location < design->location_count; location++)
        turret_load += costing->inventory.tons_in[location].weapons;
    costing_add_power_and_cooling(costing);
    costing_add(costing, PART_TURRETS, 5000 * next_weight_step(design, turret_load / 10));
    costing_add_equipment(costing);
    costing_add(costing, PART_QUARTERS, (double)SEAT_PRICE * costing->construction->vehicle.extra_seats);
}

static const struct {
    double doubling_tons; /* the weight at which a vehicle costs twice its parts */
    double lift_rate;     /* for each ton of lift, rotor or dive equipment */
} motions[MUSTER_MOTION_COUNT] = {
    [MUSTER_MOTION_TRACKED] = {100},
    [MUSTER_MOTION_WHEELED] = {200},
    [MUSTER_MOTION_HOVER] = {50, 20000},
    [MUSTER_MOTION_VTOL] = {30, 40000},
    [MUSTER_MOTION_WIGE] = {25, 20000},
    [MUSTER_MOTION_NAVAL] = {200},
    [MUSTER_MOTION_HYDROFOIL] = {75, 20000},
    [MUSTER_MOTION_SUBMARINE] = {50, 20000},
    [MUSTER_MOTION_RAIL] = {250},
    [MUSTER_MOTION_MAGLEV] = {250},
};

static void multiply_for_build(Costing *costing)
{
    const MusterDesign *design = costing->design;
    double doubling_tons = is_support_vehicle(design) && motion_is_afloat(design->motion)
                               ? 100000
                               : motions[design->motion].doubling_tons;

    costing_multiply_for_omni(costing);
    if (doubling_tons > 0)
        costing_multiply(costing, FACTOR_SIZE, 1 + design->tons / doubling_tons);
}

void cost_vehicle(Costing *costing)
{
    const MusterDesign *design = costing->design;
    bool heavy_frame = design->shape == MUSTER_SHAPE_VTOL ? design->tons > 30
                                                          : design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK &&
                                                                !motion_is_afloat(design->motion);

    costing_add(costing, PART_STRUCTURE, 10000 * next_half_ton(design->tons / (heavy_frame ? 5 : 10)));
    costing_add(costing, PART_ENGINE, rated_engine_price(design));
    if (!costing->construction->vehicle.no_control_systems)
        costing_add(costing, PART_CONTROLS, 10000 * next_half_ton(design->tons / 20));
    costing_add(costing, PART_LIFT, motions[design->motion].lift_rate * next_half_ton(design->tons / 10));
    costing_add_armor(costing);
    add_fittings(costing);
    multiply_for_build(costing);
    if (costing_has(costing, MUSTER_ITEM_FLOTATION_HULL) ||
        costing_has(costing, MUSTER_ITEM_ENVIRONMENTAL_SEALING))
        costing_multiply(costing, FACTOR_SEALING, 1.25);
    if (costing_has(costing, MUSTER_ITEM_OFF_ROAD))
        costing_multiply(costing, FACTOR_OFF_ROAD, 1.2);
}

void cost_support_vehicle(Costing *costing)
{
    costing_add_support_frame(costing);
    add_fittings(costing);
    multiply_for_build(costing);
}
