/* What the files of the repairs folder share. */
#pragma once

#include <muster/loadout.h>
#include <muster/review.h>

static inline const MusterRepair *repair_at(const GArray *list, guint position)
{
    return &g_array_index(list, MusterRepair, position);
}

/* Each limb has its own, and a new limb brings them with it. */
static inline bool system_belongs_to_limb(MusterSystem system)
{
    return (system >= MUSTER_SYSTEM_SHOULDER && system <= MUSTER_SYSTEM_FOOT) ||
           system >= MUSTER_SYSTEM_PROTO_HEAD;
}

/* survey.c */

/* Fills LIST, which it empties first, with the repairs but not their values. */
void repairs_survey(GArray *list, const MusterDesign *design, const MusterCondition *condition,
                    MusterEdition edition);
/* Adds what a unit's entity says beyond its condition: fuel, and which parts cannot be mended. */
void repairs_survey_entity(GArray *list, const MusterForce *force, const MusterUnit *unit);
/* Whether the item is lost with its own location, rather than coming back with the frame. */
bool mount_is_part(const MusterDesign *design, int mount);

/* mend.c */

/* Does all that the repair needs, but not the repair itself. */
void repair_prepare(const MusterRepair *repair, MusterCondition *condition, const MusterDesign *design);

/* prices.c */

gint64 repair_price(const MusterRepair *repair, const MusterDesign *design, MusterEdition edition);
