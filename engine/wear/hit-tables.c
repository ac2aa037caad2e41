#include "hit-tables.h"

#include "engine/rules/metrics/cluster.h"

#define ROLLS (HIGHEST_ROLL - LOWEST_ROLL + 1)

enum {
    HD,
    CT,
    RT,
    LT,
    RA,
    LA,
    RL,
    LL
};

/* A quad's front legs stand in for arms. From the rear the table is that of the front. */
static const uint8_t mek_table[][ROLLS] = {
    [FROM_FRONT] = {CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD},
    [FROM_LEFT] = {LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD},
    [FROM_RIGHT] = {RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD},
};

int mek_hit_location(Direction from, int roll)
{
    return mek_table[from == FROM_REAR ? FROM_FRONT : from][roll - LOWEST_ROLL];
}

static int tripod_leg(Direction from, MusterDice *dice)
{
    int roll = 1 + muster_dice_below(dice, 6) + (from == FROM_LEFT) - (from == FROM_RIGHT);

    return roll <= 2 ? MUSTER_MEK_RIGHT_LEG : roll <= 4 ? MUSTER_MEK_CENTER_LEG : MUSTER_MEK_LEFT_LEG;
}

static Strike strike_mek(const MusterDesign *design, Direction from, MusterDice *dice)
{
    int location = mek_hit_location(from, muster_dice_2d6(dice));

    if (design->shape == MUSTER_SHAPE_TRIPOD && location >= RL)
        location = tripod_leg(from, dice);
    return (Strike){location, .rear = from == FROM_REAR && design->locations[location].has_rear};
}

/* A vehicle's table names the face toward the attacker, or one of the two beside it. */
enum {
    NEAR,
    FIRST_FLANK,
    SECOND_FLANK,
    TURRET,
    ROTOR,
    MOTIVE = 1 << 3
};

static const uint8_t vehicle_tables[][ROLLS] = {
    [MUSTER_SHAPE_TANK] = {NEAR, NEAR | MOTIVE, NEAR | MOTIVE, FIRST_FLANK | MOTIVE, NEAR, NEAR, NEAR,
                           SECOND_FLANK | MOTIVE, TURRET, TURRET, TURRET},
    [MUSTER_SHAPE_SUPERHEAVY_TANK] = {NEAR, FIRST_FLANK | MOTIVE, NEAR | MOTIVE, NEAR | MOTIVE, NEAR, NEAR,
                                      NEAR, NEAR | MOTIVE, TURRET, TURRET, TURRET},
    [MUSTER_SHAPE_VTOL] = {NEAR, ROTOR, TURRET, FIRST_FLANK, NEAR, NEAR, NEAR, SECOND_FLANK, ROTOR, ROTOR,
                           ROTOR},
};

static const uint8_t sides_struck[][3] = {
    [FROM_FRONT] = {FROM_FRONT, FROM_RIGHT, FROM_LEFT},
    [FROM_LEFT] = {FROM_LEFT, FROM_FRONT, FROM_REAR},
    [FROM_RIGHT] = {FROM_RIGHT, FROM_FRONT, FROM_REAR},
    [FROM_REAR] = {FROM_REAR, FROM_LEFT, FROM_RIGHT},
};

enum {
    VEHICLE_RIGHT = VEHICLE_FRONT + 1,
    VEHICLE_LEFT
};

/* A superheavy has a second pair of sides, which come before its rear. */
static int extra_sides(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK ? 2 : 0;
}

VehicleFace vehicle_face(const MusterDesign *design, int location)
{
    int rear = vehicle_rear(design);

    if (location >= vehicle_turret(design))
        return FACE_TURRET;
    if (location >= rear)
        return location == rear ? FACE_REAR : FACE_ROTOR;
    return location == VEHICLE_FRONT ? FACE_FRONT : FACE_SIDE;
}

static int side_location(const MusterDesign *design, Direction side, MusterDice *dice)
{
    if (side == FROM_FRONT)
        return VEHICLE_FRONT;
    if (side == FROM_REAR)
        return vehicle_rear(design);
    return (side == FROM_LEFT ? VEHICLE_LEFT : VEHICLE_RIGHT) +
           extra_sides(design) * muster_dice_below(dice, 2);
}

static bool has_location(const MusterDesign *design, int location)
{
    return location < design->location_count && design->locations[location].present;
}

static Strike strike_vehicle(const MusterDesign *design, Direction from, MusterDice *dice)
{
    int entry = vehicle_tables[design->shape][muster_dice_2d6(dice) - LOWEST_ROLL];
    int part = entry & ~MOTIVE, turret = vehicle_turret(design);

    if (part == TURRET && has_location(design, turret))
        return (Strike){turret + (has_location(design, turret + 1) ? muster_dice_below(dice, 2) : 0)};
    if (part >= TURRET && design->shape == MUSTER_SHAPE_VTOL)
        return (Strike){VTOL_ROTOR};
    return (Strike){side_location(design, sides_struck[from][part == TURRET ? NEAR : part], dice),
                    .motive = entry & MOTIVE};
}

Strike strike_roll(const MusterDesign *design, Direction from, MusterDice *dice)
{
    return design->family == MUSTER_FAMILY_MEK ? strike_mek(design, from, dice)
                                               : strike_vehicle(design, from, dice);
}
