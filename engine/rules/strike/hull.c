/* Armour, structure and threshold. */
#include "conversion.h"
#include "engine/rules/value/ground/ground.h"

#define POINTS_PER_PIP 30
#define TROOPERS_PER_PIP 15
#define CAPITAL_PIPS_PER_POINT 0.33

/* How well a Mek's engine stands up to damage. */
typedef enum {
    FRAME_STANDARD,
    FRAME_COMPACT,
    FRAME_LARGE,
    FRAME_LIGHT,
    FRAME_XL,
    FRAME_CLAN_XXL,
    FRAME_XXL,
    FRAME_LARGE_CLAN_XXL,
    FRAME_LARGE_XXL,
    FRAME_COUNT,
} Frame;

static Frame mek_frame(const Engine *engine)
{
    bool large = engine_is_large(engine);

    switch (engine->type) {
    case ENGINE_COMPACT:
        return FRAME_COMPACT;
    case ENGINE_LIGHT:
        return large ? FRAME_XL : FRAME_LIGHT;
    case ENGINE_XL:
        return engine->clan && !large ? FRAME_LIGHT : FRAME_XL;
    case ENGINE_XXL:
        if (engine->clan)
            return large ? FRAME_LARGE_CLAN_XXL : FRAME_CLAN_XXL;
        return large ? FRAME_LARGE_XXL : FRAME_XXL;
    default:
        return large && !engine->clan ? FRAME_LARGE : FRAME_STANDARD;
    }
}

static int mek_structure(const MusterDesign *design)
{
    /* The tonnages at which it gains its second pip, its third, and so on. */
    static const uint8_t steps[FRAME_COUNT][20] = {
        [FRAME_STANDARD] = {20, 30, 45, 55, 70, 85, 95, 115, 125, 140, 155, 165, 180, 195},
        [FRAME_COMPACT] = {15, 25, 35, 45, 55, 60, 75, 85, 90, 105, 115, 125, 135, 145, 155, 165, 175, 185,
                           195},
        [FRAME_LARGE] = {25, 45, 55, 75, 90, 110, 125, 145, 160, 175, 195},
        [FRAME_LIGHT] = {30, 50, 65, 85, 110, 130, 150, 170, 190},
        [FRAME_XL] = {35, 55, 80, 105, 130, 155, 175, 200},
        [FRAME_CLAN_XXL] = {40, 60, 90, 120, 145, 175, 200},
        [FRAME_XXL] = {50, 80, 115, 150, 185},
        [FRAME_LARGE_CLAN_XXL] = {45, 75, 105, 135, 165, 195},
        [FRAME_LARGE_XXL] = {55, 90, 130, 165},
    };
    int pips = 1;

    for (const uint8_t *step = steps[mek_frame(&design->construction->engine)]; *step != 0; step++)
        pips += design->tons >= *step;
    if (design->construction->structure == MUSTER_STRUCTURE_COMPOSITE)
        return (pips + 1) / 2;
    return design->construction->structure == MUSTER_STRUCTURE_REINFORCED ? 2 * pips : pips;
}

static int vehicle_structure(const MusterDesign *design)
{
    double tons = design->tons, points = 0;
    int per_pip = 10;

    for (int i = 0; i < design->location_count; i++)
        points += design->locations[i].present ? design->locations[i].structure : 0;
    /* MegaMek counts a superheavy combat vehicle's body as -1. */
    points -= design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK && design->family == MUSTER_FAMILY_VEHICLE;
    if (motion_is_afloat(design->motion) && design->family == MUSTER_FAMILY_SUPPORT_VEHICLE)
        per_pip += 5 * ((tons > 300) + (tons > 500) + (tons > 6000) + (tons > 12000) + (tons > 30000));
    return (int)ceil(points / per_pip);
}

static int structure(const Conversion *conversion)
{
    const MusterDesign *design = conversion->design;

    if (strike_is_mek(conversion))
        return mek_structure(design);
    if (strike_is_vehicle(conversion))
        return vehicle_structure(design);
    if (design->family == MUSTER_FAMILY_WARSHIP)
        return design->integrity;
    if (conversion->figures->aerospace && design->shape != MUSTER_SHAPE_CAPITAL_SHIP)
        return (design->integrity + 1) / 2;
    return design->family == MUSTER_FAMILY_BATTLE_ARMOR ? 2 : 1;
}

static double plate_worth(const Plate *plate)
{
    switch (plate->type) {
    case MUSTER_ARMOR_COMMERCIAL:
        return 0.5;
    case MUSTER_ARMOR_FERRO_LAMELLOR:
        return 1.2;
    case MUSTER_ARMOR_HARDENED:
        return 2;
    default:
        return plate->bar > 0 && plate->bar < 9 ? plate->bar / 10.0 : 1;
    }
}

static int platoon_armor(const MusterDesign *design)
{
    double divisor =
        platoon_damage_divisor(&design->construction->platoon) / (platoon_is_mechanized(design) ? 2 : 1);

    return muster_round(divisor / TROOPERS_PER_PIP * design->locations[PLATOON_TROOPERS].structure);
}

static int armor(const Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    double points = 0;

    if (design->family == MUSTER_FAMILY_INFANTRY)
        return platoon_armor(design);
    for (int i = 0; i < design->location_count; i++) {
        const MusterLocation *location = &design->locations[i];

        if (location->present)
            points += plate_worth(&conversion->construction->plate[i]) * (location->armor + location->rear);
    }
    points += MUSTER_MODULAR_ARMOR_POINTS * conversion->fitted[MUSTER_ITEM_MODULAR_ARMOR];
    return muster_round(design->shape == MUSTER_SHAPE_CAPITAL_SHIP ? points * CAPITAL_PIPS_PER_POINT
                                                                   : points / POINTS_PER_PIP);
}

void strike_hull(Conversion *conversion)
{
    MusterStrikeFigures *figures = conversion->figures;

    figures->armor = armor(conversion);
    figures->structure = structure(conversion);
    if (figures->aerospace)
        figures->threshold =
            strike_round_up(figures->armor / 3.0 / (figures->has_arcs ? MUSTER_STRIKE_ARC_COUNT : 1));
}
