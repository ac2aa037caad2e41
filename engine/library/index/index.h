/* An open index. It reads each part when first asked, and keeps it. One thread at a time may use it. */
#pragma once

#include "entry.h"
#include "indexer.h"
#include "name-table.h"
#include "search.h"

typedef struct {
    IndexFile *file;
    char *fingerprint;
    char *install_version; /* or NULL */
    guint design_count;
    NameTable *names;

    GHashTable *designs; /* id to MusterDesign */
    void *records;
    GPtrArray *entries; /* MusterEntry, by name */
    GPtrArray *by_id;   /* the same, with NULL for each file that could not be read */
    Search *search;
    GData *derived;
} Index;

/* NULL, with STATE saying why, unless the index at PATH is current. */
Index *index_open(const char *path, const Survey *survey, MusterIndexState *state);
Index *index_build(const Survey *survey, const char *path, const IndexerProgress *progress, GError **error);
void index_free(Index *index);

/* Each is NULL if the index turns out to be damaged. All but the problems belong to it. */
const MusterDesign *index_design(Index *index, guint32 id);
const GPtrArray *index_entries(Index *index);
const Search *index_search(Index *index);
GPtrArray *index_problems(Index *index);

/* These need the entries to have been read. Each is NULL if there is none. */
const MusterEntry *index_entry_with_id(const Index *index, guint32 id);
const MusterEntry *index_entry_with_file(const Index *index, const char *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Index, index_free)
