/* The unit lists that commands read and write. */
#pragma once

#include "cli.h"

#include <muster/event.h>
#include <muster/force.h>

/* Loads a file that may be ill-formed. Caller unrefs. */
MusterDocument *cli_load_document(const char *path, GError **error);

/* Loads a well-formed file against the library. Caller unrefs. */
MusterForce *cli_load_force(Cli *cli, const char *path, GError **error);

/* Loads the event at PATH, unless that is NULL, and takes its edition unless --rules named one. It opens the
 * library. Caller unrefs *EVENT. */
gboolean cli_load_event(Cli *cli, const char *path, MusterEvent **event, GError **error);

/* The option --output, stored in a string that the caller frees. */
#define CLI_OUTPUT_OPTION(path)                                                                     \
    {                                                                                               \
        "output", 'o', 0, G_OPTION_ARG_FILENAME, (path), N_("Where to write the result"), N_("OUT") \
    }

/* A wrong-usage error if --output was not given. */
gboolean cli_require_output(const char *path, GError **error);

gboolean cli_save_document(MusterDocument *document, const char *path, GError **error);
