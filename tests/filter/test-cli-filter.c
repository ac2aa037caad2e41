#include "support/command.h"
#include "support/engine/installs.h"
#include "support/support.h"

static void test_search(void)
{
    g_autoptr(TestRun) run =
        test_cli("search", "--type", "mek", "--type", "vehicle", "--heat-efficiency", "-9:", "--sort",
                 "-firepower", "--skill", "3/4", "--limit", "2", "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpuint(test_run_length(run, ""), ==, 2);
    g_assert_cmpstr(test_run_text(run, "0/chassis"), ==, "Bittern");
    g_assert_cmpint(test_run_int(run, "0/firepower"), ==, 51);
    g_assert_cmpint(test_run_int(run, "0/heat"), ==, 31);
    g_assert_cmpint(test_run_int(run, "0/armor_pct"), ==, 87);
    g_assert_cmpint(test_run_int(run, "0/bv"), ==, 1797);
    g_assert_cmpint(test_run_int(run, "0/figures/bv"), ==, 2372);

    g_autoptr(TestRun) platoon = test_cli("search", "levy", "--json", NULL);
    g_assert_true(JSON_NODE_HOLDS_NULL(test_run_node(platoon, "0/heat")));
    g_assert_true(JSON_NODE_HOLDS_NULL(test_run_node(platoon, "0/armor_pct")));

    g_autoptr(TestRun) table = test_cli("search", "--sort", "-range", "--limit", "1", NULL);
    g_assert_nonnull(strstr(table->out, "Longest range"));
    g_assert_nonnull(strstr(table->out, "20 more"));
}

static void test_random(void)
{
    g_autoptr(TestRun) seeded = test_cli("random", "--seed=4", "--count=3", "--json", NULL);
    g_assert_cmpint(test_run_int(seeded, "matches"), ==, 21);
    g_assert_cmpuint(test_run_length(seeded, "designs"), ==, 3);
    g_assert_cmpstr(test_run_text(seeded, "designs/0/chassis"), ==, "Godwit");
    g_assert_cmpstr(test_run_text(seeded, "designs/1/chassis"), ==, "Stonechat");
    g_assert_cmpstr(test_run_text(seeded, "designs/2/chassis"), ==, "Shrew");

    g_autoptr(TestRun) table = test_cli("random", "dunlin", "--seed=9", NULL);
    g_assert_nonnull(strstr(table->out, "DNL-1A"));
    g_assert_nonnull(strstr(table->out, "Picked from 1 design, with seed 9."));

    g_autoptr(TestRun) none = test_cli("random", "--tons=9999", NULL),
                       zero = test_cli("random", "--count=0", NULL);
    test_run_expect(none, 1);
    test_run_expect(zero, 2);
}

static void test_random_picks_each_name_once(void)
{
    test_install_write_mek("install/data/mekfiles/a.mtf", "Auk", "A");
    test_install_write_mek("install/data/mekfiles/again.mtf", "Auk", "A");
    test_install_write_mek("install/data/mekfiles/b.mtf", "Auk", "B");
    g_autofree char *root = test_scratch_path("install");
    g_autoptr(TestRun) run = test_cli("random", "--library", root, "--count=5", "--json", NULL);
    g_assert_cmpint(test_run_int(run, "matches"), ==, 2);
    g_assert_cmpuint(test_run_length(run, "designs"), ==, 2);
    g_assert_cmpstr(test_run_text(run, "designs/0/model"), !=, test_run_text(run, "designs/1/model"));
}

static void test_near_miss(void)
{
    g_autoptr(TestRun) run = test_cli("search", "--role", "brawlr", NULL);
    test_run_expect(run, 2);
    g_assert_nonnull(strstr(run->err, "did you mean “Brawler”"));
}

static void test_facets(void)
{
    g_autoptr(TestRun) run = test_cli("facets", "--type", "vehicle", "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpstr(test_run_text(run, "tech/0/value"), ==, "is");
    g_assert_cmpint(test_run_int(run, "tech/0/count"), ==, 4);
    g_assert_cmpint(test_run_int(run, "tons/max"), ==, 60);
    g_assert_true(JSON_NODE_HOLDS_NULL(test_run_node(run, "heat")));

    g_autoptr(TestRun) one = test_cli("facets", "role", NULL);
    g_assert_nonnull(strstr(one->out, "Juggernaut"));
    g_assert_null(strstr(one->out, "--tons"));
}

static void test_tags(void)
{
    g_autoptr(TestRun) added = test_cli("tag", "add", "Owned", "avocet avc-2l", "Shrew", NULL);
    test_run_expect(added, 0);
    g_autoptr(TestRun) unknown = test_cli("tag", "remove", "owned", "Avocet AVC-2L", "Dodo", NULL);
    test_run_expect(unknown, 1);
    g_autoptr(TestRun) removed = test_cli("tag", "remove", "owned", "Shrew", "--all-models", NULL);
    test_run_expect(removed, 0);

    g_autoptr(TestRun) listed = test_cli("tag", "--json", NULL);
    g_assert_cmpuint(test_run_length(listed, ""), ==, 1);
    g_assert_cmpstr(test_run_text(listed, "0/tags/0"), ==, "owned");
    g_autoptr(TestRun) found = test_cli("search", "--tag", "owned", "--json", NULL);
    g_assert_cmpuint(test_run_length(found, ""), ==, 1);
    g_assert_cmpstr(test_run_text(found, "0/chassis"), ==, "Avocet");
    g_autoptr(TestRun) incomplete = test_cli("tag", "add", "owned", NULL);
    test_run_expect(incomplete, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli-filter/search", test_search);
    g_test_add_func("/cli-filter/random", test_random);
    g_test_add_func("/cli-filter/random-picks-each-name-once", test_random_picks_each_name_once);
    g_test_add_func("/cli-filter/near-miss", test_near_miss);
    g_test_add_func("/cli-filter/facets", test_facets);
    g_test_add_func("/cli-filter/tags", test_tags);
    return g_test_run();
}
