/* Conventional infantry. */
#include "ground.h"

#include <math.h>

#define TROOPER_VALUE 1.5
#define WINGED_POINTS 2
#define DERMAL_CAMO_MODIFIER 3
#define CLIMBING_BONUS 0.2
#define DISPOSABLE_SHARE 0.2
#define LEAST_GUN_CREW 2

static int living(const MusterCondition *condition)
{
    return condition->locations[PLATOON_TROOPERS].structure;
}

static int full_strength(const MusterDesign *design)
{
    return design->locations[PLATOON_TROOPERS].structure;
}

static int crew_needed(const MusterEquipment *gun)
{
    return larger((int)ceil(gun->tons), muster_equipment_is(gun, MUSTER_IS_ARTILLERY) ? 0 : LEAST_GUN_CREW);
}

static bool is_field_artillery(const MusterEquipment *gun)
{
    return gun->type == MUSTER_ITEM_ARTILLERY || gun->type == MUSTER_ITEM_ARTILLERY_CANNON;
}

typedef struct {
    int first_abandoned;         /* guns from this mount on have nobody to serve them */
    bool has_gun, has_artillery; /* that is served and sound */
} Battery;

/* Survivors serve the guns in order. A platoon at full strength serves them all, however few it is. */
static Battery survey_battery(const MusterDesign *design, const MusterCondition *condition)
{
    double hands = living(condition) < full_strength(design) ? living(condition) : INFINITY;
    Battery battery = {0};

    for (; battery.first_abandoned < design->mount_count; battery.first_abandoned++) {
        int mount = battery.first_abandoned;
        const MusterEquipment *gun = muster_equipment(design->mounts[mount].equipment);

        if (!mount_is_field_gun(&design->mounts[mount]))
            continue;
        hands -= crew_needed(gun);
        if (hands < 0)
            break;
        if (muster_condition_mount_works(condition, design, mount)) {
            battery.has_gun = true;
            battery.has_artillery |= is_field_artillery(gun);
        }
    }
    return battery;
}

bool platoon_can_attack_meks(const MusterDesign *design, const MusterCondition *condition)
{
    return !platoon_is_mechanized(design) && !(design->construction->platoon.kit & KIT_ENCUMBERING) &&
           !survey_battery(design, condition).has_gun;
}

static bool is_on_foot(const MusterDesign *design)
{
    return design->motion == MUSTER_MOTION_LEG || design->motion == MUSTER_MOTION_JUMP;
}

static bool is_weighed_down(const PlatoonConstruction *platoon)
{
    return platoon->secondaries_per_squad > 1 &&
           !(platoon->augmentations & (AUGMENT_MYOMER | AUGMENT_DERMAL_ARMOR)) &&
           muster_equipment_is(muster_equipment(platoon->secondary), MUSTER_IS_SUPPORT);
}

int platoon_points_without_guns(const MusterDesign *design)
{
    const PlatoonConstruction *platoon = &design->construction->platoon;
    int points = design->walk;

    if (platoon->kit & KIT_ENCUMBERING)
        points = larger(points - 1, 1);
    if (is_weighed_down(platoon) && design->motion != MUSTER_MOTION_TRACKED &&
        design->motion != MUSTER_MOTION_JUMP)
        points = larger(points - 1, 0);
    points += (platoon->augmentations & AUGMENT_FAST_LEGS) && design->motion == MUSTER_MOTION_LEG;
    points += (platoon->augmentations & AUGMENT_FOOT_CAVALRY) && is_on_foot(design);
    return points;
}

static int ground_points(const Scoring *scoring)
{
    int points = platoon_points_without_guns(scoring->design);

    return points > 1 && survey_battery(scoring->design, scoring->condition).has_artillery ? 1 : points;
}

static MusterMovement movement(const Scoring *scoring, MovementPurpose purpose)
{
    const MusterDesign *design = scoring->design;
    const PlatoonConstruction *platoon = &scoring->construction->platoon;
    bool swims = design->motion == MUSTER_MOTION_UMU || design->motion == MUSTER_MOTION_SUBMARINE;
    bool flies = design->motion == MUSTER_MOTION_VTOL;
    int walk = design->walk, jump = swims ? 0 : design->jump;

    if ((platoon->augmentations & AUGMENT_WINGS) && !flies)
        jump = WINGED_POINTS;
    /* Beasts move as they do whatever their riders carry. */
    if (platoon->beast.size == BEAST_NONE) {
        walk = ground_points(scoring);
        jump = larger(jump - (is_weighed_down(platoon) || (flies && platoon->secondaries_per_squad > 0)), 0);
    }
    return (MusterMovement){.walk = walk, .run = walk, .jump = jump, .underwater = swims ? design->jump : 0};
}

double platoon_damage_divisor(const PlatoonConstruction *platoon)
{
    double divisor = platoon->damage_divisor;

    if (platoon->armor_kit == MUSTER_NO_EQUIPMENT && divisor == 1 &&
        (platoon->augmentations & AUGMENT_MYOMER))
        divisor = 0.5;
    if (divisor == 0.5 && (platoon->augmentations & AUGMENT_DERMAL_CAMO))
        divisor = 1;
    if (platoon->augmentations & AUGMENT_DERMAL_ARMOR)
        divisor += 1;
    return platoon->beast.size != BEAST_NONE ? divisor * platoon->beast.damage_divisor : divisor;
}

/* Adds VALUE for each living trooper if they have the augmentation. */
static void add_augmentation(Scoring *scoring, Augmentation augmentation, MusterTerm term, const char *what,
                             double value)
{
    if (scoring->construction->platoon.augmentations & augmentation)
        scoring_add(scoring, term, what, living(scoring->condition), value);
}

static void structure(Scoring *scoring)
{
    scoring_add(scoring, MUSTER_TERM_STRUCTURE, N_("Troopers"), living(scoring->condition) * TROOPER_VALUE,
                platoon_damage_divisor(&scoring->construction->platoon));
    add_augmentation(scoring, AUGMENT_PHEROMONE, MUSTER_TERM_DEFENSIVE_EQUIPMENT, N_("Pheromone effusers"),
                     0.05);
}

static void defensive_factor(Scoring *scoring)
{
    const PlatoonConstruction *platoon = &scoring->construction->platoon;
    int modifier = scoring_best_modifier(scoring, movement_modifier(scoring->movement.run));
    int disguises = __builtin_popcount(platoon->kit & (KIT_DEST | KIT_SNEAK_CAMO | KIT_SNEAK_IR));

    if ((platoon->augmentations & AUGMENT_DERMAL_CAMO) && is_on_foot(scoring->design) &&
        platoon->armor_kit == MUSTER_NO_EQUIPMENT)
        modifier = larger(modifier, DERMAL_CAMO_MODIFIER);
    scoring_apply_evasion(scoring, modifier, 0.2 * disguises + (platoon->kit & KIT_SNEAK_ECM ? 0.1 : 0));
}

/* At full strength. Archaic weapons are of no use against a Mek. */
static void add_small_arms(Scoring *scoring, bool against_meks)
{
    const PlatoonConstruction *platoon = &scoring->construction->platoon;
    int secondaries = platoon->secondaries_per_squad * platoon->squads;
    const MusterEquipmentId arms[] = {platoon->primary, platoon->secondary};
    const int counts[] = {larger(full_strength(scoring->design) - secondaries, 0), secondaries};

    for (size_t i = 0; i < sizeof arms / sizeof *arms; i++) {
        const MusterEquipment *arm = muster_equipment(arms[i]);

        if (!against_meks || !muster_equipment_is(arm, MUSTER_IS_ARCHAIC))
            scoring_add_line(scoring, (MusterWorkingLine){MUSTER_TERM_WEAPONS,
                                                          against_meks ? N_("Anti-Mek attacks") : NULL,
                                                          arms[i], MUSTER_NO_LOCATION, arm->bv, counts[i]});
    }
}

static void add_anti_mek_attacks(Scoring *scoring)
{
    double before = scoring->score->offensive;

    add_small_arms(scoring, true);
    if (scoring->construction->platoon.climbing_limbs)
        scoring_add(scoring, MUSTER_TERM_WEAPONS, N_("Climbing limbs"), scoring->score->offensive - before,
                    CLIMBING_BONUS);
}

/* The fallen take their share of every kind of weapon with them. */
static void take_casualties(Scoring *scoring)
{
    double whole = scoring->score->offensive;
    double share = (double)living(scoring->condition) / full_strength(scoring->design);

    scoring_add(scoring, MUSTER_TERM_WEAPONS, N_("Troopers lost"), whole, share - 1);
    scoring->score->offensive = whole * share;
}

static bool is_served(const Scoring *scoring, const RatedMount *weapon)
{
    return weapon->location == PLATOON_FIELD_GUNS && weapon->mount < scoring->section;
}

static void begin(Scoring *scoring)
{
    scoring->section = survey_battery(scoring->design, scoring->condition).first_abandoned;
}

static void weapons(Scoring *scoring)
{
    MusterEquipmentId disposable = scoring->construction->platoon.disposable;

    add_small_arms(scoring, false);
    if (platoon_can_attack_meks(scoring->design, scoring->condition))
        add_anti_mek_attacks(scoring);
    scoring_add_line(scoring, (MusterWorkingLine){MUSTER_TERM_WEAPONS, N_("Disposable"), disposable,
                                                  MUSTER_NO_LOCATION,
                                                  muster_equipment(disposable)->bv * DISPOSABLE_SHARE,
                                                  full_strength(scoring->design)});
    take_casualties(scoring);
    add_augmentation(scoring, AUGMENT_TOXIN, MUSTER_TERM_WEAPONS, N_("Toxin effusers"), 0.23);
    add_augmentation(scoring, AUGMENT_MYOMER, MUSTER_TERM_WEAPONS, N_("Myomer implants"), 0.1);
    add_augmentation(scoring, AUGMENT_EXPLOSIVE, MUSTER_TERM_WEAPONS, N_("Explosive implants"), 0.12);
    add_augmentation(scoring, AUGMENT_LIMBS | AUGMENT_IMPROVED_LIMBS, MUSTER_TERM_WEAPONS,
                     N_("Prosthetic weapons"), scoring->construction->platoon.limb_damage);
    add_augmentation(scoring, AUGMENT_TAIL, MUSTER_TERM_WEAPONS, N_("Prosthetic tails"), 0.2);
    FOR_EACH_RATED (gun, scoring->design, ROLE_WEAPON) {
        if (is_served(scoring, gun))
            scoring_add_weapon(scoring, gun, NULL, 1);
    }
}

static void ammunition(Scoring *scoring)
{
    scoring_add_ammunition(scoring, NULL, is_served, 1);
}

void trooper_speed_factor(Scoring *scoring)
{
    const MusterMovement *points = &scoring->movement;

    scoring_apply_speed(scoring, larger(points->run, larger(points->jump, points->underwater)));
}

static void overall_factor(Scoring *scoring)
{
    static const struct {
        Specialty specialty;
        double bonus;
    } bonuses[] = {
        {SPECIALTY_ENGINEERS, 0.1},  {SPECIALTY_MARINES, 0.3}, {SPECIALTY_MOUNTAIN, 0.2},
        {SPECIALTY_PARATROOPS, 0.1}, {SPECIALTY_SCUBA, 0.1},   {SPECIALTY_HOSTILE_WORLDS, 0.1},
    };
    double factor = 1;

    for (size_t i = 0; i < sizeof bonuses / sizeof *bonuses; i++) {
        if (scoring->construction->platoon.specialties & bonuses[i].specialty)
            factor += bonuses[i].bonus;
    }
    if (factor != 1)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Special training"), factor);
}

const FamilySteps infantry_steps = {
    .movement = movement,
    .begin = begin,
    .armor = scoring_skip,
    .structure = structure,
    .defensive_factor = defensive_factor,
    .weapons = weapons,
    .ammunition = ammunition,
    .speed_factor = trooper_speed_factor,
    .overall_factor = overall_factor,
};
