#include "documents.h"

#include <unistd.h>

static void test_navigation(void)
{
    g_autoptr(MusterDocument) document =
        open_text("<?xml version='1.0'?>\r\n<!-- <entity/> -->\r<Record>\n"
                  "<survivors><ENTITY a='1'/><?pi <entity/>?><x/>\n"
                  "<entity\n a='2'><![CDATA[<entity/>]]></entity></survivors>\n"
                  "<salvage><entity a='3' x:y='>'/></salvage></Record>");
    MusterElement *survivors = muster_element_first(find(document, "record"), "SURVIVORS");
    MusterElement *first = muster_element_first(survivors, "entity"),
                  *second = muster_element_next(first, "entity");
    g_assert_cmpstr(muster_element_name(first), ==, "ENTITY");
    g_assert_false(muster_element_is(first, "entit") || muster_element_is(first, "entity2"));
    g_assert_null(muster_element_get(first, "A"));
    g_assert_cmpstr(muster_element_get(second, "a"), ==, "2");
    g_assert_true(muster_element_last(survivors, "entity") == second);
    g_assert_true(muster_element_previous(second, "entity") == first);
    g_assert_null(muster_element_following(second, survivors, "entity"));
    MusterElement *third = muster_element_following(second, NULL, "entity");
    g_assert_cmpstr(muster_element_get(third, "x:y"), ==, ">");
    g_assert_cmpint(muster_element_line(first), ==, 4);
    g_assert_cmpint(muster_element_line(second), ==, 5);
    g_assert_cmpint(muster_element_line(third), ==, 7);
    g_autofree char *source = muster_element_dup_source(second);
    g_assert_cmpstr(source, ==, "<entity\n a='2'><![CDATA[<entity/>]]></entity>");
    g_assert_null(muster_element_get(muster_element_first(first, "pilot"), "name"));
}

static void test_values(void)
{
    g_autoptr(MusterDocument) document =
        open_text("<a b = '&lt;&amp;&#233;&#x1F986;&quot;&apos;' c=\"1\r\n2\t3&#10;\">"
                  "x&gt;\r\n<!--no--><i>no</i><![CDATA[&amp;]]>y</a>");
    g_assert_cmpstr(muster_element_get(find(document, "a"), "b"), ==, "<&é🦆\"'");
    g_assert_cmpstr(muster_element_get(find(document, "a"), "c"), ==, "1 2 3\n");
    g_assert_cmpstr(muster_element_attribute_at(find(document, "a"), 1).name, ==, "c");
    g_assert_null(muster_element_attribute_at(find(document, "a"), 2).name);
    g_assert_null(muster_element_attribute_at(find(document, "a"), -1).name);
    g_autofree char *text = muster_element_dup_text(find(document, "a"));
    g_assert_cmpstr(text, ==, "x>\n&amp;y");
}

static void test_encodings(void)
{
    static const struct {
        const char *encoding, *prologue, *name, *written;
    } cases[] = {
        {"UTF-8", "", "Zoë", "é€侍"},
        {"UTF-8", "\uFEFF", "Zoë", "é€侍"},
        {"UTF-8", "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>", "Zoë", "é€侍"},
        {"ISO-8859-1", "<?xml version='1.0' encoding='iso-8859-1'?>", "Zoë", "é&#8364;&#20365;"},
        {"WINDOWS-1252", "<?xml version='1.0' encoding = \"windows-1252\"?>", "“Zoë”", "é€&#20365;"},
        {"ASCII", "<?xml version='1.0' encoding='US-ASCII'?>", "Zoe", "&#233;&#8364;&#20365;"},
        {"SHIFT_JIS", "<?xml version='1.0' encoding='Shift_JIS'?>", "表", "&#233;&#8364;侍"},
        {"UTF-16LE", "\uFEFF<?xml version='1.0' encoding='UTF-16'?>", "🦆", "é€侍"},
        {"UTF-16BE", "\uFEFF", "🦆", "é€侍"},
        {"UTF-16LE", "<?xml version='1.0' encoding='UTF-16LE'?>", "🦆", "é€侍"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *before = g_strdup_printf("%s<a name='%s'/>", cases[i].prologue, cases[i].name);
        g_autofree char *after = g_strdup_printf("%s<a name='%s' nick=\"%s\"/>", cases[i].prologue,
                                                 cases[i].name, cases[i].written);
        g_autoptr(GBytes) original = encode(before, cases[i].encoding);
        g_autoptr(GBytes) expected = encode(after, cases[i].encoding);
        g_autoptr(MusterDocument) document = open_bytes(original);
        g_assert_cmpstr(muster_element_get(find(document, "a"), "name"), ==, cases[i].name);
        g_autofree char *found = g_ascii_strup(muster_document_encoding(document), -1);
        g_assert_true(g_str_has_suffix(found, cases[i].encoding));
        set(document, "a", "nick", "é€侍");
        g_assert_cmpstr(muster_element_get(find(document, "a"), "nick"), ==, "é€侍");
        g_autoptr(GBytes) edited = muster_document_dup_bytes(document);
        g_assert_true(g_bytes_equal(edited, expected));
        g_autoptr(GBytes) saved = muster_document_dup_saved_source(document);
        assert_bytes_are(saved, before);
    }
}

static void test_irreversible_encoding(void)
{
    const char *needless_shift = "<?xml version='1.0' encoding='ISO-2022-JP'?><a>\x1B(B</a>";
    g_autoptr(MusterDocument) document = open_text(needless_shift);
    muster_document_begin(document, "edit");
    muster_element_set(find(document, "a"), "b", "c");
    assert_refused(document, MUSTER_ERROR_IMPOSSIBLE);
    assert_text(document, needless_shift);
}

static void test_problems(void)
{
    static const struct {
        const char *text;
        MusterProblemKind kind;
        int line;
        const char *mention;
    } cases[] = {
        {"", MUSTER_PROBLEM_EMPTY, 1, "empty"},
        {"\uFEFF \n", MUSTER_PROBLEM_EMPTY, 1, "empty"},
        {"<a>\n<b c='1", MUSTER_PROBLEM_CUT_SHORT, 2, "cut short"},
        {"<a>\n<b/>\n", MUSTER_PROBLEM_CUT_SHORT, 2, "cut short"},
        {"<a>\n<b c='x & y'/></a>", MUSTER_PROBLEM_SYNTAX, 2, "ampersand"},
        {"<a>\r<b/>\r<b c='R&D'/></a>", MUSTER_PROBLEM_SYNTAX, 3, "ampersand"},
        {"<a>\n\n<b c='x < y'/></a>", MUSTER_PROBLEM_SYNTAX, 3, "&lt;"},
        {"<a b=\"The \"Aces\"\"/>", MUSTER_PROBLEM_SYNTAX, 1, "quote"},
        {"<a b=“1”/>", MUSTER_PROBLEM_SYNTAX, 1, "straight"},
        {"<a>\n<b>\n</a>", MUSTER_PROBLEM_SYNTAX, 3, "mismatch"},
        {"<a b='1' b='2'/>", MUSTER_PROBLEM_SYNTAX, 1, "redefined"},
        {"<a/>\n<a/>", MUSTER_PROBLEM_SYNTAX, 2, "follows"},
        {"\n<?xml version='1.0'?><a/>", MUSTER_PROBLEM_SYNTAX, 2, "before"},
        {"<a>\n\x1B</a>", MUSTER_PROBLEM_SYNTAX, 2, "control character"},
        {"chassis:Pangolin", MUSTER_PROBLEM_SYNTAX, 1, "not XML"},
        {"\n<!DOCTYPE a [<!ENTITY n 'x'>]><a b='&n;'/>", MUSTER_PROBLEM_DOCTYPE, 2, "DOCTYPE"},
        {"<!DOCTYPE a SYSTEM 'absent.dtd'><a/>", MUSTER_PROBLEM_DOCTYPE, 1, "DOCTYPE"},
        {"<a>\n<b c='Zo\xEB'/></a>", MUSTER_PROBLEM_ENCODING, 2, "UTF-8"},
        {"<?xml version='1.0' encoding='UTF-16'?><a/> ", MUSTER_PROBLEM_ENCODING, 1, "UTF-16"},
        {"<?xml version='1.0' encoding='runes'?><a/>", MUSTER_PROBLEM_ENCODING, 1, "runes"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDocument) document = open_text(cases[i].text);
        g_autoptr(GError) error = NULL;
        g_assert_false(muster_document_check(document, &error));
        g_test_message("%s", error->message);
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
        g_assert_true(g_str_has_prefix(error->message, "test.mul, line "));
        g_assert_nonnull(strstr(error->message, cases[i].mention));
        g_assert_cmpint(muster_document_problem(document)->kind, ==, cases[i].kind);
        g_assert_cmpint(muster_document_problem(document)->line, ==, cases[i].line);
        g_assert_null(muster_document_root(document));
        assert_text(document, cases[i].text);
    }
}

static void test_nul_after_the_root(void)
{
    static const char text[] = "<a/>\n\0<a/>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, sizeof text - 1);
    g_autoptr(MusterDocument) document = open_bytes(bytes);
    g_assert_nonnull(strstr(muster_document_problem(document)->cause, "NUL"));
    g_assert_cmpint(muster_document_problem(document)->line, ==, 2);
}

static void assert_limit(char *within, char *past, const char *mention)
{
    g_autoptr(GBytes) within_bytes = g_bytes_new_take(within, strlen(within));
    g_autoptr(GBytes) past_bytes = g_bytes_new_take(past, strlen(past));
    g_autoptr(MusterDocument) document = open_bytes(within_bytes);
    g_assert_null(muster_document_problem(document));
    g_autoptr(GError) error = NULL;
    g_assert_null(muster_document_new(past_bytes, "big.mul", &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
    g_assert_nonnull(strstr(error->message, mention));
    g_assert_true(g_str_has_prefix(error->message, "big.mul"));
}

static char *nest(int depth)
{
    g_autofree char *opening = repeat("", "<a>", depth, "");
    return repeat(opening, "</a>", depth, "");
}

static void test_limits(void)
{
    assert_limit(repeat("<unit>", "<Entity/>", 20000, "</unit>"),
                 repeat("<unit>", "<Entity/>", 20001, "</unit>"), "20000 units");
    assert_limit(nest(64), nest(65), "64 levels");
    assert_limit(repeat("<a", " b%d=''", 256, "/>"), repeat("<a", " b%d=''", 257, "/>"), "256 attributes");
}

static void test_element_limit(void)
{
    assert_limit(repeat("<unit>", "<a/>", 500000, "<!--<a>--><b><c/></b></unit>"),
                 repeat("<unit>", "<a/>", MUSTER_MAX_DOCUMENT_ELEMENTS, "</unit>"), "1000000 elements");
}

static void test_size_limit(void)
{
    g_autofree char *path = test_scratch_file("huge.mul", "<unit/>");
    g_assert_cmpint(truncate(path, (off_t)1 << 36), ==, 0);
    const char *paths[] = {path, "/dev/zero"};
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GFile) file = g_file_new_for_path(paths[i]);
        g_autoptr(GError) error = NULL;
        g_assert_null(muster_document_load(file, NULL, &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
        g_assert_nonnull(strstr(error->message, "64 MiB"));
    }
}

/* libxml2 has a ten-megabyte limit of its own on what it holds at once. */
static void test_large_file(void)
{
    g_autofree char *unit = repeat("<entity name='", "x", 1200, "'/>\n");
    g_autofree char *text = repeat("<unit>\n", unit, 10000, "</unit>");
    g_autoptr(MusterDocument) document = open_text(text);
    g_assert_cmpint(muster_element_line(muster_element_last(muster_document_root(document), NULL)), ==,
                    10001);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/document/navigation", test_navigation);
    g_test_add_func("/document/values", test_values);
    g_test_add_func("/document/encodings", test_encodings);
    g_test_add_func("/document/irreversible-encoding", test_irreversible_encoding);
    g_test_add_func("/document/problems", test_problems);
    g_test_add_func("/document/nul-after-the-root", test_nul_after_the_root);
    g_test_add_func("/document/limits", test_limits);
    g_test_add_func("/document/element-limit", test_element_limit);
    g_test_add_func("/document/size-limit", test_size_limit);
    g_test_add_func("/document/large-file", test_large_file);
    return g_test_run();
}
