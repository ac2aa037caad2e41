#include "documents.h"

static void test_attributes(void)
{
    g_autoptr(MusterDocument) document = open_text("<a  b = '&#52;'\r\n c=\"2\" d='3' />");
    set(document, "a", "b", "4");
    set(document, "a", "absent", NULL);
    g_assert_false(muster_document_is_modified(document));
    const char *old_value = muster_element_get(find(document, "a"), "b");
    set(document, "a", "b", "'\"<&\t\n");
    set(document, "a", "c", NULL);
    set(document, "a", "e", "'\"");
    assert_text(document, "<a  b = '&apos;\"&lt;&amp;&#9;&#10;' d='3' e=\"'&quot;\" />");
    g_assert_cmpstr(old_value, ==, "4");
}

static void test_forbidden(void)
{
    const char *values[] = {"\x01", "\xEF\xBF\xBF", "\xFF", "\xED\xA0\x80"};
    g_autoptr(MusterDocument) document = open_text("<a/>");
    for (gsize i = 0; i < G_N_ELEMENTS(values); i++) {
        muster_document_begin(document, "edit");
        muster_element_set_int(find(document, "a"), "fine", 1);
        muster_element_set(find(document, "a"), "b", values[i]);
        g_assert_null(muster_element_insert(find(document, "a"), MUSTER_PLACE_LAST_CHILD, "b", NULL));
        assert_refused(document, MUSTER_ERROR_INVALID);
    }
    muster_document_begin(document, "edit");
    muster_element_set(find(document, "a"), "b='1' c", "2");
    assert_refused(document, MUSTER_ERROR_INVALID);
    assert_text(document, "<a/>");
    g_assert_null(muster_document_undo_label(document));
}

static void test_insertion(void)
{
    static const struct {
        const char *before;
        MusterPlace place;
        const char *after;
    } cases[] = {
        {"<r><a/></r>", MUSTER_PLACE_AFTER, "<r><a/><n/></r>"},
        {"<r><a /></r>", MUSTER_PLACE_LAST_CHILD, "<r><a ><n/></a></r>"},
        {"<a/>", MUSTER_PLACE_FIRST_CHILD, "<a>\n\t<n/>\n</a>"},
        {"<r>\r\n  <a/>\r\n</r>", MUSTER_PLACE_BEFORE, "<r>\r\n  <n/>\r\n  <a/>\r\n</r>"},
        {"<r>\r\n  <a/>\r\n</r>", MUSTER_PLACE_LAST_CHILD, "<r>\r\n  <a>\r\n    <n/>\r\n  </a>\r\n</r>"},
        {"<r>\n\t<a/> Head <!--\n-->\n</r>", MUSTER_PLACE_AFTER, "<r>\n\t<a/> Head <!--\n-->\n\t<n/>\n</r>"},
        {"<r>\n <a> Head\n </a>\n</r>", MUSTER_PLACE_LAST_CHILD, "<r>\n <a> Head\n  <n/>\n </a>\n</r>"},
        {"<a>\r\t<b/>\r</a>", MUSTER_PLACE_LAST_CHILD, "<a>\r\t<b/>\r\t<n/>\r</a>"},
        {"<a>\n\t<b/>\n</a>", MUSTER_PLACE_FIRST_CHILD, "<a>\n\t<n/>\n\t<b/>\n</a>"},
        {"<r>\n  <b>\n   <c/></b>\n  <a/></r>", MUSTER_PLACE_FIRST_CHILD,
         "<r>\n  <b>\n   <c/></b>\n  <a>\n   <n/>\n  </a></r>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDocument) document = open_text(cases[i].before);
        muster_document_begin(document, "insert");
        muster_element_insert(find(document, "a"), cases[i].place, "n", "left-out", NULL, NULL);
        commit(document);
        assert_text(document, cases[i].after);
    }
}

static void test_building(void)
{
    g_autoptr(MusterDocument) document = open_text("<unit>\n  <entity/>\n</unit>\n");
    muster_document_begin(document, "damage");
    MusterElement *location = muster_element_insert(find(document, "entity"), MUSTER_PLACE_LAST_CHILD,
                                                    "location", "index", "0", NULL);
    muster_element_set_text(location, " Head & <neck>");
    muster_element_insert(location, MUSTER_PLACE_LAST_CHILD, "armor", "points", "3", NULL);
    commit(document);
    assert_text(document, "<unit>\n  <entity>\n    <location index=\"0\"> Head &amp; &lt;neck&gt;\n"
                          "      <armor points=\"3\"/>\n    </location>\n  </entity>\n</unit>\n");
}

static void test_text_keeps_comments(void)
{
    g_autoptr(MusterDocument) document = open_text("<a>1<!-- kept --><![CDATA[2]]></a>");
    muster_document_begin(document, "text");
    muster_element_set_text(find(document, "a"), "3");
    commit(document);
    assert_text(document, "<a>3<!-- kept --></a>");
}

static void test_removal(void)
{
    static const char *const cases[][2] = {
        {"<r>\r\n\t<a>\r\n<b/></a>\r\n</r>", "<r>\r\n</r>"},
        {"<r>\n\t<a/> <!-- why -->\n</r>", "<r>\n\t <!-- why -->\n</r>"},
        {"<r>one<a/>\ntwo</r>", "<r>one\ntwo</r>"},
        {"<r>]]<a/>></r>", "<r>]] ></r>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDocument) document = open_text(cases[i][0]);
        MusterElement *element = find(document, "a");
        muster_document_begin(document, "remove");
        muster_element_remove(element);
        commit(document);
        assert_text(document, cases[i][1]);
        g_assert_false(muster_element_is_attached(element));
        muster_document_begin(document, "too late");
        muster_element_set(element, "b", "c");
        assert_refused(document, MUSTER_ERROR_NOT_FOUND);
        muster_document_undo(document);
        g_assert_true(find(document, "a") == element);
    }
}

static void test_move(void)
{
    g_autoptr(MusterDocument) document = open_text("<r>\n <a x = '1'>\n  <i/>\n </a>\n <b/>\n</r>");
    MusterElement *a = find(document, "a"), *b = find(document, "b");
    muster_document_begin(document, "nowhere");
    muster_element_move(a, b, MUSTER_PLACE_BEFORE);
    commit(document);
    g_assert_false(muster_document_is_modified(document));
    muster_document_begin(document, "into itself");
    muster_element_move(a, find(document, "i"), MUSTER_PLACE_AFTER);
    assert_refused(document, MUSTER_ERROR_INVALID);
    muster_document_begin(document, "down");
    muster_element_move(a, b, MUSTER_PLACE_AFTER);
    commit(document);
    assert_text(document, "<r>\n <b/>\n <a x = '1'>\n  <i/>\n </a>\n</r>");
    g_assert_true(muster_element_next(b, NULL) == a);
}

static void test_copy_between_encodings(void)
{
    g_autoptr(GBytes) wide =
        encode("\uFEFF<r>\n\t<a n='é侍'>\n\t\t<b><![CDATA[侍]]></b>\n\t</a><侍/></r>", "UTF-16BE");
    g_autoptr(MusterDocument) from = open_bytes(wide);
    g_autoptr(MusterDocument) to = open_text("<?xml version='1.0' encoding='latin1'?><r>\r\n  <x/>\r\n</r>");
    muster_document_begin(to, "paste");
    muster_element_copy(find(from, "a"), find(to, "r"), MUSTER_PLACE_LAST_CHILD);
    commit(to);
    muster_document_begin(to, "paste");
    muster_element_copy(find(from, "侍"), find(to, "x"), MUSTER_PLACE_LAST_CHILD);
    assert_refused(to, MUSTER_ERROR_IMPOSSIBLE);
    assert_text(to, "<?xml version='1.0' encoding='latin1'?><r>\r\n  <x/>\r\n  <a n='\xE9&#20365;'>\r\n"
                    "  \t<b><![CDATA[]]>&#20365;<![CDATA[]]></b>\r\n  </a>\r\n</r>");
}

static void test_edits_keep_to_limits(void)
{
    g_autofree char *text = repeat("<unit>", "<entity/>", MUSTER_MAX_DOCUMENT_UNITS, "</unit>");
    g_autoptr(MusterDocument) document = open_text(text);
    muster_document_begin(document, "one more");
    muster_element_insert(find(document, "entity"), MUSTER_PLACE_AFTER, "entity", NULL);
    assert_refused(document, MUSTER_ERROR_LIMIT);

    muster_document_begin(document, "exchange");
    muster_element_remove(find(document, "entity"));
    MusterElement *inner =
        muster_element_insert(find(document, "entity"), MUSTER_PLACE_AFTER, "entity", NULL);
    commit(document);

    muster_document_begin(document, "deeper");
    for (int depth = 2; depth <= MUSTER_MAX_DOCUMENT_DEPTH; depth++) {
        g_assert_nonnull(inner);
        inner = muster_element_insert(inner, MUSTER_PLACE_LAST_CHILD, "a", NULL);
    }
    assert_refused(document, MUSTER_ERROR_LIMIT);
}

static void test_nested_transactions(void)
{
    g_autoptr(MusterDocument) document = open_text("<a/>");
    muster_document_begin(document, "outer");
    set(document, "a", "b", "1");
    muster_document_begin(document, "failing");
    muster_element_set(find(document, "a"), "c", "2");
    muster_element_remove(find(document, "a"));
    assert_refused(document, MUSTER_ERROR_INVALID);
    set(document, "a", "d", "3");
    commit(document);
    assert_text(document, "<a b=\"1\" d=\"3\"/>");
    g_assert_cmpstr(muster_document_undo_label(document), ==, "outer");
    g_assert_true(muster_document_undo(document));
    g_assert_false(muster_document_undo(document) || muster_document_is_modified(document));

    muster_document_begin(document, "abandoned");
    set(document, "a", "e", "4");
    muster_document_rollback(document);
    g_assert_cmpstr(muster_document_redo_label(document), ==, "outer");
    set(document, "a", "f", "5");
    g_assert_false(muster_document_redo(document));
    assert_text(document, "<a f=\"5\"/>");
}

static void type(MusterDocument *document, const char *attribute, const char *value)
{
    muster_document_begin_merging(document, "Type", attribute);
    muster_element_set(find(document, "a"), attribute, value);
    commit(document);
}

static void test_merging(void)
{
    g_autoptr(MusterDocument) document = open_text("<a/>");
    type(document, "name", "A");
    type(document, "name", "Al");
    type(document, "nick", "B");
    muster_document_undo(document);
    type(document, "name", "Ali");
    muster_document_undo(document);
    assert_text(document, "<a name=\"Al\"/>");
    muster_document_undo(document);
    assert_text(document, "<a/>");
    muster_document_redo(document);
    assert_text(document, "<a name=\"Al\"/>");
}

static void log_change(MusterChangeKind kind, MusterElement *element, MusterElement *parent, gpointer log)
{
    g_string_append_printf(log, "%c%s/%s ", "~+-!"[kind], muster_element_name(parent),
                           muster_element_name(element));
}

static void test_changes(void)
{
    g_autoptr(MusterDocument) document = open_text("<r><a><i/></a><b/><c/></r>");
    g_autoptr(GString) log = g_string_new(NULL);
    muster_document_set_listener(document, log_change, log);
    MusterElement *a = find(document, "a"), *b = find(document, "b"), *c = find(document, "c");
    guint64 untouched = muster_element_revision(c);
    muster_document_begin(document, "edit");
    muster_element_set(find(document, "i"), "x", "1");
    muster_element_move(find(document, "i"), b, MUSTER_PLACE_LAST_CHILD);
    commit(document);
    guint64 edited = muster_document_revision(document);
    muster_document_undo(document);
    g_assert_cmpstr(log->str, ==, "~a/i -a/i +b/i -b/i +a/i ~a/i ");
    g_assert_cmpuint(muster_element_revision(a), >, edited);
    g_assert_cmpuint(muster_element_revision(b), >, edited);
    g_assert_cmpuint(muster_element_revision(find(document, "r")), >, edited);
    g_assert_cmpuint(muster_element_revision(c), ==, untouched);
}

static void mend(MusterDocument *document, const GArray *splices)
{
    muster_document_begin(document, "mend");
    muster_document_splice(document, (MusterSplice *)splices->data, splices->len);
    commit(document);
}

static void test_mending(void)
{
    const char *broken =
        "<unit><!-- & -->\n<pilot name=\"A & B &amp; <C> &#1;\" nick='O'Neil' gunnery=\"4\"/> R&D\n"
        "<Force force=\"The \"Aces\" of \"X\"\"/></unit>";
    g_autoptr(MusterDocument) document = open_text(broken);
    g_autoptr(GArray) splices = muster_document_propose_mends(document);
    g_assert_cmpuint(splices->len, ==, 9);
    g_assert_cmpint(g_array_index(splices, MusterSplice, 4).line, ==, 2);
    g_assert_cmpint(g_array_index(splices, MusterSplice, 5).line, ==, 3);
    mend(document, splices);
    g_assert_cmpstr(muster_element_get(find(document, "pilot"), "name"), ==, "A & B & <C> &#1;");
    g_assert_cmpstr(muster_element_get(find(document, "pilot"), "nick"), ==, "O'Neil");
    g_assert_cmpstr(muster_element_get(find(document, "force"), "force"), ==, "The \"Aces\" of \"X\"");
    muster_document_undo(document);
    g_assert_nonnull(muster_document_problem(document));
    assert_text(document, broken);
}

static void test_no_doubtful_mends(void)
{
    const char *cases[] = {
        "<a name=\"Bo gunnery=\"4\" piloting=\"5\"/>",
        "<a b=\"1\"c=\"2\"/>",
        "<r><a b=\"1/>\n<c d=\"2\"/></r>",
        "<a b=\"cut",
        "<!DOCTYPE a [<!ENTITY n 'x'>]><a b='&n;'/>",
        "<a b='&amp;'/>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDocument) document = open_text(cases[i]);
        g_autoptr(GArray) splices = muster_document_propose_mends(document);
        g_assert_cmpuint(splices->len, ==, 0);
    }
}

static void test_splices(void)
{
    g_autoptr(MusterDocument) document = open_text("<a b='1'/>");
    MusterElement *before = find(document, "a");
    muster_document_begin(document, "overlapping");
    muster_document_splice(document, (MusterSplice[]){{1, 3, "x"}, {2, 1, "y"}}, 2);
    assert_refused(document, MUSTER_ERROR_INVALID);
    muster_document_begin(document, "splice");
    muster_document_splice(document, &(MusterSplice){6, 1, "22"}, 1);
    commit(document);
    g_assert_cmpstr(muster_element_get(find(document, "a"), "b"), ==, "22");
    g_assert_false(muster_element_is_attached(before));
    muster_document_undo(document);
    g_assert_true(muster_element_is_attached(before));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/edit/attributes", test_attributes);
    g_test_add_func("/edit/forbidden", test_forbidden);
    g_test_add_func("/edit/insertion", test_insertion);
    g_test_add_func("/edit/building", test_building);
    g_test_add_func("/edit/text-keeps-comments", test_text_keeps_comments);
    g_test_add_func("/edit/removal", test_removal);
    g_test_add_func("/edit/move", test_move);
    g_test_add_func("/edit/copy-between-encodings", test_copy_between_encodings);
    g_test_add_func("/edit/limits", test_edits_keep_to_limits);
    g_test_add_func("/history/nested-transactions", test_nested_transactions);
    g_test_add_func("/history/merging", test_merging);
    g_test_add_func("/history/changes", test_changes);
    g_test_add_func("/splice/mending", test_mending);
    g_test_add_func("/splice/no-doubtful-mends", test_no_doubtful_mends);
    g_test_add_func("/splice/raw", test_splices);
    return g_test_run();
}
