/* One <entity> of a force, as MegaMek would load it. The force owns a unit and all that it points to. Read
 * them afresh after each change; only `key` is safe to keep. */
#pragma once

#include <muster/cost.h>
#include <muster/crew.h>
#include <muster/document.h>
#include <muster/score.h>

MUSTER_BEGIN_DECLS

#define MUSTER_NO_UNIT (-1)
#define MUSTER_CAMO_NATURAL_SCALE 10
/* Formations below this many levels are not read. */
#define MUSTER_MAX_LANCE_LEVELS 64

typedef enum {
    MUSTER_SECTION_LIST, /* a plain list, and not a post-match record */
    MUSTER_SECTION_SURVIVORS,
    MUSTER_SECTION_ALLIES,
    MUSTER_SECTION_SALVAGE,
    MUSTER_SECTION_RETREATED,
    MUSTER_SECTION_DEVASTATED,
    MUSTER_SECTION_UNREAD, /* somewhere that MegaMek does not look */
    MUSTER_SECTION_COUNT,
} MusterSection;

typedef struct {
    const char *category; /* a folder ending in a slash, "-- General --" or "-- Colour Camo --" */
    const char *file;     /* NULL when no camo is set, and then the category is NULL too */
    int rotation;         /* degrees */
    int scale;            /* tenths */
} MusterCamo;

/* A formation of any size. It exists while a unit names it. */
typedef struct MusterLance MusterLance;
struct MusterLance {
    int id; /* as in the file, so it is stable across edits */
    const char *name;
    MusterCamo camo;
    const MusterLance *parent; /* NULL at the top */
    int depth;                 /* 0 at the top */
    int first_unit;            /* these three take in the lances below it */
    int unit_count;
    int bv;
};

typedef enum {
    MUSTER_BONUS_TAG,
    MUSTER_BONUS_NETWORK,
    MUSTER_BONUS_STORES,
    MUSTER_BONUS_COUNT,
} MusterBonusKind;

typedef struct {
    MusterBonusKind kind;
    int bv;    /* whole points; a unit's bonuses sum exactly to bv_force - bv_base */
    int count; /* of its causes: guided bins or launchers, network members, or bombs */
} MusterBonus;

/* All zero on a unit that is unscored. */
typedef struct {
    MusterScore fresh, current;
    MusterAttribution attribution; /* from fresh to current */
    int bv_fresh;                  /* as built */
    int bv_base;                   /* in its condition */
    int bonus_count;
    MusterBonus bonuses[MUSTER_BONUS_COUNT];
    int bv_force;          /* with those bonuses */
    int gunnery, piloting; /* the skills that are looked up, after implants and special cases */
    double skill_multiplier;
    int bv;          /* with everything applied */
    MusterCost cost; /* new, with the munitions that it holds */
    /* Alpha Strike, as built: at regular skill, and at the skill that its crew comes to. 0 with no card. */
    int regular_points, points, strike_skill;
} MusterValue;

typedef enum {
    MUSTER_NETWORK_NONE,
    MUSTER_NETWORK_C3,
    MUSTER_NETWORK_C3I,
    MUSTER_NETWORK_NAVAL,
    MUSTER_NETWORK_NOVA,
} MusterNetworkKind;

typedef struct {
    MusterNetworkKind kind; /* what it was built with */
    int masters;            /* C3 master computers that work */
    bool boosted;
    bool works;
    bool company_commander; /* it names itself as its master */
    int master;             /* a C3 unit's master, or MUSTER_NO_UNIT */
    int network;            /* the index of a unit that stands for its network, or MUSTER_NO_UNIT if alone */
    int members;            /* itself included; 0 if alone */
} MusterLink;

typedef struct {
    int round; /* of arrival */
    int zone;  /* MUSTER_ZONE_OWNERS to MUSTER_ZONE_LAST */
    bool hidden;
} MusterDeployment;

typedef struct {
    int index;
    guint key; /* never 0; follows the unit through edits, undo and redo */
    MusterSection section;
    const char *chassis, *model; /* as the file spells them; never NULL */
    const char *name;            /* the two joined */
    const char *id;              /* externalId; empty if it has none */

    const MusterDesign *design; /* NULL for a person, or if it is not found */
    bool embedded;              /* the file carries the design */
    bool is_person;             /* ejected crew, which is no machine and has no value */
    const char *unscored;       /* NULL if it has a value; else why not, translated */
    /* NULL without a design. During a preview it is the trial one, as are the skills and the value. */
    const MusterCondition *condition;
    MusterValue value;

    MusterCrew crew;
    bool commander;
    MusterDeployment deployment;
    MusterCamo camo;          /* its own */
    const MusterLance *lance; /* the innermost, or NULL */
    MusterLink link;
    int game_id; /* -1 if it has none */
    int carrier; /* the unit that it rides in, or MUSTER_NO_UNIT */
} MusterUnit;

/* Its own camo, else that of the nearest lance that has one. The `file` is NULL if there is none. */
const MusterCamo *muster_unit_camo(const MusterUnit *unit);

/* Whether its units are the player's for certain: a plain list, or a record's survivors. */
bool muster_section_is_own(MusterSection section);
/* "survivors": stable, for JSON. */
const char *muster_section_key(MusterSection section);
const char *muster_section_label(MusterSection section); /* translated */
/* "tag", "network", "stores". */
const char *muster_bonus_key(MusterBonusKind kind);
/* "c3", "c3i", "naval_c3", "nova"; NULL for none. */
const char *muster_network_key(MusterNetworkKind kind);
const char *muster_network_label(MusterNetworkKind kind); /* translated */

MUSTER_END_DECLS
