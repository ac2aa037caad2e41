#include "fixture.h"
#include "support/engine/blk-text.h"
#include "support/engine/installs.h"
#include "support/engine/mek-text.h"

/* Its right torso holds a bin in slot 1 and a launcher of three slots; its left arm a one-shot launcher. */
#define PLOVER "<entity chassis='Plover' model='PLV-1'"
#define LOCATION(unit, index) (&UNIT(unit)->condition->locations[index])

static MusterForce *plover_with(const char *children)
{
    g_autofree char *design =
        test_mek_text(TEST_MEK(.gear[RT] = "IS Ammo LRM-15\n" TIMES_3("LRM 15"), .gear[LA] = "ISSRM2OS"));
    test_install_write("install/data/mekfiles/plover.mtf", design);
    g_autoptr(MusterLibrary) library = test_install_open("install");
    g_autofree char *text = g_strconcat("<unit>" PLOVER ">", children, "</entity></unit>", NULL);

    return test_force_new(library, text);
}

static const MusterMountState *mount_named(const MusterUnit *unit, const char *name)
{
    return &unit->condition->mounts[test_find_mount(unit->design, name)];
}

static void test_bad_values_are_ignored(void)
{
    g_autoptr(MusterForce) force = plover_with(
        "<location index='2'><armor points='13'/><armor points='-1' type='Internal'/><armor points='1' "
        "type='rear'/>"
        "<slot index='1' type='IS Ammo LRM-15' shots='201'/><slot index='1' type='No Such Ammo' shots='1'/>"
        "<slot index='2' isHit='true'/><slot index='3' type='LRM 15' isHit='1'/><slot index='12' type='x' "
        "isHit='true'/>"
        "<slot index='N/A' type='IS Ammo LRM-15' shots='0'/><stabilizer isHit='true'/></location>"
        "<location index='4'><armor points='1' type='Rear'/></location><location index='9' "
        "isDestroyed='true'/>"
        "<location isDestroyed='true'/><motive damage='1' penalty='1'/>");
    g_autofree MusterCondition *fresh = muster_condition_new(UNIT(0)->design);

    g_assert_true(muster_condition_equal(UNIT(0)->condition, fresh));
}

static void test_the_last_entry_counts(void)
{
    g_autoptr(MusterForce) force =
        plover_with("<location index='2'><armor points='3'/><slot index='2' type='LRM 15' isHit='true'/>"
                    "<slot index='3' type='LRM 15'/></location>"
                    "<LOCATION index='2'><ARMOR points='Destroyed' type='Front'/></LOCATION>");

    g_assert_cmpint(LOCATION(0, RT)->armor, ==, 0);
    g_assert_false(mount_named(UNIT(0), "LRM 15")->destroyed);
    test_force_set(force, 0, "armor.RT=5");
    assert_says(force, "<armor points='3'/>");
    assert_says(force, "<ARMOR points='5' type='Front'/>");
    test_force_set(force, 0, "repair=all");
    assert_says(force, PLOVER "></entity>");
}

static void test_writes_megameks_forms(void)
{
    g_autoptr(MusterForce) force = plover_with("<Game id='1'/>");

    test_force_set(force, 0,
                   "slot.RL.1=destroyed;slot.RT.3=destroyed;shots.RT.1=2;rear.RT=1;structure.RT=4;"
                   "structure.LT=0;munition.LA.3=Inferno");
    assert_says(force, PLOVER
                "><location index='2'><armor points='1' type='Rear'/><armor points='4' type='Internal'/>"
                "<slot index='1' type='IS Ammo LRM-15' shots='2'/>"
                "<slot index='3' type='LRM 15' isHit='true' isDestroyed='true'/></location>"
                "<location index='3' isDestroyed='true'/><location index='5'><blownOff/>"
                "<slot index='3' type='ISSRM2OS' munition='IS Ammo SRM-2 Inferno'/></location>"
                "<location index='6'><slot index='1' type='System' isHit='true' isDestroyed='true'/>"
                "</location><Game id='1'/>");
}

static void test_repair_keeps_what_is_not_damage(void)
{
    g_autoptr(MusterForce) force =
        plover_with("<location index='1'> Center Torso <armor points='1'/></location>"
                    "<location index='2'><armor points='1' later='x'/>"
                    "<slot index='1' type='IS Ammo LRM-15 Swarm' shots='3'/>"
                    "<slot index='2' type='LRM 15' quirks='accurate' isHit='true' isDestroyed='true' "
                    "isRepairable='false'/></location>"
                    "<location index='3'> ask Sam about this <armor points='1'/></location>"
                    "<location index='4'><!-- note --><blownOff/><slot index='1' type='System' "
                    "isMissing='true'/></location>");

    test_force_set(force, 0, "repair=all");
    assert_says(force, PLOVER "><location index='2'><armor points='12' later='x'/>"
                              "<slot index='1' type='IS Ammo LRM-15 Swarm' shots='3'/>"
                              "<slot index='2' type='LRM 15' quirks='accurate'/></location>");
    assert_says(force, "ask Sam about this");
    assert_says(force, "<location index='4'><!-- note --></location>");
    test_force_set(force, 0, "reload=all");
    assert_says(force, "Swarm' shots='8'");
}

/* MegaMek lets the last listed slot decide, and revives what is listed unharmed in a destroyed location. */
static void test_listed_slots_do_not_revive(void)
{
    g_autoptr(MusterForce) force =
        plover_with("<location index='2'><slot index='1' type='IS Ammo LRM-15' shots='3'/>"
                    "<slot index='4' type='LRM 15' quirks='accurate'/></location>");

    test_force_set(force, 0, "slot.RT.2=destroyed");
    assert_says(force, "quirks='accurate' isDestroyed='true'/>");
    g_assert_cmpuint(LOCATION(0, RT)->hit_slots, ==, 1U << 1);
    test_force_set(force, 0, "slot.RT.2=intact;structure.RT=0");
    assert_says(force, "shots='3' isDestroyed='true'/>");
    test_force_set(force, 0, "structure.RT=5");
    assert_lacks(force, "isDestroyed");
    g_assert_cmpint(mount_named(UNIT(0), "IS Ammo LRM-15")->shots, ==, 3);
}

static void test_a_second_bin_in_a_slot_is_left_alone(void)
{
    g_autofree char *design = test_mek_text(TEST_MEK("mass:120", .gear[RT] = "IS Ammo LRM-15|IS Ammo LRM-5"));
    test_install_write("install/data/mekfiles/plover.mtf", design);
    g_autoptr(MusterLibrary) library = test_install_open("install");
    g_autoptr(MusterForce) force = test_force_new(library, PLOVER "/>");

    test_force_set(force, 0, "strip=ammunition;slot.RT.1=destroyed");
    g_assert_true(mount_named(UNIT(0), "IS Ammo LRM-15")->destroyed);
    g_assert_cmpint(mount_named(UNIT(0), "IS Ammo LRM-15")->shots, ==, 0);
    g_assert_false(mount_named(UNIT(0), "IS Ammo LRM-5")->destroyed);
    g_assert_cmpint(mount_named(UNIT(0), "IS Ammo LRM-5")->shots, >, 0);
}

static void test_keys_explain_their_limits(void)
{
    g_autoptr(MusterForce) force = plover_with("");

    test_force_refuses(force, 0, "armor.RT=13", "from 0 to 12");
    test_force_refuses(force, 0, "armor.XX=1", "HD, CT, RT");
    test_force_refuses(force, 0, "armor=1", "armor.LOCATION");
    test_force_refuses(force, 0, "rear.RA=0", "no rear");
    test_force_refuses(force, 0, "slot.RT.12=destroyed", "nothing in that slot");
    test_force_refuses(force, 0, "slot.RT=destroyed", "LT.3");
    test_force_refuses(force, 0, "slot.RT.1=broken", "intact, destroyed");
    test_force_refuses(force, 0, "shots.RT.1=9", "from 0 to 8");
    test_force_refuses(force, 0, "shots.RT.2=1", "no ammunition");
    test_force_refuses(force, 0, "munition.RT.1=IS Ammo SRM-2", "Swarm");
    test_force_refuses(force, 0, "motive=1", "does not apply");
    test_force_refuses(force, 0, "blown-off.CT=yes", "does not apply");
    test_force_refuses(force, 0, "bombs.HEBomb=1", "cannot carry");
}

static void test_vehicles(void)
{
    g_autoptr(MusterForce) force = list_of(TANK "><tcriticals later='x' sensors='2'/></entity>");

    g_assert_cmpint(UNIT(0)->condition->hits[MUSTER_HIT_SENSORS], ==, 2);
    test_force_set(force, 0, "motive=1;turret-lock=1;engine-hits=1;armor.TU=3;stabilizer.TU=yes");
    assert_says(force, "<motive damage='1' penalty='0'/><turretlock direction='0'/>"
                       "<tcriticals later='x' sensors='2' engine='hit'/>"
                       "<location index='5'><armor points='3'/><stabilizer isHit='true'/></location>");
    test_force_set(force, 0, "destroyed.FR=yes;strip=armor;strip=ammunition;gunnery=3");
    assert_says(force, "<pilot size='' gunnery='3'");
    assert_says(force, "<location index='1' isDestroyed='true'/><location index='2'><armor points='0'/>");
    test_force_set(force, 0, "repair=all;reload=all");
    assert_says(force, "><motive damage='0' penalty='0'/><tcriticals later='x'/></entity>");
}

static void test_fighters(void)
{
    g_autoptr(MusterForce) force =
        list_of(FIGHTER "><bombs><bomb type='HEBomb' load='1'/><bomb type='Future' load='1'/>"
                        "<bomb type='HEBomb' load='2'/></bombs><acriticals gear='false'/></entity>");

    g_assert_cmpint(UNIT(0)->condition->bombs[0].external, ==, 3);
    g_assert_cmpint(UNIT(0)->condition->hits[MUSTER_HIT_LANDING_GEAR], ==, 1);
    test_force_set(force, 0, "bombs.HEBomb=2;bombs.ClusterBomb=1;integrity=2;gear-hits=0");
    assert_says(
        force,
        "<bombs><bomb type='HEBomb' load='2'/><bomb type='Future' load='1'/>"
        "<bomb type='ClusterBomb' load='1' Internal='false'/></bombs><structural integrity='2'/></entity>");
    test_force_refuses(force, 0, "bombs.HEBomb=99", "from 0 to");
}

static void test_troopers(void)
{
    g_autoptr(MusterForce) force =
        list_of(PLATOON "/><entity chassis='Woodlouse Battle Armor' model='[Laser](Sqd4)'/>");

    test_force_set(force, 0, "troopers=5");
    assert_says(force, "<location index='0'><armor points='5' type='Internal'/></location>");
    test_force_set(force, 1, "troopers=2");
    assert_says(force, "<location index='3' isDestroyed='true'/><location index='4' isDestroyed='true'/>");
    g_assert_cmpint(UNIT(1)->value.bv_base, <, UNIT(1)->value.bv_fresh);
    test_force_set(force, 1, "troopers=4");
    g_assert_cmpint(UNIT(1)->value.bv_base, ==, UNIT(1)->value.bv_fresh);
}

static void test_a_file_can_refit_a_platoon(void)
{
    g_autoptr(MusterForce) force = list_of(PLATOON "/>" PLATOON " armorDivisor='2.0'/>");
    const MusterDesign *refitted = UNIT(1)->design;

    g_assert_cmpint(UNIT(1)->value.bv, >, UNIT(0)->value.bv);
    test_force_set(force, 1, "troopers=5");
    g_assert_true(UNIT(1)->design == refitted);
}

/* Its nose holds a cannon, the cannon's bay and one lot of rounds. */
static MusterForce *dropships_with(const char *slot)
{
    g_autofree char *design =
        test_blk_text("Nose Equipment=(B) Autocannon/10|IS Ammo AC/10:10;" PLAIN_DROPSHIP);
    test_install_write("install/data/mekfiles/plain.blk", design);
    g_autoptr(MusterLibrary) library = test_install_open("install");
    g_autofree char *text =
        g_strconcat("<unit><entity chassis='Plain'/><entity chassis='Plain'><location index='0'>", slot,
                    "</location></entity></unit>", NULL);

    return test_force_new(library, text);
}

static void test_a_file_can_add_a_bin_to_a_bay(void)
{
    g_autoptr(MusterForce) force = dropships_with(
        "<slot index='4' type='IS Ammo AC/10' shots='20' weaponsBayIndex='2' capacity='3.0'/>");
    const double lot_value = 15;

    g_assert_cmpint(UNIT(1)->value.bv_fresh, ==, UNIT(0)->value.bv_fresh);
    g_assert_cmpfloat(UNIT(1)->value.current.terms[MUSTER_TERM_AMMUNITION], ==, 3 * lot_value);
    test_force_refuses(force, 1, "shots.NOS.4=31", "30");
    test_force_set(force, 1, "shots.NOS.4=0");
    g_assert_cmpint(UNIT(1)->value.bv, ==, UNIT(0)->value.bv);
    test_force_set(force, 1, "shots.NOS.4=30");
    g_assert_cmpfloat(UNIT(1)->value.current.terms[MUSTER_TERM_AMMUNITION], ==, 4 * lot_value);
}

static void test_a_bin_needs_a_bay(void)
{
    g_autoptr(MusterForce) force =
        dropships_with("<slot index='4' type='IS Ammo AC/10' shots='20' weaponsBayIndex='3'/>");

    g_assert_true(UNIT(1)->design == UNIT(0)->design);
}

static MusterForce *armed_protomek(void)
{
    g_autoptr(MusterLibrary) samples = test_open_samples();
    g_autoptr(GFile) file = muster_library_file(samples, "data/mekfiles/Shrew.blk");
    g_autofree char *text = NULL;

    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    g_autoptr(GString) design = g_string_new(text);
    g_assert_true(g_string_replace(design, "<Body Equipment>\n",
                                   "<Body Equipment>\nClan Ammo SRM-1 (10)\nClan Ammo SRM-2 (5)\n", 1));
    test_install_write("install/data/mekfiles/shrew.blk", design->str);
    g_autoptr(MusterLibrary) library = test_install_open("install");
    return test_force_new(library, "<unit>" PROTOMEK "/></unit>");
}

static void test_positional_bins(void)
{
    g_autoptr(MusterForce) force = armed_protomek();
    const MusterDesign *design = UNIT(0)->design;
    int bin = test_find_mount(design, "Clan Ammo SRM-2");

    test_force_set(force, 0, "shots.BD.2=1");
    assert_says(force, "<location index='0'><slot index='N/A' type='Clan Ammo SRM-1' shots='10'/>"
                       "<slot index='N/A' type='Clan Ammo SRM-2' shots='1'/></location>");
    g_assert_cmpint(UNIT(0)->condition->mounts[bin].shots, ==, 1);
    test_force_set(force, 0, "reload=all;repair=all");
    assert_says(force, "shots='10'/><slot index='N/A' type='Clan Ammo SRM-2' shots='5'/>");
    test_force_refuses(force, 0, "shots.BD.3=1", "no ammunition");

    g_autofree MusterCondition *wrecked = muster_condition_copy(UNIT(0)->condition);
    g_autoptr(GError) error = NULL;
    wrecked->mounts[bin].destroyed = true;
    wrecked->locations[muster_location_find(design, "HD")].armor = 0;
    g_assert_false(muster_force_set_condition(force, 0, wrecked, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    assert_lacks(force, "<armor");
}

static char *pack(const char *text, gsize length)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));

    g_assert_true(g_output_stream_write_all(stream, text, length, NULL, NULL, NULL));
    g_assert_true(g_output_stream_close(stream, NULL, NULL));
    return g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
                           g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
}

static MusterForce *heavy_carrying(const char *base64)
{
    g_autofree char *entity = g_strdup_printf(
        HEAVY "><construction_data filename='X.mtf'> %s\n</construction_data></entity>", base64);
    return list_of(entity);
}

static void test_embedded_designs(void)
{
    g_autofree char *design = test_mek_text(TEST_MEK(NULL));
    g_autofree char *packed = pack(design, strlen(design));
    g_autoptr(MusterForce) force = heavy_carrying(packed);

    g_assert_true(UNIT(0)->embedded);
    g_assert_cmpstr(UNIT(0)->design->chassis, ==, "Plover");
    test_force_set(force, 0, "armor.CT=0");
    g_assert_cmpint(UNIT(0)->value.bv_base, <, UNIT(0)->value.bv_fresh);

    packed[8] = '\n';
    g_autoptr(MusterForce) broken = heavy_carrying(packed);
    g_assert_cmpstr(muster_force_unit(broken, 0)->design->chassis, ==, "Capercaillie");

    g_autofree char *blanks = g_strnfill(MUSTER_MAX_DESIGN_BYTES + 1, ' ');
    g_autofree char *large = pack(blanks, strlen(blanks));
    g_autoptr(MusterForce) refused = heavy_carrying(large);
    g_assert_nonnull(strstr(muster_force_unit(refused, 0)->unscored, "4 MiB"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/condition/bad-values-are-ignored", test_bad_values_are_ignored);
    g_test_add_func("/condition/added-bin", test_a_file_can_add_a_bin_to_a_bay);
    g_test_add_func("/condition/added-bin-needs-a-bay", test_a_bin_needs_a_bay);
    g_test_add_func("/condition/the-last-entry-counts", test_the_last_entry_counts);
    g_test_add_func("/condition/writes-megameks-forms", test_writes_megameks_forms);
    g_test_add_func("/condition/repair-keeps-what-is-not-damage", test_repair_keeps_what_is_not_damage);
    g_test_add_func("/condition/listed-slots-do-not-revive", test_listed_slots_do_not_revive);
    g_test_add_func("/condition/a-second-bin-in-a-slot-is-left-alone",
                    test_a_second_bin_in_a_slot_is_left_alone);
    g_test_add_func("/condition/keys-explain-their-limits", test_keys_explain_their_limits);
    g_test_add_func("/condition/vehicles", test_vehicles);
    g_test_add_func("/condition/fighters", test_fighters);
    g_test_add_func("/condition/troopers", test_troopers);
    g_test_add_func("/condition/a-file-can-refit-a-platoon", test_a_file_can_refit_a_platoon);
    g_test_add_func("/condition/positional-bins", test_positional_bins);
    g_test_add_func("/condition/embedded-designs", test_embedded_designs);
    return g_test_run();
}
