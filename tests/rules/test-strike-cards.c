/* Alpha Strike cards, with figures worked from the rules. */
#include "support/engine/blk-text.h"
#include "support/engine/mek-text.h"
#include "support/support.h"
#include <muster/library.h>
#include <muster/strike-wording.h>

/* "BM 1 12"j 2 3/3 2/2/0 1 23": type, size, move, TMM or threshold, armour and structure, damage, overheat
 * and points. */
static void assert_card(const MusterDesign *design, const char *expected, const char *specials)
{
    MusterStrikeCard card;
    const MusterStrikeFigures *figures = &card.figures;

    g_assert_true(muster_strike_convert(design, &card));
    g_autofree char *damage = muster_strike_dup_damage(&figures->damage, figures->aerospace);
    g_autofree char *line =
        g_strdup_printf("%s %d %s %d %d/%d %s %d %d", muster_strike_type_key(figures->type), figures->size,
                        figures->move, figures->aerospace ? figures->threshold : figures->tmm, figures->armor,
                        figures->structure, damage, figures->overheat, figures->points);
    g_assert_cmpstr(line, ==, expected);
    g_assert_cmpstr(card.specials, ==, specials);
}

static void assert_damage(const MusterStrikeDamage *damage, gboolean to_extreme, const char *expected)
{
    g_autofree char *text = muster_strike_dup_damage(damage, to_extreme);
    g_assert_cmpstr(text, ==, expected);
}

static void test_samples(void)
{
    static const char *const cards[][3] = {
        /* 2.1 damage at 18 heat on 10 sinks is 1.5. Offence 7.5, movement 2, hull 9 x 1.2, agility 2. */
        {"Stonechat STC-2J", "BM 1 12\"j 2 3/3 2/2/0 1 23", ""},
        /* 2.3 damage, 1.5 of it in the turret. Offence 9, movement 1, hull 15.6 x 1.1. */
        {"Aurochs Battle Tank", "CV 3 8\"t 1 7/3 3/3/0 0 27", "AC1/1/-, SRCH, TUR(2/2/-, AC1/1/-)"},
        /* 0.3 damage x 3.5 suits. Offence 2, movement 1.25, hull 6 x 1.75. */
        {"Woodlouse Battle Armor [Laser](Sqd4)", "BA 1 6\"j 1 1/2 2/0/0 0 14", "AM, CAR4, MEC"},
        /* 13 of 21 hit for 0.52 each. Offence 1, movement 0.25, hull 4. */
        {"Levy Platoon (Rifle)", "CI 1 2\"f 0 1/1 1/0/0 0 5", "AM, CAR2"},
        /* Offence 3.5, movement 1.25, hull 3 x 1.75, agility 1. */
        {"Shrew", "PM 1 10\" 2 1/1 1/1/0 0 11", "ENE"},
        /* 2.05 and 2.6 damage x 15/16, and 1.6. Offence 10 and 2 for bombs, flight 5.5, hull 14.2 x 1.2. */
        {"Fieldfare FDF-3", "AF 2 6a 3 7/3 2/3/2/0 0 35", "BOMB2, FUEL20, REAR1/1/-/-, SPC, VSTOL"},
        /* Offence 24 / 4, flight 4.75, armour 19.5, structure 4, threshold 0.5. */
        {"Coracle (2760)", "DS 1 3p 1 13/4 0/0/0/0 0 35",
         "CT451-D1, IT10, LG, MFB2, MT4-D2, SPC, VSTOL, VTM4-D1"},
    };
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(cards); i++)
        assert_card(muster_library_find(library, cards[i][0], NULL), cards[i][1], cards[i][2]);
}

static void test_index_holds_each_card(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);

    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        MusterStrikeCard card;

        g_assert_true(muster_strike_convert(muster_library_load(library, entry, NULL), &card));
        g_assert_cmpmem(&entry->strike, sizeof entry->strike, &card.figures, sizeof card.figures);
        g_assert_cmpstr(entry->strike_specials, ==, card.specials);
    }
}

/* Each location has 2.1 damage, and a spheroid's sides give half of theirs to the front. */
static void test_spheroid_arcs(void)
{
    static const char *const expected[] = {"5/5/0/0", "2/2/0/0", "2/2/0/0", "3/3/0/0"};
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    MusterStrikeCard card;

    muster_strike_convert(muster_library_find(library, "Coracle (2760)", NULL), &card);
    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        assert_damage(&card.arcs[arc].damage[MUSTER_STRIKE_STANDARD_WEAPONS], TRUE, expected[arc]);
        g_assert_cmpstr(card.arcs[arc].specials, ==, "ENE");
    }
    g_assert_false(muster_strike_card_uses(&card, MUSTER_STRIKE_CAPITAL_WEAPONS));
}

/* 52 heat on 20 sinks leaves 20/48 of the laser's 3.5, which does not reach extreme range. */
static void test_capital_weapons_share_the_heat(void)
{
    g_autoptr(MusterDesign) ship = test_blk_read("Nose Equipment=(B) Naval Laser 35;" PLAIN_WARSHIP);
    MusterStrikeCard card;

    muster_strike_convert(ship, &card);
    assert_damage(&card.arcs[MUSTER_STRIKE_FRONT].damage[MUSTER_STRIKE_CAPITAL_WEAPONS], TRUE, "2/2/2/0");
    assert_damage(&card.arcs[MUSTER_STRIKE_FRONT].damage[MUSTER_STRIKE_STANDARD_WEAPONS], TRUE, "0/0/0/0");
    g_assert_cmpint(card.figures.armor, ==, 33);
    g_assert_cmpstr(card.figures.move, ==, "3");
}

/* 32 heat on 10 sinks leaves 10/28 of 2.25, 3 and 3. Offence 7 + 1 for overheat + 0.25 for OVL + 1 for size,
 * movement 1.25, hull 10 x 1.2, agility 2. */
static void test_overheat_at_long_range(void)
{
    g_autoptr(MusterDesign) mek = test_mek_read(
        TEST_MEK(.gear = {[RA] = TIMES_3("PPC"), [LA] = TIMES_3("PPC"), [RT] = TIMES_3("PPC")}));

    assert_card(mek, "BM 2 10\" 2 3/4 1/2/2 1 25", "ENE, OVL");
}

static void test_tank_weapons(void)
{
    static const char *const tanks[][3] = {
        /* With 5 rounds, 2 damage counts for 1.5; with none, for nothing. */
        {"Front Equipment=Autocannon/20|Autocannon/20;Body Equipment=ISAC20 Ammo", "3/3/0", "AC3/3/-, SRCH"},
        {"Front Equipment=Autocannon/20", "0/0/0", "SRCH"},
        {"Front Equipment=Small Laser;Rear Equipment=Medium Laser", "0*/0/0", "ENE, REAR1/1/-, SRCH"},
        {"Front Equipment=LRM 20;Body Equipment=ISLRM20 Ammo|ISLRM20 Ammo", "1/2/2", "IF1, LRM1/1/1, SRCH"},
        /* Artemis adds a third, and rules out the munitions that LRM stands for. */
        {"Front Equipment=LRM 15|ISArtemisIV;Body Equipment=ISLRM15 Ammo|ISLRM15 Ammo", "1/2/2", "IF1, SRCH"},
        {"Front Equipment=Flamer|Flamer|Flamer", "1/0/0", "ENE, HT1/-/-, SRCH"},
        {"Turret Equipment=ISC3MasterUnit", "0/0/0", "C3M, ENE, MHQ5, SRCH, TAG, TUR(C3M, MHQ5, TAG)"},
        {"Body Equipment=ISC3iUnit|ISAngelECMSuite|ISGuardianECMSuite;transporters=troopspace:2.5", "0/0/0",
         "AECM, C3I, ENE, IT2.5, MHQ2, SRCH"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(tanks); i++) {
        g_autofree char *blocks = g_strconcat(tanks[i][0], ";" PLAIN_TANK, NULL);
        g_autoptr(MusterDesign) tank = test_blk_read(blocks);
        MusterStrikeCard card;

        muster_strike_convert(tank, &card);
        assert_damage(&card.figures.damage, FALSE, tanks[i][1]);
        g_assert_cmpstr(card.specials, ==, tanks[i][2]);
    }
}

static void test_unscored_design_has_no_card(void)
{
    g_autoptr(MusterDesign) tank = test_blk_read("Front Equipment=Death Ray;" PLAIN_TANK);
    MusterStrikeCard card;

    g_assert_false(muster_strike_convert(tank, &card));
    g_assert_cmpint(card.figures.type, ==, MUSTER_STRIKE_NO_CARD);
    g_assert_cmpint(muster_strike_points_at_skill(card.figures.points, 0), ==, 0);
}

static void test_skill(void)
{
    /* Points, skill, and the price. A step up grows from 8 points, and a step down from 15. */
    static const int prices[][3] = {{7, 3, 8},   {8, 3, 10},  {12, 2, 16}, {13, 3, 16}, {14, 5, 13},
                                    {15, 5, 13}, {52, 4, 52}, {52, 0, 92}, {52, 7, 37}, {2, 8, 1}};
    g_autoptr(MusterDesign) tank = test_blk_read(PLAIN_TANK), platoon = test_blk_read(PLAIN_PLATOON);

    for (gsize i = 0; i < G_N_ELEMENTS(prices); i++)
        g_assert_cmpint(muster_strike_points_at_skill(prices[i][0], prices[i][1]), ==, prices[i][2]);
    g_assert_cmpint(muster_strike_skill(tank, 4, 5), ==, 4);
    g_assert_cmpint(muster_strike_skill(tank, 2, 8), ==, 5);
    g_assert_cmpint(muster_strike_skill(platoon, 2, 8), ==, 2);
}

static void test_specials_split_outside_brackets(void)
{
    const char *rest = "IF1, TUR(1/1/1, IF1), VSTOL";

    g_assert_cmpuint(muster_strike_first_special(rest, &rest), ==, strlen("IF1"));
    g_assert_cmpuint(muster_strike_first_special(rest, &rest), ==, strlen("TUR(1/1/1, IF1)"));
    g_assert_cmpuint(muster_strike_first_special(rest, &rest), ==, strlen("VSTOL"));
    g_assert_cmpstr(rest, ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/strike/samples", test_samples);
    g_test_add_func("/strike/index", test_index_holds_each_card);
    g_test_add_func("/strike/spheroid-arcs", test_spheroid_arcs);
    g_test_add_func("/strike/capital-weapons", test_capital_weapons_share_the_heat);
    g_test_add_func("/strike/overheat", test_overheat_at_long_range);
    g_test_add_func("/strike/weapons", test_tank_weapons);
    g_test_add_func("/strike/no-card", test_unscored_design_has_no_card);
    g_test_add_func("/strike/skill", test_skill);
    g_test_add_func("/strike/split-specials", test_specials_split_outside_brackets);
    return g_test_run();
}
