/* Who fields which designs, and when: the install's force generator tables. They are read as they are needed,
 * and any thread may ask. A table that cannot be read costs only itself, and is listed among the problems. */
#pragma once

#include <muster/library.h>

MUSTER_BEGIN_DECLS

#define MUSTER_ANY_RATING (-1)

typedef struct MusterAvailability MusterAvailability;

/* Never NULL. It belongs to the library, as does all that it hands out unless the caller is told to free it.
 */
MusterAvailability *muster_library_availability(MusterLibrary *library);
/* Whether the install has factions and at least one era's table. */
gboolean muster_availability_has_tables(MusterAvailability *availability);

typedef struct {
    const char *key;  /* "FS", or "FS.CH" for one of its commands */
    const char *name; /* its first: see muster_faction_name_in() */
    bool clan, minor;
    /* The equipment ratings that it can have, worst first, ending in NULL. A rating is a position here. */
    const char *const *ratings;
} MusterFaction;

/* Each MusterFaction, by name. */
const GPtrArray *muster_availability_factions(MusterAvailability *availability);
/* By key, by any of its names in any case, or by a contraction such as "FedSuns" that fits no other. The
 * error suggests near misses. */
const MusterFaction *muster_availability_find_faction(MusterAvailability *availability, const char *text,
                                                      GError **error);
const char *muster_faction_name_in(const MusterFaction *faction, int year);
bool muster_faction_is_active(const MusterFaction *faction, int year);
/* "2317–" or "2450–2516, 3075–3081"; empty if it always exists. Caller frees. */
char *muster_faction_dup_years(const MusterFaction *faction);
/* A rating by its name, in any case. The error lists the faction's. */
gboolean muster_faction_find_rating(const MusterFaction *faction, const char *name, int *rating,
                                    GError **error);

/* How common each design is for one faction, year and rating. It never changes. */
typedef struct MusterWeights MusterWeights;

/* Blocks while the one or two eras around YEAR are first read. LIBRARY must outlive it. Caller frees. */
MusterWeights *muster_weights_new(MusterAvailability *availability, const MusterFaction *faction, int year,
                                  int rating);
void muster_weights_free(MusterWeights *weights);
/* 0 if the faction does not field it. A design of twice the weight is met twice as often. */
double muster_weights_of(const MusterWeights *weights, const MusterEntry *entry);
/* For people: how common it is on the tables' own scale of 1 to 10, to one decimal place, or 0. That is the
 * level of its chassis, less as many steps as it is rarer than the commonest model. */
double muster_weights_level(const MusterWeights *weights, const MusterEntry *entry);
/* "Very rare" to "Ubiquitous". Static and translated. */
const char *muster_availability_level_label(double level);

typedef struct {
    const MusterFaction *faction;
    double weight, level;
} MusterFielder;

/* A MusterFielder for each faction of YEAR that fields ENTRY, commonest first. Caller unrefs the array. */
GArray *muster_availability_fielders(MusterAvailability *availability, const MusterEntry *entry, int year);

typedef struct {
    int eras;
    int models;           /* different names in the tables */
    GPtrArray *unmatched; /* those of them that are no design of the install, sorted */
} MusterAvailabilityCensus;

/* Reads the eras around YEAR, or every era if it is 0. Caller frees. */
MusterAvailabilityCensus *muster_availability_census(MusterAvailability *availability, int year);
void muster_availability_census_free(MusterAvailabilityCensus *census);

/* A translated message for each fault in the tables read so far. Caller frees with g_strfreev. */
char **muster_availability_dup_problems(MusterAvailability *availability);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterWeights, muster_weights_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterAvailabilityCensus, muster_availability_census_free)

MUSTER_END_DECLS
