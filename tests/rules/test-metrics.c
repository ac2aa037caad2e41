#include "support/engine/filters.h"
#include "support/engine/mek-text.h"
#include "support/support.h"

#define CLASS(name) (1U << MUSTER_CLASS_##name)
#define LRM_5 "LRM 5\n"
#define LRM_AMMO "IS Ammo LRM-5\n"

static MusterMetrics metrics_of(const TestMek *mek)
{
    g_autoptr(MusterDesign) design = test_mek_read(mek);
    g_autofree MusterCondition *condition = muster_condition_new(design);
    return muster_metrics(design, condition);
}

static MusterDamage damage_of(const TestMek *mek, int range)
{
    g_autoptr(MusterDesign) design = test_mek_read(mek);
    g_autofree MusterStock *stock = g_new(MusterStock, design->mount_count);
    return muster_damage_at_range(stock, muster_take_stock(design, stock), range);
}

static void test_weapons(void)
{
    static const struct {
        const char *gear;
        int firepower, heat, range;
    } cases[] = {
        {"", 0, 0, 0},
        {TIMES_2("Medium Laser"), 10, 6, 9},
        {LRM_5 LRM_AMMO, 3, 2, 21},
        {LRM_5, 0, 0, 0},
        {"ISStreakSRM2\nIS Streak SRM 2 Ammo\n", 4, 2, 9},
        {"RL10\n", 6, 3, 18},
        {TIMES_5("ISUltraAC5") "IS Ultra AC/5 Ammo\n", 8, 2, 20},
        {TIMES_5("ISRotaryAC5") "ISRotaryAC5\nISRotaryAC5 Ammo\n", 20, 6, 15},
        {"ISAntiMissileSystem\nISAMS Ammo\nISTAG\n", 0, 1, 0},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        MusterMetrics metrics = metrics_of(TEST_MEK(.gear = {[RT] = cases[i].gear}));
        g_test_message("%s", cases[i].gear);
        g_assert_cmpint(metrics.firepower, ==, cases[i].firepower);
        g_assert_cmpint(metrics.heat, ==, cases[i].heat);
        g_assert_cmpint(metrics.longest_range, ==, cases[i].range);
    }
}

static void test_armor_and_cooling(void)
{
    MusterMetrics plain = metrics_of(TEST_MEK(NULL));
    g_assert_cmpint(plain.armor_percent, ==, 59); /* 100 of 169 */
    g_assert_cmpint(plain.dissipation, ==, 10);
    g_assert_cmpint(metrics_of(TEST_MEK("heat sinks:10 Double\n")).dissipation, ==, 20);
}

static void test_damage_takes_firepower(void)
{
    g_autoptr(MusterDesign) design =
        test_mek_read(TEST_MEK(.gear = {[RT] = (LRM_5 LRM_AMMO), [LA] = "Medium Laser\n"}));
    g_autofree MusterCondition *condition = muster_condition_new(design);
    g_assert_cmpfloat(muster_firepower(design, condition), ==, 8);
    muster_condition_set_structure(condition, design, LA, 0);
    g_assert_cmpfloat(muster_firepower(design, condition), ==, 3);
    condition->mounts[test_find_mount(design, "IS Ammo LRM-5")].shots = 0;
    g_assert_cmpfloat(muster_firepower(design, condition), ==, 0);
}

static void test_troopers_each_fire(void)
{
    g_autoptr(MusterLibrary) library = muster_library_open(NULL, NULL, NULL, NULL, NULL);
    const MusterEntry *entry = test_entry_named(library, "Woodlouse");
    const MusterDesign *squad = muster_library_load(library, entry, NULL);
    g_autofree MusterCondition *condition = muster_condition_new(squad);
    g_assert_cmpint(entry->metrics.squad_size, ==, 4);
    g_assert_cmpint(entry->metrics.heat, ==, MUSTER_NO_METRIC);
    g_assert_cmpfloat(muster_firepower(squad, condition), ==, 12);
    muster_condition_set_structure(condition, squad, 2, 0);
    g_assert_cmpfloat(muster_firepower(squad, condition), ==, 9);
}

static void test_damage_at_range(void)
{
    const TestMek *mek = TEST_MEK(.gear = {[RT] = LRM_5 LRM_5 LRM_AMMO, [LT] = TIMES_2("ISSNPPC")});
    static const int expected[][3] = {{9, 20, 10}, {10, 18, 8}, {15, 15, 5}, {21, 10, 5}, {22, 0, 0}};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        MusterDamage damage = damage_of(mek, expected[i][0]);
        g_assert_cmpint(damage.total, ==, expected[i][1]);
        g_assert_cmpint(damage.best, ==, expected[i][2]);
    }
    g_assert_cmpint(damage_of(TEST_MEK(.gear = {[RT] = LRM_5}), 7).total, ==, 0);
    g_assert_cmpint(damage_of(TEST_MEK(.gear = {[RT] = "RL10\n"}), 7).total, ==, 10);
}

static void test_classes(void)
{
    static const struct {
        const char *name;
        uint32_t classes;
    } cases[] = {
        {"ISMediumPulseLaser", CLASS(ENERGY) | CLASS(LASER) | CLASS(PULSE)},
        {"ISUltraAC5", CLASS(ULTRA)},
        {"ISGaussRifle", CLASS(GAUSS) | CLASS(BALLISTIC)},
        {"IS Gauss Ammo", 0},
        {"Hatchet", CLASS(PRACTICAL_PHYSICAL) | CLASS(PHYSICAL)},
        {"ISGuardianECMSuite", CLASS(ECM)},
        {"ISStreakSRM2", CLASS(SRM) | CLASS(MISSILE)},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        MusterEquipmentId id = muster_equipment_find(cases[i].name, strlen(cases[i].name));
        g_assert_cmpuint(id, !=, MUSTER_NO_EQUIPMENT);
        g_assert_cmphex(muster_equipment_classes(id), ==, cases[i].classes);
    }
    uint32_t all = 0;
    for (int id = 1; id < muster_catalogue_size(); id++)
        all |= muster_equipment_classes(id);
    g_assert_cmphex(all, ==, (1U << 27) - 1);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/metrics/weapons", test_weapons);
    g_test_add_func("/metrics/armor-and-cooling", test_armor_and_cooling);
    g_test_add_func("/metrics/damage-takes-firepower", test_damage_takes_firepower);
    g_test_add_func("/metrics/troopers-each-fire", test_troopers_each_fire);
    g_test_add_func("/metrics/damage-at-range", test_damage_at_range);
    g_test_add_func("/metrics/classes", test_classes);
    return g_test_run();
}
