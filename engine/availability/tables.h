/* What the rest of the engine needs of the tables, beyond their public interface. */
#pragma once

#include <muster/availability.h>

/* It reads nothing yet, and borrows LIBRARY. */
MusterAvailability *availability_new(MusterLibrary *library);
void availability_free(MusterAvailability *self);

/* The first faction that FACTION inherits from, or NULL. */
const MusterFaction *faction_first_parent(const MusterFaction *faction);
/* Whether the tables call it a civilian or support machine. */
bool weights_is_noncombatant(const MusterWeights *weights, const MusterEntry *entry);
