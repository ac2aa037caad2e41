/* German changes the words for people, and no number in JSON or in a file that a program reads. */
#include "support/command.h"
#include "support/support.h"

/* FORCE, RESULT and OUT stand for files. */
static const char *const commands[] = {
    "search --limit 0 --tons 0.5:99.5",
    "facets",
    "factions --fielding 'Pangolin PGN-5Q' --year 3025",
    "show 'Pangolin PGN-5Q'",
    "show 'Levy Platoon (Rifle)'",
    "force RESULT --why",
    "check FORCE RESULT",
    "diff FORCE RESULT",
    "formations FORCE",
    "transport FORCE --assign --output OUT.mul",
    "edit FORCE --unit 0 --set gunnery=2 --set armor.LT=3 --output OUT.mul",
    "event --max-bv 12500 --output OUT.muster-event",
    "fit FORCE --to 15000 --output OUT.mul",
    "wear FORCE --to 10000 --battle --seed 12345 --output OUT.mul",
    "generate --bv 4000:5000 --units 4:4 --seed 12345 --output OUT.mul",
    "repairs RESULT --why --export OUT.csv",
    "repairs RESULT --best 1000 --output OUT.mul",
    "next-mission RESULT --output OUT.mul",
    "check RESULT --report OUT.csv",
};

static char *dup_argument(const char *word)
{
    if (g_str_equal(word, "FORCE"))
        return test_source_path("data/sample/sample-force.mul");
    if (g_str_equal(word, "RESULT"))
        return test_source_path("data/sample/sample-result.mul");
    return g_str_has_prefix(word, "OUT") ? test_scratch_path(word) : g_strdup(word);
}

/* What COMMAND prints as JSON and then the file that it writes, without the ids, which are always fresh. */
static char *dup_answer(const char *command, const char *locale)
{
    g_autofree char *line = g_strconcat(command, " --json", NULL);
    g_auto(GStrv) words = NULL;
    const char *written = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    for (char **word = words; *word; word++) {
        g_autofree char *given = *word;
        *word = dup_argument(given);
        if (g_str_has_prefix(given, "OUT"))
            written = *word;
    }

    g_setenv("LC_ALL", locale, TRUE);
    g_autoptr(TestRun) run = test_cli_words((const char *const *)words);
    test_run_expect(run, 0);
    g_autofree char *file = written ? test_read_file(written) : NULL;
    g_autofree char *answer = g_strconcat(run->out, file, NULL);
    g_autoptr(GRegex) id = g_regex_new("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", 0, 0, NULL);
    return g_regex_replace_literal(id, answer, -1, 0, "", 0, NULL);
}

static void test_same_numbers(void)
{
    if (!test_make_german_locale())
        return;
    /* Words are left in English, even where a translation is installed. */
    g_setenv("LANGUAGE", "C", TRUE);
    g_setenv("LC_ALL", TEST_GERMAN, TRUE);
    g_autoptr(TestRun) for_people = test_cli("show", "Pangolin PGN-5Q", NULL);
    g_assert_true(g_regex_match_simple("Cost \\d+\\.\\d{3}\\.\\d{3} C-bills", for_people->out, 0, 0));

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_test_message("%s", commands[i]);
        g_autofree char *plain = dup_answer(commands[i], "C"), *german = dup_answer(commands[i], TEST_GERMAN);
        g_assert_cmpstr(german, ==, plain);
    }
}

static void test_german_words(void)
{
    if (!g_file_test(g_test_get_filename(G_TEST_BUILT, "..", "po", "de", "LC_MESSAGES", "muster.mo", NULL),
                     G_FILE_TEST_EXISTS)) {
        g_test_skip("the translations are not built");
        return;
    }
    if (!test_make_german_locale())
        return;
    g_unsetenv("LANGUAGE");
    g_setenv("LC_ALL", TEST_GERMAN, TRUE);
    g_autofree char *result = dup_argument("RESULT");
    g_autoptr(TestRun) found = test_cli("search", "--limit", "1", NULL);
    g_autoptr(TestRun) repairs = test_cli("repairs", result, "--json", NULL);

    g_assert_true(g_str_has_prefix(found->out, "Chassis") && strstr(found->out, "Kampfwert"));
    g_assert_true(strstr(found->out, " weitere: ") || strstr(found->err, " weitere: "));
    g_assert_cmpstr(test_run_text(repairs, "units/0/items/0/title"), ==, "AC/20, Rechter Torso");
    g_assert_cmpstr(test_run_text(repairs, "units/0/items/0/kind"), ==, "equipment");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/locale/same-numbers", test_same_numbers);
    g_test_add_func("/cli/locale/german-words", test_german_words);
    return g_test_run();
}
