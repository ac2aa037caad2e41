/* The files that an install's index is made from, found without reading any. */
#pragma once

#include <gio/gio.h>

/* Of two designs with one name, the earlier rank wins. */
typedef enum {
    SOURCE_CUSTOM,
    SOURCE_OFFICIAL,
    SOURCE_STORY,
} SourceRank;

/* A design or a zip of them. */
typedef struct {
    GFile *folder; /* the unit folder */
    char *path;    /* below it */
    SourceRank rank;
} Source;

typedef struct {
    char *root;             /* NULL for the samples */
    GArray *sources;        /* Source */
    GPtrArray *name_tables; /* GFile: each name_changes.txt */
    GPtrArray *problems;    /* MusterLibraryProblem */
    char *fingerprint;      /* changes whenever any of those files, or the install's version, may have */
} Survey;

/* If it is cancelled, it is incomplete. */
Survey *survey_new(const char *root, GCancellable *cancellable);
void survey_free(Survey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)
