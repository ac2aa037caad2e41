#include "support/command.h"
#include "support/support.h"

/* The samples' own figures, but wrong for every design with a C3 slave. */
static char *write_skewed_table(void)
{
    g_autoptr(TestRun) all = test_cli("search", "--limit", "0", "--json", NULL);
    JsonArray *designs = json_node_get_array(test_run_node(all, ""));
    g_autoptr(GString) table = g_string_new("\xEF\xBB\xBF"
                                            "File\tBV\r\n\r\n");
    for (guint i = 0; i < json_array_get_length(designs); i++) {
        JsonObject *design = json_array_get_object_element(designs, i);
        const char *file = json_object_get_string_member(design, "file");
        int skew = strstr(file, "Godwit") || strstr(file, "Dotterel") ? 7 : 0;
        g_string_append_printf(table, "\"%s\"\t%d\r\n", file,
                               (int)json_object_get_int_member(design, "bv") + skew);
    }
    return test_scratch_file("figures.tsv", table->str);
}

static void test_groups_by_common_trait(void)
{
    g_autofree char *table = write_skewed_table();
    g_autoptr(TestRun) run = test_cli("conformance", table, "--json", NULL);
    test_run_expect(run, 1);
    g_assert_cmpuint(test_run_length(run, "clusters"), ==, 1);
    g_assert_cmpstr(test_run_text(run, "clusters/0/trait"), ==, "ISC3SlaveUnit");
    g_assert_cmpuint(test_run_length(run, "clusters/0/differences"), ==, 2);
}

static void test_register_excuses(void)
{
    g_autofree char *table = write_skewed_table();
    g_autofree char *reasons = test_scratch_file(
        "reasons.tsv", "file\treason\nGodwit GDW-6C.mtf\tnew\nDotterel DTR-4C.mtf\tnew\nShrew.blk\told\n");
    g_autoptr(TestRun) run = test_cli("conformance", table, "--deviations", reasons, "--json", NULL);
    test_run_expect(run, 0);
    g_assert_cmpint(test_run_int(run, "families/mek/registered"), ==, 2);
    g_assert_cmpstr(test_run_text(run, "needless/0"), ==, "Shrew.blk");
}

static void test_bad_figure_names_its_line(void)
{
    g_autofree char *table = test_scratch_file("figures.tsv", "file\tbv\nShrew.blk\t1.234\n");
    g_autoptr(TestRun) run = test_cli("conformance", table, NULL);
    test_run_expect(run, 1);
    g_assert_nonnull(strstr(run->err, "figures.tsv, line 2"));
}

/* Any new disagreement, or any that is mended, changes the summary. */
static void test_summary_is_current(void)
{
    g_autofree char *install = test_corpus_path("installs/0.50");
    if (!install)
        return;
    g_autofree char *table = test_corpus_path("reference/designs.tsv");
    g_autofree char *reasons = test_source_path("tests/conformance/deviations.tsv");
    g_autofree char *summary_path = test_source_path("tests/conformance/summary.txt");
    g_autofree char *summary = test_read_file(summary_path);
    g_autoptr(TestRun) run =
        test_cli("conformance", table, "--deviations", reasons, "--library", install, NULL);
    g_assert_cmpstr(run->out, ==, summary);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/conformance/groups-by-common-trait", test_groups_by_common_trait);
    g_test_add_func("/conformance/register-excuses", test_register_excuses);
    g_test_add_func("/conformance/bad-figure-names-its-line", test_bad_figure_names_its_line);
    g_test_add_func("/conformance/summary-is-current", test_summary_is_current);
    return g_test_run();
}
