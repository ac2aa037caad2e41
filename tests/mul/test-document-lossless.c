#include "documents.h"
#include "support/engine/lossless.h"

static const char *const touched[] = {"pilot@gunnery", "entity@camoFileName", "added", NULL};

static void assert_holds(char *fault)
{
    g_assert_cmpstr(fault, ==, NULL);
}

static void assert_fails(char *fault)
{
    g_assert_nonnull(fault);
    g_free(fault);
}

/* Puts a new element in every place that each element has. */
static GBytes *add_everywhere(GBytes *original, gpointer data)
{
    g_autoptr(MusterDocument) document = open_bytes(original);
    g_assert_null(muster_document_problem(document));
    MusterElement *root = muster_document_root(document);
    muster_document_begin(document, "add");
    for (MusterElement *at = root; at; at = muster_element_following(at, NULL, NULL)) {
        if (muster_element_is(at, "entity") && !muster_element_get(at, "camoFileName"))
            muster_element_set(at, "camoFileName", "a & é.png");
        /* Injected elements must come through whole. */
        if (muster_element_is(at, "added") || muster_element_is(muster_element_parent(at), "later"))
            continue;
        for (MusterPlace place = MUSTER_PLACE_BEFORE; place <= MUSTER_PLACE_LAST_CHILD; place++) {
            if (place <= MUSTER_PLACE_AFTER ? at != root : !muster_element_is(at, "later"))
                muster_element_insert(at, place, "added", NULL);
        }
    }
    commit(document);
    return muster_document_dup_bytes(document);
}

/* Adds, changes, moves and removes. */
static GBytes *edit_everywhere(GBytes *original, gpointer data)
{
    g_autoptr(GBytes) added = add_everywhere(original, data);
    g_autoptr(MusterDocument) document = open_bytes(added);
    g_autoptr(GPtrArray) doomed = g_ptr_array_new();
    muster_document_begin(document, "edit");
    for (MusterElement *at = muster_document_root(document); at;
         at = muster_element_following(at, NULL, NULL)) {
        if (muster_element_is(at, "pilot"))
            muster_element_set(at, "gunnery", "0");
        if (muster_element_is(at, "added"))
            g_ptr_array_add(doomed, at);
    }
    for (guint i = 0; i < doomed->len; i++) {
        muster_element_move(doomed->pdata[i], muster_document_root(document), MUSTER_PLACE_FIRST_CHILD);
        muster_element_remove(doomed->pdata[i]);
    }
    commit(document);
    return muster_document_dup_bytes(document);
}

static gboolean is_subsequence(GBytes *part, GBytes *whole)
{
    gsize part_length, whole_length, matched = 0;
    const char *wanted = g_bytes_get_data(part, &part_length), *text = g_bytes_get_data(whole, &whole_length);
    for (gsize i = 0; i < whole_length && matched < part_length; i++)
        matched += text[i] == wanted[matched];
    return matched == part_length;
}

static void guard_file(const char *path)
{
    g_test_message("%s", path);
    g_autoptr(MusterDocument) document = open_path(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) original = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(GBytes) unedited = muster_document_dup_bytes(document);
    g_assert_true(g_bytes_equal(original, unedited));

    g_autoptr(GBytes) added = add_everywhere(original, NULL);
    g_assert_cmpuint(g_bytes_get_size(added), >, g_bytes_get_size(original));
    g_assert_true(is_subsequence(original, added));
    g_autoptr(GBytes) edited = edit_everywhere(original, NULL);
    assert_holds(test_find_stray_change(original, edited, touched));
    assert_holds(test_find_lost_injection(original, edit_everywhere, NULL));
    assert_holds(test_find_inexact_undo(document, g_bytes_hash(original), 40, test_edit_at_random, NULL));
}

static void guard_folder(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".mul")) {
            guard_file(path);
            count++;
        }
    }
    g_assert_cmpint(count, >, 0);
}

static void test_own_files(void)
{
    guard_folder(g_test_get_filename(G_TEST_DIST, "fuzz", "corpus", "splice", NULL));
    guard_folder(g_test_get_filename(G_TEST_DIST, "..", "data", "sample", NULL));
}

static void test_real_files(void)
{
    g_autofree char *folder = test_corpus_path("real");
    if (folder)
        guard_folder(folder);
}

static void test_random_edits(void)
{
    const char *text = "\uFEFF<r>]]<a/>>\r<b c='é'>\r\n\t<![CDATA[\n]]><d/> x<!--\n--></b>\n <?p?></r>";
    for (guint32 seed = 0; seed < 200; seed++) {
        g_autoptr(GBytes) bytes = encode(text, seed % 4 == 0 ? "UTF-16LE" : "UTF-8");
        g_autoptr(MusterDocument) document = open_bytes(bytes);
        assert_holds(test_find_inexact_undo(document, seed, 30, test_edit_at_random, NULL));
    }
}

/* A writer that drops whatever matches PATTERN. */
static GBytes *write_lossily(GBytes *original, gpointer pattern)
{
    g_autoptr(GBytes) edited = edit_everywhere(original, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_DOTALL, 0, NULL);
    char *text = g_regex_replace_literal(regex, g_bytes_get_data(edited, NULL), g_bytes_get_size(edited), 0,
                                         "", 0, NULL);
    return g_bytes_new_take(text, strlen(text));
}

static void test_guards_catch_lossy_writers(void)
{
    const char *losses[] = {"\\s+later\\d+ = '[^']*'", "<Later.*?</Later >", "<!--.*?-->", " later \\d+ &",
                            "\r"};
    g_autoptr(GBytes) original = bytes_of("<unit>\n<entity  later1 = 'x'><!--a--><Later>b</Later > later 1 "
                                          "&amp;<pilot\r\n x='1'/></entity></unit>");
    for (gsize i = 0; i < G_N_ELEMENTS(losses); i++) {
        assert_fails(test_find_lost_injection(original, write_lossily, (gpointer)losses[i]));
        g_autoptr(GBytes) written = write_lossily(original, (gpointer)losses[i]);
        assert_fails(test_find_stray_change(original, written, touched));
    }
    g_autoptr(GBytes) edited = edit_everywhere(original, NULL);
    assert_fails(test_find_stray_change(original, edited, (const char *const[]){"pilot@gunnery", NULL}));
}

/* Writes over the document's bytes behind the back of its index and its history. */
static void scribble(MusterDocument *document, GRand *random, gpointer text)
{
    MusterElement *root = muster_document_root(document);
    muster_element_get(root, "b");
    muster_element_insert(muster_element_first(root, NULL), MUSTER_PLACE_AFTER, "d", NULL);
    *strchr(text, '1') = '2';
}

static void test_guards_catch_untracked_edits(void)
{
    char text[] = "<a b='11'><c/></a>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(MusterDocument) document = open_bytes(bytes);
    assert_fails(test_find_inexact_undo(document, 1, 1, scribble, text));
    assert_fails(test_find_stale_index(document));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lossless/own-files", test_own_files);
    g_test_add_func("/lossless/real-files", test_real_files);
    g_test_add_func("/lossless/random-edits", test_random_edits);
    g_test_add_func("/lossless/guards-catch-lossy-writers", test_guards_catch_lossy_writers);
    g_test_add_func("/lossless/guards-catch-untracked-edits", test_guards_catch_untracked_edits);
    return g_test_run();
}
