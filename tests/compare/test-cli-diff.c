#include "support/command.h"
#include "support/support.h"

static void test_a_match(void)
{
    g_autofree char *before = test_source_path("data/sample/sample-force.mul");
    g_autofree char *after = test_source_path("data/sample/sample-result.mul");
    g_autoptr(TestRun) run = test_cli("diff", before, after, "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_int(run, "counts/removed"), ==, 8);
    g_assert_cmpstr(test_run_text(run, "units/0/matched_by"), ==, "id");
    g_assert_cmpint(test_run_int(run, "units/0/bv_change"), ==,
                    test_run_int(run, "units/0/after/bv") - test_run_int(run, "units/0/before/bv"));
    g_assert_cmpstr(test_run_text(run, "units/1/changes/0/location"), ==, "RT");
    g_assert_cmpstr(test_run_text(run, "units/6/changes/0/after"), ==, "Devastated");

    g_autoptr(TestRun) table = test_cli("diff", before, after, NULL);
    g_assert_nonnull(strstr(table->out, "In service → Destroyed"));
    g_autoptr(TestRun) same = test_cli("diff", before, before, NULL);
    g_assert_true(g_str_has_prefix(same->out, "The two are identical."));
}

static void test_bad_files(void)
{
    g_autofree char *good = test_source_path("data/sample/sample-force.mul");
    g_autofree char *cut = test_scratch_file("cut.mul", "<unit><entity");
    g_autofree char *absent = test_scratch_path("absent.mul");
    g_autoptr(TestRun) ill_formed = test_cli("diff", good, cut, NULL);
    test_run_expect(ill_formed, 1);
    g_assert_nonnull(strstr(ill_formed->err, "cut.mul"));
    g_autoptr(TestRun) missing = test_cli("diff", absent, good, NULL);
    test_run_expect(missing, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/diff/match", test_a_match);
    g_test_add_func("/cli/diff/bad-files", test_bad_files);
    return g_test_run();
}
