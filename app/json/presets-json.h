/* Ammunition presets as JSON. The caller unrefs each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/presets.h>

JsonObject *preset_to_json(const MusterPreset *preset);
JsonObject *preset_outcome_to_json(const MusterPresetOutcome *outcome, const MusterForce *force);
