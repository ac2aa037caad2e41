#include "force/fixture.h"
#include "support/command.h"

#include <muster/compare.h>

#define DIFFERENCE(index) (&g_array_index(comparison->units, MusterUnitDifference, index))

static MusterForce *copy_of(MusterForce *force)
{
    g_autofree char *text = test_force_text(force);
    return test_force_new(muster_force_library(force), text);
}

static void assert_changes(const MusterUnitDifference *difference, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < difference->changes->len; i++) {
        const MusterDelta *delta = difference->changes->pdata[i];
        g_string_append_printf(text, "%s%s: %s > %s", i ? "; " : "", delta->subject, delta->before,
                               delta->after);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_each_edit_in_words(void)
{
    static const char *const cases[][2] = {
        {"gunnery=3", "Gunnery: 4 > 3"},
        {"name=Ash;piloting=4", "Name: None > Ash; Piloting: 5 > 4"},
        {"hits=2", "Wounds: 0 > 2"},
        {"camo=Parade/Azure.png", "Camo: None > Parade/Azure.png"},
        {"armor.HD=4", "Head armour: 7 > 4"},
        {"structure.RT=13", "Right Torso structure: 20 > 13"},
        {"slot.RT.2=destroyed", "AC/20 (Right Torso, slot 2): Intact > Hit"},
        {"shots.RT.11=2", "AC/20 Ammo (Right Torso, slot 11) rounds: 5 > 2"},
        {"munition.RT.11=Flak", "AC/20 Ammo (Right Torso, slot 11) munition: Standard > Flak"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) before = list_of(HEAVY "><pilot gunnery='4' piloting='5'/></entity>");
        g_autoptr(MusterForce) after = copy_of(before);
        test_force_set(after, 0, cases[i][0]);
        g_autoptr(MusterComparison) comparison = muster_compare(before, after);
        g_assert_cmpint(comparison->counts[MUSTER_UNIT_CHANGED], ==, 1);
        assert_changes(DIFFERENCE(0), cases[i][1]);
    }
}

static void test_list_changes(void)
{
    g_autoptr(MusterForce) before =
        list_of(HEAVY " externalId='a'/>" TANK " externalId='b'/>" MASTER " externalId='c'/>" SLAVE
                      " externalId='d'/>" PLATOON " externalId='e'/>");
    g_autoptr(MusterForce) after =
        list_of(SLAVE " externalId='a'/>" FIGHTER " externalId='f'/>" MASTER " externalId='c'/>" SLAVE
                      " externalId='d'/>" PLATOON " externalId='e'/>");
    g_assert_true(muster_force_link(after, 3, 2, NULL));
    muster_force_group(after, EACH(4), "Foot", MUSTER_NO_LANCE, NULL);
    g_autoptr(MusterComparison) comparison = muster_compare(before, after);
    assert_changes(DIFFERENCE(0), "Design: Capercaillie CPC-9A > Godwit GDW-6C");
    g_assert_cmpint(DIFFERENCE(1)->status, ==, MUSTER_UNIT_ADDED);
    assert_changes(DIFFERENCE(3), "Network: None > 2 units; C3 master: None > Bittern BTN-8M");
    assert_changes(DIFFERENCE(4), "Lance: None > Foot");
    g_assert_true(DIFFERENCE(5)->before == muster_force_unit(before, 1) && !DIFFERENCE(5)->after);
    g_autofree char *summary = muster_comparison_dup_summary(comparison);
    g_assert_cmpstr(summary, ==, "4 changed, 1 added, 1 removed");
}

static void test_order_and_fresh_ids_are_no_change(void)
{
    g_autoptr(MusterForce) before = list_of(HEAVY " externalId='a'/>" TANK " externalId='b'/>");
    g_autoptr(MusterForce) after = list_of(TANK " externalId='c'/>" HEAVY " externalId='d'/>");
    g_autoptr(MusterComparison) comparison = muster_compare(before, after);
    g_assert_cmpint(comparison->counts[MUSTER_UNIT_SAME], ==, 2);
    g_autofree char *summary = muster_comparison_dup_summary(comparison);
    g_assert_true(g_str_has_prefix(summary, "The units are alike."));
}

static void test_unknown_design(void)
{
    g_autoptr(MusterForce) before = list_of("<entity chassis='No' model='Such'/>");
    g_autoptr(MusterForce) after = list_of(
        "<entity chassis='No' model='Such'><location index='1'><armor points='1'/></location></entity>");
    g_autoptr(MusterComparison) comparison = muster_compare(before, after);
    assert_changes(DIFFERENCE(0), "Damage or ammunition: None > Changed; details need the design");
    int change = 0;
    g_assert_false(muster_difference_value_change(DIFFERENCE(0), &change));
}

static void test_random_edits_add_up(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *path = test_source_path("data/sample/sample-force.mul");
    g_autoptr(MusterForce) after = test_force_load(library, path);
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 200; round++) {
        g_autoptr(MusterForce) before = copy_of(after);
        g_autoptr(MusterComparison) alike = muster_compare(before, after);
        g_assert_cmpint(alike->counts[MUSTER_UNIT_SAME], ==, alike->units->len);

        test_force_edit_at_random(after, TEST_EDITS_ALL, random);
        g_autoptr(MusterComparison) comparison = muster_compare(before, after);
        int total = muster_force_totals(before).bv;
        for (guint i = 0; i < comparison->units->len; i++) {
            const MusterUnitDifference *difference = DIFFERENCE(i);
            int change = 0;
            muster_difference_value_change(difference, &change);
            total += difference->status == MUSTER_UNIT_SAME ? 0 : change;
            if (difference->before && difference->after &&
                difference->before->value.bv_base != difference->after->value.bv_base)
                g_assert_cmpuint(difference->changes->len, >, 0);
        }
        g_assert_cmpint(total, ==, muster_force_totals(after).bv);
    }
}

static void test_unknown_design_with_other_damage(void)
{
    g_autoptr(MusterForce) before =
        list_of("<entity chassis='No'><motive damage='0'/></entity><entity chassis='Nor'/>");
    g_autoptr(MusterForce) after = list_of(
        "<entity chassis='No'><motive damage='2'/></entity><entity chassis='Nor'><Game id='1'/></entity>");
    g_autoptr(MusterComparison) comparison = muster_compare(before, after);

    assert_changes(DIFFERENCE(0), "Damage or ammunition: Recorded > Changed; details need the design");
    assert_changes(DIFFERENCE(1), "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/compare/words", test_each_edit_in_words);
    g_test_add_func("/compare/list", test_list_changes);
    g_test_add_func("/compare/order-and-ids", test_order_and_fresh_ids_are_no_change);
    g_test_add_func("/compare/unknown-design", test_unknown_design);
    g_test_add_func("/compare/random", test_random_edits_add_up);
    g_test_add_func("/compare/unknown-design-with-other-damage", test_unknown_design_with_other_damage);
    return g_test_run();
}
