/* Reading and scoring, as means over every Mek of the corpus. */
#include "support/benchmark.h"
#include "support/corpus-meks.h"
#include "support/random-damage.h"
#include <muster/score.h>

#define ROUNDS 21
/* A slider scores one unit again and again. */
#define RESCORES 8

typedef struct {
    GPtrArray *files, *designs, *conditions;
    gint64 total; /* keeps the work from being optimised away */
} Meks;

static int value_of(const MusterDesign *design, const MusterCondition *condition)
{
    MusterScore score = {0};

    if (design->unknown == NULL)
        muster_score(design, condition, MUSTER_EDITION_051, &score);
    return score.bv;
}

static void rescore(gpointer data)
{
    Meks *meks = data;

    for (guint i = 0; i < meks->designs->len; i++) {
        for (int again = 0; again < RESCORES; again++)
            meks->total += value_of(meks->designs->pdata[i], meks->conditions->pdata[i]);
    }
}

static void read_and_score(gpointer data)
{
    Meks *meks = data;

    for (guint i = 0; i < meks->files->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(meks->files->pdata[i]);
        g_autofree MusterCondition *condition = muster_condition_new(design);

        meks->total += value_of(design, condition);
    }
}

int main(void)
{
    g_autofree char *folder = benchmark_corpus_path("installs/0.50/data/mekfiles");
    g_autoptr(GPtrArray) files = test_load_mek_files(folder);
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)muster_design_unref);
    g_autoptr(GPtrArray) conditions = g_ptr_array_new_with_free_func(free);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Meks meks = {files, designs, conditions};

    for (guint i = 0; i < files->len; i++) {
        MusterDesign *design = test_read_design_file(files->pdata[i]);
        MusterCondition *condition = muster_condition_new(design);

        test_damage_at_random(condition, design, random);
        g_ptr_array_add(designs, design);
        g_ptr_array_add(conditions, condition);
    }
    benchmark_report("Re-score a damaged Mek, library mean",
                     benchmark_median(rescore, &meks, ROUNDS) / (files->len * RESCORES), 1.9e-6);
    benchmark_report("Read a .mtf and score it", benchmark_median(read_and_score, &meks, ROUNDS) / files->len,
                     33e-6);
    return meks.total > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
