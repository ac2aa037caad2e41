#include "support/engine/blk-text.h"
#include "support/engine/corpus-designs.h"
#include "support/engine/mek-text.h"
#include "support/support.h"
#include <muster/error.h>
#include <muster/transporters.h>

static const MusterMount *mount_named(const MusterDesign *design, const char *name)
{
    return &design->mounts[test_find_mount(design, name)];
}

static void test_identity(void)
{
    g_autoptr(MusterDesign) tank =
        test_blk_read("Model=Mk II;UUID=0192-aa;role=Scout;source=Drawing board;mul id:=77;"
                      "quirks=easy_maintain|rumble_seat;omni=1;"
                      "type=Mixed (Clan Chassis) Advanced;" PLAIN_TANK);

    g_assert_cmpstr(tank->chassis, ==, "Plain");
    g_assert_cmpstr(tank->model, ==, "Mk II");
    g_assert_cmpstr(tank->uuid, ==, "0192-aa");
    g_assert_cmpstr(tank->role, ==, "Scout");
    g_assert_cmpstr(tank->source, ==, "Drawing board");
    g_assert_cmpstr(tank->quirks, ==, "easy_maintain,rumble_seat");
    g_assert_cmpint(tank->mul_id, ==, 77);
    g_assert_cmpint(tank->year, ==, 3060);
    g_assert_cmpint(tank->rules_level, ==, MUSTER_LEVEL_ADVANCED);
    g_assert_true(tank->clan && tank->mixed_tech && tank->omni);
}

static void test_ways_of_saving(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n\n  "},
        {">\n", ">\n# a remark\n"},
        {"<Model>", "\xEF\xBB\xBF<Model>"},
        {"<year>", "<history>\nLatin-1: \xE9\n</history>\n<year>"},
        {"cruiseMP", "CRUISEMP"},
        {"<year>", "<overview>\n<p>Some <b>markup</b></p>\n<p>\n</overview>\n<year>"},
    };
    const char *blocks = "Model=Caf\xC3\xA9;Turret Equipment=Medium Laser;" PLAIN_TANK;
    g_autofree char *clean = test_blk_text(blocks);
    g_autoptr(MusterDesign) expected = test_blk_read(blocks);

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GString) text = g_string_new(clean);
        g_autoptr(GError) error = NULL;
        g_autoptr(MusterDesign) design = NULL;

        g_assert_cmpuint(g_string_replace(text, changes[i][0], changes[i][1], 0), >, 0);
        design = muster_design_read("PLAIN.BLK", text->str, text->len, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(design->model, ==, expected->model);
        g_assert_cmpint(design->walk, ==, expected->walk);
        g_assert_cmpmem(design->locations, sizeof design->locations, expected->locations,
                        sizeof expected->locations);
        test_assert_slot(design, 5, 1, "Medium Laser");
    }
}

static void test_faults_are_named(void)
{
    static const char *const cases[][2] = {
        {"Name=Plain", "plain.blk: there is no <unittype> block"},
        {"UnitType=Zeppelin;" PLAIN_TANK,
         "plain.blk, line 2: “Zeppelin” is not a possible value for <unittype>"},
        {"Model=A;cruiseMP=fast;" PLAIN_TANK,
         "plain.blk, line 5: “fast” is not a possible value for <cruisemp>"},
        {"tonnage=-5;" PLAIN_TANK, "plain.blk, line 2: “-5” is not a possible value for <tonnage>"},
        {"Name=;" PLAIN_TANK, "plain.blk, line 1: <name> is empty"},
        {"armor=1|2;" PLAIN_TANK,
         "plain.blk, line 2: <armor> has 2 figures, and this kind of unit needs from 4 to 6"},
        {"armor=1|2|x|4;" PLAIN_TANK, "plain.blk, line 4: “x” is not a possible value for <armor>"},
        /* A few of either would overflow their sum. */
        {"armor=1|2|999999999|4;" PLAIN_TANK,
         "plain.blk, line 4: “999999999” is not a possible value for <armor>"},
        {"transporters=cargobay:1:999999999;" PLAIN_TANK,
         "plain.blk, line 2: “cargobay:1:999999999” is not a possible value for <transporters>"},
        {"transporters=cargobay:lots;" PLAIN_TANK,
         "plain.blk, line 2: “cargobay:lots” is not a possible value for <transporters>"},
        {"Trooper Count=7;" PLAIN_SUITS,
         "plain.blk, line 2: “7” is not a possible value for <trooper count>"},
        {"Primary=Medium Laser;" PLAIN_PLATOON,
         "plain.blk, line 2: “Medium Laser” is not a possible value for <primary>"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = test_blk_text(cases[i][0]);

        test_assert_refused(text, MUSTER_ERROR_MALFORMED, cases[i][1]);
    }
    test_assert_refused("<UnitType>\nTank\n", MUSTER_ERROR_MALFORMED,
                        "plain.blk, line 1: <unittype> is never closed");
    test_assert_refused("<UnitType>\nTank\n</UnitType>\n<Na", MUSTER_ERROR_MALFORMED,
                        "plain.blk, line 4: the file ends in the middle of a tag");
}

static void test_limits(void)
{
    g_autoptr(GString) tags = g_string_new(NULL);
    g_autoptr(GString) bays = g_string_new("transporters=");
    g_autofree char *text = NULL;

    for (int i = 0; i < 2000; i++) {
        g_string_append_printf(tags, "<tag%d>\n", i);
        g_string_append(bays, "cargobay:1|");
    }
    text = test_blk_text(g_string_append(bays, ";" PLAIN_TANK)->str);
    test_assert_refused(tags->str, MUSTER_ERROR_LIMIT,
                        "plain.blk, line 256: the file has more than the limit of 255 kinds of block");
    test_assert_refused(text, MUSTER_ERROR_LIMIT,
                        "plain.blk, line 1026: the design has more than the limit of 1024 bays");
}

static void test_unknown_things_leave_a_name(void)
{
    static const char *const cases[][2] = {
        {"Front Equipment=Death Ray:OMNI;" PLAIN_TANK, "Death Ray"},
        {"armor_type=900;" PLAIN_TANK, "armor_type 900"},
        {"motion_type=Beast:Unicorn;" PLAIN_PLATOON, "Unicorn"},
        {"UnitType=BuildingEntity;" PLAIN_TANK, "BuildingEntity"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_blk_read(cases[i][0]);

        g_assert_cmpstr(design->chassis, ==, "Plain");
        g_assert_cmpstr(design->unknown, ==, cases[i][1]);
    }
}

static void test_vehicle_locations(void)
{
    static const struct {
        const char *blocks, *last;
        MusterShape shape;
        int locations, structure;
    } cases[] = {
        {"armor=1|1|1|1;" PLAIN_TANK, "RR", MUSTER_SHAPE_TANK, 5, 5},
        {PLAIN_TANK, "TU", MUSTER_SHAPE_TANK, 6, 5},
        {"UnitType=VTOL;motion_type=VTOL;tonnage=21;" PLAIN_TANK, "RO", MUSTER_SHAPE_VTOL, 6, 3},
        {"tonnage=101;armor=1|1|1|1|1|1|1;" PLAIN_TANK, "TU", MUSTER_SHAPE_SUPERHEAVY_TANK, 8, 11},
        {"motion_type=Hover;tonnage=55;armor=1|1|1|1|1|1;" PLAIN_TANK, "RR", MUSTER_SHAPE_SUPERHEAVY_TANK, 7,
         6},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_blk_read(cases[i].blocks);

        g_assert_cmpint(design->shape, ==, cases[i].shape);
        g_assert_cmpint(design->location_count, ==, cases[i].locations);
        g_assert_cmpint(design->locations[1].structure, ==, cases[i].structure);
        g_assert_cmpstr(muster_location_key(design, design->location_count - 1), ==, cases[i].last);
    }
}

static void test_marks_on_equipment(void)
{
    g_autoptr(MusterDesign) tank =
        test_blk_read("Right Equipment=Medium Laser(ST):OMNI|(R) Small Laser|Machine Gun(PT);"
                      "Body Equipment=Cargo:SIZE:2.5|Communications Equipment (3 ton)|MASH Core Component|"
                      "MASH Operation Theater|MASH Operation Theater:OMNI;" PLAIN_TANK);

    g_assert_cmpstr(tank->unknown, ==, NULL);
    g_assert_cmpint(mount_named(tank, "Medium Laser")->flags, ==, MUSTER_MOUNT_SPONSON | MUSTER_MOUNT_POD);
    g_assert_cmpint(mount_named(tank, "Small Laser")->flags, ==, MUSTER_MOUNT_REAR);
    g_assert_cmpint(mount_named(tank, "Machine Gun")->flags, ==, MUSTER_MOUNT_PINTLE);
    g_assert_cmpfloat(mount_named(tank, "Cargo")->size, ==, 2.5);
    g_assert_cmpfloat(mount_named(tank, "Communications Equipment")->size, ==, 3);
    g_assert_cmpfloat(mount_named(tank, "MASH Core Component")->size, ==, 3);
}

static void test_one_slot_for_each_item(void)
{
    g_autoptr(MusterDesign) tank = test_blk_read(
        "Turret Equipment=Autocannon/20|ISSRM2OS|Medium Laser;Body Equipment=IS Ammo AC/20;" PLAIN_TANK);
    int round = muster_design_built_in_round(tank, test_find_mount(tank, "ISSRM2OS"));

    g_assert_cmpint(tank->locations[5].slot_count, ==, 3);
    test_assert_slot(tank, 5, 2, "ISSRM2OS");
    test_assert_slot(tank, 5, 3, "Medium Laser");
    test_assert_slot(tank, 0, 1, "IS Ammo AC/20");
    g_assert_cmpint(mount_named(tank, "IS Ammo AC/20")->shots, ==, 5);
    g_assert_cmpint(tank->mounts[round].shots, ==, 1);
}

static void test_transporters(void)
{
    g_autoptr(MusterDesign) tank = test_blk_read(
        "omni=1;transporters=troopspace:3.5:omni|TroopSpace:1|cargobay:10.0:1:2|infantrybay:2:1:2:Jump|"
        "battlearmorbay:1:0:c*|mechbay:4:2:7::-1:0|crewquarters:14|dockingcollar|BattleArmorHandles - "
        "troopers:-1;" PLAIN_TANK);
    static const MusterTransporter expected[] = {
        {MUSTER_CARRY_TROOP_SPACE, 3.5, .pod = true},
        {MUSTER_CARRY_TROOP_SPACE, 1},
        {MUSTER_CARRY_CARGO, 10, 1, 2},
        {MUSTER_CARRY_INFANTRY_BAY, 2, 1, 1, MUSTER_PLATOON_JUMP},
        {MUSTER_CARRY_BATTLE_ARMOR_BAY, 1, 0, 3, .squad_size = 6},
        {MUSTER_CARRY_MEK_BAY, 4, 2, 7},
        {MUSTER_CARRY_CREW_QUARTERS, 14},
        {MUSTER_CARRY_DOCKING_COLLAR, 1, 0, 5},
        {MUSTER_CARRY_HANDLES, 1},
    };

    g_assert_cmpint(muster_transporter_count(tank), ==, G_N_ELEMENTS(expected));
    for (int i = 0; i < muster_transporter_count(tank); i++) {
        const MusterTransporter *found = muster_transporter(tank, i);

        g_assert_cmpstr(muster_carry_key(found->kind), ==, muster_carry_key(expected[i].kind));
        g_assert_cmpfloat(found->size, ==, expected[i].size);
        g_assert_cmpint(found->doors, ==, expected[i].doors);
        g_assert_cmpint(found->number, ==, expected[i].number);
        g_assert_cmpint(found->platoon, ==, expected[i].platoon);
        g_assert_cmpint(found->squad_size, ==, expected[i].squad_size);
        g_assert_cmpint(found->pod, ==, expected[i].pod);
    }
    g_assert_cmpfloat(muster_carry_capacity(tank, MUSTER_CARRY_TROOP_SPACE), ==, 4.5);
}

static void test_suits_gain_jets_and_attacks(void)
{
    g_autoptr(MusterDesign) suits =
        test_blk_read("Squad Equipment=ISBASmallLaser:RA|BABattleClaw:LA|BA-SRM2 Ammo:Body:Shots3#;Trooper 2 "
                      "Equipment=ISBALightTAG;" PLAIN_SUITS);

    g_assert_cmpstr(suits->unknown, ==, NULL);
    g_assert_cmpint(suits->location_count, ==, 5);
    g_assert_cmpint(mount_named(suits, "BAJumpJet")->location, ==, MUSTER_NO_LOCATION);
    g_assert_cmpint(mount_named(suits, "ISBASmallLaser")->flags, ==, MUSTER_MOUNT_SUIT_RIGHT_ARM);
    g_assert_cmpint(mount_named(suits, "BA-SRM2 Ammo")->shots, ==, 3);
    test_assert_slot(suits, 0, 3, "BA-SRM2 Ammo");
    test_assert_slot(suits, 0, 4, "SwarmMek");
    test_assert_slot(suits, 0, 7, "LegAttack");
    test_assert_slot(suits, 2, 1, "ISBALightTAG");
}

static void test_platoons(void)
{
    g_autoptr(MusterDesign) foot = test_blk_read(PLAIN_PLATOON);
    g_autoptr(MusterDesign) riders =
        test_blk_read("motion_type=Beast:Custom:Yak,LARGE,0.8,3,INF_LEG,0,0,1.0,0,0,0;" PLAIN_PLATOON);
    g_autoptr(MusterDesign) gunners =
        test_blk_read("motion_type=Motorized;Field Guns Equipment=Autocannon/5|IS Ammo AC/5;" PLAIN_PLATOON);

    g_assert_cmpint(foot->locations[0].structure, ==, 28);
    g_assert_cmpfloat(foot->tons, ==, 2.5);
    test_assert_slot(foot, 0, 1, "Auto-Rifle");
    test_assert_slot(foot, 0, 4, "LegAttack");
    g_assert_cmpint(riders->walk, ==, 3);
    g_assert_cmpfloat(riders->tons, ==, 28);
    g_assert_cmpint(gunners->locations[0].slot_count, ==, 1);
    g_assert_cmpfloat(gunners->tons, ==, 14.5);
    test_assert_slot(gunners, 1, 2, "IS Ammo AC/5");
}

static void test_protomeks(void)
{
    g_autoptr(MusterDesign) biped =
        test_blk_read("Torso Equipment=CLSRM2|Clan Ammo SRM-2 (10);" PLAIN_PROTOMEK);
    g_autoptr(MusterDesign) quad = test_blk_read("motion_type=Quad;armor=4|10|0|0|6|3;" PLAIN_PROTOMEK);

    g_assert_cmpint(mount_named(biped, "Clan Ammo SRM-2")->location, ==, 0);
    g_assert_cmpint(mount_named(biped, "Clan Ammo SRM-2")->shots, ==, 10);
    g_assert_cmpint(muster_design_slot(biped, 2, 2)->system, ==, MUSTER_SYSTEM_PROTO_TORSO);
    g_assert_cmpint(biped->locations[5].structure, ==, 4);
    g_assert_false(biped->locations[6].present);
    g_assert_false(quad->locations[3].present);
    g_assert_cmpint(quad->locations[5].structure, ==, 8);
    g_assert_cmpint(quad->locations[6].armor, ==, 3);
}

static void test_every_published_file_reads(void)
{
    g_autofree char *installs = test_corpus_path("installs");
    g_autoptr(GPtrArray) files = NULL;

    if (installs == NULL)
        return;
    files = test_load_design_files(installs, ".blk");
    g_assert_cmpuint(files->len, >, 0);
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(MusterDesign) design = test_read_design_file(files->pdata[i]);

        /* One emplacement misspells its ammunition, which MegaMek does not know either. */
        if (design->unknown != NULL)
            g_assert_cmpstr(design->unknown, ==, "ISALBXC10 Ammo");
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/blk/identity", test_identity);
    g_test_add_func("/blk/ways-of-saving", test_ways_of_saving);
    g_test_add_func("/blk/faults-are-named", test_faults_are_named);
    g_test_add_func("/blk/limits", test_limits);
    g_test_add_func("/blk/unknown-things-leave-a-name", test_unknown_things_leave_a_name);
    g_test_add_func("/blk/vehicle-locations", test_vehicle_locations);
    g_test_add_func("/blk/marks-on-equipment", test_marks_on_equipment);
    g_test_add_func("/blk/one-slot-for-each-item", test_one_slot_for_each_item);
    g_test_add_func("/blk/transporters", test_transporters);
    g_test_add_func("/blk/suits-gain-jets-and-attacks", test_suits_gain_jets_and_attacks);
    g_test_add_func("/blk/platoons", test_platoons);
    g_test_add_func("/blk/protomeks", test_protomeks);
    g_test_add_func("/blk/every-published-file-reads", test_every_published_file_reads);
    return g_test_run();
}
