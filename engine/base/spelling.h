/* Compares words as a person types them. Folded text is lower-case words without accents, one space apart. */
#pragma once

#include <glib.h>

#define MAX_SUGGESTED_LETTERS 96

static inline gboolean spelling_is_gap(char c)
{
    return c == ' ' || c == '\t';
}

/* Appends the folded words of LENGTH bytes of TEXT, and then MARK unless that is NUL. */
void spelling_append_folded(GString *folded, const char *text, gsize length, char mark);
/* In place. */
char *spelling_close_gaps(char *folded);
/* The second has no gaps. Caller frees. */
char *spelling_dup_folded(const char *text);
char *spelling_dup_letters(const char *text);

/* How many letters must be added, removed, changed or swapped to turn A into B, or more than MOST. A has at
 * most MAX_SUGGESTED_LETTERS. */
guint spelling_distance(const char *a, guint a_length, const char *b, guint b_length, guint most);

/* Whether TYPED runs the starts of neighbouring words of NAME together, as "FedSuns" does. */
gboolean spelling_contracts(const char *typed, const char *name);

/* Adds WORD to a list for a person to read. */
void spelling_add_quoted(GString *list, const char *word);
/* Sets an error that starts with COMPLAINT and names those of CHOICES that are near TYPED. */
void spelling_refuse(GError **error, const char *complaint, const char *typed, const GPtrArray *choices);
