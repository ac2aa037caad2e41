/* Reviewing a match from the command line. */
#pragma once

#include "cli.h"

#include <muster/review.h>

/* The option --salvage, stored in a string that the caller frees. */
#define CLI_SALVAGE_OPTION(numbers)                                                                          \
    {                                                                                                        \
        "salvage", 0, 0, G_OPTION_ARG_STRING, (numbers), N_("Keep these salvaged units too"), "N[,N…]|all" \
    }

/* The unit with that index, or NULL with a wrong-usage error. */
const MusterUnit *cli_find_unit(const MusterForce *force, const char *number, GError **error);

/* SALVAGE is that option's value, or NULL. Caller frees. */
MusterReview *cli_review(MusterForce *force, const char *salvage, GError **error);
