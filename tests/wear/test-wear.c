#include "support/command.h"
#include "support/engine/forces.h"
#include "support/support.h"

#include <muster/dice.h>
#include <muster/error.h>
#include <muster/wear.h>

/* In the sample force. The first of the three is the others' C3 master. */
enum {
    ASSAULT_MEK = 0,
    TANK = 8
};
static const int networked[] = {4, 5, 6};

static MusterForce *open_sample(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autofree char *path = test_source_path("data/sample/sample-force.mul");
    return test_force_load(library, path);
}

/* Takes away that SHARE of what can be taken, and returns the value that was promised. */
static int wear_by(MusterForce *force, const int *units, int count, MusterWearStyle style, guint32 seed,
                   double share)
{
    g_autoptr(MusterWear) wear = muster_wear_new(force, units, count, style, seed, NULL);
    int present = muster_wear_present(wear);
    int target = present - (int)(share * (present - muster_wear_floor(wear)));

    g_assert_true(muster_wear_aim(wear, target, NULL));
    g_assert_cmpint(ABS(muster_wear_value(wear) - target), <=, MUSTER_WEAR_TOLERANCE);
    g_assert_true(muster_wear_apply(wear, NULL));
    for (int i = 0; i < muster_wear_unit_count(wear); i++) {
        const MusterWornUnit *worn = muster_wear_unit(wear, i);
        g_assert_cmpint(muster_force_unit(force, worn->index)->value.bv, ==, worn->bv);
    }
    return muster_wear_value(wear);
}

static void test_dice(void)
{
    /* The published first output of SplitMix64 from a state of 0. */
    MusterDice dice = muster_dice(0, 0);
    g_assert_cmpuint(muster_dice_next(&dice), ==, 0xe220a8397b1dcdafU);

    int rolls[13] = {0};
    for (int i = 0; i < 36000; i++)
        rolls[muster_dice_2d6(&dice)]++;
    for (int roll = 2; roll <= 12; roll++)
        g_assert_cmpint(ABS(rolls[roll] - 1000 * (6 - ABS(roll - 7))), <, 250);
}

static void test_whole_force_in_one_step(void)
{
    g_autoptr(MusterForce) force = open_sample();
    g_autofree char *before = test_force_text(force);

    for (guint32 seed = 0; seed <= 40; seed++) {
        int value = wear_by(force, NULL, 0, seed % 2, seed, 1 - seed / 41.0);
        g_assert_cmpint(muster_force_totals(force).bv, ==, value);
        g_assert_true(muster_document_undo(muster_force_document(force)));
        g_autofree char *after = test_force_text(force);
        g_assert_cmpstr(after, ==, before);
    }
}

static void test_network_and_crew_count(void)
{
    for (int count = 1; count <= (int)G_N_ELEMENTS(networked); count++) {
        g_autoptr(MusterForce) force = open_sample();
        test_force_set(force, networked[0], "gunnery=3;piloting=4");
        int bystander = muster_force_unit(force, ASSAULT_MEK)->value.bv;
        wear_by(force, networked, count, MUSTER_WEAR_BATTLE, 7, 0.9);
        g_assert_cmpint(muster_force_unit(force, networked[0])->link.members, ==, G_N_ELEMENTS(networked));
        g_assert_cmpint(muster_force_unit(force, ASSAULT_MEK)->value.bv, ==, bystander);
    }
}

static char *text_after_battle(guint32 seed)
{
    g_autoptr(MusterForce) force = open_sample();
    wear_by(force, NULL, 0, MUSTER_WEAR_BATTLE, seed, 0.5);
    return test_force_text(force);
}

static void test_seed_repeats(void)
{
    g_autofree char *first = text_after_battle(1), *again = text_after_battle(1),
                    *other = text_after_battle(2);
    g_assert_cmpstr(first, ==, again);
    g_assert_cmpstr(first, !=, other);
}

static void test_even_is_even(void)
{
    g_autoptr(MusterForce) force = open_sample();
    g_assert_true(muster_force_repair_all(force, &(int){ASSAULT_MEK}, 1, NULL));
    wear_by(force, &(int){ASSAULT_MEK}, 1, MUSTER_WEAR_EVEN, 0, 0.4);
    const MusterUnit *unit = muster_force_unit(force, ASSAULT_MEK);
    double share = (double)unit->condition->locations[MUSTER_MEK_CENTER_TORSO].armor /
                   unit->design->locations[MUSTER_MEK_CENTER_TORSO].armor;

    g_assert_cmpfloat(share, <, 0.8);
    for (int i = 0; i < unit->design->location_count; i++) {
        g_assert_cmpfloat_with_epsilon(unit->condition->locations[i].armor,
                                       share * unit->design->locations[i].armor, 2.5);
        g_assert_cmpint(unit->condition->locations[i].structure, ==, unit->design->locations[i].structure);
    }
}

static void assert_nothing_mended(const MusterCondition *before, const MusterCondition *after)
{
    for (int i = 0; i < MUSTER_MAX_LOCATIONS; i++) {
        const MusterLocationState *old = &before->locations[i], *new = &after->locations[i];
        g_assert_true(new->armor <= old->armor &&new->rear <= old->rear &&new->structure <= old->structure);
        g_assert_cmpuint(old->hit_slots & ~new->hit_slots, ==, 0);
        g_assert_cmpuint(old->flags & ~new->flags, ==, 0);
    }
    for (int i = 0; i < MUSTER_HIT_COUNT; i++)
        g_assert_cmpint(after->hits[i], >=, before->hits[i]);
}

static void test_starts_from_present_damage(void)
{
    g_autoptr(MusterForce) force = open_sample();
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int round = 0; round < 300; round++) {
        int index = round % muster_force_unit_count(force);
        g_assert_true(muster_force_repair_all(force, &index, 1, NULL));
        g_autofree MusterCondition *damaged = test_random_condition(muster_force_unit(force, index), random);
        g_assert_true(muster_force_set_condition(force, index, damaged, NULL));

        g_autoptr(GError) error = NULL;
        g_autoptr(MusterWear) wear = muster_wear_new(force, &index, 1, MUSTER_WEAR_BATTLE, round, NULL);
        muster_wear_aim(
            wear, g_rand_int_range(random, muster_wear_floor(wear), muster_wear_present(wear) + 1), NULL);
        muster_wear_apply(wear, &error);
        g_assert_no_error(error);
        g_assert_cmpint(muster_force_unit(force, index)->value.bv, ==, muster_wear_value(wear));
        assert_nothing_mended(damaged, muster_force_unit(force, index)->condition);
    }
}

static void assert_out_of_reach(MusterWear *wear, int target, int nearest)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *figure = g_strdup_printf("%d", nearest);

    g_assert_false(muster_wear_aim(wear, target, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
    g_assert_nonnull(strstr(error->message, figure));
    g_assert_cmpint(muster_wear_value(wear), ==, nearest);
}

static void test_refusals(void)
{
    g_autoptr(MusterForce) force = open_sample();
    g_autoptr(MusterWear) wear = muster_wear_new(force, &(int){TANK}, 1, MUSTER_WEAR_EVEN, 0, NULL);
    assert_out_of_reach(wear, muster_wear_present(wear) + 1, muster_wear_present(wear));
    assert_out_of_reach(wear, muster_wear_floor(wear) - 1, muster_wear_floor(wear));

    g_autoptr(GError) outdated = NULL, unscored = NULL;
    test_force_set(force, TANK, "armor.FR=1");
    g_assert_false(muster_wear_apply(wear, &outdated));
    g_assert_error(outdated, MUSTER_ERROR, MUSTER_ERROR_CHANGED);

    g_autoptr(MusterForce) unknown =
        test_force_new(muster_force_library(force), "<unit><entity chassis=\"Nothing\" model=\"N\"/></unit>");
    g_assert_null(muster_wear_new(unknown, NULL, 0, MUSTER_WEAR_EVEN, 0, &unscored));
    g_assert_error(unscored, MUSTER_ERROR, MUSTER_ERROR_IMPOSSIBLE);
}

static void test_battle_armor_loses_troopers(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force = test_force_new(
        library, "<unit><entity chassis='Woodlouse Battle Armor' model='[Laser](Sqd4)'/></unit>");
    int standing = 0;

    wear_by(force, NULL, 0, MUSTER_WEAR_EVEN, 0, 1);
    for (int trooper = 1; trooper <= 4; trooper++)
        standing += muster_force_unit(force, 0)->condition->locations[trooper].structure > 0;
    g_assert_cmpint(standing, >=, 2);
    g_assert_cmpint(standing, <, 4);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/wear/dice", test_dice);
    g_test_add_func("/wear/whole-force-in-one-step", test_whole_force_in_one_step);
    g_test_add_func("/wear/network-and-crew-count", test_network_and_crew_count);
    g_test_add_func("/wear/seed-repeats", test_seed_repeats);
    g_test_add_func("/wear/even-is-even", test_even_is_even);
    g_test_add_func("/wear/starts-from-present-damage", test_starts_from_present_damage);
    g_test_add_func("/wear/battle-armor-loses-troopers", test_battle_armor_loses_troopers);
    g_test_add_func("/wear/refusals", test_refusals);
    return g_test_run();
}
