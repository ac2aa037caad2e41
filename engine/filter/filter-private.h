#pragma once

#include "column.h"

#include <muster/filter.h>

/* To add a field, add it here, to the table in fields.c, and to figures.c or vocabularies.c. */
typedef enum {
    FIELD_TYPE,
    FIELD_CLASS,
    FIELD_TONS,
    FIELD_CONFIG,
    FIELD_OMNI,
    FIELD_ROLE,
    FIELD_TECH,
    FIELD_LEVEL,
    FIELD_YEAR,
    FIELD_ERA,
    FIELD_FACTION,
    FIELD_RATING,
    FIELD_AVAILABILITY,
    FIELD_BV,
    FIELD_COST,
    FIELD_POINTS,
    FIELD_WALK,
    FIELD_RUN,
    FIELD_JUMP,
    FIELD_ARMOR,
    FIELD_ARMOR_PERCENT,
    FIELD_FIREPOWER,
    FIELD_RANGE,
    FIELD_DAMAGE,
    FIELD_BEST_HIT,
    FIELD_HEAT,
    FIELD_DISSIPATION,
    FIELD_HEAT_EFFICIENCY,
    FIELD_EQUIPMENT_CLASS,
    FIELD_EQUIPMENT,
    FIELD_QUIRK,
    FIELD_CARRIES,
    FIELD_TROOP_SPACE,
    FIELD_BAYS,
    FIELD_DOORS,
    FIELD_SQUAD,
    FIELD_SOURCE,
    FIELD_MUL_ID,
    FIELD_ORIGIN,
    FIELD_TAG,
    FIELD_AT_RANGE,
    FIELD_SKILL,
    FIELD_FITS,
    FIELD_SORT,
    FIELD_COUNT,
} FieldId;

G_STATIC_ASSERT(FIELD_COUNT < 64);
#define FIELD_BIT(field) (G_GUINT64_CONSTANT(1) << (field))

extern const MusterField filter_fields[FIELD_COUNT];

static inline FieldId field_id(const MusterField *field)
{
    return (FieldId)(field - filter_fields);
}

typedef struct {
    MusterFilterTerm shown;
    int word;               /* of its field's column, or NO_WORD */
    MusterEquipmentId item; /* instead, for equipment that was asked for by an exact name */
} Term;

#define SORT_BY_MATCH (-1)
#define SORT_BY_NAME (-2)
#define NO_SKILL (-1)
#define NO_BUDGET (-1)

typedef struct {
    int range;
    int budget;            /* or NO_BUDGET */
    int gunnery, piloting; /* or NO_SKILL */
    int sort;              /* a FieldId, or SORT_BY_... */
    gboolean descending;
    const MusterFaction *faction; /* or NULL */
    int rating;
} Settings;

#define DEFAULT_SETTINGS                     \
    ((Settings){.rating = MUSTER_ANY_RATING, \
                .range = 1,                  \
                .budget = NO_BUDGET,         \
                .gunnery = NO_SKILL,         \
                .piloting = NO_SKILL,        \
                .sort = SORT_BY_MATCH})

typedef struct {
    const MusterFaction *faction;
    int rating;
    int stated_year, year;
    MusterWeights *weights; /* NULL until filter_weights() is asked */
} Fielding;

typedef struct {
    int range_plus_one; /* 0 until it has been worked out */
    MusterDamage damage;
} KnownDamage;

struct MusterFilter {
    MusterLibrary *library;
    MusterEdition edition;
    MusterTags *tags; /* or NULL */
    char *text;
    gboolean skips_shadowed;
    GArray *terms;
    Settings settings; /* as the terms have them */
    Fielding fielding;
    GArray *damages;              /* KnownDamage, by entry id */
    Column *columns[FIELD_COUNT]; /* it owns that of tags, and the library the others */
};

static inline Term *filter_term(const MusterFilter *filter, guint index)
{
    return &g_array_index(filter->terms, Term, index);
}

/* filter.c. The results, unsorted, were it not for the fields in IGNORED. Caller unrefs. */
GPtrArray *filter_find_entries(MusterFilter *filter, guint64 ignored);

/* sort.c. The sort is stable, and designs without the figure go last. */
void filter_sort_entries(MusterFilter *filter, GPtrArray *entries);

/* vocabularies.c. Listed at the first call. Only that of tags may be changed. */
Column *filter_column(MusterFilter *filter, FieldId field);

/* figures.c. NAN if the entry has none. */
double filter_figure(MusterFilter *filter, FieldId field, const MusterEntry *entry);
/* With its unit, for a person. Caller frees. */
char *figure_dup_text(FieldId field, double figure);

/* factions.c. The readers set WORD to the usual spelling and the name. */
gboolean faction_read(MusterLibrary *library, Settings *settings, const char *typed, Word *word,
                      GError **error);
gboolean rating_read(Settings *settings, const char *typed, Word *word, GError **error);
/* Brings the filter's fielding up to date with its terms. */
void filter_update_fielding(MusterFilter *filter);
/* NULL without a faction. The first call for a year may read its tables. They belong to the filter. */
const MusterWeights *filter_weights(MusterFilter *filter);
/* NAN if the entry is not fielded, or WEIGHTS is NULL. */
double fielded_level(const MusterWeights *weights, const MusterEntry *entry);
int newest_design_year(MusterLibrary *library);
/* The last in which the faction exists, up to LATEST. */
int faction_last_year(const MusterFaction *faction, int latest);
GArray *faction_facets(const MusterFilter *filter, FieldId field);

/* quirk-names.c. "Command Mek" for "command_mech". Caller frees. */
char *quirk_dup_name(const char *identifier);

/* terms.c */
void term_clear(gpointer term);
