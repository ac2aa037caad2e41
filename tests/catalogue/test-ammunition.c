/* Munitions: their names, their figures in each edition, and which of them a bin may hold. */
#include "items.h"
#include "support/support.h"

static const MusterAmmoCarrier sphere_mek = {0};
static const MusterAmmoCarrier clan_mek = {.clan = true};

static void test_figures(void)
{
    static const struct {
        const char *name;
        int shots[MUSTER_EDITION_COUNT];
        double bv[MUSTER_EDITION_COUNT];
    } rounds[] = {
        {"IS Ammo LRM-20", {6, 6, 6}, {23, 23, 23}},
        {"IS Ammo SRM-2 Acid", {25, 25, 25}, {6, 6, 3}},
        {"Clan Ammo SRM-2 (Clan) Acid", {25, 25, 25}, {6, 6, 6}},
        {"IS Ammo LRM-20 Thunder", {6, 6, 6}, {96, 96, 23}},
        {"IS Ammo LRM-15 Thunder-Augmented", {4, 4, 4}, {179.2, 179.2, 179.2}},
        {"IS Ammo LRM-5 Primitive Heat-Seeking", {9, 9, 9}, {6, 6, 6}},
        {"IS Ammo MML-5 LRM Dead-Fire", {24, 24, 24}, {9, 9, 9}},
        {"IS Ammo MML-5 SRM Dead-Fire", {20, 20, 20}, {8, 8, 8}},
        {"IS Ammo LRM-10 Swarm-I w/ Incendiary", {12, 12, 12}, {13.2, 13.2, 13.2}},
        {"IS Precision Ammo AC/20", {2, 3, 3}, {22, 22, 22}},
        {"IS Armor-Piercing Ammo AC/2", {22, 36, 36}, {5, 5, 5}},
        {"IS Caseless Ammo AC/10", {20, 20, 20}, {30, 30, 15}},
        {"CLArrowIVThunder (FASCAM)Ammo", {5, 5, 5}, {120, 120, 30}},
        {"Medium Laser", {0, 0, 0}, {0, 0, 0}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rounds); i++) {
        g_test_message("%s", rounds[i].name);
        for (int edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
            g_assert_cmpint(muster_ammo_shots(id_of(rounds[i].name), edition), ==, rounds[i].shots[edition]);
            g_assert_cmpfloat(muster_ammo_bv(id_of(rounds[i].name), edition), ==, rounds[i].bv[edition]);
        }
    }
}

static void test_names(void)
{
    MusterEquipmentId inferno = id_of("Clan Ammo SRM-6 (Clan) Inferno");

    g_assert_cmpstr(muster_equipment_name(inferno), ==, "SRM 6 Inferno Ammo");
    g_assert_cmpstr(muster_munition_name(inferno), ==, "Inferno");
    g_assert_cmpstr(muster_munition_name(muster_equipment(inferno)->standard), ==, "Standard");
    g_assert_cmpint(muster_equipment(inferno)->munition, ==, MUSTER_MUNITION_INFERNO);
    g_assert_cmpint(id_of("ISSRM6 Inferno Ammo"), ==, id_of("IS Ammo SRM-6 - Inferno"));
    g_assert_cmpstr(muster_equipment_internal_name(id_of("ISArrowIV Homing Ammo")), ==,
                    "ISArrowIVHomingAmmo");
    g_assert_cmpint(item_of("Copperhead Long Tom Ammo")->munition, ==, MUSTER_MUNITION_HOMING);
}

static bool offers(const char *bin, MusterAmmoCarrier carrier, const char *round)
{
    MusterEquipmentId offered[MUSTER_MAX_MUNITIONS];
    int count = muster_ammo_alternatives(id_of(bin), carrier, offered);

    while (count > 0 && offered[count - 1] != id_of(round))
        count--;
    return count > 0;
}

static void test_launcher_and_weight(void)
{
    g_assert_true(offers("IS Ammo SRM-6", sphere_mek, "IS Ammo SRM-6 Inferno"));
    g_assert_true(offers("IS Ammo SRM-6 Inferno", sphere_mek, "IS Ammo SRM-6"));
    g_assert_true(offers("IS Ammo MML-5 LRM", sphere_mek, "IS Ammo MML-5 SRM"));
    g_assert_false(offers("IS Ammo SRM-6", sphere_mek, "IS Ammo SRM-4 Inferno"));
    g_assert_false(offers("IS Ammo SRM-2", sphere_mek, "BA-SRM2 Ammo"));
    g_assert_false(offers("IS Ammo MG - Full", sphere_mek, "IS Machine Gun Ammo - Half"));
    g_assert_false(offers("IS Ammo AC/10", sphere_mek, "IS Caseless Ammo AC/10"));
}

static void test_tech_base(void)
{
    g_assert_false(offers("IS Ammo SRM-6", sphere_mek, "Clan Ammo SRM-6"));
    g_assert_true(offers("IS Ammo SRM-6", (MusterAmmoCarrier){.mixed_tech = true}, "Clan Ammo SRM-6"));
    g_assert_true(offers("Clan Ammo LRM-10", clan_mek, "Clan Ammo LRM-10 (Clan) Swarm"));
    g_assert_false(offers("Clan Ammo LRM-10", clan_mek, "Clan Ammo LRM-10 (Clan) Swarm-I"));
    g_assert_false(offers("Clan Ammo LRM-10", clan_mek, "IS Ammo LRM-10 Semi-guided"));
    g_assert_false(offers("Clan Ammo LRM-10", clan_mek, "IS Ammo LRM-10"));
}

static void test_unit_and_edition(void)
{
    MusterAmmoCarrier fighter = {.aerospace = true};
    const char *guided = "IS Ammo Thunderbolt-10 Semi-guided";

    g_assert_true(offers("IS Ammo LRM-10", fighter, "IS Ammo LRM-10 Artemis-capable"));
    g_assert_false(offers("IS Ammo LRM-10", fighter, "IS Ammo LRM-10 Swarm"));
    g_assert_false(offers("IS Ammo LRM-10", fighter, "IS Ammo LRM-10 w/ Incendiary"));
    g_assert_false(offers("IS LB 10-X Cluster Ammo", fighter, "IS LB 10-X AC Ammo"));
    g_assert_true(offers("IS LB 10-X Cluster Ammo", sphere_mek, "IS LB 10-X AC Ammo"));
    g_assert_false(offers("IS Ammo Thunderbolt-10", sphere_mek, guided));
    g_assert_true(
        offers("IS Ammo Thunderbolt-10", (MusterAmmoCarrier){.edition = MUSTER_EDITION_CORE}, guided));
}

static void test_every_bin(void)
{
    MusterAmmoCarrier widest = {.mixed_tech = true, .edition = MUSTER_EDITION_CORE};
    MusterEquipmentId offered[MUSTER_MAX_MUNITIONS];

    for (int id = 1; id < muster_catalogue_size(); id++) {
        int count = muster_ammo_alternatives(id, widest, offered);
        int own = 0;

        g_assert_cmpint(count, <, MUSTER_MAX_MUNITIONS);
        for (int i = 0; i < count; i++) {
            g_assert_cmpint(muster_equipment(offered[i])->family, ==, muster_equipment(id)->family);
            g_assert_cmpstr(muster_munition_name(offered[i]), !=, "");
            own += offered[i] == id;
        }
        g_assert_cmpint(own, ==, muster_equipment(id)->kind == MUSTER_KIND_AMMO);
    }
}

static void test_standard_rounds(void)
{
    g_assert_cmpint(muster_weapon_standard_ammo(id_of("ISSRM4OS")), ==, id_of("IS Ammo SRM-4"));
    g_assert_cmpint(muster_weapon_standard_ammo(id_of("CLLRM20")), ==, id_of("Clan Ammo LRM-20"));
    g_assert_cmpint(muster_weapon_standard_ammo(id_of("CLBASRM2 (OS)")), ==, id_of("BA-SRM2 Ammo"));
    g_assert_cmpint(muster_weapon_standard_ammo(id_of("Laser Rifle")), ==, id_of("Laser Rifle Ammo"));
    g_assert_cmpint(muster_weapon_standard_ammo(id_of("Medium Laser")), ==, MUSTER_NO_EQUIPMENT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/ammunition/figures", test_figures);
    g_test_add_func("/ammunition/names", test_names);
    g_test_add_func("/ammunition/launcher-and-weight", test_launcher_and_weight);
    g_test_add_func("/ammunition/tech-base", test_tech_base);
    g_test_add_func("/ammunition/unit-and-edition", test_unit_and_edition);
    g_test_add_func("/ammunition/every-bin", test_every_bin);
    g_test_add_func("/ammunition/standard-rounds", test_standard_rounds);
    return g_test_run();
}
