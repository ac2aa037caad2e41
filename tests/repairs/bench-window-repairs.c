/* Times the Repairs view on a thousand damaged units, to the frame that shows the result. */
#include "support/after-action.h"
#include "support/benchmark.h"
#include "support/unit-pages.h"

#define UNITS 1000

static void tick_and_paint(gpointer window)
{
    test_repair_tick(test_repair_card(window, "Capercaillie"), "Armour, ");
    test_wait_for_frame(window);
}

static void time_view(void)
{
    g_autofree char *record = test_sample_text("sample-result.mul");
    const char *first = strstr(record, "<entity"), *end = strstr(record, "</entity>") + strlen("</entity>");
    g_autoptr(GString) entities = g_string_new(NULL);
    for (int i = 0; i < UNITS; i++)
        g_string_append_len(entities, first, end - first);
    MusterWindow *window = test_pages_open("force", entities->str);

    double started = benchmark_now();
    test_pages_show(window, "repairs");
    benchmark_report("1,000 units: show the view", benchmark_now() - started, 0);
    TEST_WAIT_UNTIL(!g_main_context_pending(NULL));
    benchmark_report("1,000 units: tick off a repair", benchmark_median(tick_and_paint, window, 5), 0);
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/repairs/view", time_view);
    return g_test_run();
}
