/* Campaigns as tables for a person. */
#pragma once

#include <muster/debrief.h>

void cli_print_campaigns(const GPtrArray *summaries);
void cli_print_timeline(const MusterCampaign *campaign);
/* Each unit whose name, crew or id matches WANTED, entry by entry. */
void cli_print_careers(const MusterCampaign *campaign, const char *wanted);
/* With the options that answer each open question. */
void cli_print_debrief(const MusterDebrief *debrief);
