#include "fixture.h"

#include "support/engine/installs.h"
#include <muster/check.h>

#define NAMED(chassis) "<entity chassis='" chassis "'/>"

#define RECORD                                                                       \
    "<record><survivors>" HEAVY " externalId='h'/></survivors>" NAMED(               \
        "Lost") "<salvage>" TANK "/>"                                                \
                "<entity chassis='Pilot' model='Ada' pickUpId='h'/></salvage>"       \
                "<kills><kill killed='Tank (Foe)' killer='h'/><kill killed='Other' " \
                "killer='None'/></kills></record>"

static char *initials(MusterForce *force)
{
    GString *letters = g_string_new(NULL);

    for (int i = 0; i < muster_force_unit_count(force); i++)
        g_string_append_c(letters, UNIT(i)->chassis[0]);
    return g_string_free(letters, FALSE);
}

static void test_records(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = test_force_new(library, RECORD);
    MusterTotals totals = muster_force_totals(force);

    g_assert_true(muster_force_is_record(force));
    g_assert_cmpint(UNIT(1)->section, ==, MUSTER_SECTION_UNREAD);
    g_assert_cmpint(UNIT(3)->section, ==, MUSTER_SECTION_SALVAGE);
    g_assert_true(UNIT(3)->is_person);
    g_assert_true(totals.scored == 2 && totals.unscored == 1 && totals.people == 1);
    g_assert_cmpint(totals.bv, ==, UNIT(0)->value.bv + UNIT(2)->value.bv);
    g_assert_cmpint(muster_force_section_totals(force, MUSTER_SECTION_SALVAGE).bv, ==, UNIT(2)->value.bv);
    g_assert_cmpint(muster_force_kill(force, 0)->killer, ==, 0);
    g_assert_cmpint(muster_force_kill(force, 1)->killer, ==, MUSTER_NO_UNIT);

    g_assert_cmpint(muster_force_add(force, UNIT(2)->design, MUSTER_NO_UNIT, NULL), ==, 1);
    g_assert_cmpint(UNIT(1)->section, ==, MUSTER_SECTION_SURVIVORS);
    g_assert_true(muster_force_remove(force, EACH(0), NULL));
    assert_lacks(force, "'h'");
    g_assert_true(muster_force_move(force, EACH(2), 0, NULL));
    g_assert_cmpint(UNIT(0)->section, ==, MUSTER_SECTION_SURVIVORS);
}

static void test_new_file(void)
{
    test_install_write_mek("install/data/mekfiles/a.mtf", "Wren", "W-1");
    test_install_write("install/docs/history.txt", "History\n---\n0.50.07 (2025-10-01 1600 UTC)\n");
    g_autoptr(MusterLibrary) library = test_install_open("install");
    g_autoptr(MusterForce) force = muster_force_new_empty(library, MUSTER_EDITION_051);
    g_autoptr(MusterForce) unstamped = muster_force_new_empty(NULL, MUSTER_EDITION_051);

    g_assert_cmpint(
        muster_force_add(force, muster_library_find(library, "Wren W-1", NULL), MUSTER_NO_UNIT, NULL), ==, 0);
    assert_says(force,
                "<unit version='0.50.07'><entity chassis='Wren' model='W-1' type='Biped' externalId='");
    assert_says(force, "<pilot gunnery='4' piloting='5'/></entity></unit>");
    g_assert_cmpint(UNIT(0)->value.bv, >, 0);
    assert_says(unstamped, "<unit></unit>");
}

static void test_bare_entity(void)
{
    static const char text[] = "<!--\r\n" HEAVY "/> -->" HEAVY "/>";
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = test_force_new(library, text);
    guint key = UNIT(0)->key;

    g_assert_cmpint(UNIT(0)->section, ==, MUSTER_SECTION_LIST);
    g_assert_true(muster_force_duplicate(force, EACH(0), NULL, NULL));
    assert_says(force, "--><unit>" HEAVY "/>" HEAVY "/></unit>");
    g_assert_cmpuint(UNIT(0)->key, ==, key);
    g_assert_true(muster_document_undo(muster_force_document(force)));
    g_autofree char *undone = test_force_text(force);
    g_assert_cmpstr(undone, ==, text);
    g_assert_cmpuint(UNIT(0)->key, ==, key);
    g_assert_cmpint(muster_force_add(force, UNIT(0)->design, 0, NULL), ==, 1);
    muster_document_undo(muster_force_document(force));
    g_assert_true(muster_force_remove(force, EACH(0), NULL));
    assert_says(force, "<unit></unit>");
}

static void test_files_that_are_no_list(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    const MusterDesign *design = muster_library_find(library, "Godwit GDW-6C", NULL);

    for (const char *const *text = (const char *const[]){"<unit>", "<html/>", NULL}; *text; text++) {
        g_autoptr(MusterForce) force = test_force_new(library, *text);
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(muster_force_add(force, design, MUSTER_NO_UNIT, &error), ==, MUSTER_NO_UNIT);
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
    }
}

#define LINKED                                                                                         \
    MASTER " externalId='m' c3UUID='M'><pilot gunnery='4' piloting='5' externalId='p'/><Game id='1'/>" \
           "<transportBay index='1'><loaded>3</loaded><doors>1</doors></transportBay></entity>" SLAVE  \
           " c3UUID='S' c3MasterIs='M'><Game id='2'/></entity>" PLATOON                                \
           "><Conveyance id='1'/><Game id='3'/></entity>"

static void test_a_copy_steals_no_link(void)
{
    g_autoptr(MusterForce) force = list_of(LINKED);
    int copies[2];

    g_assert_true(muster_force_duplicate(force, EACH(2, 1), copies, NULL));
    g_assert_true(copies[0] == 4 && copies[1] == 2);
    g_assert_cmpint(UNIT(0)->link.members, ==, 2);
    g_assert_cmpint(UNIT(2)->link.master, ==, MUSTER_NO_UNIT);
    g_assert_cmpint(UNIT(3)->carrier, ==, 0);
    g_assert_cmpint(UNIT(4)->carrier, ==, MUSTER_NO_UNIT);
    g_assert_true(UNIT(2)->game_id == 4 && UNIT(4)->game_id == 5);
}

static void test_copies_keep_their_own_links(void)
{
    g_autoptr(MusterForce) force = list_of(LINKED);

    g_assert_true(muster_force_duplicate(force, EACH(0, 1, 2), NULL, NULL));
    g_assert_true(UNIT(2)->link.master == 0 && UNIT(3)->link.master == 1);
    g_assert_true(UNIT(4)->carrier == 0 && UNIT(5)->carrier == 1);
    assert_says(force, "<loaded>6</loaded>");
    g_assert_true(g_uuid_string_is_valid(UNIT(1)->id));
    g_assert_true(g_uuid_string_is_valid(UNIT(1)->crew.seats[0].texts[MUSTER_SEAT_ID]));
}

static void test_removing_leaves_no_link(void)
{
    g_autoptr(MusterForce) force = list_of(LINKED);

    g_assert_true(muster_force_remove(force, EACH(2), NULL));
    assert_says(force, "<transportBay index='1'><doors>1</doors></transportBay>");
    muster_document_undo(muster_force_document(force));
    g_assert_true(muster_force_remove(force, EACH(0), NULL));
    assert_lacks(force, "c3MasterIs");
    assert_lacks(force, "Conveyance");
}

static void test_moving(void)
{
    static const struct {
        int units[2], before;
        const char *order;
    } cases[] = {
        {{3, 1}, 0, "BDACE"}, {{0, 2}, MUSTER_NO_UNIT, "BDEAC"}, {{0, 4}, 2, "BAECD"}, {{0, 2}, 2, "BACDE"},
        {{1, 4}, 1, "ABECD"}, {{3, 4}, MUSTER_NO_UNIT, "ABCDE"}, {{1, 2}, 3, "ABCDE"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = list_of(NAMED("A") NAMED("B") NAMED("C") NAMED("D") NAMED("E"));
        g_assert_true(muster_force_move(force, cases[i].units, 2, cases[i].before, NULL));
        g_autofree char *order = initials(force);
        g_assert_cmpstr(order, ==, cases[i].order);
        g_assert_cmpint(muster_document_is_modified(muster_force_document(force)), ==,
                        !g_str_equal(order, "ABCDE"));
    }
}

static void test_lance_tree(void)
{
    g_autoptr(MusterForce) force = list_of(
        HEAVY "><Force force='Co|1||A|2||'/></entity>" HEAVY "><Force force='Other|7'/></entity>" HEAVY
              "><Force force='Renamed|1||B|3||Bad|x||C|4||'/></entity>" HEAVY
              "><Force force='Old|8\\Form|9'/></entity>");
    static const char *const names[] = {"Co", "A", "B", "Other"};

    g_assert_cmpint(muster_force_lance_count(force), ==, G_N_ELEMENTS(names));
    for (int i = 0; i < muster_force_lance_count(force); i++)
        g_assert_cmpstr(muster_force_lance(force, i)->name, ==, names[i]);
    const MusterLance *company = muster_force_find_lance(force, 1);
    g_assert_true(company->unit_count == 2 && company->first_unit == 0 &&
                  company->bv == 2 * UNIT(0)->value.bv);
    g_assert_true(UNIT(2)->lance->parent == company && UNIT(2)->lance->depth == 1);
    g_assert_null(UNIT(3)->lance);
}

static void test_lance_edits(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY "/>" TANK "/>" PLATOON "/>");
    int company = muster_force_group(force, EACH(0, 1, 2), "Co", MUSTER_NO_LANCE, NULL);
    int lance = muster_force_group(force, EACH(0, 1), "A \"1\"", company, NULL);

    g_assert_cmpstr(UNIT(1)->lance->name, ==, "A \"1\"");
    g_assert_true(muster_force_rename_lance(force, lance, "B", NULL));
    g_assert_true(muster_force_set_lance_camo(force, company, &(MusterCamo){"P/", "a.png"}, NULL));
    assert_says(force, "<Force force='Co|1|P/|a.png||B|2||'/>");
    g_assert_false(muster_force_rename_lance(force, lance, "a|b", NULL));
    g_assert_cmpint(muster_force_add(force, UNIT(0)->design, 0, NULL), ==, 1);
    g_assert_cmpint(UNIT(1)->lance->id, ==, lance);
    g_assert_true(muster_force_ungroup(force, company, NULL));
    assert_says(force, "<Force force='B|2||'/>");
    g_assert_null(UNIT(3)->lance);
    test_force_set(force, 3, "lance=B");
    g_assert_cmpint(muster_force_find_lance(force, lance)->unit_count, ==, 4);
    g_assert_true(muster_force_ungroup(force, lance, NULL));
    assert_lacks(force, "Force");
}

static void test_what_must_go_keeps_what_it_holds(void)
{
    g_autoptr(MusterForce) force =
        list_of(HEAVY "><location index='4'><blownOff by='gauss'/></location><location index='5'><breached>"
                      "<!--lake--></breached></location><Conveyance id='7' seat='2'/></entity>" TANK
                      "><Game id='7'/></entity>" TANK
                      "><transportBay index='1'><loaded>7</loaded></transportBay></entity>");

    g_assert_true(muster_force_repair_all(force, EACH(0), NULL));
    g_assert_cmpint(UNIT(0)->value.bv_base, ==, UNIT(0)->value.bv_fresh);
    assert_says(force, "<former><blownOff by='gauss'/></former>");
    assert_says(force, "<former><breached><!--lake--></breached></former>");
    g_assert_true(muster_force_remove(force, EACH(1), NULL));
    assert_says(force, "<former><Conveyance id='7' seat='2'/></former>");
    assert_lacks(force, "loaded");
}

static void test_lance_camo_key(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY "><Force force='Top|1||Red|2||'/></entity>" TANK
                                                 "><Force force='Top|1||'/></entity>" SLAVE "/>");

    test_force_set(force, 0, "lance-camo.Top=Davion/Guards.png");
    assert_says(force, "Top|1|Davion/|Guards.png||Red|2||");
    g_assert_cmpstr(muster_unit_camo(UNIT(1))->file, ==, "Guards.png");
    test_force_refuses(force, 2, "lance-camo=blue", "not in a lance");
    test_force_refuses(force, 0, "lance-camo.Peak=blue", "no lance named");
}

static void test_lances_have_a_deepest_level(void)
{
    g_autoptr(GString) entity = g_string_new(HEAVY "><Force force='");
    g_autoptr(GError) error = NULL;

    for (int id = 0; id <= MUSTER_MAX_LANCE_LEVELS; id++)
        g_string_append_printf(entity, "L|%d||", id);
    g_autoptr(MusterForce) force = list_of(g_string_append(entity, "'/></entity>")->str);
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    g_assert_cmpint(muster_force_lance_count(force), ==, MUSTER_MAX_LANCE_LEVELS);
    g_assert_cmpstr(muster_findings_get(findings, 0)->code, ==, "lance-depth");
    g_assert_cmpint(muster_force_group(force, EACH(0), "Deeper", UNIT(0)->lance->id, &error), ==,
                    MUSTER_NO_LANCE);
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
    g_assert_true(muster_force_rename_lance(force, 0, "Top", NULL));
    assert_says(force, "||L|64||'");
}

#define IN_LANCE(chassis, lance) "<entity chassis='" chassis "'><Force force='" lance "||'/></entity>"

static void assert_roster(MusterForce *force, const char *listed, const char *in_file)
{
    g_autofree int *order = muster_force_dup_roster_order(force);
    g_autofree char *letters = initials(force);

    g_assert_cmpstr(letters, ==, in_file);
    for (int i = 0; listed[i]; i++)
        g_assert_cmpint(letters[order[i]], ==, listed[i]);
}

static void test_arranging_gathers_only_when_needed(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force =
        test_force_new(library, "<unit>" NAMED("L") IN_LANCE("A", "One|1") IN_LANCE("X", "Two|2")
                                    IN_LANCE("B", "One|1") IN_LANCE("C", "One|1") "</unit>");
    assert_roster(force, "ABCXL", "LAXBC");

    g_assert_true(muster_force_arrange(force, &(int){3}, 1, 3, &(MusterDestination){4, true}, NULL));
    assert_roster(force, "ACBXL", "LAXCB");
    /* Moved alone, it would leave the other lance first. */
    g_assert_true(muster_force_arrange(force, &(int){1}, 1, 1, &(MusterDestination){4, true}, NULL));
    assert_roster(force, "CBAXL", "LCBAX");
    g_assert_true(muster_document_undo(muster_force_document(force)));
    assert_roster(force, "ACBXL", "LAXCB");

    g_assert_true(muster_force_arrange(force, &(int){0}, 1, 0, &(MusterDestination){2, true, true, 2}, NULL));
    assert_roster(force, "ACBXL", "AXLCB");
    g_assert_cmpint(UNIT(2)->lance->id, ==, 2);
    g_assert_false(muster_force_arrange(force, &(int){0}, 1, 0, &(MusterDestination){9}, NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/list/records", test_records);
    g_test_add_func("/list/new-file", test_new_file);
    g_test_add_func("/list/bare-entity", test_bare_entity);
    g_test_add_func("/list/files-that-are-no-list", test_files_that_are_no_list);
    g_test_add_func("/list/a-copy-steals-no-link", test_a_copy_steals_no_link);
    g_test_add_func("/list/copies-keep-their-own-links", test_copies_keep_their_own_links);
    g_test_add_func("/list/removing-leaves-no-link", test_removing_leaves_no_link);
    g_test_add_func("/list/moving", test_moving);
    g_test_add_func("/list/lance-tree", test_lance_tree);
    g_test_add_func("/list/lance-edits", test_lance_edits);
    g_test_add_func("/list/lance-camo-key", test_lance_camo_key);
    g_test_add_func("/list/what-must-go-keeps-what-it-holds", test_what_must_go_keeps_what_it_holds);
    g_test_add_func("/list/lances-have-a-deepest-level", test_lances_have_a_deepest_level);
    g_test_add_func("/list/arranging-gathers-only-when-needed", test_arranging_gathers_only_when_needed);
    return g_test_run();
}
