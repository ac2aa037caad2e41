/* Movement, and how hard it makes a unit to hit. */
#include "conversion.h"
#include "engine/rules/value/ground/ground.h"
#include "engine/rules/value/mek/mek.h"

#include <stdio.h>
#include <string.h>

#define INCHES_PER_POINT 2
#define STATION_KEEPING_TENTHS 2

static int modifier_for_inches(int inches)
{
    return (inches > 4) + (inches > 8) + (inches > 12) + (inches > 18) + (inches > 34);
}

static const char *motion_code(const MusterDesign *design)
{
    static const char *const codes[MUSTER_MOTION_COUNT] = {
        [MUSTER_MOTION_TRACKED] = "t",   [MUSTER_MOTION_WHEELED] = "w",
        [MUSTER_MOTION_HOVER] = "h",     [MUSTER_MOTION_VTOL] = "v",
        [MUSTER_MOTION_WIGE] = "g",      [MUSTER_MOTION_NAVAL] = "n",
        [MUSTER_MOTION_HYDROFOIL] = "n", [MUSTER_MOTION_SUBMARINE] = "s",
        [MUSTER_MOTION_RAIL] = "r",      [MUSTER_MOTION_MAGLEV] = "r",
        [MUSTER_MOTION_LEG] = "f",       [MUSTER_MOTION_JUMP] = "f",
        [MUSTER_MOTION_MOTORIZED] = "m", [MUSTER_MOTION_UMU] = "s",
        [MUSTER_MOTION_AERODYNE] = "a",  [MUSTER_MOTION_SPHEROID] = "p",
        [MUSTER_MOTION_AIRSHIP] = "i",   [MUSTER_MOTION_STATION_KEEPING] = "k",
    };

    if (design->quadvee)
        return design->construction->mek.wheeled ? "qw" : "qt";
    return codes[design->motion] != NULL ? codes[design->motion] : "";
}

static void fly(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    MusterStrikeFigures *figures = conversion->figures;
    bool warship = design->family == MUSTER_FAMILY_WARSHIP;
    bool keeps_station = design->shape == MUSTER_SHAPE_CAPITAL_SHIP && !warship;
    Moves *moves = &conversion->moves;

    moves->code = warship ? "" : keeps_station ? "k" : motion_code(design);
    moves->main = moves->best = keeps_station
                                    ? STATION_KEEPING_TENTHS
                                    : muster_movement(design, conversion->as_built, MUSTER_EDITION_051).walk;
    (void)snprintf(figures->move, sizeof figures->move, "%s%d%s", keeps_station ? "0." : "", moves->main,
                   moves->code);
}

/* A suit's myomer booster does not count, nor does the weight of a platoon's artillery cannon. */
static int trooper_walk(const Conversion *conversion, MusterMovement points)
{
    if (conversion->design->family == MUSTER_FAMILY_INFANTRY)
        return conversion->fitted[MUSTER_ITEM_ARTILLERY_CANNON] > 0
                   ? platoon_points_without_guns(conversion->design)
                   : points.walk;
    return conversion->design->walk + (conversion->fitted[MUSTER_ITEM_BA_MECHANICAL_JUMP_BOOSTER] > 0);
}

/* Troopers have one way of moving, the best. */
static Moves trooper_moves(const Conversion *conversion, MusterMovement points)
{
    MusterMotion motion = conversion->design->motion;
    int walk = trooper_walk(conversion, points);
    int inches = INCHES_PER_POINT * (points.underwater > 0 ? points.underwater : larger(walk, points.jump));

    if (points.jump > 0 && motion != MUSTER_MOTION_VTOL &&
        (points.jump >= walk || motion == MUSTER_MOTION_JUMP))
        return (Moves){.code = "j", .main = inches, .jump = inches};
    return (Moves){.code = motion_code(conversion->design), .main = inches};
}

/* Modular armour does not shorten a jump here, and only a Mek's wing lengthens it. */
static int machine_jump(const Conversion *conversion, MusterMovement points)
{
    if (!strike_is_mek(conversion))
        return conversion->design->jump;
    return points.jump + (points.jump > 0 && conversion->fitted[MUSTER_ITEM_MODULAR_ARMOR] > 0);
}

static int machine_points(const Conversion *conversion)
{
    const int *fitted = conversion->fitted;
    int boosters = (fitted[MUSTER_ITEM_MASC] > 0) +
                   (fitted[MUSTER_ITEM_SUPERCHARGER] + fitted[MUSTER_ITEM_JET_BOOSTER] > 0);
    int burden = (strike_is_mek(conversion) && mek_has_hardened_legs(conversion->design)) +
                 (fitted[MUSTER_ITEM_MODULAR_ARMOR] > 0) +
                 (fitted[MUSTER_ITEM_MEDIUM_SHIELD] + fitted[MUSTER_ITEM_LARGE_SHIELD] > 0);

    return larger(muster_round(conversion->design->walk * (1 + 0.25 * boosters)) - burden, 0);
}

static Moves machine_moves(const Conversion *conversion, MusterMovement points)
{
    Moves moves = {
        .code = motion_code(conversion->design),
        .main = INCHES_PER_POINT * machine_points(conversion),
        .jump = INCHES_PER_POINT * machine_jump(conversion, points),
        .swim = INCHES_PER_POINT * points.underwater,
        .thrust = conversion->design->land_air ? points.jump : 0,
    };

    if (moves.jump > 0 && moves.jump == moves.main && *moves.code == '\0' && moves.swim == 0)
        moves.code = "j";
    return moves;
}

/* A second way of moving is listed, and is strong or weak if it changes the modifier. */
static void add_other_way(Conversion *conversion, int inches, const char *code, Special strong, Special weak)
{
    MusterStrikeFigures *figures = conversion->figures;
    size_t length = strlen(figures->move);
    int change = modifier_for_inches(inches) - figures->tmm;

    if (inches == 0 || strcmp(code, conversion->moves.code) == 0)
        return;
    (void)snprintf(figures->move + length, sizeof figures->move - length, "/%d\"%s", inches, code);
    specials_add(&conversion->specials, change > 0 ? strong : weak, change > 0 ? change : -change);
}

void strike_movement(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    MusterStrikeFigures *figures = conversion->figures;
    Moves *moves = &conversion->moves;

    if (figures->aerospace) {
        fly(conversion);
        return;
    }

    MusterMovement points = muster_movement(design, conversion->as_built, MUSTER_EDITION_051);

    *moves = strike_is_troopers(conversion) ? trooper_moves(conversion, points)
                                            : machine_moves(conversion, points);
    moves->best = larger(moves->main, larger(moves->jump, moves->swim));
    if (mek_has_airmek_mode(design))
        moves->best = larger(moves->best, AIRMEK_INCHES_PER_THRUST * moves->thrust);
    figures->tmm = (int8_t)modifier_for_inches(moves->main);
    (void)snprintf(figures->move, sizeof figures->move, "%d\"%s", moves->main, moves->code);
    add_other_way(conversion, moves->jump, "j", SP_JMPS, SP_JMPW);
    add_other_way(conversion, moves->swim, "s", SP_SUBS, SP_SUBW);
}
