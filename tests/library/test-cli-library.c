#include "support/command.h"
#include "support/engine/installs.h"
#include "support/support.h"

static char *write_install(void)
{
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    test_install_write_mek("mm/data/mekfiles/b.mtf", "Tern", "A");
    test_install_write("mm/data/mekfiles/c.mtf", "Dear mother");
    test_install_write("mm/docs/history.txt", "0.51.01");
    test_install_write("mm/data/images/camo/Clans/Wolf.png", "");
    return test_scratch_path("mm");
}

static void test_status(void)
{
    g_autofree char *root = write_install();
    g_autoptr(TestRun) first = test_cli("library", "--library", root, "--json", NULL);
    test_run_expect(first, 0);
    g_assert_cmpstr(test_run_text(first, "version"), ==, "0.51.01");
    g_assert_cmpstr(test_run_text(first, "rules"), ==, "core");
    g_assert_cmpint(test_run_int(first, "designs"), ==, 2);
    g_assert_cmpstr(test_run_text(first, "index_was"), ==, "missing");
    g_assert_cmpstr(test_run_text(first, "problems/0/file"), ==, "c.mtf");
    g_assert_cmpstr(test_run_text(first, "problems/1/kind"), ==, "duplicate");

    test_install_write_mek("mm/data/mekfiles/c.mtf", "Tern", "C");
    g_autoptr(TestRun) second = test_cli("library", "status", "--library", root, NULL);
    g_assert_nonnull(strstr(second->out, "out of date"));
    g_autoptr(TestRun) problems = test_cli("library", "problems", "--library", root, NULL);
    g_assert_true(g_str_has_prefix(problems->out, "b.mtf: "));
    g_autoptr(TestRun) rebuilt = test_cli("library", "rebuild", "--library", root, "--json", NULL);
    g_assert_cmpint(test_run_int(rebuilt, "designs"), ==, 3);
}

static void test_force_explains_doubtful_names(void)
{
    g_autofree char *root = write_install();
    g_autofree char *path =
        test_scratch_file("list.mul", "<record><survivors><entity chassis='Tern' model='A'/>"
                                      "<entity chassis='Dunlin' model='DNL-1A'/></survivors>"
                                      "<salvage><entity chassis='Tern' model='A'/></salvage></record>");
    g_autoptr(TestRun) table = test_cli("force", path, "--library", root, NULL);
    g_assert_nonnull(strstr(table->out, "Unit 0 may differ in MegaMek: Your MegaMek has 2 designs named"));
    g_autoptr(TestRun) json = test_cli("force", path, "--library", root, "--json", NULL);
    g_assert_nonnull(strstr(test_run_text(json, "units/0/warning"), "2 designs"));
    g_assert_nonnull(strstr(test_run_text(json, "units/1/unscored"), "one of Muster’s sample designs"));
    g_autoptr(TestRun) check = test_cli("check", path, "--library", root, NULL);
    g_assert_nonnull(strstr(check->out, "one of Muster’s sample designs"));
    g_assert_cmpint(test_run_int(json, "survivors_total"), ==, test_run_int(json, "units/0/bv"));
    g_assert_cmpint(test_run_int(json, "total"), ==, 2 * test_run_int(json, "units/0/bv"));
}

static char *read_settings(void)
{
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "glib-2.0", "settings", "keyfile", NULL);
    return test_read_file(path);
}

static void test_choose_and_forget(void)
{
    g_autofree char *root = write_install();
    g_autofree char *units = test_scratch_path("mm/data/mekfiles");
    g_setenv("GSETTINGS_BACKEND", "keyfile", TRUE);
    g_autoptr(TestRun) chosen = test_cli("library", "choose", units, NULL);
    test_run_expect(chosen, 0);
    g_autofree char *saved = read_settings();
    g_assert_nonnull(strstr(saved, "/mm'"));
    g_autoptr(TestRun) installs = test_cli("library", "installs", "--library", units, "--json", NULL);
    g_assert_cmpstr(test_run_text(installs, "0/root"), ==, root);
    g_assert_true(json_node_get_boolean(test_run_node(installs, "0/in_use")));

    g_autoptr(TestRun) forgotten = test_cli("library", "forget", NULL);
    test_run_expect(forgotten, 0);
    g_autofree char *left = read_settings();
    g_assert_null(strstr(left, "/mm'"));
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
}

static void test_camos(void)
{
    g_autofree char *root = write_install();
    g_autoptr(TestRun) wolf = test_cli("library", "camos", "wolf", "--library", root, NULL);
    g_assert_cmpstr(wolf->out, ==, "Clans/Wolf.png\n");
    g_autoptr(TestRun) all = test_cli("library", "camos", "--library", root, "--json", NULL);
    g_assert_cmpstr(test_run_text(all, "0/category"), ==, "Clans/");
    g_assert_cmpstr(test_run_text(all, "1/name"), ==, "BLUE");
}

static void test_wrong_usage(void)
{
    g_autofree char *absent = test_scratch_path("absent");
    const char *const cases[][2] = {{"burn"}, {"choose"}, {"choose", absent}, {"forget", "it"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run = test_cli("library", cases[i][0], cases[i][1], NULL);
        test_run_expect(run, 2);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/library/status", test_status);
    g_test_add_func("/cli/library/choose-and-forget", test_choose_and_forget);
    g_test_add_func("/cli/library/camos", test_camos);
    g_test_add_func("/cli/library/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/library/force-explains-doubtful-names", test_force_explains_doubtful_names);
    return g_test_run();
}
