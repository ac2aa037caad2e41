#include "paint/hex-map.h"
#include "support/support.h"

#include <math.h>

#define WIDTH 600
#define HEIGHT 380

static void test_points_lead_to_their_hex(void)
{
    MusterMapFrame frame = muster_map_frame(WIDTH, HEIGHT);
    MUSTER_FOR_EACH_HEX(hex)
    {
        double x = 0, y = 0;
        muster_map_centre(&frame, hex, &x, &y);
        g_assert_true(x > 0 && x < WIDTH && y > 0 && y < HEIGHT);
        for (int corner = 0; corner < 6; corner++) {
            double angle = corner * G_PI / 3, reach = 0.95 * frame.radius;
            MusterHex found = muster_map_locate(&frame, x + reach * cos(angle), y + reach * sin(angle));
            g_assert_cmpint(muster_hex_distance(found, hex), ==, 0);
        }
    }
    g_assert_true(muster_hex_on_map(muster_map_locate(&frame, -1e9, 1e9)));
}

static void test_a_passenger_aboard_can_be_picked_up(void)
{
    MusterMapFrame frame = muster_map_frame(WIDTH, HEIGHT);
    const MusterScenario scenario = {.markers = {{4, 4}, {4, 4}, {20, 4}}};
    double x = 0, y = 0;
    muster_map_centre(&frame, scenario.markers[MUSTER_MARKER_CARRIER], &x, &y);
    g_assert_cmpint(muster_map_find_marker(&frame, &scenario, x, y), ==, MUSTER_MARKER_CARRIER);
    g_assert_cmpint(muster_map_find_marker(&frame, &scenario, x + frame.radius, y - frame.radius), ==,
                    MUSTER_MARKER_PASSENGER);
    g_assert_cmpint(muster_map_find_marker(&frame, &scenario, x, y + 3 * frame.radius), ==, MUSTER_NO_MARKER);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/hex-map/points-lead-to-their-hex", test_points_lead_to_their_hex);
    g_test_add_func("/hex-map/a-passenger-aboard-can-be-picked-up", test_a_passenger_aboard_can_be_picked_up);
    return g_test_run();
}
