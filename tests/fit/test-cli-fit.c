#include "support/command.h"
#include "support/support.h"

#define SAMPLE "data/sample/sample-force.mul"

static void test_fit(void)
{
    g_autofree char *sample = test_source_path(SAMPLE), *output = test_scratch_path("out.mul");
    g_autoptr(TestRun) too_low = test_cli("fit", sample, "--to", "100", "--output", output, NULL);
    g_autoptr(TestRun) dry = test_cli("fit", sample, "--to", "12000", "--dry-run", "--output", output, NULL);
    g_autoptr(TestRun) no_cap = test_cli("fit", sample, "--output", output, NULL);

    test_run_expect(too_low, 1);
    g_assert_nonnull(strstr(too_low->err, "the lowest total is 7984"));
    test_run_expect(dry, 0);
    test_run_expect(no_cap, 2);
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));

    g_autofree char *rules =
        test_scratch_file("cup.muster-event", "[Event]\nmax-bv = 12500\nmax-skill-gap = 1\n");
    g_autoptr(TestRun) fit =
        test_cli("fit", sample, "--event", rules, "--lock", "0,1", "--output", output, "--json", NULL);
    g_autoptr(TestRun) force = test_cli("force", output, "--json", NULL);
    g_autoptr(TestRun) check = test_cli("check", output, "--event", rules, NULL);
    g_assert_cmpint(test_run_int(fit, "total"), ==, 12500);
    g_assert_cmpint(test_run_int(fit, "changes/0/index"), >, 1);
    g_assert_cmpint(test_run_int(force, "total"), ==, 12500);
    test_run_expect(check, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/fit", test_fit);
    return g_test_run();
}
