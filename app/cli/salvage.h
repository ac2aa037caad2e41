/* Reviewing a match from the command line. */
#pragma once

#include "cli.h"

#include <muster/review.h>

/* The option --salvage, stored in a string that the caller frees. */
#define CLI_SALVAGE_OPTION(numbers)                                                                          \
    {                                                                                                        \
        "salvage", 0, 0, G_OPTION_ARG_STRING, (numbers), N_("Keep these salvaged units too"), "N[,N…]|all" \
    }

/* SALVAGE is that option's value, or NULL. Caller frees. */
MusterReview *cli_review(MusterForce *force, const char *salvage, GError **error);
