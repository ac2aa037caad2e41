/* Gives a command an option for each field of the library filter. */
#pragma once

#include "cli.h"

#include <muster/filter.h>

typedef struct CliFilterOptions CliFilterOptions;

/* Call it before cli_parse(). The keys in EXCEPT, which may be NULL, are left to the command. */
CliFilterOptions *cli_filter_options_new(Cli *cli, const char *const *except);
void cli_filter_options_free(CliFilterOptions *options);

/* After cli_parse(): opens the library, and gives a filter of the options used. Caller frees. */
MusterFilter *cli_filter_options_apply(const CliFilterOptions *options, Cli *cli, GError **error);
/* The same, with the command's words as its text. It prints the filter's warning, if it has one. */
MusterFilter *cli_filter_options_search(const CliFilterOptions *options, Cli *cli, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CliFilterOptions, cli_filter_options_free)
