/* Sorts a design's mounts by what they do for battle value, once, so that scoring visits only those it needs.
 */
#pragma once

#include "engine/construction/construction.h"

#define MAX_ROLES_OF_A_MOUNT 3
#define MAX_HEAT_TRACKED_WEAPONS 512

/* Fills RATED, which has room for every role of every mount, and the construction's index of it. False if the
 * design's family tracks heat and it has too many weapons. */
bool roles_assign(const MusterDesign *design, MusterConstruction *construction, RatedMount *rated);

/* Whether the mount, once linked, is one that battle value may count as explosive. Every bin is. */
bool roles_mount_may_explode(const MusterMount *mount);

static inline bool roles_is_case(MusterItemType type)
{
    return type == MUSTER_ITEM_CASE || type == MUSTER_ITEM_CASE_II || type == MUSTER_ITEM_PROTOTYPE_CASE;
}

/* The defence that a weapon or its ammunition belongs to. */
typedef enum {
    DEFENSE_ANTI_MISSILE,
    DEFENSE_SCREEN,
    DEFENSE_UNFED,
} FedDefense;

static inline FedDefense fed_defense(const MusterEquipment *item)
{
    if (item->family == MUSTER_AMMO_AMS || item->family == MUSTER_AMMO_APDS)
        return DEFENSE_ANTI_MISSILE;
    return item->family == MUSTER_AMMO_SCREEN_LAUNCHER ? DEFENSE_SCREEN : DEFENSE_UNFED;
}
