/* What the commands share: the common options and the library. */
#pragma once

#include "output.h"

#include <muster/library.h>

typedef enum {
    CLI_DONE = 0,
    CLI_FAILED = 1,
    CLI_WRONG_USAGE = 2,
} CliStatus;

#define CLI_ANY_NUMBER G_MAXINT

typedef struct Cli Cli;

typedef struct {
    const char *name;
    const char *usage;   /* what follows the name: "", or marked with N_() */
    const char *summary; /* marked with N_() */
    /* The error decides the exit status. */
    gboolean (*run)(Cli *cli, GError **error);
} CliCommand;

struct Cli {
    const CliCommand *command;
    GOptionContext *options; /* a command may add groups or a description before cli_parse() */
    char **args;             /* after cli_parse(): the words that are not options */
    int arg_count;
    gboolean json;
    CliStatus status; /* for a command that answers in full and still fails */
    char *library_root;
    char *rules;
    MusterEdition edition; /* set by cli_library() */
    MusterLibrary *library;
};

/* Reads the common options and ENTRIES, which may be NULL, and checks how many words remain. */
gboolean cli_parse(Cli *cli, const GOptionEntry *entries, int least, int most, GError **error);

/* USAGE, translated unless it is empty. */
const char *cli_usage(const char *usage);
/* Sets a wrong-usage error, and returns FALSE. */
gboolean cli_wrong_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Reads the value of OPTION, from 0 to MOST. */
gboolean cli_read_number(const char *option, const char *text, guint most, guint32 *number, GError **error);

/* Opens the library on first use. It belongs to CLI. */
MusterLibrary *cli_library(Cli *cli, GError **error);
