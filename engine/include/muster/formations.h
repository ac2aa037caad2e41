/* The formation types of Campaign Operations, and whether some units make one. Formations are static and
 * never change, so any thread may use them. Designs are judged as built, whatever their damage. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAX_REQUIREMENTS 8
#define MUSTER_MIN_FORMATION_UNITS 3

typedef struct MusterFormation MusterFormation;

int muster_formation_count(void);
/* Each kind is followed by its variants. NULL outside the range. */
const MusterFormation *muster_formation_get(int position);
/* Finds what a person typed: its key or name in any case, with or without "Lance". The error lists them. */
const MusterFormation *muster_formation_find(const char *name, GError **error);

typedef struct {
    const char *key;        /* stable: "light-battle" */
    const char *name;       /* as in MegaMek: "Light Battle" */
    const char *category;   /* the name of the kind that it is a variant of, or its own */
    const char *faction;    /* the key of the only faction that fields it, or NULL */
    const char *ideal_role; /* NULL, or the role that makes it whatever else is so, if all units have it */
    bool aerospace;
    int usual_size; /* 4, or 6 for a squadron */
    int requirement_count;
} MusterFormationInfo;

const MusterFormationInfo *muster_formation_info(const MusterFormation *formation); /* static */
const char *muster_formation_label(const MusterFormation *formation);               /* its name, translated */

/* What one design brings to one formation. Work it out once: all that follows is arithmetic. */
typedef struct {
    guint8 meets;   /* a bit for each requirement that it counts towards */
    bool allowed;   /* its type of unit may be in the formation at all */
    bool eligible;  /* it is allowed, and meets all that is asked of every unit */
    bool ideal;     /* it is allowed, and has the ideal role */
    bool groupable; /* the formation wants matched units of its type */
    guint64 match;  /* equal for designs that count as matched */
} MusterMember;

/* Allocates nothing. */
MusterMember muster_formation_member(const MusterFormation *formation, const MusterEntry *entry);
/* A NULL DESIGN, or one that uses something unknown, is allowed in no formation. */
MusterMember muster_formation_member_of_design(const MusterFormation *formation, const MusterDesign *design);

/* Whether the COUNT units are that formation. */
bool muster_formation_is_met(const MusterFormation *formation, const MusterMember *members, int count);

/* How far COUNT units are from being that formation once there are SIZE of them: the places that its
 * requirements still want filled, summed. It is 0 with COUNT == SIZE exactly when it is met.
 * MUSTER_FORMATION_HOPELESS if no SIZE - COUNT more units could make it, whatever they were. So to build one,
 * draw each unit from those that keep it from being hopeless. */
#define MUSTER_FORMATION_HOPELESS (-1)
int muster_formation_shortfall(const MusterFormation *formation, const MusterMember *members, int count,
                               int size);

/* The fewest units that can be that formation. */
int muster_formation_least_size(const MusterFormation *formation);

typedef enum {
    MUSTER_REQUIRE_TYPE,    /* of every unit, even with the ideal role; always the first */
    MUSTER_REQUIRE_EVERY,   /* of every unit */
    MUSTER_REQUIRE_SOME,    /* of a number or share of them */
    MUSTER_REQUIRE_MATCHED, /* groups of like units */
} MusterRequirementKind;

typedef struct {
    MusterRequirementKind kind;
    int have, need;   /* in units */
    bool alternative; /* it will do instead of the one before */
    bool met;         /* it, or its alternative */
} MusterRequirement;

/* How COUNT units stand with the requirement at POSITION, in a formation of SIZE. */
MusterRequirement muster_formation_requirement(const MusterFormation *formation, int position,
                                               const MusterMember *members, int count, int size);
/* "At least 75%: 25 damage at range 7". Translated. Caller frees. */
char *muster_formation_dup_requirement(const MusterFormation *formation, int position);
/* What they lack, on one line: "1 more unit; 2 more (heavy or larger)". NULL if nothing. Caller frees. */
char *muster_formation_dup_lack(const MusterFormation *formation, const MusterMember *members, int count,
                                int size);

MUSTER_END_DECLS
