/* Everything that flies on thrust, from fighters to stations. */
#include "aero.h"

#include "engine/rules/heat.h"
#include "engine/rules/value/ground/ground.h"
#include "engine/rules/value/roles.h"
#include <math.h>
#include <muster/loadout.h>

#define INTEGRITY_POINT_VALUE 2
#define BLUE_SHIELD_FACTOR 1.2
#define STEALTH_BONUS 0.3
#define CRAMPED_FACTOR 0.95
#define AMMUNITION_PENALTY 15
#define TOLERATED_HEAT 6
#define BOMBS_FOR_A_THRUST_POINT 5

static WeaponFacing facing(const MusterDesign *design, const MusterMount *mount)
{
    return mount->location == AERO_AFT || (mount->flags & MUSTER_MOUNT_REAR) ? FACING_REAR : FACING_FRONT;
}

static int remaining(const Scoring *scoring, int built, MusterHit hit)
{
    return larger(built - larger(scoring->condition->hits[hit], 0), 0);
}

static int bomb_drag(const MusterCondition *condition)
{
    return (muster_condition_hardpoints_used(condition) + BOMBS_FOR_A_THRUST_POINT - 1) /
           BOMBS_FOR_A_THRUST_POINT;
}

/* Battle value takes no account of what it carries. */
static MusterMovement movement(const Scoring *scoring, MovementPurpose purpose)
{
    const MusterDesign *design = scoring->design;
    bool fighter = design->shape == MUSTER_SHAPE_FIGHTER;
    int hits = larger(scoring->condition->hits[MUSTER_HIT_ENGINE], 0);
    int thrust =
        hits < muster_hit_limit(design, MUSTER_HIT_ENGINE) ? design->walk - hits * (fighter ? 2 : 1) : 0;

    if (purpose == MOVEMENT_ACTUAL)
        thrust -=
            scoring_has(scoring, MUSTER_ITEM_MODULAR_ARMOR) + (fighter ? bomb_drag(scoring->condition) : 0);
    thrust = larger(thrust, 0);
    return (MusterMovement){.walk = thrust, .run = running_points(thrust)};
}

static void begin(Scoring *scoring)
{
    if (scoring->design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT)
        scoring->fire_control = support_fire_control(scoring);
}

static void capital_armor(Scoring *scoring)
{
    scoring_add_armor(scoring, ARMOR_POINT_VALUE * CAPITAL_SCALE, 0);
}

static void integrity(Scoring *scoring)
{
    double scale = scoring->design->shape == MUSTER_SHAPE_CAPITAL_SHIP ? CAPITAL_SCALE
                   : scoring_has(scoring, MUSTER_ITEM_BLUE_SHIELD)     ? BLUE_SHIELD_FACTOR
                                                                       : 1;

    scoring_add(scoring, MUSTER_TERM_STRUCTURE, N_("Structural integrity"),
                remaining(scoring, scoring->design->integrity, MUSTER_HIT_INTEGRITY),
                INTEGRITY_POINT_VALUE * scale);
}

/* One CASE anywhere protects the whole craft, and every Clan craft has it. */
static bool has_case(const MusterDesign *design)
{
    FOR_EACH_RATED (fitting, design, ROLE_FITTING) {
        if (roles_is_case(fitting->type) && fitting->location != MUSTER_NO_LOCATION)
            return true;
    }
    return design->clan;
}

static bool is_first_of_its_munition(const Scoring *scoring, const RatedMount *bin)
{
    for (const RatedMount *other = bin; other > design_role_start(scoring->design, ROLE_EXPLOSIVE);) {
        other--;
        if (scoring_munition(scoring, other->mount) == scoring_munition(scoring, bin->mount) &&
            scoring_explodes(scoring, other))
            return false;
    }
    return true;
}

/* Each munition counts once, however many bins hold it. */
static void explosives(Scoring *scoring)
{
    if (has_case(scoring->design))
        return;
    FOR_EACH_RATED (item, scoring->design, ROLE_EXPLOSIVE) {
        if (!scoring_explodes(scoring, item))
            continue;
        if (muster_equipment(item->equipment)->kind != MUSTER_KIND_AMMO)
            scoring_add_item(scoring, MUSTER_TERM_EXPLOSIVE, item, -1, 1);
        else if (is_first_of_its_munition(scoring, item))
            scoring_add_item(scoring, MUSTER_TERM_EXPLOSIVE, item, -AMMUNITION_PENALTY, 1);
    }
    scoring_floor_defense(scoring);
}

static double type_factor(MusterFamily family)
{
    switch (family) {
    case MUSTER_FAMILY_FIGHTER:
        return 1.2;
    case MUSTER_FAMILY_CONVENTIONAL_FIGHTER:
        return 1.1;
    case MUSTER_FAMILY_WARSHIP:
        return 0.8;
    case MUSTER_FAMILY_JUMPSHIP:
        return 0.75;
    case MUSTER_FAMILY_STATION:
        return 0.7;
    default:
        return 1;
    }
}

/* Speed is no defence here. */
static void defensive_factor(Scoring *scoring)
{
    double factor = type_factor(scoring->design->family);

    if (scoring->design->shape != MUSTER_SHAPE_CAPITAL_SHIP && scoring_has_stealth_plate(scoring))
        scoring_multiply(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Type of craft, with stealth armour"),
                         factor + STEALTH_BONUS);
    else
        scoring_multiply(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Type of craft"), factor);
}

int aero_cooling(const Scoring *scoring)
{
    int sinks = remaining(scoring, scoring->design->heat_sinks, MUSTER_HIT_HEAT_SINKS);
    int cooling = scoring->construction->heat_sink == MUSTER_ID_HEAT_SINK ? sinks : 2 * sinks;

    if (scoring_has(scoring, MUSTER_ITEM_RADICAL_HEAT_SINK))
        cooling += (int)ceil(sinks * RADICAL_COOLING);
    scoring_note(scoring, MUSTER_TERM_HEAT, N_("Heat sinks"), cooling);
    return cooling;
}

static int heat_efficiency(Scoring *scoring)
{
    scoring_note(scoring, MUSTER_TERM_HEAT, N_("Heat that any craft bears"), TOLERATED_HEAT);
    return TOLERATED_HEAT + aero_cooling(scoring);
}

/* A large craft's bin holds many lots. Whole ones count, and the last counts until it is gone. */
static double bin_value_by_lots(const Scoring *scoring, const RatedMount *bin)
{
    MusterEquipmentId munition = scoring_munition(scoring, bin->mount);
    int lot = larger(muster_ammo_shots(munition, scoring->edition), 1);

    return muster_ammo_bv(munition, scoring->edition) *
           larger(scoring_usable_shots(scoring, bin->mount) / lot, 1);
}

/* A JumpShip's station-keeping drive counts as one point, and a station's as none. */
static void capital_speed_factor(Scoring *scoring)
{
    MusterFamily family = scoring->design->family;

    scoring_apply_speed(scoring, family == MUSTER_FAMILY_WARSHIP ? scoring->movement.run
                                                                 : family == MUSTER_FAMILY_JUMPSHIP);
}

/* A drone counts as having a cramped cockpit, on top of what any drone loses. */
static void overall_factor(Scoring *scoring)
{
    AeroCockpit cockpit = scoring->construction->aero.cockpit;

    scoring_overall_factor(scoring);
    if (cockpit == AERO_COCKPIT_SMALL)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Small cockpit"), CRAMPED_FACTOR);
    else if (cockpit == AERO_COCKPIT_COMMAND_CONSOLE)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Command console"), CRAMPED_FACTOR);
    else if (scoring_has(scoring, MUSTER_ITEM_DRONE_OPERATING_SYSTEM))
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("No cockpit"), CRAMPED_FACTOR);
}

const FamilySteps fighter_steps = {
    .facing = facing,
    .movement = movement,
    .structure = integrity,
    .explosives = explosives,
    .defensive_factor = defensive_factor,
    .overall_factor = overall_factor,
    .heat_efficiency = heat_efficiency,
};

const FamilySteps air_breather_steps = {
    .facing = facing,
    .movement = movement,
    .begin = begin,
    .structure = integrity,
    .explosives = explosives,
    .defensive_factor = defensive_factor,
    .overall_factor = overall_factor,
};

const FamilySteps dropship_steps = {
    .movement = movement,
    .structure = integrity,
    .defensive_factor = defensive_factor,
    .weapons = aero_arcs,
    .ammunition = scoring_skip,
    .overall_factor = overall_factor,
    .bin_value = bin_value_by_lots,
};

const FamilySteps capital_ship_steps = {
    .movement = movement,
    .armor = capital_armor,
    .structure = integrity,
    .defensive_factor = defensive_factor,
    .weapons = aero_arcs,
    .ammunition = scoring_skip,
    .speed_factor = capital_speed_factor,
    .overall_factor = overall_factor,
    .bin_value = bin_value_by_lots,
};
