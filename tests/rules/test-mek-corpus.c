/* Published designs against MegaMek's figures and the rule book's worked examples. */
#include "support/engine/corpus-designs.h"
#include "support/engine/mek-text.h"
#include "support/support.h"
#include <muster/score.h>

static GPtrArray *files;

/* NULL, with the test skipped, if there is no corpus. */
static MusterDesign *read_named(const char *file_name)
{
    g_autofree char *path = test_corpus_path("installs/0.50/data/mekfiles");

    if (path == NULL)
        return NULL;
    if (files == NULL)
        files = test_load_design_files(path, ".mtf");
    for (guint i = 0; i < files->len; i++) {
        if (g_str_has_suffix(((TestDesignFile *)files->pdata[i])->name, file_name))
            return test_read_design_file(files->pdata[i]);
    }
    g_error("%s is not in the install", file_name);
}

/* Scores the condition, then makes it as built again. */
static MusterScore score_and_reset(const MusterDesign *design, MusterCondition *condition)
{
    MusterScore score;

    muster_score(design, condition, MUSTER_EDITION_051, &score);
    muster_condition_reset(condition, design);
    return score;
}

static void test_atlas(void)
{
    g_autoptr(MusterDesign) atlas = read_named("/Atlas AS7-D.mtf");
    g_autofree MusterCondition *condition = NULL;

    if (atlas == NULL)
        return;
    condition = muster_condition_new(atlas);
    g_assert_cmpint(score_and_reset(atlas, condition).bv, ==, 1897);
    g_assert_cmpint(muster_round(1897 * muster_skill_multiplier(3, 4)), ==, 2504);
    for (int location = 0; location < atlas->location_count; location++)
        condition->locations[location].armor = condition->locations[location].rear = 0;
    g_assert_cmpint(score_and_reset(atlas, condition).bv, ==, 985);
    muster_condition_set_structure(condition, atlas, RA, 0);
    g_assert_cmpint(score_and_reset(atlas, condition).bv, ==, 1719);
    muster_condition_set_slot_hit(condition, atlas, RL, 0, true);
    g_assert_cmpint(score_and_reset(atlas, condition).bv, ==, 1630);
    for (int slot = 0; slot < MUSTER_MEK_SLOTS; slot++)
        muster_condition_set_slot_hit(condition, atlas, CT, slot,
                                      muster_design_slot(atlas, CT, slot)->system == MUSTER_SYSTEM_ENGINE);
    g_assert_cmpint(score_and_reset(atlas, condition).bv, ==, 1631);
}

static void test_locust_gains_by_running_dry(void)
{
    g_autoptr(MusterDesign) locust = read_named("/Locust LCT-1V.mtf");
    g_autofree MusterCondition *condition = NULL;
    MusterScore fresh, dry;
    MusterAttribution why;

    if (locust == NULL)
        return;
    condition = muster_condition_new(locust);
    fresh = score_and_reset(locust, condition);
    condition->mounts[test_find_mount(locust, "IS Ammo MG - Full")].shots = 0;
    dry = score_and_reset(locust, condition);
    muster_attribute(&fresh, &dry, &why);
    g_assert_cmpint(fresh.bv, ==, 432);
    g_assert_cmpint(dry.bv, ==, 451);
    g_assert_cmpint(why.count, ==, 2);
    g_assert_cmpint(why.bars[0].term, ==, MUSTER_TERM_AMMUNITION);
    g_assert_cmpint(why.bars[1].term, ==, MUSTER_TERM_EXPLOSIVE);
    g_assert_cmpint(why.bars[1].bv, ==, 21);
}

static void test_shadow_hawk_with_acid(void)
{
    g_autoptr(MusterDesign) hawk = read_named("/Shadow Hawk SHD-2H.mtf");
    g_autofree MusterCondition *condition = NULL;
    const char *acid = "IS Ammo SRM-2 Acid";

    if (hawk == NULL)
        return;
    condition = muster_condition_new(hawk);
    g_assert_cmpint(score_and_reset(hawk, condition).bv, ==, 1064);
    muster_condition_set_munition(condition, hawk, test_find_mount(hawk, "IS Ammo SRM-2"),
                                  muster_equipment_find(acid, strlen(acid)), MUSTER_EDITION_051);
    g_assert_cmpint(score_and_reset(hawk, condition).bv, ==, 1069);
}

static void test_worked_examples(void)
{
    static const struct {
        const char *file;
        double defensive, offensive;
        int bv;
    } examples[] = {{"/Mongoose MON-66.mtf", 433.3, 325.08, 758},
                    {"/Thunderbolt TDR-10SE.mtf", 954.85, 1052.98, 2008}};

    for (gsize i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autoptr(MusterDesign) design = read_named(examples[i].file);
        g_autofree MusterCondition *condition = NULL;
        MusterScore score;

        if (design == NULL)
            return;
        condition = muster_condition_new(design);
        score = score_and_reset(design, condition);
        g_assert_cmpfloat_with_epsilon(score.defensive, examples[i].defensive, 0.005);
        g_assert_cmpfloat_with_epsilon(score.offensive, examples[i].offensive, 0.005);
        g_assert_cmpint(score.bv, ==, examples[i].bv);
    }
}

static void test_every_mek_scores(void)
{
    g_autofree char *installs = test_corpus_path("installs");
    g_autoptr(GPtrArray) all = NULL;

    if (installs == NULL)
        return;
    all = test_load_design_files(installs, ".mtf");
    g_assert_cmpuint(all->len, >, 0);
    for (guint i = 0; i < all->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(all->pdata[i]);
        g_autofree MusterCondition *condition = muster_condition_new(design);

        g_assert_cmpstr(design->unknown, ==, NULL);
        g_assert_cmpint(score_and_reset(design, condition).bv, >, 0);
    }
}

int main(int argc, char **argv)
{
    int status;

    test_init(&argc, &argv);
    g_test_add_func("/mek-corpus/atlas", test_atlas);
    g_test_add_func("/mek-corpus/locust-gains-by-running-dry", test_locust_gains_by_running_dry);
    g_test_add_func("/mek-corpus/shadow-hawk-with-acid", test_shadow_hawk_with_acid);
    g_test_add_func("/mek-corpus/worked-examples", test_worked_examples);
    g_test_add_func("/mek-corpus/every-mek-scores", test_every_mek_scores);
    status = g_test_run();
    g_clear_pointer(&files, g_ptr_array_unref);
    return status;
}
