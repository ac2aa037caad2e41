#include "lift.h"

static MusterPlan plan_for(const char *passenger, MusterHex carrier_at, MusterHex passenger_at,
                           MusterHex enemy_at)
{
    g_autofree char *entities = g_strconcat(HOVER "/>", passenger, "/>", NULL);
    g_autoptr(MusterForce) force = list_of(entities);
    MusterScenario scenario;
    MusterPlan plan;

    g_assert_true(muster_scenario_init(&scenario, force, 0, 1, NULL));
    memcpy(scenario.markers, (MusterHex[]){carrier_at, passenger_at, enemy_at}, sizeof scenario.markers);
    muster_plan_ride(&scenario, &plan);
    return plan;
}

#define HEX(column, row) ((MusterHex){column, row})

static void test_distances(void)
{
    int rings[3] = {0};

    MUSTER_FOR_EACH_HEX(hex)
    {
        int distance = muster_hex_distance(hex, HEX(9, 8));
        if (distance < 3)
            rings[distance]++;
        g_assert_cmpint(muster_hex_distance(hex, HEX(0, 0)), <, MUSTER_PLAN_RANGES);
    }
    g_assert_true(rings[0] == 1 && rings[1] == 6 && rings[2] == 12);
    g_assert_cmpint(muster_hex_distance(HEX(0, 1), HEX(1, 0)), ==, 1);
}

static void test_three_hex_rifles(void)
{
    MusterPlan plan = plan_for(PLATOON, HEX(0, 8), HEX(0, 8), HEX(31, 8));

    g_assert_cmpint(muster_plan_round(&plan, 1).drop_hexes, >, 0);
    g_assert_cmpint(muster_plan_round(&plan, 1).scoring_hexes, ==, 0);
    g_assert_cmpfloat(muster_plan_round(&plan, 1).best, ==, 0);
    g_assert_cmpfloat(muster_plan_round(&plan, 2).best, ==, 1);
    MUSTER_FOR_EACH_HEX(hex)
    {
        int range = muster_hex_distance(hex, HEX(31, 8));
        g_assert_cmpfloat(muster_plan_hex(&plan, hex)->drop_score, ==, range <= 3);
        g_assert_cmpfloat(muster_plan_hex(&plan, hex)->carrier_score, ==, range > 0 && range <= 4);
    }
}

static void test_far_platoon_rides(void)
{
    MusterPlan plan = plan_for(PLATOON, HEX(0, 8), HEX(1, 8), HEX(30, 8));

    g_assert_true(plan.ride);
    g_assert_cmpint(plan.boarding_round, ==, 1);
    g_assert_cmpint(plan.drop_round, ==, 3);
    g_assert_cmpint(plan.riding.first_shot, ==, 4);
    g_assert_cmpint(plan.riding.exposed, ==, 2);
    g_assert_cmpint(plan.walking.first_shot, ==, 26);
    g_assert_cmpint(plan.walking.exposed, ==, 26);
    g_assert_cmpint(muster_hex_distance(plan.stop, plan.drop), ==, 1);
}

static void test_platoon_in_range_walks(void)
{
    MusterPlan plan = plan_for(PLATOON, HEX(10, 8), HEX(10, 8), HEX(13, 8));

    g_assert_false(plan.ride);
    g_assert_cmpint(plan.walking.first_shot, ==, 1);
    g_assert_cmpint(plan.riding.first_shot, ==, 2);
}

static void test_better_band_is_preferred(void)
{
    MusterPlan near = plan_for(SQUAD, HEX(10, 8), HEX(10, 8), HEX(20, 8));
    const double *scores = near.scenario.scores;

    /* A small laser hits on 4, 6 and 8. */
    g_assert_cmpfloat(scores[1], ==, 1);
    g_assert_cmpfloat_with_epsilon(scores[2], 26.0 / 33, 1e-9);
    g_assert_cmpfloat_with_epsilon(scores[3], 15.0 / 33, 1e-9);
    g_assert_cmpfloat(scores[4], ==, 0);
    g_assert_cmpint(muster_hex_distance(near.drop, HEX(20, 8)), ==, 1);

    /* The best hex on offer is still scored against the squad's own best. */
    MusterPlan far = plan_for(SQUAD, HEX(2, 8), HEX(2, 8), HEX(20, 8));
    g_assert_cmpfloat(muster_plan_round(&far, 1).best, ==, scores[3]);
}

static void test_pair_agrees_with_map(void)
{
    g_autoptr(MusterForce) force = list_of(HOVER "/>" PLATOON "/>");

    for (int approach = 1; approach < MUSTER_MAP_COLUMNS; approach++) {
        MusterRide ride = muster_force_ride(force, 0, 1, approach);
        MusterPlan plan = plan_for(PLATOON, HEX(0, 8), HEX(0, 8), HEX(approach, 8));
        g_assert_cmpmem(&ride.riding, sizeof ride.riding, &plan.riding, sizeof plan.riding);
        g_assert_cmpmem(&ride.walking, sizeof ride.walking, &plan.walking, sizeof plan.walking);
    }
}

static void test_carrier_takes_its_passenger(void)
{
    MusterScenario scenario = plan_for(PLATOON, HEX(0, 8), HEX(0, 8), HEX(30, 8)).scenario;

    g_assert_true(muster_scenario_place(&scenario, MUSTER_MARKER_CARRIER, HEX(4, 8)));
    g_assert_cmpint(scenario.markers[MUSTER_MARKER_PASSENGER].column, ==, 4);
    g_assert_true(muster_scenario_place(&scenario, MUSTER_MARKER_PASSENGER, HEX(6, 8)));
    g_assert_cmpint(scenario.markers[MUSTER_MARKER_CARRIER].column, ==, 4);
}

static void test_stranded(void)
{
    MusterPlan plan = plan_for(PLATOON, HEX(0, 8), HEX(5, 8), HEX(30, 8));
    MusterScenario scenario = plan.scenario;

    g_assert_false(muster_scenario_place(&scenario, MUSTER_MARKER_CARRIER, HEX(30, 8)));
    g_assert_false(muster_scenario_place(&scenario, MUSTER_MARKER_ENEMY, HEX(32, 8)));
    scenario.carrier_pace = 0;
    muster_plan_ride(&scenario, &plan);
    g_assert_false(plan.ride);
    g_assert_cmpint(plan.riding.first_shot, ==, MUSTER_NEVER);

    scenario.carrier_pace = 5;
    scenario.passenger_pace = 0;
    muster_plan_ride(&scenario, &plan);
    g_assert_true(plan.ride);
    g_assert_cmpint(plan.walking.first_shot, ==, MUSTER_NEVER);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/ride-plan/distances", test_distances);
    g_test_add_func("/ride-plan/three-hex-rifles", test_three_hex_rifles);
    g_test_add_func("/ride-plan/far-platoon-rides", test_far_platoon_rides);
    g_test_add_func("/ride-plan/platoon-in-range-walks", test_platoon_in_range_walks);
    g_test_add_func("/ride-plan/better-band-is-preferred", test_better_band_is_preferred);
    g_test_add_func("/ride-plan/pair-agrees-with-map", test_pair_agrees_with_map);
    g_test_add_func("/ride-plan/carrier-takes-its-passenger", test_carrier_takes_its_passenger);
    g_test_add_func("/ride-plan/stranded", test_stranded);
    return g_test_run();
}
