#include "support/benchmark.h"
#include "support/engine/campaigns.h"
#include "support/engine/large-inputs.h"

static void import(gpointer test)
{
    test_campaign_import(test, ((TestCampaign *)test)->result);
}

static void measure(gconstpointer size)
{
    int count = GPOINTER_TO_INT(size);
    g_autoptr(MusterLibrary) samples = test_open_samples();
    g_autofree char *force = test_large_list_text(samples, count, TEST_LIST_PLAIN, 1);
    g_autofree char *work = g_strdup_printf("Import a result of %d units, flushed to disk", count);
    g_auto(TestCampaign) test = test_campaign_start(force);
    g_free(test.result);
    test.result = test_large_list_text(samples, count, TEST_LIST_RECORD, 1);
    benchmark_report(work, benchmark_median(import, &test, 7), 0);
}

/* Run as tests, for their private data folders. */
int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_data_func("/import/12", GINT_TO_POINTER(12), measure);
    g_test_add_data_func("/import/1000", GINT_TO_POINTER(1000), measure);
    return g_test_run();
}
