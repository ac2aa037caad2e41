/* What a design carries, summed once, and the weights and prices that follow from it. */
#pragma once

#include "engine/construction/construction.h"
#include <math.h>

typedef struct {
    const MusterDesign *design;
    uint16_t counts[MUSTER_ITEM_TYPE_COUNT];
    double weapon_price;
    /* Tons of what a targeting computer aims, what fire control serves, and what needs power amplifiers. */
    double direct_fire_tons, controlled_tons, powered_tons;
    int powered_heat;
    double sponson_tons;
    struct {
        double weapons, turret, pintle, cargo;
    } tons_in[MUSTER_MAX_LOCATIONS];
} Inventory;

void inventory_take(Inventory *inventory, const MusterDesign *design);
double inventory_tons(const Inventory *inventory, const MusterMount *mount);
/* Of anything but ammunition, in whole C-bills. */
double inventory_price(const Inventory *inventory, const MusterMount *mount);
/* With the plate of an armoured component. */
double weapon_price(const MusterMount *mount);
double weapon_tons(const MusterDesign *design, const MusterEquipment *weapon);

double engine_tons(const MusterDesign *design);
/* Of a Mek, a combat vehicle or a fighter. */
double rated_engine_price(const MusterDesign *design);

typedef enum {
    SUPPORT_SMALL,
    SUPPORT_MEDIUM,
    SUPPORT_LARGE,
    SUPPORT_SIZE_COUNT,
} SupportSize;

#define TECH_RATING_COUNT 6
#define ARMORED_SLOT_PRICE 150000

/* The shares of a support vehicle's weight that go to its chassis, and to each unit of its engine's power. */
typedef struct {
    double chassis, engine;
} SupportShares;

SupportShares support_shares(const MusterDesign *design);

/* A weight is first cut to whole grams, so that the last bit of a quotient never adds a step. */
static inline double round_up_to(double tons, double steps_per_ton)
{
    return ceil(round(tons * 1e6) * steps_per_ton / 1e6) / steps_per_ton;
}

static inline double next_half_ton(double tons)
{
    return round_up_to(tons, 2);
}

/* Small units are built to the kilogram. */
static inline double next_weight_step(const MusterDesign *design, double tons)
{
    bool small = is_small_support_vehicle(design) || design->family == MUSTER_FAMILY_PROTOMEK ||
                 design->family == MUSTER_FAMILY_BATTLE_ARMOR;

    return round_up_to(tons, small ? 1000 : 2);
}

/* A suit's fitting that has strayed on to another unit is sized for the lightest suit. */
static inline SuitClass suit_class(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_BATTLE_ARMOR ? design->construction->suit.weight_class
                                                        : SUIT_ULTRALIGHT;
}
