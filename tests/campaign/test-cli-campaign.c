#include "support/engine/campaigns.h"

#define EXPECT(status, ...) expect(status, test_cli("campaign", __VA_ARGS__, NULL))
#define MEK "<entity chassis=\"Corncrake\" model=\"CRK-7B\"/>"

static void expect(int status, TestRun *run)
{
    test_run_expect(run, status);
    test_run_free(run);
}

static void assert_same_files(const char *one, const char *other)
{
    g_autofree char *first = test_read_file(one), *second = test_read_file(other);
    g_assert_cmpstr(first, ==, second);
}

static void test_a_campaign(void)
{
    g_autofree char *force = test_source_path("data/sample/sample-force.mul");
    g_autofree char *result = test_source_path("data/sample/sample-result.mul");
    g_autofree char *out = test_scratch_path("out");
    EXPECT(1, "start", "Raid", result);
    EXPECT(0, "start", "Raid", force);
    EXPECT(0, "result", "Raid", result, "--dry-run");
    EXPECT(0, "result", "Raid", result, "--salvage", "5", "--title", "Ford");
    EXPECT(1, "result", "Raid", result);
    EXPECT(0, "get", "Raid", "1", "-o", out);
    assert_same_files(out, force);
    EXPECT(0, "get", "Raid", "--result", "-o", out);
    assert_same_files(out, result);

    EXPECT(0, "export", "#1", "-o", out);
    EXPECT(2, "delete", "Raid");
    EXPECT(0, "delete", "Raid", "--yes");
    EXPECT(1, "import", force);
    EXPECT(0, "import", out);
    EXPECT(0, "rename", "Raid", "War");
    EXPECT(0, "history", "War", "caper");
    g_autoptr(TestRun) run = test_cli("campaign", "show", "War", "--json", NULL);
    g_assert_cmpuint(test_run_length(run, "entries"), ==, 2);
    g_assert_cmpstr(test_run_text(run, "entries/1/title"), ==, "Ford");
    g_assert_cmpint(test_run_int(run, "units/0/kills"), ==, 1);
    g_assert_cmpstr(test_run_text(run, "units/12/history/0/fate"), ==, "salvaged");
}

static void test_ids_and_questions(void)
{
    g_autofree char *force = test_scratch_file("force.mul", "<unit>" MEK MEK "</unit>");
    g_autofree char *result =
        test_scratch_file("result.mul", "<record><devastated>" MEK "</devastated></record>");
    g_autofree char *out = test_scratch_path("ids.mul");
    EXPECT(1, "start", "Twins", force);
    EXPECT(0, "start", "Twins", force, "--output", out);
    g_autoptr(TestRun) asked = test_cli("campaign", "result", "Twins", result, NULL);
    test_run_expect(asked, 1);
    g_assert_nonnull(strstr(asked->out, "--match 0=1"));
    EXPECT(2, "result", "Twins", result, "--match", "0");
    g_autoptr(TestRun) run =
        test_cli("campaign", "result", "Twins", result, "--match", "0=1", "--json", NULL);
    g_assert_cmpint(test_run_int(run, "entry"), ==, 2);
    g_assert_cmpstr(test_run_text(run, "units/0/fate"), ==, "lost");
}

static void test_many_like_units(void)
{
    g_autoptr(GString) list = g_string_new("<unit>");
    for (int i = 0; i < 100; i++)
        g_string_append(list, MEK);
    g_autofree char *force = test_scratch_file("force.mul", g_string_append(list, "</unit>")->str);
    g_autofree char *result = test_scratch_file("result.mul", "<unit>" MEK "</unit>");

    EXPECT(0, "start", "Horde", force, "--output", force);
    g_autoptr(TestRun) text = test_cli("campaign", "result", "Horde", result, NULL);
    g_autoptr(TestRun) json = test_cli("campaign", "result", "Horde", result, "--json", NULL);
    g_assert_nonnull(strstr(text->out, "one of 60 more"));
    g_assert_cmpuint(test_run_length(json, "units/0/candidates"), ==, 40);
    g_assert_cmpint(test_run_int(json, "units/0/candidates_left_out"), ==, 60);
    EXPECT(0, "result", "Horde", result, "--match", "0=99");
}

static void test_a_doubtful_list_is_recorded_with_a_caution(void)
{
    g_autofree char *force = test_source_path("data/sample/sample-force.mul");
    g_autofree char *result = test_source_path("data/sample/sample-result.mul");
    g_autofree char *other = test_scratch_file(
        "other.mul", "<unit><entity chassis='Dunlin' model='DNL-1A' externalId='x'/></unit>");
    EXPECT(0, "start", "Raid", force);
    EXPECT(0, "result", "Raid", result);
    g_autoptr(TestRun) old = test_cli("campaign", "record", "Raid", force, NULL);
    g_autoptr(TestRun) unrelated = test_cli("campaign", "record", "Raid", other, NULL);

    test_run_expect(old, 0);
    g_assert_nonnull(strstr(old->err, "Pangolin PGN-5Q, which was lost in entry 2"));
    test_run_expect(unrelated, 0);
    g_assert_nonnull(strstr(unrelated->err, "none of the campaign’s units"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/campaign/a-campaign", test_a_campaign);
    g_test_add_func("/cli/campaign/ids-and-questions", test_ids_and_questions);
    g_test_add_func("/cli/campaign/many-like-units", test_many_like_units);
    g_test_add_func("/cli/campaign/a-doubtful-list-is-recorded-with-a-caution",
                    test_a_doubtful_list_is_recorded_with_a_caution);
    return g_test_run();
}
