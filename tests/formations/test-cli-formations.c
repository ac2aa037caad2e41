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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/formations", test_formations);
    return g_test_run();
}
