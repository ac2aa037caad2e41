/* Gun emplacements and handheld weapons, neither of which moves or has structure. */
#include "ground.h"

#define HANDHELD_ARMOR_VALUE 2

static void emplacement_defensive_factor(Scoring *scoring)
{
    scoring_multiply(scoring, MUSTER_TERM_DEFENSIVE_FACTOR, N_("Immobile"), 0.5);
}

const FamilySteps emplacement_steps = {
    .defensive_factor = emplacement_defensive_factor,
};

static void handheld_armor(Scoring *scoring)
{
    scoring_add_armor(scoring, HANDHELD_ARMOR_VALUE, 0);
}

/* By the weight that it was built to hold. */
static double handheld_bin_value(const Scoring *scoring, const RatedMount *bin)
{
    return muster_ammo_bv(scoring_munition(scoring, bin->mount), scoring->edition) *
           muster_equipment(bin->equipment)->kg_per_shot * scoring->design->mounts[bin->mount].shots / 1000;
}

const FamilySteps handheld_steps = {
    .armor = handheld_armor,
    .defensive_factor = scoring_skip,
    .speed_factor = scoring_skip,
    .bin_value = handheld_bin_value,
};
