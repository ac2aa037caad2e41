/* Times the Repairs view on a thousand damaged units, to the frame that shows the result. */
#include "support/benchmark.h"
#include "support/window/after-action.h"
#include "support/window/unit-pages.h"

#include <time.h>

#define UNITS 1000
#define QUIET_SECONDS 0.5

static void tick_and_paint(gpointer window)
{
    test_repair_tick(test_repair_card(window, "Capercaillie"), "Armour, ");
    test_wait_for_frame(window);
}

static double thread_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Shows the view, and returns the most processor time that the window went without listening. */
static double longest_block(MusterWindow *window)
{
    double started = thread_seconds();
    muster_session_show(muster_window_get_session(window), "repairs");
    double longest = thread_seconds() - started;

    for (double last_work = benchmark_now(); benchmark_now() - last_work < QUIET_SECONDS; g_usleep(1000)) {
        started = thread_seconds();
        if (g_main_context_iteration(NULL, FALSE))
            last_work = benchmark_now();
        longest = MAX(longest, thread_seconds() - started);
    }
    return longest;
}

static void time_view(void)
{
    g_autofree char *record = test_sample_text("sample-result.mul");
    const char *first = strstr(record, "<entity"), *end = strstr(record, "</entity>") + strlen("</entity>");
    g_autoptr(GString) entities = g_string_new(NULL);
    for (int i = 0; i < UNITS; i++)
        g_string_append_len(entities, first, end - first);
    MusterWindow *window = test_pages_open("force", entities->str);

    TEST_WAIT_UNTIL(!g_main_context_pending(NULL));
    benchmark_report("1,000 units: longest block in showing the view", longest_block(window), 0);
    benchmark_report("1,000 units: tick off a repair", benchmark_median(tick_and_paint, window, 5), 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/repairs/view", time_view);
    return g_test_run();
}
