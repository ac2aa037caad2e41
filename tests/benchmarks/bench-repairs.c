/* Times repairs over a thousand damaged units. */
#include "support/benchmark.h"
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"

#include <muster/review.h>

typedef struct {
    MusterForce *force;
    MusterReview *review;
} Work;

static void list_all(gpointer data)
{
    const MusterForce *force = ((const Work *)data)->force;

    for (int i = 0; i < muster_force_unit_count(force); i++)
        g_array_unref(muster_force_list_repairs(force, muster_force_unit(force, i)));
}

static void total(gpointer data)
{
    muster_review_free(muster_review_new(((const Work *)data)->force, NULL, 0));
}

static void choose(gpointer data)
{
    const MusterReview *review = ((const Work *)data)->review;

    g_array_unref(muster_force_best_repairs(review->force, (int *)review->kept->data, (int)review->kept->len,
                                            (review->bv_fresh - review->bv_base) / 2));
}

static void write_csv(gpointer data)
{
    g_free(muster_review_export(((const Work *)data)->review, MUSTER_REPORT_CSV, false));
}

static void carry_over(gpointer data)
{
    muster_document_unref(muster_review_next_mission(((const Work *)data)->review, NULL));
}

int main(void)
{
    g_autofree char *install = benchmark_corpus_path("installs/0.50");
    g_autoptr(MusterLibrary) library = muster_library_open(install, NULL, NULL, NULL, NULL);
    g_autofree char *record = test_large_list_text(library, 1000, TEST_LIST_RECORD, 1);
    g_autoptr(MusterForce) force = test_force_new(library, record);
    g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
    Work work = {force, review};

    g_print("%d units, of which %u are kept and need %d repairs\n", muster_force_unit_count(force),
            review->kept->len, review->repairs);
    benchmark_report("list, price and value every repair", benchmark_median(list_all, &work, 5), 0);
    benchmark_report("total the parts", benchmark_median(total, &work, 5), 0);
    benchmark_report("choose the best repairs for half the loss", benchmark_median(choose, &work, 5), 0);
    benchmark_report("export as CSV", benchmark_median(write_csv, &work, 5), 0);
    benchmark_report("write the next mission's list", benchmark_median(carry_over, &work, 5), 0);
    return 0;
}
