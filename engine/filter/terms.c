/* Turns a key and what was typed for it into terms. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/spelling.h"
#include "filter-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/crew.h>

#define LONGEST_RANGE 999

void term_clear(gpointer data)
{
    Term *term = data;
    g_free(term->shown.value);
    g_free(term->shown.summary);
}

static gboolean refuse_form(GError **error, const MusterField *field, const char *wanted, const char *value)
{
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s takes %s, not “%s”"), field->key, wanted, value);
}

static gboolean read_whole(char *text, int least, int most, int *number)
{
    gint64 read = 0;
    gboolean sound = g_ascii_string_to_signed(g_strstrip(text), 10, least, most, &read, NULL);
    *number = (int)read;
    return sound;
}

/* Blank TEXT leaves BOUND open. */
static gboolean read_bound(char *text, double *bound)
{
    char *end = NULL;
    if (!*g_strstrip(text))
        return TRUE;
    *bound = g_ascii_strtod(text, &end);
    return !*end && isfinite(*bound);
}

static char *summarise_bounds(const MusterField *field, double least, double most)
{
    const char *label = muster_field_label(field);
    g_autofree char *from = figure_dup_text(field_id(field), least);
    g_autofree char *to = figure_dup_text(field_id(field), most);
    if (least == most)
        return g_strdup_printf("%s %s", label, from);
    if (isinf(least))
        return g_strdup_printf("%s ≤ %s", label, to);
    return isinf(most) ? g_strdup_printf("%s ≥ %s", label, from)
                       : g_strdup_printf("%s %s–%s", label, from, to);
}

static gboolean read_figure(Term *term, const char *value, GError **error)
{
    MusterFilterTerm *shown = &term->shown;
    g_auto(GStrv) bounds = g_strsplit(value, ":", 2);
    shown->least = -INFINITY;
    shown->most = INFINITY;
    if (!bounds[0] || !read_bound(bounds[0], &shown->least) ||
        !read_bound(bounds[bounds[1] != NULL], &shown->most) || (isinf(shown->least) && isinf(shown->most)))
        return refuse_form(error, shown->field, _("a number, or MIN:MAX with either left out"), value);
    if (shown->least > shown->most)
        return refuse_form(error, shown->field, _("the smaller number first"), value);
    /* A year alone is the year of the game, in which older designs serve too. */
    if (!bounds[1] && field_id(shown->field) == FIELD_YEAR)
        shown->least = -INFINITY;
    shown->value = g_strdup(value);
    shown->summary = summarise_bounds(shown->field, shown->least, shown->most);
    return TRUE;
}

static gboolean read_order(Settings *settings, const char *value, GError **error)
{
    settings->descending = *value == '-';
    const char *key = value + settings->descending;
    if (g_ascii_strcasecmp(key, "name") == 0) {
        settings->sort = SORT_BY_NAME;
        return TRUE;
    }
    const MusterField *field = muster_field_find(key, error);
    if (!field)
        return FALSE;
    settings->sort = (int)field_id(field);
    return field->kind == MUSTER_FIELD_FIGURE ||
           refuse_form(error, &filter_fields[FIELD_SORT], _("“name” or a figure, such as “bv” or “-tons”"),
                       value);
}

/* It may change WORD, which is what was typed, to its usual spelling and its name. */
static gboolean read_setting(const MusterFilter *filter, Settings *settings, const MusterField *field,
                             Word *word, GError **error)
{
    const char *value = word->value;
    g_auto(GStrv) parts = g_strsplit(value, "/", -1);
    switch (field_id(field)) {
    case FIELD_AT_RANGE:
        return (g_strv_length(parts) == 1 && read_whole(parts[0], 0, LONGEST_RANGE, &settings->range)) ||
               refuse_form(error, field, _("a number of hexes"), value);
    case FIELD_FACTION:
        return faction_read(filter->library, settings, value, word, error);
    case FIELD_RATING:
        return rating_read(settings, value, word, error);
    case FIELD_FITS:
        return (g_strv_length(parts) == 1 && read_whole(parts[0], 0, G_MAXINT, &settings->budget)) ||
               refuse_form(error, field, _("a battle value"), value);
    case FIELD_SKILL:
        return (g_strv_length(parts) == 2 && read_whole(parts[0], 0, MUSTER_MAX_SKILL, &settings->gunnery) &&
                read_whole(parts[1], 0, MUSTER_MAX_SKILL, &settings->piloting)) ||
               refuse_form(error, field, _("gunnery and piloting from 0 to 8, such as 3/4"), value);
    default:
        return read_order(settings, value, error);
    }
}

static void refuse_word(const Column *column, const MusterField *field, const char *typed, GError **error)
{
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (guint i = 0; i < column->words->len; i++)
        g_ptr_array_add(values, (gpointer)column_word(column, i)->value);
    g_autofree char *complaint = g_strdup_printf(_("no design has the %s “%s”"), field->key, typed);
    spelling_refuse(error, complaint, typed, values);
}

/* Muster's words say "armour", and MegaMek's files "armor". */
static int find_either_spelling(const Column *column, const char *typed)
{
    int word = column_find(column, typed);
    if (word != NO_WORD)
        return word;
    g_autoptr(GString) other = g_string_ascii_down(g_string_new(typed));
    if (g_string_replace(other, "armour", "armor", 0) == 0)
        g_string_replace(other, "armor", "armour", 0);
    return column_find(column, other->str);
}

static gboolean name_word(const Column *column, Term *term, const char *typed)
{
    MusterFilterTerm *shown = &term->shown;
    term->word = find_either_spelling(column, typed);
    if (term->word == NO_WORD && field_id(shown->field) == FIELD_EQUIPMENT)
        term->item = muster_equipment_find(typed, strlen(typed));
    if (term->word == NO_WORD && !term->item)
        return FALSE;

    const char *exact = muster_equipment_internal_name(term->item);
    Word word = term->item ? (Word){exact, exact} : *column_word(column, term->word);
    shown->value = g_strdup(word.value);
    shown->summary =
        shown->least > 1 ? g_strdup_printf("%.0f × %s", shown->least, word.label) : g_strdup(word.label);
    return TRUE;
}

/* Appends a term for TYPED, taken as one word with perhaps a count. */
static gboolean read_word(const Column *column, const MusterField *field, const char *typed, GArray *terms,
                          GError **error)
{
    g_autofree char *name = g_strdup(typed);
    char *colon = field->kind == MUSTER_FIELD_COUNTED ? strrchr(name, ':') : NULL;
    int count = 1;
    if (colon) {
        *colon = '\0';
        if (!read_whole(colon + 1, 1, G_MAXUINT16, &count))
            return refuse_form(error, field, _("a count of 1 or more after a colon"), typed);
    }
    Term term = {.shown = {.field = field, .least = count, .most = INFINITY}};
    if (!name_word(column, &term, g_strstrip(name))) {
        if (error)
            refuse_word(column, field, name, error);
        return FALSE;
    }
    g_array_append_val(terms, term);
    return TRUE;
}

static gboolean read_words(MusterFilter *filter, const MusterField *field, const char *value, GArray *terms,
                           GError **error)
{
    if (field_id(field) == FIELD_TAG && !filter->tags) {
        g_autoptr(MusterTags) tags = muster_tags_open(filter->library, error);
        if (!tags)
            return FALSE;
        muster_filter_set_tags(filter, tags);
    }
    const Column *column = filter_column(filter, field_id(field));
    if (!strchr(value, ','))
        return read_word(column, field, value, terms, error);
    /* Some equipment has a comma in its name. */
    if (field_id(field) == FIELD_EQUIPMENT && read_word(column, field, value, terms, NULL))
        return TRUE;
    g_auto(GStrv) words = g_strsplit(value, ",", -1);
    for (GStrv word = words; *word; word++) {
        if (!read_word(column, field, *word, terms, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_terms(MusterFilter *filter, const MusterField *field, const char *value, GArray *terms,
                           GError **error)
{
    Term term = {.shown.field = field, .word = NO_WORD};
    Settings tried = filter->settings;
    Word word = {value, value};
    if (muster_field_has_vocabulary(field))
        return read_words(filter, field, value, terms, error);
    if (field->kind == MUSTER_FIELD_FIGURE ? !read_figure(&term, value, error)
                                           : !read_setting(filter, &tried, field, &word, error))
        return FALSE;
    if (field->kind == MUSTER_FIELD_SETTING) {
        term.shown.value = g_strdup(word.value);
        term.shown.summary = field_id(field) == FIELD_FACTION
                                 ? g_strdup(word.label)
                                 : g_strdup_printf("%s %s", muster_field_label(field), word.label);
    }
    g_array_append_val(terms, term);
    return TRUE;
}

/* A rating, which follows its faction's term, is dropped if it is not one of that faction's. */
static void apply_settings(MusterFilter *filter)
{
    filter->settings = DEFAULT_SETTINGS;
    for (guint i = 0; i < filter->terms->len; i++) {
        const MusterFilterTerm *term = &filter_term(filter, i)->shown;
        if (term->field->kind == MUSTER_FIELD_SETTING &&
            !read_setting(filter, &filter->settings, term->field, &(Word){term->value}, NULL))
            g_array_remove_index(filter->terms, i--);
    }
    filter_update_fielding(filter);
}

/* TERM takes the place of one that it supersedes, and the filter takes its strings. */
static void keep_term(MusterFilter *filter, Term *term)
{
    guint at = 0;
    for (; at < filter->terms->len; at++) {
        const MusterFilterTerm *old = &filter_term(filter, at)->shown;
        if (old->field == term->shown.field &&
            (!muster_field_has_vocabulary(old->field) || g_str_equal(old->value, term->shown.value))) {
            g_array_remove_index(filter->terms, at);
            break;
        }
    }
    g_array_insert_vals(filter->terms, at, term, 1);
    *term = (Term){0};
}

gboolean muster_filter_add(MusterFilter *filter, const char *key, const char *value, GError **error)
{
    const MusterField *field = muster_field_find(key, error);
    g_autofree char *typed = g_strstrip(g_utf8_make_valid(value, -1));
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    g_array_set_clear_func(terms, term_clear);
    if (!field || !read_terms(filter, field, typed, terms, error))
        return FALSE;
    for (guint i = 0; i < terms->len; i++)
        keep_term(filter, &g_array_index(terms, Term, i));
    apply_settings(filter);
    return TRUE;
}

void muster_filter_remove(MusterFilter *filter, const char *key, const char *value)
{
    g_autofree char *kept = g_strdup(value);
    for (guint i = filter->terms->len; i-- > 0;) {
        const MusterFilterTerm *term = &filter_term(filter, i)->shown;
        if (g_str_equal(term->field->key, key) && (!kept || g_str_equal(term->value, kept)))
            g_array_remove_index(filter->terms, i);
    }
    apply_settings(filter);
}
