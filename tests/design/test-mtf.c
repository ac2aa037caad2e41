#include "support/engine/mek-text.h"
#include "support/support.h"
#include <muster/error.h>

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a location's slot lines are joined into one string. */

static MusterDesign *read_text(const char *text, GError **error)
{
    return muster_design_read("Plover.mtf", text, strlen(text), error);
}

/* The plain Mek's text with every FIND replaced. */
static char *vary_text(const char *find, const char *replacement)
{
    g_autofree char *plain = test_mek_text(TEST_MEK(.gear[RA] = "Medium Laser"));
    GString *text = g_string_new(plain);

    g_assert_cmpuint(g_string_replace(text, find, replacement, 0), >, 0);
    return g_string_free(text, FALSE);
}

static int count_mounts(const MusterDesign *design, MusterEquipmentId equipment)
{
    int count = 0;

    for (int mount = 0; mount < design->mount_count; mount++)
        count += design->mounts[mount].equipment == equipment;
    return count;
}

static const MusterMount *find(const MusterDesign *design, const char *name)
{
    return &design->mounts[test_find_mount(design, name)];
}

static void test_header(void)
{
    g_autoptr(MusterDesign) design =
        test_mek_read(TEST_MEK("clanname:Lapwing\nmul id:77\nrole:Scout\nquirk:stable\n"
                               "quirk:obsolete:3050\nConfig:Biped OmniMek\nwalk mp:9\n"
                               "techbase:Mixed (Clan Chassis)"));
    g_autofree char *name = muster_design_dup_name(design);

    g_assert_cmpstr(name, ==, "Plover (Lapwing) PLV-1");
    g_assert_cmpstr(design->role, ==, "Scout");
    g_assert_cmpstr(design->quirks, ==, "stable,obsolete");
    g_assert_cmpstr(design->uuid, ==, "");
    g_assert_null(design->unknown);
    g_assert_true(design->clan && design->mixed_tech && design->omni);
    g_assert_cmpint(design->mul_id, ==, 77);
    g_assert_cmpint(design->year, ==, 3060);
    g_assert_cmpint(design->rules_level, ==, MUSTER_LEVEL_STANDARD);
    g_assert_cmpint(design->walk, ==, 5);
    g_assert_cmpint(design->locations[CT].structure, ==, 16);
    g_assert_cmpint(design->locations[CT].rear, ==, 4);
    g_assert_cmpint(design->locations[LA].structure, ==, 8);
    g_assert_false(design->locations[CL].present);
}

static void test_old_header(void)
{
    g_autofree char *text =
        vary_text("chassis:Plover\nmodel:PLV-1\n", "# A licence\nVersion:1.0\nGenerator:Other\nPlover\n\n");
    g_autoptr(MusterDesign) design = read_text(text, NULL);

    g_assert_cmpstr(design->chassis, ==, "Plover");
    g_assert_cmpstr(design->model, ==, "");
}

static void test_ways_of_saving(void)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n"},
        {"\n", "\n\n"},
        {"\n", "\n# note: mass:1\n"},
        {"chassis:", "\xEF\xBB\xBF"
                     "chassis:"},
        {":", " : "},
        {"mass:", "history:caf\xE9\nHead: a line of prose\nMASS:"},
        {"Medium Laser", "-Empty-\nmedium laser"},
    };
    g_autoptr(MusterDesign) plain = test_mek_read(TEST_MEK(.gear[RA] = "Medium Laser"));
    g_autoptr(GBytes) expected = muster_design_pack(plain);

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autofree char *text = vary_text(changes[i][0], changes[i][1]);
        g_autoptr(GError) error = NULL;
        g_autoptr(MusterDesign) design = read_text(text, &error);
        g_autoptr(GBytes) packed = NULL;

        g_assert_no_error(error);
        packed = muster_design_pack(design);
        g_assert_true(g_bytes_equal(packed, expected));
    }
}

static void test_names_are_valid_text(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(TEST_MEK("chassis:Pluvi\xE9r"));

    g_assert_cmpstr(design->chassis, ==, "Pluvi\uFFFDr");
}

static void test_shapes(void)
{
    g_autoptr(MusterDesign) quad = test_mek_read(TEST_MEK("Config:QuadVee"));
    g_autoptr(MusterDesign) tripod = test_mek_read(TEST_MEK("Config:Tripod\nmass:135"));

    g_assert_cmpint(quad->crew_kind, ==, MUSTER_CREW_QUADVEE);
    g_assert_cmpint(quad->locations[RA].slot_count, ==, 6);
    g_assert_cmpint(quad->locations[RA].structure, ==, 12);
    g_assert_cmpint(muster_design_slot(quad, RA, 0)->system, ==, MUSTER_SYSTEM_HIP);
    g_assert_cmpint(muster_design_slot(quad, RA, 4)->system, ==, MUSTER_SYSTEM_CONVERSION_GEAR);
    g_assert_cmpint(tripod->crew_kind, ==, MUSTER_CREW_SUPERHEAVY_TRIPOD);
    g_assert_cmpint(tripod->locations[CL].structure, ==, 28);
    g_assert_cmpint(tripod->locations[HD].structure, ==, 4);
}

static void test_markers(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(
        TEST_MEK(.gear[LT] =
                     "Small Laser (R) (omnipod)\nFlamer (T)\n" TIMES_2("Cargo (OMNIPOD):SIZE:1.5 (ARMORED)"),
                 .gear[RT] = TIMES_2("Cargo:SIZE:1.0"), .gear[RA] = "Lower Arm Actuator (armored)"));
    const MusterMount *cargo = find(design, "Cargo");

    g_assert_cmpint(find(design, "Small Laser")->flags, ==, MUSTER_MOUNT_REAR | MUSTER_MOUNT_POD);
    g_assert_cmpint(find(design, "Flamer")->flags, ==, MUSTER_MOUNT_TURRET);
    g_assert_cmpint(cargo->flags, ==, MUSTER_MOUNT_ARMORED | MUSTER_MOUNT_POD);
    g_assert_cmpfloat(cargo->size, ==, 1.5);
    g_assert_cmpint(cargo->slots, ==, 2);
    g_assert_cmpint(count_mounts(design, cargo->equipment), ==, 3);
    g_assert_true(muster_design_slot(design, RA, 2)->armored);
}

static void test_items_of_several_slots(void)
{
    g_autoptr(MusterDesign) design =
        test_mek_read(TEST_MEK(.gear[RA] = TIMES_5("Autocannon/20") TIMES_3("Autocannon/20"),
                               .gear[RT] = TIMES_2("Autocannon/20 (Split)") "Endo Steel",
                               .gear[LT] = TIMES_2("Large Laser") "Large Laser\nA typing slip\nEndo Steel",
                               .gear[LA] = TIMES_2("Hatchet") TIMES_2("Hatchet")));
    const MusterMount *cannon = find(design, "Autocannon/20");

    g_assert_null(design->unknown);
    g_assert_cmpint(count_mounts(design, cannon->equipment), ==, 1);
    g_assert_cmpint(cannon->location, ==, RT);
    g_assert_cmpint(cannon->second_location, ==, RA);
    g_assert_cmpint(cannon->slots, ==, 10);
    g_assert_cmpint(count_mounts(design, find(design, "Large Laser")->equipment), ==, 2);
    g_assert_cmpint(find(design, "Hatchet")->slots, ==, 4);
    g_assert_cmpint(muster_design_slot(design, RT, 2)->mount, ==, muster_design_slot(design, LT, 4)->mount);
}

static void test_superheavy_slots(void)
{
    g_autoptr(MusterDesign) design =
        test_mek_read(TEST_MEK("mass:150", .gear[LT] = TIMES_3("LRM 20") "IS Ammo LRM-20|IS Ammo LRM-20"));
    const MusterSlot *pair = muster_design_slot(design, LT, 3);

    g_assert_cmpint(find(design, "LRM 20")->slots, ==, 3);
    g_assert_cmpint(pair->second_mount, ==, pair->mount + 1);
    g_assert_cmpint(design->mounts[pair->second_mount].shots, ==, 6);
}

static void test_implied_equipment(void)
{
    g_autoptr(MusterDesign) design =
        test_mek_read(TEST_MEK("techbase:Clan\nheat sinks:12 Double\nclancaseoptedoutlocs:RT",
                               .gear[LA] = TIMES_2("CLDoubleHeatSink"), .gear[LT] = "Clan Ammo SRM-6",
                               .gear[RT] = "Clan Ammo SRM-6", .gear[RA] = "RL10"));
    int round = muster_design_built_in_round(design, test_find_mount(design, "RL10"));

    /* The engine has room for ten, so one of the twelve is nowhere. */
    g_assert_cmpint(design->heat_sinks, ==, 11);
    g_assert_cmpint(count_mounts(design, MUSTER_ID_CLAN_DOUBLE_HEAT_SINK), ==, 11);
    g_assert_cmpint(count_mounts(design, MUSTER_ID_CLAN_CASE), ==, 1);
    g_assert_cmpint(find(design, "CLCASE")->location, ==, LT);
    g_assert_cmpint(round, !=, MUSTER_NO_MOUNT);
    g_assert_cmpint(design->mounts[round].shots, ==, 1);
}

static void test_unknown_names(void)
{
    static const struct {
        TestMek mek;
        const char *unknown;
    } cases[] = {
        {{.gear[LT] = "Death Ray (R)"}, "Death Ray"}, {{"engine:250 Warp Engine"}, "250 Warp Engine"},
        {{"armor:Wicker(Clan)"}, "Wicker(Clan)"},     {{"structure:Bamboo"}, "Bamboo"},
        {{"gyro:Spinning Top"}, "Spinning Top"},      {{"cockpit:Saddle"}, "Saddle"},
        {{"heat sinks:10 Triple"}, "10 Triple"},      {{"Config:Hexapod"}, "Hexapod"},
        {{"nocrit:Fluffy Dice:None"}, "Fluffy Dice"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDesign) design = test_mek_read(&cases[i].mek);

        g_assert_cmpstr(design->unknown, ==, cases[i].unknown);
    }
}

static void test_faults_are_named(void)
{
    static const char *const cases[][3] = {
        {"mass:50", "mass:heavy", "Plover.mtf, line 8: “mass:” must give a whole number*“heavy”"},
        {"mass:50", "mass:52", "*line 8*multiple of 5*"},
        {"HD armor:8", "HD armor:-8", "*line 16*HD armor*"},
        {"HD armor:8", "HD armor:99999999999", "*line 16*below 10,000*"},
        {"techbase:Inner Sphere", "techbase:Mixed", "*line 4*Mixed (IS Chassis)*"},
        {"LA armor:8\n", "", "Plover.mtf: “LA armor:” is missing*"},
        {"Left Leg:", "", "*“Left Leg:” is missing*"},
        {"Medium Laser", "Cargo:SIZE:lots", "*“:SIZE:”*"},
        {"Medium Laser", "Cargo:SIZE:11", "*Cargo needs more slots*"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = vary_text(cases[i][0], cases[i][1]);
        g_autoptr(GError) error = NULL;

        g_assert_null(read_text(text, &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
        if (!g_pattern_match_simple(cases[i][2], error->message))
            g_assert_cmpstr(error->message, ==, cases[i][2]);
    }
}

static void test_refusals(void)
{
    g_autofree char *huge = g_strnfill(MUSTER_MAX_DESIGN_BYTES + 1, '\n');
    g_autoptr(GError) too_large = NULL;
    g_autoptr(GError) wide = NULL;

    g_assert_null(read_text(huge, &too_large));
    g_assert_error(too_large, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
    g_assert_null(muster_design_read("Plover.MTF",
                                     "\xFF\xFE"
                                     "c\0h\0",
                                     6, &wide));
    g_assert_nonnull(strstr(wide->message, "UTF-16"));
}

static void test_packing(void)
{
    g_autoptr(MusterDesign) design = test_mek_read(TEST_MEK(.gear[RA] = "Medium Laser"));
    g_autoptr(GBytes) packed = muster_design_pack(design);
    gsize size;
    const void *bytes = g_bytes_get_data(packed, &size);
    g_autoptr(MusterDesign) copy = muster_design_unpack(bytes, size);

    g_assert_cmpstr(copy->model, ==, "PLV-1");
    g_assert_true(copy->mounts != design->mounts);
    g_assert_cmpint(muster_design_slot(copy, RA, 2)->mount, ==, test_find_mount(copy, "Medium Laser"));
    g_assert_null(muster_design_unpack(bytes, size - 1));
    g_assert_null(muster_design_unpack(bytes, 1));
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mtf/header", test_header);
    g_test_add_func("/mtf/old-header", test_old_header);
    g_test_add_func("/mtf/ways-of-saving", test_ways_of_saving);
    g_test_add_func("/mtf/names-are-valid-text", test_names_are_valid_text);
    g_test_add_func("/mtf/shapes", test_shapes);
    g_test_add_func("/mtf/markers", test_markers);
    g_test_add_func("/mtf/items-of-several-slots", test_items_of_several_slots);
    g_test_add_func("/mtf/superheavy-slots", test_superheavy_slots);
    g_test_add_func("/mtf/implied-equipment", test_implied_equipment);
    g_test_add_func("/mtf/unknown-names", test_unknown_names);
    g_test_add_func("/mtf/faults-are-named", test_faults_are_named);
    g_test_add_func("/mtf/refusals", test_refusals);
    g_test_add_func("/mtf/packing", test_packing);
    return g_test_run();
}
