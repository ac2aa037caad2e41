/* Each expected figure is worked from the rule, for the plain Mek of mek-text.h. */
#include "support/engine/mek-text.h"
#include "support/engine/scored-unit.h"
#include "support/support.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a location's slot lines are joined into one string. */

static Unit build(const TestMek *mek)
{
    return unit_of(test_mek_read(mek));
}

static void test_plain(void)
{
    g_auto(Unit) unit = build(TEST_MEK(NULL));

    assert_near(score(&unit).defensive, (250 + 124.5 + 25) * 1.3);
    assert_near(score(&unit).offensive, 50 * 1.37);
    g_assert_cmpint(score(&unit).bv, ==, 588);
}

#define LASER "Medium Laser"
#define LASERS(count) TIMES_##count(LASER)
#define JETS(count) TIMES_##count("Jump Jet")
#define SRM TIMES_2("SRM 6")
#define SRM_BIN "IS Ammo SRM-6\n"
#define XL "engine:250 XL Engine"

static void test_construction(void)
{
    static const struct {
        const char *rule;
        MusterTerm term;
        double value;
        TestMek mek;
    } cases[] = {
        {"hardened armour", MUSTER_TERM_ARMOR, 500, {"armor:Hardened(Inner Sphere)"}},
        {"commercial armour", MUSTER_TERM_ARMOR, 125, {"armor:Commercial"}},
        {"patchwork", MUSTER_TERM_ARMOR, 270, {"armor:Patchwork\nLA armor:IS Hardened(Inner Sphere):8"}},
        {"plate around the pilot", MUSTER_TERM_ARMOR, 300, {"cockpit:Torso-Mounted Cockpit"}},
        {"modular armour", MUSTER_TERM_ARMOR, 275, {.gear[LT] = "ISModularArmor"}},
        {"XL engine", MUSTER_TERM_STRUCTURE, 62.25, {XL}},
        {"Clan XL engine",
         MUSTER_TERM_STRUCTURE,
         93.375,
         {"techbase:Mixed (IS Chassis)\nengine:250 XL (Clan) Engine"}},
        {"marked both ways",
         MUSTER_TERM_STRUCTURE,
         62.25,
         {"techbase:Mixed (Clan Chassis)\nengine:250 XL (Clan) Engine(IS)"}},
        {"reinforced structure", MUSTER_TERM_STRUCTURE, 249, {"structure:IS Reinforced"}},
        {"heavy-duty gyro", MUSTER_TERM_GYRO, 50, {"gyro:Heavy Duty Gyro"}},
        {"anti-missile system",
         MUSTER_TERM_DEFENSIVE_EQUIPMENT,
         32 + 11,
         {.gear[LT] = "ISAntiMissileSystem\nISAMS Ammo"}},
        {"armoured laser", MUSTER_TERM_DEFENSIVE_EQUIPMENT, 2.3, {.gear[LT] = LASER " (armored)"}},
        {"bare bin", MUSTER_TERM_EXPLOSIVE, -15, {.gear[LT] = SRM_BIN}},
        {"CASE guards the arm too", MUSTER_TERM_EXPLOSIVE, 0, {.gear[LT] = "ISCASE", .gear[LA] = SRM_BIN}},
        {"CASE cannot save an XL", MUSTER_TERM_EXPLOSIVE, -15, {XL, .gear[LT] = SRM_BIN "ISCASE"}},
        {"CASE II can", MUSTER_TERM_EXPLOSIVE, 0, {XL, .gear[LT] = SRM_BIN "ISCASEII"}},
        {"Gauss rifle",
         MUSTER_TERM_EXPLOSIVE,
         -7,
         {.gear[LT] = TIMES_5("ISGaussRifle") TIMES_2("ISGaussRifle")}},
        {"two bins in a slot",
         MUSTER_TERM_EXPLOSIVE,
         -15,
         {"mass:150", .gear[LT] = "IS Ammo SRM-6|" SRM_BIN}},
        {"jumping", MUSTER_TERM_DEFENSIVE_FACTOR, 1.4, {.gear[LT] = JETS(5) JETS(2)}},
        {"stealth", MUSTER_TERM_DEFENSIVE_FACTOR, 1.5, {"armor:Stealth", .gear[LT] = "IS Stealth"}},
        {"AirMek", MUSTER_TERM_DEFENSIVE_FACTOR, 1.6, {"Config:LAM", .gear[LT] = JETS(5)}},
        {"rear weapon", MUSTER_TERM_WEAPONS, 46 + 4.5, {.gear[LT] = LASER "\nSmall Laser (R)"}},
        {"stronger rear",
         MUSTER_TERM_WEAPONS,
         46 + 4.5 + 9,
         {.gear[LT] = LASER " (R)\nSmall Laser", .gear[LA] = "Small Laser"}},
        {"Artemis", MUSTER_TERM_WEAPONS, 59 * 1.2, {.gear[LT] = SRM "ISArtemisIV"}},
        {"targeting computer",
         MUSTER_TERM_WEAPONS,
         46 * 1.25 + 59,
         {.gear[LT] = SRM LASER "\nISTargeting Computer"}},
        {"capacitor", MUSTER_TERM_WEAPONS, 176 + 88, {.gear[LT] = TIMES_3("PPC") "ISPPCCapacitor"}},
        {"machine gun array", MUSTER_TERM_WEAPONS, 10 * 1.67, {.gear[LT] = TIMES_2("Machine Gun") "ISMGA"}},
        {"a budget of 14 lasts five lasers", MUSTER_TERM_HEAT, -46, {.gear[LT] = LASERS(5) LASERS(2)}},
        {"cold weapons go first", MUSTER_TERM_HEAT, 0, {.gear[LT] = LASERS(5) "Machine Gun"}},
        {"a lone right vibroblade is cold",
         MUSTER_TERM_HEAT,
         0,
         {.gear[LT] = LASERS(5), .gear[RA] = "ISSmallVibroblade"}},
        {"a left one is not", MUSTER_TERM_HEAT, -6, {.gear[LT] = LASERS(5), .gear[LA] = "ISSmallVibroblade"}},
        {"ammunition", MUSTER_TERM_AMMUNITION, 14, {.gear[LT] = SRM SRM_BIN SRM_BIN}},
        {"excess ammunition",
         MUSTER_TERM_AMMUNITION,
         5,
         {.gear[LT] = "Machine Gun\n" TIMES_5("IS Ammo MG - Full") "IS Ammo MG - Full"}},
        {"hatchet", MUSTER_TERM_OFFENSIVE_EQUIPMENT, 15, {.gear[LA] = TIMES_2("Hatchet") TIMES_2("Hatchet")}},
        {"triple-strength myomer", MUSTER_TERM_TONNAGE, 75, {.gear[LT] = "TSM"}},
        {"MASC", MUSTER_TERM_SPEED_FACTOR, 1.63, {.gear[LT] = TIMES_3("ISMASC")}},
        {"very fast", MUSTER_TERM_SPEED_FACTOR, 4.50, {"mass:10\nengine:200 Fusion Engine"}},
        {"no fire control", MUSTER_TERM_SPEED_FACTOR, 1.37 * 0.9, {"cockpit:Industrial Cockpit"}},
        {"small cockpit", MUSTER_TERM_OVERALL_FACTOR, 0.95, {"cockpit:Small Cockpit"}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Unit) unit = build(&cases[i].mek);

        g_test_message("%s", cases[i].rule);
        assert_near(score(&unit).terms[cases[i].term], cases[i].value);
    }
}

static void test_running_heat_without_fusion(void)
{
    g_auto(Unit) battle =
        build(TEST_MEK("engine:250 ICE Engine\nheat sinks:0 Single", .gear[LT] = LASERS(3)));
    g_auto(Unit) industrial = build(
        TEST_MEK("engine:250 ICE Engine\nheat sinks:1 Single\nstructure:Industrial", .gear[LT] = LASERS(3)));

    assert_near(term(&battle, HEAT), -23);
    assert_near(term(&industrial, HEAT), 0);
    hit(&industrial, CT, 0);
    assert_near(term(&industrial, HEAT), 0);
}

static void test_engine_hits(void)
{
    g_auto(Unit) unit = build(TEST_MEK(XL, .gear[RT] = TIMES_3("Fusion Engine"), .gear[LA] = LASERS(5)));

    hit(&unit, CT, 0);
    assert_near(term(&unit, HEAT), -2 * 23);
    destroy(&unit, RT);
    assert_near(term(&unit, HEAT), -5 * 23);
}

static void test_lost_limbs(void)
{
    g_auto(Unit) unit = build(TEST_MEK(.gear[LA] = LASER "\nISAntiMissileSystem\n" SRM_BIN));

    unit.condition->locations[LA].flags = MUSTER_LOCATION_BLOWN_OFF;
    assert_near(term(&unit, ARMOR), 92 * 2.5);
    assert_near(term(&unit, STRUCTURE), 75 * 1.5);
    assert_near(term(&unit, WEAPONS), 0);
    assert_near(term(&unit, EXPLOSIVE), 0);
    /* Missing is not destroyed. */
    assert_near(term(&unit, DEFENSIVE_EQUIPMENT), 32);
    destroy(&unit, LA);
    assert_near(term(&unit, DEFENSIVE_EQUIPMENT), 0);
}

static void test_split_weapon_answers_to_its_torso(void)
{
    g_auto(Unit) unit =
        build(TEST_MEK(.gear[LA] = TIMES_5("Autocannon/20"), .gear[LT] = TIMES_5("Autocannon/20")));

    destroy(&unit, LA);
    assert_near(term(&unit, WEAPONS), 178);
    destroy(&unit, LT);
    assert_near(term(&unit, WEAPONS), 0);
    unit.condition->mounts[test_find_mount(unit.design, "Autocannon/20")].revived = true;
    assert_near(term(&unit, WEAPONS), 178);
    muster_condition_set_structure(unit.condition, unit.design, LT, 1);
    destroy(&unit, LT);
    assert_near(term(&unit, WEAPONS), 0);
}

static void test_bins(void)
{
    g_auto(Unit) unit = build(TEST_MEK(.gear[LT] = SRM SRM_BIN "ISAntiMissileSystem\nISAMS Ammo"));
    int bin = test_find_mount(unit.design, "IS Ammo SRM-6");
    const char *acid = "IS Ammo SRM-6 Acid";

    unit.condition->mounts[bin].shots = 1;
    assert_near(term(&unit, AMMUNITION), 7);
    muster_condition_set_munition(unit.condition, unit.design, bin, muster_equipment_find(acid, strlen(acid)),
                                  unit.edition);
    assert_near(term(&unit, AMMUNITION), 14);
    unit.condition->mounts[bin].shots = 0;
    unit.condition->mounts[test_find_mount(unit.design, "ISAMS Ammo")].shots = 0;
    assert_near(term(&unit, AMMUNITION), 0);
    assert_near(term(&unit, EXPLOSIVE), 0);
    assert_near(term(&unit, DEFENSIVE_EQUIPMENT), 32);
}

static void test_leg_damage(void)
{
    /* A letter for each leg from the last back: h for its hip, f its foot, b both, x the whole leg. */
    static const struct {
        const char *config, *legs;
        int walk, run, core_walk, core_run;
    } cases[] = {
        {"Config:Biped", "f", 4, 6, 4, 6},  {"Config:Biped", "h", 3, 5, 4, 6},
        {"Config:Biped", "b", 3, 5, 3, 5},  {"Config:Biped", "hh", 0, 0, 3, 5},
        {"Config:Biped", "x", 1, 1, 1, 2},  {"Config:Biped", "xx", 0, 0, 0, 0},
        {"Config:Tripod", "x", 1, 1, 1, 2}, {"Config:Quad", "h", 3, 5, 5, 8},
        {"Config:Quad", "hh", 2, 3, 4, 6},  {"Config:Quad", "x", 4, 6, 4, 6},
        {"Config:Quad", "xx", 1, 1, 3, 5},  {"Config:Quad", "xxx", 0, 0, 1, 2},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Unit) unit = build(TEST_MEK(cases[i].config));
        int leg = unit.design->location_count - 1;
        MusterMovement before_core, core;

        for (const char *damage = cases[i].legs; *damage != '\0'; damage++, leg--) {
            if (*damage == 'x')
                destroy(&unit, leg);
            if (*damage == 'h' || *damage == 'b')
                hit(&unit, leg, 0);
            if (*damage == 'f' || *damage == 'b')
                hit(&unit, leg, 3);
        }
        before_core = muster_movement(unit.design, unit.condition, MUSTER_EDITION_TOTAL_WARFARE);
        core = muster_movement(unit.design, unit.condition, MUSTER_EDITION_CORE);
        g_test_message("%s %s", cases[i].config, cases[i].legs);
        g_assert_cmpint(before_core.walk, ==, cases[i].walk);
        g_assert_cmpint(before_core.run, ==, cases[i].run);
        g_assert_cmpint(core.walk, ==, cases[i].core_walk);
        g_assert_cmpint(core.run, ==, cases[i].core_run);
    }
}

static void test_movement_is_not_what_is_valued(void)
{
    g_auto(Unit) unit = build(TEST_MEK(.gear[LT] = JETS(3) "ISModularArmor\n" TIMES_3("ISMASC")));
    MusterMovement movement = movement_of(&unit);

    g_assert_cmpint(movement.walk, ==, 4);
    g_assert_cmpint(movement.run, ==, 6);
    g_assert_cmpint(movement.boosted_run, ==, 8);
    g_assert_cmpint(movement.jump, ==, 2);
    /* Valued at a run of 10 and a jump of 3. */
    assert_near(term(&unit, SPEED_FACTOR), 1.89);
}

static void test_skills_and_rounding(void)
{
    g_assert_cmpfloat(muster_skill_multiplier(4, 5), ==, 1);
    g_assert_cmpfloat(muster_skill_multiplier(3, 4), ==, 1.32);
    g_assert_cmpfloat(muster_skill_multiplier(4, 3), ==, 1.20);
    g_assert_cmpfloat(muster_skill_multiplier(-1, 9), ==, 1.50);
    g_assert_cmpint(muster_round(2.5), ==, 3);
    g_assert_cmpint(muster_round(-2.5), ==, -2);
    g_assert_cmpint(muster_round(0.49999999999999994), ==, 0);
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void test_stated_value_stands(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(TEST_MEK("bv:1234"));
    g_autofree MusterCondition *condition = muster_condition_new(design);
    MusterScore score;

    muster_condition_set_structure(condition, design, LT, 0);
    muster_score(design, condition, MUSTER_EDITION_051, &score);
    g_assert_cmpint(score.bv, ==, 1234);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mek-value/plain", test_plain);
    g_test_add_func("/mek-value/construction", test_construction);
    g_test_add_func("/mek-value/running-heat-without-fusion", test_running_heat_without_fusion);
    g_test_add_func("/mek-value/engine-hits", test_engine_hits);
    g_test_add_func("/mek-value/lost-limbs", test_lost_limbs);
    g_test_add_func("/mek-value/split-weapon-answers-to-its-torso", test_split_weapon_answers_to_its_torso);
    g_test_add_func("/mek-value/bins", test_bins);
    g_test_add_func("/mek-value/leg-damage", test_leg_damage);
    g_test_add_func("/mek-value/movement-is-not-what-is-valued", test_movement_is_not_what_is_valued);
    g_test_add_func("/mek-value/skills-and-rounding", test_skills_and_rounding);
    g_test_add_func("/mek-value/stated", test_stated_value_stands);
    return g_test_run();
}
