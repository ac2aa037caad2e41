/* What goes to standard output and standard error. */
#pragma once

#include <json-glib/json-glib.h>

/* A MusterProgressFunc that draws on a terminal's standard error. LABEL is the text to show. */
void cli_progress(int done, int total, gpointer label);

/* Both print their argument and take it over. */
void cli_print_object(JsonObject *object);
void cli_print_array(JsonArray *array);

/* Prints one line. Control characters, which a file could use to drive the terminal, are replaced. */
void cli_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, on standard error, after the program's name. */
void cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
