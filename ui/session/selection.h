/* Which units of a force are selected, kept by key so that it outlasts edits. */
#pragma once

#include <muster/force.h>

typedef struct {
    GHashTable *keys;
    guint current_key;
    int current; /* its index, or MUSTER_NO_UNIT */
} MusterSelection;

void muster_selection_init(MusterSelection *selection);
void muster_selection_clear(MusterSelection *selection);

gboolean muster_selection_has(const MusterSelection *selection, const MusterUnit *unit);
/* Indexes, in order. Caller frees. */
int *muster_selection_dup_units(const MusterSelection *selection, const MusterForce *force, int *count);

/* Both return whether anything changed. */

/* As muster_session_select(). */
gboolean muster_selection_set(MusterSelection *selection, const MusterForce *force, const int *units,
                              int count, int current);
/* After units came or went. If all its own are gone, it takes the one that is now where they were. */
gboolean muster_selection_update(MusterSelection *selection, const MusterForce *force);
