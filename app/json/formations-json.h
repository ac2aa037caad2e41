/* Formations as JSON. The caller unrefs each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/lineup.h>

/* Every formation type, unless there is an ONLY one. */
JsonArray *formations_to_json(const MusterFormation *only);

/* Which formations a lance is, and what it lacks for each other. LANCE is NULL for the units in none.
 * With an ONLY formation it has that one alone, and its MusterSuggestion array SUGGESTIONS. */
JsonObject *lineup_to_json(const MusterLineup *lineup, const MusterLance *lance, const MusterFormation *only,
                           const GArray *suggestions);
