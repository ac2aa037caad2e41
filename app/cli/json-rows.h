/* Prints a JSON answer whose one long array is written as it grows, since a tree takes twenty times the
 * memory of its text. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    const char *name;   /* of the array's member, or NULL if the array is the whole answer */
    JsonArray *pending; /* add rows here */
    gboolean has_begun;
} CliRows;

CliRows cli_rows_begin(const char *name);
/* Prints the pending rows and forgets them. An answer for a terminal is indented as a whole, so it waits. */
void cli_rows_flush(CliRows *rows);
/* Takes over OTHERS, the answer's other members, which is NULL if the array has no name. */
void cli_rows_end(CliRows *rows, JsonObject *others);
