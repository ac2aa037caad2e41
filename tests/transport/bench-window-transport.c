/* Times transport on a thousand units, and the frame that follows a dragged marker, in processor time. */
#include "planner.h"
#include "support/benchmark.h"

#include <time.h>

#define GROUPS 250
#define MOVES 60
#define FRAME_SECONDS 0.016

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void time_dragging(MusterWindow *window)
{
    MusterRideMap *map = open_planner(window, 0);
    double samples[MOVES];
    TEST_WAIT_UNTIL(!g_main_context_pending(NULL));
    for (int move = 0; move < MOVES; move++) {
        double started = processor_seconds();
        drag_marker(map, MUSTER_MARKER_ENEMY, (MusterHex){10 + move % 20, move % MUSTER_MAP_ROWS});
        test_wait_for_frame(window);
        samples[move] = processor_seconds() - started;
    }
    benchmark_report("Dragged marker to its frame, median", benchmark_percentile(samples, MOVES, 0.5),
                     FRAME_SECONDS);
    benchmark_report("The same, 95th percentile", benchmark_percentile(samples, MOVES, 0.95), FRAME_SECONDS);
}

static void time_transport(void)
{
    g_autoptr(GString) entities = g_string_new(NULL);
    for (int i = 0; i < GROUPS; i++)
        g_string_append(entities, HOVER "/>" OMNI "/>" SQUAD "/>" PLATOON "/>");
    MusterWindow *window = test_pages_open("force", entities->str);
    MusterForce *force = test_window_force(window);
    TEST_WAIT_UNTIL(!g_main_context_pending(NULL));

    double started = processor_seconds();
    for (int unit = 0; unit < muster_force_unit_count(force); unit++)
        g_array_unref(muster_force_rides(force, unit, MUSTER_USUAL_APPROACH, MUSTER_USUAL_RIDE_LIMIT, NULL));
    benchmark_report("1,000 units: list the rides of each", processor_seconds() - started, 0);
    started = processor_seconds();
    test_pages_show(window, "transport");
    benchmark_report("1,000 units: show the view", processor_seconds() - started, 0);
    time_dragging(window);
    started = processor_seconds();
    g_assert_cmpint(muster_force_assign_seats(force, NULL), >, GROUPS);
    benchmark_report("1,000 units: assign seats", processor_seconds() - started, 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/transport/view", time_transport);
    return g_test_run();
}
