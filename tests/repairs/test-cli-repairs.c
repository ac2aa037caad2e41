#include "support/command.h"
#include "support/support.h"

#include <string.h>

#define RECORD "data/sample/sample-result.mul"

static void test_lists_and_exports(void)
{
    g_autofree char *record = test_source_path(RECORD), *report = test_scratch_path("repairs.CSV");
    g_autoptr(TestRun) run = test_cli("repairs", record, "--json", "--export", report, NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_length(run, "units"), ==, 7);
    g_assert_cmpstr(test_run_text(run, "units/0/items/0/name"), ==, "AC/20");
    g_assert_cmpstr(test_run_text(run, "units/0/items/0/location"), ==, "RT");
    g_assert_cmpstr(test_run_text(run, "units/0/items/0/kind"), ==, "equipment");
    g_assert_cmpint(test_run_int(run, "units/0/items/0/bv_regained"), >, 0);
    g_assert_cmpint(test_run_int(run, "units/4/picked_up_by"), ==, 1);
    g_assert_nonnull(test_run_text(run, "units/6/beyond_repair"));
    g_assert_cmpint(test_run_int(run, "totals/units"), ==, 3);
    g_autofree char *csv = test_read_file(report);
    g_assert_nonnull(strstr(csv, "Right Torso,equipment,AC/20,1,"));

    g_autoptr(TestRun) text = test_cli("repairs", record, "--why", NULL);
    g_assert_nonnull(strstr(text->out, "AC/20, right torso"));
    g_assert_nonnull(strstr(text->out, "Weapons: -"));
}

static void test_repairs_are_written(void)
{
    g_autofree char *record = test_source_path(RECORD), *out = test_scratch_path("out.mul");
    g_autoptr(TestRun) some = test_cli("repairs", record, "--repair", "all:ammunition", "--repair", "2:armor",
                                       "--repair", "1:0", "--output", out, NULL);
    test_run_expect(some, 0);
    g_autoptr(TestRun) left = test_cli("repairs", out, "--json", NULL);
    g_assert_cmpint(test_run_length(left, "units/2/items"), ==, 0);
    g_assert_cmpint(test_run_length(left, "units/1/items"), ==, 3);

    g_autoptr(TestRun) all =
        test_cli("repairs", record, "--repair", "all", "--salvage", "all", "--json", NULL);
    g_assert_cmpint(test_run_int(all, "totals/units"), ==, 5);
    g_assert_cmpint(test_run_int(all, "totals/bv_base"), ==, test_run_int(all, "totals/bv_fresh"));

    g_autoptr(TestRun) best = test_cli("repairs", record, "--best", "300", "--output", out, "--json", NULL);
    g_assert_cmpint(test_run_int(best, "bv_regained"), <=, 300);
    g_assert_cmpint(test_run_int(best, "bv_regained"), >, 280);
}

static void test_refusals_write_nothing(void)
{
    static const struct {
        const char *command, *option, *value;
        int status;
    } cases[] = {
        {"repairs", "--repair", "6", 1},       {"repairs", "--repair", "4", 1},
        {"repairs", "--repair", "7", 2},       {"repairs", "--repair", "0:99", 2},
        {"repairs", "--repair", "0:paint", 2}, {"repairs", "--repair", "", 2},
        {"repairs", "--best", "-1", 2},        {"repairs", "--salvage", "3", 2},
        {"next-mission", "--salvage", "6", 1}, {"next-mission", "--salvage", "4", 1},
        {"next-mission", "--salvage", "x", 2},
    };
    g_autofree char *record = test_source_path(RECORD), *out = test_scratch_path("out.mul");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run =
            test_cli(cases[i].command, record, cases[i].option, cases[i].value, "--output", out, NULL);
        test_run_expect(run, cases[i].status);
        g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
    }
}

static void test_next_mission(void)
{
    g_autofree char *record = test_source_path(RECORD), *out = test_scratch_path("next.mul");
    g_autoptr(TestRun) run =
        test_cli("next-mission", record, "--salvage", "3", "--output", out, "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_length(run, "units"), ==, 4);
    g_assert_nonnull(strstr(run->err, "Whimbrel WHM-3K, needs a crew"));
    g_autoptr(TestRun) check = test_cli("check", out, NULL);
    test_run_expect(check, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/repairs/lists-and-exports", test_lists_and_exports);
    g_test_add_func("/cli/repairs/repairs-are-written", test_repairs_are_written);
    g_test_add_func("/cli/repairs/refusals-write-nothing", test_refusals_write_nothing);
    g_test_add_func("/cli/repairs/next-mission", test_next_mission);
    return g_test_run();
}
