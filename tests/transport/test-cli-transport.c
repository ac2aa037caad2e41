#include "lift.h"
#include "support/command.h"

#define LIST "<unit>" HOVER "/>" TANK "/>" PLATOON "/></unit>"

static void test_pairs(void)
{
    g_autofree char *file = test_scratch_file("lift.mul", LIST);
    g_autoptr(TestRun) run = test_cli("transport", file, "--json", NULL);
    g_assert_cmpuint(test_run_length(run, "pairs"), ==, 2);
    g_assert_cmpint(test_run_int(run, "pairs/0/speed_ratio"), ==, 14);
    g_assert_cmpint(test_run_int(run, "pairs/0/ride/rounds_sheltered"), ==, 1);
    g_assert_false(json_node_get_boolean(test_run_node(run, "pairs/1/can_carry")));
    g_assert_nonnull(strstr(test_run_text(run, "pairs/1/why"), "no infantry compartment"));

    g_autoptr(TestRun) cut = test_cli("transport", file, "--json", "--limit", "1", NULL);
    g_assert_cmpuint(test_run_length(cut, "pairs"), ==, 1);
    g_assert_false(json_node_get_boolean(test_run_node(cut, "pairs_complete")));
}

static void test_edits(void)
{
    g_autofree char *file = test_scratch_file("lift.mul", LIST), *out = test_scratch_path("out.mul");
    g_autoptr(TestRun) refused = test_cli("transport", file, "--load", "2:1", "-o", out, NULL);
    test_run_expect(refused, 1);
    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
    g_autoptr(TestRun) loaded = test_cli("transport", file, "--load", "2:0", "-o", out, NULL);
    g_assert_nonnull(strstr(loaded->out, "Aboard: 2"));

    g_autoptr(TestRun) merged = test_cli("edit", out, "--merge", out, "-o", out, NULL);
    test_run_expect(merged, 0);
    g_autoptr(TestRun) unloaded = test_cli("transport", out, "--unload", "2", "-o", out, "--json", NULL);
    g_assert_cmpuint(test_run_length(unloaded, "carriers/0/passengers"), ==, 0);
    g_assert_cmpint(test_run_int(unloaded, "passengers/1/carrier"), ==, 3);
    g_autoptr(TestRun) assigned = test_cli("transport", out, "--assign", "-o", out, "--json", NULL);
    g_assert_cmpint(test_run_int(assigned, "passengers/0/carrier"), ==, 0);
}

static void test_plan(void)
{
    g_autofree char *file = test_scratch_file("lift.mul", LIST);
    g_autoptr(TestRun) far = test_cli("transport", file, "--plan", "2:0", "--json", NULL);
    g_assert_cmpstr(test_run_text(far, "verdict"), ==, "ride");
    g_assert_cmpint(test_run_int(far, "rounds/1/best_score"), ==, 0);
    g_assert_cmpint(test_run_int(far, "rounds/2/best_score"), ==, 1);
    g_autoptr(TestRun) near = test_cli("transport", file, "--plan", "2:0", "--enemy-at", "0610", NULL);
    g_assert_true(g_str_has_prefix(near->out, "Verdict: walk"));
}

static void test_wrong_usage(void)
{
    static const char *const wrong[][4] = {
        {"--assign"},
        {"--plan", "2"},
        {"--plan", "2:9"},
        {"--distance", "0"},
        {"--enemy-at", "0101"},
        {"--plan", "2:0", "--enemy-at", "3301"},
        {"--plan", "2:0", "--enemy-at", "0309"},
    };
    g_autofree char *file = test_scratch_file("lift.mul", LIST);
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autoptr(TestRun) run =
            test_cli("transport", file, wrong[i][0], wrong[i][1], wrong[i][2], wrong[i][3], NULL);
        test_run_expect(run, 2);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/transport/pairs", test_pairs);
    g_test_add_func("/cli/transport/edits", test_edits);
    g_test_add_func("/cli/transport/plan", test_plan);
    g_test_add_func("/cli/transport/wrong-usage", test_wrong_usage);
    return g_test_run();
}
