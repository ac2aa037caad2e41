#include "engine/rules/value/aero/aero.h"
#include "engine/rules/value/mek/mek.h"
#include "firepower.h"

#include <math.h>

#define HEAD_ARMOR 9
#define SUPERHEAVY_HEAD_ARMOR 12
#define LARGE_SUPPORT_TONS 300

/* LIMITS holds the most tons of each class, from ultralight to assault. */
static MusterWeightClass class_by_tons(double tons, const double limits[MUSTER_WEIGHT_SUPERHEAVY])
{
    MusterWeightClass found = MUSTER_WEIGHT_ULTRALIGHT;

    while (found < MUSTER_WEIGHT_SUPERHEAVY && tons > limits[found])
        found++;
    return found;
}

MusterWeightClass muster_weight_class(const MusterDesign *design)
{
    switch (design->family) {
    case MUSTER_FAMILY_MEK:
    case MUSTER_FAMILY_INFANTRY:
    case MUSTER_FAMILY_HANDHELD:
        return class_by_tons(design->tons, (const double[]){15, 35, 55, 75, 100});
    case MUSTER_FAMILY_VEHICLE:
        return class_by_tons(design->tons, (const double[]){0, 39, 59, 79, 100});
    case MUSTER_FAMILY_PROTOMEK:
        return class_by_tons(design->tons, (const double[]){0, 3, 5, 7, 9});
    case MUSTER_FAMILY_FIGHTER:
    case MUSTER_FAMILY_CONVENTIONAL_FIGHTER:
        return class_by_tons(design->tons, (const double[]){0, 45, 70, INFINITY, INFINITY});
    case MUSTER_FAMILY_GUN_EMPLACEMENT:
        return class_by_tons(design->tons, (const double[]){0, 15, 40, 90, INFINITY});
    case MUSTER_FAMILY_BATTLE_ARMOR:
        return (MusterWeightClass)design->construction->suit.weight_class;
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
    case MUSTER_FAMILY_FIXED_WING_SUPPORT:
        return MUSTER_WEIGHT_SUPPORT;
    default:
        return MUSTER_WEIGHT_VESSEL;
    }
}

static int most_support_armor(const MusterDesign *design)
{
    switch (design->motion) {
    case MUSTER_MOTION_TRACKED:
    case MUSTER_MOTION_WHEELED:
        return (int)(4 + design->tons * 2);
    case MUSTER_MOTION_HOVER:
    case MUSTER_MOTION_VTOL:
    case MUSTER_MOTION_AERODYNE:
        return (int)(4 + design->tons);
    case MUSTER_MOTION_AIRSHIP:
    case MUSTER_MOTION_NAVAL:
    case MUSTER_MOTION_HYDROFOIL:
    case MUSTER_MOTION_SUBMARINE:
        return (int)(design->tons > LARGE_SUPPORT_TONS ? 89 + design->tons / 20 : 4 + design->tons * 0.334);
    default:
        return (int)(4 + design->tons / 2);
    }
}

static int most_protomek_armor(const MusterDesign *design, int location)
{
    int structure = design->locations[location].structure;

    switch (location) {
    case PROTO_HEAD:
        return 2 + (int)design->tons / 2;
    case PROTO_MAIN_GUN:
        return 3 * structure;
    case PROTO_RIGHT_ARM:
    case PROTO_LEFT_ARM:
        return structure > 3 ? 6 : 2 * structure;
    default:
        return 2 * structure;
    }
}

static int most_armor_in(const MusterDesign *design, int location)
{
    static const int by_suit_class[] = {2, 6, 10, 14, 18};

    if (design->family == MUSTER_FAMILY_PROTOMEK)
        return most_protomek_armor(design, location);
    if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        return by_suit_class[design->construction->suit.weight_class];
    if (location == MUSTER_MEK_HEAD)
        return mek_is_superheavy(design) ? SUPERHEAVY_HEAD_ARMOR : HEAD_ARMOR;
    return 2 * design->locations[location].structure;
}

/* 0 where the limit is one of weight, or there is none. */
static int most_armor(const MusterDesign *design)
{
    int most = 0;

    switch (design->family) {
    case MUSTER_FAMILY_MEK:
    case MUSTER_FAMILY_PROTOMEK:
    case MUSTER_FAMILY_BATTLE_ARMOR:
        for (int i = 0; i < design->location_count; i++)
            most += design->locations[i].present && design->locations[i].structure > 0
                        ? most_armor_in(design, i)
                        : 0;
        return most;
    case MUSTER_FAMILY_VEHICLE:
        return (int)(design->tons * 3.5 + 40);
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
    case MUSTER_FAMILY_FIXED_WING_SUPPORT:
        return most_support_armor(design);
    case MUSTER_FAMILY_FIGHTER:
        return (int)(design->tons * 8);
    case MUSTER_FAMILY_CONVENTIONAL_FIGHTER:
        return (int)design->tons;
    default:
        return 0;
    }
}

static int armor_percent(const MusterDesign *design, const MusterCondition *condition)
{
    int most = most_armor(design);
    double armor = 0;

    for (int i = 0; i < design->location_count; i++)
        armor +=
            design->locations[i].present ? condition->locations[i].armor + condition->locations[i].rear : 0;
    return most > 0 ? muster_round(100 * armor / most) : MUSTER_NO_METRIC;
}

static int dissipation(const MusterDesign *design, const MusterCondition *condition)
{
    if (design->family == MUSTER_FAMILY_MEK)
        return mek_cooling(&(Scoring){design, design->construction, condition});
    if (design->family == MUSTER_FAMILY_FIGHTER || is_vessel(design))
        return aero_cooling(&(Scoring){design, design->construction, condition});
    return MUSTER_NO_METRIC;
}

MusterMetrics muster_metrics(const MusterDesign *design, const MusterCondition *condition)
{
    Volley volley = fire_everything(design, condition);
    int cooling = dissipation(design, condition);

    return (MusterMetrics){
        .firepower = muster_round(volley.damage),
        .longest_range = volley.range,
        .heat = cooling == MUSTER_NO_METRIC ? MUSTER_NO_METRIC : volley.heat,
        .dissipation = cooling,
        .armor_percent = armor_percent(design, condition),
        .squad_size = design->family == MUSTER_FAMILY_INFANTRY ? design->construction->platoon.squad_size
                                                               : suit_count(design),
    };
}
