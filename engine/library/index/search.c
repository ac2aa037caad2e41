#include "search.h"
#include "engine/base/spelling.h"

/* In an entry's folded names, a tab parts chassis from model, so that they sort by chassis, and a newline
 * ends each name. */
#define MODEL_MARK '\t'
#define NAME_END '\n'

typedef struct {
    const char *words;   /* its full name, then that under each Clan name alone */
    const char *letters; /* the same without spaces and tabs */
} Row;

/* A search reads only the rows, which are far smaller than the entries. */
struct Search {
    const GPtrArray *entries;
    GBytes *names;
    Row *rows; /* one for each entry */
};

typedef enum {
    MATCH_WHOLE_NAME,
    MATCH_WHOLE_CHASSIS,
    MATCH_START_OF_NAME,
    MATCH_STARTS_OF_WORDS,
    MATCH_WITHIN_WORDS,
    MATCH_NONE,
} Match;

static void append_name(GString *names, const char *chassis, gsize chassis_length, const char *model)
{
    spelling_append_folded(names, chassis, chassis_length, MODEL_MARK);
    spelling_append_folded(names, model, strlen(model), NAME_END);
}

static void append_names(GString *names, const MusterDesign *design)
{
    const char *chassis = design->chassis;
    append_name(names, chassis, strlen(chassis), design->model);
    const char *bracket = design->family == MUSTER_FAMILY_MEK ? strstr(chassis, " (") : NULL;
    if (bracket) {
        append_name(names, chassis, bracket - chassis, design->model);
        append_name(names, bracket, strlen(bracket), design->model);
    }
}

GBytes *search_pack_names(const MusterDesign *design)
{
    GString *names = g_string_new(NULL);
    append_names(names, design);
    g_autofree char *letters = spelling_close_gaps(g_strdup(names->str));
    g_string_append_c(names, '\0');
    return g_string_free_to_bytes(g_string_append_len(names, letters, (gssize)strlen(letters) + 1));
}

int search_compare_names(GBytes *a, GBytes *b)
{
    return strverscmp(g_bytes_get_data(a, NULL), g_bytes_get_data(b, NULL));
}

Search *search_new(const GPtrArray *entries, GBytes *names)
{
    Search *search = g_new(Search, 1);
    *search = (Search){entries, names, g_new(Row, entries->len)};
    const char *words = g_bytes_get_data(names, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const char *letters = words + strlen(words) + 1;
        search->rows[i] = (Row){words, letters};
        words = letters + strlen(letters) + 1;
    }
    return search;
}

void search_free(Search *search)
{
    g_bytes_unref(search->names);
    g_free(search->rows);
    g_free(search);
}

static const MusterEntry *entry_at(const Search *search, gsize row)
{
    return search->entries->pdata[row];
}

static const char *next_name(const char *names)
{
    return strchr(names, NAME_END) + 1;
}

/* Where LETTERS end in WORDS if these start with them, gaps aside. Otherwise NULL. */
static const char *skip_letters(const char *words, const char *letters)
{
    for (; *letters; words++) {
        if (*words == *letters)
            letters++;
        else if (!spelling_is_gap(*words))
            return NULL;
    }
    return words;
}

static gboolean starts_a_word(const char *words, const char *letters)
{
    for (const char *at = words; (at = strchr(at, *letters)); at++) {
        if ((at == words || (guchar)at[-1] <= ' ') && skip_letters(at, letters))
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    GStrv terms;   /* the letters of each word as it was typed */
    char *letters; /* of them all */
    guint length;  /* of those */
    bool has_letter[G_MAXUINT8 + 1];
} Query;

static Query query_parse(const char *text)
{
    g_auto(GStrv) typed = g_strsplit_set(text, " \t\r\n", -1);
    g_autoptr(GStrvBuilder) terms = g_strv_builder_new();
    for (GStrv word = typed; *word; word++) {
        g_autofree char *term = spelling_dup_letters(*word);
        if (*term)
            g_strv_builder_add(terms, term);
    }
    Query query = {g_strv_builder_end(terms), spelling_dup_letters(text)};
    for (; query.letters[query.length]; query.length++)
        query.has_letter[(guchar)query.letters[query.length]] = true;
    return query;
}

static void query_clear(Query *query)
{
    g_strfreev(query->terms);
    g_free(query->letters);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_clear)

static Match match_row(const Row *row, const Query *query)
{
    for (GStrv term = query->terms; *term; term++) {
        if (!strstr(row->letters, *term))
            return MATCH_NONE;
    }
    Match match = MATCH_STARTS_OF_WORDS;
    for (GStrv term = query->terms; *term; term++) {
        if (starts_a_word(row->words, *term))
            continue;
        if (!strstr(row->words, *term))
            return MATCH_NONE;
        match = MATCH_WITHIN_WORDS;
    }
    for (const char *name = row->words; *query->letters && *name; name = next_name(name)) {
        const char *end = skip_letters(name, query->letters);
        if (end) {
            Match here = *end == NAME_END     ? MATCH_WHOLE_NAME
                         : *end == MODEL_MARK ? MATCH_WHOLE_CHASSIS
                                              : MATCH_START_OF_NAME;
            match = MIN(match, here);
        }
    }
    return match;
}

/* The entries by GRADES, lowest first and otherwise by name, without those of grade WORST or above. Frees
 * GRADES. */
static GPtrArray *collect(const Search *search, guint8 *grades, guint worst, guint limit)
{
    guint most = limit ? limit : G_MAXUINT;
    GPtrArray *entries = g_ptr_array_new();
    const guint8 *end = grades + search->entries->len;
    for (guint grade = 0; grade < worst; grade++) {
        for (const guint8 *at = grades; entries->len < most && (at = memchr(at, (int)grade, end - at)); at++)
            g_ptr_array_add(entries, (gpointer)entry_at(search, at - grades));
    }
    g_free(grades);
    return entries;
}

GPtrArray *search_match(const Search *search, const char *text, guint limit)
{
    g_auto(Query) query = query_parse(text);
    if (!*query.letters && limit == 0)
        return g_ptr_array_copy((GPtrArray *)search->entries, NULL, NULL);
    guint8 *grades = g_malloc(search->entries->len + 1);
    for (guint i = 0; i < search->entries->len; i++)
        grades[i] = match_row(&search->rows[i], &query);
    return collect(search, grades, MATCH_NONE, limit);
}

/* spelling_distance() to NAME. Each letter that the query lacks costs one, which rules out most names. */
static guint distance_to_name(const Query *query, const char *name, guint length, guint most)
{
    guint foreign = 0;
    for (guint i = 0; i < length; i++)
        foreign += !query->has_letter[(guchar)name[i]];
    return foreign > most ? most + 1 : spelling_distance(query->letters, query->length, name, length, most);
}

static gsize length_of_chassis(const char *name)
{
    gsize length = 0;
    while (name[length] != MODEL_MARK && name[length] != NAME_END)
        length++;
    return length;
}

/* Whether WORDS, a folded query, begin with the whole chassis of NAME. */
static gboolean shares_chassis(const char *name, const char *words)
{
    gsize length = *name == *words ? length_of_chassis(name) : 0;
    return length > 0 && strncmp(name, words, length) == 0 && (words[length] == ' ' || !words[length]);
}

#define MAX_GRADE 200

/* Twice the distance to the nearest of its names, and one more if that is of another chassis. A design of the
 * chassis that was asked for, or that has all its words, is worth suggesting from any distance. */
static guint8 grade_suggestion(const Row *row, const Query *query, const char *words)
{
    gboolean has_words = match_row(row, query) <= MATCH_STARTS_OF_WORDS;
    guint grade = MAX_GRADE;
    const char *letters = row->letters;
    for (const char *name = row->words; *name; name = next_name(name), letters = next_name(letters)) {
        gboolean is_kin = has_words || shares_chassis(name, words);
        guint most = is_kin ? MAX_SUGGESTED_LETTERS : CLAMP(query->length / 4, 1, 6);
        guint distance = distance_to_name(query, letters, next_name(letters) - letters - 1, most);
        if (distance <= most)
            grade = MIN(grade, 2 * distance + !is_kin);
    }
    return grade;
}

/* Whether the chassis alone is a slip away from what was typed. */
static gboolean is_misspelt_chassis(const Row *row, const Query *query)
{
    guint most = CLAMP(query->length / 4, 1, 2);
    for (const char *name = row->words; *name; name = next_name(name)) {
        if (distance_to_name(query, name, length_of_chassis(name), most) <= most)
            return TRUE;
    }
    return FALSE;
}

GPtrArray *search_suggest(const Search *search, const char *name, guint limit)
{
    g_auto(Query) query = query_parse(name);
    if (!*query.letters || query.length > MAX_SUGGESTED_LETTERS)
        return g_ptr_array_new();
    g_autofree char *words = spelling_dup_folded(name);
    guint8 *grades = g_malloc(search->entries->len + 1);
    for (guint i = 0; i < search->entries->len; i++) {
        const Row *row = &search->rows[i];
        grades[i] = grade_suggestion(row, &query, words);
        if (grades[i] == MAX_GRADE && is_misspelt_chassis(row, &query))
            grades[i] = MAX_GRADE - 1;
        if (grades[i] < MAX_GRADE && entry_at(search, i)->shadowed)
            grades[i] = MAX_GRADE;
    }
    return collect(search, grades, MAX_GRADE, limit);
}

static gboolean has_same_words(const char *name, const char *words)
{
    for (; *words; name++, words++) {
        if (*name != *words && !(spelling_is_gap(*name) && spelling_is_gap(*words)))
            return FALSE;
    }
    return *name == NAME_END;
}

const MusterEntry *search_identify(const Search *search, const char *name)
{
    g_autofree char *words = spelling_dup_folded(name);
    const MusterEntry *found = NULL;
    for (guint i = 0; *words && i < search->entries->len; i++) {
        const Row *row = &search->rows[i];
        for (const char *own = row->words; *own; own = next_name(own)) {
            if (!has_same_words(own, words) || entry_at(search, i)->shadowed)
                continue;
            if (found && found != entry_at(search, i))
                return NULL;
            found = entry_at(search, i);
        }
    }
    return found;
}
