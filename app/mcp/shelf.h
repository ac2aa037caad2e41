/* The library of a server that runs for days: opened on first use, and again when the install changes. */
#pragma once

#include <muster/library.h>

typedef struct {
    char *root; /* NULL for the samples */
    MusterLibrary *library;
    gint64 checked_at;
    gboolean stale; /* the install has changed and cannot be read now, so the designs are those of before */
} McpShelf;

/* Unless LOOK_NOW is set, calls in quick succession look at the disk once. The library belongs to SHELF,
 * until the next call. */
MusterLibrary *mcp_shelf_library(McpShelf *shelf, gboolean look_now, GError **error);
void mcp_shelf_clear(McpShelf *shelf);
