#include "support/command.h"
#include "support/support.h"

static void test_writes_changes_and_shows(void)
{
    g_autofree char *path = test_scratch_path("open.muster-event");
    g_autoptr(TestRun) written = test_cli("event", "--name", "Open", "--max-bv", "6000", "--types",
                                          "mek,vehicle", "--max-year", "3050", "-o", path, NULL);
    test_run_expect(written, 0);
    g_autoptr(TestRun) changed =
        test_cli("event", path, "--max-year", "any", "--no-damage", "yes", "-o", path, NULL);
    test_run_expect(changed, 0);
    g_autoptr(TestRun) shown = test_cli("event", path, "--json", NULL);
    g_assert_cmpstr(test_run_text(shown, "name"), ==, "Open");
    g_assert_cmpint(test_run_int(shown, "max_bv"), ==, 6000);
    g_assert_cmpstr(test_run_text(shown, "types/1"), ==, "vehicle");
    g_assert_true(json_node_is_null(test_run_node(shown, "max_year")));
    g_assert_true(json_node_get_boolean(test_run_node(shown, "no_damage")));

    g_autofree char *list = test_source_path("data/sample/sample-force.mul");
    g_autoptr(TestRun) checked = test_cli("check", list, "--event", path, "--json", NULL);
    test_run_expect(checked, 1);
    g_assert_nonnull(strstr(checked->out, "event-max-bv"));
}

static void test_refusals(void)
{
    g_autofree char *path = test_scratch_file("bad.muster-event", "[Event]\nmax-bv=lots\n");
    g_autoptr(TestRun) bad_file = test_cli("event", path, NULL);
    test_run_expect(bad_file, 1);
    g_assert_nonnull(strstr(bad_file->err, "bad.muster-event, line 2"));
    g_autoptr(TestRun) nowhere = test_cli("event", "--max-bv", "6000", NULL);
    test_run_expect(nowhere, 2);
    g_autoptr(TestRun) contradiction =
        test_cli("event", "--min-units", "5", "--max-units", "4", "-o", path, NULL);
    test_run_expect(contradiction, 2);
    g_autofree char *text = test_read_file(path);
    g_assert_cmpstr(text, ==, "[Event]\nmax-bv=lots\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/event/write", test_writes_changes_and_shows);
    g_test_add_func("/cli/event/refusals", test_refusals);
    return g_test_run();
}
