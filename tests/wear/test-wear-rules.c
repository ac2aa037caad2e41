/* Wears every design of a library, and holds each outcome to the rules of docs/wear.md. */
#include "support/engine/forces.h"
#include "support/engine/whole-library.h"
#include "support/support.h"

#include <muster/check.h>
#include <muster/metrics.h>
#include <muster/wear.h>

#define EDITION MUSTER_EDITION_051

typedef struct {
    int tried, met, worst;
} Tally;

static int count_hits(const MusterDesign *design, const MusterCondition *worn, int location)
{
    int hits = 0;
    for (int slot = 0; slot < design->locations[location].slot_count; slot++)
        hits += muster_condition_slot_hit(worn, design, location, slot);
    return hits;
}

static void assert_locations_stand(const MusterDesign *design, const MusterCondition *worn)
{
    for (int i = 0; i < design->location_count; i++) {
        const MusterLocation *built = &design->locations[i];
        const MusterLocationState *left = &worn->locations[i];
        bool harmed_within = left->structure < built->structure || left->flags || count_hits(design, worn, i);

        g_assert_false(left->flags & MUSTER_LOCATION_OUT_OF_ACTION);
        g_assert_cmpint(left->structure, >=, MIN(built->structure, 1));
        g_assert_true(!harmed_within || left->armor == 0 || (built->has_rear && left->rear == 0));
        g_assert_false(harmed_within && design->family == MUSTER_FAMILY_MEK && i == MUSTER_MEK_HEAD);
    }
}

static void assert_half_the_squad_stands(const MusterDesign *design, const MusterCondition *worn)
{
    int lead = 0;

    for (int i = 1; i < design->location_count; i++) {
        if (design->locations[i].present)
            lead += worn->locations[i].structure > 0 ? 1 : -1;
    }
    g_assert_cmpint(lead, >=, 0);
}

static void assert_vitals_spared(const MusterDesign *design, const MusterCondition *worn)
{
    int hits[MUSTER_SYSTEM_COUNT] = {0};

    for (int i = 0; i < design->location_count; i++)
        for (int slot = 0; slot < design->locations[i].slot_count; slot++)
            hits[muster_design_slot(design, i, slot)->system] +=
                muster_condition_slot_hit(worn, design, i, slot);
    g_assert_cmpint(hits[MUSTER_SYSTEM_ENGINE] + hits[MUSTER_SYSTEM_GYRO], <=, 1);
    g_assert_cmpint(hits[MUSTER_SYSTEM_COCKPIT] + hits[MUSTER_SYSTEM_SENSORS], ==, 0);
    g_assert_cmpint(worn->hits[MUSTER_HIT_ENGINE], ==, 0);
    g_assert_cmpint(worn->hits[MUSTER_HIT_INTEGRITY], <, MAX(design->integrity, 1));
    for (int i = 0; i < design->mount_count; i++) {
        const MusterEquipment *item = muster_equipment(design->mounts[i].equipment);
        g_assert_cmpint(worn->mounts[i].shots, ==, design->mounts[i].shots);
        if (worn->mounts[i].destroyed)
            g_assert_false(item->kind == MUSTER_KIND_AMMO || muster_equipment_is(item, MUSTER_IS_EXPLOSIVE));
    }
}

static void assert_fights_on(const MusterDesign *design, const MusterCondition *worn)
{
    g_autofree MusterCondition *fresh = muster_condition_new(design);
    int walk = muster_movement(design, fresh, EDITION).walk;

    if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        assert_half_the_squad_stands(design, worn);
    else
        assert_locations_stand(design, worn);
    assert_vitals_spared(design, worn);
    g_assert_cmpfloat(muster_firepower(design, worn) * 4, >=, muster_firepower(design, fresh));
    g_assert_cmpint(muster_movement(design, worn, EDITION).walk, >=, (walk + 1) / 2);
}

static int count_findings(MusterForce *force)
{
    g_autoptr(MusterFindings) findings = muster_check_force(force, NULL);
    return muster_findings_count(findings);
}

static void wear_unit(MusterForce *force, MusterWearStyle style, GRand *random, Tally *tally)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterWear) wear = muster_wear_new(force, NULL, 0, style, g_rand_int(random), &error);
    g_assert_no_error(error);
    int floor = muster_wear_floor(wear), room = muster_wear_present(wear) - floor;
    int findings = count_findings(force);

    g_assert_true(muster_wear_aim(wear, floor, NULL));
    g_assert_cmpint(muster_wear_value(wear), ==, floor);
    assert_fights_on(muster_force_unit(force, 0)->design, muster_wear_unit(wear, 0)->condition);
    for (int third = 0; third < 3; third++) {
        int target = floor + (int)(room * (third + g_rand_double(random)) / 3);
        g_assert_true(muster_wear_aim(wear, target, NULL));
        assert_fights_on(muster_force_unit(force, 0)->design, muster_wear_unit(wear, 0)->condition);
        int miss = ABS(muster_wear_value(wear) - target);
        tally->tried++;
        tally->met += miss <= MUSTER_WEAR_TOLERANCE;
        tally->worst = MAX(tally->worst, miss);
    }

    muster_wear_aim(wear, floor + g_rand_int_range(random, 0, room + 1), NULL);
    muster_wear_apply(wear, &error);
    g_assert_no_error(error);
    g_assert_cmpint(muster_force_totals(force).bv, ==, muster_wear_value(wear));
    g_assert_cmpint(count_findings(force), ==, findings);
}

static void wear_library(MusterLibrary *library, int rounds, Tally tallies[][MUSTER_FAMILY_COUNT])
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (guint i = 0; i < entries->len * rounds; i++) {
        const MusterEntry *entry = entries->pdata[i % entries->len];
        if (entry->unknown || entry->shadowed)
            continue;
        const MusterDesign *design = muster_library_load(library, entry, NULL);
        for (MusterWearStyle style = 0; style <= muster_design_takes_battle_wear(design); style++) {
            g_autoptr(MusterForce) force = muster_force_new_empty(library, EDITION);
            g_assert_cmpint(muster_force_add(force, design, MUSTER_NO_UNIT, NULL), ==, 0);
            wear_unit(force, style, random, &tallies[style][design->family]);
        }
    }
}

/* A trooper, or a point of a capital ship's armour, is worth more than the tolerance. */
static bool has_fine_grain(MusterFamily family)
{
    return family != MUSTER_FAMILY_INFANTRY && family != MUSTER_FAMILY_JUMPSHIP &&
           family != MUSTER_FAMILY_WARSHIP && family != MUSTER_FAMILY_STATION;
}

static void check_library(MusterLibrary *library, int rounds)
{
    Tally tallies[MUSTER_WEAR_BATTLE + 1][MUSTER_FAMILY_COUNT] = {0};

    wear_library(library, rounds, tallies);
    for (MusterWearStyle style = 0; style <= MUSTER_WEAR_BATTLE; style++) {
        for (MusterFamily family = 0; family < MUSTER_FAMILY_COUNT; family++) {
            const Tally *tally = &tallies[style][family];
            if (tally->tried > 0)
                g_test_message("%s, %s: %d of %d targets met, worst miss %d", muster_family_key(family),
                               style == MUSTER_WEAR_BATTLE ? "battle" : "even", tally->met, tally->tried,
                               tally->worst);
            if (has_fine_grain(family) && tally->met < tally->tried * 0.998)
                g_test_fail();
        }
    }
    g_assert_cmpint(tallies[MUSTER_WEAR_BATTLE][MUSTER_FAMILY_MEK].tried, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add_library_check("/wear/rules", check_library);
    return g_test_run();
}
