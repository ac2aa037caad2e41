#include "support/engine/campaigns.h"

#define MEK(attributes, inner) \
    "<entity chassis=\"Corncrake\" model=\"CRK-7B\" " attributes ">" inner "</entity>"
#define PILOT(name, more) "<pilot name=\"" name "\" gunnery=\"4\" piloting=\"5\" " more "/>"
#define DENT "<location index=\"2\"><armor points=\"3\"/></location>"
#define RECORD(section, units) "<record><" section ">" units "</" section "></record>"
#define TWINS \
    "<unit>" MEK("externalId=\"a\"", PILOT("Ash", "")) MEK("externalId=\"b\"", PILOT("Birch", "")) "</unit>"

static MusterForce *latest_force(TestCampaign *test)
{
    g_autofree char *text = test_campaign_text(test, MUSTER_LATEST_STAGE, MUSTER_STAGE_FORCE_FILE);
    return test_force_new(test->library, text);
}

static const MusterReturn *return_at(const MusterDebrief *debrief, int position)
{
    return &g_array_index(debrief->returns, MusterReturn, position);
}

static void assert_refused(gboolean outcome, GError **error, const char *words)
{
    g_assert_false(outcome);
    if (!strstr((*error)->message, words))
        g_error("“%s” does not say “%s”", (*error)->message, words);
    g_clear_error(error);
}

static void test_result_is_carried_forward(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_autoptr(MusterDebrief) debrief = test_campaign_debrief(&test, test.result, NULL);
    g_assert_true(muster_debrief_take(debrief, 5, TRUE, NULL));
    g_assert_true(muster_debrief_commit(debrief, test.store, NULL, FALSE, NULL));

    g_autoptr(MusterForce) next = latest_force(&test);
    g_assert_cmpint(muster_force_unit_count(next), ==, 12);
    for (int i = 0; i < 3; i++) {
        g_assert_cmpint(muster_force_unit(next, i)->value.bv, ==,
                        muster_force_unit(debrief->result, i)->value.bv);
        g_assert_cmpint(muster_force_unit(next, i)->value.bv, <,
                        muster_force_unit(debrief->force, i)->value.bv);
    }
    g_assert_true(muster_force_unit(next, 0)->commander);
    for (int i = 3; i < 11; i++) {
        g_autofree char *now = muster_element_dup_source(muster_force_unit_element(next, i));
        g_autofree char *then = muster_element_dup_source(muster_force_unit_element(debrief->force, i + 1));
        g_assert_cmpstr(now, ==, then);
    }
    const MusterUnit *salvage = muster_force_unit(next, 11);
    g_assert_cmpint(salvage->value.bv_base, ==, muster_force_unit(debrief->result, 5)->value.bv_base);
    g_assert_cmpstr(salvage->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, "");
    g_assert_null(salvage->camo.file);
    g_assert_cmpstr(salvage->id, !=, muster_force_unit(debrief->result, 5)->id);
    g_assert_cmpint(salvage->game_id, ==, -1);

    g_autoptr(MusterCampaign) campaign = test_campaign_load(&test);
    const MusterStage *stage = campaign->stages->pdata[1];
    g_autofree char *summary = muster_stage_dup_summary(stage);
    g_assert_cmpstr(summary, ==, "3 came back, 8 sat out, 1 salvaged, 1 lost, 2 kills");
    g_assert_cmpint(stage->bv, ==, muster_force_totals(next).bv);
    g_assert_cmpint(stage->bv_whole, >, stage->bv);
    const MusterCareer *leader = campaign->careers->pdata[0], *lost = campaign->careers->pdata[3];
    g_assert_true(leader->serving && leader->kills == 1 && leader->matches == 1 &&
                  leader->latest->wounds == 2);
    g_assert_false(lost->serving);
}

static void test_what_megamek_drops_is_kept(void)
{
    g_auto(TestCampaign) test = test_campaign_start("<unit>" MEK(
        "externalId=\"a\" camoCategory=\"Parade/\" camoFileName=\"Azure.png\" mine=\"1\"",
        PILOT("Ash",
              "advantages=\"sniper\" hits=\"2\"") "<!-- note --><Force force=\"First|4||\"/>") "</unit>");
    test_campaign_import(&test, RECORD("survivors", MEK("externalId=\"a\"",
                                                        PILOT("Ash", "") DENT "<Force force=\"X|0||\"/>")));
    g_autofree char *text = test_campaign_text(&test, 2, MUSTER_STAGE_FORCE_FILE);
    for (const char *const *kept =
             (const char *[]){"Azure.png", "mine=", "sniper", "note", "First|4", DENT, NULL};
         *kept; kept++)
        g_assert_nonnull(strstr(text, *kept));
    g_assert_null(strstr(text, "hits"));
}

#define SHIP(inner) "<entity chassis='Coracle' model='(2760)' externalId='s'>" inner "</entity>"
#define BAY(index, inner) "<transportBay index='" #index "'>" inner "</transportBay>"

static void test_passengers_stay_aboard(void)
{
    g_auto(TestCampaign) test = test_campaign_start(
        "<unit>" SHIP(BAY(1, "<doors>2</doors><loaded>7</loaded>")
                          BAY(2, "<doors>1</doors><loaded>8</loaded>"))
            MEK("externalId='a'", "<Game id='7'/>") MEK("externalId='b'", "<Game id='8'/>") "</unit>");
    test_campaign_import(&test, RECORD("survivors", SHIP(BAY(2, "<doors>0</doors><loaded>31</loaded>")
                                                             BAY(3, "<doors>0</doors><loaded>32</loaded>"))));
    g_autofree char *text = test_campaign_text(&test, 2, MUSTER_STAGE_FORCE_FILE);
    g_assert_nonnull(strstr(text, BAY(1, "<doors>2</doors><loaded>7</loaded>")
                                      BAY(2, "<doors>0</doors><loaded>8</loaded>")));
    g_assert_nonnull(strstr(text, BAY(3, "<doors>0</doors>")));
}

#define SEAT(slot, name, more) \
    "<crewMember slot='" #slot "' name='" name "' gunnery='3' piloting='4' " more "/>"
#define TWO_SEATS(first, second) \
    "<crew crewType='command_console'>" SEAT(0, "Ash", first) SEAT(1, "Birch", second) "</crew>"

static void test_each_seat_and_a_new_design_are_carried(void)
{
    g_auto(TestCampaign) test =
        test_campaign_start("<unit>" MEK("externalId='a'", TWO_SEATS("hits='1'", "nick='Twig'")) "</unit>");
    test_campaign_import(
        &test, RECORD("survivors", "<entity chassis='Dunlin' model='DNL-1A' externalId='a'>" TWO_SEATS(
                                       "", "hits='3'") DENT "</entity>"));
    g_autofree char *text = test_campaign_text(&test, 2, MUSTER_STAGE_FORCE_FILE);
    g_autoptr(MusterForce) next = latest_force(&test);
    g_assert_cmpstr(muster_force_unit(next, 0)->name, ==, "Dunlin DNL-1A");
    g_assert_cmpint(muster_force_unit(next, 0)->condition->locations[2].armor, ==, 3);
    g_assert_null(strstr(text, "hits='1'"));
    g_assert_true(g_regex_match_simple("Birch[^>]*hits='3'[^>]*Twig", text, 0, 0));
}

static void test_doubt_is_asked(void)
{
    g_auto(TestCampaign) test = test_campaign_start(TWINS);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDebrief) debrief =
        test_campaign_debrief(&test, RECORD("survivors", MEK("", DENT) MEK("", "")), NULL);
    assert_refused(muster_debrief_commit(debrief, test.store, NULL, FALSE, &error), &error,
                   "2 units are still");
    assert_refused(muster_debrief_identify(debrief, 0, 7, &error), &error, "cannot be");
    g_assert_true(muster_debrief_identify(debrief, 0, 1, NULL) &&
                  muster_debrief_identify(debrief, 1, 1, NULL));
    assert_refused(muster_debrief_check(debrief, &error), &error, "both");
    g_assert_true(muster_debrief_identify(debrief, 1, MUSTER_NO_UNIT, NULL));
    g_assert_true(muster_debrief_commit(debrief, test.store, NULL, FALSE, NULL));

    g_autoptr(MusterForce) next = latest_force(&test);
    g_assert_cmpint(muster_force_unit_count(next), ==, 3);
    g_assert_cmpint(muster_force_count_missing_ids(next), ==, 0);
    g_assert_cmpstr(muster_force_unit(next, 1)->id, ==, "b");
    g_assert_cmpint(muster_force_unit(next, 1)->value.bv, <, muster_force_unit(next, 0)->value.bv);
}

static void test_who_is_who(void)
{
    static const struct {
        const char *result;
        int own; /* of the first unit */
    } cases[] = {
        {RECORD("survivors", MEK("", PILOT("Birch", ""))), 1},
        {RECORD("survivors", MEK("externalId=\"z\"", PILOT("Cedar", ""))), MUSTER_UNDECIDED},
        {RECORD("survivors", MEK("externalId=\"a\"", "") MEK("externalId=\"a\"", "")), MUSTER_UNDECIDED},
        {RECORD("devastated", MEK("", PILOT("Birch", ""))), MUSTER_UNDECIDED},
        {RECORD("salvage", MEK("externalId=\"z\"", PILOT("Birch", "")) MEK("externalId=\"a\"", "")),
         MUSTER_NO_UNIT},
        {"<unit>" MEK("externalId=\"b\"", DENT) "</unit>", 1},
    };
    g_auto(TestCampaign) test = test_campaign_start(TWINS);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterDebrief) debrief = test_campaign_debrief(&test, cases[i].result, NULL);
        g_assert_cmpint(return_at(debrief, 0)->own, ==, cases[i].own);
    }
    g_autoptr(GError) error = NULL;
    assert_refused(test_campaign_debrief(&test, "<unit><entity chassis=\"Avocet\"/></unit>", &error) != NULL,
                   &error, "None of the units");
}

static void test_own_wrecks(void)
{
    g_auto(TestCampaign) test = test_campaign_start(TWINS);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDebrief) debrief = test_campaign_debrief(
        &test,
        RECORD("salvage", MEK("externalId=\"a\"", PILOT("Ash", "ejected=\"true\"") DENT)
                              MEK("externalId=\"b\"", "<location index=\"1\" isDestroyed=\"true\"/>")),
        NULL);
    assert_refused(muster_debrief_take(debrief, 1, TRUE, &error), &error, "beyond repair");
    g_assert_true(muster_debrief_commit(debrief, test.store, NULL, FALSE, NULL));
    g_autoptr(MusterForce) next = latest_force(&test);
    g_assert_cmpint(muster_force_unit_count(next), ==, 1);
    g_assert_cmpstr(muster_force_unit(next, 0)->crew.seats[0].texts[MUSTER_SEAT_NAME], ==, "Ash");
    g_assert_false(muster_force_unit(next, 0)->crew.ejected);
}

static void test_repeats_and_races(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDebrief) overtaken = test_campaign_debrief(&test, test.result, NULL);
    test_campaign_import(&test, test.result);
    assert_refused(muster_debrief_commit(overtaken, test.store, NULL, FALSE, &error), &error,
                   "changed elsewhere");

    g_autoptr(GString) resaved = g_string_new(test.result);
    g_string_replace(resaved, "\n", "\r\n", 0);
    g_autoptr(MusterDebrief) again = test_campaign_debrief(&test, resaved->str, NULL);
    assert_refused(muster_debrief_commit(again, test.store, NULL, FALSE, &error), &error,
                   "already, as entry 2");
}

static void test_ids_and_recording(void)
{
    g_auto(TestCampaign) test = test_campaign_start(TWINS);
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterForce) force =
        test_force_new(test.library, "<unit>" MEK("externalId=\"a\"", "") MEK("externalId=\"a\"", "")
                                         MEK("externalId=\"-1\"", "") "</unit>");
    assert_refused(muster_campaign_record(test.store, test.id, NULL, force, &error), &error,
                   "2 units have no");
    g_assert_true(muster_force_give_ids(force, NULL));
    g_assert_true(muster_campaign_record(test.store, test.id, "Robert'); DROP TABLE entry", force, NULL));
    assert_refused(muster_campaign_record(test.store, test.id, NULL, force, &error), &error, "not changed");
    assert_refused(muster_campaign_start(test.store, " Test ", force, &error), &error, "Another campaign");

    g_autoptr(MusterCampaign) campaign = test_campaign_load(&test);
    g_autofree char *summary = muster_stage_dup_summary(campaign->stages->pdata[1]);
    g_assert_cmpstr(summary, ==, "2 joined, 1 kept, 1 left the force");
    assert_refused(muster_campaign_drop_stage(test.store, test.id, 1, &error), &error, "latest");
    g_assert_true(muster_campaign_drop_stage(test.store, test.id, 2, NULL));
    g_autofree char *text = test_campaign_text(&test, MUSTER_LATEST_STAGE, MUSTER_STAGE_FORCE_FILE);
    g_assert_cmpstr(text, ==, TWINS);
}

static void test_old_figures_are_told_apart(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_autoptr(MusterForce) force = latest_force(&test);
    g_autoptr(MusterCampaign) same = test_campaign_load(&test);
    g_autoptr(MusterCampaign) other =
        muster_campaign_load(test.store, test.id, test.library, MUSTER_EDITION_CORE, NULL);
    const MusterStage *stage = other->stages->pdata[0];
    g_assert_false(((MusterStage *)same->stages->pdata[0])->dated);
    g_assert_true(stage->dated);
    g_assert_cmpint(stage->bv, ==, muster_force_totals(force).bv);
    g_assert_cmpint(stage->bv_today, ==, muster_force_total_under(force, MUSTER_EDITION_CORE, NULL));
    g_assert_cmpint(stage->bv_today, !=, stage->bv);
}

static void test_archive(void)
{
    g_auto(TestCampaign) test = test_campaign_start(NULL);
    g_autoptr(GError) error = NULL;
    test_campaign_import(&test, test.result);
    g_autoptr(GBytes) packed = muster_campaign_pack(test.store, test.id, NULL);
    for (gsize size = 0; size < g_bytes_get_size(packed); size += 1 + size / 4) {
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(packed, 0, size);
        assert_refused(muster_campaign_unpack(test.store, cut, "cut", &error), &error,
                       "cut cannot be imported");
    }
    int copy = muster_campaign_unpack(test.store, packed, "whole", NULL);
    g_assert_cmpint(muster_store_find(test.store, "Test (2)", NULL), ==, copy);
    g_assert_true(muster_campaign_delete(test.store, test.id, NULL));
    g_assert_true(muster_campaign_rename(test.store, copy, "Test", NULL));
    g_autoptr(GBytes) repacked = muster_campaign_pack(test.store, copy, NULL);
    g_assert_true(g_bytes_equal(packed, repacked));
    test.id = copy;
    g_autoptr(MusterDebrief) again = test_campaign_debrief(&test, test.result, NULL);
    g_assert_cmpint(again->repeats, ==, 2);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/campaign/result-is-carried-forward", test_result_is_carried_forward);
    g_test_add_func("/campaign/what-megamek-drops-is-kept", test_what_megamek_drops_is_kept);
    g_test_add_func("/campaign/passengers-stay-aboard", test_passengers_stay_aboard);
    g_test_add_func("/campaign/each-seat-and-a-new-design", test_each_seat_and_a_new_design_are_carried);
    g_test_add_func("/campaign/doubt-is-asked", test_doubt_is_asked);
    g_test_add_func("/campaign/who-is-who", test_who_is_who);
    g_test_add_func("/campaign/own-wrecks", test_own_wrecks);
    g_test_add_func("/campaign/repeats-and-races", test_repeats_and_races);
    g_test_add_func("/campaign/ids-and-recording", test_ids_and_recording);
    g_test_add_func("/campaign/old-figures-are-told-apart", test_old_figures_are_told_apart);
    g_test_add_func("/campaign/archive", test_archive);
    return g_test_run();
}
