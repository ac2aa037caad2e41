/* From a design to its card: what kind and size of unit it is, and the order of the other steps. */
#include "conversion.h"

#include <stdlib.h>
#include <string.h>

static MusterStrikeType card_type(const MusterDesign *design)
{
    static const uint8_t types[MUSTER_FAMILY_COUNT] = {
        [MUSTER_FAMILY_MEK] = MUSTER_STRIKE_MEK,
        [MUSTER_FAMILY_VEHICLE] = MUSTER_STRIKE_VEHICLE,
        [MUSTER_FAMILY_SUPPORT_VEHICLE] = MUSTER_STRIKE_SUPPORT_VEHICLE,
        [MUSTER_FAMILY_BATTLE_ARMOR] = MUSTER_STRIKE_BATTLE_ARMOR,
        [MUSTER_FAMILY_INFANTRY] = MUSTER_STRIKE_INFANTRY,
        [MUSTER_FAMILY_PROTOMEK] = MUSTER_STRIKE_PROTOMEK,
        [MUSTER_FAMILY_FIGHTER] = MUSTER_STRIKE_FIGHTER,
        [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = MUSTER_STRIKE_CONVENTIONAL_FIGHTER,
        [MUSTER_FAMILY_FIXED_WING_SUPPORT] = MUSTER_STRIKE_SUPPORT_VEHICLE,
        [MUSTER_FAMILY_SMALL_CRAFT] = MUSTER_STRIKE_SMALL_CRAFT,
        [MUSTER_FAMILY_DROPSHIP] = MUSTER_STRIKE_AERODYNE_DROPSHIP,
        [MUSTER_FAMILY_JUMPSHIP] = MUSTER_STRIKE_JUMPSHIP,
        [MUSTER_FAMILY_WARSHIP] = MUSTER_STRIKE_WARSHIP,
        [MUSTER_FAMILY_STATION] = MUSTER_STRIKE_STATION,
    };

    if (design->unknown != NULL)
        return MUSTER_STRIKE_NO_CARD;
    if (design->family == MUSTER_FAMILY_MEK && design->industrial)
        return MUSTER_STRIKE_INDUSTRIAL_MEK;
    if (design->family == MUSTER_FAMILY_DROPSHIP && design->motion == MUSTER_MOTION_SPHEROID)
        return MUSTER_STRIKE_SPHEROID_DROPSHIP;
    return types[design->family];
}

const char *muster_strike_type_key(MusterStrikeType type)
{
    static const char *const keys[MUSTER_STRIKE_TYPE_COUNT] = {
        "", "BM", "IM", "PM", "CV", "SV", "BA", "CI", "AF", "CF", "SC", "DS", "DA", "JS", "WS", "SS",
    };

    return keys[type];
}

static int support_size(const MusterDesign *design)
{
    /* The heaviest of sizes 2, 3 and 4. With 0 there is no larger size. */
    static const int heaviest[MUSTER_MOTION_COUNT][3] = {
        [MUSTER_MOTION_TRACKED] = {100, 200},
        [MUSTER_MOTION_WHEELED] = {80, 160},
        [MUSTER_MOTION_HOVER] = {50, 100},
        [MUSTER_MOTION_VTOL] = {30, 60},
        [MUSTER_MOTION_WIGE] = {80, 240},
        [MUSTER_MOTION_NAVAL] = {300, 6000, 30000},
        [MUSTER_MOTION_HYDROFOIL] = {300, 6000, 30000},
        [MUSTER_MOTION_SUBMARINE] = {300, 6000, 30000},
        [MUSTER_MOTION_RAIL] = {300, 600},
        [MUSTER_MOTION_MAGLEV] = {300, 600},
        [MUSTER_MOTION_AIRSHIP] = {300, 600, 900},
        [MUSTER_MOTION_AERODYNE] = {100},
        [MUSTER_MOTION_STATION_KEEPING] = {100},
    };
    const int *limits = heaviest[design->motion];
    int size = is_small_support_vehicle(design) ? 1 : 2;

    for (int i = 0; i < COUNT_OF(*heaviest); i++)
        size += limits[i] > 0 && design->tons > limits[i];
    return size;
}

static int card_size(const MusterDesign *design)
{
    /* The lightest of sizes 2, 3 and 4. */
    static const int lightest[MUSTER_FAMILY_COUNT][3] = {
        [MUSTER_FAMILY_MEK] = {40, 60, 80},         [MUSTER_FAMILY_VEHICLE] = {40, 60, 80},
        [MUSTER_FAMILY_FIGHTER] = {50, 75},         [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = {50, 75},
        [MUSTER_FAMILY_DROPSHIP] = {2500, 10000},   [MUSTER_FAMILY_JUMPSHIP] = {100000, 300000},
        [MUSTER_FAMILY_STATION] = {100000, 300000}, [MUSTER_FAMILY_WARSHIP] = {500000, 800000, 1200000},
    };
    const int *limits = lightest[design->family];
    int size = 1;

    if (card_type(design) == MUSTER_STRIKE_SUPPORT_VEHICLE)
        return support_size(design);
    for (int i = 0; i < COUNT_OF(*lightest); i++)
        size += limits[i] > 0 && design->tons >= limits[i];
    return size;
}

static void classify(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    MusterStrikeFigures *figures = conversion->figures;

    figures->size = card_size(design);
    figures->aerospace = design_is_aerospace(design);
    figures->has_arcs = is_vessel(design);
    figures->tracks_heat = strike_is_mek(conversion) || design->family == MUSTER_FAMILY_FIGHTER;
    for (int i = 0; i < design->mount_count; i++)
        conversion->fitted[muster_equipment(design->mounts[i].equipment)->type]++;
}

static void spell_specials(const Conversion *conversion)
{
    MusterStrikeCard *card = conversion->card;
    bool has_arcs = card->figures.has_arcs;

    specials_spell(&conversion->specials, has_arcs ? NULL : &conversion->zones[ZONE_TURRET], card->specials,
                   sizeof card->specials);
    for (int arc = 0; has_arcs && arc < MUSTER_STRIKE_ARC_COUNT; arc++)
        specials_spell(&conversion->zones[arc], NULL, card->arcs[arc].specials,
                       sizeof card->arcs[arc].specials);
}

bool muster_strike_convert(const MusterDesign *design, MusterStrikeCard *card)
{
    memset(card, 0, sizeof *card);
    card->figures.type = card_type(design);
    if (card->figures.type == MUSTER_STRIKE_NO_CARD)
        return false;

    MusterCondition *as_built = muster_condition_new(design);
    Conversion conversion = {
        .design = design,
        .construction = design->construction,
        .as_built = as_built,
        .card = card,
        .figures = &card->figures,
    };

    classify(&conversion);
    strike_movement(&conversion);
    strike_hull(&conversion);
    strike_damage(&conversion);
    strike_abilities(&conversion);
    strike_points(&conversion);
    spell_specials(&conversion);
    free(as_built);
    return true;
}

int muster_strike_skill(const MusterDesign *design, int gunnery, int piloting)
{
    bool gunnery_alone = design->family == MUSTER_FAMILY_INFANTRY || design->family == MUSTER_FAMILY_PROTOMEK;

    return gunnery_alone ? gunnery : (gunnery + piloting) / 2;
}

int muster_strike_points_at_skill(int points, int skill)
{
    int better = MUSTER_STRIKE_REGULAR_SKILL - skill;
    int step = 1 + larger(better > 0 ? (points - 3) / 5 : (points - 5) / 10, 0);

    return points > 0 ? larger(points + better * step, 1) : 0;
}
