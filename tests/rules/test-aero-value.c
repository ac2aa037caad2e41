/* Aerospace units. Each expected figure is worked from the rule. */
#include "support/engine/blk-text.h"
#include "support/engine/mek-text.h"
#include "support/engine/scored-unit.h"
#include "support/support.h"
#include "term-cases.h"

#define NOSE 0
#define FUSELAGE 5
#define LASER 46
#define PPC 176
#define LRM 181
#define LRM_TON 23
#define NAVAL_LASER 830
#define THREE_PPCS "Nose Equipment=PPC|PPC|PPC;"
#define TWO_BINS "Nose Equipment=LRM 20|IS Ammo LRM-20|IS Ammo LRM-20;"

static void test_plain_fighter(void)
{
    g_auto(Unit) fighter = unit_of(test_blk_read("Nose Equipment=Medium Laser;" PLAIN_FIGHTER));

    assert_near(score(&fighter).defensive, (250 + 12) * 1.2);
    assert_near(score(&fighter).offensive, LASER * 1.5);
    g_assert_cmpint(score(&fighter).bv, ==, 383);
}

static void test_families(void)
{
    static const TermCase cases[] = {
        {"UnitType=ConvFighter;" PLAIN_FIGHTER, MUSTER_TERM_DEFENSIVE_FACTOR, 1.1},
        {"armor_type=22;" PLAIN_FIGHTER, MUSTER_TERM_DEFENSIVE_FACTOR, 1.5},
        {PLAIN_FIXED_WING, MUSTER_TERM_DEFENSIVE_FACTOR, 1},
        {PLAIN_SMALL_CRAFT, MUSTER_TERM_DEFENSIVE_FACTOR, 1},
        {PLAIN_JUMPSHIP, MUSTER_TERM_DEFENSIVE_FACTOR, 0.75},
        {PLAIN_WARSHIP, MUSTER_TERM_DEFENSIVE_FACTOR, 0.8},
        {PLAIN_STATION, MUSTER_TERM_DEFENSIVE_FACTOR, 0.7},
        {"barrating=6;" PLAIN_FIXED_WING, MUSTER_TERM_ARMOR, 150},
        {"armor_type=7;Aft_armor_type=3;" PLAIN_FIGHTER, MUSTER_TERM_ARMOR, (80 + 20 * 1.5) * 2.5},
        {PLAIN_DROPSHIP, MUSTER_TERM_ARMOR, 250},
        {PLAIN_WARSHIP, MUSTER_TERM_ARMOR, 2500},
        {PLAIN_DROPSHIP, MUSTER_TERM_STRUCTURE, 20},
        {PLAIN_WARSHIP, MUSTER_TERM_STRUCTURE, 200},
        {"Nose Equipment=Blue Shield Particle Field Damper;" PLAIN_FIGHTER, MUSTER_TERM_STRUCTURE, 12 * 1.2},
        {PLAIN_WARSHIP, MUSTER_TERM_SPEED_FACTOR, 1},
        {PLAIN_JUMPSHIP, MUSTER_TERM_SPEED_FACTOR, 0.54},
        {PLAIN_STATION, MUSTER_TERM_SPEED_FACTOR, 0.44},
        {"cockpit_type=1;" PLAIN_FIGHTER, MUSTER_TERM_OVERALL_FACTOR, 0.95},
        {"Nose Equipment=ISDroneOperatingSystem;" PLAIN_FIXED_WING, MUSTER_TERM_OVERALL_FACTOR, 0.95 * 0.95},
    };

    check_terms(cases, G_N_ELEMENTS(cases));
}

static void test_fighter_weapons(void)
{
    static const TermCase cases[] = {
        {"Nose Equipment=PPC;Aft Equipment=Medium Laser;" PLAIN_FIGHTER, MUSTER_TERM_WEAPONS,
         PPC + LASER / 2.0},
        {"Left Wing Equipment=(R) PPC|Medium Laser;" PLAIN_FIGHTER, MUSTER_TERM_WEAPONS, PPC + LASER / 2.0},
        {"Nose Equipment=PPC;" PLAIN_FIXED_WING, MUSTER_TERM_WEAPONS, PPC * 0.8},
        {THREE_PPCS PLAIN_FIGHTER, MUSTER_TERM_HEAT, -PPC / 2.0},
        {"sink_type=1;" THREE_PPCS PLAIN_FIGHTER, MUSTER_TERM_HEAT, 0},
        {"UnitType=ConvFighter;" THREE_PPCS PLAIN_FIGHTER, MUSTER_TERM_HEAT, 0},
        /* Each size of plasma rifle has its own rounds. */
        {"Nose Equipment=ISLightPlasmaRifle|ISLightPlasmaRifleAmmo|ISHeavyPlasmaRifleAmmo;" PLAIN_FIGHTER,
         MUSTER_TERM_AMMUNITION, 14},
        {TWO_BINS PLAIN_FIGHTER, MUSTER_TERM_EXPLOSIVE, -15},
        {"Aft Equipment=ISGaussRifle|IS Gauss Ammo|IS Ammo SRM-2;" TWO_BINS PLAIN_FIGHTER,
         MUSTER_TERM_EXPLOSIVE, -31},
        {"Fuselage Equipment=ISCASE;" TWO_BINS PLAIN_FIGHTER, MUSTER_TERM_EXPLOSIVE, 0},
        {"type=Clan Level 2;" TWO_BINS PLAIN_FIGHTER, MUSTER_TERM_EXPLOSIVE, 0},
        {TWO_BINS PLAIN_SMALL_CRAFT, MUSTER_TERM_EXPLOSIVE, -15},
        {TWO_BINS PLAIN_DROPSHIP, MUSTER_TERM_EXPLOSIVE, 0},
    };

    check_terms(cases, G_N_ELEMENTS(cases));
}

#define ALL_ROUND(nose)    \
    "Nose Equipment=" nose \
    ";Left Side Equipment=PPC;Right Side Equipment=Medium Laser;Aft Equipment=Medium Laser;"

static void test_arcs(void)
{
    static const TermCase cases[] = {
        {ALL_ROUND("PPC|PPC") PLAIN_DROPSHIP, MUSTER_TERM_WEAPONS, 3 * PPC + LASER * 0.75},
        {"heatsinks=30;" ALL_ROUND("PPC|PPC") PLAIN_DROPSHIP, MUSTER_TERM_HEAT, 0},
        {ALL_ROUND("PPC|PPC") PLAIN_DROPSHIP, MUSTER_TERM_HEAT, -LASER / 4.0},
        {ALL_ROUND("PPC|PPC|PPC") PLAIN_DROPSHIP, MUSTER_TERM_HEAT, -PPC / 2.0 - LASER / 4.0},
        /* Rear-facing side weapons are an arc of their own, which does not adjoin the nose. */
        {"Nose Equipment=PPC;Left Side Equipment=(R) Medium Laser;" PLAIN_DROPSHIP, MUSTER_TERM_WEAPONS,
         PPC + LASER / 4.0},
        {"Left Broadsides Equipment=NL35;Right Broadsides Equipment=NL35;" PLAIN_WARSHIP, MUSTER_TERM_WEAPONS,
         NAVAL_LASER * 1.5},
        /* A WarShip's quarters cannot be its strongest arc, and a JumpShip's can. */
        {"Nose Equipment=PPC;Aft Left Side Equipment=NL35;" PLAIN_WARSHIP, MUSTER_TERM_WEAPONS,
         PPC + NAVAL_LASER / 4.0},
        {"Nose Equipment=PPC;Aft Left Side Equipment=NL35;" PLAIN_JUMPSHIP, MUSTER_TERM_WEAPONS,
         NAVAL_LASER + PPC / 4.0},
        {"Nose Equipment=NL35;Aft Equipment=PPC|PPC|PPC Capacitor|PPC Capacitor;" PLAIN_DROPSHIP,
         MUSTER_TERM_WEAPONS, NAVAL_LASER + PPC / 2.0 + 88},
        /* Rounds count by the whole ton, and only for the weapons of their own arc. */
        {"Nose Equipment=LRM 20|IS Ammo LRM-20:20;" PLAIN_DROPSHIP, MUSTER_TERM_AMMUNITION, 3 * LRM_TON},
        {"Nose Equipment=LRM 20|IS Ammo LRM-20:600;Aft Equipment=LRM 20|IS Ammo LRM-20:6;" PLAIN_DROPSHIP,
         MUSTER_TERM_AMMUNITION, LRM + LRM_TON / 4.0},
    };

    check_terms(cases, G_N_ELEMENTS(cases));
}

static void test_fighter_damage(void)
{
    g_auto(Unit) fighter = unit_of(test_blk_read("sink_type=1;" THREE_PPCS PLAIN_FIGHTER));

    fighter.condition->locations[NOSE].armor = 0;
    fighter.condition->hits[MUSTER_HIT_INTEGRITY] = 2;
    assert_near(score(&fighter).defensive, (150 + 8) * 1.2);
    fighter.condition->hits[MUSTER_HIT_HEAT_SINKS] = 3;
    assert_near(term(&fighter, HEAT), -PPC / 2.0);
    hit(&fighter, NOSE, 0);
    assert_near(term(&fighter, WEAPONS), 2 * PPC);
    assert_near(term(&fighter, HEAT), 0);
}

static void test_bins(void)
{
    g_auto(Unit) fighter = unit_of(test_blk_read(TWO_BINS PLAIN_FIGHTER));
    int first = muster_design_slot(fighter.design, FUSELAGE, 0)->mount;
    const char *artemis = "IS Ammo LRM-20 Artemis-capable";

    muster_condition_set_munition(fighter.condition, fighter.design, first,
                                  muster_equipment_find(artemis, strlen(artemis)), fighter.edition);
    assert_near(term(&fighter, EXPLOSIVE), -30);
    fighter.condition->mounts[first].shots = 0;
    assert_near(term(&fighter, EXPLOSIVE), -15);
    assert_near(term(&fighter, AMMUNITION), LRM_TON);
}

static void test_thrust(void)
{
    static const struct {
        const char *blocks;
        int hits, safe, most;
    } cases[] = {
        {PLAIN_FIGHTER, 1, 4, 6},
        {"SafeThrust=9;" PLAIN_FIGHTER, 3, 0, 0},
        {PLAIN_DROPSHIP, 1, 2, 3},
        {PLAIN_WARSHIP, 2, 1, 2},
        {"SafeThrust=9;" PLAIN_DROPSHIP, 5, 4, 6},
        {"SafeThrust=9;" PLAIN_DROPSHIP, 6, 0, 0},
        {PLAIN_JUMPSHIP, 0, 0, 0},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Unit) unit = unit_of(test_blk_read(cases[i].blocks));

        unit.condition->hits[MUSTER_HIT_ENGINE] = cases[i].hits;
        g_assert_cmpint(movement_of(&unit).walk, ==, cases[i].safe);
        g_assert_cmpint(movement_of(&unit).run, ==, cases[i].most);
    }
}

static void test_bombs_slow_without_cheapening(void)
{
    g_auto(Unit) fighter = unit_of(test_blk_read(PLAIN_FIGHTER));

    fighter.condition->bombs[0] = (MusterBombLoad){muster_bomb_at(0), .external = 6, .internal = 5};
    g_assert_cmpint(movement_of(&fighter).walk, ==, 4);
    assert_near(term(&fighter, SPEED_FACTOR), 1.5);
    fighter.condition->hits[MUSTER_HIT_ENGINE] = 1;
    assert_near(term(&fighter, SPEED_FACTOR), 1.12);
}

static void test_losses_turn_the_ship(void)
{
    g_auto(Unit) ship =
        unit_of(test_blk_read("Nose Equipment=PPC;Aft Equipment=Medium Laser;" PLAIN_DROPSHIP));

    assert_near(term(&ship, WEAPONS), PPC + LASER / 4.0);
    hit(&ship, NOSE, 0);
    assert_near(term(&ship, WEAPONS), LASER);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/aero-value/plain-fighter", test_plain_fighter);
    g_test_add_func("/aero-value/families", test_families);
    g_test_add_func("/aero-value/fighter-weapons", test_fighter_weapons);
    g_test_add_func("/aero-value/arcs", test_arcs);
    g_test_add_func("/aero-value/fighter-damage", test_fighter_damage);
    g_test_add_func("/aero-value/bins", test_bins);
    g_test_add_func("/aero-value/thrust", test_thrust);
    g_test_add_func("/aero-value/bombs-slow-without-cheapening", test_bombs_slow_without_cheapening);
    g_test_add_func("/aero-value/losses-turn-the-ship", test_losses_turn_the_ship);
    return g_test_run();
}
