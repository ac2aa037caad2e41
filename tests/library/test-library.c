#include "support/engine/installs.h"
#include "support/support.h"

#include <muster/error.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_model(const MusterDesign *design, const char *model)
{
    g_assert_nonnull(design);
    g_assert_cmpstr(design->model, ==, model);
}

static const MusterLibraryProblem *assert_problem(const GPtrArray *problems, const char *file,
                                                  const char *cause)
{
    for (guint i = 0; i < problems->len; i++) {
        const MusterLibraryProblem *problem = problems->pdata[i];
        if (g_str_equal(problem->file, file)) {
            g_assert_nonnull(strstr(problem->message, file));
            g_assert_nonnull(strstr(problem->message, cause));
            return problem;
        }
    }
    g_error("no problem names %s", file);
}

static void test_samples(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_assert_null(muster_library_root(library));
    g_assert_null(muster_library_index_path(library));
    g_assert_false(muster_library_is_stale(library));
    g_autoptr(GPtrArray) problems = muster_library_problems(library);
    g_assert_cmpuint(problems->len, ==, 0);
    g_autoptr(GFile) folder = muster_library_file(library, "data/mekfiles");
    g_assert_cmpint(g_file_query_file_type(folder, G_FILE_QUERY_INFO_NONE, NULL), ==, G_FILE_TYPE_DIRECTORY);

    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_assert_cmpuint(entries->len, >=, 20);
    g_assert_cmpuint(entries->len, ==, muster_library_count(library));
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        const MusterDesign *design = muster_library_load(library, entry, NULL);
        g_assert_true(design == muster_library_resolve(library, entry->chassis, entry->model, NULL));
        g_assert_true(design == muster_library_find(library, entry->file, NULL));
    }
}

static void test_resolves_as_megamek(void)
{
    g_autofree char *tagged = test_install_mek_text("Tern", "B", "uuid:0190aaaa-bbbb-7ccc-8ddd-eeeeffff0001");
    g_autofree char *clan = test_install_mek_text("Skua", "Prime", "clanname:Jaeger");
    g_autofree char *bare = test_install_mek_text("Auk", "", NULL);
    test_install_write_zip("mm/data/mekfiles/unit_files.zip",
                           (const char *[]){"meks/b.mtf", tagged, "meks/c.mtf", clan, "meks/d.mtf", bare,
                                            "__MACOSX/meks/._b.mtf", "junk", NULL});
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern Mk II", "A");
    test_install_write(
        "mm/data/mekfiles/name_changes.txt",
        "\uFEFFOld Tern|Tern B\r\n# Auk 2|Auk\r\nToo Early|Middle\r\nMiddle|Old Tern\r\nAuk|Tern B\r\n");
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_assert_cmpuint(muster_library_count(library), ==, 4);

    assert_model(muster_library_resolve(library, "Tern", "Mk II A", NULL), "A");
    assert_model(muster_library_resolve(library, "B", "Tern", NULL), "B");
    assert_model(muster_library_resolve(library, "Auk", " ", NULL), "");
    assert_model(muster_library_resolve(library, "b.mtf", NULL, NULL), "B");
    assert_model(muster_library_resolve(library, "Skua (Jaeger)", "Prime", NULL), "Prime");
    assert_model(muster_library_resolve(library, "Auk", NULL, "0190AAAA-bbbb-7ccc-8ddd-eeeeffff0001"), "B");
    assert_model(muster_library_resolve(library, "Auk", NULL, "0190aaaa-bbbb-7ccc-8ddd-eeeeffff0002"), "");
    assert_model(muster_library_resolve(library, "Old", "Tern", ""), "B");
    assert_model(muster_library_resolve(library, "Middle", NULL, NULL), "B");
    g_assert_null(muster_library_resolve(library, "Too", "Early", NULL));
    g_assert_null(muster_library_resolve(library, "# Auk", "2", NULL));
    g_assert_null(muster_library_resolve(library, "tern", "b", NULL));
    g_assert_null(muster_library_resolve(library, "Skua", "Prime", NULL));
    g_assert_null(muster_library_resolve(library, "", "", ""));
}

static void test_every_unit_folder_is_read(void)
{
    g_autofree char *user = test_scratch_path("home");
    g_autofree char *settings =
        g_strdup_printf("<MegaMekSettings><store name=\"ClientSettings\">"
                        "<preference name=\"UserDir\" value=\"%s\"/></store></MegaMekSettings>",
                        user);
    test_install_write("home/mm/mmconf/clientsettings.xml", settings);
    test_install_write_mek("home/mm/data/mechfiles/1.mtf", "Tern", "1");
    test_install_write_mek("home/mm/data/mekfiles/deep/er/2.MTF", "Tern", "2");
    test_install_write_mek("home/mm/userdata/data/mekfiles/3.mtf", "Tern", "3");
    test_install_write_mek("home/mm/data/storyarcs/arc/data/mekfiles/4.mtf", "Tern", "4");
    test_install_write_mek("home/anywhere/5.mtf", "Tern", "5");
    test_install_write_mek("home/mm/data/mekfiles/unsupported/6.mtf", "Tern", "6");
    test_install_write_mek("home/mm/data/mekfiles/.mml_tmp/7.mtf", "Tern", "7");
    g_autofree char *ring = test_scratch_path("home/mm/data/mekfiles/deep/ring");
    g_autofree char *pipe = test_scratch_path("home/mm/data/mekfiles/pipe.mtf");
    g_assert_cmpint(symlink("..", ring), ==, 0);
    g_assert_cmpint(mkfifo(pipe, 0600), ==, 0);

    g_autoptr(MusterLibrary) library = test_install_open("home/mm");
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        g_string_append_printf(found, "%s%s ", entry->file, entry->custom ? "*" : "");
    }
    g_assert_cmpstr(found->str, ==, "1.mtf deep/er/2.MTF 3.mtf* 4.mtf anywhere/5.mtf* ");
}

static void assert_winner(const char *file, guint namesakes)
{
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    const MusterDesign *design = muster_library_resolve(library, "Tern", "A", NULL);
    g_assert_true(design == muster_library_find(library, file, NULL));
    g_assert_cmpuint(muster_library_count_namesakes(library, design), ==, namesakes);
    g_autoptr(GPtrArray) problems = muster_library_problems(library);
    g_assert_cmpuint(problems->len, ==, namesakes);
    g_assert_cmpint(assert_problem(problems, "b/t.mtf", file)->kind, ==, MUSTER_LIBRARY_PROBLEM_DUPLICATE);

    g_autoptr(GPtrArray) entries = muster_library_search(library, "tern", 0);
    for (guint i = 0; i < entries->len; i++)
        g_assert_cmpint(((const MusterEntry *)entries->pdata[i])->shadowed, ==, i > 0);
    g_assert_true(design != muster_library_find(library, "b/t.mtf", NULL));
}

static void test_custom_wins_then_path_order(void)
{
    g_autofree char *text = test_install_mek_text("Tern", "A", NULL);
    test_install_write_zip("mm/data/mekfiles/unit_files.zip",
                           (const char *[]){"b/t.mtf", text, "a/t.mtf", text, NULL});
    test_install_write("mm/data/storyarcs/arc/data/mekfiles/0.mtf", text);
    assert_winner("a/t.mtf", 2);
    test_install_write("mm/data/mekfiles/z.mtf", text);
    assert_winner("z.mtf", 3);
    test_install_write_zip("mm/data/mekfiles/Customs/pack.zip", (const char *[]){"y.mtf", text, NULL});
    assert_winner("y.mtf", 4);
}

static void test_bad_design_costs_only_itself(void)
{
    g_autofree char *sound = test_install_mek_text("Tern", "A", NULL);
    g_autofree char *huge = g_strnfill(MUSTER_MAX_DESIGN_BYTES + 1, '\n');
    test_install_write_zip("mm/data/mekfiles/unit_files.zip",
                           (const char *[]){"bomb.mtf", huge, "empty.blk", "", "sound.mtf", sound, NULL});
    test_install_write("mm/data/mekfiles/huge.mtf", huge);
    test_install_write("mm/data/mekfiles/letter.mtf", "Dear mother");
    test_install_write("mm/data/mekfiles/letter.zip", "Dear mother");
    test_install_write("mm/data/mekfiles/empty.zip", "");
    test_install_write("mm/data/mekfiles/name_changes.txt", "Auk;Tern A\nSkua|Tern A");

    for (int run = 0; run < 2; run++) {
        g_autoptr(MusterLibrary) library = test_install_open("mm");
        g_assert_cmpuint(muster_library_count(library), ==, 1);
        assert_model(muster_library_resolve(library, "Tern", "A", NULL), "A");
        g_autoptr(GPtrArray) problems = muster_library_problems(library);
        g_assert_cmpuint(problems->len, ==, 7);
        assert_problem(problems, "name_changes.txt", "Auk;Tern A");
        assert_model(muster_library_resolve(library, "Skua", NULL, NULL), "A");
        assert_problem(problems, "bomb.mtf", "limit");
        assert_problem(problems, "huge.mtf", "limit");
        assert_problem(problems, "letter.zip", "not a readable zip");
    }
}

static void test_member_name_in_any_locale(void)
{
    g_autofree char *text = test_install_mek_text("Tern", "A", NULL);
    test_install_write_zip("mm/data/mekfiles/u.zip", (const char *[]){"Götter/Möwe.mtf", text, NULL});
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    assert_model(muster_library_find(library, "Götter/Möwe.mtf", NULL), "A");
}

static void test_zip_of_nothing_is_sound(void)
{
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    test_install_write_zip("mm/data/mekfiles/u.zip", (const char *[]){NULL});
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_autoptr(GPtrArray) problems = muster_library_problems(library);
    g_assert_cmpuint(problems->len, ==, 0);
}

/* Writes a zip of three designs, and returns it. */
static GString *write_three(void)
{
    g_autofree char *a = test_install_mek_text("Tern", "A", NULL);
    g_autofree char *b = test_install_mek_text("Tern", "B", NULL);
    g_autofree char *c = test_install_mek_text("Tern", "C", NULL);
    test_install_write_zip("mm/data/mekfiles/u.zip",
                           (const char *[]){"a.mtf", a, "b.mtf", b, "c.mtf", c, NULL});
    g_autofree char *path = test_scratch_path("mm/data/mekfiles/u.zip");
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    return g_string_new_len(bytes, (gssize)length);
}

static gsize offset_in_member(const GString *zip, const char *name)
{
    return (char *)memmem(zip->str, zip->len, name, strlen(name)) - zip->str + 100;
}

static GPtrArray *open_with_loss(const GString *zip, const char *lost_model)
{
    g_autofree char *path = test_scratch_path("mm/data/mekfiles/u.zip");
    g_assert_true(g_file_set_contents(path, zip->str, (gssize)zip->len, NULL));
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_assert_cmpuint(muster_library_count(library), ==, 2);
    g_assert_null(muster_library_resolve(library, "Tern", lost_model, NULL));
    return muster_library_problems(library);
}

static void test_damaged_member(void)
{
    g_autoptr(GString) zip = write_three();
    zip->str[offset_in_member(zip, "b.mtf")] ^= 0x10;
    g_autoptr(GPtrArray) problems = open_with_loss(zip, "B");
    assert_problem(problems, "b.mtf", "damaged");
}

static void test_zip_cut_short(void)
{
    g_autoptr(GString) zip = write_three();
    g_string_truncate(zip, offset_in_member(zip, "c.mtf"));
    g_autoptr(GPtrArray) problems = open_with_loss(zip, "C");
    assert_problem(problems, "u.zip", "cut short");
    assert_problem(problems, "c.mtf", "damaged");
}

static void test_unknown_equipment_is_unscored(void)
{
    g_autofree char *sound = test_install_mek_text("Tern", "A", NULL);
    g_autoptr(GString) text = g_string_new(sound);
    g_assert_cmpuint(g_string_replace(text, "ISCASE", "Tea Urn", 0), ==, 1);
    test_install_write("mm/data/mekfiles/a.mtf", text->str);
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_autoptr(GPtrArray) entries = muster_library_search(library, "tern", 0);
    g_assert_nonnull(strstr(((const MusterEntry *)entries->pdata[0])->unknown, "Tea Urn"));
    g_assert_nonnull(strstr(muster_library_resolve(library, "Tern", "A", NULL)->unknown, "Tea Urn"));
}

typedef struct {
    const char *path, *version;
    guint designs;
    const char *chassis, *model;
} CorpusInstall;

static void test_corpus(gconstpointer data)
{
    const CorpusInstall *install = data;
    g_autofree char *root = test_corpus_path(install->path);
    if (!root)
        return;
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    g_assert_cmpstr(muster_library_version(library), ==, install->version);
    g_assert_cmpuint(muster_library_count(library), ==, install->designs);
    if (install->chassis)
        g_assert_nonnull(muster_library_resolve(library, install->chassis, install->model, NULL));

    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        const MusterDesign *design = muster_library_load(library, entry, NULL);
        g_assert_cmpint(design != muster_library_resolve(library, entry->chassis, entry->model, NULL), ==,
                        entry->shadowed);
        if (entry->unknown)
            continue;
        g_autofree MusterCondition *as_built = muster_condition_new(design);
        MusterScore score;
        muster_score(design, as_built, MUSTER_EDITION_CORE, &score);
        g_assert_cmpint(score.bv, ==, entry->bv[MUSTER_EDITION_CORE]);
    }
}

int main(int argc, char **argv)
{
    static const CorpusInstall zipped = {"installs/0.50", "0.50.07", 10242, "Timber Wolf (Mad Cat)", "A"};
    static const CorpusInstall older = {"installs/0.49", "0.49.12", 5450, "Atlas", "AS7-D"};
    static const CorpusInstall loose = {"installs/loose", NULL, 150};
    test_init(&argc, &argv);
    g_test_add_func("/library/samples", test_samples);
    g_test_add_func("/library/resolves-as-megamek", test_resolves_as_megamek);
    g_test_add_func("/library/every-unit-folder-is-read", test_every_unit_folder_is_read);
    g_test_add_func("/library/custom-wins-then-path-order", test_custom_wins_then_path_order);
    g_test_add_func("/library/bad-design-costs-only-itself", test_bad_design_costs_only_itself);
    g_test_add_func("/library/damaged-member", test_damaged_member);
    g_test_add_func("/library/member-name-in-any-locale", test_member_name_in_any_locale);
    g_test_add_func("/library/zip-of-nothing-is-sound", test_zip_of_nothing_is_sound);
    g_test_add_func("/library/zip-cut-short", test_zip_cut_short);
    g_test_add_func("/library/unknown-equipment-is-unscored", test_unknown_equipment_is_unscored);
    g_test_add_data_func("/library/corpus/zipped", &zipped, test_corpus);
    g_test_add_data_func("/library/corpus/older", &older, test_corpus);
    g_test_add_data_func("/library/corpus/loose", &loose, test_corpus);
    return g_test_run();
}
