/* Reading and scoring, as means over every design of the corpus. */
#include "support/benchmark.h"
#include "support/engine/corpus-designs.h"
#include "support/engine/random-damage.h"
#include <muster/cost.h>
#include <muster/score.h>

#define ROUNDS 21
/* A slider scores one unit again and again. */
#define RESCORES 8

typedef struct {
    GPtrArray *files, *designs, *conditions;
    gint64 total; /* keeps the work from being optimised away */
} Designs;

static int value_of(const MusterDesign *design, const MusterCondition *condition)
{
    MusterScore score = {0};

    if (design->unknown == NULL)
        muster_score(design, condition, MUSTER_EDITION_051, &score);
    return score.bv;
}

static void rescore(gpointer data)
{
    Designs *all = data;

    for (guint i = 0; i < all->designs->len; i++) {
        for (int again = 0; again < RESCORES; again++)
            all->total += value_of(all->designs->pdata[i], all->conditions->pdata[i]);
    }
}

static void price(gpointer data)
{
    Designs *all = data;

    for (guint i = 0; i < all->designs->len; i++) {
        const MusterDesign *design = all->designs->pdata[i];

        if (design->unknown == NULL)
            all->total += muster_cost(design, NULL).loaded;
    }
}

static void read_and_score(gpointer data)
{
    Designs *all = data;

    for (guint i = 0; i < all->files->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(all->files->pdata[i]);
        g_autofree MusterCondition *condition = muster_condition_new(design);

        all->total += value_of(design, condition);
    }
}

/* Fighters have the target of any other unit. Large craft have none, and are shown against the same. */
static void measure_aerospace(const Designs *all, double target)
{
    for (MusterFamily family = MUSTER_FAMILY_FIGHTER; family <= MUSTER_FAMILY_STATION; family++) {
        g_autoptr(GPtrArray) designs = g_ptr_array_new();
        g_autoptr(GPtrArray) conditions = g_ptr_array_new();
        g_autofree char *name = g_strdup_printf("Re-score a damaged %s", muster_family_key(family));
        Designs some = {NULL, designs, conditions};

        for (guint i = 0; i < all->designs->len; i++) {
            if (((const MusterDesign *)all->designs->pdata[i])->family == family) {
                g_ptr_array_add(designs, all->designs->pdata[i]);
                g_ptr_array_add(conditions, all->conditions->pdata[i]);
            }
        }
        if (designs->len > 0)
            benchmark_report(name, benchmark_median(rescore, &some, ROUNDS) / (designs->len * RESCORES),
                             target);
    }
}

typedef struct {
    const char *extension, *rescoring, *reading;
    double rescoring_target, reading_target;
} Format;

static bool measure(const Format *format)
{
    g_autofree char *folder = benchmark_corpus_path("installs/0.50/data/mekfiles");
    g_autoptr(GPtrArray) files = test_load_design_files(folder, format->extension);
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)muster_design_unref);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new_with_free_func(free);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Designs all = {files, designs, conditions};

    for (guint i = 0; i < files->len; i++) {
        MusterDesign *design = test_read_design_file(files->pdata[i]);
        MusterCondition *condition = muster_condition_new(design);

        test_damage_at_random(condition, design, random);
        g_ptr_array_add(designs, design);
        g_ptr_array_add(conditions, condition);
    }
    benchmark_report(format->rescoring, benchmark_median(rescore, &all, ROUNDS) / (files->len * RESCORES),
                     format->rescoring_target);
    benchmark_report(format->reading, benchmark_median(read_and_score, &all, ROUNDS) / files->len,
                     format->reading_target);
    benchmark_report("Work out the cost of one of those", benchmark_median(price, &all, ROUNDS) / files->len,
                     0);
    measure_aerospace(&all, format->rescoring_target);
    return all.total > 0;
}

int main(void)
{
    static const Format meks = {".mtf", "Re-score a damaged Mek, library mean", "Read a .mtf and score it",
                                1.9e-6, 33e-6};
    static const Format others = {".blk", "Re-score any other damaged unit, library mean",
                                  "Read a .blk and score it", 20e-6, 20e-6};

    return measure(&meks) && measure(&others) ? EXIT_SUCCESS : EXIT_FAILURE;
}
