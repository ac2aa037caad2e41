/* Where to get off: a carrier, its passenger and an enemy who stands still, on an open map. */
#pragma once

#include <muster/transport.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MAP_COLUMNS 32
#define MUSTER_MAP_ROWS 17

/* From 0. As in MegaMek, every second column lies half a hex lower. */
typedef struct {
    int column, row;
} MusterHex;

int muster_hex_distance(MusterHex a, MusterHex b);
bool muster_hex_on_map(MusterHex hex);

#define MUSTER_FOR_EACH_HEX(hex)                              \
    for (MusterHex hex = {0, 0}; (hex).row < MUSTER_MAP_ROWS; \
         (hex).column = ((hex).column + 1) % MUSTER_MAP_COLUMNS, (hex).row += (hex).column == 0)

typedef enum {
    MUSTER_MARKER_CARRIER,
    MUSTER_MARKER_PASSENGER, /* on the carrier's hex, it starts aboard */
    MUSTER_MARKER_ENEMY,
    MUSTER_MARKER_COUNT,
} MusterMarker;

/* No two hexes are this far apart. */
#define MUSTER_PLAN_RANGES (MUSTER_MAP_COLUMNS + MUSTER_MAP_ROWS)

typedef struct {
    int carrier_pace, passenger_pace;
    /* The passenger's expected damage at each range, over its own best at any. */
    double scores[MUSTER_PLAN_RANGES];
    MusterHex markers[MUSTER_MARKER_COUNT];
} MusterScenario;

/* Puts the markers in their usual places. Fails, with the reason, unless the pair can travel overland. */
gboolean muster_scenario_init(MusterScenario *scenario, const MusterForce *force, int carrier, int passenger,
                              GError **error);
/* False, changing nothing, if that is off the map or would put the enemy in another marker's hex. */
bool muster_scenario_place(MusterScenario *scenario, MusterMarker marker, MusterHex hex);
/* Whether every marker is on the map, with the enemy alone in its hex. */
bool muster_scenario_is_sound(const MusterScenario *scenario);

typedef struct {
    int carrier_round;    /* the first in which the carrier can unload from here, or MUSTER_NEVER */
    int drop_round;       /* the first in which the passenger can be put down here, or MUSTER_NEVER */
    double drop_score;    /* from 0 to 1 */
    double carrier_score; /* that of the best drop hex beside it */
} MusterPlanHex;

typedef struct {
    MusterScenario scenario;
    MusterPlanHex hexes[MUSTER_MAP_ROWS][MUSTER_MAP_COLUMNS];
    MusterJourney riding, walking;
    bool ride; /* the verdict */
    /* These hold if riding leads to a shot. */
    int boarding_round; /* 0 if it starts aboard */
    int drop_round;
    MusterHex meeting, stop, drop;
} MusterPlan;

/* The scenario must be sound. Allocates nothing. */
void muster_plan_ride(const MusterScenario *scenario, MusterPlan *plan);

static inline const MusterPlanHex *muster_plan_hex(const MusterPlan *plan, MusterHex hex)
{
    return &plan->hexes[hex.row][hex.column];
}

static inline bool muster_round_has_come(int first, int round)
{
    return first != MUSTER_NEVER && first <= round;
}

typedef struct {
    int carrier_hexes, drop_hexes, scoring_hexes;
    double best;
} MusterPlanRound;

MusterPlanRound muster_plan_round(const MusterPlan *plan, int round);

/* Words, all but the first translated. The caller frees them. */

/* "0812": the column and row, from 1, as MegaMek prints them. */
char *muster_hex_dup_name(MusterHex hex);
/* "First shot in round 4 · exposed for 2 rounds". */
char *muster_journey_dup_words(const MusterJourney *journey);
/* "Board in round 1, drive to 2409 and unload into 2509 in round 3, for a score of 1.00." */
char *muster_plan_dup_route(const MusterPlan *plan);

MUSTER_END_DECLS
