/* A design on its way to a card. Each step reads what the steps before it have settled. */
#pragma once

#include "engine/rules/value/scoring.h"
#include "specials.h"

#include <math.h>

/* Inches, or for what flies, thrust. */
typedef struct {
    const char *code; /* of its main way of moving: "" on legs, "t" on tracks */
    int main;
    int jump, swim; /* 0 if it cannot; either may be its main way too */
    int thrust;     /* a land-air Mek's, as a fighter */
    int best;
} Moves;

/* Where a weapon's damage is shown. A card with arcs has a zone for each MusterStrikeArcSide instead. */
typedef enum {
    ZONE_FORWARD,
    ZONE_REAR,
    ZONE_TURRET,
    ZONE_COUNT = MUSTER_STRIKE_ARC_COUNT,
} Zone;

/* Sums of damage. The first are those of MusterStrikeBattery. */
typedef enum {
    FIRE_STANDARD = MUSTER_STRIKE_STANDARD_WEAPONS,
    FIRE_UNAIDED = MUSTER_STRIKE_BATTERY_COUNT, /* every weapon, without Artemis and the like */
    FIRE_INDIRECT,
    FIRE_LRM,
    FIRE_SRM,
    FIRE_AUTOCANNON,
    FIRE_FLAK,
    FIRE_IATM,
    FIRE_TORPEDO,
    FIRE_REENGINEERED,
    FIRE_POINT_DEFENSE,
    FIRE_BURN, /* heat given to the target */
    FIRE_COUNT,
} Fire;

typedef struct {
    double at[MUSTER_STRIKE_RANGE_COUNT];
} RawDamage;

typedef struct {
    RawDamage fire[ZONE_COUNT][FIRE_COUNT];
    RawDamage squad_support; /* a weapon that one suit carries for all */
    int heat, rear_heat, long_range_heat;
} Arsenal;

/* The share of its fire that it can keep up. */
typedef struct {
    double all, rear, long_range;
} Endurance;

typedef struct {
    const MusterDesign *design;
    const MusterConstruction *construction;
    const MusterCondition *as_built;
    MusterStrikeCard *card;
    MusterStrikeFigures *figures;
    int fitted[MUSTER_ITEM_TYPE_COUNT]; /* how many it has of each */
    Moves moves;
    Specials specials;
    Specials zones[ZONE_COUNT]; /* of its arcs, or at ZONE_TURRET of its turret */
} Conversion;

/* The steps, in order. */
void strike_movement(Conversion *conversion);
void strike_hull(Conversion *conversion);
void strike_damage(Conversion *conversion);
void strike_abilities(Conversion *conversion);
void strike_points(Conversion *conversion);

/* Sums the weapons into ARSENAL, which starts as zeros, and grants the specials that they bring. */
void strike_survey_weapons(Conversion *conversion, Arsenal *arsenal);
Endurance strike_endurance(const Conversion *conversion, const Arsenal *arsenal);
/* DAMAGE points, in a card's scale, at each range that an infantry weapon reaches. */
RawDamage strike_small_arms(MusterEquipmentId weapon, double damage);
/* The specials of its equipment and transport space. */
void strike_equipment_abilities(Conversion *conversion);
/* How much of a mount counts in a zone: none, half or all. */
double strike_zone_share(const Conversion *conversion, const MusterMount *mount, int zone);

static inline bool strike_is_mek(const Conversion *conversion)
{
    return conversion->design->family == MUSTER_FAMILY_MEK;
}

static inline bool strike_is_vehicle(const Conversion *conversion)
{
    return family_is_vehicle(conversion->design->family);
}

static inline bool strike_is_troopers(const Conversion *conversion)
{
    return family_is_troopers(conversion->design->family);
}

static inline bool strike_has(const Conversion *conversion, Special special)
{
    return specials_have(&conversion->specials, special);
}

/* The rules' rounding up, which lets less than a tenth go. */
static inline int strike_round_up(double value)
{
    return muster_round(value + 0.4);
}

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
