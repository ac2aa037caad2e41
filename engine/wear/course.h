/* A course: every blow that takes one unit from its present condition to its floor, in order. No choice
 * among its blows is a mission kill, so a search may leave any of them out. */
#pragma once

#include <glib.h>
#include <muster/dice.h>
#include <muster/score.h>

typedef enum {
    /* These take `amount` points, or any part of them. */
    BLOW_PLATE,
    BLOW_FRAME,
    BLOW_INTEGRITY,
    /* These land whole. */
    BLOW_SLOT,   /* `index` is the slot */
    BLOW_SYSTEM, /* the MusterHit `index` rises to `amount` */
    BLOW_STABILIZER,
    BLOW_TROOPER, /* in battle armour */
} BlowKind;

typedef struct {
    BlowKind kind;
    int location;
    bool rear; /* the plate that it strikes, or must pass */
    int amount;
    int index;
} Blow;

typedef struct {
    const MusterDesign *design;
    MusterEdition edition;
    MusterCondition *start, *end;
    double least_firepower;
    int least_walk;
    int least_frame[MUSTER_MAX_LOCATIONS];
    GArray *blows;
} Course;

static inline bool blow_is_divisible(const Blow *blow)
{
    return blow->kind <= BLOW_INTEGRITY;
}

static inline int plate_left(const MusterCondition *condition, int location, bool rear)
{
    return rear ? condition->locations[location].rear : condition->locations[location].armor;
}

/* course.c */

/* With no blows yet. */
void course_init(Course *course, const MusterDesign *design, const MusterCondition *start,
                 MusterEdition edition);
void course_clear(Course *course);
/* Whether the location is there to be damaged. */
bool course_reaches(const Course *course, int location);
/* The most points that a divisible blow could take from CONDITION. */
int course_room(const Course *course, const MusterCondition *condition, const Blow *blow);
/* False, with nothing changed, if there is nothing to take or plate is in the way. */
bool course_land(const Course *course, MusterCondition *condition, const Blow *blow);
/* Adds the blow if it lands on the course's end. */
bool course_add(Course *course, Blow blow);

/* even.c: takes all the plate that is left, then all the frame or troopers that can be spared. */
void course_add_even_wear(Course *course);

/* battle.c */
void course_add_battle(Course *course, MusterDice *dice);

/* criticals.c: each takes the blow that went through the plate. */
void course_roll_criticals(Course *course, Blow through, MusterDice *dice);
void course_roll_motive_damage(Course *course, Blow through, MusterDice *dice);
/* Wrecks everything else that the unit can fight on without. */
void course_add_last_criticals(Course *course, MusterDice *dice);

/* search.c: makes RESULT the condition whose base value is nearest to GOAL, and returns that value. */
int course_search(const Course *course, int goal, MusterCondition *result);
