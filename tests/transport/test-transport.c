#include "lift.h"
#include "support/engine/blk-text.h"
#include "support/engine/installs.h"

#include <muster/check.h>

static MusterRide ride_of(MusterForce *force, int carrier, int passenger)
{
    return muster_force_ride(force, carrier, passenger, MUSTER_USUAL_APPROACH);
}

static void assert_refused(MusterForce *force, int carrier, int passenger, const char *words)
{
    g_autoptr(GError) error = NULL;
    guint64 revision = muster_document_revision(muster_force_document(force));

    g_assert_false(ride_of(force, carrier, passenger).can_carry);
    g_assert_false(muster_force_can_load(force, &passenger, 1, carrier, NULL));
    g_assert_false(muster_force_load(force, &passenger, 1, carrier, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    if (!strstr(error->message, words))
        g_error("“%s” lacks “%s”", error->message, words);
    g_assert_cmpuint(muster_document_revision(muster_force_document(force)), ==, revision);
}

static void assert_loads(MusterForce *force, int carrier, int passenger, const char *hold)
{
    g_assert_true(muster_force_can_load(force, &passenger, 1, carrier, NULL));
    g_assert_true(muster_force_load(force, &passenger, 1, carrier, NULL));
    g_assert_cmpint(UNIT(passenger)->carrier, ==, carrier);
    g_assert_cmpstr(muster_force_seat(force, passenger)->key, ==, hold);
}

static void assert_summary(MusterForce *force, int unit, const char *expected)
{
    g_autofree char *summary = muster_force_dup_transport_summary(force, unit);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_compartments_go_by_weight(void)
{
    g_autoptr(MusterForce) force = list_of(HOVER "/>" PLATOON "/>" PLATOON "/>" SQUAD "/>" TANK "/>" HEAVY
                                                 "/><entity chassis='Nothing'/>");

    assert_refused(force, 4, 1, "no infantry compartment");
    assert_refused(force, 5, 3, "no magnetic clamps");
    assert_refused(force, 0, 5, "no bay for this kind");
    assert_refused(force, 6, 1, "Nothing is not known");
    assert_refused(force, 0, 0, "itself");
    g_assert_cmpfloat(ride_of(force, 0, 1).speed_ratio, ==, 14);
    assert_loads(force, 0, 1, "troop_space");
    assert_summary(force, 0, "Carries 1 · 2 t free");
    assert_summary(force, 1, "Aboard Sandpiper Hover Carrier");
    assert_summary(force, 5, NULL);
    assert_refused(force, 0, 3, "no room for 4 t more");
    assert_loads(force, 0, 2, "troop_space");
    assert_summary(force, 0, "Carries 2 · Full");

    /* Eleven troopers weigh a ton. */
    test_force_set(force, 2, "structure.TPRS=11");
    assert_summary(force, 0, "Carries 2 · 1 t free");
    test_force_set(force, 0, "structure.FR=0");
    g_assert_true(muster_force_unload(force, EACH(1), NULL));
    assert_refused(force, 0, 1, "is destroyed");
}

static MusterForce *list_of_made_designs(void)
{
    static const char *const designs[] = {
        "Name=A;omni=1;transporters=troopspace:4.0;" PLAIN_TANK,
        "Name=B;" PLAIN_TANK,
        "Name=C;Squad Equipment=BABattleClaw:LA;" PLAIN_SUITS,
        "Name=D;chassis=quad;" PLAIN_SUITS,
        "Name=E;Squad Equipment=BA-Magnetic Clamp:Body;" PLAIN_SUITS,
        "Name=F;transporters=troopspace:6.0|troopspace:4.0;" PLAIN_TANK,
        "Name=G;" PLAIN_PLATOON,
        "Name=H;Trooper Count=3;" PLAIN_SUITS,
        "Name=I;Trooper Count=3;" PLAIN_SUITS,
        "Name=J;transporters=infantrybay:5.0:1:1:Foot;" PLAIN_TANK,
        "Name=K;motion_type=Tracked;" PLAIN_PLATOON,
        "Name=L;transporters=infantrybay:4.0:1:1:Mechanized;" PLAIN_TANK,
        "Name=M;jumpingMP=6;Body Equipment=VehicleJumpJet|VehicleJumpJet|VehicleJumpJet|VehicleJumpJet|"
        "VehicleJumpJet|VehicleJumpJet;" PLAIN_TANK,
    };
    g_autoptr(GString) list = g_string_new("<unit>");

    for (gsize i = 0; i < G_N_ELEMENTS(designs); i++) {
        g_autofree char *path = g_strdup_printf("made/data/mekfiles/%zu.blk", i),
                        *text = test_blk_text(designs[i]);
        test_install_write(path, text);
        g_string_append_printf(list, "<entity chassis='%c' model=''/>", (int)('A' + i));
    }
    g_autoptr(MusterLibrary) library = test_install_open("made");
    return test_force_new(library, g_string_append(list, "</unit>")->str);
}

static void test_handles_and_clamps(void)
{
    g_autoptr(MusterForce) force = list_of_made_designs();

    assert_refused(force, 1, 2, "no magnetic clamps");
    assert_refused(force, 1, 3, "cannot ride outside");
    assert_loads(force, 0, 2, "handles");
    assert_loads(force, 0, 3, "troop_space");
    assert_refused(force, 0, 4, "no room");
    assert_loads(force, 1, 4, "clamps");
    /* The squad costs it a point of cruising speed. */
    g_assert_cmpint(ride_of(force, 1, 4).carrier_pace, ==, 5);
    g_assert_cmpint(ride_of(force, 0, 2).carrier_pace, ==, 6);
}

static void test_clamps_slow_the_walk_alone(void)
{
    g_autoptr(MusterForce) force = list_of_made_designs();

    g_assert_cmpint(ride_of(force, 12, 4).carrier_pace, ==, 6);
    g_assert_cmpint(ride_of(force, 5, 6).carrier_pace, ==, 6);
    assert_loads(force, 5, 2, "troop_space");
    assert_loads(force, 5, 7, "troop_space");
    assert_loads(force, 5, 8, "troop_space");
    assert_loads(force, 5, 4, "clamps");
    g_assert_cmpint(ride_of(force, 5, 2).carrier_pace, ==, 5);
}

static void test_mechanized_squads_need_eight_tons(void)
{
    g_autoptr(MusterForce) force = list_of_made_designs();

    assert_refused(force, 9, 10, "no room for 32 t more");
    assert_loads(force, 11, 6, "infantry_bay");
    assert_summary(force, 11, "Carries 1 · 27 t free");
}

static void test_compartments_are_apart(void)
{
    g_autoptr(MusterForce) force = list_of_made_designs();

    g_assert_true(muster_force_load(force, EACH(7, 8, 3), 5, NULL));
    assert_summary(force, 5, "Carries 3 · Full");
    g_assert_true(muster_force_unload(force, EACH(8), NULL));
    assert_refused(force, 5, 2, "no room");
}

static void test_bays(void)
{
    g_autoptr(MusterForce) force = list_of(
        SHIP "><transportBay index='1'><damage>3.0</damage><doors>2</doors></transportBay></entity>" HEAVY
             "/>" MASTER "/>" HOVER "/>" TANK "/>" PLATOON "/>" FIGHTER "/>" SHIP
             "><transportBay index='1'><doors>0</doors></transportBay></entity>");
    g_autofree char *before = test_force_text(force);

    assert_loads(force, 0, 1, "mek_bay");
    assert_says(force, "<doors>2</doors><loaded>2</loaded></transportBay><Game id='1'/>");
    assert_says(force, "<Conveyance id='1'/><Game id='2'/>");
    assert_refused(force, 0, 2, "0 of 4 free, 3 lost to damage");
    assert_refused(force, 7, 2, "no working door");
    assert_refused(force, 0, 4, "too heavy");
    assert_refused(force, 0, 6, "no bay for this kind");
    assert_loads(force, 0, 3, "light_vehicle_bay");
    assert_loads(force, 0, 5, "infantry_bay");
    assert_says(force, "<transportBay index='3'><loaded>4</loaded></transportBay>");
    g_assert_false(ride_of(force, 0, 5).measured);
    assert_loads(force, 3, 5, "troop_space");
    assert_lacks(force, "<transportBay index='3'");
    assert_refused(force, 3, 0, "that it carries");

    for (int step = 0; step < 4; step++)
        g_assert_true(muster_document_undo(muster_force_document(force)));
    g_autofree char *after = test_force_text(force);
    g_assert_cmpstr(after, ==, before);
}

static void test_seats_survive_list_edits(void)
{
    g_autoptr(MusterForce) force =
        list_of(HOVER "><Game id='7'/></entity>" PLATOON "/>" TANK "><Game id='7'/></entity>");

    assert_loads(force, 0, 1, "troop_space");
    g_assert_true(muster_force_move(force, EACH(0), MUSTER_NO_UNIT, NULL));
    g_assert_cmpint(UNIT(0)->carrier, ==, 2);
    g_assert_true(muster_force_duplicate(force, EACH(0, 2), NULL, NULL));
    g_assert_cmpint(UNIT(0)->carrier, ==, 3);
    g_assert_cmpint(UNIT(1)->carrier, ==, 4);
    g_assert_true(muster_force_remove(force, EACH(3), NULL));
    g_assert_cmpint(UNIT(0)->carrier, ==, MUSTER_NO_UNIT);
    g_assert_cmpint(UNIT(1)->carrier, ==, 3);
}

static void test_assigning(void)
{
    g_autoptr(MusterForce) force = list_of(SQUAD "/>" HOVER "/>" OMNI "/>" PLATOON "/>" PLATOON "/>" PLATOON
                                                 "/>" HOVER " deployment='3'/>");

    g_assert_cmpint(muster_force_assign_seats(force, NULL), ==, 3);
    g_assert_cmpint(UNIT(0)->carrier, ==, 2);
    g_assert_cmpint(UNIT(3)->carrier, ==, 1);
    g_assert_cmpint(UNIT(5)->carrier, ==, MUSTER_NO_UNIT);
    g_assert_cmpint(muster_force_assign_seats(force, NULL), ==, 0);
    g_assert_true(muster_document_undo(muster_force_document(force)));
    assert_lacks(force, "<Game");
}

static int count_misfits(MusterForce *force)
{
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    int count = 0;

    for (int i = 0; i < muster_findings_count(findings); i++)
        count += g_str_has_prefix(muster_findings_get(findings, i)->code, "transport-");
    return count;
}

static void test_overload_is_a_finding(void)
{
    g_autoptr(MusterForce) force =
        list_of(HOVER "><Game id='1'/></entity>" SQUAD "><Conveyance id='1'/></entity>" PLATOON
                      "><Conveyance id='1'/></entity>");

    g_assert_cmpint(count_misfits(force), ==, 1);
    assert_summary(force, 0, "Carries 2 · Overloaded");
    g_assert_true(muster_force_unload(force, EACH(1), NULL));
    g_assert_cmpint(count_misfits(force), ==, 0);
}

static void test_no_edit_overloads(void)
{
    g_autoptr(MusterForce) force = list_of(SHIP "/>" HOVER "/>" HOVER "/>" OMNI "/>" SQUAD "/>" SQUAD
                                                "/>" PLATOON "/>" PLATOON "/>" PLATOON "/>");
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    int loaded = 0;

    for (int step = 0; step < 600; step++) {
        int count = muster_force_unit_count(force);
        int unit = g_rand_int_range(random, 0, count), other = g_rand_int_range(random, 0, count);
        bool can = ride_of(force, other, unit).can_carry;
        g_assert_cmpint(muster_force_load(force, &unit, 1, other, NULL), ==, can);
        loaded += can;
        if (step % 7 == 0)
            g_assert_true(muster_force_move(force, &unit, 1, other, NULL));
        if (step % 11 == 0)
            g_assert_true(muster_force_unload(force, &other, 1, NULL));
        if (step % 60 == 0)
            g_assert_true(muster_force_duplicate(force, EACH(unit, other), NULL, NULL));
        if (step % 90 == 89)
            g_assert_true(muster_force_remove(force, &unit, 1, NULL));
        g_assert_cmpint(count_misfits(force), ==, 0);
    }
    g_assert_cmpint(loaded, >, 30);
}

static void test_real_file(void)
{
    g_autofree char *path = test_corpus_path("real/v0.49.16-vtols-carrying-infantry.mul");
    g_autoptr(MusterLibrary) library = path ? test_open_corpus_library() : NULL;

    if (!library)
        return;
    g_autoptr(MusterForce) force = test_force_load(library, path);
    for (int carrier = 0; carrier < 4; carrier++) {
        int count = 0;
        const int *passengers = muster_force_passengers(force, carrier, &count);
        g_assert_cmpint(count, ==, 2);
        g_assert_true(ride_of(force, carrier, passengers[1]).aboard);
    }
    assert_summary(force, 0, "#1 · Carries 2 · Full");
    /* It was full when platoons were rounded to the nearest half ton, and not up. */
    assert_summary(force, 2, "#3 · Carries 2 · Overloaded");
    assert_summary(force, 5, "Aboard Strike Falcon Attack VTOL #2");
}

static void test_assigning_prefers_the_ground_then_its_lance(void)
{
    g_autoptr(MusterForce) force =
        list_of(SHIP "><Force force='A|1||'/></entity>" HOVER "/>" HOVER "><Force force='A|1||'/></entity>");

    for (int i = 0; i < 5; i++) {
        g_autoptr(MusterForce) platoon = list_of(PLATOON "/>");
        g_array_unref(muster_force_merge(force, platoon, NULL));
        test_force_set(force, 3 + i, "lance=A");
    }
    /* The two carriers board the ship as well. */
    g_assert_cmpint(muster_force_assign_seats(force, NULL), ==, 7);
    for (int i = 0; i < 5; i++)
        g_assert_cmpint(UNIT(3 + i)->carrier, ==, 2 - i / 2);
}

static void test_unloading_keeps_what_is_unknown(void)
{
    g_autoptr(MusterForce) force =
        list_of(HOVER "><Game id='1'/></entity>" PLATOON
                      "><Conveyance id='1' seat='2'/><Conveyance id='1'/></entity>");

    g_assert_true(muster_force_unload(force, EACH(1), NULL));
    g_assert_cmpint(UNIT(1)->carrier, ==, MUSTER_NO_UNIT);
    assert_says(force, PLATOON "><former><Conveyance id='1' seat='2'/></former></entity>");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/transport/compartments-go-by-weight", test_compartments_go_by_weight);
    g_test_add_func("/transport/handles-and-clamps", test_handles_and_clamps);
    g_test_add_func("/transport/clamps-slow-the-walk-alone", test_clamps_slow_the_walk_alone);
    g_test_add_func("/transport/mechanized-squads-need-eight-tons", test_mechanized_squads_need_eight_tons);
    g_test_add_func("/transport/compartments-are-apart", test_compartments_are_apart);
    g_test_add_func("/transport/bays", test_bays);
    g_test_add_func("/transport/seats-survive-list-edits", test_seats_survive_list_edits);
    g_test_add_func("/transport/assigning", test_assigning);
    g_test_add_func("/transport/overload-is-a-finding", test_overload_is_a_finding);
    g_test_add_func("/transport/no-edit-overloads", test_no_edit_overloads);
    g_test_add_func("/transport/real-file", test_real_file);
    g_test_add_func("/transport/assigning-prefers", test_assigning_prefers_the_ground_then_its_lance);
    g_test_add_func("/transport/unloading-keeps-what-is-unknown", test_unloading_keeps_what_is_unknown);
    return g_test_run();
}
