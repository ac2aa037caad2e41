/* A condition: what is left of a design. A value without pointers, so it copies and compares as bytes.
 * It records what a .mul records, and the rules work out what follows from that. Plain C. */
#pragma once

#include <muster/design.h>
#include <stddef.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_BOMB_KINDS 16
#define MUSTER_MODULAR_ARMOR_POINTS 10

typedef enum {
    MUSTER_LOCATION_DESTROYED = 1 << 0,
    MUSTER_LOCATION_BLOWN_OFF = 1 << 1,
    MUSTER_LOCATION_BREACHED = 1 << 2,
    MUSTER_LOCATION_STABILIZER_HIT = 1 << 3,
    MUSTER_LOCATION_OUT_OF_ACTION =
        MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF | MUSTER_LOCATION_BREACHED,
} MusterLocationFlags;

typedef struct {
    int32_t armor, rear, structure; /* what remains, never below 0 */
    uint16_t hit_slots;             /* a bit for each slot, on Meks and ProtoMeks */
    uint16_t flags;                 /* MusterLocationFlags */
} MusterLocationState;

typedef struct {
    int32_t shots;
    MusterEquipmentId equipment; /* differs from the design's only for another munition */
    uint8_t destroyed;           /* by a hit on any of its slots; a lost location does not set this */
    uint8_t armor_lost : 7;      /* modular armour */
    /* The file lists one of its slots as undamaged after its location was destroyed, which makes MegaMek
     * bring it back. MegaMek itself writes that for a weapon split between a lost torso and its arm. */
    uint8_t revived : 1;
} MusterMountState;

/* Damage outside the locations. Each is 0 on a fresh unit and counts what was lost. */
typedef enum {
    MUSTER_HIT_MOTIVE_POINTS,
    MUSTER_HIT_MOTIVE_PENALTY,
    MUSTER_HIT_TURRET_LOCK,
    MUSTER_HIT_SECOND_TURRET_LOCK,
    MUSTER_HIT_DRIVER,
    MUSTER_HIT_COMMANDER,
    MUSTER_HIT_SENSORS,
    MUSTER_HIT_ENGINE, /* vehicles and aerospace units; a Mek's are in its slots */
    MUSTER_HIT_INTEGRITY,
    MUSTER_HIT_HEAT_SINKS,
    MUSTER_HIT_AVIONICS,
    MUSTER_HIT_FIRE_CONTROL,
    MUSTER_HIT_COMBAT_INFORMATION,
    MUSTER_HIT_LEFT_THRUSTER,
    MUSTER_HIT_RIGHT_THRUSTER,
    MUSTER_HIT_LIFE_SUPPORT,
    MUSTER_HIT_LANDING_GEAR,
    MUSTER_HIT_DOCKING_COLLAR,
    MUSTER_HIT_JUMP_BOOM,
    MUSTER_HIT_JUMP_DRIVE,
    MUSTER_HIT_SAIL,
    MUSTER_HIT_COUNT,
} MusterHit;

typedef struct {
    MusterEquipmentId equipment;
    uint16_t external, internal; /* how many of each; both 0 in an unused entry */
} MusterBombLoad;

typedef struct {
    MusterLocationState locations[MUSTER_MAX_LOCATIONS];
    int32_t hits[MUSTER_HIT_COUNT];
    MusterBombLoad bombs[MUSTER_MAX_BOMB_KINDS];
    int32_t mount_count;
    MusterMountState mounts[]; /* parallel to the design's */
} MusterCondition;

size_t muster_condition_size(const MusterDesign *design);
/* Makes CONDITION, of that size, as built. */
void muster_condition_reset(MusterCondition *condition, const MusterDesign *design);
void muster_condition_assign(MusterCondition *to, const MusterCondition *from);
bool muster_condition_equal(const MusterCondition *a, const MusterCondition *b);

/* Both are released with free(), or g_autofree. */
MusterCondition *muster_condition_new(const MusterDesign *design);
MusterCondition *muster_condition_copy(const MusterCondition *condition);

/* Changes that keep the parts of a condition in step. Plate is set directly. */

/* No structure left destroys a location as MegaMek would record it, and some structure brings it back. */
void muster_condition_set_structure(MusterCondition *condition, const MusterDesign *design, int location,
                                    int structure);
/* An item is destroyed while any of its slots is hit. */
void muster_condition_set_slot_hit(MusterCondition *condition, const MusterDesign *design, int location,
                                   int slot, bool hit);
/* Loads another munition, and keeps the bin as full as it was. */
void muster_condition_set_munition(MusterCondition *condition, const MusterDesign *design, int mount,
                                   MusterEquipmentId munition, MusterEdition edition);
/* Mends all damage. Munitions, rounds and bombs stay, except that a wrecked bin comes back full. */
void muster_condition_repair_all(MusterCondition *condition, const MusterDesign *design,
                                 MusterEdition edition);

bool muster_condition_slot_hit(const MusterCondition *condition, const MusterDesign *design, int location,
                               int slot);

/* Whether the mount is hit, or its location has one of FLAGS. As when MegaMek loads a unit, an item that is
 * split or spread answers to its own `location` alone. */
static inline bool muster_condition_mount_lost(const MusterCondition *condition, const MusterDesign *design,
                                               int mount, MusterLocationFlags flags)
{
    int location = design->mounts[mount].location;

    if (condition->mounts[mount].revived)
        flags &= ~MUSTER_LOCATION_DESTROYED;
    return condition->mounts[mount].destroyed ||
           (location >= 0 && (condition->locations[location].flags & flags));
}

/* False once it is hit, or its location is destroyed, blown off or breached. */
static inline bool muster_condition_mount_works(const MusterCondition *condition, const MusterDesign *design,
                                                int mount)
{
    return !muster_condition_mount_lost(condition, design, mount, MUSTER_LOCATION_OUT_OF_ACTION);
}

/* Whether the mount is a bin that a player can load. */
bool muster_design_is_bin(const MusterDesign *design, int mount);
/* How many rounds of MUNITION fill the bin. */
int muster_bin_capacity(const MusterDesign *design, int mount, MusterEquipmentId munition,
                        MusterEdition edition);
/* The munitions that fit a bin or a one-shot launcher's round, standard first. Returns how many. */
int muster_bin_munitions(const MusterDesign *design, int mount, MusterEdition edition,
                         MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS]);
/* The most that the design can take of a kind of hit: 0 if the kind does not apply to it. */
int muster_hit_limit(const MusterDesign *design, MusterHit hit);
const char *muster_hit_label(MusterHit hit); /* translated */

MUSTER_END_DECLS
