/* Times the sample company on paper. */
#include "support/benchmark.h"
#include "support/engine/forces.h"

#include "paint/paper/paper.h"

#define ROUNDS 9

static MusterPaper *lay_out(MusterForce *force)
{
    return muster_paper_new(
        force, &(MusterPaperOrder){"Company", MUSTER_PAPER_A4,
                                   MUSTER_PAPER_ROSTER | MUSTER_PAPER_SHEETS | MUSTER_PAPER_CARDS});
}

static void count_pages(gpointer force)
{
    muster_paper_unref(lay_out(force));
}

static void write_pdf(gpointer force)
{
    g_autoptr(MusterPaper) paper = lay_out(force);
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp("muster-XXXXXX.pdf", &stream, NULL);
    g_autoptr(GError) error = NULL;

    muster_paper_write_pdf(paper, file, NULL, NULL, NULL, &error);
    g_assert_no_error(error);
    g_file_delete(file, NULL, NULL);
}

int main(void)
{
    g_autofree char *path =
        g_build_filename(g_getenv("G_TEST_SRCDIR"), "../data/sample/sample-force.mul", NULL);
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = test_force_load(library, path);

    benchmark_report("Lay out a company’s roster, sheets and cards",
                     benchmark_median(count_pages, force, ROUNDS), 0);
    benchmark_report("Write them as a PDF", benchmark_median(write_pdf, force, ROUNDS), 0);
    return 0;
}
