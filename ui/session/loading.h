/* Reads a list and the designs that it names on a worker thread. */
#pragma once

#include <muster/draft.h>
#include <muster/force.h>

/* Where a list comes from. With nothing set, it is an empty one. */
typedef struct {
    GFile *file;
    char *copy_name; /* if set, the list is a copy of FILE by this name */
    MusterDraft *draft;
    GBytes *bytes; /* with the copy_name */
} MusterSource;

void muster_source_free(MusterSource *source);

/* Takes SOURCE. */
void muster_load_async(MusterSource *source, MusterLibrary *library, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data);
/* Caller unrefs. On success, DRAFT gets the source's draft or NULL, which the caller frees. */
MusterForce *muster_load_finish(GAsyncResult *result, MusterDraft **draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterSource, muster_source_free)
