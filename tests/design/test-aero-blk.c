/* The readers of aerospace families. */
#include "support/engine/blk-text.h"
#include "support/engine/corpus-designs.h"
#include "support/engine/mek-text.h"
#include "support/support.h"
#include <muster/condition.h>
#include <muster/transporters.h>

enum {
    NOSE,
    LEFT,
    RIGHT,
    AFT,
    CRAFT_HULL,
    FUSELAGE,
    LEFT_BROADSIDE = 7,
};

static const MusterMount *mount_in(const MusterDesign *design, int location, int slot)
{
    return &design->mounts[muster_design_slot(design, location, slot - 1)->mount];
}

static void test_frames(void)
{
    static const struct {
        const char *blocks;
        int locations, thrust, integrity, bombs;
        MusterMotion motion;
        MusterCrewKind crew;
    } cases[] = {
        {PLAIN_FIGHTER, 6, 6, 6, 10, MUSTER_MOTION_AERODYNE, MUSTER_CREW_SINGLE},
        {"tonnage=95;cockpit_type=2;" PLAIN_FIGHTER, 6, 6, 9, 19, MUSTER_MOTION_AERODYNE,
         MUSTER_CREW_COMMAND_CONSOLE},
        {"UnitType=ConvFighter;" PLAIN_FIGHTER, 6, 6, 6, 10, MUSTER_MOTION_AERODYNE, MUSTER_CREW_SINGLE},
        {"tonnage=95;Body Equipment=External Stores Hardpoint|External Stores Hardpoint;" PLAIN_FIXED_WING, 6,
         6, 6, 2, MUSTER_MOTION_AERODYNE, MUSTER_CREW_SINGLE},
        {"motion_type=Aerodyne;" PLAIN_SMALL_CRAFT, 5, 3, 10, 0, MUSTER_MOTION_AERODYNE, MUSTER_CREW_SINGLE},
        {PLAIN_DROPSHIP, 5, 3, 10, 0, MUSTER_MOTION_SPHEROID, MUSTER_CREW_VESSEL},
        {PLAIN_JUMPSHIP, 7, 0, 10, 0, MUSTER_MOTION_AERODYNE, MUSTER_CREW_VESSEL},
        {PLAIN_WARSHIP, 9, 3, 10, 0, MUSTER_MOTION_AERODYNE, MUSTER_CREW_VESSEL},
        {PLAIN_STATION, 7, 0, 10, 0, MUSTER_MOTION_AERODYNE, MUSTER_CREW_VESSEL},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_blk_read(cases[i].blocks);

        g_test_message("%s", cases[i].blocks);
        g_assert_cmpstr(design->unknown, ==, NULL);
        g_assert_cmpint(design->location_count, ==, cases[i].locations);
        g_assert_cmpint(design->walk, ==, cases[i].thrust);
        g_assert_cmpint(design->integrity, ==, cases[i].integrity);
        g_assert_cmpint(design->bomb_capacity, ==, cases[i].bombs);
        g_assert_cmpint(design->motion, ==, cases[i].motion);
        g_assert_cmpint(design->crew_kind, ==, cases[i].crew);
    }
}

static void test_order_of_armor(void)
{
    static const int ship_armor[] = {30, 20, 19, 11, 12, 8, 0, 0, 0};
    g_autoptr(MusterDesign) fighter = test_blk_read(PLAIN_FIGHTER);
    g_autoptr(MusterDesign) ship = test_blk_read(PLAIN_WARSHIP);

    g_assert_cmpint(fighter->locations[RIGHT].armor, ==, 25);
    g_assert_cmpint(fighter->locations[LEFT].armor, ==, 15);
    for (int location = 0; location < ship->location_count; location++)
        g_assert_cmpint(ship->locations[location].armor, ==, ship_armor[location]);
}

static void test_fighter_slots(void)
{
    g_autoptr(MusterDesign) design =
        test_blk_read("armor_type=22;Nose Equipment=IS Ammo SRM-4|ISCASE|CLCASE|SRM 4|ISSRM2OS|Small Laser;"
                      "Left Wing Equipment=IS Vehicular Stealth|Medium Laser;Aft Equipment=Small Laser;"
                      "Fuselage Equipment=ISCASE|IS Ammo SRM-2|Cargo:SIZE:3.0;" PLAIN_FIGHTER);

    test_assert_slot(design, NOSE, 1, "SRM 4");
    test_assert_slot(design, NOSE, 3, "Small Laser");
    test_assert_slot(design, LEFT, 1, "Medium Laser");
    test_assert_slot(design, AFT, 1, "IS Vehicular Stealth");
    test_assert_slot(design, AFT, 2, "Small Laser");
    test_assert_slot(design, FUSELAGE, 1, "IS Ammo SRM-4");
    test_assert_slot(design, FUSELAGE, 2, "ISCASE");
    test_assert_slot(design, FUSELAGE, 3, "IS Ammo SRM-2");
    g_assert_cmpint(muster_design_built_in_round(design, test_find_mount(design, "ISSRM2OS")), !=,
                    MUSTER_NO_MOUNT);
    g_assert_cmpfloat(muster_carry_capacity(design, MUSTER_CARRY_CARGO), ==, 3);
}

static void test_fixed_wing_slots(void)
{
    g_autoptr(MusterDesign) design = test_blk_read("Nose Equipment=IS Ammo SRM-4|SRM 4;" PLAIN_FIXED_WING);

    test_assert_slot(design, NOSE, 1, "IS Ammo SRM-4");
    test_assert_slot(design, NOSE, 2, "SRM 4");
}

static void test_clan_case(void)
{
    g_autoptr(MusterDesign) design =
        test_blk_read("type=Clan Level 2;Nose Equipment=CLGaussRifle|Clan Gauss Ammo|CLCASE;"
                      "Aft Equipment=CLSRM2|Clan Ammo SRM-2;" PLAIN_FIGHTER);
    unsigned cased = 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        if (design->mounts[mount].equipment == MUSTER_ID_CLAN_CASE)
            cased += 1U << design->mounts[mount].location;
    }
    g_assert_cmpuint(cased, ==, 1U << NOSE | 1U << FUSELAGE);
}

static void test_small_craft_slots(void)
{
    g_autoptr(MusterDesign) design = test_blk_read(
        "Nose Equipment=ISGuardianECMSuite|LRM 10|ISArtemisIV|IS Ammo LRM-10;" PLAIN_SMALL_CRAFT);

    test_assert_slot(design, NOSE, 1, "LRM 10");
    test_assert_slot(design, NOSE, 2, "ISArtemisIV");
    test_assert_slot(design, NOSE, 3, "IS Ammo LRM-10");
    test_assert_slot(design, CRAFT_HULL, 1, "ISGuardianECMSuite");
}

static void test_bays(void)
{
    static const char *const slots[] = {
        "LRM 20",       "LRM Bay",   "LRM 10",       "IS Ammo LRM-20", "IS Ammo LRM-10", /* one bay */
        "LRM 5",        "LRM Bay",   "Medium Laser", "Laser Bay", /* marked; another class */
        "Medium Laser", "Laser Bay",                              /* facing the rear */
    };
    g_autoptr(MusterDesign) design =
        test_blk_read("Left Side Equipment=(B) LRM 20|LRM 10|IS Ammo LRM-20:18|IS Ammo LRM-10:1|(B) LRM 5|"
                      "Medium Laser|(R) Medium Laser;" PLAIN_DROPSHIP);
    int first_bay = muster_design_slot(design, LEFT, 1)->mount;

    g_assert_cmpint(design->locations[LEFT].slot_count, ==, G_N_ELEMENTS(slots));
    for (int slot = 1; slot <= (int)G_N_ELEMENTS(slots); slot++)
        test_assert_slot(design, LEFT, slot, slots[slot - 1]);
    g_assert_cmpint(mount_in(design, LEFT, 1)->bay, ==, first_bay);
    g_assert_cmpint(mount_in(design, LEFT, 4)->bay, ==, first_bay);
    g_assert_cmpint(mount_in(design, LEFT, 6)->bay, !=, first_bay);
    g_assert_cmpint(mount_in(design, LEFT, 4)->shots, ==, 18);
    g_assert_cmpfloat(mount_in(design, LEFT, 4)->size, ==, 3);
    g_assert_cmpint(mount_in(design, LEFT, 5)->shots, ==, 12);
}

static void test_ship_slots(void)
{
    g_autoptr(MusterDesign) design = test_blk_read("Nose Equipment=NAC35|NAC35|NAC35|Ammo NAC/35:20;"
                                                   "Front Left Side Equipment=NL35;"
                                                   "Left Broadsides Equipment=NL55;" PLAIN_WARSHIP);

    /* Two of these guns fill a bay. */
    test_assert_slot(design, NOSE, 2, "Capital AC Bay");
    test_assert_slot(design, NOSE, 5, "Capital AC Bay");
    g_assert_cmpint(mount_in(design, NOSE, 6)->shots, ==, 20);
    test_assert_slot(design, LEFT, 1, "NL35");
    g_assert_cmpint(design->mounts[test_find_mount(design, "NL55")].location, ==, LEFT_BROADSIDE);
    g_assert_cmpint(design->locations[LEFT_BROADSIDE].slot_count, ==, 0);
}

static void test_hit_limits(void)
{
    static const struct {
        const char *blocks;
        MusterHit hit;
        int limit;
    } cases[] = {
        {PLAIN_FIGHTER, MUSTER_HIT_ENGINE, 3},
        {PLAIN_FIGHTER, MUSTER_HIT_LIFE_SUPPORT, 0},
        {PLAIN_SMALL_CRAFT, MUSTER_HIT_ENGINE, 6},
        {PLAIN_DROPSHIP, MUSTER_HIT_JUMP_BOOM, 1},
        {"collartype=2;" PLAIN_DROPSHIP, MUSTER_HIT_JUMP_BOOM, 0},
        {PLAIN_JUMPSHIP, MUSTER_HIT_JUMP_DRIVE, 5},
        {PLAIN_JUMPSHIP, MUSTER_HIT_SAIL, 4},
        {"sail=0;" PLAIN_JUMPSHIP, MUSTER_HIT_SAIL, 0},
        {PLAIN_WARSHIP, MUSTER_HIT_JUMP_DRIVE, 6},
        {"kf_core=4;jump_range=25;" PLAIN_WARSHIP, MUSTER_HIT_JUMP_DRIVE, 9},
        {PLAIN_WARSHIP, MUSTER_HIT_SAIL, 3},
        {PLAIN_STATION, MUSTER_HIT_JUMP_DRIVE, 0},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_blk_read(cases[i].blocks);

        g_test_message("%s", cases[i].blocks);
        g_assert_cmpint(muster_hit_limit(design, cases[i].hit), ==, cases[i].limit);
    }
}

static void test_counted_collars(void)
{
    g_autoptr(MusterDesign) design = test_blk_read("docking_collar=3;" PLAIN_JUMPSHIP);

    g_assert_cmpfloat(muster_carry_capacity(design, MUSTER_CARRY_DOCKING_COLLAR), ==, 3);
}

static void test_faults(void)
{
    g_autofree char *no_integrity = test_blk_text("UnitType=Dropship;" PLAIN_AIRFRAME);
    g_autoptr(MusterDesign) newer = test_blk_read("cockpit_type=9;" PLAIN_FIGHTER);

    test_assert_refused(no_integrity, MUSTER_ERROR_MALFORMED,
                        "plain.blk: there is no <structural_integrity> block");
    g_assert_cmpstr(newer->unknown, ==, "cockpit_type 9");
}

/* A weapon outside a bay, or of a class that its bay does not hold, would shift every later slot. */
static void assert_weapons_are_in_bays(const MusterDesign *design)
{
    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(mount->equipment);

        if (item->kind != MUSTER_KIND_WEAPON || item->type == MUSTER_ITEM_BAY)
            continue;
        g_assert_cmpint(mount->bay, !=, MUSTER_NO_MOUNT);
        g_assert_cmpint(muster_weapon_profile(design->mounts[mount->bay].equipment)->bay_class, ==,
                        muster_weapon_profile(mount->equipment)->bay_class);
    }
}

static void test_corpus_bays(void)
{
    g_autofree char *install = test_corpus_path("installs/0.50");
    g_autoptr(GPtrArray) files = NULL;
    int craft = 0;

    if (install == NULL)
        return;
    files = test_load_design_files(install, ".blk");
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(files->pdata[i]);

        if (design->crew_kind == MUSTER_CREW_VESSEL) {
            assert_weapons_are_in_bays(design);
            craft++;
        }
    }
    g_assert_cmpint(craft, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/aero-blk/frames", test_frames);
    g_test_add_func("/aero-blk/order-of-armor", test_order_of_armor);
    g_test_add_func("/aero-blk/fighter-slots", test_fighter_slots);
    g_test_add_func("/aero-blk/fixed-wing-slots", test_fixed_wing_slots);
    g_test_add_func("/aero-blk/clan-case", test_clan_case);
    g_test_add_func("/aero-blk/small-craft-slots", test_small_craft_slots);
    g_test_add_func("/aero-blk/bays", test_bays);
    g_test_add_func("/aero-blk/ship-slots", test_ship_slots);
    g_test_add_func("/aero-blk/hit-limits", test_hit_limits);
    g_test_add_func("/aero-blk/counted-collars", test_counted_collars);
    g_test_add_func("/aero-blk/faults", test_faults);
    g_test_add_func("/aero-blk/corpus-bays", test_corpus_bays);
    return g_test_run();
}
