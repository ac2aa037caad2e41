#pragma once

#include <muster/loadout.h>

/* Whether the mount is a bin, or a one-shot launcher's round, that takes more than one munition. */
static inline bool mount_has_choice(const MusterDesign *design, int mount, MusterEdition edition)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];

    return muster_design_is_bin(design, mount) ? muster_bin_munitions(design, mount, edition, munitions) > 1
                                               : muster_round_has_choice(design, mount, edition);
}
