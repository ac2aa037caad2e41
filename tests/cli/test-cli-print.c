#include "support/command.h"
#include "support/support.h"

#include <stdbool.h>

#define SAMPLE "data/sample/sample-force.mul"
#define MARKUP "=1+1 <b>Ada</b>"

static const char odd_list[] =
    "<unit version='0.50.07'><entity chassis='Pangolin' model='PGN-5Q'>"
    "<pilot name='=1+1 &lt;b&gt;Ada&lt;/b&gt;' gunnery='4' piloting='5'/>"
    "<Force force='The &quot;Aces&quot; &amp; Co|1||'/></entity><entity chassis='Nothing' model='N'/></unit>";

/* What one of Poppler's programs says of the PDF. Caller frees. */
static char *inspect(const char *program, const char *pdf)
{
    const char *words[] = {program, pdf, g_str_equal(program, "pdftotext") ? "-" : NULL, NULL};
    g_autoptr(GError) error = NULL;
    char *out = NULL;

    g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL, NULL, &error);
    g_assert_no_error(error);
    return out;
}

static void expect_words(const char *text, const char *words)
{
    if (!strstr(text, words))
        g_error("“%s” is not in:\n%s", words, text);
}

static void test_whole_force(void)
{
    g_autofree char *list = test_source_path(SAMPLE), *pdf = test_scratch_path("force.pdf");
    g_autoptr(TestRun) valued = test_cli("force", list, "--json", NULL);
    g_autoptr(TestRun) run =
        test_cli("print", list, "-o", pdf, "--sheets", "--cards", "--repairs", "--json", NULL);

    test_run_expect(run, 0);
    g_assert_cmpint(test_run_int(run, "pages"), ==, 1 + 12 + 2 + 1);
    g_autofree char *info = inspect("pdfinfo", pdf), *text = inspect("pdftotext", pdf);
    g_autofree char *total = g_strdup_printf("%d BV adjusted", (int)test_run_int(valued, "total"));
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);

    expect_words(info, "(A4)");
    g_assert_cmpuint(g_strv_length(pages), ==, 16 + 1);
    for (int i = 0; i < 16; i++)
        expect_words(pages[i], "MegaMek Team");
    for (const char *const *words =
             (const char *[]){total, "Base BV", "Adjusted BV", "MegaMek 0.51", "Recon Lance", NULL};
         *words; words++)
        expect_words(pages[0], *words);
    expect_words(pages[1], "Avoid shutdown");
    expect_words(pages[12], "Auto-Rifle");
    expect_words(pages[13], "Capercaillie");
}

static void test_damage_on_letter(void)
{
    g_autofree char *list = test_source_path("data/sample/sample-result.mul"),
                    *pdf = test_scratch_path("one.pdf");
    g_autoptr(TestRun) run = test_cli("print", list, "-o", pdf, "--paper", "letter", "--unit", "0",
                                      "--no-roster", "--sheets", "--repairs", NULL);

    test_run_expect(run, 0);
    expect_words(run->out, "Wrote 2 pages");
    g_autofree char *info = inspect("pdfinfo", pdf), *text = inspect("pdftotext", pdf);
    expect_words(info, "(letter)");
    expect_words(text, "3 of 33");
    expect_words(text, "Destroyed");
    expect_words(text, "AC/20, right torso");
    g_assert_null(strstr(text, "Corncrake"));
}

static void test_names_stay_text(void)
{
    g_autofree char *list = test_scratch_file("odd.mul", odd_list), *pdf = test_scratch_path("odd.pdf");
    g_autoptr(TestRun) run = test_cli("print", list, "-o", pdf, "--sheets", "--cards", "--json", NULL);
    g_autoptr(TestRun) chat = test_cli("print", list, "--text", NULL);

    test_run_expect(run, 0);
    g_assert_cmpuint(test_run_length(run, "left_out"), ==, 2);
    g_autofree char *text = inspect("pdftotext", pdf);
    g_auto(GStrv) pages = g_strsplit(text, "\f", -1);
    for (int i = 0; i < 3; i++)
        expect_words(pages[i], MARKUP);
    expect_words(pages[0], "The \"Aces\" & Co");
    expect_words(pages[0], "No record sheet for Nothing N");
    expect_words(chat->out, "• Pangolin PGN-5Q — " MARKUP " 4/5");
}

static void test_refusals(void)
{
    g_autofree char *list = test_scratch_file("odd.mul", odd_list), *pdf = test_scratch_path("none.pdf");
    const struct {
        const char *option, *value, *words;
        int status;
    } cases[] = {
        {"--paper", "a3", "a4 or letter", 2},         {"--unit", "2", "no unit", 2},
        {"--text", NULL, "writes no file", 2},        {"-o", list, "would replace", 2},
        {"--no-roster", NULL, "nothing to print", 1},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        bool names_output = g_str_equal(cases[i].option, "-o");
        g_autoptr(TestRun) run = test_cli("print", list, "-o", names_output ? list : pdf,
                                          names_output ? NULL : cases[i].option, cases[i].value, NULL);

        test_run_expect(run, cases[i].status);
        expect_words(run->err, cases[i].words);
    }
    g_autofree char *kept = test_read_file(list);
    g_assert_cmpstr(kept, ==, odd_list);
    g_assert_false(g_file_test(pdf, G_FILE_TEST_EXISTS));
}

static void test_a_record_totals_its_survivors(void)
{
    g_autofree char *list = test_source_path("data/sample/sample-result.mul"),
                    *pdf = test_scratch_path("result.pdf");
    g_autoptr(TestRun) printed = test_cli("print", list, "-o", pdf, "--repairs", NULL);
    g_autoptr(TestRun) copied = test_cli("print", list, "--text", NULL);
    g_autoptr(TestRun) salvage = test_cli("print", list, "--text", "--unit", "3", NULL);

    test_run_expect(printed, 0);
    g_autofree char *text = inspect("pdftotext", pdf);
    expect_words(text, "Roster · 4313 BV adjusted");
    expect_words(text, "Total for the other units");
    expect_words(text, "675365");
    expect_words(copied->out, "Total for the survivors: 4313 BV adjusted");
    expect_words(salvage->out, "Total: 569 BV adjusted");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cli/print/whole-force", test_whole_force);
    g_test_add_func("/cli/print/damage-on-letter", test_damage_on_letter);
    g_test_add_func("/cli/print/names-stay-text", test_names_stay_text);
    g_test_add_func("/cli/print/refusals", test_refusals);
    g_test_add_func("/cli/print/a-record-totals-its-survivors", test_a_record_totals_its_survivors);
    return g_test_run();
}
