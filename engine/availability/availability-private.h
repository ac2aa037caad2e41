/* The tables in memory. What has been read never changes, so only reading needs the lock. */
#pragma once

#include "table-file.h"

#include <muster/availability.h>

#define MOST_RATINGS 8

typedef struct {
    int first, last;
} YearSpan;

typedef struct {
    int year;
    const char *name;
} Renaming;

typedef struct {
    MusterFaction faction; /* its key is interned */
    GArray *years;         /* YearSpan; empty if it always exists */
    GArray *renamings;     /* Renaming */
    GStrv own_ratings, parent_keys;
    GPtrArray *parents;       /* Faction, without loops */
    const char *const *scale; /* the ratings among which its own are placed */
    int lineage_size;         /* it and its ancestors, once for each way to them; 0 until it is linked */
    bool linking;
} Faction;

/* "FS:5+:3052" or "DC!A:8!B:7". */
typedef struct {
    const char *faction;   /* interned */
    const char *by_rating; /* "!A:8!B:7", or NULL */
    gint16 level, from_year;
    gint8 trend; /* above 0 the level is that of the best rating, and below 0 that of the worst */
} Code;

typedef struct {
    guint first, count;
} Span;

typedef struct {
    const MusterEntry *entry;
    Span codes;
    bool noncombatant;
} Model;

typedef struct {
    const char *key; /* interned; the same in every era */
    Span codes, models;
    int year; /* of its earliest model */
} Chassis;

typedef enum {
    SHARE_OMNI,
    SHARE_CLAN,
    SHARE_UPGRADED,
    SHARE_COUNT
} ShareKind;
typedef enum {
    ARM_MEKS,
    ARM_VEHICLES,
    ARM_FIGHTERS,
    ARM_COUNT
} Arm;

/* What part of a faction's machines is of each kind, in percent. */
typedef struct {
    struct {
        int count, by_rating[MOST_RATINGS];
    } shares[ARM_COUNT][SHARE_COUNT];
    int omni_margin, tech_margin;
} TechShares;

typedef struct {
    int year;
    GArray *codes, *models, *chassis;
    GHashTable *chassis_positions; /* a key to its position, plus 1 */
    GHashTable *shares;            /* a faction's key to its TechShares */
    GPtrArray *names, *unmatched;  /* of models; interned */
} Era;

struct MusterAvailability {
    MusterLibrary *library; /* its owner */
    GMutex lock;
    GMutex eras_lock; /* for `eras` alone, so that one at hand never waits on the reading of another */
    gsize surveyed;
    GStringChunk *strings;
    const char *general; /* the key that stands for every faction */
    GPtrArray *problems;
    GHashTable *by_key;  /* owns each Faction, with those that are only named as parents */
    GPtrArray *factions; /* NULL until they are read */
    GArray *era_years;
    GHashTable *rulesets; /* a key to its document, or to NULL */
    GHashTable *eras;     /* a year to its Era, or to NULL if that cannot be read */
};

/* availability.c. The next two need the lock. */
const char *availability_intern(MusterAvailability *self, const char *text);
/* FILE is relative to the install. */
void availability_report(MusterAvailability *self, const char *file, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* NULL, with a problem reported, if it cannot be read. FILE is relative to the install. Caller frees. */
xmlDoc *availability_read_xml(MusterAvailability *self, const char *file);
/* The last readable era up to YEAR and the first after it, which is NULL if none is needed. Before the first
 * era, that one stands in. Both are NULL without tables. */
void availability_eras_around(MusterAvailability *self, int year, const Era **early, const Era **late);

/* factions.c and faction-files.c, with the lock held. */
Faction *faction_add(MusterAvailability *self, const char *key);
void faction_free(Faction *faction);
void factions_read(MusterAvailability *self);
void factions_link(MusterAvailability *self);

/* era.c, with the lock held. */
Era *era_read(MusterAvailability *self, int year);
void era_free(Era *era);

/* weights.c */
typedef struct {
    const MusterEntry *entry;
    double weight, level;
    bool noncombatant;
} Fielded;

/* tech-shares.c */
TechShares *tech_shares_read(const xmlNode *faction);
/* Rescales each Fielded towards the faction's shares at the rating in position PLACE of its scale. */
void tech_shares_apply(GArray *fielded, const Faction *faction, int place, const Era *early, const Era *late,
                       int year);
