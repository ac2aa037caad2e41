/* What equipment other than weapons is worth, and which of it explodes. */
#include "roles.h"
#include "scoring.h"

#include <math.h>

#define AES_BONUS 1.25

static double ram_plate_value(const Scoring *scoring)
{
    double damage = floor(scoring->design->tons * scoring->movement.boosted_run * 0.1 / 2);
    unsigned spiked = 0;

    FOR_EACH_RATED (item, scoring->design, ROLE_DEFENSE) {
        if (item->type == MUSTER_ITEM_SPIKES && item->location >= MUSTER_MEK_CENTER_TORSO &&
            item->location <= MUSTER_MEK_LEFT_TORSO)
            spiked |= 1U << item->location;
    }
    return (damage + __builtin_popcount(spiked)) * 1.1;
}

/* A physical weapon is worth what it deals, which follows from the mass behind it. */
static double physical_value(const Scoring *scoring, MusterItemType type)
{
    double tons = scoring->design->tons;
    int strength =
        scoring_has(scoring, MUSTER_ITEM_TSM) || scoring_has(scoring, MUSTER_ITEM_PROTOTYPE_TSM) ? 2 : 1;

    switch (type) {
    case MUSTER_ITEM_HATCHET:
        return ceil(tons / 5) * 1.5 * strength;
    case MUSTER_ITEM_SWORD:
        return ceil(tons / 10 + 1) * 1.725 * strength;
    case MUSTER_ITEM_LANCE:
        return ceil(tons / 5) * strength;
    case MUSTER_ITEM_MACE:
        return ceil(tons / 4) * strength;
    case MUSTER_ITEM_RETRACTABLE_BLADE:
        return ceil(tons / 10) * 1.725 * strength;
    case MUSTER_ITEM_CLAW:
        return ceil(tons / 7) * 1.275 * strength;
    case MUSTER_ITEM_TALONS:
        return muster_round(floor(tons / 5) / 2) * strength;
    case MUSTER_ITEM_RAM_PLATE:
        return ram_plate_value(scoring);
    default:
        return 0;
    }
}

double scoring_item_value(const Scoring *scoring, const RatedMount *rated)
{
    const MusterEquipment *item = muster_equipment(rated->equipment);

    return item->varies & MUSTER_VARIES_BV ? physical_value(scoring, item->type) : item->bv;
}

static double item_value(const Scoring *scoring, const RatedMount *rated)
{
    return (scoring->steps->item_value != NULL ? scoring->steps->item_value : scoring_item_value)(scoring,
                                                                                                  rated);
}

/* Ammunition is worth no more than the LAUNCHERS that it feeds. */
static void add_defensive_ammunition(Scoring *scoring, FedDefense defense, const char *what, double launchers)
{
    double value = 0;

    if (launchers == 0)
        return;
    FOR_EACH_RATED (bin, scoring->design, ROLE_BIN) {
        const MusterEquipment *ammo = muster_equipment(scoring_munition(scoring, bin->mount));
        int shots = scoring_usable_shots(scoring, bin->mount);
        /* A large craft's bin holds several tons, of which only the whole ones count. */
        int tons = ammo->shots > 0 && shots > ammo->shots ? shots / ammo->shots : 1;

        if (shots > 0 && fed_defense(ammo) == defense)
            value += ammo->bv * tons;
    }
    scoring_add(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, what, fmin(value, launchers), 1);
}

void scoring_defensive_equipment(Scoring *scoring)
{
    double launchers[DEFENSE_UNFED + 1] = {0};

    FOR_EACH_RATED (item, scoring->design, ROLE_DEFENSE) {
        if (!scoring_destroyed(scoring, item->mount)) {
            double value = item_value(scoring, item);

            scoring_add_item(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, item, value, 1);
            launchers[fed_defense(muster_equipment(item->equipment))] += value;
        }
    }
    add_defensive_ammunition(scoring, DEFENSE_ANTI_MISSILE, N_("Anti-missile ammunition"),
                             launchers[DEFENSE_ANTI_MISSILE]);
    add_defensive_ammunition(scoring, DEFENSE_SCREEN, N_("Screen launcher ammunition"),
                             launchers[DEFENSE_SCREEN]);
}

static bool aes_swings(const Scoring *scoring, const RatedMount *item)
{
    return item->location != MUSTER_NO_LOCATION && (scoring->aes_locations & (1U << item->location)) &&
           (item->type == MUSTER_ITEM_CLAW ||
            muster_equipment_is(muster_equipment(item->equipment), MUSTER_IS_CLUB));
}

void scoring_offensive_equipment(Scoring *scoring)
{
    FOR_EACH_RATED (item, scoring->design, ROLE_OFFENSE) {
        if (!scoring_destroyed(scoring, item->mount))
            scoring_add_item(scoring, MUSTER_TERM_OFFENSIVE_EQUIPMENT, item, item_value(scoring, item),
                             aes_swings(scoring, item) ? AES_BONUS : 1);
    }
}

static bool has_rounds(const Scoring *scoring, const MusterEquipment *weapon)
{
    FOR_EACH_RATED (bin, scoring->design, ROLE_BIN) {
        if (scoring_usable_shots(scoring, bin->mount) > 0 &&
            muster_ammo_feeds(muster_equipment(scoring_munition(scoring, bin->mount)), weapon))
            return true;
    }
    return false;
}

/* A wrecked weapon goes on counting, as it does in MegaMek. A wrecked bin does not. */
bool scoring_explodes(const Scoring *scoring, const RatedMount *rated)
{
    const MusterEquipment *item = muster_equipment(scoring_munition(scoring, rated->mount));

    if (item->kind == MUSTER_KIND_AMMO)
        return muster_equipment_is(item, MUSTER_IS_EXPLOSIVE) &&
               scoring_usable_shots(scoring, rated->mount) > 0;
    if (item->type == MUSTER_ITEM_HYPER_VELOCITY_AC)
        return has_rounds(scoring, item);
    if (item->type == MUSTER_ITEM_LASER_PULSE_MODULE)
        return scoring_works(scoring, scoring->design->mounts[rated->mount].linked);
    return true;
}
