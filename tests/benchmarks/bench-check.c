#include "support/benchmark.h"
#include "support/engine/large-inputs.h"

#include <glib/gstdio.h>
#include <muster/check.h>

#define LANCES 500
#define ROUNDS 11

typedef struct {
    MusterLibrary *library;
    GPtrArray *files;
} Work;

static void check_files(gpointer data)
{
    const Work *work = data;
    g_ptr_array_unref(
        muster_check_files(work->files, work->library, MUSTER_EDITION_051, NULL, NULL, NULL, NULL, NULL));
}

static double time_files(MusterLibrary *library, int file_count, int units)
{
    g_autofree char *folder = g_dir_make_tmp("muster-bench-XXXXXX", NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    g_autofree char *text = test_large_list_text(library, units, TEST_LIST_FAULTY, 1);

    for (int i = 0; i < file_count; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d.mul", folder, i);
        g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
        g_ptr_array_add(files, g_file_new_for_path(path));
    }
    double seconds = benchmark_median(check_files, &(Work){library, files}, ROUNDS);
    for (guint i = 0; i < files->len; i++)
        g_file_delete(files->pdata[i], NULL, NULL);
    g_rmdir(folder);
    return seconds;
}

int main(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    double thousand = time_files(library, 1, 1000);

    benchmark_report("Load and check 500 lances", time_files(library, LANCES, 4), 1);
    benchmark_report("Load and check 1,000 units", thousand, 0);
    benchmark_report("Load and check 10,000 units", time_files(library, 1, 10000), 12 * thousand);
    return 0;
}
