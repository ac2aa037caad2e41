/* Text from files on its way into terminals, Markdown and spreadsheets. */
#include "support/support.h"

#include <muster/error.h>
#include <muster/escape.h>
#include <muster/report.h>

static void assert_appends(void (*append)(GString *, const char *), const char *text, const char *expected)
{
    g_autoptr(GString) out = g_string_new(NULL);

    append(out, text);
    g_assert_cmpstr(out->str, ==, expected);
}

static void append_one_cell(GString *out, const char *text)
{
    muster_append_csv_row(out, &text, 1);
}

static void test_plain(void)
{
    assert_appends(muster_append_plain, "Jägermech *1*", "Jägermech *1*");
    assert_appends(muster_append_plain, "a\nb\033[2Jc\302\233d", "a b [2Jc d");
    assert_appends(muster_append_plain, "a\377b", "a\357\277\275b");
}

static void test_markdown(void)
{
    assert_appends(muster_append_markdown, "<b>|[é]\n\\", "\\<b\\>\\|\\[é\\] \\\\");
}

static void test_csv(void)
{
    g_autoptr(GString) row = g_string_new(NULL);

    muster_append_csv_row(row, (const char *[]){"a,b", NULL, "\"c\"", "d;e"}, 4);
    g_assert_cmpstr(row->str, ==, "\"a,b\",,\"\"\"c\"\"\",\"d;e\"\r\n");
    assert_appends(append_one_cell, "=1+1", "'=1+1\r\n");
    assert_appends(append_one_cell, "\t@SUM(A1)", "' @SUM(A1)\r\n");
    assert_appends(append_one_cell, "-1+1", "'-1+1\r\n");
    assert_appends(append_one_cell, "-1.5", "-1.5\r\n");
}

static MusterReportFormat format_of(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return muster_report_format_of(file);
}

static void test_format_follows_extension(void)
{
    g_assert_cmpint(format_of("/a.b.MD"), ==, MUSTER_REPORT_MARKDOWN);
    g_assert_cmpint(format_of("/a.csv"), ==, MUSTER_REPORT_CSV);
    g_assert_cmpint(format_of("/a.csv/md"), ==, MUSTER_REPORT_TEXT);
}

static void test_unit_list_is_not_overwritten(void)
{
    g_autofree char *path = test_scratch_file("lance.MUL", "<unit/>"), *kept = NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    g_assert_false(muster_report_write(g_strdup("A report"), file, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_INVALID);
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "<unit/>");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/report/plain", test_plain);
    g_test_add_func("/report/markdown", test_markdown);
    g_test_add_func("/report/csv", test_csv);
    g_test_add_func("/report/format", test_format_follows_extension);
    g_test_add_func("/report/unit-list", test_unit_list_is_not_overwritten);
    return g_test_run();
}
