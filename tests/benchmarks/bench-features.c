/* Every feature of the window, at each size of list and on a library ten times the size. Each tour runs in a
 * fresh copy of this program, so that it pays for all that is done only once.
 *
 * One part of one tour, for a profiler: bench-features UNITS [PART [INSTALL]] */
#include "features/tour.h"
#include "session/work.h"
#include "support/benchmark.h"
#include "support/engine/large-inputs.h"
#include "support/window/file-drag.h"

#define BATCH_FILES 200
#define BATCH_UNITS 4
#define EVERY_PART "all"

static const struct {
    const char *name;
    void (*tour)(const Lists *lists);
} parts[] = {
    {"files", tour_files},
    {"roster", tour_roster},
    {"pages", tour_pages},
    {"library", tour_library},
    {"check", tour_check},
    {"repairs", tour_repairs},
    {"transport", tour_transport},
    {"campaign", tour_campaign},
    {"dialogs", tour_dialogs},
    {"output", tour_output},
    {"interruptions", tour_interruptions},
};

static char *write_batch(MusterLibrary *library)
{
    g_autofree char *text = test_large_list_text(library, BATCH_UNITS, TEST_LIST_PLAIN, 0);
    for (int i = 0; i < BATCH_FILES; i++) {
        g_autofree char *name = g_strdup_printf("entries/%d.mul", i);
        g_free(test_scratch_file(name, text));
    }
    return test_scratch_path("entries");
}

static Lists write_lists(const char *root, int size)
{
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    g_print("%'d units, on a library of %'u designs\n", size, muster_library_count(library));
    return (Lists){test_large_list_file(library, size, TEST_LIST_PLAIN),
                   test_large_list_file(library, size, TEST_LIST_RECORD),
                   test_large_list_file(library, size, TEST_LIST_NO_LANCES | TEST_LIST_FAULTY),
                   write_batch(library)};
}

static void run_tour(int size, const char *part, const char *root)
{
    Lists lists = write_lists(root, size);
    g_setenv("MUSTER_LIBRARY", root, TRUE);
    test_application();
    stalls_init();
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (g_str_equal(part, EVERY_PART) || g_str_equal(part, parts[i].name))
            parts[i].tour(&lists);
    stalls_print_summary();
    g_free(lists.list);
    g_free(lists.record);
    g_free(lists.untidy);
    g_free(lists.folder);
}

static void spawn_tour(const char *program, int size, const char *root)
{
    g_autofree char *units = g_strdup_printf("%d", size);
    const char *command[] = {program, units, EVERY_PART, root, NULL};
    int status = 0;
    g_assert_true(
        g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, NULL));
    g_assert_true(g_spawn_check_wait_status(status, NULL));
}

int main(int argc, char **argv)
{
    /* The third is the longest list that is edited without a worker. */
    static const int sizes[] = {4, 36, MUSTER_MANY_UNITS - 1, 1000, 10000};
    test_drag_init(argc, argv);
    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    /* Each tour starts with no campaigns, drafts or presets. */
    g_autofree char *scratch = g_build_filename(g_getenv("XDG_RUNTIME_DIR"), "XXXXXX", NULL);
    g_setenv("XDG_RUNTIME_DIR", g_mkdtemp(scratch), TRUE);
    test_window_init(&argc, &argv);
    if (argc > 1) {
        run_tour((int)g_ascii_strtoll(argv[1], NULL, 10), argc > 2 ? argv[2] : EVERY_PART,
                 argc > 3 ? argv[3] : root);
        return EXIT_SUCCESS;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        spawn_tour(argv[0], sizes[i], root);
    g_autofree char *tenfold = test_tenfold_install(root);
    spawn_tour(argv[0], 36, tenfold);
    return EXIT_SUCCESS;
}
