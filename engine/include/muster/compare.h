/* What differs between two lists, unit by unit and in words. */
#pragma once

#include <muster/force.h>
#include <muster/match.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_DELTA_DESIGN,
    MUSTER_DELTA_SECTION,
    MUSTER_DELTA_LANCE,
    MUSTER_DELTA_CREW,
    MUSTER_DELTA_DEPLOYMENT,
    MUSTER_DELTA_CAMO,
    MUSTER_DELTA_LINK,
    MUSTER_DELTA_LOCATION, /* destroyed, blown off or breached */
    MUSTER_DELTA_ARMOR,
    MUSTER_DELTA_STRUCTURE,
    MUSTER_DELTA_SLOT,
    MUSTER_DELTA_SYSTEM, /* a hit outside the slots */
    MUSTER_DELTA_MUNITION,
    MUSTER_DELTA_ROUNDS,
    MUSTER_DELTA_KIND_COUNT,
} MusterDeltaKind;

const char *muster_delta_key(MusterDeltaKind kind); /* "armor": stable, for JSON */

/* Its text is translated and plain. */
typedef struct {
    MusterDeltaKind kind;
    const char *location; /* "LT", or NULL */
    char *subject;        /* "Left Torso armour" */
    char *before, *after;
} MusterDelta;

/* The MusterDeltas between two conditions of DESIGN, by location. Caller unrefs the array, which owns them.
 */
GPtrArray *muster_condition_compare(const MusterDesign *design, const MusterCondition *before,
                                    const MusterCondition *after);

typedef enum {
    MUSTER_UNIT_SAME,
    MUSTER_UNIT_CHANGED, /* if only in value, as when its network grows */
    MUSTER_UNIT_ADDED,
    MUSTER_UNIT_REMOVED,
    MUSTER_UNIT_STATUS_COUNT,
} MusterUnitStatus;

const char *muster_unit_status_key(MusterUnitStatus status);   /* "added": stable, for JSON */
const char *muster_unit_status_label(MusterUnitStatus status); /* translated */

typedef struct {
    MusterUnitStatus status;
    const MusterUnit *before, *after; /* one is NULL for a unit that came or went */
    MusterMatch match;
    GPtrArray *changes; /* MusterDelta */
} MusterUnitDifference;

/* It holds both forces, and is valid until either changes. Read its members; do not set them. */
typedef struct {
    MusterForce *before, *after;
    GArray *units; /* MusterUnitDifference: in the order of AFTER, then the removed */
    int counts[MUSTER_UNIT_STATUS_COUNT];
} MusterComparison;

/* Lists that share no id at all were written apart, so their units are matched as if they had none. */
MusterComparison *muster_compare(MusterForce *before, MusterForce *after);
void muster_comparison_free(MusterComparison *comparison);

/* "2 changed, 1 added, 9 unchanged", or why there is nothing to show. Caller frees. */
char *muster_comparison_dup_summary(const MusterComparison *comparison);

/* The unit as it is after, or as it was if it was removed. */
const MusterUnit *muster_difference_unit(const MusterUnitDifference *difference);
/* "1,717 → 2,266", or one figure if there is only one. Empty for a person. Caller frees. */
char *muster_difference_dup_value(const MusterUnitDifference *difference);
/* The change in value. Not known if either side is unscored. */
bool muster_difference_value_change(const MusterUnitDifference *difference, int *change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterComparison, muster_comparison_free)

MUSTER_END_DECLS
