/* The actions of a command such as `library`, named by its first word. */
#pragma once

#include "cli.h"

typedef struct {
    const char *name;
    const char *usage;   /* "", or marked with N_() */
    const char *summary; /* marked with N_() */
    int least, most;     /* words after the name */
} CliAction;

/* As cli_parse(), and returns the row of ROWS that the first word names, or the first row if there is no
 * word. Each row begins with a CliAction. */
#define CLI_PARSE_ACTION(cli, entries, rows, error) \
    cli_parse_action(cli, entries, rows, G_N_ELEMENTS(rows), sizeof *(rows), error)
gconstpointer cli_parse_action(Cli *cli, const GOptionEntry *entries, gconstpointer rows, gsize count,
                               gsize row_size, GError **error);

/* Sets a wrong-usage error that shows how ACTION is used, and returns FALSE. */
gboolean cli_wrong_action_usage(const Cli *cli, const CliAction *action, GError **error);
