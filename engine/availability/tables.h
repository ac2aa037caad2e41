/* What the rest of the engine needs of the tables, beyond their public interface. */
#pragma once

#include <libxml/tree.h>
#include <muster/availability.h>

#define LAST_YEAR 9999

/* Whether any era's table can be read for YEAR. */
bool availability_covers(MusterAvailability *self, int year);
/* The root of the faction's own rule file, or NULL. It belongs to SELF, and must not be changed. */
const xmlNode *availability_ruleset(MusterAvailability *self, const char *key);

/* The first faction that FACTION inherits from, or NULL. */
const MusterFaction *faction_first_parent(const MusterFaction *faction);
/* Whether the tables call it a civilian or support machine. */
bool weights_is_noncombatant(const MusterWeights *weights, const MusterEntry *entry);
