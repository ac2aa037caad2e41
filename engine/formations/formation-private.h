/* The vocabulary of data/formations. */
#pragma once

#include "engine/design/words/battle-roles.h"

#include <muster/formations.h>

typedef enum {
    GROUND,
    LINE, /* ground units, less VTOLs and conventional infantry */
    MEKS,
    VEHICLES,
    TROOPS,
    FIGHTERS,
    AIRCRAFT,
} TypeSet;

typedef enum {
    AUTOCANNON,
    AUTOCANNON_OR_MISSILES,
    ANTI_AIR,
    ARTILLERY,
    INDIRECT_FIRE,
    ELECTRONICS,
} Gear;

typedef enum {
    TEST_NOTHING,
    TEST_TYPE,   /* `value` is a TypeSet */
    TEST_WEIGHT, /* from the class `value` to the class `second` */
    TEST_ARMOR,  /* at least `value`, as are the next four */
    TEST_WALK,
    TEST_WALK_OR_JUMP, /* `second` is the jump */
    TEST_DAMAGE,       /* `second` is the range, here and in the next two */
    TEST_ONE_WEAPON,
    TEST_DAMAGE_AT_MOST,
    TEST_WALK_AT_MOST,
    TEST_JUMPS_OR_TROOPS,
    TEST_ROLE, /* `value` has a bit for each BattleRole that will do */
    TEST_GEAR, /* `value` is a Gear */
} TestKind;

/* What one design may pass or fail. */
typedef struct {
    TestKind kind;
    int value, second;
} Test;

typedef enum {
    QUOTA_EVERY,
    QUOTA_COUNT,
    QUOTA_PERCENT,
    QUOTA_ALL_BUT,
    QUOTA_PAIRS,
    QUOTA_ALL_ALIKE,
} Quota;

typedef enum {
    SAME_NAME,
    SAME_MODEL, /* the configurations of an omni are one model */
    SAME_CHASSIS,
} Likeness;

#define AS_MANY_AS_FIT G_MAXINT

typedef struct {
    Quota quota;
    int amount;
    Test test;
    bool alternative;
    TypeSet among; /* these two are for matched units */
    Likeness likeness;
} Rule;

struct MusterFormation {
    MusterFormationInfo info;
    Rule rules[MUSTER_MAX_REQUIREMENTS];
};

static inline bool rule_wants_matches(const Rule *rule)
{
    return rule->quota == QUOTA_PAIRS || rule->quota == QUOTA_ALL_ALIKE;
}

/* The entry that DESIGN would have in a library, or NULL for no design. Caller frees. */
MusterEntry *formation_entry_new(const MusterDesign *design);

/* Like muster_formation_shortfall(), but a unit that is in the way counts too, so it is never hopeless. */
int formation_distance(const MusterFormation *formation, const MusterMember *members, int count, int size);
