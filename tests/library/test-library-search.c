#include "support/engine/installs.h"
#include "support/support.h"

#include <muster/error.h>

static MusterLibrary *open_birds(void)
{
    static const char *const names[][2] = {
        {"Tern", "TR7-D"},  {"Tern", "TR10-A"},           {"Tern", "TR7-D-DC"},     {"Tern II", "TR2-K"},
        {"Bittern", "B-1"}, {"Arctic Tern", "AT-1"},      {"Ternary", "X"},         {"Mĕngqín", "MNG-8L"},
        {"Støtte", "S-1"},  {"Skua (Sea Hawk)", "Prime"}, {"Skua (Sea Hawk)", "A"}, {"鷹", "1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf("mm/data/mekfiles/birds/%" G_GSIZE_FORMAT ".mtf", i);
        test_install_write_mek(path, names[i][0], names[i][1]);
    }
    return test_install_open("mm");
}

/* Takes over ENTRIES. */
static void assert_models(GPtrArray *entries, const char *expected)
{
    g_autoptr(GString) models = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(models, "%s%s", i ? " " : "", ((const MusterEntry *)entries->pdata[i])->model);
    g_ptr_array_unref(entries);
    g_assert_cmpstr(models->str, ==, expected);
}

static void test_search(void)
{
    static const char *const cases[][2] = {
        {"tern", "TR7-D TR7-D-DC TR10-A TR2-K X AT-1 B-1"},
        {"  TERN tr7d ", "TR7-D TR7-D-DC"},
        {"tr7-d tern", "TR7-D TR7-D-DC"},
        {"tern tr7 dc", "TR7-D-DC"},
        {"arctictern", "AT-1"},
        {"icte", ""},
        {"mengqin", "MNG-8L"},
        {"MĔNGQI\u0301N", "MNG-8L"},
        {"stotte", "S-1"},
        {"sea hawk prime", "Prime"},
        {"skuaprime", "Prime"},
        {"Skua (Sea Hawk) A", "A Prime"},
        {"鷹", "1"},
        {"\xFF tr10", "TR10-A"},
        {"albatross", ""},
    };
    g_autoptr(MusterLibrary) library = open_birds();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_models(muster_library_search(library, cases[i][0], 0), cases[i][1]);
    assert_models(muster_library_search(library, "", 3), "AT-1 B-1 MNG-8L");
    assert_models(muster_library_search(library, "-", 1), "AT-1");
}

static void test_suggest(void)
{
    g_autoptr(MusterLibrary) library = open_birds();
    assert_models(muster_library_suggest(library, "Tern TR7D", 1), "TR7-D");
    assert_models(muster_library_suggest(library, "Tren TR7-D", 1), "TR7-D");
    assert_models(muster_library_suggest(library, "Sea Hawk Prim", 1), "Prime");
    assert_models(muster_library_suggest(library, "Bittern Something Else", 0), "B-1");
    assert_models(muster_library_suggest(library, "Mengqim", 0), "MNG-8L");
    assert_models(muster_library_suggest(library, "Albatross ALB-3U", 0), "");
    assert_models(muster_library_suggest(library, "", 0), "");
    g_autofree char *endless = g_strnfill(100000, 'a');
    assert_models(muster_library_suggest(library, endless, 0), "");
}

static void test_find(void)
{
    static const char *const cases[][2] = {
        {"Tern TR7-D", "TR7-D"},      {"tern tr7-d", "TR7-D"}, {"birds/1.mtf", "TR10-A"},
        {"1.mtf", "TR10-A"},          {"Skua Prime", "Prime"}, {"sea hawk prime", "Prime"},
        {"Mengqin MNG-8L", "MNG-8L"},
    };
    g_autoptr(MusterLibrary) library = open_birds();
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(muster_library_find(library, cases[i][0], NULL)->model, ==, cases[i][1]);

    g_autoptr(GError) error = NULL;
    g_assert_null(muster_library_find(library, "Tern TR7D", &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND);
    g_assert_nonnull(strstr(error->message, "did you mean “Tern TR7-D”"));
    g_assert_null(muster_library_find(library, "Tern", NULL));
}

static void test_corpus(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (!root)
        return;
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    assert_models(muster_library_suggest(library, "Atlas AS7D", 1), "AS7-D");
    assert_models(muster_library_search(library, "timber wolf prime", 0), "Prime");
    assert_models(muster_library_search(library, "madcat prime", 1), "Prime");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/search/search", test_search);
    g_test_add_func("/search/suggest", test_suggest);
    g_test_add_func("/search/find", test_find);
    g_test_add_func("/search/corpus", test_corpus);
    return g_test_run();
}
