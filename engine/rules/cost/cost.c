#include "config.h"

#include "costing.h"

#include <libintl.h>

#define N_(text) (text)
/* Low enough that the costs of the longest list still sum in 64 bits. */
#define MOST_COST 4e14

static const char *const part_labels[PART_COUNT] = {
    [PART_COCKPIT] = N_("Cockpit"),
    [PART_BRIDGE] = N_("Bridge"),
    [PART_COMPUTER] = N_("Computer"),
    [PART_CONTROLS] = N_("Controls"),
    [PART_AVIONICS] = N_("Avionics"),
    [PART_LIFE_SUPPORT] = N_("Life support"),
    [PART_SENSORS] = N_("Sensors"),
    [PART_FIRE_CONTROL] = N_("Fire control"),
    [PART_GUNNERY_CONTROL] = N_("Gunnery control"),
    [PART_EJECTION] = N_("Full-head ejection"),
    [PART_STRUCTURE] = N_("Structure"),
    [PART_MYOMER] = N_("Myomer"),
    [PART_ACTUATORS] = N_("Actuators"),
    [PART_GYRO] = N_("Gyro"),
    [PART_ENGINE] = N_("Engine"),
    [PART_DRIVE] = N_("Drive unit"),
    [PART_ENGINE_CONTROL] = N_("Engine control"),
    [PART_THRUSTERS] = N_("Attitude thrusters"),
    [PART_LANDING_GEAR] = N_("Landing gear"),
    [PART_FUEL_TANKS] = N_("Fuel tanks"),
    [PART_JUMP_JETS] = N_("Jets and boosters"),
    [PART_LIFT] = N_("Lift or dive equipment"),
    [PART_GROUND_SPEED] = N_("Ground speed"),
    [PART_JUMP_DRIVE] = N_("Jump drive"),
    [PART_SAIL] = N_("Jump sail"),
    [PART_JUMP_SUPPORT] = N_("Jump drive support"),
    [PART_HEAT_SINKS] = N_("Heat sinks"),
    [PART_AMPLIFIERS] = N_("Power amplifiers"),
    [PART_TURRETS] = N_("Turrets"),
    [PART_ARMOR] = N_("Armour"),
    [PART_ARMORED_SYSTEMS] = N_("Armoured systems"),
    [PART_CASE] = N_("Built-in CASE"),
    [PART_CONVERSION] = N_("Conversion equipment"),
    [PART_MANIPULATORS] = N_("Manipulators"),
    [PART_TRAINING] = N_("Training"),
    [PART_SMALL_ARMS] = N_("Troopers and their weapons"),
    [PART_FIELD_GUNS] = N_("Field guns"),
    [PART_BEASTS] = N_("Beasts"),
    [PART_IMPLANTS] = N_("Implants"),
    [PART_QUARTERS] = N_("Seats and quarters"),
    [PART_BAYS] = N_("Bays and doors"),
    [PART_COLLARS] = N_("Docking collars"),
    [PART_ESCAPE_CRAFT] = N_("Lifeboats and escape pods"),
    [PART_GRAVITY_DECKS] = N_("Gravity decks"),
    [PART_HYPERPULSE] = N_("Hyperpulse generator"),
};

static const char *const factor_labels[FACTOR_COUNT] = {
    [FACTOR_SIZE] = N_("Type and weight"),       [FACTOR_OMNI] = N_("Omni"),
    [FACTOR_TECH_RATING] = N_("Tech rating"),    [FACTOR_SEALING] = N_("Sealed or floating hull"),
    [FACTOR_OFF_ROAD] = N_("Off-road chassis"),  [FACTOR_CLAN] = N_("Clan build"),
    [FACTOR_TROOPERS] = N_("Troopers"),          [FACTOR_MOTIVE] = N_("Means of movement"),
    [FACTOR_ANTI_MEK] = N_("Anti-Mek training"), [FACTOR_SPECIALTIES] = N_("Specialist training"),
};

static void add_sum(Costing *costing, Sum price)
{
    costing->total.loaded += price.loaded;
    costing->total.dry += price.dry;
}

static void report_line(const Costing *costing, MusterCostLine line)
{
    line.subtotal = costing->total.loaded;
    costing->report(&line, costing->report_data);
}

static void add_part(Costing *costing, CostPart part, Sum price)
{
    if (price.loaded == 0)
        return;
    add_sum(costing, price);
    costing->parts[part] += price.loaded;
    if (costing->report != NULL)
        report_line(costing,
                    (MusterCostLine){dgettext(GETTEXT_PACKAGE, part_labels[part]), .value = price.loaded});
}

void costing_add_or_rebate(Costing *costing, CostPart part, double price)
{
    add_part(costing, part, (Sum){price, price});
}

void costing_add(Costing *costing, CostPart part, double price)
{
    if (price > 0)
        costing_add_or_rebate(costing, part, price);
}

void costing_add_share(Costing *costing, CostPart part, double base, double share)
{
    add_part(costing, part,
             (Sum){(base + costing->equipment.loaded) * share, (base + costing->equipment.dry) * share});
}

void costing_add_items(Costing *costing, MusterEquipmentId equipment, int count, Sum price)
{
    add_sum(costing, price);
    if (costing->report != NULL && price.loaded > 0)
        report_line(costing, (MusterCostLine){muster_equipment_name(equipment), count,
                                              .is_ammunition = price.dry == 0, .value = price.loaded});
}

void costing_multiply(Costing *costing, CostFactor factor, double value)
{
    costing->total.loaded *= value;
    costing->total.dry *= value;
    if (costing->report != NULL && value != 1)
        report_line(costing, (MusterCostLine){dgettext(GETTEXT_PACKAGE, factor_labels[factor]),
                                              .is_factor = true, .value = value});
}

void costing_multiply_for_omni(Costing *costing)
{
    if (costing->design->omni)
        costing_multiply(costing, FACTOR_OMNI, 1.25);
}

/* Its housing costs as much as what is in it. */
static void cost_handheld(Costing *costing)
{
    costing_add_equipment(costing);
    costing_add_share(costing, PART_STRUCTURE, 0, 1);
}

void costing_run(Costing *costing)
{
    static void (*const families[MUSTER_FAMILY_COUNT])(Costing *) = {
        [MUSTER_FAMILY_MEK] = cost_mek,
        [MUSTER_FAMILY_VEHICLE] = cost_vehicle,
        [MUSTER_FAMILY_SUPPORT_VEHICLE] = cost_support_vehicle,
        [MUSTER_FAMILY_BATTLE_ARMOR] = cost_battle_armor,
        [MUSTER_FAMILY_INFANTRY] = cost_infantry,
        [MUSTER_FAMILY_PROTOMEK] = cost_protomek,
        [MUSTER_FAMILY_FIGHTER] = cost_fighter,
        [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = cost_conventional_fighter,
        [MUSTER_FAMILY_FIXED_WING_SUPPORT] = cost_fixed_wing_support,
        [MUSTER_FAMILY_SMALL_CRAFT] = cost_small_craft,
        [MUSTER_FAMILY_DROPSHIP] = cost_dropship,
        [MUSTER_FAMILY_JUMPSHIP] = cost_capital_ship,
        [MUSTER_FAMILY_WARSHIP] = cost_capital_ship,
        [MUSTER_FAMILY_STATION] = cost_capital_ship,
        [MUSTER_FAMILY_GUN_EMPLACEMENT] = costing_add_equipment,
        [MUSTER_FAMILY_HANDHELD] = cost_handheld,
    };

    costing->construction = costing->design->construction;
    inventory_take(&costing->inventory, costing->design);
    families[costing->design->family](costing);
}

static int64_t whole_c_bills(double price)
{
    return llround(fmin(price, MOST_COST));
}

MusterCost muster_cost_explain(const MusterDesign *design, const MusterCondition *condition,
                               MusterCostFunc report, void *data)
{
    Costing costing = {.design = design, .condition = condition, .report = report, .report_data = data};

    costing_run(&costing);
    return (MusterCost){whole_c_bills(costing.total.loaded), whole_c_bills(costing.total.dry)};
}

MusterCost muster_cost(const MusterDesign *design, const MusterCondition *condition)
{
    return muster_cost_explain(design, condition, NULL, NULL);
}
