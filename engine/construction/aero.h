/* What is particular to the construction of aerospace units. Plain C. */
#pragma once

#include <muster/design.h>

/* A point of a capital weapon's damage, or of a capital ship's hull, is this many standard ones. */
#define CAPITAL_SCALE 10

/* The locations of fighters. Small craft and DropShips share the first four, and a hull follows them. */
enum {
    AERO_NOSE,
    AERO_LEFT,
    AERO_RIGHT,
    AERO_AFT,
    FIGHTER_WINGS,
    FIGHTER_FUSELAGE,
    CRAFT_HULL = AERO_AFT + 1,
};

/* On capital ships, left and right are the forward sides, and these follow. */
enum {
    SHIP_AFT_LEFT = AERO_AFT + 1,
    SHIP_AFT_RIGHT,
    SHIP_HULL,
    SHIP_LEFT_BROADSIDE,
    SHIP_RIGHT_BROADSIDE,
};

/* These three are numbered as in a .blk file. */

typedef enum {
    AERO_COCKPIT_STANDARD,
    AERO_COCKPIT_SMALL,
    AERO_COCKPIT_COMMAND_CONSOLE,
    AERO_COCKPIT_PRIMITIVE,
    AERO_COCKPIT_COUNT,
} AeroCockpit;

typedef enum {
    COLLAR_STANDARD,
    COLLAR_PROTOTYPE,
    COLLAR_WITHOUT_BOOM,
    COLLAR_COUNT,
} DropShipCollar;

typedef enum {
    DRIVE_STANDARD,
    DRIVE_COMPACT,
    DRIVE_SUBCOMPACT,
    DRIVE_NONE,
    DRIVE_PRIMITIVE,
    DRIVE_COUNT,
} JumpDriveCore;

typedef enum {
    GRAVITY_DECK_STANDARD, /* under 100 metres across */
    GRAVITY_DECK_LARGE,    /* up to 250 */
    GRAVITY_DECK_HUGE,
    GRAVITY_DECK_SIZE_COUNT,
} GravityDeckSize;

/* Who is aboard anything larger than a fighter. Their quarters are among its transporters. */
typedef struct {
    int32_t crew; /* officers and gunners included */
    int32_t passengers, life_boats, escape_pods;
} Complement;

/* What only JumpShips, WarShips and stations have. */
typedef struct {
    uint8_t drive; /* JumpDriveCore */
    bool sail, lithium_fusion, hyperpulse_generator;
    bool modular;       /* a station that comes apart, or up to 100,000 tons has an adapter, to be carried */
    int32_t jump_range; /* in light years */
    double drive_tons;
    int32_t gravity_decks[GRAVITY_DECK_SIZE_COUNT];
} CapitalConstruction;

typedef struct {
    int32_t fuel;          /* points */
    int32_t original_year; /* of the first of its class, by which primitive craft are built */
    uint8_t cockpit;       /* AeroCockpit */
    uint8_t collar;        /* DropShipCollar */
    bool vstol;            /* a conventional fighter's fitting; a support vehicle's is among its equipment */
    Complement complement;
    CapitalConstruction capital;
} AeroConstruction;

/* Small craft, and all that is bigger. */
static inline bool is_vessel(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_SMALL_CRAFT || design->shape == MUSTER_SHAPE_CAPITAL_SHIP;
}

static inline bool is_large_craft(const MusterDesign *design)
{
    return is_vessel(design) && design->family != MUSTER_FAMILY_SMALL_CRAFT;
}

static inline bool design_is_aerospace(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_FIGHTER || design->shape == MUSTER_SHAPE_SMALL_CRAFT ||
           design->shape == MUSTER_SHAPE_CAPITAL_SHIP;
}

static inline double jump_sail_tons(const MusterDesign *design)
{
    return 30 + design->tons / (design->family == MUSTER_FAMILY_WARSHIP ? 20000 : 7500);
}

/* MegaMek gives a WarShip's broadsides no slots, so a .mul cannot speak of what is in them. */
static inline int aero_slots_in(int location)
{
    return location <= SHIP_HULL ? 100 : 0;
}
