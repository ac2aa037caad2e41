/* How much of each kind of damage outside its locations a design can take. */
#include "engine/construction/construction.h"
#include <muster/condition.h>

/* The driving modifiers of minor, moderate and heavy damage, each of which counts once. */
#define WORST_MOTIVE_PENALTY (1 + 2 + 3)

static bool has_turret(const MusterDesign *design, bool second)
{
    int first = vehicle_turret(design);

    return first + second < design->location_count && design->locations[first + second].present;
}

static int vehicle_limit(const MusterDesign *design, MusterHit hit)
{
    switch (hit) {
    case MUSTER_HIT_MOTIVE_POINTS:
        return design->walk;
    case MUSTER_HIT_MOTIVE_PENALTY:
        return WORST_MOTIVE_PENALTY;
    case MUSTER_HIT_TURRET_LOCK:
    case MUSTER_HIT_SECOND_TURRET_LOCK:
        return has_turret(design, hit == MUSTER_HIT_SECOND_TURRET_LOCK);
    case MUSTER_HIT_DRIVER:
    case MUSTER_HIT_COMMANDER:
    case MUSTER_HIT_ENGINE:
        return 1;
    case MUSTER_HIT_SENSORS:
        return 4;
    default:
        return 0;
    }
}

static int aerospace_limit(const MusterDesign *design, MusterHit hit)
{
    bool fighter = design->shape == MUSTER_SHAPE_FIGHTER;
    bool capital = design->shape == MUSTER_SHAPE_CAPITAL_SHIP;

    switch (hit) {
    case MUSTER_HIT_INTEGRITY:
        return design->integrity;
    case MUSTER_HIT_HEAT_SINKS:
        return design->heat_sinks;
    case MUSTER_HIT_ENGINE:
        return fighter ? 3 : 6;
    case MUSTER_HIT_SENSORS:
    case MUSTER_HIT_AVIONICS:
        return 3;
    case MUSTER_HIT_FIRE_CONTROL:
        return capital ? 0 : 3;
    case MUSTER_HIT_COMBAT_INFORMATION:
        return capital ? 3 : 0;
    case MUSTER_HIT_LEFT_THRUSTER:
    case MUSTER_HIT_RIGHT_THRUSTER:
        return fighter ? 0 : 4;
    case MUSTER_HIT_LIFE_SUPPORT:
        return !fighter;
    case MUSTER_HIT_LANDING_GEAR:
        return !capital;
    case MUSTER_HIT_DOCKING_COLLAR:
        return design->family == MUSTER_FAMILY_DROPSHIP;
    case MUSTER_HIT_JUMP_BOOM:
        return design->family == MUSTER_FAMILY_DROPSHIP &&
               design->construction->aero.collar != COLLAR_WITHOUT_BOOM;
    case MUSTER_HIT_JUMP_DRIVE:
        return design->jump_drive_integrity;
    case MUSTER_HIT_SAIL:
        return design->sail_integrity;
    default:
        return 0;
    }
}

int muster_hit_limit(const MusterDesign *design, MusterHit hit)
{
    switch (design->shape) {
    case MUSTER_SHAPE_TANK:
    case MUSTER_SHAPE_SUPERHEAVY_TANK:
    case MUSTER_SHAPE_VTOL:
        return vehicle_limit(design, hit);
    case MUSTER_SHAPE_FIGHTER:
    case MUSTER_SHAPE_SMALL_CRAFT:
    case MUSTER_SHAPE_CAPITAL_SHIP:
        return aerospace_limit(design, hit);
    default:
        return 0;
    }
}
