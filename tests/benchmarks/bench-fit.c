/* Times a fit with no limits on skills, at the slowest of several caps, and the search for units that would
 * complete a formation. */
#include "support/benchmark.h"

#include <muster/fit.h>
#include <muster/lineup.h>

#define COMPANY_SECONDS 20e-3
#define ROUNDS 9
#define CAPS 10

typedef struct {
    MusterForce *force;
    int cap_step;
} Work;

static void fit_once(gpointer data)
{
    const Work *work = data;
    g_autoptr(MusterFit) fit = muster_fit_new(work->force, &(MusterFitLimits)MUSTER_FIT_NO_LIMITS, NULL);
    int span = muster_fit_highest(fit) - muster_fit_lowest(fit);

    muster_fit_aim(fit, muster_fit_lowest(fit) + span / CAPS * work->cap_step, NULL);
}

static double time_fits(MusterForce *force)
{
    double slowest = 0;

    for (int step = 1; step < CAPS; step++) {
        double seconds = benchmark_median(fit_once, &(Work){force, step}, ROUNDS);
        slowest = MAX(slowest, seconds);
    }
    return slowest;
}

static void suggest_once(gpointer force)
{
    g_autoptr(MusterLineup) lineup = muster_lineup_new(force, MUSTER_NO_LANCE);

    g_array_unref(muster_lineup_suggest(lineup, muster_formation_find("assault", NULL), NULL, "", CAPS));
}

static MusterForce *load(MusterLibrary *library, const char *relative)
{
    g_autofree char *path = benchmark_corpus_path(relative);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(MusterDocument) document = muster_document_load(file, NULL, NULL);

    return muster_force_new(document, library, MUSTER_EDITION_051);
}

int main(void)
{
    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    g_autoptr(MusterForce) company = load(library, "reference/force-12.mul");
    g_autoptr(MusterForce) army = load(library, "reference/force-1000.mul");

    benchmark_report("Fit a company", time_fits(company), COMPANY_SECONDS);
    benchmark_report("Fit 1,000 units", time_fits(army), 0);
    benchmark_report("Suggest units for a formation", benchmark_median(suggest_once, company, ROUNDS), 0);
    return 0;
}
