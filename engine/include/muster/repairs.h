/* Repairs: the difference between a design and its condition, as jobs that can be done one at a time. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_REPAIR_ARMOR,      /* points: front, rear or modular */
    MUSTER_REPAIR_STRUCTURE,  /* points of frame, or of aerospace structural integrity */
    MUSTER_REPAIR_LIMB,       /* one that was blown off, or a lost location that has no frame */
    MUSTER_REPAIR_BREACH,     /* a location to seal */
    MUSTER_REPAIR_EQUIPMENT,  /* one item, however many slots it fills */
    MUSTER_REPAIR_BIN,        /* which comes back empty */
    MUSTER_REPAIR_SYSTEM,     /* hits on an engine, actuator, stabiliser, sensors and the like */
    MUSTER_REPAIR_MOTIVE,     /* movement points, with the driving penalty */
    MUSTER_REPAIR_TROOPERS,   /* soldiers, or one with a suit */
    MUSTER_REPAIR_AMMUNITION, /* rounds */
    MUSTER_REPAIR_FUEL,       /* points; only a unit's list has it, as a condition does not hold fuel */
    MUSTER_REPAIR_KIND_COUNT,
} MusterRepairKind;

const char *muster_repair_key(MusterRepairKind kind); /* "armor": stable, for JSON */

/* It holds no pointer into a condition, so it can be applied to any later condition of its design. */
typedef struct {
    MusterRepairKind kind;
    int location;     /* MUSTER_NO_LOCATION for the whole unit */
    const char *name; /* static and translated: "Rear armour", "PPC" */
    int amount;
    gint64
        cost; /* of its parts in C-bills, without labour; 0 if they have no price or the design is unscored */

    /* What is worked on, where that applies. */
    MusterEquipmentId part; /* the item, round or material, or MUSTER_NO_EQUIPMENT */
    int mount;              /* or MUSTER_NO_MOUNT */
    MusterSystem system;
    MusterHit hit; /* or MUSTER_HIT_COUNT */
    bool rear;
    bool beyond_repair; /* the file says that the part must be replaced; only in a unit's list */

    /* It brings back a location that is destroyed, blown off or breached. A destroyed one comes back as a
     * bare frame with its actuators, so its plate and contents are repairs of their own. */
    bool restores_location;
    unsigned sites; /* a bit for each location that must be in service for it */

    /* In condition value, before crew and force. Both are 0 for an unscored design, and may be negative: a
     * full bin can explode. */
    int bv_regained;   /* by itself, once the repairs that it needs are done */
    int bv_with_needs; /* together with those */
} MusterRepair;

/* The MusterRepairs by location, with those of the whole unit last. Caller unrefs. */
GArray *muster_repairs_list(const MusterDesign *design, const MusterCondition *condition,
                            MusterEdition edition);
/* The same for a unit; empty if it has no design. */
GArray *muster_force_list_repairs(const MusterForce *force, const MusterUnit *unit);
/* The positions in LIST, most value first, but none ahead of a repair that it needs. Caller frees. */
int *muster_repairs_rank(const GArray *list);
/* Whether REPAIR cannot be done before OTHER, of the same list. */
bool muster_repair_needs(const MusterRepair *repair, const MusterRepair *other);
/* Does it, and first whatever it needs. One that is done already changes nothing. */
void muster_repair_apply(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design,
                         MusterEdition edition);

/* The total cost of a list. */
gint64 muster_repairs_cost(const GArray *list);
/* What all of a scored UNIT's list wins back together. */
int muster_repairs_value(const GArray *list, const MusterUnit *unit, MusterEdition edition);

/* "PPC", "LRM 15 Ammo bin". Caller frees. */
char *muster_repair_dup_name(const MusterRepair *repair);
/* "PPC, right arm". Caller frees. */
char *muster_repair_dup_title(const MusterRepair *repair, const MusterDesign *design);
/* "13 points", "6 rounds", "Beyond repair: replace it"; empty where a count says nothing. Caller frees. */
char *muster_repair_dup_amount(const MusterRepair *repair);
/* "after “New frame, right arm”", or NULL if it needs no other of LIST. Caller frees. */
char *muster_repair_dup_needs(const MusterRepair *repair, const GArray *list, const MusterDesign *design);

/* Why a unit is beyond repair, static and translated, or NULL if it is not. */
const char *muster_condition_beyond_repair(const MusterCondition *condition, const MusterDesign *design);
/* That, or that the record lists it as devastated. NULL for a person. */
const char *muster_unit_beyond_repair(const MusterUnit *unit);
/* Whether the values and costs in its list mean anything: it is scored, and not beyond repair. */
bool muster_unit_repairs_have_value(const MusterUnit *unit);

/* Edits. Each is one undo step, and fails with MUSTER_ERROR_IMPOSSIBLE on a unit that is beyond repair. */

typedef struct {
    int unit;
    MusterRepair repair;
} MusterRepairJob;

gboolean muster_force_do_repairs(MusterForce *force, const MusterRepairJob *jobs, int count, GError **error);
/* Every repair of those units, reloading included. */
gboolean muster_force_restore(MusterForce *force, const int *units, int count, GError **error);

/* The MusterRepairJobs that win back the most value within LIMIT, grouped by unit, and none that plays no
 * part in that. Each one's `bv_regained` is what it adds at its turn, so they sum exactly. Units that are
 * unscored or beyond repair are passed over. Caller unrefs. */
GArray *muster_force_best_repairs(const MusterForce *force, const int *units, int count, int limit);

MUSTER_END_DECLS
