/* A condition as an entity spells it. Each writer changes only what differs between BEFORE, which is what the
 * entity says now, and AFTER. */
#pragma once

#include "engine/construction/construction.h"
#include "engine/force/elements.h"

#include <muster/loadout.h>

#define MAX_RECORDED_POINTS 2000

/* CONDITION starts as built. */
void condition_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity);
void locations_write(MusterElement *entity, const MusterDesign *design, const MusterCondition *before,
                     const MusterCondition *after);
/* Clears the damage to slots that a condition has no room for, such as an armoured component's. */
void slots_mend_unmodelled(MusterElement *entity);

/* Whether MegaMek accepts TEXT as what remains of a location's plate or frame, and of a bin. */
bool text_to_points(const char *text, int *points);
bool text_to_shots(const char *text, int *shots);

/* Whether a child of an entity is part of the condition of some kind of unit. */
bool element_records_condition(const MusterElement *element);
/* Whether a child of an entity records hits that only another kind of unit can take. */
bool hit_element_is_foreign(MusterElement *element, const MusterDesign *design);
/* The last element that records a hit, or NULL, and the attribute in which it does. */
MusterElement *hit_element(MusterElement *entity, const MusterDesign *design, MusterHit hit,
                           const char **attribute);
void hits_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity);
void hits_write(MusterElement *entity, const MusterDesign *design, const MusterCondition *before,
                const MusterCondition *after);
/* The figure that a hit is taken from, if the file records what remains of it. Otherwise 0. */
int hit_full_figure(const MusterDesign *design, MusterHit hit);

/* The points of fuel that an aerospace unit lacks; 0 for any other. */
int fuel_used(MusterElement *entity, const MusterDesign *design);
void fuel_refill(MusterElement *entity, const MusterDesign *design);

bool design_can_carry_bombs(const MusterDesign *design);
/* What a <bomb> names, or MUSTER_NO_EQUIPMENT. */
MusterEquipmentId bomb_of(MusterElement *entry);
void bombs_read(MusterCondition *condition, const MusterDesign *design, MusterElement *entity);
void bombs_write(MusterElement *entity, const MusterCondition *before, const MusterCondition *after);
/* Adds to a load, keeping the kinds in the order of the catalogue. A kind too many is left out. */
void bombs_add(MusterBombLoad *bombs, MusterEquipmentId bomb, int external, int internal);

/* The item of that name if it is ammunition, else MUSTER_NO_EQUIPMENT. */
MusterEquipmentId ammunition_named(const char *name);
/* The bin of a location that comes after the mount PREVIOUS, or MUSTER_NO_MOUNT. */
int next_bin_in(const MusterDesign *design, int location, int previous);
/* Whether a slot is hit that stands for the mount. A superheavy Mek's second item in a slot has none. */
bool mount_has_hit_slot(const MusterCondition *condition, const MusterDesign *design, int mount);
/* Whether MegaMek matches this <slot> with a bin by its position among such entries. */
bool is_positional_bin(MusterElement *slot, const MusterDesign *design);

static inline bool design_has_positional_bins(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_PROTOMEK || design->family == MUSTER_FAMILY_GUN_EMPLACEMENT;
}

static inline bool design_is_vehicle(const MusterDesign *design)
{
    return design->family == MUSTER_FAMILY_VEHICLE || design->family == MUSTER_FAMILY_SUPPORT_VEHICLE ||
           design->family == MUSTER_FAMILY_GUN_EMPLACEMENT;
}

/* An item that is split between locations has its home in one of them. */
static inline bool mount_home_is_destroyed(const MusterCondition *condition, const MusterDesign *design,
                                           int mount)
{
    return design->mounts[mount].location != MUSTER_NO_LOCATION &&
           (condition->locations[design->mounts[mount].location].flags & MUSTER_LOCATION_DESTROYED);
}
