#include "support/command.h"
#include "support/support.h"

#define SAMPLE "data/sample/sample-force.mul"

static void test_preset(void)
{
    g_autofree char *sample = test_source_path(SAMPLE), *output = test_scratch_path("out.mul");
    g_autoptr(TestRun) vague = test_cli("preset", "save", "Plain", sample, NULL);
    g_autoptr(TestRun) save = test_cli("preset", "save", "Plain", sample, "--unit", "1", "--json", NULL);
    g_autoptr(TestRun) again = test_cli("preset", "save", "plain", sample, "--unit", "2", NULL);
    g_autoptr(TestRun) apply =
        test_cli("preset", "apply", "plain", sample, "--unit", "3", "--output", output, "--json", NULL);
    g_autoptr(TestRun) delete = test_cli("preset", "delete", "Plain", "--json", NULL);
    g_autoptr(TestRun) gone = test_cli("preset", "apply", "Plain", sample, "--output", output, NULL);

    test_run_expect(vague, 2);
    g_assert_cmpuint(test_run_length(save, "0/loads"), ==, 3);
    test_run_expect(again, 2);
    g_assert_nonnull(strstr(again->err, "--replace"));
    g_assert_cmpint(test_run_int(apply, "changed") + test_run_int(apply, "kept"), ==, 1);
    g_assert_cmpstr(test_run_text(apply, "misses/0/reason"), ==, "no-choice");
    g_assert_true(g_file_test(output, G_FILE_TEST_EXISTS));
    g_assert_null(strstr(delete->out, "Plain"));
    test_run_expect(gone, 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/preset", test_preset);
    return g_test_run();
}
