/* Combat and support vehicles. */
#include "ground.h"

#define HYDROFOIL_BONUS 1.25
#define STEALTH_MODIFIER 2
#define MAST_MOUNT_BONUS 10

/* MegaMek exempts an ordinary tank's turret locations by number, whatever the shape. */
#define FIRST_TURRET 5
#define SECOND_TURRET 6

static WeaponFacing facing(const MusterDesign *design, const MusterMount *mount)
{
    return (mount->location == VEHICLE_FRONT ? FACING_FRONT : 0) |
           (mount->location == vehicle_rear(design) ? FACING_REAR : 0) |
           (mount->location == FIRST_TURRET || mount->location == SECOND_TURRET ? FACING_FREE : 0);
}

static bool engine_is_hit(const Scoring *scoring)
{
    return scoring->condition->hits[MUSTER_HIT_ENGINE] > 0;
}

static bool is_stranded(const Scoring *scoring)
{
    const MusterCondition *condition = scoring->condition;

    if (engine_is_hit(scoring) || condition->hits[MUSTER_HIT_MOTIVE_POINTS] >= scoring->design->walk)
        return true;
    if (scoring->design->shape == MUSTER_SHAPE_VTOL)
        return condition->locations[VTOL_ROTOR].flags &
               (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF);
    return scoring->construction->vehicle.trailer;
}

static int cruise_points(const Scoring *scoring, int burden)
{
    int points = scoring->design->walk;

    if (is_stranded(scoring))
        return 0;
    if (scoring_has(scoring, MUSTER_ITEM_HYDROFOIL))
        points = muster_round(points * HYDROFOIL_BONUS);
    points -= scoring->condition->hits[MUSTER_HIT_MOTIVE_POINTS] +
              scoring_has(scoring, MUSTER_ITEM_DUNE_BUGGY) + burden;
    return larger(points, 0);
}

/* Battle value counts the jets that it was built with. */
static MusterMovement movement(const Scoring *scoring, MovementPurpose purpose)
{
    bool actual = purpose == MOVEMENT_ACTUAL;
    int burden = actual && scoring_has(scoring, MUSTER_ITEM_MODULAR_ARMOR);
    int cruise = cruise_points(scoring, burden);
    int jets = engine_is_hit(scoring) ? 0 : larger(scoring->working[MUSTER_ITEM_JUMP_JET] - burden, 0);
    bool boosted = scoring_has(scoring, MUSTER_ITEM_SUPERCHARGER) ||
                   scoring_has(scoring, MUSTER_ITEM_JET_BOOSTER) || scoring_has(scoring, MUSTER_ITEM_MASC);

    return (MusterMovement){
        .walk = cruise,
        .run = running_points(cruise),
        .jump = actual ? jets : scoring->design->jump,
        .boosted_run = boosted ? 2 * cruise : 0,
    };
}

double support_fire_control(const Scoring *scoring)
{
    if (scoring_has(scoring, MUSTER_ITEM_BASIC_FIRE_CONTROL))
        return 0.9;
    return scoring_has(scoring, MUSTER_ITEM_ADVANCED_FIRE_CONTROL) ? 1 : 0.8;
}

static void begin(Scoring *scoring)
{
    if (scoring->design->family == MUSTER_FAMILY_SUPPORT_VEHICLE)
        scoring->fire_control = support_fire_control(scoring);
    scoring->unpowered = engine_is_hit(scoring);
}

static double motive_factor(MusterMotion motion)
{
    switch (motion) {
    case MUSTER_MOTION_TRACKED:
        return 0.9;
    case MUSTER_MOTION_WHEELED:
        return 0.8;
    case MUSTER_MOTION_HOVER:
    case MUSTER_MOTION_VTOL:
    case MUSTER_MOTION_WIGE:
        return 0.7;
    default:
        return 0.6;
    }
}

static double modification_bonus(MusterItemType type)
{
    switch (type) {
    case MUSTER_ITEM_FULLY_AMPHIBIOUS:
        return 0.2;
    case MUSTER_ITEM_LIMITED_AMPHIBIOUS:
    case MUSTER_ITEM_DUNE_BUGGY:
    case MUSTER_ITEM_FLOTATION_HULL:
    case MUSTER_ITEM_ENVIRONMENTAL_SEALING:
    case MUSTER_ITEM_ARMORED_MOTIVE_SYSTEM:
        return 0.1;
    default:
        return 0;
    }
}

static int evasion(const Scoring *scoring)
{
    const MusterDesign *design = scoring->design;
    int run = scoring->movement.boosted_run;
    bool airborne = run > 0 && (design->shape == MUSTER_SHAPE_VTOL || design->motion == MUSTER_MOTION_WIGE);
    bool stealthy = scoring_has_stealth_plate(scoring);

    return scoring_best_modifier(scoring, movement_modifier(run) + airborne) +
           (stealthy && (run > 0 || scoring->movement.jump > 0) ? STEALTH_MODIFIER : 0);
}

static void defensive_factor(Scoring *scoring)
{
    double factor = motive_factor(scoring->design->motion);

    if (scoring->design->family == MUSTER_FAMILY_VEHICLE) {
        FOR_EACH_RATED (fitting, scoring->design, ROLE_FITTING)
            factor += modification_bonus(fitting->type);
    }
    scoring_multiply(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Motive type"), factor);
    scoring_apply_modifier(scoring, evasion(scoring));
}

static bool is_on_mast(const Scoring *scoring, const RatedMount *item)
{
    return scoring->design->shape == MUSTER_SHAPE_VTOL && item->location == VTOL_ROTOR &&
           scoring_has(scoring, MUSTER_ITEM_MAST_MOUNT);
}

static double item_value(const Scoring *scoring, const RatedMount *rated)
{
    const MusterEquipment *item = muster_equipment(rated->equipment);
    bool senses = muster_equipment_is(item, MUSTER_IS_ECM) || muster_equipment_is(item, MUSTER_IS_PROBE);

    return scoring_item_value(scoring, rated) + (senses && is_on_mast(scoring, rated) ? MAST_MOUNT_BONUS : 0);
}

/* A C3 set has no value of its own, except on a mast. */
static void offensive_equipment(Scoring *scoring)
{
    scoring_offensive_equipment(scoring);
    FOR_EACH_RATED (set, scoring->design, ROLE_FITTING) {
        if (is_on_mast(scoring, set) && !scoring_destroyed(scoring, set->mount) &&
            (set->type == MUSTER_ITEM_C3_SLAVE || set->type == MUSTER_ITEM_C3_BOOSTED_SLAVE ||
             set->type == MUSTER_ITEM_C3I))
            scoring_add_item(scoring, MUSTER_TERM_OFFENSIVE_EQUIPMENT, set, MAST_MOUNT_BONUS, 1);
    }
}

static void tonnage(Scoring *scoring)
{
    scoring_add(scoring, MUSTER_TERM_TONNAGE, N_("Tons"), scoring->design->tons, 0.5);
}

/* A train counts its cruising speed, and what was built without any counts 1. */
static void speed_factor(Scoring *scoring)
{
    const MusterDesign *design = scoring->design;
    bool on_rails = motion_is_on_rails(design->motion);
    int points = design->walk == 0 ? 1 : on_rails ? scoring->movement.walk : scoring->movement.boosted_run;

    scoring_apply_speed(scoring, points + (scoring->movement.jump + 1) / 2);
}

const FamilySteps vehicle_steps = {
    .facing = facing,
    .movement = movement,
    .begin = begin,
    .defensive_factor = defensive_factor,
    .offensive_equipment = offensive_equipment,
    .tonnage = tonnage,
    .speed_factor = speed_factor,
    .item_value = item_value,
};
