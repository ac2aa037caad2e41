/* How many of a filter's results each faction, or each rating of its faction, would leave. That takes reading
 * and weighing tables, so it is done on a copy of what the filter knows, which another thread may use. */
#pragma once

#include <muster/filter.h>

MUSTER_BEGIN_DECLS

typedef struct MusterFactionCounter MusterFactionCounter;

/* FIELD is one that has choices. It is quick, and FILTER may change or go afterwards. Caller frees. */
MusterFactionCounter *muster_faction_counter_new(MusterFilter *filter, const MusterField *field);
void muster_faction_counter_free(MusterFactionCounter *counter);
/* The field's facets, with counts; NULL if cancelled. Blocks. Their strings belong to the library. Caller
 * unrefs the array. */
GArray *muster_faction_counter_run(const MusterFactionCounter *counter, GCancellable *cancellable);

/* As muster_filter_facets(), but it blocks to count factions and ratings too. */
GArray *muster_filter_count_facets(MusterFilter *filter, const MusterField *field);

MUSTER_END_DECLS
