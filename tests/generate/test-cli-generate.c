#include "support/command.h"
#include "support/support.h"

static void test_writes_what_it_reports(void)
{
    g_autofree char *first = test_scratch_path("first.mul"), *second = test_scratch_path("second.mul");
    g_autoptr(TestRun) run =
        test_cli("generate", "--bv", "4000:6000", "--units", "4", "--faction", "fen", "--year", "3060",
                 "--skill", "3/4", "--seed", "7", "-o", first, "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_int(run, "seed"), ==, 7);
    g_assert_cmpstr(test_run_text(run, "stopped_because"), ==, "unit_limit");
    g_autoptr(TestRun) force = test_cli("force", first, "--json", NULL);
    g_assert_cmpint(test_run_int(force, "total"), ==, test_run_int(run, "total"));
    g_assert_cmpint(test_run_int(force, "units/3/gunnery"), ==, 3);

    g_autoptr(TestRun) again =
        test_cli("generate", "--units", "4", "--keep", first, "--reroll", "1", "-o", second, "--json", NULL);
    test_run_expect(again, 0);
    g_assert_cmpstr(test_run_text(again, "units/0/pilot"), ==, test_run_text(run, "units/0/pilot"));
    g_assert_cmpstr(test_run_text(again, "units/1/name"), !=, test_run_text(run, "units/1/name"));
}

static void test_takes_library_filters(void)
{
    g_autofree char *out = test_scratch_path("out.mul");
    g_autoptr(TestRun) run =
        test_cli("generate", "--units", "1", "--type", "infantry", "--jump", "1:", "-o", out, NULL);
    test_run_expect(run, 0);
    g_assert_nonnull(strstr(run->out, "Pathfinder"));
}

static void test_refusals(void)
{
    g_autofree char *out = test_scratch_path("out.mul");
    g_autoptr(TestRun) impossible =
        test_cli("generate", "--bv", "100:200", "--units", "4:4", "-o", out, NULL);
    test_run_expect(impossible, 1);
    g_assert_nonnull(strstr(impossible->err, "Raise the value band"));
    g_autoptr(TestRun) backwards = test_cli("generate", "--bv", "6000:5000", "-o", out, NULL);
    test_run_expect(backwards, 2);
    g_autoptr(TestRun) unknown =
        test_cli("generate", "--bv", "5000", "--faction", "Fenland Leage", "--year", "3060", "-o", out, NULL);
    test_run_expect(unknown, 2);
    g_assert_nonnull(strstr(unknown->err, "Fenland League"));
    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
}

static void test_factions(void)
{
    g_autoptr(TestRun) early = test_cli("factions", "--year", "2760", "--json", NULL);
    g_assert_cmpstr(test_run_text(early, "0/key"), ==, "FEN");
    g_assert_cmpstr(test_run_text(early, "1/key"), ==, "SHORE");
    g_autoptr(TestRun) fielders =
        test_cli("factions", "--year", "3060", "--fielding", "Godwit GDW-6C", "--json", NULL);
    g_assert_cmpstr(test_run_text(fielders, "0/name"), ==, "Fenland Union");
    g_autoptr(TestRun) census = test_cli("factions", "--check", "--json", NULL);
    g_assert_cmpuint(test_run_length(census, "unmatched"), ==, 0);
    g_assert_cmpuint(test_run_length(census, "problems"), ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/generate/writes-what-it-reports", test_writes_what_it_reports);
    g_test_add_func("/cli/generate/takes-library-filters", test_takes_library_filters);
    g_test_add_func("/cli/generate/refusals", test_refusals);
    g_test_add_func("/cli/generate/factions", test_factions);
    return g_test_run();
}
