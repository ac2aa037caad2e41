/* Over random damage: the bars sum exactly, and the working adds up to the score. */
#include "support/engine/corpus-designs.h"
#include "support/engine/random-damage.h"
#include "support/support.h"
#include <muster/score.h>

#define SEED 3025

static void add_line(const MusterWorkingLine *line, void *data)
{
    double *terms = data;

    g_assert_true(line->what != NULL || line->equipment != MUSTER_NO_EQUIPMENT);
    if (line->is_factor)
        terms[line->term] *= line->base * line->multiplier;
    else
        terms[line->term] += line->base * line->multiplier;
}

static void check_working(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                          const MusterScore *score)
{
    double terms[MUSTER_TERM_COUNT];
    MusterScore explained;

    for (int term = 0; term < MUSTER_TERM_COUNT; term++)
        terms[term] = muster_term_is_factor(term);
    muster_score_explain(design, condition, edition, &explained, add_line, terms);
    g_assert_cmpfloat(explained.exact, ==, score->exact);
    for (int term = 0; term < MUSTER_TERM_COUNT; term++)
        g_assert_cmpfloat_with_epsilon(terms[term], score->terms[term], 1e-6);
    g_assert_cmpfloat(score->terms[MUSTER_TERM_EXPLOSIVE], <=, 0);
    g_assert_cmpfloat(score->terms[MUSTER_TERM_HEAT], <=, 0);
}

static void check_bars(const MusterScore *before, const MusterScore *after)
{
    MusterAttribution attribution;
    int sum = 0;

    muster_attribute(before, after, &attribution);
    for (int i = 0; i < attribution.count; i++) {
        const MusterBar *bar = &attribution.bars[i];
        double change = after->terms[bar->term] - before->terms[bar->term];

        /* No bar is empty, blames a term that stood still, or points against its term. */
        g_assert_cmpfloat(bar->bv * change, >, 0);
        g_assert_true(i == 0 || bar[-1].bv <= bar->bv);
        sum += bar->bv;
    }
    g_assert_cmpint(sum, ==, after->bv - before->bv);
}

static void check_designs_in(const char *folder, const char *extension, int rounds)
{
    g_autoptr(GPtrArray) files = test_load_design_files(folder, extension);
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);

    g_assert_cmpuint(files->len, >, 0);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(files->pdata[i]);
        g_autofree MusterCondition *condition = muster_condition_new(design);

        for (int round = 0; design->unknown == NULL && round < rounds; round++) {
            MusterEdition edition = round % MUSTER_EDITION_COUNT;
            MusterScore fresh, damaged;

            muster_condition_reset(condition, design);
            muster_score(design, condition, edition, &fresh);
            test_damage_at_random(condition, design, random);
            muster_score(design, condition, edition, &damaged);
            check_working(design, condition, edition, &damaged);
            check_bars(&fresh, &damaged);
            check_bars(&damaged, &fresh);
            check_bars(&damaged, &damaged);
        }
    }
}

static void test_samples(gconstpointer extension)
{
    check_designs_in(g_test_get_filename(G_TEST_DIST, "..", "data", "sample", NULL), extension, 600);
}

static void test_published(gconstpointer extension)
{
    g_autofree char *folder = test_corpus_path("installs/0.50/data/mekfiles");

    if (folder != NULL)
        check_designs_in(folder, extension, MUSTER_EDITION_COUNT);
}

/* Armour is valued at the final factor, and the factor against the starting subtotal. */
static void test_shares(void)
{
    MusterScore before = {.bv = 150,
                          .terms = {[MUSTER_TERM_ARMOR] = 100,
                                    [MUSTER_TERM_DEFENSIVE_FACTOR] = 1.5,
                                    [MUSTER_TERM_OVERALL_FACTOR] = 1}};
    MusterScore after = {.bv = 66,
                         .terms = {[MUSTER_TERM_ARMOR] = 60,
                                   [MUSTER_TERM_DEFENSIVE_FACTOR] = 1.1,
                                   [MUSTER_TERM_OVERALL_FACTOR] = 1}};
    MusterAttribution attribution;

    muster_attribute(&before, &after, &attribution);
    g_assert_cmpint(attribution.count, ==, 2);
    g_assert_cmpint(attribution.bars[0].term, ==, MUSTER_TERM_ARMOR);
    g_assert_cmpint(attribution.bars[0].bv, ==, -44);
    g_assert_cmpint(attribution.bars[1].bv, ==, -40);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/attribution/shares", test_shares);
    g_test_add_data_func("/attribution/sample-meks", ".mtf", test_samples);
    g_test_add_data_func("/attribution/sample-others", ".blk", test_samples);
    g_test_add_data_func("/attribution/published-meks", ".mtf", test_published);
    g_test_add_data_func("/attribution/published-others", ".blk", test_published);
    return g_test_run();
}
