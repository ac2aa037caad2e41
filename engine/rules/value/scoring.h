/* The one battle value calculation. A family of units supplies only the steps in which it differs.
 *
 * Steps add to a running rating in MegaMek's order, because a total that lands on a half is decided by the
 * last bit of the sum. */
#pragma once

#include "engine/construction/construction.h"
#include <muster/score.h>

/* Marks the text of a line of the working, which is translated only if it is reported. */
#ifndef N_
#define N_(text) (text)
#endif

#define ARMOR_POINT_VALUE 2.5

/* A score before anything is added to it. */
#define SCORE_START                             \
    {                                           \
        .terms = {                              \
            [MUSTER_TERM_DEFENSIVE_FACTOR] = 1, \
            [MUSTER_TERM_SPEED_FACTOR] = 1,     \
            [MUSTER_TERM_OVERALL_FACTOR] = 1    \
        }                                       \
    }

typedef struct Scoring Scoring;
typedef void (*ScoringStep)(Scoring *scoring);
typedef bool (*MountFilter)(const Scoring *scoring, const RatedMount *rated);

typedef enum {
    MOVEMENT_ACTUAL,
    MOVEMENT_FOR_VALUE, /* as battle value reckons it: with triple-strength myomer hot, modular armour ignored
                         */
} MovementPurpose;

/* A member left NULL takes the shared step that its comment names. */
typedef struct {
    /* Runs once, as the design is built. Otherwise every weapon is free. */
    WeaponFacing (*facing)(const MusterDesign *design, const MusterMount *mount);

    /* Otherwise the declared walk and jump, and a run of half as much again. */
    MusterMovement (*movement)(const Scoring *scoring, MovementPurpose purpose);
    ScoringStep begin;     /* sets fire_control and aes_locations, if the family has either */
    ScoringStep calculate; /* scoring_calculate: all that follows, in this order */

    ScoringStep armor;               /* scoring_armor */
    ScoringStep structure;           /* scoring_structure */
    ScoringStep defensive_equipment; /* scoring_defensive_equipment */
    ScoringStep explosives;          /* nothing */
    ScoringStep defensive_factor;    /* every family has its own */
    ScoringStep weapons;             /* scoring_weapons */
    ScoringStep ammunition;          /* scoring_ammunition */
    ScoringStep offensive_equipment; /* scoring_offensive_equipment */
    ScoringStep tonnage;             /* nothing */
    ScoringStep speed_factor;        /* scoring_speed_factor */
    ScoringStep overall_factor;      /* scoring_overall_factor */

    /* The heat that it can spend on weapons. Otherwise they never overheat. */
    int (*heat_efficiency)(Scoring *scoring);
    /* Of a bin that has rounds. Otherwise a full bin's value. */
    double (*bin_value)(const Scoring *scoring, const RatedMount *bin);
    /* Of defensive or offensive equipment. Otherwise scoring_item_value. */
    double (*item_value)(const Scoring *scoring, const RatedMount *item);
} FamilySteps;

struct Scoring {
    const MusterDesign *design;
    const MusterConstruction *construction;
    const MusterCondition *condition;
    MusterEdition edition;
    const FamilySteps *steps;
    MusterScore *score;
    MusterWorkingFunc report; /* NULL unless the working is wanted */
    void *report_data;

    MusterMovement movement; /* for value */
    double fire_control;     /* multiplies weapons and ammunition; starts at 1 */
    uint16_t aes_locations;  /* arms whose weapons an actuator enhancement system helps */
    bool rear_is_front;
    bool unpowered;                          /* weapons that draw on the engine cannot fire */
    int section;                             /* the trooper or arc in hand, for a family's own filters */
    uint8_t working[MUSTER_ITEM_TYPE_COUNT]; /* how many fittings of each type work, up to 255 */
};

const FamilySteps *family_steps(MusterFamily family);

/* The state of a mount. Most rules ask whether it works. Some ask only whether it is destroyed, which an item
 * in a limb that is blown off or breached is not. */

static inline bool scoring_works(const Scoring *scoring, int mount)
{
    return muster_condition_mount_works(scoring->condition, scoring->design, mount);
}

static inline bool scoring_destroyed(const Scoring *scoring, int mount)
{
    return muster_condition_mount_lost(scoring->condition, scoring->design, mount, MUSTER_LOCATION_DESTROYED);
}

static inline int scoring_usable_shots(const Scoring *scoring, int mount)
{
    return scoring_works(scoring, mount) ? scoring->condition->mounts[mount].shots : 0;
}

/* What a bin holds now. */
static inline MusterEquipmentId scoring_munition(const Scoring *scoring, int mount)
{
    return scoring->condition->mounts[mount].equipment;
}

static inline bool scoring_has(const Scoring *scoring, MusterItemType fitting)
{
    return scoring->working[fitting] > 0;
}

static inline bool scoring_has_stealth_plate(const Scoring *scoring)
{
    MusterArmorType type = scoring->construction->plate[0].type;

    return !scoring->construction->patchwork &&
           (type == MUSTER_ARMOR_VEHICULAR_STEALTH || type == MUSTER_ARMOR_STEALTH);
}

/* Recording. WHAT is marked with N_(). */

void scoring_report(const Scoring *scoring, MusterWorkingLine line);

/* The rating that a term belongs to. */
static inline double *scoring_rating(Scoring *scoring, MusterTerm term)
{
    return term <= MUSTER_TERM_DEFENSIVE_FACTOR ? &scoring->score->defensive
           : term <= MUSTER_TERM_SPEED_FACTOR   ? &scoring->score->offensive
                                                : &scoring->score->exact;
}

/* Adds the line's product to its term and rating. */
static inline void scoring_add_line(Scoring *scoring, MusterWorkingLine line)
{
    double value = line.base * line.multiplier;

    scoring->score->terms[line.term] += value;
    *scoring_rating(scoring, line.term) += value;
    if (scoring->report != NULL && value != 0)
        scoring_report(scoring, line);
}

static inline void scoring_add(Scoring *scoring, MusterTerm term, const char *what, double base,
                               double multiplier)
{
    scoring_add_line(
        scoring, (MusterWorkingLine){term, what, MUSTER_NO_EQUIPMENT, MUSTER_NO_LOCATION, base, multiplier});
}

static inline void scoring_add_item(Scoring *scoring, MusterTerm term, const RatedMount *rated, double base,
                                    double multiplier)
{
    scoring_add_line(scoring, (MusterWorkingLine){term, NULL, scoring_munition(scoring, rated->mount),
                                                  rated->location, base, multiplier});
}

/* Multiplies one of the three factors, and its rating with it. */
void scoring_multiply(Scoring *scoring, MusterTerm term, const char *what, double factor);

/* Shows a figure that other lines rest on. */
static inline void scoring_note(const Scoring *scoring, MusterTerm term, const char *what, double figure)
{
    if (scoring->report != NULL)
        scoring_report(scoring, (MusterWorkingLine){term, what, MUSTER_NO_EQUIPMENT, MUSTER_NO_LOCATION,
                                                    figure, .is_note = true});
}

/* The shared steps, for an override to call or a family to name. */

void scoring_skip(Scoring *scoring);
void scoring_calculate(Scoring *scoring); /* defence, offence, their sum, then the overall factor */
void scoring_armor(Scoring *scoring);
void scoring_structure(Scoring *scoring);
void scoring_defensive_equipment(Scoring *scoring);
void scoring_weapons(Scoring *scoring);
void scoring_ammunition(Scoring *scoring);
void scoring_offensive_equipment(Scoring *scoring);
void scoring_speed_factor(Scoring *scoring);
void scoring_overall_factor(Scoring *scoring);

/* Their parts. */

/* What is left of the plate, at VALUE a point. EXTRA points are added to each location where they are valued
 * one by one, and otherwise to the whole. */
void scoring_add_armor(Scoring *scoring, double value, int extra);
/* What is left of the structure, at its type's value times MULTIPLIER. */
void scoring_add_structure(Scoring *scoring, double multiplier);
/* Keeps the defensive rating from falling below 1. */
void scoring_floor_defense(Scoring *scoring);
/* Whether it counts as explosive now. A bin answers for the munition that it holds. */
bool scoring_explodes(const Scoring *scoring, const RatedMount *rated);
double scoring_item_value(const Scoring *scoring, const RatedMount *item);

/* The modifier for moving that far in a turn: 0 to 6. */
int movement_modifier(int points);
/* The best of running, jumping and swimming, of which RUNNING is the modifier for the first. */
int scoring_best_modifier(const Scoring *scoring, int running);
void scoring_apply_modifier(Scoring *scoring, int modifier);
/* The same, with a BONUS to the factor for being small or hidden. */
void scoring_apply_evasion(Scoring *scoring, int modifier, double bonus);
void scoring_apply_speed(Scoring *scoring, int points);

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

/* Half as much again, rounded up. */
static inline int running_points(int walk)
{
    return walk + (walk + 1) / 2;
}

/* With every modifier but overheating. 0 if it does not work. */
double scoring_weapon_value(const Scoring *scoring, const RatedMount *weapon);
double scoring_weapon_heat(const Scoring *scoring, const RatedMount *weapon);
/* Adds that value times SHARE, such as an arc's factor, which WHAT names unless it is 1. */
void scoring_add_weapon(Scoring *scoring, const RatedMount *weapon, const char *what, double share);
/* The bins, each kind capped by the weapons that fire it, times SHARE. A NULL filter takes all. */
void scoring_add_ammunition(Scoring *scoring, MountFilter bins, MountFilter weapons, double share);
