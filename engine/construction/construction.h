/* How a design is built, beyond what design.h shows. It holds no pointers, so a design copies as bytes.
 * Plain C, because the rules read it. */
#pragma once

#include "aero.h"
#include "ground.h"
#include "mek.h"
#include <muster/design.h>
#include <stddef.h>

/* Numbered as in a .blk file. */
typedef enum {
    ENGINE_FUSION,
    ENGINE_COMBUSTION,
    ENGINE_XL,
    ENGINE_XXL,
    ENGINE_LIGHT,
    ENGINE_COMPACT,
    ENGINE_FUEL_CELL,
    ENGINE_FISSION,
    ENGINE_NONE,
    ENGINE_MAGLEV,
    ENGINE_STEAM,
    ENGINE_BATTERY,
    ENGINE_SOLAR,
    ENGINE_EXTERNAL,
    ENGINE_TYPE_COUNT,
} EngineType;

typedef struct {
    int32_t rating;
    uint8_t type; /* EngineType */
    bool clan;
} Engine;

static inline bool engine_is_large(const Engine *engine)
{
    return engine->rating > 400;
}

static inline bool engine_is_fusion(const Engine *engine)
{
    return engine->type == ENGINE_FUSION || (engine->type >= ENGINE_XL && engine->type <= ENGINE_COMPACT);
}

static inline bool engine_is_nuclear(const Engine *engine)
{
    return engine_is_fusion(engine) || engine->type == ENGINE_FISSION;
}

typedef struct {
    uint8_t type; /* MusterArmorType */
    uint8_t bar;  /* barrier rating: 10 for military plate */
    bool clan;
} Plate;

/* The parts of a design that vary in length. */
typedef enum {
    SECTION_SLOTS,
    SECTION_MOUNTS,
    SECTION_RATED_MOUNTS,
    SECTION_TRANSPORTERS,
    SECTION_CHASSIS,
    SECTION_MODEL,
    SECTION_UUID,
    SECTION_ROLE,
    SECTION_SOURCE,
    SECTION_QUIRKS,
    SECTION_UNKNOWN,
    SECTION_COUNT,
} DesignSection;

typedef struct {
    uint32_t offset, size; /* in bytes, from the start of the MusterDesign */
} SectionSpan;

/* What a mount does for battle value. It may do several of these, or none. */
typedef enum {
    ROLE_WEAPON,    /* counts as an offensive weapon */
    ROLE_FED,       /* a weapon that draws on bins, and so caps their value */
    ROLE_BIN,       /* ammunition, but not a launcher's built-in round */
    ROLE_DEFENSE,   /* defensive equipment */
    ROLE_OFFENSE,   /* offensive equipment */
    ROLE_EXPLOSIVE, /* may explode, as built or with another munition */
    ROLE_FITTING,   /* anything that is neither weapon nor ammunition, but for heat sinks in the engine */
    ROLE_COUNT,
} MountRole;

/* A unit's front is the side whose weapons are worth more, and the other side's count for half. A weapon
 * with none of these is weighed for neither side, and is halved only when the rear wins. */
typedef enum {
    FACING_FRONT = 1 << 0,
    FACING_REAR = 1 << 1,
    FACING_FREE = 1 << 2, /* arms and turrets: never halved */
} WeaponFacing;

/* A mount in the list of one role. */
typedef struct {
    int16_t mount;
    MusterEquipmentId equipment; /* as built */
    uint16_t type;               /* MusterItemType */
    int8_t location;
    uint8_t facing; /* WeaponFacing */
} RatedMount;

struct MusterConstruction {
    Engine engine;
    Plate plate[MUSTER_MAX_LOCATIONS];
    bool patchwork;
    uint8_t structure; /* MusterStructureType */
    bool clan_structure;
    MusterEquipmentId heat_sink; /* the kind that the design declares */
    SupportConstruction support;

    union {
        MekConstruction mek;
        VehicleConstruction vehicle; /* emplacements too */
        SuitConstruction suit;
        PlatoonConstruction platoon;
        AeroConstruction aero;
    };

    /* The builder fills in the rest. */
    SectionSpan sections[SECTION_COUNT];
    uint16_t role_starts[ROLE_COUNT + 1]; /* runs of SECTION_RATED_MOUNTS */
    bool has_rear_weapons;
};

static inline bool slot_is_empty(const MusterSlot *slot)
{
    return slot->mount == MUSTER_NO_MOUNT && slot->system == MUSTER_SYSTEM_NONE;
}

/* On other units a slot is only a handle on its item. */
static inline bool design_tracks_slots(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_MEK || design->family == MUSTER_FAMILY_PROTOMEK;
}

static inline MusterItemType mount_linked_type(const MusterDesign *design, const MusterMount *mount)
{
    return mount->linked == MUSTER_NO_MOUNT ? MUSTER_ITEM_OTHER
                                            : muster_equipment(design->mounts[mount->linked].equipment)->type;
}

/* Aligned for any type. Borrowed from the design. */
static inline const void *design_section(const MusterDesign *design, DesignSection section)
{
    return (const char *)design + design->construction->sections[section].offset;
}

static inline size_t design_section_size(const MusterDesign *design, DesignSection section)
{
    return design->construction->sections[section].size;
}

static inline const RatedMount *design_role_start(const MusterDesign *design, int role)
{
    return (const RatedMount *)design_section(design, SECTION_RATED_MOUNTS) +
           design->construction->role_starts[role];
}

/* Declares RATED, and points it at each mount that plays ROLE. */
#define FOR_EACH_RATED(rated, design, role)                                     \
    for (const RatedMount *(rated) = design_role_start(design, role),           \
                          *rated##_end = design_role_start(design, (role) + 1); \
         (rated) < rated##_end; (rated)++)
