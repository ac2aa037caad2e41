/* A run of a design file's text, which is never copied and does not end in a NUL. Case is ignored throughout.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *text; /* NULL if absent */
    gsize length;
} Slice;

#define SLICE(literal)               \
    {                                \
        literal, sizeof(literal) - 1 \
    }

static inline Slice slice_between(const char *start, const char *end)
{
    return (Slice){start, end - start};
}

static inline const char *slice_end(Slice slice)
{
    return slice.text + slice.length;
}

static inline Slice slice_trim(Slice slice)
{
    while (slice.length > 0 && g_ascii_isspace(slice.text[0]))
        slice = (Slice){slice.text + 1, slice.length - 1};
    while (slice.length > 0 && g_ascii_isspace(slice.text[slice.length - 1]))
        slice.length--;
    return slice;
}

/* Inline, because a file's every line meets many names and differs from nearly all at the first letter. */
static inline bool slice_equal(Slice a, Slice b)
{
    if (a.length != b.length)
        return false;
    for (gsize i = 0; i < a.length; i++) {
        char x = a.text[i], y = b.text[i];

        if (x != y && ((x ^ y) != 0x20 || !g_ascii_isalpha(x)))
            return false;
    }
    return true;
}

static inline bool slice_is(Slice slice, const char *word)
{
    return slice_equal(slice, (Slice){word, strlen(word)});
}

/* Where WORD starts in the slice, or NULL. */
static inline const char *slice_find(Slice slice, const char *word)
{
    gsize length = strlen(word);

    for (gsize at = 0; at + length <= slice.length; at++) {
        if (slice_equal((Slice){slice.text + at, length}, (Slice){word, length}))
            return slice.text + at;
    }
    return NULL;
}

static inline bool slice_contains(Slice slice, const char *word)
{
    return slice_find(slice, word) != NULL;
}

/* Removes SUFFIX and the space before it, if the slice ends with it. */
static inline bool slice_take_suffix(Slice *slice, const char *suffix)
{
    gsize length = strlen(suffix);

    if (slice->length < length || !slice_is((Slice){slice_end(*slice) - length, length}, suffix))
        return false;
    *slice = slice_trim((Slice){slice->text, slice->length - length});
    return true;
}

/* Returns what precedes the first SEPARATOR and leaves what follows it, both trimmed. Without one, it returns
 * everything and leaves the slice absent. */
static inline Slice slice_take_until(Slice *slice, char separator)
{
    const char *at = slice->length > 0 ? memchr(slice->text, separator, slice->length) : NULL;
    Slice taken = at != NULL ? slice_between(slice->text, at) : *slice;

    *slice = at != NULL ? slice_trim(slice_between(at + 1, slice_end(*slice))) : (Slice){0};
    return slice_trim(taken);
}

/* Removes the whole number that the slice starts with. False if there is none, or it is above MAX. */
static inline bool slice_take_number(Slice *slice, int max, int *number)
{
    gint64 value = 0;
    gsize digits = 0;

    for (; digits < slice->length && g_ascii_isdigit(slice->text[digits]) && value <= max; digits++)
        value = value * 10 + (slice->text[digits] - '0');
    if (digits == 0 || value > max)
        return false;
    *number = value;
    *slice = (Slice){slice->text + digits, slice->length - digits};
    return true;
}

/* Removes the decimal number that the slice starts with, read alike in every locale. */
static inline bool slice_take_decimal(Slice *slice, double *number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE] = "";
    char *end;

    if (slice->length == 0 || !(g_ascii_isdigit(slice->text[0]) || slice->text[0] == '.'))
        return false;
    memcpy(digits, slice->text, MIN(slice->length, sizeof digits - 1));
    *number = g_ascii_strtod(digits, &end);
    *slice = slice_between(slice->text + (end - digits), slice_end(*slice));
    return end != digits;
}

static inline Slice slice_of(const char *string)
{
    return (Slice){string, strlen(string)};
}

/* Removes PREFIX and the space after it, if the slice starts with it. */
static inline bool slice_take_prefix(Slice *slice, const char *prefix)
{
    gsize length = strlen(prefix);

    if (slice->length < length || !slice_is((Slice){slice->text, length}, prefix))
        return false;
    *slice = slice_trim(slice_between(slice->text + length, slice_end(*slice)));
    return true;
}

/* Returns what follows the last SEPARATOR and leaves what precedes it, both trimmed. Without one, it returns
 * everything and leaves the slice absent. */
static inline Slice slice_take_last(Slice *slice, char separator)
{
    const char *at = slice->length > 0 ? memrchr(slice->text, separator, slice->length) : NULL;
    Slice taken = at != NULL ? slice_between(at + 1, slice_end(*slice)) : *slice;

    *slice = at != NULL ? slice_trim(slice_between(slice->text, at)) : (Slice){0};
    return slice_trim(taken);
}

/* Its place among WORDS, of which any may be NULL, or -1. */
static inline int slice_index(Slice slice, const char *const *words, int count)
{
    for (int i = 0; i < count; i++) {
        if (words[i] != NULL && slice_is(slice, words[i]))
            return i;
    }
    return -1;
}

#define SLICE_LARGEST_FIGURE 999999999

/* False unless the whole slice is one number, of either sign. */
static inline bool slice_to_integer(Slice slice, int *number)
{
    int sign = slice_take_prefix(&slice, "-") ? -1 : 1, magnitude;

    if (!slice_take_number(&slice, SLICE_LARGEST_FIGURE, &magnitude) || slice.length > 0)
        return false;
    *number = sign * magnitude;
    return true;
}

/* False unless the whole slice is one decimal number, which has no sign. */
static inline bool slice_to_number(Slice slice, double *number)
{
    double value;

    if (!slice_take_decimal(&slice, &value) || slice.length > 0 || value > SLICE_LARGEST_FIGURE)
        return false;
    *number = value;
    return true;
}

/* Old names of equipment hold the size: "Cargo (2.5 tons)", "Ladder (20m)", "CommsGear:4". Otherwise it is 1.
 */
static inline double slice_size_in_name(Slice name, double most)
{
    bool bracketed = slice_take_suffix(&name, ")");
    Slice figure = slice_take_last(&name, bracketed ? '(' : ':');
    double size;

    return slice_take_decimal(&figure, &size) && size > 0 && size <= most ? size : 1;
}
