/* Times wear, from nothing to conditions that meet a target. */
#include "support/benchmark.h"

#include <muster/force-edit.h>
#include <muster/wear.h>

#define TARGET_SECONDS 1e-3
#define COMPANY 12
#define ROUNDS 3
/* One design in this many is timed. */
#define STRIDE 10

typedef struct {
    MusterForce *force;
    MusterWearStyle style;
    guint32 seed;
} Work;

static void wear_halfway(gpointer data)
{
    const Work *work = data;
    g_autoptr(MusterWear) wear = muster_wear_new(work->force, NULL, 0, work->style, work->seed, NULL);

    muster_wear_aim(wear, (muster_wear_floor(wear) + muster_wear_present(wear)) / 2, NULL);
}

static void report(const char *what, const char *figure, GArray *times, double fraction, int units)
{
    g_autofree char *label = g_strdup_printf("%s, %s", what, figure);

    benchmark_report(label, benchmark_percentile((double *)times->data, times->len, fraction),
                     units * TARGET_SECONDS);
}

static void time_forces(MusterLibrary *library, const char *what, MusterWearStyle style, int units)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(MusterForce) force = NULL;

    for (guint i = 0; i < entries->len; i += STRIDE) {
        const MusterEntry *entry = entries->pdata[i];
        if (entry->unknown || entry->shadowed)
            continue;
        force = force ? force : muster_force_new_empty(library, MUSTER_EDITION_051);
        muster_force_add(force, muster_library_load(library, entry, NULL), MUSTER_NO_UNIT, NULL);
        if (muster_force_unit_count(force) < units)
            continue;
        double seconds = benchmark_median(wear_halfway, &(Work){force, style, i}, ROUNDS);
        g_array_append_val(times, seconds);
        g_clear_pointer(&force, muster_force_unref);
    }
    report(what, "median", times, 0.5, units);
    report(what, "99th percentile", times, 0.99, units);
}

int main(void)
{
    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, &error);

    g_assert_no_error(error);
    time_forces(library, "Wear a unit evenly", MUSTER_WEAR_EVEN, 1);
    time_forces(library, "Wear a unit by battle", MUSTER_WEAR_BATTLE, 1);
    time_forces(library, "Wear a company by battle", MUSTER_WEAR_BATTLE, COMPANY);
    return 0;
}
