/* ProtoMeks. */
#include "ground.h"

#include <math.h>

#define SMALL_TARGET_BONUS 0.1
#define PARTIAL_WING_LIFT 2
#define CRIPPLING_HITS 3

static int hits_in(const Scoring *scoring, int location)
{
    const MusterLocationState *state = &scoring->condition->locations[location];

    return state->flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BREACHED)
               ? CRIPPLING_HITS
               : __builtin_popcount(state->hit_slots);
}

/* The first hit takes a point and the second half. A third to the torso ends the ProtoMek, and MegaMek does
 * not slow it for that. */
static int after_hits(int points, int hits)
{
    return hits == 1 ? larger(points - 1, 0) : hits == 2 ? points / 2 : points;
}

static bool is_glider(const MusterDesign *design)
{
    return design->motion == MUSTER_MOTION_WIGE;
}

static MusterMovement movement(const Scoring *scoring, MovementPurpose purpose)
{
    const MusterDesign *design = scoring->design;
    int torso = hits_in(scoring, PROTO_TORSO), legs = hits_in(scoring, PROTO_LEGS);
    int walk = is_glider(design)       ? after_hits(design->walk, torso)
               : legs < CRIPPLING_HITS ? after_hits(design->walk, legs)
                                       : 0;
    bool winged = purpose == MOVEMENT_ACTUAL && scoring_has(scoring, MUSTER_ITEM_PARTIAL_WING);

    return (MusterMovement){
        .walk = walk,
        .run = running_points(walk),
        .jump = after_hits(design->jump, torso) + (winged ? PARTIAL_WING_LIFT : 0),
        .underwater = scoring->working[MUSTER_ITEM_UMU],
        .boosted_run = scoring_has(scoring, MUSTER_ITEM_MASC) ? 2 * walk : 0,
    };
}

static void defensive_factor(Scoring *scoring)
{
    int running = movement_modifier(scoring->movement.boosted_run) + is_glider(scoring->design);

    scoring_apply_evasion(scoring, scoring_best_modifier(scoring, running), SMALL_TARGET_BONUS);
}

double bin_value_by_weight(const Scoring *scoring, const RatedMount *bin)
{
    MusterEquipmentId munition = scoring_munition(scoring, bin->mount);

    return muster_equipment(munition)->kg_per_shot * scoring_usable_shots(scoring, bin->mount) / 1000 *
           muster_ammo_bv(munition, scoring->edition);
}

static double item_value(const Scoring *scoring, const RatedMount *item)
{
    double damage = ceil(scoring->design->tons / 5);

    switch (item->type) {
    case MUSTER_ITEM_PROTO_MELEE:
        return damage * 1.25;
    case MUSTER_ITEM_PROTO_QUAD_MELEE:
        return damage * 2.5;
    default:
        return scoring_item_value(scoring, item);
    }
}

const FamilySteps protomek_steps = {
    .movement = movement,
    .defensive_factor = defensive_factor,
    .bin_value = bin_value_by_weight,
    .item_value = item_value,
};
