#include "support/engine/installs.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <utime.h>

/* Enough for several batches, threads and database pages. */
#define DESIGNS 200

static void write_install(void)
{
    for (int i = 0; i < DESIGNS; i++) {
        g_autofree char *path = g_strdup_printf("mm/data/mekfiles/%03d.mtf", i);
        g_autofree char *model = g_strdup_printf("%d", i);
        test_install_write_mek(path, "Tern", model);
    }
}

static void assert_whole(MusterLibrary *library)
{
    for (int i = 0; i < DESIGNS; i++) {
        g_autofree char *model = g_strdup_printf("%d", i);
        const MusterDesign *design = muster_library_resolve(library, "Tern", model, NULL);
        g_assert_nonnull(design);
        g_assert_cmpstr(design->model, ==, model);
        g_assert_cmpfloat(design->tons, ==, 55);
    }
    g_autoptr(GPtrArray) entries = muster_library_search(library, "tern", 0);
    g_assert_cmpuint(entries->len, ==, DESIGNS);
    g_autoptr(GPtrArray) problems = muster_library_problems(library);
    g_assert_cmpuint(problems->len, ==, 0);
}

/* Returns the index's path. */
static char *assert_opens_as(MusterIndexState state)
{
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_assert_cmpint(muster_library_index_state(library), ==, state);
    return g_strdup(muster_library_index_path(library));
}

static guint count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (listing && g_dir_read_name(listing))
        count++;
    return count;
}

static guint count_cached_files(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "muster", NULL);
    return count_files(folder);
}

static void assert_change_is_noticed(const char *path, const char *text)
{
    g_autoptr(MusterLibrary) before = test_install_open("mm");
    g_assert_false(muster_library_is_stale(before));
    g_autofree char *absolute = test_scratch_path(path);
    if (text)
        test_install_write(path, text);
    else
        g_assert_cmpint(g_unlink(absolute), ==, 0);
    g_assert_true(muster_library_is_stale(before));
    g_free(assert_opens_as(MUSTER_INDEX_STALE));
    g_free(assert_opens_as(MUSTER_INDEX_CURRENT));
    g_assert_nonnull(muster_library_resolve(before, "Tern", "A", NULL));
}

static void test_staleness(void)
{
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    g_autofree char *path = assert_opens_as(MUSTER_INDEX_MISSING);
    g_assert_true(g_str_has_prefix(path, g_get_user_cache_dir()));
    g_autofree char *units = test_scratch_path("mm/data/mekfiles");
    g_assert_cmpuint(count_files(units), ==, 1);

    test_install_write("mm/data/mekfiles/units.cache", "MegaMek's own");
    g_free(assert_opens_as(MUSTER_INDEX_CURRENT));
    assert_change_is_noticed("mm/userdata/data/mekfiles/b.mtf", "new");
    assert_change_is_noticed("mm/userdata/data/mekfiles/b.mtf", "longer");
    assert_change_is_noticed("mm/userdata/data/mekfiles/b.mtf", NULL);
    assert_change_is_noticed("mm/data/mekfiles/name_changes.txt", "Old|Tern A");
    assert_change_is_noticed("mm/docs/history.txt", "0.51.01");
    g_assert_cmpuint(count_cached_files(), ==, 1);
}

static void overwrite(const char *path, const char *bytes, gsize length)
{
    FILE *file = fopen(path, "wb");
    g_assert_nonnull(file);
    g_assert_cmpuint(fwrite(bytes, 1, length, file), ==, length);
    g_assert_cmpint(fclose(file), ==, 0);
}

static void test_any_damage_is_mended(void)
{
    write_install();
    g_autofree char *path = assert_opens_as(MUSTER_INDEX_MISSING);
    g_autofree char *sound = NULL;
    gsize length = 0;
    g_assert_true(g_file_get_contents(path, &sound, &length, NULL));
    overwrite(path, "not a database", 14);
    g_free(assert_opens_as(MUSTER_INDEX_DAMAGED));

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 60; round++) {
        g_autofree char *damaged = g_memdup2(sound, length);
        gsize at = g_rand_int_range(random, 0, (int)length);
        if (round % 3 == 0)
            memset(damaged + at / 4096 * 4096, 0, 4096);
        else
            damaged[round % 2 ? at : at / 16384 * 16384 + at % 32] ^= 1 << at % 7;
        overwrite(path, damaged, round % 10 == 0 ? at : length);
        g_autoptr(MusterLibrary) library = test_install_open("mm");
        assert_whole(library);
    }
}

static void test_entries_outlive_mending(void)
{
    write_install();
    g_autofree char *path = assert_opens_as(MUSTER_INDEX_MISSING);
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);

    g_autofree char *first = test_scratch_path("mm/data/mekfiles/000.mtf");
    g_assert_cmpint(g_unlink(first), ==, 0);
    overwrite(path, "", 0);
    g_assert_cmpstr(muster_library_load(library, entries->pdata[100], NULL)->model, ==, "100");
    g_autoptr(GError) error = NULL;
    g_assert_null(muster_library_load(library, entries->pdata[0], &error));
    g_assert_nonnull(strstr(error->message, "000.mtf"));
}

static void assert_works_in_memory(void)
{
    g_autoptr(MusterLibrary) library = test_install_open("mm");
    g_assert_null(muster_library_index_path(library));
    assert_whole(library);
    g_assert_cmpuint(count_cached_files(), ==, 0);
}

static void test_unwritable_cache(void)
{
    write_install();
    g_autofree char *obstacle = g_build_filename(g_get_user_cache_dir(), "muster", NULL);
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    overwrite(obstacle, "", 0);
    assert_works_in_memory();
}

static void test_full_disk(void)
{
    write_install();
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max}), ==, 0);
    assert_works_in_memory();
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &usual), ==, 0);
}

typedef struct {
    int done, calls;
    GCancellable *cancellable;
} Watch;

static void watch_progress(int done, int total, gpointer data)
{
    Watch *watch = data;
    g_assert_cmpint(total, ==, DESIGNS);
    g_assert_cmpint(done, >=, watch->done);
    watch->done = done;
    watch->calls++;
    if (done > 0)
        g_cancellable_cancel(watch->cancellable);
}

static void test_progress_and_cancelling(void)
{
    write_install();
    g_autofree char *root = test_scratch_path("mm");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_assert_null(
        muster_library_open(root, watch_progress, &(Watch){.cancellable = cancellable}, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(count_cached_files(), ==, 0);

    Watch watch = {0};
    muster_library_unref(muster_library_open(root, watch_progress, &watch, NULL, NULL));
    g_assert_cmpint(watch.done, ==, DESIGNS);
    g_assert_cmpint(watch.calls, >, 2);

    watch = (Watch){0};
    muster_library_unref(muster_library_open(root, watch_progress, &watch, NULL, NULL));
    g_assert_cmpint(watch.calls, ==, 0);
    muster_library_unref(muster_library_rebuild(root, watch_progress, &watch, NULL, NULL));
    g_assert_cmpint(watch.done, ==, DESIGNS);
}

static gpointer rebuild_and_read(gpointer shared)
{
    for (int round = 0; round < 3; round++) {
        g_autoptr(MusterLibrary) opened = test_install_open("mm");
        g_autoptr(MusterLibrary) rebuilt =
            muster_library_rebuild(muster_library_root(shared), NULL, NULL, NULL, NULL);
        g_assert_cmpint(muster_library_index_state(opened), ==, MUSTER_INDEX_CURRENT);
        assert_whole(opened);
        assert_whole(rebuilt);
        assert_whole(shared);
    }
    return NULL;
}

static void test_several_copies(void)
{
    write_install();
    g_autoptr(MusterLibrary) shared = test_install_open("mm");
    GThread *threads[3];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, rebuild_and_read, shared);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
    g_assert_cmpuint(count_cached_files(), ==, 1);
}

static void test_leftovers_are_swept(void)
{
    test_install_write_mek("mm/data/mekfiles/a.mtf", "Tern", "A");
    g_autofree char *path = assert_opens_as(MUSTER_INDEX_MISSING);
    g_autofree char *abandoned = g_strconcat(path, ".AAAAAA", NULL);
    g_autofree char *in_progress = g_strconcat(path, ".BBBBBB", NULL);
    overwrite(abandoned, "", 0);
    overwrite(in_progress, "", 0);
    g_assert_cmpint(g_utime(abandoned, &(struct utimbuf){1, 1}), ==, 0);
    test_install_write_mek("mm/data/mekfiles/b.mtf", "Tern", "B");
    g_free(assert_opens_as(MUSTER_INDEX_STALE));
    g_assert_false(g_file_test(abandoned, G_FILE_TEST_EXISTS));
    g_assert_true(g_file_test(in_progress, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/index/staleness", test_staleness);
    g_test_add_func("/index/any-damage-is-mended", test_any_damage_is_mended);
    g_test_add_func("/index/entries-outlive-mending", test_entries_outlive_mending);
    g_test_add_func("/index/unwritable-cache", test_unwritable_cache);
    g_test_add_func("/index/full-disk", test_full_disk);
    g_test_add_func("/index/progress-and-cancelling", test_progress_and_cancelling);
    g_test_add_func("/index/several-copies", test_several_copies);
    g_test_add_func("/index/leftovers-are-swept", test_leftovers_are_swept);
    return g_test_run();
}
