#include "lists.h"
#include "support/command.h"

static void test_samples_pass(void)
{
    g_autofree char *samples = test_source_path("data/sample");
    g_autoptr(TestRun) run = test_cli("check", samples, "--json", NULL);

    test_run_expect(run, 0);
    g_assert_cmpuint(test_run_length(run, "0/findings"), ==, 0);
    g_assert_true(json_node_get_boolean(test_run_node(run, "1/passes")));
}

static void test_findings_and_report(void)
{
    g_autofree char *bad = test_scratch_file("bad.mul", MEK(PILOT("hits='6'")));
    g_autofree char *good = test_scratch_file("good.mul", MEK("")), *report = test_scratch_path("report.md");
    g_autoptr(TestRun) run = test_cli("check", good, bad, "--json", "--report", report, NULL);

    test_run_expect(run, 1);
    g_assert_cmpstr(test_run_text(run, "1/file"), ==, bad);
    g_assert_cmpstr(test_run_text(run, "1/findings/0/code"), ==, "wounds-range");
    g_assert_cmpstr(test_run_text(run, "1/findings/0/fix"), ==, "Set hits to Dead");
    g_assert_cmpint(test_run_int(run, "1/findings/0/line"), ==, 3);
    g_assert_cmpint(test_run_int(run, "1/findings/0/unit"), ==, 0);
    g_autofree char *written = test_read_file(report);
    g_assert_nonnull(strstr(written, "## bad.mul: Fails"));
}

static void test_fix_shows_the_difference(void)
{
    g_autofree char *bad = test_scratch_file("bad.mul", MEK(PILOT("nick='&' hits='6'")));
    g_autofree char *output = test_scratch_path("out.mul");
    g_autoptr(TestRun) run = test_cli("check", bad, "--fix", "--output", output, NULL);

    test_run_expect(run, 0);
    g_autofree char *fixed = test_read_file(output);
    g_assert_cmpstr(fixed, ==, MEK(PILOT("nick='&amp;' hits='Dead'")));
    g_assert_nonnull(strstr(run->out, "+" PILOT("nick='&amp;' hits='Dead'")));
}

static void test_event_rules(void)
{
    g_autofree char *list = test_scratch_file("list.mul", MEK(""));
    g_autofree char *rules = test_scratch_file("cup.muster-event", EVENT_OF_2700);
    g_autoptr(TestRun) run = test_cli("check", list, "--event", rules, NULL);

    test_run_expect(run, 1);
    g_assert_nonnull(strstr(run->out, "2790"));
}

static void test_a_report_never_replaces_a_list(void)
{
    g_autofree char *list = test_scratch_file("entry.MUL", MEK(""));
    g_autoptr(TestRun) run = test_cli("repairs", list, "--export", list, NULL);
    g_autofree char *after = test_read_file(list);

    g_assert_nonnull(strstr(run->err, "is the name of a unit list"));
    g_assert_cmpstr(after, ==, MEK(""));
}

static void test_wrong_usage(void)
{
    g_autofree char *list = test_scratch_file("list.mul", MEK("")), *gone = test_scratch_path("gone.mul");
    g_autoptr(TestRun) missing = test_cli("check", list, gone, NULL);
    g_autoptr(TestRun) no_output = test_cli("check", list, "--fix", NULL);

    test_run_expect(missing, 2);
    g_assert_nonnull(strstr(missing->out, "list.mul: Passes"));
    test_run_expect(no_output, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/check/samples-pass", test_samples_pass);
    g_test_add_func("/cli/check/findings-and-report", test_findings_and_report);
    g_test_add_func("/cli/check/fix", test_fix_shows_the_difference);
    g_test_add_func("/cli/check/event-rules", test_event_rules);
    g_test_add_func("/cli/check/report-never-replaces-a-list", test_a_report_never_replaces_a_list);
    g_test_add_func("/cli/check/wrong-usage", test_wrong_usage);
    return g_test_run();
}
