/* Times the real muster-cli from start to exit, and search within the engine. */
#include "support/benchmark.h"
#include "support/engine/filters.h"

#include <glib/gstdio.h>
#include <muster/library.h>

#define FIRST_RUNS 7
#define LATER_RUNS 31

typedef struct {
    const char *install;
    const char *force;
    const char *index; /* removed before each run, or NULL */
} Run;

static void score_force(gpointer data)
{
    const Run *run = data;
    if (run->index)
        g_unlink(run->index);
    g_autofree char *program =
        g_build_filename(g_getenv("G_TEST_BUILDDIR"), "..", "app", "cli", "muster-cli", NULL);
    const char *words[] = {program, "force", run->force, "--library", run->install, NULL};
    int status = 0;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, NULL, NULL, &status, &error) ||
        !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s", program, error->message);
}

static void search_for_one_letter(gpointer library)
{
    g_ptr_array_unref(muster_library_search(library, "a", 0));
}

static void suggest(gpointer library)
{
    g_ptr_array_unref(muster_library_suggest(library, "Marauder MAD3R", 5));
}

static void run_filter(gpointer filter)
{
    g_ptr_array_unref(muster_filter_run(filter, 0));
}

/* A filter remembers damage at its range, so each run here is at another. */
static void run_at_new_range(gpointer filter)
{
    gboolean was_near = g_str_equal(muster_filter_find_term(filter, "at-range")->value, "8");
    muster_filter_add(filter, "at-range", was_near ? "9" : "8", NULL);
    run_filter(filter);
}

static void measure_filters(MusterLibrary *library)
{
    static const char *const filters[] = {
        "type=mek class=heavy,assault bv=:2000 skill=3/4",
        "quirk=easy_maintain,rugged_1",
        "equipment=Medium_Laser:2 equipment-class=missile",
        "at-range=7 damage=25: best-hit=10:",
        "faction=DC year=3050 sort=-availability",
        "sort=-cost",
        "sort=-name",
        "at-range=9 damage=1: sort=-damage",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(filters); i++) {
        g_autoptr(MusterFilter) filter = test_filter_new(library, filters[i]);
        benchmark_report(filters[i], benchmark_median(run_filter, filter, LATER_RUNS), 0.002);
    }
    g_autoptr(MusterFilter) filter = test_filter_new(library, "at-range=9 damage=1: sort=-damage");
    benchmark_report("The same at a new range", benchmark_median(run_at_new_range, filter, LATER_RUNS),
                     0.002);
}

int main(void)
{
    g_autofree char *install = benchmark_corpus_path("installs/0.50");
    g_autofree char *small = benchmark_corpus_path("reference/force-12.mul");
    g_autofree char *large = benchmark_corpus_path("reference/force-1000.mul");
    g_autofree char *cache = g_dir_make_tmp("muster-bench-XXXXXX", NULL);
    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    g_autoptr(MusterLibrary) library = muster_library_open(install, NULL, NULL, NULL, NULL);
    const char *index = muster_library_index_path(library);

    benchmark_report("First run: index and score every design",
                     benchmark_median(score_force, &(Run){install, small, index}, FIRST_RUNS), 0.7);
    benchmark_report("Later runs: start, open 12 units, print the value",
                     benchmark_median(score_force, &(Run){install, small}, LATER_RUNS), 0.030);
    benchmark_report("The same with 1,000 units",
                     benchmark_median(score_force, &(Run){install, large}, LATER_RUNS), 0.090);
    benchmark_report("Search every name for one letter",
                     benchmark_median(search_for_one_letter, library, LATER_RUNS), 0.002);
    benchmark_report("Suggest names for a near miss", benchmark_median(suggest, library, LATER_RUNS), 0);
    measure_filters(library);

    g_autofree char *folder = g_path_get_dirname(index);
    return g_unlink(index) || g_rmdir(folder) || g_rmdir(cache) ? EXIT_FAILURE : EXIT_SUCCESS;
}
