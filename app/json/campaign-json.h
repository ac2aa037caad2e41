/* Each returns a new container, which the caller takes over. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/debrief.h>

/* Each of many like units might be any of the others, so an answer lists no more for one. */
#define MOST_CANDIDATES_LISTED 40

JsonArray *campaign_list_to_json(const GPtrArray *summaries);
JsonObject *campaign_to_json(const MusterCampaign *campaign);
JsonObject *debrief_to_json(const MusterDebrief *debrief);
