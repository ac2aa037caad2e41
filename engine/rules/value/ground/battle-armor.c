/* Battle armour. Each living trooper is valued as a unit, whose number is the scoring's `section`. The terms
 * are their sums, and the overall factor is what fighting together adds. */
#include "ground.h"

#define SPECIAL_ARMOR_POINT_VALUE 3.5
#define SMALL_TARGET_BONUS 0.1

static int count_working(const MusterDesign *design, const MusterCondition *condition, MusterItemType type)
{
    int count = 0;

    FOR_EACH_RATED (fitting, design, ROLE_FITTING)
        count += fitting->type == type && muster_condition_mount_works(condition, design, fitting->mount);
    return count;
}

bool suit_can_ride(const MusterDesign *design, const MusterCondition *condition)
{
    const SuitConstruction *suit = &design->construction->suit;

    if (!suit->quad && count_working(design, condition, MUSTER_ITEM_MAGNETIC_CLAMP) > 0)
        return true;
    return suit->weight_class < SUIT_ASSAULT &&
           suit_has_grip(suit, count_working(design, condition, MUSTER_ITEM_ARMORED_GLOVE),
                         count_working(design, condition, MUSTER_ITEM_BASIC_MANIPULATOR) > 0,
                         count_working(design, condition, MUSTER_ITEM_BATTLE_CLAW) +
                             count_working(design, condition, MUSTER_ITEM_HEAVY_BATTLE_CLAW));
}

static bool has_rounds(const MusterDesign *design, const MusterCondition *condition, int mount)
{
    return condition->mounts[mount].shots > 0 && muster_condition_mount_works(condition, design, mount);
}

static bool is_loaded(const MusterDesign *design, const MusterCondition *condition,
                      const RatedMount *launcher)
{
    int round = muster_design_built_in_round(design, launcher->mount);

    if (round != MUSTER_NO_MOUNT)
        return has_rounds(design, condition, round);
    FOR_EACH_RATED (bin, design, ROLE_BIN) {
        if (bin->location == launcher->location && has_rounds(design, condition, bin->mount) &&
            muster_ammo_feeds(muster_equipment(bin->equipment), muster_equipment(launcher->equipment)))
            return true;
    }
    return false;
}

/* An Inner Sphere suit cannot climb with a loaded launcher on its back. */
static bool is_burdened(const MusterDesign *design, const MusterCondition *condition)
{
    if (design->clan)
        return false;
    FOR_EACH_RATED (weapon, design, ROLE_WEAPON) {
        if ((design->mounts[weapon->mount].flags & MUSTER_MOUNT_SUIT_BODY) &&
            muster_equipment_is(muster_equipment(weapon->equipment), MUSTER_IS_MISSILE) &&
            is_loaded(design, condition, weapon))
            return true;
    }
    return false;
}

bool suit_can_attack_meks(const MusterDesign *design, const MusterCondition *condition)
{
    return design->construction->suit.weight_class < SUIT_HEAVY && design->motion != MUSTER_MOTION_UMU &&
           suit_can_ride(design, condition) && !is_burdened(design, condition);
}

/* As it moves once it has dropped its launchers and weapon packs. */
static MusterMovement movement(const Scoring *scoring, MovementPurpose purpose)
{
    const MusterDesign *design = scoring->design;
    bool swims = design->motion == MUSTER_MOTION_UMU;
    bool springs = scoring_has(scoring, MUSTER_ITEM_BA_MECHANICAL_JUMP_BOOSTER);
    int myomer = scoring->construction->suit.weight_class >= SUIT_HEAVY ? 1 : 2;
    int walk = design->walk + (scoring_has(scoring, MUSTER_ITEM_MASC) ? myomer : springs);
    int jump = larger(swims ? 0 : design->jump, springs);

    if (jump > 0)
        jump +=
            scoring_has(scoring, MUSTER_ITEM_PARTIAL_WING) + scoring_has(scoring, MUSTER_ITEM_JUMP_BOOSTER);
    return (MusterMovement){.walk = walk, .run = walk, .jump = jump, .underwater = swims ? design->jump : 0};
}

static MusterArmorType plate_type(const Scoring *scoring)
{
    return scoring->construction->plate[SUIT_SQUAD].type;
}

static void armor(Scoring *scoring)
{
    MusterArmorType type = plate_type(scoring);
    bool special = type == MUSTER_ARMOR_BA_FIRE_RESISTANT || type == MUSTER_ARMOR_BA_REFLECTIVE ||
                   type == MUSTER_ARMOR_BA_REACTIVE;

    scoring_add(scoring, MUSTER_TERM_ARMOR, N_("Armour points"),
                scoring->condition->locations[scoring->section].armor,
                special ? SPECIAL_ARMOR_POINT_VALUE : ARMOR_POINT_VALUE);
}

static void structure(Scoring *scoring)
{
    scoring_add(scoring, MUSTER_TERM_STRUCTURE, N_("Trooper"), 1, 1);
}

/* Sensors, a probe and ECM count once each. As in MegaMek, all this counts whether it works or not. */
static void defensive_equipment(Scoring *scoring)
{
    const RatedMount *sensors = NULL, *probe = NULL, *ecm = NULL;
    double share = 1.0 / suit_count(scoring->design);

    FOR_EACH_RATED (rated, scoring->design, ROLE_DEFENSE) {
        const MusterEquipment *item = muster_equipment(rated->equipment);

        if (rated->type == MUSTER_ITEM_IMPROVED_SENSORS)
            sensors = rated;
        else if (muster_equipment_is(item, MUSTER_IS_PROBE))
            probe = rated;
        if (ecm == NULL && muster_equipment_is(item, MUSTER_IS_ECM))
            ecm = rated;
        if (muster_equipment_is(item, MUSTER_IS_AMS))
            scoring_add_item(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, rated, item->bv,
                             rated->location == SUIT_SQUAD ? 1 : share);
    }
    if (sensors != NULL)
        scoring_add_item(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, sensors, 1, 1);
    if (probe != NULL)
        scoring_add_item(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, probe, 1, 1);
    if (ecm != NULL)
        scoring_add_item(scoring, MUSTER_TERM_DEFENSIVE_EQUIPMENT, ecm,
                         ecm->type == MUSTER_ITEM_ANGEL_ECM ? 2 : 1, 1);
}

static double concealment(MusterArmorType type)
{
    switch (type) {
    case MUSTER_ARMOR_BA_STEALTH_BASIC:
    case MUSTER_ARMOR_BA_STEALTH:
    case MUSTER_ARMOR_BA_STEALTH_PROTOTYPE:
        return 0.2;
    case MUSTER_ARMOR_BA_STEALTH_IMPROVED:
    case MUSTER_ARMOR_BA_MIMETIC:
        return 0.3;
    default:
        return 0;
    }
}

static void defensive_factor(Scoring *scoring)
{
    double camouflage = scoring_has(scoring, MUSTER_ITEM_CAMO_SYSTEM) ? 0.2 : 0;

    scoring_apply_evasion(scoring, scoring_best_modifier(scoring, movement_modifier(scoring->movement.run)),
                          SMALL_TARGET_BONUS + camouflage + concealment(plate_type(scoring)));
}

static int count_living(const Scoring *scoring)
{
    int living = 0;

    for (int trooper = 1; trooper < scoring->design->location_count; trooper++)
        living += scoring->condition->locations[trooper].structure > 0;
    return living;
}

static bool is_carried(const Scoring *scoring, const RatedMount *rated)
{
    return rated->location == SUIT_SQUAD || rated->location == scoring->section;
}

static bool is_marked(const Scoring *scoring, const RatedMount *rated, MusterMountFlags flag)
{
    return scoring->design->mounts[rated->mount].flags & flag;
}

static bool is_claw(const RatedMount *weapon)
{
    return muster_equipment(weapon->equipment)->kind == MUSTER_KIND_MISC;
}

static bool is_small_arm(const RatedMount *weapon)
{
    return muster_equipment_is(muster_equipment(weapon->equipment), MUSTER_IS_INFANTRY);
}

/* The plain rifle that stands in any anti-personnel mount is free. */
static bool is_standard_weapon(const Scoring *scoring, const RatedMount *weapon)
{
    return weapon->location == SUIT_SQUAD && !is_marked(scoring, weapon, MUSTER_MOUNT_SQUAD_SUPPORT) &&
           !is_claw(weapon) && weapon->equipment != MUSTER_ID_INFANTRY_RIFLE;
}

static bool is_support_weapon(const Scoring *scoring, const RatedMount *weapon)
{
    return !is_small_arm(weapon) &&
           (weapon->location == scoring->section || is_marked(scoring, weapon, MUSTER_MOUNT_SQUAD_SUPPORT));
}

static bool is_anti_mek_weapon(const Scoring *scoring, const RatedMount *weapon)
{
    return is_carried(scoring, weapon) &&
           (is_claw(weapon) ||
            (!is_small_arm(weapon) && !is_marked(scoring, weapon, MUSTER_MOUNT_SUIT_BODY) &&
             !muster_equipment_is(muster_equipment(weapon->equipment), MUSTER_IS_MISSILE)));
}

static void add_weapons(Scoring *scoring, MountFilter filter)
{
    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        if (filter(scoring, weapon))
            scoring_add_weapon(
                scoring, weapon, N_("Shared by the squad"),
                is_marked(scoring, weapon, MUSTER_MOUNT_SQUAD_SUPPORT) ? 1.0 / count_living(scoring) : 1);
    }
}

/* The working of these is one line, as it would repeat the weapons' own. */
static void add_anti_mek_weapons(Scoring *scoring)
{
    MusterWorkingFunc report = scoring->report;
    double before = scoring->score->offensive;

    scoring->report = NULL;
    add_weapons(scoring, is_anti_mek_weapon);
    scoring->report = report;
    if (report != NULL && scoring->score->offensive > before)
        scoring_report(scoring,
                       (MusterWorkingLine){MUSTER_TERM_WEAPONS, N_("Anti-Mek attacks"), MUSTER_NO_EQUIPMENT,
                                           MUSTER_NO_LOCATION, scoring->score->offensive - before, 1});
}

static void weapons(Scoring *scoring)
{
    add_weapons(scoring, is_standard_weapon);
    add_weapons(scoring, is_support_weapon);
    if (suit_can_attack_meks(scoring->design, scoring->condition))
        add_anti_mek_weapons(scoring);
}

static void ammunition(Scoring *scoring)
{
    scoring_add_ammunition(scoring, is_carried, NULL, 1);
}

static void offensive_equipment(Scoring *scoring)
{
    FOR_EACH_RATED (item, scoring->design, ROLE_OFFENSE) {
        if (item->location == scoring->section && !scoring_destroyed(scoring, item->mount))
            scoring_add_item(scoring, MUSTER_TERM_OFFENSIVE_EQUIPMENT, item,
                             scoring_item_value(scoring, item), 1);
    }
}

/* Passes on the working of a trooper who may stand for several. */
typedef struct {
    const Scoring *squad;
    int trooper, alike;
    bool with_factors;
} Relay;

static void relay_line(const MusterWorkingLine *line, void *data)
{
    const Relay *relay = data;
    MusterWorkingLine passed = *line;

    if (!line->is_factor && !line->is_note) {
        passed.multiplier *= relay->alike;
        passed.location = relay->alike == 1 ? relay->trooper : MUSTER_NO_LOCATION;
    } else if (!relay->with_factors) {
        return;
    }
    relay->squad->report(&passed, relay->squad->report_data);
}

/* RELAY may be NULL. */
static MusterScore score_trooper(const Scoring *squad, int trooper, Relay *relay)
{
    MusterScore score = SCORE_START;
    Scoring scoring = *squad;

    scoring.score = &score;
    scoring.section = trooper;
    scoring.report = relay != NULL ? relay_line : NULL;
    scoring.report_data = relay;
    scoring_calculate(&scoring);
    return score;
}

typedef struct {
    int count;
    int troopers[MOST_SUITS];
    double sum; /* of their values */
    bool alike;
} Survivors;

static void add_trooper(MusterScore *squad, const MusterScore *trooper)
{
    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++)
        squad->terms[term] = trooper->terms[term] + (muster_term_is_factor(term) ? 0 : squad->terms[term]);
    squad->defensive += trooper->defensive;
    squad->offensive += trooper->offensive;
}

static double implant_value(const SuitConstruction *suit)
{
    return (suit->augmentations & AUGMENT_MYOMER ? 1 : 0) +
           (suit->augmentations & AUGMENT_DERMAL_ARMOR ? 3 : 0);
}

static Survivors score_survivors(Scoring *scoring)
{
    Survivors survivors = {.alike = true};
    double first = 0;

    for (int trooper = 1; trooper < scoring->design->location_count; trooper++) {
        MusterScore score;

        if (scoring->condition->locations[trooper].structure <= 0)
            continue;
        score = score_trooper(scoring, trooper, NULL);
        add_trooper(scoring->score, &score);
        if (survivors.count == 0)
            first = score.exact;
        survivors.alike &= score.exact == first;
        survivors.troopers[survivors.count++] = trooper;
        survivors.sum += score.exact;
    }
    /* MegaMek multiplies here, which can differ from the sum in its last bit. */
    if (survivors.alike && survivors.count == suit_count(scoring->design))
        survivors.sum = first * survivors.count;
    return survivors;
}

static void show_survivors(const Scoring *scoring, const Survivors *survivors)
{
    int shown = survivors->alike ? 1 : survivors->count;

    for (int i = 0; i < shown; i++) {
        Relay relay = {scoring, survivors->troopers[i], survivors->count / shown, i == shown - 1};

        score_trooper(scoring, relay.trooper, &relay);
    }
}

static void calculate(Scoring *scoring)
{
    Survivors survivors = score_survivors(scoring);
    double implants = implant_value(&scoring->construction->suit) * survivors.count;
    double teamwork = 0.9 + 0.1 * survivors.count;

    if (survivors.count == 0)
        return;
    if (scoring->report != NULL)
        show_survivors(scoring, &survivors);
    if (implants > 0)
        scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Implants"), 1 + implants / survivors.sum);
    scoring_multiply(scoring, MUSTER_TERM_OVERALL_FACTOR, N_("Squad size"), teamwork);
    scoring->score->exact = (survivors.sum + implants) / survivors.count * (teamwork * survivors.count);
}

const FamilySteps battle_armor_steps = {
    .movement = movement,
    .calculate = calculate,
    .armor = armor,
    .structure = structure,
    .defensive_equipment = defensive_equipment,
    .defensive_factor = defensive_factor,
    .weapons = weapons,
    .ammunition = ammunition,
    .offensive_equipment = offensive_equipment,
    .speed_factor = trooper_speed_factor,
    .overall_factor = scoring_skip,
    .bin_value = bin_value_by_weight,
};
