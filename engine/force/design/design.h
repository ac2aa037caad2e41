/* The steps from an entity to its design. */
#pragma once

#include "engine/force/force-private.h"

/* embedded.c */

/* NULL with no error if the unit carries nothing that MegaMek would decode. Caller unrefs. */
const MusterDesign *embedded_design_read(Unit *unit, const MusterForce *force, GError **error);

/* refit.c */

/* Gives the unit a design of its own if its entity changes the one that it has. */
void unit_refit_design(Unit *unit);
/* Differs whenever a design made for this entity might, but not after a change of condition. Caller frees. */
char *entity_dup_recipe(MusterElement *entity, const MusterLibrary *library);
