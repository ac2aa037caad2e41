/* What weapons are worth: their modifiers, which way the unit faces, and what overheating takes. */
#include "engine/rules/heat.h"
#include "roles.h"
#include "scoring.h"

#include <math.h>

#define ARRAY_SHARE 0.67

/* A weapon's value as it is worked out. Each change is a line of the working, if that is shown. */
typedef struct {
    const Scoring *scoring;
    const RatedMount *weapon;
    bool shown;
    double value;
} Appraisal;

static void show(const Appraisal *appraisal, MusterTerm term, const char *what, double base,
                 double multiplier)
{
    if (appraisal->shown)
        scoring_report(appraisal->scoring,
                       (MusterWorkingLine){term, what, appraisal->weapon->equipment,
                                           appraisal->weapon->location, base, multiplier});
}

static inline void scale(Appraisal *appraisal, const char *what, double factor)
{
    show(appraisal, MUSTER_TERM_WEAPONS, what, appraisal->value, factor - 1);
    appraisal->value *= factor;
}

/* MegaMek counts the fitting that serves a weapon whether it works or not. */
static void enhance(Appraisal *appraisal)
{
    const MusterDesign *design = appraisal->scoring->design;
    int bonus;

    switch (mount_linked_type(design, &design->mounts[appraisal->weapon->mount])) {
    case MUSTER_ITEM_PPC_CAPACITOR:
        bonus = muster_weapon_profile(appraisal->weapon->equipment)->capacitor_bv;
        show(appraisal, MUSTER_TERM_WEAPONS, N_("Capacitor"), bonus, 1);
        appraisal->value += bonus;
        break;
    case MUSTER_ITEM_ARTEMIS_IV:
        scale(appraisal, N_("Artemis IV"), 1.2);
        break;
    case MUSTER_ITEM_PROTOTYPE_ARTEMIS:
        scale(appraisal, N_("Prototype Artemis IV"), 1.1);
        break;
    case MUSTER_ITEM_ARTEMIS_V:
        scale(appraisal, N_("Artemis V"), 1.3);
        break;
    case MUSTER_ITEM_APOLLO:
        scale(appraisal, N_("Apollo"), 1.15);
        break;
    case MUSTER_ITEM_LASER_PULSE_MODULE:
        scale(appraisal, N_("Pulse module"), 1.15);
        break;
    default:
        break;
    }
}

static double array_value(const Scoring *scoring, int array)
{
    double guns = 0;

    FOR_EACH_RATED (gun, scoring->design, ROLE_WEAPON) {
        if (scoring->design->mounts[gun->mount].linked == array && !scoring_destroyed(scoring, gun->mount))
            guns += muster_equipment(gun->equipment)->bv;
    }
    return guns * ARRAY_SHARE;
}

static bool counts_as_rear(const Scoring *scoring, const RatedMount *weapon)
{
    return !(weapon->facing & FACING_FREE) && scoring->rear_is_front != ((weapon->facing & FACING_REAR) != 0);
}

static inline void appraise(Appraisal *appraisal, bool halve_rear)
{
    const Scoring *scoring = appraisal->scoring;
    const RatedMount *weapon = appraisal->weapon;
    const MusterEquipment *item = muster_equipment(weapon->equipment);

    appraisal->value =
        item->type == MUSTER_ITEM_MACHINE_GUN_ARRAY ? array_value(scoring, weapon->mount) : item->bv;
    show(appraisal, MUSTER_TERM_WEAPONS, NULL, appraisal->value, 1);
    if (weapon->location != MUSTER_NO_LOCATION && (scoring->aes_locations & (1U << weapon->location)))
        scale(appraisal, N_("Actuator enhancement"), 1.25);
    if (halve_rear && counts_as_rear(scoring, weapon))
        scale(appraisal, N_("On the weaker side"), 0.5);
    if (scoring_has(scoring, MUSTER_ITEM_DRONE_OPERATING_SYSTEM))
        scale(appraisal, N_("Drone operating system"), 0.8);
    if (item->kind != MUSTER_KIND_WEAPON)
        return;
    enhance(appraisal);
    if (scoring_has(scoring, MUSTER_ITEM_TARGETING_COMPUTER) &&
        muster_equipment_is(item, MUSTER_IS_DIRECT_FIRE))
        scale(appraisal, N_("Targeting computer"), 1.25);
    else if (scoring->fire_control != 1 && !muster_equipment_is(item, MUSTER_IS_INFANTRY))
        scale(appraisal, N_("Fire control"), scoring->fire_control);
}

static bool draws_on_engine(const MusterEquipment *weapon)
{
    return muster_equipment_is(weapon, MUSTER_IS_ENERGY) && weapon->type != MUSTER_ITEM_CHEMICAL_LASER &&
           weapon->type != MUSTER_ITEM_VEHICLE_FLAMER;
}

static inline bool can_fire(const Scoring *scoring, const RatedMount *weapon)
{
    return scoring_works(scoring, weapon->mount) &&
           !(scoring->unpowered && draws_on_engine(muster_equipment(weapon->equipment)));
}

static double quiet_value(const Scoring *scoring, const RatedMount *weapon, bool halve_rear)
{
    Appraisal appraisal = {scoring, weapon};

    if (can_fire(scoring, weapon))
        appraise(&appraisal, halve_rear);
    return appraisal.value;
}

double scoring_weapon_value(const Scoring *scoring, const RatedMount *weapon)
{
    return quiet_value(scoring, weapon, true);
}

void scoring_add_weapon(Scoring *scoring, const RatedMount *weapon, const char *what, double share)
{
    Appraisal appraisal = {scoring, weapon, scoring->report != NULL};

    if (!can_fire(scoring, weapon))
        return;
    appraise(&appraisal, true);
    if (share != 1)
        scale(&appraisal, what, share);
    scoring->score->terms[MUSTER_TERM_WEAPONS] += appraisal.value;
    scoring->score->offensive += appraisal.value;
}

/* The share of its listed heat that a weapon makes in an average turn. */
static double firing_rate(const MusterEquipment *weapon)
{
    switch (weapon->family) {
    case MUSTER_AMMO_AC_ULTRA:
    case MUSTER_AMMO_AC_ULTRA_THB:
        return 2;
    case MUSTER_AMMO_AC_ROTARY:
        return 6;
    case MUSTER_AMMO_SRM_STREAK:
    case MUSTER_AMMO_LRM_STREAK:
    case MUSTER_AMMO_IATM:
        return 0.5;
    default:
        return 1;
    }
}

/* MegaMek charges a vibroblade in either arm with the heat of the one in the left, so a lone blade on the
 * right runs cold. */
static double blade_heat(const Scoring *scoring)
{
    FOR_EACH_RATED (blade, scoring->design, ROLE_WEAPON) {
        if (blade->location != MUSTER_MEK_LEFT_ARM || !scoring_works(scoring, blade->mount))
            continue;
        if (blade->type == MUSTER_ITEM_SMALL_VIBROBLADE)
            return 3;
        if (blade->type == MUSTER_ITEM_MEDIUM_VIBROBLADE)
            return 5;
        if (blade->type == MUSTER_ITEM_LARGE_VIBROBLADE)
            return 7;
    }
    return 0;
}

double scoring_weapon_heat(const Scoring *scoring, const RatedMount *weapon)
{
    const MusterEquipment *item = muster_equipment(weapon->equipment);
    double heat = item->heat * firing_rate(item);

    if (item->kind != MUSTER_KIND_WEAPON)
        return blade_heat(scoring);
    if (muster_equipment_is(item, MUSTER_IS_ONE_SHOT))
        heat /= 4;
    if (muster_equipment_is(item, MUSTER_IS_LASER))
        heat += muster_weapon_profile(weapon->equipment)->surge_heat;
    switch (mount_linked_type(scoring->design, &scoring->design->mounts[weapon->mount])) {
    case MUSTER_ITEM_LASER_PULSE_MODULE:
        return heat + PULSE_MODULE_HEAT;
    case MUSTER_ITEM_PPC_CAPACITOR:
        return heat + CAPACITOR_HEAT;
    case MUSTER_ITEM_LASER_INSULATOR:
        return muster_equipment_is(item, MUSTER_IS_LASER) &&
                       scoring_works(scoring, scoring->design->mounts[weapon->mount].linked)
                   ? fmax(heat - 1, 1)
                   : heat;
    default:
        return heat;
    }
}

static void choose_front(Scoring *scoring)
{
    double front = 0, rear = 0;

    if (!scoring->construction->has_rear_weapons)
        return;
    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        double value =
            weapon->facing & (FACING_FRONT | FACING_REAR) ? quiet_value(scoring, weapon, false) : 0;

        front += weapon->facing & FACING_FRONT ? value : 0;
        rear += weapon->facing & FACING_REAR ? value : 0;
    }
    scoring->rear_is_front = front < rear;
}

typedef struct {
    const RatedMount *weapon;
    double value, heat;
} Shot;

/* Cold weapons first, then the most valuable, then the coolest. */
static bool fires_before(const Shot *a, const Shot *b)
{
    if (a->heat == 0 || b->heat == 0)
        return b->heat != 0;
    return a->value != b->value ? a->value > b->value : a->heat < b->heat;
}

static int order_fire(const Scoring *scoring, Shot shots[MAX_HEAT_TRACKED_WEAPONS])
{
    int count = 0;

    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        Shot shot;
        int place;

        if (!scoring_works(scoring, weapon->mount))
            continue;
        shot = (Shot){weapon, quiet_value(scoring, weapon, true), scoring_weapon_heat(scoring, weapon)};
        for (place = count++; place > 0 && fires_before(&shot, &shots[place - 1]); place--)
            shots[place] = shots[place - 1];
        shots[place] = shot;
    }
    return count;
}

/* The weapon that exhausts the budget counts in full, and those after it for half. */
static void add_within_budget(Scoring *scoring, int budget)
{
    Shot shots[MAX_HEAT_TRACKED_WEAPONS];
    MusterScore *score = scoring->score;
    int count = order_fire(scoring, shots);
    double heat = 0;

    for (const Shot *shot = shots; shot < shots + count; shot++) {
        double lost = heat >= budget ? shot->value / 2 : 0;

        if (scoring->report != NULL) {
            Appraisal appraisal = {scoring, shot->weapon, true};

            appraise(&appraisal, true);
            if (lost != 0)
                show(&appraisal, MUSTER_TERM_HEAT, N_("Beyond the heat budget"), shot->value, -0.5);
        }
        score->terms[MUSTER_TERM_WEAPONS] += shot->value;
        score->terms[MUSTER_TERM_HEAT] -= lost;
        score->offensive += shot->value - lost;
        heat += shot->heat;
    }
    scoring_note(scoring, MUSTER_TERM_HEAT, N_("Heat of all weapons"), heat);
    scoring_note(scoring, MUSTER_TERM_HEAT, N_("Heat budget"), budget);
}

void scoring_weapons(Scoring *scoring)
{
    choose_front(scoring);
    if (scoring->steps->heat_efficiency != NULL) {
        add_within_budget(scoring, scoring->steps->heat_efficiency(scoring));
        return;
    }
    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON)
        scoring_add_weapon(scoring, weapon, NULL, 1);
}
