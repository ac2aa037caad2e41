/* The commands that shape a lance: formations, fit and preset. */
#include "support/command.h"
#include "support/support.h"

#define SAMPLE "data/sample/sample-force.mul"

static void test_formations(void)
{
    g_autofree char *sample = test_source_path(SAMPLE);
    g_autoptr(TestRun) all = test_cli("formations", "--json", NULL);
    g_autoptr(TestRun) survey = test_cli("formations", sample, NULL);
    g_autoptr(TestRun) fire =
        test_cli("formations", sample, "--formation", "Fire Lance", "--limit", "2", "--json", NULL);
    g_autoptr(TestRun) unknown = test_cli("formations", sample, "--formation", "phalanx", NULL);

    g_assert_cmpstr(test_run_text(all, "1/requirements/2/text"), ==, "Every unit: armour of 135 or more");
    g_assert_nonnull(strstr(survey->out, "Recon Lance\n  It is Security, Command, Support\n"));
    g_assert_cmpuint(test_run_length(fire, "lances"), ==, 3);
    g_assert_cmpstr(test_run_text(fire, "lances/0/meets/0"), ==, "Assault");
    g_assert_cmpstr(test_run_text(fire, "lances/0/formations/0/lacks"), ==,
                    "1 more (Missile Boat or Sniper)");
    g_assert_cmpuint(test_run_length(fire, "lances/0/suggestions"), ==, 2);
    g_assert_true(json_node_get_boolean(test_run_node(fire, "lances/0/suggestions/0/completes")));
    test_run_expect(unknown, 2);
}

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
    g_test_add_func("/cli/formations", test_formations);
    g_test_add_func("/cli/fit", test_fit);
    g_test_add_func("/cli/preset", test_preset);
    return g_test_run();
}
