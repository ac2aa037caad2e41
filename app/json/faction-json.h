/* Factions and their tables as JSON. The caller owns each result. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/availability.h>

/* Its name is that of YEAR, or its first if that is 0. */
JsonObject *faction_to_json(const MusterFaction *faction, int year);
JsonObject *fielder_to_json(const MusterFielder *fielder, int year);
JsonObject *census_to_json(const MusterAvailabilityCensus *census, MusterAvailability *availability);
