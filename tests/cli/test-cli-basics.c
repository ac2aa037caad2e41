#include "support/command.h"
#include "support/support.h"

#define TWO_UNITS                                                                                          \
    "<unit>\r\n\t<entity chassis='Dunlin' model='DNL-1A' x='1'><pilot gunnery='4' piloting='5'/></entity>" \
    "\r\n\t<entity chassis='Nobody' model='Knows'/>\r\n</unit>"

static void test_wrong_usage(void)
{
    const char *const requests[][3] = {
        {"frobnicate"},
        {"force"},
        {"force", "/no/such/file.mul"},
        {"search", "--rules", "1985"},
        {"search", "--limit", "-1"},
        {"search", "--library", "/no/such/install"},
        {"edit", "--new"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(TestRun) run = test_cli(requests[i][0], requests[i][1], requests[i][2], NULL);
        test_run_expect(run, 2);
        g_assert_cmpstr(run->out, ==, "");
        g_assert_true(g_str_has_prefix(run->err, "muster-cli: "));
    }
}

static void test_ill_formed_file_names_its_line(void)
{
    g_autofree char *path = test_scratch_file("bad.mul", "<unit>\n<entity chassis='A & B'/>\n</unit>");
    g_autoptr(TestRun) run = test_cli("force", path, NULL);
    test_run_expect(run, 1);
    g_assert_nonnull(strstr(run->err, "bad.mul, line 2"));
}

static void test_search_show_and_force_agree(void)
{
    g_autoptr(TestRun) found = test_cli("search", "dunlin", "--json", NULL);
    g_assert_cmpuint(test_run_length(found, ""), ==, 1);
    gint64 bv = test_run_int(found, "0/bv");
    g_assert_cmpint(bv, >, 0);

    g_autoptr(TestRun) shown = test_cli("show", test_run_text(found, "0/file"), "--json", NULL);
    g_assert_cmpint(test_run_int(shown, "bv"), ==, bv);
    g_assert_cmpuint(test_run_length(shown, "working"), >, 5);

    g_autofree char *path = test_scratch_file("two.mul", TWO_UNITS);
    g_autoptr(TestRun) force = test_cli("force", path, "--json", NULL);
    g_assert_cmpint(test_run_int(force, "total"), ==, bv);
    g_assert_cmpint(test_run_int(force, "unscored_units"), ==, 1);
    g_assert_true(json_node_is_null(test_run_node(force, "units/1/bv")));
    g_assert_nonnull(test_run_text(force, "units/1/unscored"));
}

static void test_edit_changes_only_what_was_asked(void)
{
    g_autofree char *path = test_scratch_file("two.mul", TWO_UNITS);
    g_autoptr(TestRun) run = test_cli("edit", path, "--unit", "0", "--set", "gunnery=2", "-o", path, NULL);
    test_run_expect(run, 0);
    g_autoptr(GString) expected = g_string_new(TWO_UNITS);
    g_string_replace(expected, "gunnery='4'", "gunnery='2'", 1);
    g_autofree char *written = test_read_file(path);
    g_assert_cmpstr(written, ==, expected->str);
}

static void test_failed_edit_writes_nothing(void)
{
    g_autofree char *path = test_scratch_file("two.mul", TWO_UNITS);
    g_autoptr(TestRun) run =
        test_cli("edit", path, "--unit", "0", "--set", "gunnery=2", "--set", "piloting=9", "-o", path, NULL);
    test_run_expect(run, 2);
    g_autofree char *written = test_read_file(path);
    g_assert_cmpstr(written, ==, TWO_UNITS);
}

static void test_numbers_survive_removal(void)
{
    g_autofree char *path = test_scratch_file("two.mul", TWO_UNITS);
    g_autofree char *out = test_scratch_path("out.mul");
    g_autoptr(TestRun) run =
        test_cli("edit", path, "--remove", "0", "--unit", "1", "--set", "name=Zoë", "--add", "Avocet AVC-2L",
                 "--move-before", "1", "-o", out, "--json", NULL);
    g_assert_cmpuint(test_run_length(run, "units"), ==, 2);
    g_assert_cmpstr(test_run_text(run, "units/0/chassis"), ==, "Avocet");
    g_assert_cmpstr(test_run_text(run, "units/1/name"), ==, "Zoë");
}

static void test_new_linked_lance(void)
{
    g_autofree char *out = test_scratch_path("new.mul");
    g_autoptr(TestRun) run =
        test_cli("edit", "--new", "--add", "Bittern BTN-8M", "--add", "Godwit GDW-6C", "--duplicate", "1",
                 "--link", "all", "--group", "Recon", "-o", out, "--json", NULL);
    g_assert_cmpuint(test_run_length(run, "units"), ==, 3);
    g_assert_cmpstr(test_run_text(run, "units/2/lance"), ==, "Recon");
    g_assert_cmpstr(test_run_text(run, "units/2/bonuses/0/kind"), ==, "network");
}

static void test_lances_by_name(void)
{
    g_autofree char *path = test_scratch_file(
        "lances.mul", "<unit><entity chassis='A'><Force force='Top|1||Red|2||'/></entity></unit>");
    g_autoptr(TestRun) run =
        test_cli("edit", path, "--rename-lance", "Red=Blue", "--ungroup", "Top", "-o", path, NULL);
    test_run_expect(run, 0);
    g_autofree char *saved = test_read_file(path);
    g_assert_nonnull(strstr(saved, "force='Blue|2||'"));
    g_autoptr(TestRun) again = test_cli("edit", path, "--ungroup", "Top", "-o", path, NULL);
    test_run_expect(again, 2);
}

static void test_names_cannot_drive_the_terminal(void)
{
    g_autofree char *path = test_scratch_file("odd.mul", "<unit><entity chassis='A&#155;2J&#10;B'/></unit>");
    g_autoptr(TestRun) run = test_cli("force", path, NULL);
    g_assert_nonnull(strstr(run->out, "A 2J B"));
    g_assert_null(strstr(run->out, "\xC2\x9B"));
}

static void test_absent_unit_is_wrong_usage(void)
{
    g_autofree char *path = test_scratch_file("two.mul", TWO_UNITS), *out = test_scratch_path("out");
    const char *const requests[][9] = {
        {"wear", path, "--unit", "0,2", "--to", "1", "-o", out},
        {"fit", path, "--lock", "2", "--to", "1", "-o", out},
        {"generate", "--keep", path, "--reroll", "2", "--units=2", "-o", out},
        {"preset", "save", "Loads", path, "--unit", "2"},
        {"transport", path, "--unload", "2", "-o", out},
        {"next-mission", path, "--salvage", "2", "-o", out},
        {"print", path, "--unit", "2", "-o", out},
        {"edit", path, "--remove", "2", "-o", out},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(TestRun) run = test_cli_words(requests[i]);
        test_run_expect(run, 2);
        g_assert_nonnull(strstr(run->err, "there is no unit “2”"));
    }
}

static void test_only_a_list_replaces_a_list(void)
{
    g_autofree char *sample = test_source_path("data/sample/sample-force.mul");
    g_autofree char *path = test_scratch_file("two.MUL", TWO_UNITS);
    g_autoptr(TestRun) started = test_cli("campaign", "start", "Raid", sample, NULL);
    const char *const requests[][6] = {
        {"print", sample, "-o", path},
        {"event", "--max-bv", "6000", "-o", path},
        {"campaign", "export", "Raid", "-o", path},
        {"repairs", sample, "--export", path},
    };

    test_run_expect(started, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(TestRun) run = test_cli_words(requests[i]);
        g_autofree char *kept = test_read_file(path);
        test_run_expect(run, 2);
        g_assert_nonnull(strstr(run->err, "is the name of a unit list"));
        g_assert_cmpstr(kept, ==, TWO_UNITS);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/wrong-usage", test_wrong_usage);
    g_test_add_func("/cli/ill-formed-file-names-its-line", test_ill_formed_file_names_its_line);
    g_test_add_func("/cli/search-show-and-force-agree", test_search_show_and_force_agree);
    g_test_add_func("/cli/edit-changes-only-what-was-asked", test_edit_changes_only_what_was_asked);
    g_test_add_func("/cli/failed-edit-writes-nothing", test_failed_edit_writes_nothing);
    g_test_add_func("/cli/numbers-survive-removal", test_numbers_survive_removal);
    g_test_add_func("/cli/new-linked-lance", test_new_linked_lance);
    g_test_add_func("/cli/names-cannot-drive-the-terminal", test_names_cannot_drive_the_terminal);
    g_test_add_func("/cli/lances-by-name", test_lances_by_name);
    g_test_add_func("/cli/only-a-list-replaces-a-list", test_only_a_list_replaces_a_list);
    g_test_add_func("/cli/absent-unit-is-wrong-usage", test_absent_unit_is_wrong_usage);
    return g_test_run();
}
