/* Scores each drop hex as the passenger would, and projects that back onto the carrier's hexes. */
#include "config.h"

#include "engine/base/error.h"
#include "transport-private.h"

#include <glib/gi18n-lib.h>
#include <muster/ride-plan.h>
#include <stdlib.h>

#define HEX_SIDES 6
#define UNREACHED G_MAXINT

int muster_hex_distance(MusterHex a, MusterHex b)
{
    int across = abs(a.column - b.column);
    int half_rows = abs(2 * (a.row - b.row) + (a.column & 1) - (b.column & 1));

    return across + MAX(half_rows - across, 0) / 2;
}

bool muster_hex_on_map(MusterHex hex)
{
    return hex.column >= 0 && hex.column < MUSTER_MAP_COLUMNS && hex.row >= 0 && hex.row < MUSTER_MAP_ROWS;
}

/* Those on the map. Returns how many. */
static int neighbours_of(MusterHex hex, MusterHex neighbours[HEX_SIDES])
{
    int upper = hex.row - 1 + (hex.column & 1), count = 0;
    const MusterHex around[HEX_SIDES] = {
        {hex.column, hex.row - 1}, {hex.column + 1, upper},     {hex.column + 1, upper + 1},
        {hex.column, hex.row + 1}, {hex.column - 1, upper + 1}, {hex.column - 1, upper},
    };

    for (int side = 0; side < HEX_SIDES; side++) {
        if (muster_hex_on_map(around[side]))
            neighbours[count++] = around[side];
    }
    return count;
}

static int distance_to(const MusterScenario *scenario, MusterMarker marker, MusterHex hex)
{
    return muster_hex_distance(scenario->markers[marker], hex);
}

gboolean muster_scenario_init(MusterScenario *scenario, const MusterForce *force, int carrier, int passenger,
                              GError **error)
{
    if (!force_select_one(force, carrier, error) || !force_select_one(force, passenger, error))
        return FALSE;
    MusterRide ride = muster_force_ride(force, carrier, passenger, MUSTER_USUAL_APPROACH);
    if (!ride.can_carry) {
        g_autofree char *why = muster_ride_dup_why(force, &ride);
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, "%s", why);
    }
    if (!ride.measured)
        return error_refuse(
            error, MUSTER_ERROR_IMPOSSIBLE,
            _("The planner is for units that move over the ground, and not for aerospace units"));
    *scenario =
        (MusterScenario){ride.carrier_pace, ride.passenger_pace, .markers = {{2, 8}, {3, 9}, {28, 7}}};
    if (ride.aboard)
        scenario->markers[MUSTER_MARKER_PASSENGER] = scenario->markers[MUSTER_MARKER_CARRIER];
    stowage_score_ranges(&force_manifest(force)->units[passenger], scenario->scores, MUSTER_PLAN_RANGES);
    return TRUE;
}

bool muster_scenario_is_sound(const MusterScenario *scenario)
{
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++) {
        if (!muster_hex_on_map(scenario->markers[marker]) ||
            (marker != MUSTER_MARKER_ENEMY &&
             distance_to(scenario, marker, scenario->markers[MUSTER_MARKER_ENEMY]) == 0))
            return false;
    }
    return true;
}

bool muster_scenario_place(MusterScenario *scenario, MusterMarker marker, MusterHex hex)
{
    MusterScenario moved = *scenario;

    moved.markers[marker] = hex;
    if (marker == MUSTER_MARKER_CARRIER &&
        distance_to(scenario, marker, scenario->markers[MUSTER_MARKER_PASSENGER]) == 0)
        moved.markers[MUSTER_MARKER_PASSENGER] = hex;
    if (!muster_scenario_is_sound(&moved))
        return false;
    *scenario = moved;
    return true;
}

/* How the carrier soonest comes to a hex with its passenger aboard. */
typedef struct {
    int effort; /* hexes of driving since the start, with each round up to boarding counted in full */
    int boarding_round;
    MusterHex meeting;
} Way;

typedef Way Ways[MUSTER_MAP_ROWS][MUSTER_MAP_COLUMNS];

/* Both move, and the passenger mounts from the carrier's hex or one beside it. */
static int boarding_round_at(const MusterScenario *scenario, MusterHex hex)
{
    int from_carrier = distance_to(scenario, MUSTER_MARKER_CARRIER, hex);
    int from_passenger = distance_to(scenario, MUSTER_MARKER_PASSENGER, hex);
    int driving = rounds_to_cover(from_carrier, scenario->carrier_pace);
    int walking = rounds_to_cover(from_passenger - 1, scenario->passenger_pace);

    if (from_carrier == 0 && from_passenger == 0)
        return 0;
    if (driving == MUSTER_NEVER || walking == MUSTER_NEVER ||
        distance_to(scenario, MUSTER_MARKER_ENEMY, hex) == 0)
        return MUSTER_NEVER;
    return MAX(1, MAX(driving, walking));
}

static bool shorten(Ways ways, MusterHex hex)
{
    MusterHex neighbours[HEX_SIDES];
    Way *way = &ways[hex.row][hex.column];
    int before = way->effort;

    for (int i = neighbours_of(hex, neighbours); i-- > 0;) {
        const Way *from = &ways[neighbours[i].row][neighbours[i].column];
        /* On a tie, boarding sooner is longer under cover. */
        if (from->effort < way->effort - 1 ||
            (from->effort == way->effort - 1 && from->boarding_round < way->boarding_round))
            *way = (Way){from->effort + 1, from->boarding_round, from->meeting};
    }
    return way->effort != before;
}

/* Sweeps the map down and up until no way can be shortened. */
static void find_ways(const MusterScenario *scenario, Ways ways)
{
    MUSTER_FOR_EACH_HEX(hex)
    {
        int round = boarding_round_at(scenario, hex);
        ways[hex.row][hex.column] =
            (Way){round == MUSTER_NEVER ? UNREACHED : round * scenario->carrier_pace, round, hex};
    }
    for (bool shortened = scenario->carrier_pace > 0; shortened;) {
        shortened = false;
        MUSTER_FOR_EACH_HEX(hex)
        {
            shortened |= shorten(ways, hex);
            shortened |= shorten(
                ways, (MusterHex){MUSTER_MAP_COLUMNS - 1 - hex.column, MUSTER_MAP_ROWS - 1 - hex.row});
        }
    }
}

/* Nobody gets off in the round of boarding. */
static int unloading_round(const MusterScenario *scenario, const Way *way, MusterHex hex)
{
    if (way->effort == UNREACHED || distance_to(scenario, MUSTER_MARKER_ENEMY, hex) == 0)
        return MUSTER_NEVER;
    return MAX(rounds_to_cover(way->effort, scenario->carrier_pace), way->boarding_round + 1);
}

typedef struct {
    int round;
    double score;
    int range, effort;
    MusterHex stop, drop;
} Drop;

/* The soonest, then the best scoring, then the furthest from the enemy, then the shortest drive. */
static bool is_better(const Drop *drop, const Drop *than)
{
    if (than->round == MUSTER_NEVER || drop->round != than->round)
        return than->round == MUSTER_NEVER || drop->round < than->round;
    if (drop->score != than->score)
        return drop->score > than->score;
    return drop->range != than->range ? drop->range > than->range : drop->effort < than->effort;
}

static void project(MusterPlan *plan, const Way *way, MusterHex stop, Drop *best)
{
    const MusterScenario *scenario = &plan->scenario;
    MusterPlanHex *here = &plan->hexes[stop.row][stop.column];
    MusterHex drops[HEX_SIDES];

    here->carrier_round = unloading_round(scenario, way, stop);
    for (int i = neighbours_of(stop, drops); i-- > 0 && here->carrier_round != MUSTER_NEVER;) {
        MusterPlanHex *there = &plan->hexes[drops[i].row][drops[i].column];
        Drop drop = {here->carrier_round,
                     there->drop_score,
                     distance_to(scenario, MUSTER_MARKER_ENEMY, drops[i]),
                     way->effort,
                     stop,
                     drops[i]};
        here->carrier_score = MAX(here->carrier_score, drop.score);
        if (!muster_round_has_come(there->drop_round, drop.round))
            there->drop_round = drop.round;
        if (drop.score > 0 && is_better(&drop, best))
            *best = drop;
    }
}

static int hexes_to_a_shot(const MusterScenario *scenario)
{
    int start = distance_to(scenario, MUSTER_MARKER_PASSENGER, scenario->markers[MUSTER_MARKER_ENEMY]);
    int nearest = MUSTER_NEVER;

    for (int range = 0; range < MUSTER_PLAN_RANGES; range++) {
        if (scenario->scores[range] > 0 && (nearest == MUSTER_NEVER || abs(start - range) < nearest))
            nearest = abs(start - range);
    }
    return nearest;
}

static bool is_sooner(const MusterJourney *journey, const MusterJourney *than)
{
    if (journey->first_shot == MUSTER_NEVER || than->first_shot == MUSTER_NEVER)
        return journey->first_shot != MUSTER_NEVER;
    return journey->first_shot != than->first_shot ? journey->first_shot < than->first_shot
                                                   : journey->exposed < than->exposed;
}

void muster_plan_ride(const MusterScenario *scenario, MusterPlan *plan)
{
    Ways ways;
    Drop best = {.round = MUSTER_NEVER};

    plan->scenario = *scenario;
    MUSTER_FOR_EACH_HEX(hex)
    {
        plan->hexes[hex.row][hex.column] = (MusterPlanHex){
            MUSTER_NEVER, MUSTER_NEVER, scenario->scores[distance_to(scenario, MUSTER_MARKER_ENEMY, hex)], 0};
    }
    find_ways(scenario, ways);
    MUSTER_FOR_EACH_HEX(hex)
    {
        project(plan, &ways[hex.row][hex.column], hex, &best);
    }
    const Way *way = &ways[best.stop.row][best.stop.column];
    plan->boarding_round = way->boarding_round;
    plan->meeting = way->meeting;
    plan->drop_round = best.round;
    plan->stop = best.stop;
    plan->drop = best.drop;
    plan->riding = journey_by_ride(way->boarding_round, best.round);
    plan->walking = journey_on_foot(hexes_to_a_shot(scenario), scenario->passenger_pace);
    plan->ride = is_sooner(&plan->riding, &plan->walking);
}

MusterPlanRound muster_plan_round(const MusterPlan *plan, int round)
{
    MusterPlanRound tally = {0};

    MUSTER_FOR_EACH_HEX(hex)
    {
        const MusterPlanHex *here = muster_plan_hex(plan, hex);
        tally.carrier_hexes += muster_round_has_come(here->carrier_round, round);
        if (!muster_round_has_come(here->drop_round, round))
            continue;
        tally.drop_hexes++;
        tally.scoring_hexes += here->drop_score > 0;
        tally.best = MAX(tally.best, here->drop_score);
    }
    return tally;
}
