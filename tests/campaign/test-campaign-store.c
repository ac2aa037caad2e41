/* The store against old versions, damage, kills and other processes. */
#include "support/engine/campaigns.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define USER_VERSION_LOW_BYTE 63
#define PAGE_SIZE 4096
#define WRITES_EACH 8

static GBytes *read_bytes(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GBytes *bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_assert_nonnull(bytes);
    return bytes;
}

static void write_bytes(const char *path, GBytes *bytes)
{
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

static void assert_is_the_fixture(TestCampaign *test)
{
    g_autoptr(MusterCampaign) campaign = test_campaign_load(test);
    g_autofree char *summary = muster_stage_dup_summary(campaign->stages->pdata[1]);
    g_autofree char *result = test_campaign_text(test, 2, MUSTER_STAGE_RESULT_FILE);
    g_assert_cmpuint(campaign->stages->len, ==, 2);
    g_assert_cmpuint(campaign->careers->len, ==, 13);
    g_assert_cmpstr(summary, ==, "3 came back, 8 sat out, 1 salvaged, 1 lost, 2 kills");
    test_campaign_import(test, result);
}

static void test_version_1_opens(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_autoptr(GBytes) fixture =
        read_bytes(g_test_get_filename(G_TEST_DIST, "campaign/fixtures/version-1.sqlite", NULL));
    g_autofree char *path = test_scratch_path("old.sqlite");
    write_bytes(path, fixture);
    muster_store_free(test.store);
    test.store = muster_store_open(path, NULL);
    test.id = muster_store_find(test.store, "Fixture", NULL);
    assert_is_the_fixture(&test);

    g_autoptr(GBytes) exported =
        read_bytes(g_test_get_filename(G_TEST_DIST, "campaign/fixtures/version-1.muster-campaign", NULL));
    test.id = muster_campaign_unpack(test.store, exported, "fixture", NULL);
    assert_is_the_fixture(&test);
}

/* Takes CONTENT. */
static void assert_refused_untouched(TestCampaign *test, GByteArray *content, const char *words)
{
    g_autoptr(GBytes) before = g_byte_array_free_to_bytes(content);
    g_autofree char *path = test_scratch_path("bad.sqlite");
    g_autoptr(MusterForce) force = test_force_new(test->library, test->force);
    g_autoptr(GError) error = NULL;
    write_bytes(path, before);
    g_autoptr(MusterStore) store = muster_store_open(path, &error);
    g_assert_false(store && muster_campaign_record(store, test->id, NULL, force, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_STORE);
    g_assert_nonnull(strstr(error->message, words));
    g_autoptr(GBytes) after = read_bytes(path);
    g_assert_true(g_bytes_equal(before, after));
}

static GByteArray *copy_store(void)
{
    g_autofree char *path = muster_store_dup_default_path();
    return g_bytes_unref_to_array(read_bytes(path));
}

static void test_bad_stores_are_left_alone(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    GByteArray *newer = copy_store(), *text = copy_store(), *cut = copy_store(), *page = copy_store(),
               *rot = copy_store();
    newer->data[USER_VERSION_LOW_BYTE] = 200;
    assert_refused_untouched(&test, newer, "newer Muster");
    memset(text->data, 'x', text->len);
    assert_refused_untouched(&test, text, "damaged");
    assert_refused_untouched(&test, g_byte_array_set_size(cut, cut->len / 2), "damaged");
    memset(page->data + PAGE_SIZE, 0xff, PAGE_SIZE);
    assert_refused_untouched(&test, page, "damaged");
    char *word = memmem(rot->data, rot->len, "Mallet", 6);
    g_assert_nonnull(word);
    *word = 'P';
    assert_refused_untouched(&test, rot, "checksum");
}

/* A connection must not cross a fork, so the child gets one of its own. The parent's must be closed. */
static pid_t spawn(TestCampaign *test, void (*work)(TestCampaign *test))
{
    pid_t child = fork();
    g_assert_cmpint(child, >=, 0);
    if (child > 0)
        return child;
    test->store = muster_store_open(NULL, NULL);
    work(test);
    _exit(0);
}

static void import_many(TestCampaign *test)
{
    for (int i = 0; i < 200; i++)
        test_campaign_import(test, test->result);
}

static void test_kill_loses_nothing(void)
{
    g_autofree char *crowd = test_campaign_crowd(100, FALSE);
    g_auto(TestCampaign) test = test_campaign_start(crowd);
    g_autofree char *path = muster_store_dup_default_path(), *journal = g_strconcat(path, "-journal", NULL);
    guint entries = 1;
    g_free(test.result);
    test.result = test_campaign_crowd(100, TRUE);

    for (int round = 0; round < 8; round++) {
        g_clear_pointer(&test.store, muster_store_free);
        int status = 0;
        pid_t child = spawn(&test, import_many);
        while (!g_file_test(journal, G_FILE_TEST_EXISTS))
            g_assert_cmpint(waitpid(child, &status, WNOHANG), ==, 0);
        g_usleep(round * round * 200);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        test.store = muster_store_open(NULL, NULL);
        test_campaign_import(&test, test.result);
        g_autoptr(MusterCampaign) campaign = test_campaign_load(&test);
        g_autoptr(GBytes) checked = muster_campaign_pack(test.store, test.id, NULL);
        g_assert_nonnull(checked);
        g_assert_cmpuint(campaign->stages->len, >, entries);
        entries = campaign->stages->len;
        for (guint i = 0; i < entries; i++)
            g_assert_cmpint(((MusterStage *)campaign->stages->pdata[i])->units, ==, 100);
    }
    g_autofree char *first = test_campaign_text(&test, 1, MUSTER_STAGE_FORCE_FILE);
    g_assert_cmpstr(first, ==, crowd);
}

static void record_many(TestCampaign *test)
{
    g_autoptr(MusterForce) force = test_force_new(test->library, test->force);
    for (int i = 0; i < WRITES_EACH; i++) {
        g_autofree char *setting = g_strdup_printf("name=%d %d", getpid(), i);
        test_force_set(force, 0, setting);
        g_assert_true(muster_campaign_record(test->store, test->id, NULL, force, NULL));
    }
}

static void test_two_processes_write(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_clear_pointer(&test.store, muster_store_free);
    pid_t children[] = {spawn(&test, record_many), spawn(&test, record_many)};
    for (gsize i = 0; i < G_N_ELEMENTS(children); i++) {
        int status = -1;
        waitpid(children[i], &status, 0);
        g_assert_cmpint(status, ==, 0);
    }
    test.store = muster_store_open(NULL, NULL);
    g_autoptr(MusterCampaign) campaign = test_campaign_load(&test);
    g_assert_cmpuint(campaign->stages->len, ==, 1 + 2 * WRITES_EACH);
    g_assert_cmpuint(((MusterCareer *)campaign->careers->pdata[0])->appearances->len, ==,
                     campaign->stages->len);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/store/version-1-opens", test_version_1_opens);
    g_test_add_func("/store/bad-stores-are-left-alone", test_bad_stores_are_left_alone);
    g_test_add_func("/store/kill-loses-nothing", test_kill_loses_nothing);
    g_test_add_func("/store/two-processes-write", test_two_processes_write);
    return g_test_run();
}
