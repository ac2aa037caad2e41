/* Finds which unit of one list is which unit of another. */
#pragma once

#include <muster/unit.h>

MUSTER_BEGIN_DECLS

/* What is known of a unit. The strings are borrowed and never NULL; empty means unknown. */
typedef struct {
    const char *id;
    const char *chassis, *model;
    const char *crew_id, *crew_name;
    int gunnery, piloting;
} MusterIdentity;

MusterIdentity muster_unit_identity(const MusterUnit *unit);

typedef enum {
    MUSTER_MATCHED_NOT,
    MUSTER_MATCHED_BY_ID,
    MUSTER_MATCHED_BY_CREW, /* and design */
    MUSTER_MATCHED_BY_DESIGN,
} MusterMatchKind;

typedef struct {
    int before; /* a position in BEFORE, or MUSTER_NO_UNIT */
    MusterMatchKind kind;
    bool ambiguous; /* another unit fitted as well, and order decided */
} MusterMatch;

/* Pairs units by id, then by design and crew where an id is absent or repeated. Two units with sound ids that
 * differ are never paired. Returns a MusterMatch for each of AFTER, in proportional time. Caller unrefs. */
GArray *muster_match_units(const MusterIdentity *before, int before_count, const MusterIdentity *after,
                           int after_count);

/* "id", "crew", "design": stable, for JSON. NULL for no match. */
const char *muster_match_key(MusterMatchKind kind);

MUSTER_END_DECLS
