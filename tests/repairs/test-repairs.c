#include "repair-lists.h"

/* Each title and amount, by location, a line each. Caller frees. */
static char *describe(MusterForce *force)
{
    g_autoptr(GArray) list = muster_force_list_repairs(force, UNIT(0));
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < list->len; i++) {
        g_autofree char *title = muster_repair_dup_title(REPAIR(list, i), UNIT(0)->design);
        g_string_append_printf(text, "%s: %d\n", title, REPAIR(list, i)->amount);
    }
    return g_string_free(text, FALSE);
}

static MusterForce *damaged(const char *entity, const char *settings)
{
    g_autofree char *closed = g_strconcat(entity, "/>", NULL);
    MusterForce *force = list_of(closed);

    test_force_set(force, 0, settings);
    return force;
}

static MusterRepair find(MusterForce *force, const char *wanted)
{
    g_autoptr(GArray) list = muster_force_list_repairs(force, UNIT(0));

    for (guint i = 0; i < list->len; i++) {
        g_autofree char *title = muster_repair_dup_title(REPAIR(list, i), UNIT(0)->design);
        if (g_str_equal(title, wanted))
            return *REPAIR(list, i);
    }
    g_error("no “%s” in\n%s", wanted, describe(force));
}

static void tick(MusterForce *force, const char *title)
{
    MusterRepairJob job = {0, find(force, title)};
    int before = UNIT(0)->value.bv_base;
    g_autoptr(GError) error = NULL;

    muster_force_do_repairs(force, &job, 1, &error);
    g_assert_no_error(error);
    g_assert_cmpint(UNIT(0)->value.bv_base - before, ==, job.repair.bv_with_needs);
}

#define assert_list(force, expected)             \
    do {                                         \
        g_autofree char *text = describe(force); \
        g_assert_cmpstr(text, ==, expected);     \
    } while (0)

#define SUITS "<entity chassis='Woodlouse Battle Armor' model='[Laser](Sqd4)'"
#define GUNSHIP "<entity chassis='Lacewing Gunship' model=''"

static void test_each_family_is_listed(void)
{
    static const struct {
        const char *entity, *settings, *list;
    } cases[] = {
        {HEAVY, "hits=2", ""},
        {HEAVY, "slot.RT.1=destroyed;slot.RT.2=destroyed;slot.RT.5=destroyed", "AC/20, right torso: 1\n"},
        {HEAVY, "slot.CT.1=destroyed;slot.CT.2=destroyed;slot.LL.1=destroyed",
         "Engine, centre torso: 2\nHip, left leg: 1\n"},
        {HEAVY, "shots.RT.11=2", "AC/20 Ammo, right torso: 3\n"},
        {HEAVY, "slot.RT.11=destroyed", "AC/20 Ammo bin, right torso: 1\nAC/20 Ammo, right torso: 5\n"},
        {HEAVY, "blown-off.LA=yes;breached.RL=yes", "Reattachment, left arm: 1\nBreach, right leg: 1\n"},
        {TANK, "motive=2;motive-penalty=3;turret-lock=1;stabilizer.FR=yes",
         "Stabiliser, front: 1\nMotive system: 2\nTurret lock: 1\n"},
        {TANK, "motive-penalty=1", "Motive system: 0\n"},
        {PLATOON, "troopers=13", "Replacements: 8\n"},
        {SUITS, "structure.T2=0", "Trooper and suit, trooper 2: 1\nArmour, trooper 2: 8\n"},
        {FIGHTER, "integrity=4;avionics-hits=2", "Structural integrity: 2\nAvionics: 2\n"},
        {PROTOMEK, "slot.L.1=destroyed", "Leg, legs: 1\n"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = damaged(cases[i].entity, cases[i].settings);
        assert_list(force, cases[i].list);
        g_assert_null(muster_unit_beyond_repair(UNIT(0)));
        g_assert_true(muster_force_restore(force, EACH(0), NULL));
        assert_list(force, "");
    }
}

static void test_what_is_beyond_repair(void)
{
    static const struct {
        const char *entity, *settings;
        bool lost;
    } cases[] = {
        {HEAVY, "structure.CT=0", true},
        {HEAVY, "structure.CT=1;destroyed.HD=yes;destroyed.LT=yes;destroyed.RL=yes", false},
        {TANK, "structure.RR=0", true},
        {TANK, "structure.TU=0", false},
        {GUNSHIP, "structure.FR=0", true},
        {GUNSHIP, "structure.RO=0", false},
        {PROTOMEK, "structure.T=0", true},
        {PROTOMEK, "structure.HD=0", false},
        {PLATOON, "troopers=0", true},
        {PLATOON, "troopers=1", false},
        {SUITS, "structure.T1=0;structure.T2=0;structure.T3=0;structure.T4=0", true},
        {SUITS, "structure.T1=0;structure.T2=0;structure.T3=0", false},
        {FIGHTER, "integrity=0", true},
        {FIGHTER, "integrity=1", false},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = damaged(cases[i].entity, cases[i].settings);
        g_autoptr(GArray) best = muster_force_best_repairs(force, EACH(0), G_MAXINT);
        g_autoptr(GError) error = NULL;
        g_assert_cmpint(muster_unit_beyond_repair(UNIT(0)) != NULL, ==, cases[i].lost);
        g_assert_cmpint(best->len == 0, ==, cases[i].lost);
        g_assert_cmpint(muster_force_restore(force, EACH(0), &error), ==, !cases[i].lost);
        g_assert_cmpint(g_error_matches(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE), ==, cases[i].lost);
    }
}

static void test_a_weapon_brings_its_location_and_no_more(void)
{
    g_autoptr(MusterForce) force = damaged(HEAVY, "structure.RT=0");
    g_autofree char *before = test_force_text(force);
    MusterRepair frame = find(force, "New frame, right torso"), gun = find(force, "AC/20, right torso");
    MusterRepair arm = find(force, "Reattachment, right arm");

    g_assert_true(muster_repair_needs(&gun, &frame) && muster_repair_needs(&arm, &frame));
    g_assert_false(muster_repair_needs(&frame, &gun) || muster_repair_needs(&gun, &arm));
    g_assert_cmpint(gun.bv_with_needs, ==, gun.bv_regained + frame.bv_regained);
    tick(force, "AC/20, right torso");
    g_autofree char *left = describe(force);
    g_assert_null(strstr(left, "New frame"));
    g_assert_null(strstr(left, "AC/20, "));
    g_assert_nonnull(strstr(left, "Armour, right torso"));
    g_assert_nonnull(strstr(left, "AC/20 Ammo bin, right torso"));
    g_assert_nonnull(strstr(left, "Reattachment, right arm"));

    g_assert_true(muster_document_undo(muster_force_document(force)));
    g_autofree char *undone = test_force_text(force);
    g_assert_cmpstr(undone, ==, before);
}

static void test_a_new_bin_is_empty(void)
{
    g_autoptr(MusterForce) force = damaged(HEAVY, "munition.RT.11=Precision;slot.RT.11=destroyed");

    tick(force, "AC/20 Ammo bin, right torso");
    assert_list(force, "Precision AC/20 Ammo, right torso: 2\n");
    tick(force, "Precision AC/20 Ammo, right torso");
    assert_list(force, "");
    assert_says(force, "Precision");
}

static void test_ranking_is_by_value_after_needs(void)
{
    g_autoptr(MusterForce) force = damaged(HEAVY, "structure.RT=0;armor.HD=6;armor.CT=0");
    g_autoptr(GArray) list = muster_force_list_repairs(force, UNIT(0));
    g_autofree int *order = muster_repairs_rank(list);
    int least = G_MAXINT;

    for (guint i = 0; i < list->len; i++) {
        const MusterRepair *repair = REPAIR(list, order[i]);
        bool is_needed = false;
        for (guint later = i + 1; later < list->len; later++) {
            g_assert_false(muster_repair_needs(repair, REPAIR(list, order[later])));
            is_needed |= muster_repair_needs(REPAIR(list, order[later]), repair);
        }
        g_assert_true(is_needed || repair->bv_regained <= least);
        least = is_needed ? least : repair->bv_regained;
    }
}

static void test_best_repairs_fill_their_limit(void)
{
    g_autoptr(MusterForce) force = sample_result();
    g_autofree char *before = test_force_text(force);
    MusterTotals start = muster_force_section_totals(force, MUSTER_SECTION_SURVIVORS);

    for (int limit = 0; limit < start.bv_fresh - start.bv_base + 100; limit += 37) {
        g_autoptr(MusterReview) review = muster_review_new(force, NULL, 0);
        g_autoptr(GArray) jobs = muster_force_best_repairs(force, EACH(0, 1, 2, 2), limit);
        MusterForecast forecast = muster_review_forecast(review, jobs);
        g_assert_true(muster_force_do_repairs(force, (MusterRepairJob *)jobs->data, jobs->len, NULL));
        MusterTotals now = muster_force_section_totals(force, MUSTER_SECTION_SURVIVORS);
        g_assert_cmpint(forecast.bv_regained, <=, limit);
        g_assert_cmpint(forecast.bv_regained, ==, now.bv_base - start.bv_base);
        g_assert_cmpint(forecast.total_after, ==, now.bv);

        g_autoptr(GArray) more =
            muster_force_best_repairs(force, EACH(0, 1, 2), limit - forecast.bv_regained);
        g_assert_cmpint(more->len, ==, 0);
        muster_document_undo(muster_force_document(force));
        g_autofree char *undone = test_force_text(force);
        g_assert_cmpstr(undone, ==, before);
    }
}

static void test_best_repairs_buy_only_value(void)
{
    g_autoptr(MusterForce) force =
        damaged(HEAVY, "armor.HD=1;armor.LT=4;armor.RA=9;armor.LL=2;slot.CT.1=destroyed");
    int head = find(force, "Armour, head").bv_regained, arm = find(force, "Armour, right arm").bv_regained;

    g_assert_cmpint(find(force, "Engine, centre torso").bv_regained, ==, 0);
    for (int limit = 0; limit < 400; limit++) {
        g_autoptr(GArray) jobs = muster_force_best_repairs(force, EACH(0), limit);
        int gain = 0;
        for (guint i = 0; i < jobs->len; i++) {
            g_assert_cmpint(g_array_index(jobs, MusterRepairJob, i).repair.kind, ==, MUSTER_REPAIR_ARMOR);
            gain += g_array_index(jobs, MusterRepairJob, i).repair.bv_regained;
        }
        /* Rounding may add a point to the pair. */
        g_assert_cmpint(gain, >=, limit > head + arm ? head + arm - 1 : 0);
    }
}

static void test_a_part_beyond_repair_is_replaced(void)
{
    g_autoptr(MusterForce) force =
        list_of(HEAVY "><location index='1'>"
                      "<slot index='1' type='System' isHit='true' isDestroyed='true' isRepairable='false'/>"
                      "<slot index='4' type='System' isHit='true' isDestroyed='true'/></location></entity>");

    g_assert_true(find(force, "Engine, centre torso").beyond_repair);
    g_assert_false(find(force, "Gyro, centre torso").beyond_repair);
    tick(force, "Engine, centre torso");
    g_autofree char *text = test_force_text(force);
    g_assert_null(strstr(text, "isRepairable"));
}

static void test_fuel_is_refilled(void)
{
    g_autoptr(MusterForce) force = list_of("<entity chassis='Fieldfare FDF-3'><fuel left='7'/></entity>");
    g_autofree char *full = g_strdup_printf("<fuel left='%d'/>", find(force, "Fuel").amount + 7);

    tick(force, "Fuel");
    g_autofree char *ticked = test_force_text(force);
    g_assert_nonnull(strstr(ticked, full));
    g_assert_true(muster_document_undo(muster_force_document(force)));
    g_assert_true(muster_force_restore(force, EACH(0), NULL));
    g_autofree char *restored = test_force_text(force);
    g_assert_cmpstr(restored, ==, ticked);
}

static void test_parts_are_priced(void)
{
    g_autoptr(MusterForce) force = damaged(HEAVY, "armor.HD=1;shots.RT.11=0;slot.RT.1=destroyed");

    g_assert_cmpint(find(force, "Armour, head").cost, ==, 3750);
    g_assert_cmpint(find(force, "AC/20, right torso").cost, ==, 300000);
    g_assert_cmpint(find(force, "AC/20 Ammo, right torso").cost, ==, 10000);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/repairs/each-family-is-listed", test_each_family_is_listed);
    g_test_add_func("/repairs/what-is-beyond-repair", test_what_is_beyond_repair);
    g_test_add_func("/repairs/a-weapon-brings-its-location-and-no-more",
                    test_a_weapon_brings_its_location_and_no_more);
    g_test_add_func("/repairs/a-new-bin-is-empty", test_a_new_bin_is_empty);
    g_test_add_func("/repairs/ranking-is-by-value-after-needs", test_ranking_is_by_value_after_needs);
    g_test_add_func("/repairs/best-repairs-fill-their-limit", test_best_repairs_fill_their_limit);
    g_test_add_func("/repairs/best-repairs-buy-only-value", test_best_repairs_buy_only_value);
    g_test_add_func("/repairs/a-part-beyond-repair-is-replaced", test_a_part_beyond_repair_is_replaced);
    g_test_add_func("/repairs/fuel-is-refilled", test_fuel_is_refilled);
    g_test_add_func("/repairs/parts-are-priced", test_parts_are_priced);
    return g_test_run();
}
