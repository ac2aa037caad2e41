/* How far a Mek walks, runs and jumps in its condition. */
#include "mek.h"

/* A leg's first four slots. */
#define HIP_SLOT 0x1U
#define ACTUATOR_SLOTS 0xEU
#define HEAVIEST_MEDIUM_MEK 55

typedef struct {
    int lost, hips, actuators;
} LegDamage;

unsigned mek_bad_slots(const Scoring *scoring, int location)
{
    const MusterLocationState *state = &scoring->condition->locations[location];

    return state->flags & MUSTER_LOCATION_OUT_OF_ACTION ? ~0U : state->hit_slots;
}

SlotTally mek_tally_slots(const Scoring *scoring, MusterItemType type, int first, int last)
{
    const MusterDesign *design = scoring->design;
    SlotTally tally = {0};

    for (int location = first; location <= last; location++) {
        unsigned bad = mek_bad_slots(scoring, location);

        for (int slot = 0; slot < design->locations[location].slot_count; slot++) {
            int mount = muster_design_slot(design, location, slot)->mount;

            if (mount != MUSTER_NO_MOUNT && muster_equipment(design->mounts[mount].equipment)->type == type) {
                tally.all++;
                tally.bad += (bad >> slot) & 1;
            }
        }
    }
    return tally;
}

static LegDamage survey_legs(const Scoring *scoring)
{
    LegDamage damage = {0};

    for (int leg = mek_first_leg(scoring->design); leg < scoring->design->location_count; leg++) {
        const MusterLocationState *state = &scoring->condition->locations[leg];
        unsigned bad = mek_bad_slots(scoring, leg);

        if (state->structure == 0 ||
            (state->flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF))) {
            damage.lost++;
            continue;
        }
        damage.hips += (bad & HIP_SLOT) != 0;
        /* Before the Core rules, a frozen hip hides the other damage to its leg. */
        if (!(bad & HIP_SLOT) || scoring->edition == MUSTER_EDITION_CORE)
            damage.actuators += __builtin_popcount(bad & ACTUATOR_SLOTS);
    }
    return damage;
}

static int halved(int points)
{
    return (points + 1) / 2;
}

/* Tripods too. */
static int biped_walk(int walk, LegDamage damage)
{
    if (damage.lost > 0)
        walk = damage.lost == 1 ? 1 : 0;
    else if (damage.hips > 0)
        walk = damage.hips == 1 ? halved(walk) : 0;
    return walk - damage.actuators;
}

static int quad_walk(int walk, LegDamage damage)
{
    if (damage.lost > 0)
        walk = damage.lost == 1 ? walk - 1 : damage.lost == 2 ? 1 : 0;
    if (walk <= 0)
        return 0;
    for (int hip = 0; hip < damage.hips; hip++)
        walk = halved(walk);
    return walk - damage.actuators;
}

/* Each hit costs one point, and only the loss of its legs stops a Mek. A quad shrugs off its first hip. */
static int core_walk(int walk, LegDamage damage, bool quad)
{
    int stopping = quad ? 4 : 2;

    if (walk == 0 || damage.lost >= stopping)
        return 0;
    if (damage.lost == stopping - 1)
        return 1;
    return larger(1, walk - damage.lost - larger(0, damage.hips - quad) - damage.actuators);
}

static bool has_working_shield(const Scoring *scoring)
{
    return scoring_has(scoring, MUSTER_ITEM_SMALL_SHIELD) ||
           scoring_has(scoring, MUSTER_ITEM_MEDIUM_SHIELD) || scoring_has(scoring, MUSTER_ITEM_LARGE_SHIELD);
}

static bool is_grounded_by_shield(const Scoring *scoring)
{
    return scoring->construction->mek.large_shields > 0 && has_working_shield(scoring);
}

static int modular_armor_drag(const Scoring *scoring, MovementPurpose purpose)
{
    return purpose == MOVEMENT_ACTUAL && scoring_has(scoring, MUSTER_ITEM_MODULAR_ARMOR);
}

/* Hot myomer gives two points, and the heat that it needs takes one back. MegaMek leaves tripods out. */
static bool myomer_helps(const Scoring *scoring, LegDamage damage)
{
    MusterShape shape = scoring->design->shape;

    return scoring->construction->mek.myomer == MYOMER_TRIPLE_STRENGTH && shape != MUSTER_SHAPE_TRIPOD &&
           damage.lost <= (shape == MUSTER_SHAPE_QUAD);
}

static int walking_points(const Scoring *scoring, LegDamage damage, MovementPurpose purpose)
{
    const MekConstruction *mek = &scoring->construction->mek;
    bool quad = scoring->design->shape == MUSTER_SHAPE_QUAD;
    int walk = scoring->design->walk;

    if (scoring->edition == MUSTER_EDITION_CORE)
        walk = core_walk(walk, damage, quad);
    else
        walk = quad ? quad_walk(walk, damage) : biped_walk(walk, damage);
    if (has_working_shield(scoring))
        walk -= mek->medium_shields + mek->large_shields;
    walk -= modular_armor_drag(scoring, purpose) + scoring_has(scoring, MUSTER_ITEM_CHAIN_DRAPE);
    if (purpose == MOVEMENT_FOR_VALUE && myomer_helps(scoring, damage))
        walk++;
    return larger(0, walk);
}

bool mek_has_hardened_legs(const MusterDesign *design)
{
    for (int leg = mek_first_leg(design); leg < design->location_count; leg++) {
        if (design->construction->plate[leg].type == MUSTER_ARMOR_HARDENED)
            return true;
    }
    return false;
}

static int boosted_points(const Scoring *scoring, int walk)
{
    switch (scoring_has(scoring, MUSTER_ITEM_MASC) + scoring_has(scoring, MUSTER_ITEM_SUPERCHARGER)) {
    case 0:
        return running_points(walk);
    case 1:
        return 2 * walk;
    default:
        return 2 * walk + halved(walk);
    }
}

int mek_wing_lift(const Scoring *scoring)
{
    int lift = scoring->design->tons <= HEAVIEST_MEDIUM_MEK ? 2 : 1;

    if (!scoring->construction->mek.has_partial_wing)
        return 0;
    return larger(0, lift - mek_tally_slots(scoring, MUSTER_ITEM_PARTIAL_WING, MUSTER_MEK_RIGHT_TORSO,
                                            MUSTER_MEK_LEFT_TORSO)
                                .bad);
}

static int jump_from_thrust(const Scoring *scoring, int thrust, MovementPurpose purpose)
{
    if (thrust == 0 || is_grounded_by_shield(scoring))
        return 0;
    return larger(0, thrust + mek_wing_lift(scoring) - scoring->construction->mek.medium_shields -
                         modular_armor_drag(scoring, purpose));
}

int mek_jet_points(const Scoring *scoring, MovementPurpose purpose)
{
    return jump_from_thrust(scoring, scoring->working[MUSTER_ITEM_JUMP_JET], purpose);
}

static int booster_points(const Scoring *scoring, MovementPurpose purpose)
{
    return scoring_has(scoring, MUSTER_ITEM_JUMP_BOOSTER)
               ? jump_from_thrust(scoring, scoring->construction->mek.booster_jump, purpose)
               : 0;
}

int mek_airmek_points(const Scoring *scoring)
{
    return running_points(3 * mek_jet_points(scoring, MOVEMENT_FOR_VALUE));
}

MusterMovement mek_movement(const Scoring *scoring, MovementPurpose purpose)
{
    LegDamage damage = survey_legs(scoring);
    int walk = walking_points(scoring, damage, purpose);
    MusterMovement movement = {
        .walk = walk,
        .run = walk,
        .boosted_run = walk,
        .jump = larger(mek_jet_points(scoring, purpose), booster_points(scoring, purpose)),
        .underwater = is_grounded_by_shield(scoring) ? 0 : scoring->working[MUSTER_ITEM_UMU],
    };

    if (scoring->edition == MUSTER_EDITION_CORE ||
        damage.lost <= (scoring->design->shape == MUSTER_SHAPE_QUAD)) {
        int drag = mek_has_hardened_legs(scoring->design);

        movement.run = larger(0, running_points(walk) - drag);
        movement.boosted_run = larger(0, boosted_points(scoring, walk) - drag);
    }
    return movement;
}
