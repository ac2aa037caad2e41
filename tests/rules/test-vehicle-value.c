/* Vehicles, emplacements and ProtoMeks. Each expected figure is worked from the rule. */
#include "support/engine/blk-text.h"
#include "support/engine/mek-text.h"
#include "support/engine/scored-unit.h"
#include "support/support.h"
#include "term-cases.h"

#define HULL (100 * 2.5 + 25 * 1.5)
#define LASER 46
#define ROTOR 5
#define TURRET 5
#define PROTO_TORSO 2
#define PROTO_LEGS 5
#define PLAIN_VTOL "UnitType=VTOL;motion_type=VTOL;" PLAIN_TANK

static void test_plain_tank(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read("Turret Equipment=Medium Laser;" PLAIN_TANK));

    assert_near(score(&tank).defensive, HULL * 0.9 * 1.2);
    assert_near(score(&tank).offensive, (LASER + 25) * 1.12);
    g_assert_cmpint(score(&tank).bv, ==, 390);
}

static void test_construction(void)
{
    static const TermCase cases[] = {
        {"motion_type=Wheeled;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.8 * 1.2},
        {"motion_type=Hover;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.7 * 1.2},
        {"motion_type=WiGE;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.7 * 1.3},
        {"motion_type=Submarine;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.6 * 1.2},
        {PLAIN_VTOL, MUSTER_TERM_DEFENSIVE_FACTOR, 0.7 * 1.3},
        {"armor_type=22;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.9 * 1.4},
        {"trailer=1;" PLAIN_TANK, MUSTER_TERM_DEFENSIVE_FACTOR, 0.9},
        {"Body Equipment=ISSuperCharger;" PLAIN_TANK, MUSTER_TERM_SPEED_FACTOR, 1.37},
        {"cruiseMP=0;" PLAIN_TANK, MUSTER_TERM_SPEED_FACTOR, 0.54},
        {"motion_type=Rail;" PLAIN_SUPPORT_TANK, MUSTER_TERM_SPEED_FACTOR, 0.88},
        {"barrating=6;" PLAIN_SUPPORT_TANK, MUSTER_TERM_ARMOR, 250 * 0.6},
        {"armor_type=7;Front_armor_type=4;" PLAIN_TANK, MUSTER_TERM_ARMOR, (30 * 2 + 70) * 2.5},
        /* The weaker of front and rear is halved. */
        {"Front Equipment=Medium Laser;Rear Equipment=Small Laser;" PLAIN_TANK, MUSTER_TERM_WEAPONS,
         LASER + 4.5},
        {"Front Equipment=Small Laser;Rear Equipment=Medium Laser;Turret Equipment=Small Laser;" PLAIN_TANK,
         MUSTER_TERM_WEAPONS, LASER + 4.5 + 9},
        {"Front Equipment=Medium Laser;" PLAIN_SUPPORT_TANK, MUSTER_TERM_WEAPONS, LASER * 0.8},
        {"Front Equipment=Medium Laser;Body Equipment=Basic Fire Control;" PLAIN_SUPPORT_TANK,
         MUSTER_TERM_WEAPONS, LASER * 0.9},
        {"Front Equipment=Machine Gun;Body Equipment=IS Ammo MG - Full;" PLAIN_TANK, MUSTER_TERM_EXPLOSIVE,
         0},
    };

    check_terms(cases, G_N_ELEMENTS(cases));
}

static void test_motive_damage(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read(PLAIN_TANK));

    tank.condition->hits[MUSTER_HIT_MOTIVE_POINTS] = 2;
    g_assert_cmpint(movement_of(&tank).walk, ==, 2);
    g_assert_cmpint(movement_of(&tank).run, ==, 3);
    assert_near(score(&tank).exact, HULL * 0.9 * 1.1 + 25 * 0.77);
    tank.condition->hits[MUSTER_HIT_MOTIVE_POINTS] = muster_hit_limit(tank.design, MUSTER_HIT_MOTIVE_POINTS);
    assert_near(score(&tank).exact, HULL * 0.9 + 25 * 0.44);
}

static void test_engine_hit_stops_it_and_its_lasers(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read("Turret Equipment=Medium Laser|Machine Gun;" PLAIN_TANK));

    tank.condition->hits[MUSTER_HIT_ENGINE] = 1;
    g_assert_cmpint(movement_of(&tank).run, ==, 0);
    assert_near(score(&tank).exact, HULL * 0.9 + (5 + 25) * 0.44);
}

static void test_hits_that_cost_nothing(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read("Turret Equipment=Medium Laser;" PLAIN_TANK));
    double fresh = score(&tank).exact;

    for (MusterHit kind = MUSTER_HIT_MOTIVE_PENALTY; kind <= MUSTER_HIT_SENSORS; kind++)
        tank.condition->hits[kind] = muster_hit_limit(tank.design, kind);
    tank.condition->locations[TURRET].flags |= MUSTER_LOCATION_STABILIZER_HIT;
    assert_near(score(&tank).exact, fresh);
}

static void test_lost_turret_and_rotor(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read("Turret Equipment=Medium Laser;" PLAIN_TANK));
    g_auto(Unit) vtol = unit_of(test_blk_read(PLAIN_VTOL));

    destroy(&tank, TURRET);
    assert_near(score(&tank).exact, (80 * 2.5 + 20 * 1.5) * 0.9 * 1.2 + 25 * 1.12);
    destroy(&vtol, ROTOR);
    g_assert_cmpint(movement_of(&vtol).walk, ==, 0);
    assert_near(term(&vtol, DEFENSIVE_FACTOR), 0.7);
}

static void test_bins(void)
{
    g_auto(Unit) tank =
        unit_of(test_blk_read("Turret Equipment=SRM 6;Body Equipment=IS Ammo SRM-6;" PLAIN_TANK));
    MusterMountState *bin = &tank.condition->mounts[test_find_mount(tank.design, "IS Ammo SRM-6")];

    bin->shots = 1;
    assert_near(term(&tank, AMMUNITION), 7);
    bin->shots = 0;
    assert_near(term(&tank, AMMUNITION), 0);
    hit(&tank, TURRET, 0);
    assert_near(term(&tank, WEAPONS), 0);
}

static void test_stated_value_stands(void)
{
    g_auto(Unit) tank = unit_of(test_blk_read("bv=123;" PLAIN_TANK));

    destroy(&tank, TURRET);
    g_assert_cmpint(score(&tank).bv, ==, 123);
}

static void test_bare_trailer_has_no_crew(void)
{
    g_autoptr(MusterDesign) bare = test_blk_read("trailer=1;engine_type=8;" PLAIN_TANK);
    g_autoptr(MusterDesign) armed =
        test_blk_read("trailer=1;engine_type=8;Front Equipment=Machine Gun;" PLAIN_TANK);

    g_assert_cmpint(bare->crew_kind, ==, MUSTER_CREW_NONE);
    g_assert_cmpint(armed->crew_kind, ==, MUSTER_CREW_VEHICLE);
}

static void test_emplacements(void)
{
    g_auto(Unit) tower =
        unit_of(test_blk_read("UnitType=GunEmplacement;" PLAIN_NAME "GUNS Equipment=Medium Laser"));
    g_auto(Unit) handheld = unit_of(
        test_blk_read("UnitType=HandheldWeapon;" PLAIN_NAME "tonnage=2;armor=16;Gun Equipment=Medium Laser"));

    assert_near(score(&tower).exact, LASER * 0.44);
    assert_near(score(&handheld).exact, 16 * 2 + LASER);
}

static void test_protomek(void)
{
    g_auto(Unit) proto =
        unit_of(test_blk_read("Torso Equipment=CLSRM2|Clan Ammo SRM-2 (10);" PLAIN_PROTOMEK));

    assert_near(score(&proto).defensive, (24 * 2.5 + 16 * 1.5) * 1.3);
    /* A fifth of a ton of ammunition. */
    assert_near(score(&proto).offensive, (21 + 3 * 0.2) * 1.12);
    proto.condition->mounts[test_find_mount(proto.design, "Clan Ammo SRM-2")].shots = 5;
    assert_near(term(&proto, AMMUNITION), 3 * 0.1);
    g_assert_cmpint(muster_rated_piloting(proto.design, proto.condition, 2), ==, 5);
}

static void test_protomek_slows_with_each_hit(void)
{
    static const int walks[] = {5, 3, 0};
    g_auto(Unit) proto = unit_of(test_blk_read("cruiseMP=6;jumpingMP=4;" PLAIN_PROTOMEK));

    for (int slot = 0; slot < (int)G_N_ELEMENTS(walks); slot++) {
        hit(&proto, PROTO_LEGS, slot);
        g_assert_cmpint(movement_of(&proto).walk, ==, walks[slot]);
    }
    hit(&proto, PROTO_TORSO, 0);
    g_assert_cmpint(movement_of(&proto).jump, ==, 3);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/vehicle-value/plain-tank", test_plain_tank);
    g_test_add_func("/vehicle-value/construction", test_construction);
    g_test_add_func("/vehicle-value/motive-damage", test_motive_damage);
    g_test_add_func("/vehicle-value/engine-hit-stops-it-and-its-lasers",
                    test_engine_hit_stops_it_and_its_lasers);
    g_test_add_func("/vehicle-value/hits-that-cost-nothing", test_hits_that_cost_nothing);
    g_test_add_func("/vehicle-value/lost-turret-and-rotor", test_lost_turret_and_rotor);
    g_test_add_func("/vehicle-value/bins", test_bins);
    g_test_add_func("/vehicle-value/stated-value-stands", test_stated_value_stands);
    g_test_add_func("/vehicle-value/bare-trailer-has-no-crew", test_bare_trailer_has_no_crew);
    g_test_add_func("/vehicle-value/emplacements", test_emplacements);
    g_test_add_func("/vehicle-value/protomek", test_protomek);
    g_test_add_func("/vehicle-value/protomek-slows-with-each-hit", test_protomek_slows_with_each_hit);
    return g_test_run();
}
