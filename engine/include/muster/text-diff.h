/* The difference between two texts, line by line. */
#pragma once

#include <glib.h>
#include <muster/decls.h>

MUSTER_BEGIN_DECLS

typedef enum {
    MUSTER_LINE_KEPT,
    MUSTER_LINE_REMOVED,
    MUSTER_LINE_ADDED,
} MusterLineKind;

typedef struct {
    MusterLineKind kind;
    int old_line, new_line; /* from 1; 0 in the text that lacks it */
    char *text;             /* valid UTF-8, without its line end */
} MusterDiffLine;

typedef struct {
    int old_line, old_count, new_line, new_count; /* where it starts, from 1, and how many lines it covers */
    GArray *lines;                                /* MusterDiffLine */
} MusterHunk;

/* The MusterHunks, each with up to CONTEXT unchanged lines either side. Caller unrefs. */
GArray *muster_text_diff(GBytes *before_text, GBytes *after_text, int context);

/* The hunks as a unified diff, without file headings. Caller frees. */
char *muster_text_diff_format(const GArray *hunks);

MUSTER_END_DECLS
