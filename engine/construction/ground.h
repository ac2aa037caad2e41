/* What is particular to the construction of ground units other than Meks. Plain C. */
#pragma once

#include <muster/design.h>

/* Vehicles */

/* Side and turret locations follow these, and differ by shape. */
enum {
    VEHICLE_BODY,
    VEHICLE_FRONT,
    VTOL_ROTOR = 5,
};

typedef struct {
    bool trailer, no_control_systems;
    int32_t extra_seats;
    /* What an OmniVehicle's chassis sets aside. 0 where the file is silent. */
    float sponson_tons;
} VehicleConstruction;

/* Those of combat and support that have a vehicle's locations, so not the winged ones. */
static inline bool family_is_vehicle(MusterFamily family)
{
    return family == MUSTER_FAMILY_VEHICLE || family == MUSTER_FAMILY_SUPPORT_VEHICLE;
}

static inline bool motion_is_on_rails(MusterMotion motion)
{
    return motion == MUSTER_MOTION_RAIL || motion == MUSTER_MOTION_MAGLEV;
}

static inline bool motion_is_afloat(MusterMotion motion)
{
    return motion == MUSTER_MOTION_NAVAL || motion == MUSTER_MOTION_HYDROFOIL ||
           motion == MUSTER_MOTION_SUBMARINE;
}

/* Of support vehicles, winged ones too. Tech ratings run from 0 for A to 5 for F. */
typedef struct {
    uint8_t structure_rating, engine_rating;
    float fire_control_tons; /* what an OmniVehicle's chassis sets aside, or 0 */
} SupportConstruction;

static inline bool is_support_vehicle(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_SUPPORT_VEHICLE ||
           design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT;
}

static inline bool is_small_support_vehicle(const MusterDesign *design)
{
    return is_support_vehicle(design) && design->tons < 5;
}

static inline int vehicle_rear(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK ? 6 : 4;
}

/* Of two, this is the rear one, and the front one comes next. */
static inline int vehicle_turret(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_VTOL ? VTOL_ROTOR + 1 : vehicle_rear(design) + 1;
}

/* ProtoMeks. A quad has no arms, and a glider moves as a WiGE. */

enum {
    PROTO_BODY,
    PROTO_HEAD,
    PROTO_TORSO,
    PROTO_RIGHT_ARM,
    PROTO_LEFT_ARM,
    PROTO_LEGS,
    PROTO_MAIN_GUN,
    PROTO_LOCATION_COUNT,
};

/* Before it is rounded up to an engine that is made. */
static inline double protomek_rating_needed(const MusterDesign *design)
{
    int run = design->walk + (design->walk + 1) / 2;

    return (run - (design->motion == MUSTER_MOTION_BIPED ? 0 : 2)) * design->tons;
}

/* Troopers of both kinds */

static inline bool family_is_troopers(MusterFamily family)
{
    return family == MUSTER_FAMILY_BATTLE_ARMOR || family == MUSTER_FAMILY_INFANTRY;
}

/* Those that change what a unit costs, or is worth before its skills are counted. */
typedef enum {
    AUGMENT_MYOMER = 1 << 0,
    AUGMENT_DERMAL_ARMOR = 1 << 1,
    AUGMENT_DERMAL_CAMO = 1 << 2,
    AUGMENT_PHEROMONE = 1 << 3,
    AUGMENT_TOXIN = 1 << 4,
    AUGMENT_EXPLOSIVE = 1 << 5,
    AUGMENT_LIMBS = 1 << 6,
    AUGMENT_TAIL = 1 << 7,
    AUGMENT_FAST_LEGS = 1 << 8,
    AUGMENT_WINGS = 1 << 9,
    AUGMENT_FOOT_CAVALRY = 1 << 10,
    AUGMENT_IMPROVED_LIMBS = 1 << 11,
    AUGMENT_EXTRA_LIMBS = 1 << 12,
    AUGMENT_GLIDER = 1 << 13,
    AUGMENT_PAIN_SHUNT = 1 << 14,
    AUGMENT_RADIO = 1 << 15,
    AUGMENT_BOOSTED_RADIO = 1 << 16,
    AUGMENT_EARS = 1 << 17,
    AUGMENT_EYES = 1 << 18,
    AUGMENT_LASER_SIGHT = 1 << 19,
    AUGMENT_TELESCOPE = 1 << 20,
    AUGMENT_SENSES = 1 << 21,
    AUGMENT_KEEN_SENSES = 1 << 22,
    AUGMENT_FILTERS = 1 << 23,
    AUGMENT_PROCESSOR = 1 << 24,
    AUGMENT_INTERFACE = 1 << 25,
    AUGMENT_BUFFERED_INTERFACE = 1 << 26,
    AUGMENT_PROTOTYPE_INTERFACE = 1 << 27,
} Augmentation;

/* Battle armour. Troopers are locations from 1, and what each of them carries is in location 0. */

#define SUIT_SQUAD 0
#define MOST_SUITS 6

typedef enum {
    SUIT_ULTRALIGHT,
    SUIT_LIGHT,
    SUIT_MEDIUM,
    SUIT_HEAVY,
    SUIT_ASSAULT,
} SuitClass;

typedef struct {
    uint8_t weight_class; /* SuitClass */
    bool quad;
    uint32_t augmentations; /* Augmentation */
} SuitConstruction;

/* In a squad as built. 0 for any other unit. */
static inline int suit_count(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_BATTLE_ARMOR ? design->location_count - 1 : 0;
}

/* Whether hands so equipped can hold on to a Mek. Riding needs one manipulator, and attacking needs two. */
static inline bool suit_has_grip(const SuitConstruction *suit, int gloves, bool manipulators, int claws)
{
    return !suit->quad && (manipulators || claws > 0 || (gloves > 1 && suit->weight_class <= SUIT_LIGHT));
}

/* Infantry */

enum {
    PLATOON_TROOPERS,
    PLATOON_FIELD_GUNS,
};

/* Only for a platoon's mounts. */
static inline bool mount_is_field_gun(const MusterMount *mount)
{
    return mount->location == PLATOON_FIELD_GUNS &&
           muster_equipment(mount->equipment)->kind == MUSTER_KIND_WEAPON;
}

/* Numbered as in .blk and .mul files. */
typedef enum {
    SPECIALTY_FIRE_ENGINEERS = 1 << 2,
    SPECIALTY_MINE_ENGINEERS = 1 << 3,
    SPECIALTY_TRENCH_ENGINEERS = 1 << 5,
    SPECIALTY_ENGINEERS = (1 << 6) - 1, /* of bridges, demolition, fire, mines, sensors and trenches */
    SPECIALTY_MARINES = 1 << 6,
    SPECIALTY_MOUNTAIN = 1 << 7,
    SPECIALTY_PARAMEDICS = 1 << 8,
    SPECIALTY_PARATROOPS = 1 << 9,
    SPECIALTY_TAG = 1 << 10,
    SPECIALTY_HOSTILE_WORLDS = 1 << 11,
    SPECIALTY_SCUBA = 1 << 12,
} Specialty;

typedef enum {
    KIT_ENCUMBERING = 1 << 0,
    KIT_SPACE_SUIT = 1 << 1,
    KIT_DEST = 1 << 2,
    KIT_SNEAK_CAMO = 1 << 3,
    KIT_SNEAK_IR = 1 << 4,
    KIT_SNEAK_ECM = 1 << 5,
} KitTrait;

typedef enum {
    BEAST_NONE,
    BEAST_LARGE,
    BEAST_VERY_LARGE,
    BEAST_MONSTROUS,
} BeastSize;

typedef struct {
    uint8_t size;                /* BeastSize */
    uint8_t motion;              /* MusterMotion */
    int16_t speed, ground_speed; /* the second is of beasts that fly or swim */
    double tons, damage_divisor;
} Beast;

/* The design's `jump` holds the movement of those that fly or swim. */
typedef struct {
    int32_t squad_size, squads, secondaries_per_squad;
    MusterEquipmentId primary;
    MusterEquipmentId secondary, disposable, armor_kit; /* or MUSTER_NO_EQUIPMENT */
    double damage_divisor;                              /* of its armour alone */
    uint8_t kit;                                        /* KitTrait */
    uint16_t specialties;                               /* Specialty */
    uint32_t augmentations;                             /* Augmentation */
    double limb_damage;                                 /* what prosthetic weapons add for each trooper */
    bool climbing_limbs, microlite, anti_mek_gear;
    Beast beast;
} PlatoonConstruction;

static inline bool platoon_is_mechanized(const MusterDesign *design)
{
    return design->motion == MUSTER_MOTION_TRACKED || design->motion == MUSTER_MOTION_WHEELED ||
           design->motion == MUSTER_MOTION_HOVER || design->motion == MUSTER_MOTION_VTOL ||
           design->motion == MUSTER_MOTION_SUBMARINE;
}
