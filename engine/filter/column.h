/* One field's vocabulary, and which of its words each design has. Filtering by it compares no strings. */
#pragma once

#include "engine/library/index/entry.h"

#define NO_WORD (-1)

typedef struct {
    const char *value, *label;
} Word;

typedef struct {
    guint32 word, count;
} Holding;

typedef struct {
    guint32 start, end;
} Run;

typedef struct {
    GStringChunk *text;
    GArray *words;
    GHashTable *by_spelling, *by_letters; /* to a word's index plus one */
    GArray *holdings;
    GArray *runs;        /* of holdings, by entry id */
    guint32 first_new;   /* the first holding of the entry that is being listed */
    gboolean is_ordered; /* its words came in a natural order */
} Column;

Column *column_new(void);
void column_free(Column *column);

/* The index of the word, which is added if no other differs from it only in case or punctuation. */
guint column_intern(Column *column, const char *value, const char *label);
/* The word whose value or label a person means by TEXT, or NO_WORD. */
int column_find(const Column *column, const char *text);

/* Give each entry its words, and then end it. */
void column_hold(Column *column, guint word, guint count);
void column_end_entry(Column *column, const MusterEntry *entry);

static inline const Word *column_word(const Column *column, guint index)
{
    return &g_array_index(column->words, Word, index);
}

static inline const Holding *column_holding(const Column *column, guint index)
{
    return &g_array_index(column->holdings, Holding, index);
}

static inline Run column_run(const Column *column, const MusterEntry *entry)
{
    guint32 id = entry_id(entry);
    return id < column->runs->len ? g_array_index(column->runs, Run, id) : (Run){0};
}
