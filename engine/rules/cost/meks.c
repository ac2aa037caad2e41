/* What Meks and ProtoMeks cost. */
#include "costing.h"

#define FREE_SINGLE_HEAT_SINKS 10

static double cockpit_price(CockpitType cockpit)
{
    static const double prices[] = {
        [COCKPIT_STANDARD] = 200000,
        [COCKPIT_SMALL] = 175000,
        [COCKPIT_COMMAND_CONSOLE] = 700000,
        [COCKPIT_TORSO_MOUNTED] = 750000,
        [COCKPIT_DUAL] = 40000,
        [COCKPIT_INDUSTRIAL] = 100000,
        [COCKPIT_PRIMITIVE] = 200000,
        [COCKPIT_PRIMITIVE_INDUSTRIAL] = 100000,
        [COCKPIT_SUPERHEAVY] = 300000,
        [COCKPIT_SUPERHEAVY_TRIPOD] = 500000,
        [COCKPIT_TRIPOD] = 400000,
        [COCKPIT_INTERFACE] = 200000,
        [COCKPIT_VIRTUAL_REALITY] = 1250000,
        [COCKPIT_QUADVEE] = 375000,
        [COCKPIT_SUPERHEAVY_INDUSTRIAL] = 200000,
        [COCKPIT_SUPERHEAVY_COMMAND_CONSOLE] = 800000,
        [COCKPIT_SMALL_COMMAND_CONSOLE] = 675000,
        [COCKPIT_TRIPOD_INDUSTRIAL] = 300000,
        [COCKPIT_SUPERHEAVY_TRIPOD_INDUSTRIAL] = 400000,
    };

    return prices[cockpit];
}

static double myomer_price(const MusterDesign *design)
{
    static const double rates[] = {
        [MYOMER_STANDARD] = 2000,
        [MYOMER_TRIPLE_STRENGTH] = 16000,
        [MYOMER_PROTOTYPE_TRIPLE_STRENGTH] = 32000,
        [MYOMER_INDUSTRIAL_TRIPLE_STRENGTH] = 12000,
        [MYOMER_SUPER_COOLED] = 10000,
    };
    MyomerType myomer = design->construction->mek.myomer;

    return design->tons * (myomer == MYOMER_STANDARD && mek_is_superheavy(design) ? 12000 : rates[myomer]);
}

static double structure_price(const MusterDesign *design)
{
    /* For each ton of an ordinary Mek, and of a superheavy one. */
    static const double rates[MUSTER_STRUCTURE_TYPE_COUNT][2] = {
        [MUSTER_STRUCTURE_STANDARD] = {400, 4000},        [MUSTER_STRUCTURE_INDUSTRIAL] = {300, 3000},
        [MUSTER_STRUCTURE_ENDO_STEEL] = {1600, 16000},    [MUSTER_STRUCTURE_PROTOTYPE_ENDO_STEEL] = {4800, 0},
        [MUSTER_STRUCTURE_REINFORCED] = {6400, 0},        [MUSTER_STRUCTURE_COMPOSITE] = {1600, 1600},
        [MUSTER_STRUCTURE_ENDO_COMPOSITE] = {3200, 6400},
    };

    return rates[design->construction->structure][mek_is_superheavy(design)] * design->tons *
           (design->shape == MUSTER_SHAPE_TRIPOD ? 1.2 : 1);
}

double actuator_price(const MusterDesign *design, MusterSystem system)
{
    static const double rates[MUSTER_SYSTEM_COUNT] = {
        [MUSTER_SYSTEM_UPPER_ARM] = 100, [MUSTER_SYSTEM_LOWER_ARM] = 50,  [MUSTER_SYSTEM_HAND] = 80,
        [MUSTER_SYSTEM_UPPER_LEG] = 150, [MUSTER_SYSTEM_LOWER_LEG] = 80,  [MUSTER_SYSTEM_FOOT] = 120,
        [MUSTER_SYSTEM_PROTO_ARM] = 180, [MUSTER_SYSTEM_PROTO_LEG] = 540,
    };

    return rates[system] * design->tons * (mek_is_superheavy(design) ? 2 : 1);
}

static double actuators_price(const MusterDesign *design)
{
    double price = 0;

    for (int slot = 0; slot < design->slot_count; slot++) {
        if (design->slots[slot].system != MUSTER_SYSTEM_NONE)
            price += actuator_price(design, design->slots[slot].system);
    }
    return price;
}

static double gyro_price(const MusterDesign *design)
{
    /* For each ton that a standard gyro would weigh. */
    static const double rates[] = {
        [GYRO_STANDARD] = 300000,    [GYRO_XL] = 375000, [GYRO_COMPACT] = 600000,
        [GYRO_HEAVY_DUTY] = 1000000, [GYRO_NONE] = 0,    [GYRO_SUPERHEAVY] = 1000000,
    };

    return rates[design->construction->mek.gyro] * ceil(design->walk * design->tons / 100);
}

static double jets_price(const Costing *costing)
{
    const MekConstruction *mek = &costing->construction->mek;
    const uint16_t *counts = costing->inventory.counts;
    double jets = counts[MUSTER_ITEM_UMU] > 0 ? counts[MUSTER_ITEM_UMU] : counts[MUSTER_ITEM_JUMP_JET];
    double rate = mek->jump_jet == MUSTER_ID_IMPROVED_JUMP_JET ? 500 : 200;

    return costing->design->tons * (rate * jets * jets + 150.0 * mek->booster_jump * mek->booster_jump);
}

/* Below zero for a Mek that has fewer than the free ten. */
static double heat_sinks_price(const MusterDesign *design)
{
    bool single = design->construction->heat_sink == MUSTER_ID_HEAT_SINK;

    return heat_sink_price(design) * (design->heat_sinks - (single ? FREE_SINGLE_HEAT_SINKS : 0));
}

static double conversion_share(const MusterDesign *design)
{
    if (design->land_air)
        return design->construction->mek.bimodal ? 0.65 : 0.75;
    return design->quadvee ? 0.5 : 0;
}

void cost_mek(Costing *costing)
{
    const MusterDesign *design = costing->design;
    const MekConstruction *mek = &costing->construction->mek;

    costing_add(costing, PART_COCKPIT, cockpit_price(mek->cockpit));
    costing_add(costing, PART_LIFE_SUPPORT, 50000);
    costing_add(costing, PART_SENSORS, 2000 * design->tons);
    costing_add(costing, PART_MYOMER, myomer_price(design));
    costing_add(costing, PART_STRUCTURE, structure_price(design));
    costing_add(costing, PART_ACTUATORS, actuators_price(design));
    costing_add(costing, PART_ENGINE, rated_engine_price(design));
    costing_add(costing, PART_GYRO, gyro_price(design));
    costing_add(costing, PART_JUMP_JETS, jets_price(costing));
    costing_add_or_rebate(costing, PART_HEAT_SINKS, heat_sinks_price(design));
    costing_add(costing, PART_EJECTION, mek->full_head_ejection ? 1725000 : 0);
    costing_add(costing, PART_ARMORED_SYSTEMS,
                ARMORED_SLOT_PRICE * (mek->armored_gyro_slots + mek->armored_system_slots));
    costing_add_armor(costing);
    costing_add_equipment(costing);
    costing_add_share(costing, PART_CONVERSION, costing->parts[PART_STRUCTURE], conversion_share(design));
    costing_multiply_for_omni(costing);
    costing_multiply(costing, FACTOR_SIZE, 1 + design->tons / (design->industrial ? 400 : 100));
}

static int energy_heat(const MusterDesign *design)
{
    int heat = 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

        if (item->kind == MUSTER_KIND_WEAPON && muster_equipment_is(item, MUSTER_IS_ENERGY))
            heat += item->heat;
    }
    return heat;
}

void cost_protomek(Costing *costing)
{
    const MusterDesign *design = costing->design;
    double tons = design->tons;
    double frame_rate = design->motion == MUSTER_MOTION_WIGE   ? 600
                        : design->motion == MUSTER_MOTION_QUAD ? 500
                                                               : 400;

    costing_add(costing, PART_COCKPIT, tons >= 10 ? 800000 : 500000);
    costing_add(costing, PART_LIFE_SUPPORT, 75000);
    costing_add(costing, PART_SENSORS, 2000 * tons);
    costing_add(costing, PART_MYOMER, 2000 * tons);
    costing_add(costing, PART_STRUCTURE, frame_rate * tons);
    costing_add(costing, PART_ACTUATORS,
                2 * actuator_price(design, MUSTER_SYSTEM_PROTO_ARM) +
                    actuator_price(design, MUSTER_SYSTEM_PROTO_LEG));
    costing_add(costing, PART_ENGINE, 5000 * tons * protomek_rating_needed(design) / 75);
    costing_add(costing, PART_JUMP_JETS, 200 * tons * design->jump * design->jump);
    costing_add(costing, PART_HEAT_SINKS, 2000.0 * energy_heat(design));
    costing_add_armor(costing);
    costing_add_equipment(costing);
    costing_multiply(costing, FACTOR_SIZE, 1 + tons / 100);
}
