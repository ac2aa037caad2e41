/* A design: a unit as it left the factory. Immutable, flat, and with every name resolved to an index.
 * Plain C, because the rules read it. Designs are made by the readers in design-reader.h. */
#pragma once

#include <muster/catalogue.h>
#include <muster/decls.h>
#include <stdbool.h>
#include <stdint.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_LOCATIONS 9
#define MUSTER_MEK_SLOTS 12
#define MUSTER_MAX_MOUNTS 16384
#define MUSTER_NO_MOUNT (-1)
#define MUSTER_NO_LOCATION (-1)

typedef enum {
    MUSTER_FAMILY_MEK,
    MUSTER_FAMILY_VEHICLE,
    MUSTER_FAMILY_SUPPORT_VEHICLE,
    MUSTER_FAMILY_BATTLE_ARMOR,
    MUSTER_FAMILY_INFANTRY,
    MUSTER_FAMILY_PROTOMEK,
    MUSTER_FAMILY_FIGHTER,
    MUSTER_FAMILY_CONVENTIONAL_FIGHTER,
    MUSTER_FAMILY_FIXED_WING_SUPPORT,
    MUSTER_FAMILY_SMALL_CRAFT,
    MUSTER_FAMILY_DROPSHIP,
    MUSTER_FAMILY_JUMPSHIP,
    MUSTER_FAMILY_WARSHIP,
    MUSTER_FAMILY_STATION,
    MUSTER_FAMILY_GUN_EMPLACEMENT,
    MUSTER_FAMILY_HANDHELD,
    MUSTER_FAMILY_COUNT,
} MusterFamily;

/* Decides what a .mul's location numbers mean, and which silhouette is drawn. */
typedef enum {
    MUSTER_SHAPE_BIPED,
    MUSTER_SHAPE_TRIPOD,
    MUSTER_SHAPE_QUAD,
    MUSTER_SHAPE_TANK,
    MUSTER_SHAPE_SUPERHEAVY_TANK,
    MUSTER_SHAPE_VTOL,
    MUSTER_SHAPE_BATTLE_ARMOR,
    MUSTER_SHAPE_INFANTRY,
    MUSTER_SHAPE_PROTOMEK,
    MUSTER_SHAPE_FIGHTER,
    MUSTER_SHAPE_SMALL_CRAFT, /* DropShips too */
    MUSTER_SHAPE_CAPITAL_SHIP,
    MUSTER_SHAPE_EMPLACEMENT, /* handheld weapons too */
    MUSTER_SHAPE_COUNT,
} MusterShape;

/* A Mek's locations. A quad's front legs take the numbers of the arms. */
typedef enum {
    MUSTER_MEK_HEAD,
    MUSTER_MEK_CENTER_TORSO,
    MUSTER_MEK_RIGHT_TORSO,
    MUSTER_MEK_LEFT_TORSO,
    MUSTER_MEK_RIGHT_ARM,
    MUSTER_MEK_LEFT_ARM,
    MUSTER_MEK_RIGHT_LEG,
    MUSTER_MEK_LEFT_LEG,
    MUSTER_MEK_CENTER_LEG,
} MusterMekLocation;

typedef enum {
    MUSTER_MOTION_NONE,
    MUSTER_MOTION_BIPED,
    MUSTER_MOTION_TRIPOD,
    MUSTER_MOTION_QUAD,
    MUSTER_MOTION_TRACKED,
    MUSTER_MOTION_WHEELED,
    MUSTER_MOTION_HOVER,
    MUSTER_MOTION_VTOL,
    MUSTER_MOTION_WIGE,
    MUSTER_MOTION_NAVAL,
    MUSTER_MOTION_HYDROFOIL,
    MUSTER_MOTION_SUBMARINE,
    MUSTER_MOTION_RAIL,
    MUSTER_MOTION_MAGLEV,
    MUSTER_MOTION_LEG,
    MUSTER_MOTION_JUMP,
    MUSTER_MOTION_MOTORIZED,
    MUSTER_MOTION_UMU,
    MUSTER_MOTION_AERODYNE,
    MUSTER_MOTION_SPHEROID,
    MUSTER_MOTION_AIRSHIP,
    MUSTER_MOTION_STATION_KEEPING,
    MUSTER_MOTION_COUNT,
} MusterMotion;

typedef enum {
    MUSTER_CREW_SINGLE,
    MUSTER_CREW_VEHICLE,
    MUSTER_CREW_VESSEL,
    MUSTER_CREW_INFANTRY,
    MUSTER_CREW_TRIPOD,
    MUSTER_CREW_SUPERHEAVY_TRIPOD,
    MUSTER_CREW_QUADVEE,
    MUSTER_CREW_DUAL,
    MUSTER_CREW_COMMAND_CONSOLE,
    MUSTER_CREW_NONE,
} MusterCrewKind;

typedef enum {
    MUSTER_LEVEL_INTRODUCTORY,
    MUSTER_LEVEL_STANDARD,
    MUSTER_LEVEL_ADVANCED,
    MUSTER_LEVEL_EXPERIMENTAL,
    MUSTER_LEVEL_UNOFFICIAL,
} MusterRulesLevel;

/* What fills a critical slot, if it is not equipment. */
typedef enum {
    MUSTER_SYSTEM_NONE,
    MUSTER_SYSTEM_LIFE_SUPPORT,
    MUSTER_SYSTEM_SENSORS,
    MUSTER_SYSTEM_COCKPIT,
    MUSTER_SYSTEM_ENGINE,
    MUSTER_SYSTEM_GYRO,
    MUSTER_SYSTEM_SHOULDER,
    MUSTER_SYSTEM_UPPER_ARM,
    MUSTER_SYSTEM_LOWER_ARM,
    MUSTER_SYSTEM_HAND,
    MUSTER_SYSTEM_HIP,
    MUSTER_SYSTEM_UPPER_LEG,
    MUSTER_SYSTEM_LOWER_LEG,
    MUSTER_SYSTEM_FOOT,
    MUSTER_SYSTEM_AVIONICS,
    MUSTER_SYSTEM_LANDING_GEAR,
    MUSTER_SYSTEM_CONVERSION_GEAR,
    MUSTER_SYSTEM_PROTO_HEAD,
    MUSTER_SYSTEM_PROTO_TORSO,
    MUSTER_SYSTEM_PROTO_ARM,
    MUSTER_SYSTEM_PROTO_LEG,
    MUSTER_SYSTEM_COUNT,
} MusterSystem;

/* Empty when it holds neither a system nor a mount. */
typedef struct {
    int16_t mount;
    int16_t second_mount; /* a superheavy Mek's slot holds two */
    uint8_t system;       /* MusterSystem */
    bool armored;
} MusterSlot;

typedef struct {
    bool present; /* turrets, the main gun and troopers exist only on some designs */
    bool has_rear;
    int32_t armor, rear, structure; /* infantry: the structure of location 0 counts troopers */
    /* Its run of the design's slots. A .mul numbers them from 1, this engine from 0. */
    uint16_t first_slot, slot_count;
} MusterLocation;

typedef enum {
    MUSTER_MOUNT_REAR = 1 << 0,
    MUSTER_MOUNT_TURRET = 1 << 1,
    MUSTER_MOUNT_POD = 1 << 2,
    MUSTER_MOUNT_ARMORED = 1 << 3,
    MUSTER_MOUNT_IMPLIED = 1 << 4,     /* added while loading; the file does not list it */
    MUSTER_MOUNT_BUILT_IN = 1 << 5,    /* a one-shot launcher's own round, which is no bin */
    MUSTER_MOUNT_SHARES_SLOT = 1 << 6, /* the second item in a superheavy Mek's slot */
    MUSTER_MOUNT_SPONSON = 1 << 7,
    MUSTER_MOUNT_PINTLE = 1 << 8,
    /* Where on a suit of battle armour it sits, and in what. */
    MUSTER_MOUNT_SUIT_BODY = 1 << 9,
    MUSTER_MOUNT_SUIT_LEFT_ARM = 1 << 10,
    MUSTER_MOUNT_SUIT_RIGHT_ARM = 1 << 11,
    MUSTER_MOUNT_DETACHABLE = 1 << 12,
    MUSTER_MOUNT_SQUAD_SUPPORT = 1 << 13,
    MUSTER_MOUNT_ANTI_PERSONNEL = 1 << 14,
} MusterMountFlags;

/* One item, however many slots it fills. */
typedef struct {
    MusterEquipmentId equipment;
    uint16_t flags;         /* MusterMountFlags */
    int8_t location;        /* MUSTER_NO_LOCATION: the whole unit */
    int8_t second_location; /* where the rest of a split item lies */
    uint8_t facing;         /* a grenade launcher's hexside, clockwise from the front */
    uint8_t slots;          /* how many it fills */
    /* The mount that it serves or is served by: Artemis and its launcher name each other, a machine gun names
     * its array, and a built-in round its launcher. */
    int16_t linked;
    int16_t bay;   /* large craft: the mount of the weapon bay that it belongs to */
    int32_t shots; /* ammunition: rounds as built */
    float size;    /* items of variable size, and the tons of a large craft's bin */
} MusterMount;

/* Construction that only the rules read: engine/construction. */
typedef struct MusterConstruction MusterConstruction;

typedef struct {
    /* Never NULL; empty when the file is silent. */
    const char *chassis; /* with the Clan name in brackets, as a .mul spells it */
    const char *model;
    const char *uuid;
    const char *role;
    const char *source;
    const char *quirks; /* joined by commas */
    /* NULL if the design can be scored. Otherwise what in the file is unknown, as the file spells it. */
    const char *unknown;

    MusterFamily family;
    MusterShape shape;
    MusterMotion motion;
    MusterCrewKind crew_kind;
    MusterRulesLevel rules_level;
    bool clan, mixed_tech, omni, industrial, land_air, quadvee;
    int year, mul_id;
    /* If not 0, MegaMek takes this for the battle value, whatever the damage, the crew and the force. */
    int stated_bv;
    double tons;
    int walk, jump; /* as declared: muster_movement() gives what it really manages */
    int heat_sinks; /* how many, not how much they cool */
    int integrity;  /* aerospace structural integrity */
    int bomb_capacity;
    int jump_drive_integrity, sail_integrity;

    int location_count;
    MusterLocation locations[MUSTER_MAX_LOCATIONS]; /* indexed as in a .mul */
    int slot_count, mount_count;
    const MusterSlot *slots;
    const MusterMount *mounts; /* in the order that MegaMek loads them */
    const MusterConstruction *construction;
} MusterDesign;

static inline const MusterSlot *muster_design_slot(const MusterDesign *design, int location, int slot)
{
    return &design->slots[design->locations[location].first_slot + slot];
}

/* The mount of a one-shot launcher's own round, or MUSTER_NO_MOUNT. */
static inline int muster_design_built_in_round(const MusterDesign *design, int launcher)
{
    int round = launcher + 1;

    return round < design->mount_count && (design->mounts[round].flags & MUSTER_MOUNT_BUILT_IN) &&
                   design->mounts[round].linked == launcher
               ? round
               : MUSTER_NO_MOUNT;
}

/* A bin that a .mul has added to a large craft's bay. It is empty as built, and its `size` says what fits. */
static inline bool muster_mount_is_added_bin(const MusterMount *mount)
{
    return mount->bay != MUSTER_NO_MOUNT && (mount->flags & MUSTER_MOUNT_IMPLIED) &&
           muster_equipment(mount->equipment)->kind == MUSTER_KIND_AMMO;
}

/* Names. All are static strings; those marked are translated. */

/* "mek", "battle armour": stable, for JSON and filters. */
const char *muster_family_key(MusterFamily family);
const char *muster_family_label(MusterFamily family); /* translated */
/* The `type` of a .mul entity: "Biped", "Tracked". */
const char *muster_motion_key(MusterMotion motion);
const char *muster_motion_label(MusterMotion motion); /* translated */
/* A design's role, translated, or ROLE itself if it is not one of MegaMek's. */
const char *muster_role_label(const char *role);
/* "LT", "FRL", "TU": stable, for the command line. NULL if the shape has no such location. */
const char *muster_location_key(const MusterDesign *design, int location);
const char *muster_location_label(const MusterDesign *design, int location); /* translated */
/* The location with that key, in any case, or -1. */
int muster_location_find(const MusterDesign *design, const char *key);
/* The same by its English name, as a .mul captions it. */
int muster_location_find_name(const MusterDesign *design, const char *name);
const char *muster_system_label(MusterSystem system); /* translated */
/* The name of what a slot holds, or NULL if it is empty. */
const char *muster_slot_label(const MusterDesign *design, const MusterSlot *slot);

MUSTER_END_DECLS
