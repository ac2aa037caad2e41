/* What fighters, small craft and ships cost. */
#include "costing.h"

#include <muster/transporters.h>

#define FUEL_TANK_RATE 200
#define FUEL_PUMP_FACTOR 1.02
#define THRUSTERS_PRICE 25000

static void add_airframe(Costing *costing, double integrity_rate, double fuel_per_ton)
{
    const MusterDesign *design = costing->design;

    costing_add(costing, PART_STRUCTURE, integrity_rate * design->integrity);
    costing_add(costing, PART_THRUSTERS, THRUSTERS_PRICE);
    costing_add(costing, PART_LANDING_GEAR, 10 * design->tons);
    costing_add(costing, PART_ENGINE, rated_engine_price(design));
    costing_add(costing, PART_FUEL_TANKS,
                (double)FUEL_TANK_RATE * costing->construction->aero.fuel / fuel_per_ton);
    costing_add_armor(costing);
}

static void add_heat_sinks(Costing *costing)
{
    costing_add(costing, PART_HEAT_SINKS, heat_sink_price(costing->design) * costing->design->heat_sinks);
}

static void finish_aircraft(Costing *costing, double doubling_tons)
{
    costing_add_equipment(costing);
    costing_multiply_for_omni(costing);
    costing_multiply(costing, FACTOR_SIZE, 1 + costing->design->tons / doubling_tons);
}

void cost_fighter(Costing *costing)
{
    costing_add(costing, PART_COCKPIT, 200000);
    costing_add(costing, PART_LIFE_SUPPORT, 50000);
    costing_add(costing, PART_SENSORS, 2000 * costing->design->tons);
    add_airframe(costing, 50000, 80);
    add_heat_sinks(costing);
    finish_aircraft(costing, 200);
}

void cost_conventional_fighter(Costing *costing)
{
    double tons = costing->design->tons;

    costing_add(costing, PART_AVIONICS, 4000 * next_half_ton(tons / 10));
    costing_add(costing, PART_LIFT, costing->construction->aero.vstol ? 5000 * next_half_ton(tons / 20) : 0);
    add_airframe(costing, 4000, 160);
    costing_add_power_and_cooling(costing);
    finish_aircraft(costing, 200);
}

void cost_fixed_wing_support(Costing *costing)
{
    MusterMotion motion = costing->design->motion;

    costing_add_support_frame(costing);
    costing_add_power_and_cooling(costing);
    finish_aircraft(costing, motion == MUSTER_MOTION_AIRSHIP           ? 10000
                             : motion == MUSTER_MOTION_STATION_KEEPING ? 75
                                                                       : 50);
}

/* On a craft, the guns that face aft from each side have an arc of their own. */
static int armed_arcs(const MusterDesign *design)
{
    bool armed[MUSTER_MAX_LOCATIONS][2] = {0};
    int count = 0;

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        bool rear = mount->flags & MUSTER_MOUNT_REAR && design->shape == MUSTER_SHAPE_SMALL_CRAFT;

        if (muster_equipment(mount->equipment)->kind != MUSTER_KIND_WEAPON ||
            mount->location == MUSTER_NO_LOCATION)
            continue;
        count += !armed[mount->location][rear];
        armed[mount->location][rear] = true;
    }
    return count;
}

static void add_hull(Costing *costing)
{
    const MusterDesign *design = costing->design;
    const Complement *aboard = &costing->construction->aero.complement;

    costing_add(costing, PART_BRIDGE, 200000 + 10 * design->tons);
    costing_add(costing, PART_COMPUTER, 200000);
    costing_add(costing, PART_LIFE_SUPPORT, 5000.0 * (aboard->crew + aboard->passengers));
    costing_add(costing, PART_SENSORS, 80000);
    costing_add(costing, PART_FIRE_CONTROL, 100000);
    costing_add(costing, PART_GUNNERY_CONTROL, 10000 * armed_arcs(design));
    costing_add(costing, PART_STRUCTURE, 100000.0 * design->integrity);
    costing_add(costing, PART_THRUSTERS, THRUSTERS_PRICE);
    costing_add_armor(costing);
    add_heat_sinks(costing);
    if (is_large_craft(design))
        costing_add(costing, PART_ESCAPE_CRAFT, 5000.0 * (aboard->life_boats + aboard->escape_pods));
}

static void add_drive(Costing *costing, double engine_weight)
{
    costing_add(costing, PART_ENGINE, 1000 * engine_weight);
    costing_add(costing, PART_DRIVE, 5.0 * costing->design->walk * costing->design->tons);
}

static void add_pumped_tanks(Costing *costing, double fuel_per_ton)
{
    costing_add(costing, PART_FUEL_TANKS,
                (double)FUEL_TANK_RATE * costing->construction->aero.fuel / fuel_per_ton * FUEL_PUMP_FACTOR);
}

/* A figure that holds from a year or a weight on. Tables run downwards, and the last step takes the rest. */
typedef struct {
    double from, figure;
} Step;

static double step_at(const Step *steps, double position)
{
    while (steps->from > 0 && position < steps->from)
        steps++;
    return steps->figure;
}

static int build_year(const MusterDesign *design)
{
    int first = design->construction->aero.original_year;

    return first < design->year ? first : design->year;
}

static bool is_primitive_craft(const MusterDesign *design)
{
    return design->construction->plate[0].type == MUSTER_ARMOR_PRIMITIVE_AEROSPACE;
}

/* Early craft need more engine for each ton and point of thrust, and more tankage for their fuel. */
static void add_craft(Costing *costing, const Step *engine_shares, const Step *fuel_factors,
                      double fuel_per_ton)
{
    const MusterDesign *design = costing->design;
    double share = design->clan ? 0.061 : step_at(engine_shares, build_year(design));

    if (is_primitive_craft(design))
        fuel_per_ton /= step_at(fuel_factors, build_year(design));
    add_hull(costing);
    costing_add(costing, PART_LANDING_GEAR, 10 * design->tons);
    add_drive(costing, next_half_ton(design->tons * design->walk * share));
    add_pumped_tanks(costing, fuel_per_ton);
}

void cost_small_craft(Costing *costing)
{
    static const Step engine_shares[] = {{2500, 0.065},  {2400, 0.078},  {2300, 0.091}, {2251, 0.0975},
                                         {2201, 0.1105}, {2151, 0.1235}, {0, 0.143}};
    static const Step fuel_factors[] = {{2500, 1},   {2400, 1.2}, {2300, 1.4}, {2251, 1.5},
                                        {2201, 1.7}, {2151, 1.9}, {0, 2.2}};

    add_craft(costing, engine_shares, fuel_factors, 80);
    costing_add_equipment(costing);
    costing_multiply(costing, FACTOR_SIZE, 1 + costing->design->tons / 50);
}

void cost_dropship(Costing *costing)
{
    static const Step engine_shares[] = {{2500, 0.065},  {2351, 0.0715}, {2300, 0.0845}, {2251, 0.091},
                                         {2201, 0.1104}, {2151, 0.117},  {0, 0.13}};
    static const Step fuel_factors[] = {{2500, 1},   {2400, 1.1}, {2351, 1.3}, {2251, 1.4},
                                        {2201, 1.6}, {2151, 1.8}, {0, 2}};
    static const Step fuel_per_ton[] = {{40000, 10}, {20000, 20}, {3000, 30}, {1900, 40},
                                        {1200, 50},  {800, 60},   {400, 70},  {0, 80}};
    static const double collars[COLLAR_COUNT] = {[COLLAR_STANDARD] = 10000, [COLLAR_PROTOTYPE] = 1010000};
    const int first_collar_year = 2458;
    const MusterDesign *design = costing->design;

    add_craft(costing, engine_shares, fuel_factors, step_at(fuel_per_ton, design->tons));
    if (!is_primitive_craft(design) || build_year(design) >= first_collar_year)
        costing_add(costing, PART_COLLARS, collars[costing->construction->aero.collar]);
    costing_add_equipment(costing);
    costing_multiply(costing, FACTOR_SIZE, design->motion == MUSTER_MOTION_SPHEROID ? 28 : 36);
}

static void add_jump_drive(Costing *costing)
{
    const MusterDesign *design = costing->design;
    bool warship = design->family == MUSTER_FAMILY_WARSHIP;
    double factor = (warship ? 5 : 1) * (costing->construction->aero.capital.lithium_fusion ? 3 : 1);
    double riders = muster_carry_capacity(design, MUSTER_CARRY_DOCKING_COLLAR) +
                    muster_carry_capacity(design, MUSTER_CARRY_DROPSHUTTLE_BAY);
    double coil = 60e6 + 75e6 * riders, initiator = 25e6 + 5e6 * riders, controller = 50e6;
    double tankage = 50000.0 * design->jump_drive_integrity, charger = 500000 + 200000 * riders;

    costing_add(costing, PART_JUMP_DRIVE, factor * (coil + initiator + controller + tankage + charger));
    costing_add(costing, PART_SAIL, factor * 50000 * jump_sail_tons(design));
    costing_add(costing, PART_JUMP_SUPPORT, warship ? 1e9 + 2000 * design->tons : 1000 * design->tons);
}

static double ship_factor(const MusterDesign *design)
{
    if (design->family != MUSTER_FAMILY_STATION)
        return design->family == MUSTER_FAMILY_WARSHIP ? 2 : 1.25;
    if (!design->construction->aero.capital.modular)
        return 5;
    return design->tons > 100000 ? 50 : 20;
}

void cost_capital_ship(Costing *costing)
{
    static const Step fuel_per_ton[] = {{250000, 2.5}, {110000, 5}, {0, 10}};
    const MusterDesign *design = costing->design;
    const AeroConstruction *aero = &costing->construction->aero;
    const int32_t *decks = aero->capital.gravity_decks;

    add_hull(costing);
    if (design->family == MUSTER_FAMILY_WARSHIP)
        add_drive(costing, design->tons * design->walk * 0.06);
    else
        costing_add(costing, PART_ENGINE, 12 * design->tons);
    costing_add(costing, PART_ENGINE_CONTROL, 1000);
    add_pumped_tanks(costing, step_at(fuel_per_ton, design->tons));
    if (design->family != MUSTER_FAMILY_STATION)
        add_jump_drive(costing);
    costing_add(costing, PART_COLLARS, 100000 * muster_carry_capacity(design, MUSTER_CARRY_DOCKING_COLLAR));
    costing_add(costing, PART_GRAVITY_DECKS,
                5e6 * decks[GRAVITY_DECK_STANDARD] + 10e6 * decks[GRAVITY_DECK_LARGE] +
                    40e6 * decks[GRAVITY_DECK_HUGE]);
    costing_add(costing, PART_HYPERPULSE, aero->capital.hyperpulse_generator ? 1e9 : 0);
    costing_add_equipment(costing);
    costing_multiply(costing, FACTOR_SIZE, ship_factor(design));
}
