#include "campaigns.h"

static char *read_sample(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("G_TEST_SRCDIR"), "..", "data", "sample", name, NULL);
    return test_read_file(path);
}

TestCampaign test_campaign_start(const char *force)
{
    g_autoptr(GError) error = NULL;
    TestCampaign test = {test_open_samples(), muster_store_open(NULL, &error),
                         read_sample("sample-force.mul"), read_sample("sample-result.mul")};
    g_assert_no_error(error);
    g_autoptr(MusterForce) first = test_force_new(test.library, force ? force : test.force);
    test.id = muster_campaign_start(test.store, "Test", first, &error);
    g_assert_no_error(error);
    return test;
}

void test_campaign_clear(TestCampaign *test)
{
    g_clear_pointer(&test->store, muster_store_free);
    muster_library_unref(test->library);
    g_free(test->force);
    g_free(test->result);
}

MusterDebrief *test_campaign_debrief(TestCampaign *test, const char *result, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(result, strlen(result));
    g_autoptr(MusterDocument) document = muster_document_new(bytes, "result.mul", NULL);
    return muster_debrief_new(test->store, test->id, document, test->library, MUSTER_EDITION_051, error);
}

void test_campaign_import(TestCampaign *test, const char *result)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDebrief) debrief = test_campaign_debrief(test, result, &error);
    g_assert_no_error(error);
    muster_debrief_commit(debrief, test->store, NULL, TRUE, &error);
    g_assert_no_error(error);
}

MusterCampaign *test_campaign_load(TestCampaign *test)
{
    g_autoptr(GError) error = NULL;
    MusterCampaign *campaign =
        muster_campaign_load(test->store, test->id, test->library, MUSTER_EDITION_051, &error);
    g_assert_no_error(error);
    return campaign;
}

char *test_campaign_text(TestCampaign *test, int number, MusterStageFile file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = muster_campaign_dup_file(test->store, test->id, number, file, &error);
    g_assert_no_error(error);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *test_campaign_crowd(int count, gboolean as_result)
{
    GString *text = g_string_new(as_result ? "<record><survivors>\n" : "<unit>\n");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text,
                               "<entity chassis=\"Corncrake\" model=\"CRK-7B\" externalId=\"u%d\">\n"
                               "\t<pilot name=\"Pilot %d\" gunnery=\"4\" piloting=\"5\"/>\n%s</entity>\n",
                               i, i,
                               as_result ? "\t<location index=\"2\"><armor points=\"3\"/></location>\n" : "");
    return g_string_free(g_string_append(text, as_result ? "</survivors></record>\n" : "</unit>\n"), FALSE);
}
