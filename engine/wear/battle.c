/* Fire in the shape that a battle gives it. There is no attacker, range or roll to hit. */
#include "course.h"
#include "hit-tables.h"

#include <muster/wear.h>

/* Enough to strip the heaviest Mek of nearly everything. */
#define SALVOS 60
#define MOST_HITS_IN_A_SALVO 5
/* A hit lands where the last one did, one time in this many. */
#define CLUSTERING 3
/* A rotor takes a tenth of a hit, rounded up. */
#define ROTOR_DIVISOR 10

/* Each is listed as often as it comes. The sizes run from a machine gun's to an AC/20's. */
static const uint8_t hit_sizes[] = {2, 2, 2, 3, 5, 5, 5, 5, 5, 5, 7, 8, 10, 10, 15, 20};
static const Direction directions[] = {FROM_FRONT, FROM_FRONT, FROM_FRONT, FROM_FRONT, FROM_FRONT,
                                       FROM_LEFT,  FROM_LEFT,  FROM_RIGHT, FROM_RIGHT, FROM_REAR};

bool muster_design_takes_battle_wear(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_MEK || design->shape == MUSTER_SHAPE_TANK ||
           design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK || design->shape == MUSTER_SHAPE_VTOL;
}

static void add_hit(Course *course, Strike strike, int size, MusterDice *dice)
{
    if (course->design->shape == MUSTER_SHAPE_VTOL &&
        vehicle_face(course->design, strike.location) == FACE_ROTOR)
        size = (size + ROTOR_DIVISOR - 1) / ROTOR_DIVISOR;
    Blow through = {BLOW_FRAME, strike.location, strike.rear,
                    size - plate_left(course->end, strike.location, strike.rear)};

    course_add(course, (Blow){BLOW_PLATE, strike.location, strike.rear, size});
    if (!course_add(course, through))
        return;
    course_roll_criticals(course, through, dice);
    if (strike.motive)
        course_roll_motive_damage(course, through, dice);
}

static void add_salvo(Course *course, MusterDice *dice)
{
    Direction from = directions[muster_dice_below(dice, G_N_ELEMENTS(directions))];
    Strike strike = strike_roll(course->design, from, dice);

    for (int hits = 1 + muster_dice_below(dice, MOST_HITS_IN_A_SALVO); hits > 0; hits--) {
        add_hit(course, strike, hit_sizes[muster_dice_below(dice, G_N_ELEMENTS(hit_sizes))], dice);
        if (muster_dice_below(dice, CLUSTERING) > 0)
            strike = strike_roll(course->design, from, dice);
    }
}

void course_add_battle(Course *course, MusterDice *dice)
{
    for (int salvo = 0; salvo < SALVOS; salvo++)
        add_salvo(course, dice);
    /* What the dice left is taken too, so that the floor depends little on the seed. */
    course_add_even_wear(course);
    course_add_last_criticals(course, dice);
}
