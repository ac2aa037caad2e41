#include "support/engine/blk-text.h"
#include "support/engine/mek-text.h"
#include "support/engine/scored-unit.h"
#include "support/support.h"
#include <muster/refit.h>

/* ATTRIBUTES is "name=value" pairs, joined by spaces. */
static const MusterDesign *refit_platoon(const char *attributes)
{
    g_autoptr(MusterDesign) platoon = test_blk_read(PLAIN_PLATOON);
    g_auto(GStrv) words = g_strsplit_set(attributes, "= ", -1);
    MusterRefit *refit = muster_refit_new(platoon);

    for (char **word = words; *word != NULL; word += 2)
        muster_refit_set(refit, word[0], word[1]);
    return muster_refit_finish(refit);
}

static void test_platoon_matches_one_built_so(void)
{
    static const char *const cases[][2] = {
        {"armorDivisor=2.0", "armorDivisor=2.0;" PLAIN_PLATOON},
        {"sneakCamo=1 sneakECM=1", "sneakcamo=true;sneakecm=true;" PLAIN_PLATOON},
        {"armorEncumbering=1", "encumberingarmor=true;" PLAIN_PLATOON},
        {"squadNum=2", "squadn=2;" PLAIN_PLATOON},
        {"infantrySpecializations=1", "specialization=1;" PLAIN_PLATOON},
        {"implants=pl_tail::dermal_armor", "augmentation=dermal_armor|pl_tail;" PLAIN_PLATOON},
        {"implants=pl_enhanced prostheticEnhancement1=LASER prostheticEnhancement1Count=2",
         "augmentation=pl_enhanced;prostheticEnhancement1=LASER;prostheticEnhancement1Count="
         "2;" PLAIN_PLATOON},
    };
    g_auto(Unit) plain = unit_of(test_blk_read(PLAIN_PLATOON));

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Unit) refitted = unit_of(refit_platoon(cases[i][0]));
        g_auto(Unit) built = unit_of(test_blk_read(cases[i][1]));

        g_assert_cmpstr(refitted.design->chassis, ==, "Plain");
        g_assert_cmpfloat(refitted.design->tons, ==, built.design->tons);
        assert_near(score(&refitted).exact, score(&built).exact);
        g_assert_cmpint(score(&refitted).bv, !=, score(&plain).bv);
    }
}

static void test_no_change_keeps_the_design(void)
{
    g_autoptr(MusterDesign) platoon = test_blk_read(PLAIN_PLATOON);
    g_autoptr(MusterDesign) tank = test_blk_read(PLAIN_TANK);
    MusterRefit *refit = muster_refit_new(platoon);
    const MusterDesign *same;

    muster_refit_set(refit, "squadNum", "4");
    muster_refit_set(refit, "squadNum", "-1");
    muster_refit_set(refit, "armorDivisor", "thick");
    muster_refit_set(refit, "gunnery", "3");
    same = muster_refit_finish(refit);
    g_assert_true(same == platoon);
    muster_design_unref(same);
    g_assert_null(muster_refit_new(tank));
}

#define MODULAR_SUITS \
    "Squad Equipment=BAMEA:LA|BABattleClaw:LA|BAAPMount:RA|Auto-Rifle:RA:APM|ISBASmallLaser:RA;" PLAIN_SUITS

static const MusterDesign *refit_suits(const char *manipulator, const char *small_arm)
{
    g_autoptr(MusterDesign) suits = test_blk_read(MODULAR_SUITS);
    MusterRefit *refit = muster_refit_new(suits);

    muster_refit_set_manipulator(refit, 2, manipulator);
    muster_refit_set_small_arm(refit, test_find_mount(suits, "BAAPMount"), small_arm);
    return muster_refit_finish(refit);
}

static void test_suits_exchange_fittings(void)
{
    g_auto(Unit) same = unit_of(refit_suits("BABattleClaw", "Auto-Rifle"));
    g_auto(Unit) bare = unit_of(refit_suits(NULL, ""));
    g_auto(Unit) other = unit_of(refit_suits("BABattleClaw", "Laser Rifle"));
    int rifle = test_find_mount(other.design, "Laser Rifle");

    assert_near(term(&same, WEAPONS), 4 * 9 * 2);
    assert_near(term(&bare, WEAPONS), 4 * 9);
    assert_near(term(&other, WEAPONS),
                4 * (9 * 2 + muster_equipment(other.design->mounts[rifle].equipment)->bv));
    /* The laser keeps the number by which a .mul names it. */
    g_assert_cmpint(muster_design_slot(bare.design, 0, 1)->mount, ==, MUSTER_NO_MOUNT);
    g_assert_cmpint(muster_design_slot(bare.design, 0, 4)->mount, ==,
                    test_find_mount(bare.design, "ISBASmallLaser"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/refit/platoon-matches-one-built-so", test_platoon_matches_one_built_so);
    g_test_add_func("/refit/no-change-keeps-the-design", test_no_change_keeps_the_design);
    g_test_add_func("/refit/suits-exchange-fittings", test_suits_exchange_fittings);
    return g_test_run();
}
