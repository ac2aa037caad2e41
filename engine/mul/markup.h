/* XML's lexical rules, on UTF-8 text that need not end in a NUL. */
#pragma once

#include <glib.h>

#define MUL_CDATA_OPEN "<![CDATA["
#define MUL_CDATA_CLOSE "]]>"

typedef struct {
    const char *start; /* the space before its name */
    const char *name, *value;
    gsize name_length, value_length; /* the value's quotes lie just outside it */
} MulRawAttribute;

static inline gboolean mul_is_space(int c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline gboolean mul_is_line_end(int c)
{
    return c == '\n' || c == '\r';
}

gboolean mul_has_prefix(const char *at, const char *end, const char *prefix);
const char *mul_skip_space(const char *at, const char *end);
const char *mul_skip_name(const char *at, const char *end);
/* Past the comment, CDATA section or processing instruction at AT. AT if there is none; NULL if it never
 * ends. */
const char *mul_skip_aside(const char *at, const char *end);
/* The next `<` that opens no such aside and lies in none, or NULL. */
const char *mul_find_tag(const char *at, const char *end);
/* Past a name and its equals sign, to the quote that opens the value. NULL if no attribute begins at AT. */
const char *mul_skip_to_value(const char *at, const char *end);
/* Past the attribute at AT, or NULL if there is none. */
const char *mul_read_attribute(const char *at, const char *end, MulRawAttribute *attribute);
/* Past the reference that begins with the `&` at AT, or NULL if XML has no such reference. */
const char *mul_read_reference(const char *at, const char *end, gunichar *character);

typedef enum {
    MUL_DECODE_ATTRIBUTE,
    MUL_DECODE_TEXT,
    MUL_DECODE_CDATA,
} MulDecoding;

/* Writes at most LENGTH bytes, with no NUL, and returns their end. */
char *mul_decode(char *out, const char *text, gsize length, MulDecoding decoding);
/* QUOTE is the one around an attribute's value, or 0 in text. Fails on a character that XML forbids. */
gboolean mul_escape(GString *out, const char *text, char quote, GError **error);

/* How the first line ends, or LF if it is very long or never does. */
const char *mul_first_line_end(const char *text, gsize length);

/* Counts the lines of a text that arrives in pieces. Starts as {0}. */
typedef struct {
    int breaks;
    gboolean after_return;
} MulLineCounter;

/* Returns the line, from 1, on which the piece ends. */
int mul_count_lines(MulLineCounter *counter, const char *text, gsize length);
