/* The one cost calculation: a running total, to which each family adds its parts and applies its factors. */
#pragma once

#include "inventory.h"
#include <muster/cost.h>

typedef enum {
    PART_COCKPIT,
    PART_BRIDGE,
    PART_COMPUTER,
    PART_CONTROLS,
    PART_AVIONICS,
    PART_LIFE_SUPPORT,
    PART_SENSORS,
    PART_FIRE_CONTROL,
    PART_GUNNERY_CONTROL,
    PART_EJECTION,
    PART_STRUCTURE,
    PART_MYOMER,
    PART_ACTUATORS,
    PART_GYRO,
    PART_ENGINE,
    PART_DRIVE,
    PART_ENGINE_CONTROL,
    PART_THRUSTERS,
    PART_LANDING_GEAR,
    PART_FUEL_TANKS,
    PART_JUMP_JETS,
    PART_LIFT,
    PART_GROUND_SPEED,
    PART_JUMP_DRIVE,
    PART_SAIL,
    PART_JUMP_SUPPORT,
    PART_HEAT_SINKS,
    PART_AMPLIFIERS,
    PART_TURRETS,
    PART_ARMOR,
    PART_ARMORED_SYSTEMS,
    PART_CASE,
    PART_CONVERSION,
    PART_MANIPULATORS,
    PART_TRAINING,
    PART_SMALL_ARMS,
    PART_FIELD_GUNS,
    PART_BEASTS,
    PART_IMPLANTS,
    PART_QUARTERS,
    PART_BAYS,
    PART_COLLARS,
    PART_ESCAPE_CRAFT,
    PART_GRAVITY_DECKS,
    PART_HYPERPULSE,
    PART_COUNT,
} CostPart;

typedef enum {
    FACTOR_SIZE,
    FACTOR_OMNI,
    FACTOR_TECH_RATING,
    FACTOR_SEALING,
    FACTOR_OFF_ROAD,
    FACTOR_CLAN,
    FACTOR_TROOPERS,
    FACTOR_MOTIVE,
    FACTOR_ANTI_MEK,
    FACTOR_SPECIALTIES,
    FACTOR_COUNT,
} CostFactor;

typedef struct {
    double loaded, dry;
} Sum;

typedef struct {
    const MusterDesign *design;
    const MusterConstruction *construction;
    const MusterCondition *condition; /* may be NULL */
    MusterCostFunc report;            /* NULL unless the working is wanted */
    void *report_data;
    Inventory inventory;
    Sum total;
    Sum equipment;            /* what costing_add_equipment() added */
    double parts[PART_COUNT]; /* before any factor */
} Costing;

/* Works out the whole cost. COSTING need hold only its design, and what is not NULL of the next three. */
void costing_run(Costing *costing);

/* A price below zero counts as none, except where it is called a rebate. */
void costing_add(Costing *costing, CostPart part, double price);
void costing_add_or_rebate(Costing *costing, CostPart part, double price);
/* Adds a part that is priced as a SHARE of the equipment, and of BASE. */
void costing_add_share(Costing *costing, CostPart part, double base, double share);
void costing_multiply(Costing *costing, CostFactor factor, double value);
void costing_multiply_for_omni(Costing *costing);
/* Every mount, bay and seat. */
void costing_add_equipment(Costing *costing);
void costing_add_armor(Costing *costing);
/* For the energy weapons of a unit that tracks no heat. */
void costing_add_power_and_cooling(Costing *costing);
/* A support vehicle's chassis, engine and plate, at its tech rating. */
void costing_add_support_frame(Costing *costing);

/* One line for COUNT items. */
void costing_add_items(Costing *costing, MusterEquipmentId equipment, int count, Sum price);

static inline bool costing_has(const Costing *costing, MusterItemType type)
{
    return costing->inventory.counts[type] > 0;
}

static inline double heat_sink_price(const MusterDesign *design)
{
    MusterEquipmentId kind = design->construction->heat_sink;

    return kind == MUSTER_NO_EQUIPMENT || kind == MUSTER_ID_HEAT_SINK ? 2000 : 6000;
}

/* One limb's. 0 for any other system. */
double actuator_price(const MusterDesign *design, MusterSystem system);
/* 0 for a machine. */
int trooper_count(const MusterDesign *design);

void cost_mek(Costing *costing);
void cost_protomek(Costing *costing);
void cost_vehicle(Costing *costing);
void cost_support_vehicle(Costing *costing);
void cost_battle_armor(Costing *costing);
void cost_infantry(Costing *costing);
void cost_fighter(Costing *costing);
void cost_conventional_fighter(Costing *costing);
void cost_fixed_wing_support(Costing *costing);
void cost_small_craft(Costing *costing);
void cost_dropship(Costing *costing);
void cost_capital_ship(Costing *costing);
