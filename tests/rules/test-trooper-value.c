/* Battle armour and infantry. Each expected figure is worked from the rule. */
#include "support/engine/blk-text.h"
#include "support/engine/scored-unit.h"
#include "support/support.h"
#include "term-cases.h"

#define SUIT (8 * 2.5 + 1)
#define LASER 9
#define RIFLE (muster_equipment(MUSTER_ID_INFANTRY_RIFLE)->bv)
#define CLAWED_SUITS "Squad Equipment=ISBASmallLaser:RA|BABattleClaw:LA;" PLAIN_SUITS
#define GUNNERS \
    "motion_type=Motorized;Field Guns Equipment=Autocannon/5|Autocannon/5|IS Ammo AC/5;" PLAIN_PLATOON

static void test_squad_loses_troopers(void)
{
    g_auto(Unit) squad = unit_of(test_blk_read(CLAWED_SUITS));
    double trooper = SUIT * 1.3 + 2 * LASER * 0.77;

    assert_near(score(&squad).exact, trooper * 4 * 1.3);
    destroy(&squad, 2);
    assert_near(score(&squad).exact, trooper * 3 * 1.2);
    squad.condition->locations[1].armor = 2;
    assert_near(score(&squad).exact, (trooper * 3 - 6 * 2.5 * 1.3) * 1.2);
    for (int location = 1; location < squad.design->location_count; location++)
        destroy(&squad, location);
    g_assert_cmpint(score(&squad).bv, ==, 0);
}

static void test_construction(void)
{
    static const TermCase cases[] = {
        {"Squad Equipment=ISBASmallLaser:RA;" PLAIN_SUITS, MUSTER_TERM_WEAPONS, 4 * LASER},
        {"weightclass=3;" CLAWED_SUITS, MUSTER_TERM_WEAPONS, 4 * LASER},
        {"Squad Equipment=ISBASmallLaser:Body|BABattleClaw:LA;" PLAIN_SUITS, MUSTER_TERM_WEAPONS, 4 * LASER},
        {"Squad Equipment=ISBASmallLaser:Body:SSWM;" PLAIN_SUITS, MUSTER_TERM_WEAPONS, LASER},
        {"Trooper 1 Equipment=ISBASmallLaser;" PLAIN_SUITS, MUSTER_TERM_WEAPONS, LASER},
        {"armor_type=35;" PLAIN_SUITS, MUSTER_TERM_ARMOR, 4 * 8 * 3.5},
        {"armor_type=33;" PLAIN_SUITS, MUSTER_TERM_DEFENSIVE_FACTOR, 1.6},
        {"Squad Equipment=BAPartialWing;" PLAIN_SUITS, MUSTER_TERM_SPEED_FACTOR, 0.88},
        {"Trooper Count=6;" PLAIN_SUITS, MUSTER_TERM_OVERALL_FACTOR, 1.5},
        {"armorDivisor=2;" PLAIN_PLATOON, MUSTER_TERM_STRUCTURE, 28 * 1.5 * 2},
        {"sneakcamo=true;sneakecm=true;" PLAIN_PLATOON, MUSTER_TERM_DEFENSIVE_FACTOR, 1.3},
        {"motion_type=Jump;" PLAIN_PLATOON, MUSTER_TERM_DEFENSIVE_FACTOR, 1.2},
        {"motion_type=Hover;" PLAIN_PLATOON, MUSTER_TERM_SPEED_FACTOR, 1},
        {"motion_type=Beast:Elephant;" PLAIN_PLATOON, MUSTER_TERM_STRUCTURE, 28 * 1.5 * 2},
        {"specialization=1;" PLAIN_PLATOON, MUSTER_TERM_OVERALL_FACTOR, 1.1},
    };

    check_terms(cases, G_N_ELEMENTS(cases));
}

static void test_empty_launchers_free_a_suit_to_climb(void)
{
    g_auto(Unit) squad = unit_of(
        test_blk_read("Squad Equipment=BA-SRM2 "
                      "Ammo:Body:Shots2#|ISBASRM2:Body|ISBASmallLaser:RA|BABattleClaw:LA;" PLAIN_SUITS));
    double burdened = term(&squad, WEAPONS);

    g_assert_cmpint(muster_rated_piloting(squad.design, squad.condition, 3), ==, 5);
    squad.condition->mounts[muster_design_slot(squad.design, 0, 0)->mount].shots = 0;
    g_assert_cmpint(muster_rated_piloting(squad.design, squad.condition, 3), ==, 3);
    assert_near(term(&squad, WEAPONS), burdened + 4 * LASER);
}

static void test_platoon_loses_troopers(void)
{
    g_auto(Unit) platoon = unit_of(test_blk_read(PLAIN_PLATOON));
    double trooper = 1.5 + 2 * RIFLE * 0.54;

    for (int living = 28; living >= 0; living -= 7) {
        muster_condition_set_structure(platoon.condition, platoon.design, 0, living);
        assert_near(score(&platoon).exact, trooper * living);
    }
}

/* Each of these guns needs eight. */
static void test_field_guns_need_crews(void)
{
    static const struct {
        int living, guns;
    } cases[] = {{28, 2}, {16, 2}, {15, 1}, {8, 1}, {7, 0}};
    g_auto(Unit) platoon = unit_of(test_blk_read(GUNNERS));

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        int attacks = cases[i].guns > 0 ? 1 : 2;

        muster_condition_set_structure(platoon.condition, platoon.design, 0, cases[i].living);
        assert_near(term(&platoon, WEAPONS), cases[i].living * RIFLE * attacks + cases[i].guns * 70);
        assert_near(term(&platoon, AMMUNITION), cases[i].guns > 0 ? 9 : 0);
    }
}

static void test_rated_piloting(void)
{
    static const struct {
        const char *blocks;
        int rated;
    } cases[] = {
        {PLAIN_TANK, 3},
        {CLAWED_SUITS, 3},
        {PLAIN_SUITS, 5},
        {PLAIN_PLATOON, 8},
        {"antimek=5;" PLAIN_PLATOON, 3},
        {"Troopers Equipment=AntiMekGear;" PLAIN_PLATOON, 3},
        {"motion_type=Tracked;" PLAIN_PLATOON, 5},
        {GUNNERS, 5},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Unit) unit = unit_of(test_blk_read(cases[i].blocks));

        g_assert_cmpint(muster_rated_piloting(unit.design, unit.condition, 3), ==, cases[i].rated);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/trooper-value/squad-loses-troopers", test_squad_loses_troopers);
    g_test_add_func("/trooper-value/construction", test_construction);
    g_test_add_func("/trooper-value/empty-launchers-free-a-suit-to-climb",
                    test_empty_launchers_free_a_suit_to_climb);
    g_test_add_func("/trooper-value/platoon-loses-troopers", test_platoon_loses_troopers);
    g_test_add_func("/trooper-value/field-guns-need-crews", test_field_guns_need_crews);
    g_test_add_func("/trooper-value/rated-piloting", test_rated_piloting);
    return g_test_run();
}
