/* The room that a design has for others: compartments, bays, collars and handles. Plain C. */
#pragma once

#include <muster/design.h>

MUSTER_BEGIN_DECLS

typedef enum {
    /* The size is in tons. */
    MUSTER_CARRY_TROOP_SPACE,
    MUSTER_CARRY_CARGO,
    MUSTER_CARRY_LIQUID_CARGO,
    MUSTER_CARRY_INSULATED_CARGO,
    MUSTER_CARRY_REFRIGERATED_CARGO,
    MUSTER_CARRY_LIVESTOCK,
    MUSTER_CARRY_PLAIN_BAY,
    MUSTER_CARRY_CREW_QUARTERS,
    MUSTER_CARRY_STEERAGE_QUARTERS,
    MUSTER_CARRY_SECOND_CLASS_QUARTERS,
    MUSTER_CARRY_FIRST_CLASS_QUARTERS,
    /* The size is the tonnage of the ships that it can hold. */
    MUSTER_CARRY_PRESSURIZED_REPAIR,
    MUSTER_CARRY_UNPRESSURIZED_REPAIR,
    MUSTER_CARRY_REINFORCED_REPAIR,
    /* The size counts units, platoons, squads, Points or seats. */
    MUSTER_CARRY_MEK_BAY,
    MUSTER_CARRY_FIGHTER_BAY,
    MUSTER_CARRY_SMALL_CRAFT_BAY,
    MUSTER_CARRY_LIGHT_VEHICLE_BAY,
    MUSTER_CARRY_HEAVY_VEHICLE_BAY,
    MUSTER_CARRY_SUPERHEAVY_VEHICLE_BAY,
    MUSTER_CARRY_PROTOMEK_BAY,
    MUSTER_CARRY_INFANTRY_BAY,
    MUSTER_CARRY_BATTLE_ARMOR_BAY,
    MUSTER_CARRY_DROPSHUTTLE_BAY,
    MUSTER_CARRY_PILLION_SEATS,
    MUSTER_CARRY_STANDARD_SEATS,
    MUSTER_CARRY_EJECTION_SEATS,
    MUSTER_CARRY_DOCKING_COLLAR,
    MUSTER_CARRY_HANDLES, /* on every OmniMek and OmniVehicle, for one squad of battle armour */
    MUSTER_CARRY_COUNT,
} MusterCarryKind;

typedef enum {
    MUSTER_PLATOON_FOOT,
    MUSTER_PLATOON_JUMP,
    MUSTER_PLATOON_MOTORIZED,
    MUSTER_PLATOON_MECHANIZED,
} MusterPlatoonKind;

typedef struct {
    MusterCarryKind kind;
    double size;
    int doors;
    int number;                /* the `index` of a .mul's transportBay; 0 for what has none */
    MusterPlatoonKind platoon; /* infantry bays */
    int squad_size;            /* battle armour bays: 4, 5 or 6 suits */
    bool pod;
    bool automated; /* it has an ARTS repair system */
} MusterTransporter;

/* In the order of the file, with handles last. */
int muster_transporter_count(const MusterDesign *design);
/* Owned by the design. */
const MusterTransporter *muster_transporter(const MusterDesign *design, int index);
/* The summed sizes of all of one kind. */
double muster_carry_capacity(const MusterDesign *design, MusterCarryKind kind);

/* "troop_space", "mek_bay": stable, for JSON and filters. */
const char *muster_carry_key(MusterCarryKind kind);
const char *muster_carry_label(MusterCarryKind kind); /* translated */

MUSTER_END_DECLS
