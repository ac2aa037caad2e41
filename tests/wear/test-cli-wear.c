#include "support/command.h"
#include "support/support.h"

#define DESIGN "Capercaillie CPC-9A"

static void test_design_by_name(void)
{
    g_autofree char *output = test_scratch_path("worn.mul");
    g_autoptr(TestRun) run = test_cli("wear", DESIGN, "--to", "1400", "--battle", "--seed", "12", "--output",
                                      output, "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_int(run, "seed"), ==, 12);
    g_assert_cmpint(test_run_int(run, "missed_by"), ==, ABS(test_run_int(run, "bv") - 1400));
    g_assert_cmpint(test_run_int(run, "missed_by"), <=, 3);

    g_autoptr(TestRun) read_back = test_cli("force", output, "--json", NULL);
    g_assert_cmpint(test_run_int(read_back, "total"), ==, test_run_int(run, "bv"));
}

static void test_some_units_of_a_file(void)
{
    g_autofree char *input = test_source_path("data/sample/sample-force.mul");
    g_autofree char *output = test_scratch_path("worn.mul");
    g_autoptr(TestRun) refused =
        test_cli("wear", input, "--unit", "0,8", "--to", "1", "--output", output, "--json", NULL);
    g_autofree char *floor = g_strdup_printf("%d", (int)test_run_int(refused, "floor"));
    test_run_expect(refused, 1);
    g_assert_nonnull(strstr(refused->err, floor));
    g_assert_false(g_file_test(output, G_FILE_TEST_EXISTS));

    g_autoptr(TestRun) run =
        test_cli("wear", input, "--unit", "0,8", "--to", floor, "--output", output, NULL);
    test_run_expect(run, 0);
    g_autoptr(TestRun) after = test_cli("force", output, "--json", NULL);
    g_assert_cmpint(test_run_int(after, "units/0/bv") + test_run_int(after, "units/8/bv"), ==,
                    test_run_int(refused, "floor"));
    g_assert_cmpint(test_run_int(after, "units/1/bv_base"), ==, test_run_int(after, "units/1/bv_fresh"));
}

static void test_wrong_usage(void)
{
    g_autofree char *output = test_scratch_path("worn.mul");
    g_autoptr(TestRun) no_target = test_cli("wear", DESIGN, "--output", output, NULL);
    g_autoptr(TestRun) bad_seed = test_cli("wear", DESIGN, "--to", "1400", "--seed", "x", "-o", output, NULL);
    g_autoptr(TestRun) no_file = test_cli("wear", "absent.mul", "--to", "1400", "--output", output, NULL);
    test_run_expect(no_target, 2);
    test_run_expect(bad_seed, 2);
    test_run_expect(no_file, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/wear/design-by-name", test_design_by_name);
    g_test_add_func("/cli/wear/some-units-of-a-file", test_some_units_of_a_file);
    g_test_add_func("/cli/wear/wrong-usage", test_wrong_usage);
    return g_test_run();
}
