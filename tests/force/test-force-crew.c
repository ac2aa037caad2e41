#include "fixture.h"

#define SEAT(unit, seat) (&UNIT(unit)->crew.seats[seat])

static void assert_skills(const MusterUnit *unit, int gunnery, int piloting)
{
    g_assert_cmpint(unit->value.gunnery, ==, gunnery);
    g_assert_cmpint(unit->value.piloting, ==, piloting);
    g_assert_cmpint(unit->value.bv, ==,
                    muster_round(unit->value.bv_force * muster_skill_multiplier(gunnery, piloting)));
}

static void test_reads_as_megamek_does(void)
{
    static const struct {
        const char *crew, *name;
        int gunnery, piloting, wounds;
    } cases[] = {
        {"", "", 4, 5, 0},
        {"<pilot name='A' gunnery='2' piloting='3' hits='5'/>", "A", 2, 3, 5},
        {"<pilot name='A' gunnery='9' piloting='3' hits='2'/>", "", 4, 5, 0},
        {"<pilot name='A' gunnery=' 2' piloting='3'/>", "", 4, 5, 0},
        {"<pilot name='A' gunnery='2'/>", "", 4, 5, 0},
        {"<pilot name='A' gunnery='2' piloting='3' hits='6'/>", "A", 2, 3, 0},
        {"<pilot name='A' gunnery='2' piloting='3' hits='Dead'/>", "A", 2, 3, MUSTER_DEAD},
        {"<pilot name='A' gunnery='2' piloting='3' hits='2' ejected='TRUE'/>", "A", 2, 3, 0},
        {"<pilot gunneryL='2' gunneryM='3' gunneryB='3' piloting='3'/>", "", 2, 3, 0},
        {"<pilot gunnery='5' gunneryL='2' gunneryM='3' gunneryB='3' piloting='3'/>", "", 5, 3, 0},
        {"<pilot gunneryL='2' gunneryM='3' piloting='3'/>", "", 4, 5, 0},
        {"<pilot name='A' gunnery='1' piloting='1'/><PILOT name='B' gunnery='2' piloting='3'/>", "B", 2, 3,
         0},
        {"<crew piloting='3'><crewMember slot='0' name='A' gunnery='2'/></crew>", "A", 2, 3, 0},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *entity = g_strconcat(HEAVY ">", cases[i].crew, "</entity>", NULL);
        g_autoptr(MusterForce) force = list_of(entity);
        g_test_message("%s", cases[i].crew);
        assert_skills(UNIT(0), cases[i].gunnery, cases[i].piloting);
        g_assert_cmpstr(SEAT(0, 0)->texts[MUSTER_SEAT_NAME], ==, cases[i].name);
        g_assert_cmpint(SEAT(0, 0)->numbers[MUSTER_SEAT_WOUNDS], ==, cases[i].wounds);
    }
}

static void test_seats(void)
{
    g_autoptr(MusterForce) force = list_of(
        HEAVY "><crew crewType='DUAL'><crewMember slot='0' gunnery='6' piloting='2'/>"
              "<crewMember slot='1' gunnery='1' piloting='7'/></crew></entity>" HEAVY
              "><crew crewType='dual'><crewMember slot='1' gunnery='1' piloting='7'/></crew></entity>");

    assert_skills(UNIT(0), 1, 2);
    test_force_set(force, 0, "hits.1=dead");
    assert_skills(UNIT(0), 6, 2);
    test_force_refuses(force, 0, "name.2=X", "from 0 to 1");

    g_assert_true(SEAT(1, 0)->vacant);
    assert_skills(UNIT(1), 1, 7);
    test_force_set(force, 1, "name.0=Relief");
    g_assert_false(SEAT(1, 0)->vacant);
    assert_skills(UNIT(1), 1, 5);
}

static void test_edits_change_little(void)
{
    g_autoptr(MusterForce) force =
        list_of(HEAVY "><pilot x='y' gunnery='4' piloting='5' nick='N'/></entity>");

    test_force_set(force, 0, "gunnery=3;hits=dead;name=A & <B>;callsign=");
    assert_says(force, "<pilot x='y' gunnery='3' piloting='5' hits='Dead' name='A &amp; &lt;B");
    g_assert_cmpstr(SEAT(0, 0)->texts[MUSTER_SEAT_NAME], ==, "A & <B>");
    test_force_set(force, 0, "hits=0;name=");
    assert_says(force, "<pilot x='y' gunnery='3' piloting='5'/>");
    test_force_refuses(force, 0, "gunnery=9", "from 0 to 8");
    test_force_refuses(force, 0, "gunnery=three", "whole number");
    test_force_refuses(force, 0, "gunery=3", "no key");
    test_force_refuses(force, 1, "gunnery=3", "no unit 1");
}

static void test_split_gunnery(void)
{
    g_autoptr(MusterForce) force =
        list_of(HEAVY "><pilot gunneryL='2' gunneryM='3' gunneryB='4' piloting='5'/></entity>" HEAVY
                      "><pilot gunnery='4' piloting='5'/></entity>");

    test_force_set(force, 0, "gunnery=1");
    assert_says(force, "<pilot gunneryL='1' gunneryM='1' gunneryB='1' piloting='5'/>");
    test_force_set(force, 1, "gunnery-missile=1");
    assert_says(force, "<pilot gunnery='3' piloting='5' gunneryL='4' gunneryM='1' gunneryB='4'/>");
    g_assert_true(SEAT(1, 0)->has_split_gunnery);
}

static void test_editing_a_discarded_seat_mends_it(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY "><pilot name='A' gunnery='9' piloting='3'/></entity>");

    g_assert_true(SEAT(0, 0)->discarded);
    test_force_set(force, 0, "callsign=C");
    g_assert_cmpstr(SEAT(0, 0)->texts[MUSTER_SEAT_CALLSIGN], ==, "C");
    g_assert_cmpstr(SEAT(0, 0)->texts[MUSTER_SEAT_NAME], ==, "A");
    assert_skills(UNIT(0), 4, 3);
}

static void test_options(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY "><pilot gunnery='4' piloting='5' advantages='future_thing "
                                                 "3::weapon_specialist Rotary AC/5'/></entity>");
    g_autofree char *weapon =
        muster_crew_dup_option(&UNIT(0)->crew, MUSTER_OPTIONS_ABILITIES, "weapon_specialist");

    g_assert_cmpstr(weapon, ==, "Rotary AC/5");
    test_force_set(force, 0,
                   "ability.sniper=yes;ability.weapon_specialist=no;ability.range_master=long;edge=2;"
                   "trigger.edge_when_tac=yes");
    assert_says(force, "advantages='future_thing 3::sniper::range_master Long' edge='edge 2::edge_when_tac'");
    g_assert_cmpint(UNIT(0)->crew.edge, ==, 2);
    g_auto(GStrv) names = muster_crew_dup_option_names(&UNIT(0)->crew, MUSTER_OPTIONS_ABILITIES);
    g_assert_cmpstrv(names, ((const char *[]){"future_thing", "sniper", "range_master", NULL}));
    test_force_refuses(force, 0, "ability.range_master=yes", "Medium");
    test_force_refuses(force, 0, "ability.snipper=yes", "snipper");
    test_force_refuses(force, 0, "ability.weapon_specialist=yes", "name of a weapon");
    test_force_set(force, 0, "ability.weapon_specialist=ac/20;ability.sandblaster=HAG/30");
    assert_says(force, "weapon_specialist AC/20::sandblaster HAG/30'");

    g_autofree const char **clusters = muster_option_list_values(
        muster_option_find(MUSTER_OPTIONS_ABILITIES, "sandblaster"), UNIT(0)->design);
    g_assert_cmpstrv(clusters, ((const char *[]){"LRM 10", "SRM 6", NULL}));
}

static void test_implants(void)
{
    static const struct {
        const char *entity, *settings;
        int gunnery, piloting;
    } cases[] = {
        {HEAVY "/>", "implant.vdni=yes", 3, 4},
        {HEAVY "/>", "implant.vdni=yes;implant.bvdni=yes", 3, 5},
        {HEAVY "/>", "implant.artificial_pain_shunt=yes;implant.comm_implant=yes", 4, 3},
        {HEAVY "/>", "implant.cyber_imp_laser=yes;implant.proto_dni=yes;implant.ei_implant=yes", 4, 5},
        {HEAVY "/>", "gunnery=1;implant.mm_implants=yes;implant.triple_core_processor=yes", 0, 5},
        {PROTOMEK "/>", "piloting=2", 4, 5},
        {PROTOMEK "/>", "implant.ei_implant=yes;implant.triple_core_processor=yes", 3, 3},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = list_of(cases[i].entity);
        test_force_set(force, 0, cases[i].settings);
        assert_skills(UNIT(0), cases[i].gunnery, cases[i].piloting);
    }
}

static void test_unknown_design_takes_crew_and_camo(void)
{
    g_autoptr(MusterForce) force = list_of("<entity chassis='Nonesuch' model='N-1'/>");

    g_assert_nonnull(strstr(UNIT(0)->unscored, "Nonesuch N-1"));
    test_force_set(force, 0,
                   "gunnery=2;camo=Deep/Folder/a.png;camo-rotation=90;commander=yes;zone=north;deployment=3");
    assert_says(force,
                "camoCategory='Deep/Folder/' camoFileName='a.png' camoRotation='90' camoScale='10' "
                "commander='true' deploymentZone='2' deployment='3'><pilot gunnery='2' piloting='5'/>");
    test_force_refuses(force, 0, "armor.CT=1", "no design named");
    test_force_set(force, 0, "camo=none");
    assert_lacks(force, "camo");
}

static void test_camo(void)
{
    g_autoptr(MusterForce) force = list_of(
        HEAVY
        " camoCategory='-- No Camo --' camoFileName='x'><Force force='A|1|P/|a.png||B|2||'/></entity>" HEAVY
        " camoCategory='P/' camoFileName='b.png' camoRotation='45'/>");

    g_assert_null(UNIT(0)->camo.file);
    g_assert_cmpstr(muster_unit_camo(UNIT(0))->file, ==, "a.png");
    g_assert_cmpint(UNIT(1)->camo.rotation, ==, 0);
    test_force_set(force, 0, "camo=blue");
    g_assert_cmpstr(muster_unit_camo(UNIT(0))->category, ==, MUSTER_CATEGORY_COLOUR);
    g_assert_cmpstr(muster_unit_camo(UNIT(0))->file, ==, "BLUE");
    test_force_refuses(force, 1, "camo-scale=0", "from 1");
}

static void test_every_key_is_listed_once(void)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MusterKeyHelp help;

    for (int i = 0; muster_force_key_help(i, &help); i++)
        g_assert_true(g_hash_table_add(names, g_strndup(help.key, strcspn(help.key, ".["))));
    g_assert_true(g_hash_table_contains(names, "gunnery"));
    g_assert_true(g_hash_table_contains(names, "munition"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/crew/reads-as-megamek-does", test_reads_as_megamek_does);
    g_test_add_func("/crew/seats", test_seats);
    g_test_add_func("/crew/edits-change-little", test_edits_change_little);
    g_test_add_func("/crew/split-gunnery", test_split_gunnery);
    g_test_add_func("/crew/editing-a-discarded-seat-mends-it", test_editing_a_discarded_seat_mends_it);
    g_test_add_func("/crew/options", test_options);
    g_test_add_func("/crew/implants", test_implants);
    g_test_add_func("/crew/unknown-design-takes-crew-and-camo", test_unknown_design_takes_crew_and_camo);
    g_test_add_func("/crew/camo", test_camo);
    g_test_add_func("/crew/every-key-is-listed-once", test_every_key_is_listed_once);
    return g_test_run();
}
