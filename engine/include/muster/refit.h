/* A .mul can change what a platoon, a squad of battle armour or a large craft is, not only its condition. A
 * refit gathers such changes and makes the design that results. As in MegaMek, what does not apply is passed
 * over. */
#pragma once

#include <muster/design-reader.h>

MUSTER_BEGIN_DECLS

typedef struct MusterRefit MusterRefit;

/* NULL unless the design is of one of those kinds, and can be scored. DESIGN must outlive it. */
MusterRefit *muster_refit_new(const MusterDesign *design);

/* Takes any attribute of the unit's <entity> or <pilot>, such as armorDivisor, sneakCamo, squadNum or
 * implants. */
void muster_refit_set(MusterRefit *refit, const char *attribute, const char *value);
/* A <modularEquipmentMount>: ARM is 1 for the right and 2 for the left. A NULL or empty NAME removes it. */
void muster_refit_set_manipulator(MusterRefit *refit, int arm, const char *name);
/* An <antiPersonnelMount>: MOUNT is one of the design's. A NULL or empty NAME empties it. */
void muster_refit_set_small_arm(MusterRefit *refit, int mount, const char *name);
/* A <slot> with a weaponsBayIndex, which adds an empty bin of TONS if SLOT is the location's next. Both slots
 * count from 0. */
void muster_refit_add_bin(MusterRefit *refit, int location, int slot, int bay_slot,
                          MusterEquipmentId ammunition, double tons);

/* Frees the refit. Returns a reference, which is to the same design if nothing differs. */
const MusterDesign *muster_refit_finish(MusterRefit *refit);

MUSTER_END_DECLS
