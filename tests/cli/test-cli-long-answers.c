/* JSON that is printed a few rows at a time is whole, wherever the last of them falls, and a table grows
 * only in proportion. */
#include "support/command.h"
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"
#include "support/support.h"

static void assert_lists_units(const char *command, const char *path, int count, const char *other_member)
{
    g_autoptr(TestRun) run = test_cli(command, path, "--json", NULL);

    test_run_expect(run, 0);
    g_assert_cmpint(test_run_length(run, "units"), ==, count);
    g_assert_nonnull(test_run_node(run, other_member));
    for (int i = 0; i < count; i++) {
        g_autofree char *index = g_strdup_printf("units/%d/index", i);
        g_assert_cmpint(test_run_int(run, index), ==, i);
    }
}

static void test_units(void)
{
    static const int counts[] = {0, 1, 7, 8, 9, 16, 37};
    g_autoptr(MusterLibrary) samples = test_open_samples();

    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autofree char *path = test_large_list_file(samples, counts[i], TEST_LIST_PLAIN);
        assert_lists_units("force", path, counts[i], "total");
        assert_lists_units("repairs", path, counts[i], "totals/cost");
    }
}

static void test_lances_and_pairs(void)
{
    g_autoptr(MusterLibrary) samples = test_open_samples();
    g_autofree char *path = test_large_list_file(samples, 64, TEST_LIST_PLAIN);
    g_autoptr(TestRun) formations = test_cli("formations", path, "--json", NULL);
    g_autoptr(TestRun) transport = test_cli("transport", path, "--limit", "3", "--json", NULL);

    g_assert_cmpuint(test_run_length(formations, "lances"), ==, 16);
    g_assert_cmpstr(test_run_text(formations, "lances/15/name"), ==, "Lance 16");
    g_assert_cmpuint(test_run_length(transport, "passengers"), >, 3);
    g_assert_cmpuint(test_run_length(transport, "pairs"), ==,
                     3 * (gsize)test_run_length(transport, "passengers"));
    g_assert_false(json_node_get_boolean(test_run_node(transport, "pairs_complete")));
}

static void test_designs(void)
{
    static const char *const limits[] = {"7", "8", "9", "16"};

    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(TestRun) run = test_cli("search", "--limit", limits[i], "--json", NULL);
        g_assert_cmpuint(test_run_length(run, ""), ==, g_ascii_strtoull(limits[i], NULL, 10));
    }
}

static void test_one_long_name(void)
{
    g_autofree char *name = g_strnfill(10000, 'W');
    g_autoptr(GString) list = g_string_new(NULL);

    g_string_printf(
        list,
        "<unit><entity chassis='Dunlin' model='DNL-1A'><pilot name='%s' gunnery='4' piloting='5'/></entity>",
        name);
    for (int i = 0; i < 20; i++)
        g_string_append(list, "<entity chassis='Dunlin' model='DNL-1A'/>");
    g_autofree char *path = test_scratch_file("long.mul", g_string_append(list, "</unit>")->str);
    g_autoptr(TestRun) run = test_cli("force", path, NULL);
    g_assert_nonnull(strstr(run->out, name));
    g_assert_cmpuint(strlen(run->out), <, 2 * strlen(name));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/long-answers/units", test_units);
    g_test_add_func("/cli/long-answers/lances-and-pairs", test_lances_and_pairs);
    g_test_add_func("/cli/long-answers/designs", test_designs);
    g_test_add_func("/cli/long-answers/one-long-name", test_one_long_name);
    return g_test_run();
}
