#include "config.h"

#include "engine/base/spelling.h"
#include "filter-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

MusterFilter *muster_filter_new(MusterLibrary *library, MusterEdition edition)
{
    MusterFilter *filter = g_new0(MusterFilter, 1);
    filter->library = muster_library_ref(library);
    filter->edition = edition;
    filter->terms = g_array_new(FALSE, FALSE, sizeof(Term));
    g_array_set_clear_func(filter->terms, term_clear);
    filter->damages = g_array_new(FALSE, TRUE, sizeof(KnownDamage));
    filter->settings = DEFAULT_SETTINGS;
    return filter;
}

void muster_filter_free(MusterFilter *filter)
{
    g_clear_pointer(&filter->columns[FIELD_TAG], column_free);
    g_clear_pointer(&filter->fielding.weights, muster_weights_free);
    g_array_unref(filter->damages);
    g_array_unref(filter->terms);
    g_clear_pointer(&filter->tags, muster_tags_unref);
    muster_library_unref(filter->library);
    g_free(filter->text);
    g_free(filter);
}

void muster_filter_set_edition(MusterFilter *filter, MusterEdition edition)
{
    filter->edition = edition;
}

void muster_filter_set_tags(MusterFilter *filter, MusterTags *tags)
{
    muster_tags_ref(tags);
    g_clear_pointer(&filter->tags, muster_tags_unref);
    filter->tags = tags;
    g_clear_pointer(&filter->columns[FIELD_TAG], column_free);
    for (guint i = 0; i < filter->terms->len; i++) {
        Term *term = filter_term(filter, i);
        if (field_id(term->shown.field) == FIELD_TAG)
            term->word =
                (int)column_intern(filter_column(filter, FIELD_TAG), term->shown.value, term->shown.value);
    }
}

void muster_filter_set_text(MusterFilter *filter, const char *text)
{
    g_free(filter->text);
    filter->text = g_strdup(text);
}

void muster_filter_prepare(MusterFilter *filter)
{
    muster_availability_factions(muster_library_availability(filter->library));
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        if (muster_field_has_vocabulary(&filter_fields[field]))
            filter_column(filter, field);
    }
}

void muster_filter_skip_shadowed(MusterFilter *filter)
{
    filter->skips_shadowed = TRUE;
}

const MusterFilterTerm *muster_filter_term(const MusterFilter *filter, guint index)
{
    return index < filter->terms->len ? &filter_term(filter, index)->shown : NULL;
}

const MusterFilterTerm *muster_filter_find_term(const MusterFilter *filter, const char *key)
{
    const MusterFilterTerm *term = NULL;
    for (guint i = 0; (term = muster_filter_term(filter, i)) && !g_str_equal(term->field->key, key);)
        i++;
    return term;
}

const MusterField *muster_filter_term_figure(const MusterFilterTerm *term)
{
    if (field_id(term->field) == FIELD_SORT)
        return muster_field_find(term->value + (*term->value == '-'), NULL);
    if (field_id(term->field) == FIELD_FACTION)
        return &filter_fields[FIELD_AVAILABILITY];
    if (field_id(term->field) == FIELD_SKILL)
        return &filter_fields[FIELD_BV];
    return term->field->kind == MUSTER_FIELD_FIGURE ? term->field : NULL;
}

static guint count_held(const MusterFilter *filter, const Term *term, const MusterEntry *entry)
{
    for (int i = 0; term->item && i < entry->stock_count; i++) {
        if (entry->stock[i].equipment == term->item)
            return entry->stock[i].count;
    }
    const Column *column = filter->columns[field_id(term->shown.field)];
    for (Run run = column_run(column, entry); run.start < run.end; run.start++) {
        if ((int)column_holding(column, run.start)->word == term->word)
            return column_holding(column, run.start)->count;
    }
    return 0;
}

/* The terms of the fields in IGNORED are left out. */
static gboolean meets_terms(MusterFilter *filter, const MusterEntry *entry, guint64 ignored)
{
    guint64 asked = 0, met = 0;
    if (filter->skips_shadowed && entry->shadowed)
        return FALSE;
    if (filter->fielding.faction && !(ignored & FIELD_BIT(FIELD_FACTION)) &&
        muster_weights_of(filter_weights(filter), entry) <= 0)
        return FALSE;
    if (filter->settings.budget != NO_BUDGET &&
        !(filter_figure(filter, FIELD_BV, entry) <= filter->settings.budget))
        return FALSE;
    for (guint i = 0; i < filter->terms->len; i++) {
        const Term *term = filter_term(filter, i);
        MusterFieldKind kind = term->shown.field->kind;
        FieldId field = field_id(term->shown.field);
        if (kind == MUSTER_FIELD_SETTING || (ignored & FIELD_BIT(field)))
            continue;
        double held = kind == MUSTER_FIELD_FIGURE ? filter_figure(filter, field, entry)
                                                  : count_held(filter, term, entry);
        asked |= FIELD_BIT(field);
        if (held >= term->shown.least && held <= term->shown.most)
            met |= FIELD_BIT(field);
        else if (kind != MUSTER_FIELD_ANY_OF)
            return FALSE;
    }
    return asked == met;
}

gboolean muster_filter_matches(MusterFilter *filter, const MusterEntry *entry)
{
    return meets_terms(filter, entry, 0);
}

GPtrArray *filter_find_entries(MusterFilter *filter, guint64 ignored)
{
    GPtrArray *entries = muster_library_search(filter->library, filter->text, 0);
    if (filter->terms->len == 0 && !filter->skips_shadowed)
        return entries;
    int kept = 0;
    for (guint i = 0; i < entries->len; i++) {
        if (meets_terms(filter, entry_in_turn(entries, i), ignored))
            entries->pdata[kept++] = entries->pdata[i];
    }
    g_ptr_array_set_size(entries, kept);
    return entries;
}

GPtrArray *muster_filter_run(MusterFilter *filter, guint limit)
{
    GPtrArray *entries = filter_find_entries(filter, 0);
    if (filter->settings.sort != SORT_BY_MATCH)
        filter_sort_entries(filter, entries);
    if (limit > 0 && limit < entries->len)
        g_ptr_array_set_size(entries, (int)limit);
    return entries;
}

double muster_filter_figure(MusterFilter *filter, const MusterField *field, const MusterEntry *entry)
{
    return filter_figure(filter, field_id(field), entry);
}

gboolean muster_filter_span(MusterFilter *filter, const MusterField *field, double *least, double *most)
{
    g_autoptr(GPtrArray) entries = filter_find_entries(filter, 0);
    *least = *most = NAN;
    for (guint i = 0; i < entries->len; i++) {
        double figure = muster_filter_figure(filter, field, entry_in_turn(entries, i));
        *least = fmin(*least, figure);
        *most = fmax(*most, figure);
    }
    return !isnan(*least);
}

char *muster_filter_dup_text(MusterFilter *filter, const MusterField *field, const MusterEntry *entry)
{
    if (!muster_field_has_vocabulary(field)) {
        double figure = filter_figure(filter, field_id(field), entry);
        if (field_id(field) == FIELD_AVAILABILITY && !isnan(figure))
            return g_strdup_printf("%s %.1f", muster_availability_level_label(figure), figure);
        return isnan(figure) ? NULL : figure_dup_text(field_id(field), figure);
    }
    const Column *column = filter_column(filter, field_id(field));
    GString *text = g_string_new(NULL);
    for (Run run = column_run(column, entry); run.start < run.end; run.start++)
        g_string_append_printf(text, text->len ? _(", %s") : "%s",
                               column_word(column, column_holding(column, run.start)->word)->label);
    return g_string_free(text, text->len == 0);
}

static int compare_facets(gconstpointer a, gconstpointer b)
{
    const MusterFacet *left = a, *right = b;
    return left->count != right->count ? (left->count < right->count) - (left->count > right->count)
                                       : g_ascii_strcasecmp(left->label, right->label);
}

GArray *muster_filter_facets(MusterFilter *filter, const MusterField *field)
{
    if (field->has_choices)
        return faction_facets(filter, field_id(field));
    const Column *column = filter_column(filter, field_id(field));
    GArray *facets = g_array_sized_new(FALSE, FALSE, sizeof(MusterFacet), column->words->len);
    for (guint i = 0; i < column->words->len; i++)
        g_array_append_vals(facets,
                            &(MusterFacet){column_word(column, i)->value, column_word(column, i)->label}, 1);
    for (guint i = 0; i < filter->terms->len; i++) {
        const Term *term = filter_term(filter, i);
        if (term->shown.field == field && term->word != NO_WORD)
            g_array_index(facets, MusterFacet, term->word).wanted = (guint)term->shown.least;
    }

    g_autoptr(GPtrArray) entries =
        filter_find_entries(filter, field->kind == MUSTER_FIELD_ANY_OF ? FIELD_BIT(field_id(field)) : 0);
    for (guint i = 0; i < entries->len; i++) {
        for (Run run = column_run(column, entry_in_turn(entries, i)); run.start < run.end; run.start++)
            g_array_index(facets, MusterFacet, column_holding(column, run.start)->word).count++;
    }
    if (!column->is_ordered)
        g_array_sort(facets, compare_facets);
    return facets;
}

static gboolean starts_words(const char *typed, const char *name)
{
    return g_str_match_string(typed, name, TRUE);
}

GArray *muster_facets_search(const GArray *facets, const char *typed)
{
    static gboolean (*const tests[])(const char *, const char *) = {starts_words, spelling_contracts};
    GArray *found = g_array_new(FALSE, FALSE, sizeof(MusterFacet));
    for (gsize test = 0; test < G_N_ELEMENTS(tests) && found->len == 0; test++) {
        for (guint i = 0; i < facets->len; i++) {
            const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
            if (tests[test](typed, facet->label) || tests[test](typed, facet->value) ||
                (facet->alias && tests[test](typed, facet->alias)))
                g_array_append_vals(found, facet, 1);
        }
    }
    return found;
}
