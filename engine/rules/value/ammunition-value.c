/* What offensive ammunition is worth. A bin counts in full until it is empty, and all the bins of a kind are
 * worth no more than the weapons that fire them. */
#include "roles.h"
#include "scoring.h"

/* More than the catalogue has pairs of family and rack size. */
#define MAX_AMMO_KINDS 512

typedef struct {
    const MusterEquipment *ammo;
    double bins, weapons;
} AmmoKind;

typedef struct {
    int count;
    AmmoKind kinds[MAX_AMMO_KINDS];
} Magazine;

static AmmoKind *find_kind(Magazine *magazine, const MusterEquipment *item)
{
    for (int i = 0; i < magazine->count; i++) {
        if (muster_ammo_feeds(magazine->kinds[i].ammo, item))
            return &magazine->kinds[i];
    }
    return NULL;
}

static double bin_value(const Scoring *scoring, const RatedMount *bin)
{
    return scoring->steps->bin_value != NULL
               ? scoring->steps->bin_value(scoring, bin)
               : muster_ammo_bv(scoring_munition(scoring, bin->mount), scoring->edition);
}

static bool bin_counts(const Scoring *scoring, const RatedMount *bin, MountFilter filter)
{
    return scoring_usable_shots(scoring, bin->mount) > 0 && (filter == NULL || filter(scoring, bin));
}

static void gather_bins(const Scoring *scoring, MountFilter filter, Magazine *magazine)
{
    FOR_EACH_RATED (bin, scoring->design, ROLE_BIN) {
        const MusterEquipment *ammo = muster_equipment(scoring_munition(scoring, bin->mount));
        AmmoKind *kind;

        if (!bin_counts(scoring, bin, filter))
            continue;
        kind = find_kind(magazine, ammo);
        if (kind != NULL)
            kind->bins += bin_value(scoring, bin);
        else if (magazine->count < MAX_AMMO_KINDS)
            magazine->kinds[magazine->count++] = (AmmoKind){ammo, bin_value(scoring, bin)};
    }
}

static void gather_weapons(const Scoring *scoring, MountFilter filter, Magazine *magazine)
{
    FOR_EACH_RATED (weapon, scoring->design, ROLE_FED) {
        const MusterEquipment *item = muster_equipment(weapon->equipment);
        AmmoKind *kind = find_kind(magazine, item);

        if (kind != NULL && !scoring_destroyed(scoring, weapon->mount) &&
            (filter == NULL || filter(scoring, weapon)))
            kind->weapons += item->bv;
    }
}

/* Each bin at its own value, then what the cap takes back. */
static void show_kind(const Scoring *scoring, const AmmoKind *kind, MountFilter filter, double excess,
                      double share)
{
    FOR_EACH_RATED (bin, scoring->design, ROLE_BIN) {
        MusterEquipmentId munition = scoring_munition(scoring, bin->mount);

        if (bin_counts(scoring, bin, filter) && muster_ammo_feeds(muster_equipment(munition), kind->ammo))
            scoring_report(scoring, (MusterWorkingLine){MUSTER_TERM_AMMUNITION, NULL, munition, bin->location,
                                                        bin_value(scoring, bin), share});
    }
    if (excess > 0)
        scoring_report(scoring,
                       (MusterWorkingLine){MUSTER_TERM_AMMUNITION, N_("More than its weapons are worth"),
                                           kind->ammo->standard, MUSTER_NO_LOCATION, -excess, share});
}

void scoring_add_ammunition(Scoring *scoring, MountFilter bins, MountFilter weapons, double share)
{
    Magazine magazine;

    magazine.count = 0;
    gather_bins(scoring, bins, &magazine);
    if (magazine.count == 0)
        return;
    gather_weapons(scoring, weapons, &magazine);
    for (const AmmoKind *kind = magazine.kinds; kind < magazine.kinds + magazine.count; kind++) {
        bool needs_weapon = kind->ammo->family != MUSTER_AMMO_COOLANT_POD;
        double value = needs_weapon && kind->weapons < kind->bins ? kind->weapons : kind->bins;

        scoring->score->terms[MUSTER_TERM_AMMUNITION] += value * share;
        scoring->score->offensive += value * share;
        if (scoring->report != NULL && kind->bins > 0 && fed_defense(kind->ammo) == DEFENSE_UNFED)
            show_kind(scoring, kind, bins, kind->bins - value, share);
    }
}

void scoring_ammunition(Scoring *scoring)
{
    scoring_add_ammunition(scoring, NULL, NULL, scoring->fire_control);
}
