/* Formations, fits and presets as JSON. The caller unrefs each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/fit.h>
#include <muster/lineup.h>
#include <muster/presets.h>

/* Every formation type, unless there is an ONLY one. */
JsonArray *formations_to_json(const MusterFormation *only);

/* Which formations a lance is, and what it lacks for each other. LANCE is NULL for the units in none.
 * With an ONLY formation it has that one alone, and its MusterSuggestion array SUGGESTIONS. */
JsonObject *lineup_to_json(const MusterLineup *lineup, const MusterLance *lance, const MusterFormation *only,
                           const GArray *suggestions);

/* Call it before the fit is applied. */
JsonObject *fit_to_json(const MusterFit *fit, const MusterForce *force, int cap);

JsonObject *preset_to_json(const MusterPreset *preset);
JsonObject *preset_outcome_to_json(const MusterPresetOutcome *outcome, const MusterForce *force);
