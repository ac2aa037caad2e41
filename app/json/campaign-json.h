/* Each returns a new container, which the caller takes over. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/debrief.h>

JsonArray *campaign_list_to_json(const GPtrArray *summaries);
JsonObject *campaign_to_json(const MusterCampaign *campaign);
JsonObject *debrief_to_json(const MusterDebrief *debrief);
