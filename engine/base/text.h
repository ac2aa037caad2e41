#pragma once

#include <glib.h>
#include <stdbool.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* NULL counts as blank. */
bool text_is_blank(const char *text);
/* A sign and digits, with nothing around them. NUMBER is untouched if TEXT is anything else. */
bool text_to_int(const char *text, int *number);
bool text_is_true(const char *text);
/* TEXT, or NULL if it is blank. */
const char *text_or_null(const char *text);

/* Never NULL, and not ended by a NUL. Borrowed. LENGTH may be NULL. */
const char *text_of_bytes(GBytes *bytes, gsize *length);
/* As valid UTF-8, without a byte order mark. Caller frees. */
char *text_dup_valid(GBytes *bytes);
/* TEXT after its byte order mark, if it has one. */
const char *text_skip_mark(const char *text);

/* Appends a comma unless LIST is empty, and returns it. */
GString *text_next_item(GString *list);
void text_add_item(GString *list, const char *item);
/* For sorting a GPtrArray of strings. */
int text_compare_items(gconstpointer a, gconstpointer b);

/* The name by which a .mul asks for a design. MODEL may be NULL. Caller frees. */
char *text_join_name(const char *chassis, const char *model);
