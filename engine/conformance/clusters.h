#pragma once

#include <muster/conformance.h>

/* Groups the unregistered DIFFERENCES by what sets them apart from the other COMPARED entries.
 * Returns MusterClusters. Caller unrefs. */
GArray *cluster_differences(MusterLibrary *library, GPtrArray *compared, GPtrArray *differences);
