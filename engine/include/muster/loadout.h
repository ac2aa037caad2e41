/* The choices that an editor offers for a condition, and the changes that apply to all of it. Plain C. */
#pragma once

#include <muster/condition.h>

MUSTER_BEGIN_DECLS

/* The most that MegaMek reads for a bin that is not as built. */
#define MUSTER_MAX_LISTED_SHOTS 200

/* The MusterLocationFlags that mean something on that location. */
unsigned muster_location_marks(const MusterDesign *design, int location);
/* Sets or clears one flag. Destroying takes the plate and frame with it, and the reverse brings both back. */
void muster_condition_set_mark(MusterCondition *condition, const MusterDesign *design, int location,
                               MusterLocationFlags mark, bool set);
void muster_condition_strip_armor(MusterCondition *condition, const MusterDesign *design);
/* The mount of the modular armour in that slot, or MUSTER_NO_MOUNT. */
int muster_slot_modular_armor(const MusterDesign *design, int location, int slot);
/* Whether the mount is a bin whose load a .mul can record. The second bin in a superheavy Mek's slot is not.
 */
bool muster_bin_is_listable(const MusterDesign *design, int mount);
/* Whether the mount is a one-shot launcher's own round, and a .mul can record another munition for it. */
bool muster_round_has_choice(const MusterDesign *design, int mount, MusterEdition edition);
/* SHOTS, or the most below it that a .mul can record. */
int muster_bin_listable_shots(const MusterDesign *design, int mount, int shots);
/* What a bin holds once it is reloaded with MUNITION. */
int muster_bin_full_shots(const MusterDesign *design, int mount, MusterEquipmentId munition,
                          MusterEdition edition);
/* Those that are listable. */
void muster_condition_empty_bins(MusterCondition *condition, const MusterDesign *design);

/* A condition in a few figures. What was in a lost location counts as gone, and not as hit. */
typedef struct {
    int armor, full_armor, structure, full_structure;
    int standing, lost; /* locations */
    int last_lost;      /* or MUSTER_NO_LOCATION */
    int hits;           /* slots, systems and items without slots */
    int spent_bins;
} MusterDamageTally;

MusterDamageTally muster_condition_tally(const MusterCondition *condition, const MusterDesign *design);
/* Whether muster_condition_repair_all() has anything to mend. */
bool muster_condition_is_damaged(const MusterCondition *condition, const MusterDesign *design,
                                 MusterEdition edition);

/* Bombs on external hardpoints. Those in an internal bay are left as they are. */

int muster_condition_bombs(const MusterCondition *condition, MusterEquipmentId bomb);
int muster_condition_hardpoints_used(const MusterCondition *condition);
/* The most of BOMB that fit beside the other kinds carried. */
int muster_condition_bomb_limit(const MusterCondition *condition, const MusterDesign *design,
                                MusterEquipmentId bomb);
/* COUNT is held to that limit, unless it lightens the load. */
void muster_condition_set_bombs(MusterCondition *condition, const MusterDesign *design,
                                MusterEquipmentId bomb, int count);

MUSTER_END_DECLS
