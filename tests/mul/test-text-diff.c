#include "documents.h"

#include <muster/text-diff.h>

static GArray *diff(const char *before, const char *after, int context)
{
    g_autoptr(GBytes) old = bytes_of(before);
    g_autoptr(GBytes) new = bytes_of(after);
    return muster_text_diff(old, new, context);
}

static void test_format(void)
{
    static const char *const cases[][3] = {
        {"a\n", "a\n", ""},
        {"", "a\n", "@@ -0,0 +1,1 @@\n+a\n"},
        {"a\r\n", "a\n", "@@ -1,1 +1,1 @@\n-a\n+a\n"},
        {"\xFF", "", "@@ -1,1 +0,0 @@\n-\uFFFD\n"},
        {"a\nb\nc\nd\ne\n", "A\nb\nc\nD\ne\n", "@@ -1,5 +1,5 @@\n-a\n+A\n b\n c\n-d\n+D\n e\n"},
        {"a\nb\nc\nd\ne\n", "b\nc\nd\nx\ne\n", "@@ -1,2 +1,1 @@\n-a\n b\n@@ -4,2 +3,3 @@\n d\n+x\n e\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) hunks = diff(cases[i][0], cases[i][1], 1);
        g_autofree char *text = muster_text_diff_format(hunks);
        g_assert_cmpstr(text, ==, cases[i][2]);
    }
}

static char *random_lines(GRand *random, int most, int kinds)
{
    GString *text = g_string_new(NULL);
    for (int count = g_rand_int_range(random, 0, most); count > 0; count--)
        g_string_append_printf(text, "%d\n", g_rand_int_range(random, 0, kinds));
    return g_string_free(text, FALSE);
}

static char *apply(const char *before, const GArray *hunks)
{
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
    GString *after = g_string_new(NULL);
    int next = 0;
    for (guint i = 0; i < hunks->len; i++) {
        const MusterHunk *hunk = &g_array_index(hunks, MusterHunk, i);
        for (; next < hunk->old_line - 1; next++)
            g_string_append_printf(after, "%s\n", lines[next]);
        for (guint j = 0; j < hunk->lines->len; j++) {
            const MusterDiffLine *line = &g_array_index(hunk->lines, MusterDiffLine, j);
            if (line->kind != MUSTER_LINE_ADDED)
                g_assert_cmpstr(line->text, ==, lines[next++]);
            if (line->kind != MUSTER_LINE_REMOVED)
                g_string_append_printf(after, "%s\n", line->text);
        }
    }
    for (; lines[next] && *lines[next]; next++)
        g_string_append_printf(after, "%s\n", lines[next]);
    return g_string_free(after, FALSE);
}

static void test_hunks_apply(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 1000; round++) {
        int most = round % 10 == 0 ? 1500 : 20, kinds = g_rand_int_range(random, 1, most);
        g_autofree char *before = random_lines(random, most, kinds),
                        *after = random_lines(random, most, kinds);
        g_autoptr(GArray) hunks = diff(before, after, round % 3);
        g_autofree char *patched = apply(before, hunks);
        g_assert_cmpstr(patched, ==, after);
    }
}

static void test_many_changes_with_no_unique_line(void)
{
    g_autofree char *before = repeat("", "<a>\n<b c='4'/>\n</a>\n", 5000, "");
    g_autofree char *after = repeat("", "<a>\n<b c='3'/>\n</a>\n", 5000, "");
    g_autoptr(GArray) hunks = diff(before, after, 0);
    g_assert_cmpuint(hunks->len, ==, 5000);
    for (guint i = 0; i < hunks->len; i++)
        g_assert_cmpuint(g_array_index(hunks, MusterHunk, i).lines->len, ==, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/text-diff/format", test_format);
    g_test_add_func("/text-diff/hunks-apply", test_hunks_apply);
    g_test_add_func("/text-diff/no-unique-line", test_many_changes_with_no_unique_line);
    return g_test_run();
}
