/* The one filter over a library. It is a list of terms, each a field's key and a value as a person types it:
 * "type" "mek", "tons" "50:75", "quirk" "Command Mek". docs/search.md lists them.
 * One thread at a time may use a filter. */
#pragma once

#include <muster/availability.h>
#include <muster/tags.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_FIELD_FIGURE,  /* "N", "MIN:MAX", "MIN:" or ":MAX". A second term replaces the first */
    MUSTER_FIELD_ANY_OF,  /* words of a vocabulary, of which a design needs one */
    MUSTER_FIELD_ALL_OF,  /* words of a vocabulary, of which a design needs all */
    MUSTER_FIELD_COUNTED, /* like the last, and "WORD:N" needs at least N */
    MUSTER_FIELD_SETTING, /* what other fields go by, or the order. A second term replaces the first */
} MusterFieldKind;

typedef struct {
    const char *key;   /* stable: "armor-pct" */
    const char *label; /* untranslated: use muster_field_label() */
    MusterFieldKind kind;
    gboolean has_choices; /* a setting that takes one word, of those that its facets list */
} MusterField;

static inline gboolean muster_field_has_vocabulary(const MusterField *field)
{
    return field->kind != MUSTER_FIELD_FIGURE && field->kind != MUSTER_FIELD_SETTING;
}

/* Fields are static. NULL past the last. */
const MusterField *muster_field_at(guint index);
/* The error suggests near misses. */
const MusterField *muster_field_find(const char *key, GError **error);
const char *muster_field_label(const MusterField *field); /* translated */
/* The form of a value, for help: "MIN:MAX". */
const char *muster_field_form(const MusterField *field);

typedef struct MusterFilter MusterFilter;

/* It matches every design, and keeps a reference to LIBRARY. */
MusterFilter *muster_filter_new(MusterLibrary *library, MusterEdition edition);
void muster_filter_free(MusterFilter *filter);
void muster_filter_set_edition(MusterFilter *filter, MusterEdition edition);
/* Call it again whenever TAGS change. Without it facets count no tags, and the player's are set when a term
 * first needs them. */
void muster_filter_set_tags(MusterFilter *filter, MusterTags *tags);
/* As muster_library_search() takes it. */
void muster_filter_set_text(MusterFilter *filter, const char *text);

/* Lists every vocabulary now, so that no later call has to. */
void muster_filter_prepare(MusterFilter *filter);
/* Leaves out the designs that a .mul cannot name, from now on. */
void muster_filter_skip_shadowed(MusterFilter *filter);

/* Words may be joined by commas. An unknown key or word is MUSTER_ERROR_INVALID, with near misses, and leaves
 * the filter as it was. */
gboolean muster_filter_add(MusterFilter *filter, const char *key, const char *value, GError **error);
/* VALUE is a term's or a facet's own. A NULL VALUE drops all of that field's terms. */
void muster_filter_remove(MusterFilter *filter, const char *key, const char *value);

typedef struct {
    const MusterField *field;
    char *value;        /* as muster_filter_add() takes it, in its usual spelling and without a count */
    char *summary;      /* translated: "Tons 50–75" */
    double least, most; /* figures: infinite where open. Words: the least is how many are needed */
} MusterFilterTerm;

/* In the order of adding; NULL past the last. It belongs to the filter, until that next changes. */
const MusterFilterTerm *muster_filter_term(const MusterFilter *filter, guint index);
/* The field's first term, or NULL. */
const MusterFilterTerm *muster_filter_find_term(const MusterFilter *filter, const char *key);

/* The faction asked for, or NULL. */
const MusterFaction *muster_filter_faction(const MusterFilter *filter);
/* The year of the game: the latest that a term allows, else the faction's last, else 0. */
int muster_filter_year(const MusterFilter *filter);
/* Why the results may mislead, translated: the faction does not exist in that year. Or NULL. Caller frees. */
char *muster_filter_dup_warning(const MusterFilter *filter);

/* The figure that the term bounds or sorts by, or NULL. */
const MusterField *muster_filter_term_figure(const MusterFilterTerm *term);

/* The MusterEntry of each design that has the text and meets every term, in the order of the "sort" setting,
 * else best match first. A LIMIT of 0 is no limit. Caller unrefs the array. */
GPtrArray *muster_filter_run(MusterFilter *filter, guint limit);
/* Whether ENTRY meets every term. The text is not looked at. */
gboolean muster_filter_matches(MusterFilter *filter, const MusterEntry *entry);

/* The entry's figure for a MUSTER_FIELD_FIGURE under the filter's settings, or NAN if it has none. */
double muster_filter_figure(MusterFilter *filter, const MusterField *field, const MusterEntry *entry);
/* The lowest and highest figure among the results. FALSE if none has one. */
gboolean muster_filter_span(MusterFilter *filter, const MusterField *field, double *least, double *most);
/* Any field of the entry, for a person: "1,897", "Biped". NULL if it has none. Caller frees. */
char *muster_filter_dup_text(MusterFilter *filter, const MusterField *field, const MusterEntry *entry);

/* The count of each facet of a setting. */
#define MUSTER_UNCOUNTED G_MAXUINT

typedef struct {
    const char *value, *label; /* they belong to the filter, until its tags change */
    guint count;       /* of the results that have it, were it the only one chosen of an any-of field */
    guint wanted;      /* how many of it a term asks for; 0 if none does */
    const char *alias; /* a faction's first name, where the label is its name in that year; else NULL */
} MusterFacet;

/* A MusterFacet for each word of the field's vocabulary: in their natural order if they have one, else the
 * commonest first. Caller unrefs the array. */
GArray *muster_filter_facets(MusterFilter *filter, const MusterField *field);
/* Those of FACETS with words that start like TYPED's. If there are none, those whose words it runs together,
 * as "FedSuns" does. Caller unrefs the array. */
GArray *muster_facets_search(const GArray *facets, const char *typed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterFilter, muster_filter_free)

MUSTER_END_DECLS
