/* Stable keys and translated labels for the enumerations of designs, conditions and scores. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/score.h>

typedef struct {
    const char *key, *label;
} Name;

static const Name families[MUSTER_FAMILY_COUNT] = {
    [MUSTER_FAMILY_MEK] = {"mek", N_("Mek")},
    [MUSTER_FAMILY_VEHICLE] = {"vehicle", N_("Combat vehicle")},
    [MUSTER_FAMILY_SUPPORT_VEHICLE] = {"support vehicle", N_("Support vehicle")},
    [MUSTER_FAMILY_BATTLE_ARMOR] = {"battle armour", N_("Battle armour")},
    [MUSTER_FAMILY_INFANTRY] = {"infantry", N_("Infantry")},
    [MUSTER_FAMILY_PROTOMEK] = {"protomek", N_("ProtoMek")},
    [MUSTER_FAMILY_FIGHTER] = {"fighter", N_("Aerospace fighter")},
    [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = {"conventional fighter", N_("Conventional fighter")},
    [MUSTER_FAMILY_FIXED_WING_SUPPORT] = {"fixed-wing support", N_("Fixed-wing support vehicle")},
    [MUSTER_FAMILY_SMALL_CRAFT] = {"small craft", N_("Small craft")},
    [MUSTER_FAMILY_DROPSHIP] = {"dropship", N_("DropShip")},
    [MUSTER_FAMILY_JUMPSHIP] = {"jumpship", N_("JumpShip")},
    [MUSTER_FAMILY_WARSHIP] = {"warship", N_("WarShip")},
    [MUSTER_FAMILY_STATION] = {"station", N_("Space station")},
    [MUSTER_FAMILY_GUN_EMPLACEMENT] = {"gun emplacement", N_("Gun emplacement")},
    [MUSTER_FAMILY_HANDHELD] = {"handheld", N_("Handheld weapon")},
};

static const char *const motions[MUSTER_MOTION_COUNT] = {
    [MUSTER_MOTION_NONE] = NC_("motion", "None"),
    [MUSTER_MOTION_BIPED] = NC_("motion", "Biped"),
    [MUSTER_MOTION_TRIPOD] = NC_("motion", "Tripod"),
    [MUSTER_MOTION_QUAD] = NC_("motion", "Quad"),
    [MUSTER_MOTION_TRACKED] = NC_("motion", "Tracked"),
    [MUSTER_MOTION_WHEELED] = NC_("motion", "Wheeled"),
    [MUSTER_MOTION_HOVER] = NC_("motion", "Hover"),
    [MUSTER_MOTION_VTOL] = NC_("motion", "VTOL"),
    [MUSTER_MOTION_WIGE] = NC_("motion", "WiGE"),
    [MUSTER_MOTION_NAVAL] = NC_("motion", "Naval"),
    [MUSTER_MOTION_HYDROFOIL] = NC_("motion", "Hydrofoil"),
    [MUSTER_MOTION_SUBMARINE] = NC_("motion", "Submarine"),
    [MUSTER_MOTION_RAIL] = NC_("motion", "Rail"),
    [MUSTER_MOTION_MAGLEV] = NC_("motion", "MagLev"),
    [MUSTER_MOTION_LEG] = NC_("motion", "Leg"),
    [MUSTER_MOTION_JUMP] = NC_("motion", "Jump"),
    [MUSTER_MOTION_MOTORIZED] = NC_("motion", "Motorized"),
    [MUSTER_MOTION_UMU] = NC_("motion", "UMU"),
    [MUSTER_MOTION_AERODYNE] = NC_("motion", "Aerodyne"),
    [MUSTER_MOTION_SPHEROID] = NC_("motion", "Spheroid"),
    [MUSTER_MOTION_AIRSHIP] = NC_("motion", "Airship"),
    [MUSTER_MOTION_STATION_KEEPING] = NC_("motion", "Station-Keeping"),
};

static const char *const systems[MUSTER_SYSTEM_COUNT] = {
    [MUSTER_SYSTEM_NONE] = N_("Empty"),
    [MUSTER_SYSTEM_LIFE_SUPPORT] = N_("Life Support"),
    [MUSTER_SYSTEM_SENSORS] = N_("Sensors"),
    [MUSTER_SYSTEM_COCKPIT] = N_("Cockpit"),
    [MUSTER_SYSTEM_ENGINE] = N_("Engine"),
    [MUSTER_SYSTEM_GYRO] = N_("Gyro"),
    [MUSTER_SYSTEM_SHOULDER] = N_("Shoulder"),
    [MUSTER_SYSTEM_UPPER_ARM] = N_("Upper Arm Actuator"),
    [MUSTER_SYSTEM_LOWER_ARM] = N_("Lower Arm Actuator"),
    [MUSTER_SYSTEM_HAND] = N_("Hand Actuator"),
    [MUSTER_SYSTEM_HIP] = N_("Hip"),
    [MUSTER_SYSTEM_UPPER_LEG] = N_("Upper Leg Actuator"),
    [MUSTER_SYSTEM_LOWER_LEG] = N_("Lower Leg Actuator"),
    [MUSTER_SYSTEM_FOOT] = N_("Foot Actuator"),
    [MUSTER_SYSTEM_AVIONICS] = N_("Avionics"),
    [MUSTER_SYSTEM_LANDING_GEAR] = N_("Landing Gear"),
    [MUSTER_SYSTEM_CONVERSION_GEAR] = N_("Conversion Gear"),
    [MUSTER_SYSTEM_PROTO_HEAD] = N_("Head"),
    [MUSTER_SYSTEM_PROTO_TORSO] = N_("Torso"),
    [MUSTER_SYSTEM_PROTO_ARM] = N_("Arm"),
    [MUSTER_SYSTEM_PROTO_LEG] = N_("Leg"),
};

static const char *const hits[MUSTER_HIT_COUNT] = {
    [MUSTER_HIT_MOTIVE_POINTS] = N_("Motive damage"),
    [MUSTER_HIT_MOTIVE_PENALTY] = N_("Driving penalty"),
    [MUSTER_HIT_TURRET_LOCK] = N_("Turret lock"),
    [MUSTER_HIT_SECOND_TURRET_LOCK] = N_("Front turret lock"),
    [MUSTER_HIT_DRIVER] = N_("Driver"),
    [MUSTER_HIT_COMMANDER] = N_("Commander"),
    [MUSTER_HIT_SENSORS] = N_("Sensors"),
    [MUSTER_HIT_ENGINE] = N_("Engine"),
    [MUSTER_HIT_INTEGRITY] = N_("Structural integrity"),
    [MUSTER_HIT_HEAT_SINKS] = N_("Heat sinks"),
    [MUSTER_HIT_AVIONICS] = N_("Avionics"),
    [MUSTER_HIT_FIRE_CONTROL] = N_("Fire control"),
    [MUSTER_HIT_COMBAT_INFORMATION] = N_("Combat information centre"),
    [MUSTER_HIT_LEFT_THRUSTER] = N_("Left thruster"),
    [MUSTER_HIT_RIGHT_THRUSTER] = N_("Right thruster"),
    [MUSTER_HIT_LIFE_SUPPORT] = N_("Life support"),
    [MUSTER_HIT_LANDING_GEAR] = N_("Landing gear"),
    [MUSTER_HIT_DOCKING_COLLAR] = N_("Docking collar"),
    [MUSTER_HIT_JUMP_BOOM] = N_("K-F boom"),
    [MUSTER_HIT_JUMP_DRIVE] = N_("K-F drive"),
    [MUSTER_HIT_SAIL] = N_("Jump sail"),
};

static const Name editions[MUSTER_EDITION_COUNT] = {
    [MUSTER_EDITION_051] = {"0.51", N_("MegaMek 0.51")},
    [MUSTER_EDITION_TOTAL_WARFARE] = {"tw", N_("Total Warfare")},
    [MUSTER_EDITION_CORE] = {"core", N_("Core Rules")},
};

static const Name terms[MUSTER_TERM_COUNT] = {
    [MUSTER_TERM_ARMOR] = {"armor", N_("Armour")},
    [MUSTER_TERM_STRUCTURE] = {"structure", N_("Structure")},
    [MUSTER_TERM_GYRO] = {"gyro", N_("Gyro")},
    [MUSTER_TERM_DEFENSIVE_EQUIPMENT] = {"defensive_equipment", N_("Defensive equipment")},
    [MUSTER_TERM_EXPLOSIVE] = {"explosive", N_("Explosion risk")},
    [MUSTER_TERM_DEFENSIVE_FACTOR] = {"defensive_factor", N_("Defensive factor")},
    [MUSTER_TERM_WEAPONS] = {"weapons", N_("Weapons")},
    [MUSTER_TERM_HEAT] = {"heat", N_("Heat")},
    [MUSTER_TERM_AMMUNITION] = {"ammunition", N_("Ammunition")},
    [MUSTER_TERM_OFFENSIVE_EQUIPMENT] = {"offensive_equipment", N_("Offensive equipment")},
    [MUSTER_TERM_TONNAGE] = {"tonnage", N_("Tonnage")},
    [MUSTER_TERM_SPEED_FACTOR] = {"speed_factor", N_("Speed factor")},
    [MUSTER_TERM_OVERALL_FACTOR] = {"overall_factor", N_("Overall factor")},
};

const char *muster_family_key(MusterFamily family)
{
    return families[family].key;
}

const char *muster_family_label(MusterFamily family)
{
    return _(families[family].label);
}

const char *muster_motion_key(MusterMotion motion)
{
    return motions[motion];
}

const char *muster_motion_label(MusterMotion motion)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "motion", motions[motion]);
}

const char *muster_system_label(MusterSystem system)
{
    return _(systems[system]);
}

const char *muster_hit_label(MusterHit hit)
{
    return _(hits[hit]);
}

const char *muster_edition_key(MusterEdition edition)
{
    return editions[edition].key;
}

const char *muster_edition_label(MusterEdition edition)
{
    return _(editions[edition].label);
}

const char *muster_term_key(MusterTerm term)
{
    return terms[term].key;
}

const char *muster_term_label(MusterTerm term)
{
    return _(terms[term].label);
}

const char *muster_slot_label(const MusterDesign *design, const MusterSlot *slot)
{
    if (slot->system != MUSTER_SYSTEM_NONE)
        return muster_system_label(slot->system);
    return slot->mount == MUSTER_NO_MOUNT ? NULL
                                          : muster_equipment_name(design->mounts[slot->mount].equipment);
}
