/* Reads and scores every design of an install, on all cores, and writes a new index. */
#pragma once

#include "index-file.h"
#include "survey.h"

#include <muster/library.h>

typedef struct {
    MusterProgressFunc func; /* may be NULL; never called by two threads at once */
    gpointer data;
    GCancellable *cancellable;
} IndexerProgress;

/* An index that cannot be written to PATH is kept in memory, as it is when PATH is NULL. */
IndexFile *indexer_build(const Survey *survey, const char *path, const IndexerProgress *progress,
                         GError **error);
