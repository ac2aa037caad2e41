/* What must hold of the repair list of every design. */
#include "repair-lists.h"
#include "support/engine/random-damage.h"
#include "support/engine/whole-library.h"

#include <muster/loadout.h>

#define EDITION MUSTER_EDITION_051
/* Going through a file for each repair is slow, so only so many designs of a family do. */
#define DESIGNS_THROUGH_FILES 60

static void expect_equal(const MusterDesign *design, const char *what, int got, int wanted)
{
    if (got != wanted)
        g_error("%s %s: %s is %d, not %d", design->chassis, design->model, what, got, wanted);
}

static void strip_to_nothing(MusterCondition *condition, const MusterDesign *design)
{
    muster_condition_strip_armor(condition, design);
    for (int location = 0; location < design->location_count; location++)
        muster_condition_set_structure(condition, design, location, 0);
    condition->hits[MUSTER_HIT_INTEGRITY] = muster_hit_limit(design, MUSTER_HIT_INTEGRITY);
    /* Where no location is lost, the items must be hit one by one. */
    for (int mount = 0; mount < design->mount_count; mount++)
        condition->mounts[mount].destroyed = muster_condition_mount_works(condition, design, mount);
}

static int times_listed(const GArray *list, int mount)
{
    int times = 0;

    for (guint i = 0; i < list->len; i++)
        times += REPAIR(list, i)->mount == mount && REPAIR(list, i)->kind != MUSTER_REPAIR_AMMUNITION;
    return times;
}

static void check_items_are_listed_once(const GArray *list, const MusterDesign *design)
{
    for (int mount = 0; mount < design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);
        int times = times_listed(list, mount);
        bool comes_with_another = muster_equipment_is(item, MUSTER_IS_UNHITTABLE) ||
                                  item->type == MUSTER_ITEM_BAY ||
                                  design->mounts[mount].flags & MUSTER_MOUNT_BUILT_IN;
        expect_equal(design, muster_equipment_name(design->mounts[mount].equipment), times,
                     comes_with_another ? MIN(times, 1) : 1);
    }
}

static void check_stripped(const MusterDesign *design)
{
    g_autofree MusterCondition *condition = muster_condition_new(design);
    g_autoptr(GArray) none = muster_repairs_list(design, condition, EDITION);
    int armor = 0, frame = muster_hit_limit(design, MUSTER_HIT_INTEGRITY), rounds = 0;

    expect_equal(design, "the fresh list", (int)none->len, 0);
    expect_equal(design, "a fresh write-off", muster_condition_beyond_repair(condition, design) != NULL,
                 false);
    strip_to_nothing(condition, design);
    g_autoptr(GArray) list = muster_repairs_list(design, condition, EDITION);
    for (const MusterLocation *built = design->locations; built < design->locations + design->location_count;
         built++) {
        armor += built->present ? built->armor + built->rear : 0;
        frame += built->present ? built->structure : 0;
    }
    for (int mount = 0; mount < design->mount_count; mount++)
        rounds += muster_design_is_bin(design, mount) ? design->mounts[mount].shots : 0;
    expect_equal(design, "armour", amount_of(list, MUSTER_REPAIR_ARMOR), armor);
    expect_equal(design, "frame",
                 amount_of(list, MUSTER_REPAIR_STRUCTURE) + amount_of(list, MUSTER_REPAIR_TROOPERS), frame);
    expect_equal(design, "rounds", amount_of(list, MUSTER_REPAIR_AMMUNITION), rounds);
    check_items_are_listed_once(list, design);
}

/* A file cannot record damage to an empty slot or an absent location. */
static void forget_damage_to_nothing(MusterCondition *condition, const MusterDesign *design)
{
    for (int location = 0; location < design->location_count; location++) {
        if (!design->locations[location].present)
            condition->locations[location].flags = 0;
        for (int slot = 0; slot < design->locations[location].slot_count; slot++) {
            if (!muster_slot_label(design, muster_design_slot(design, location, slot)))
                muster_condition_set_slot_hit(condition, design, location, slot, false);
        }
    }
}

/* In any order, from one list that is not read again. */
static void check_restored(const MusterDesign *design, GRand *random)
{
    g_autofree MusterCondition *fresh = muster_condition_new(design),
                               *condition = muster_condition_new(design);

    test_damage_at_random(condition, design, random);
    forget_damage_to_nothing(condition, design);
    g_autoptr(GArray) list = muster_repairs_list(design, condition, EDITION);
    while (list->len > 0) {
        guint position = g_rand_int_range(random, 0, (int)list->len);
        expect_equal(design, "a negative cost", REPAIR(list, position)->cost < 0, false);
        muster_repair_apply(REPAIR(list, position), condition, design, EDITION);
        g_array_remove_index_fast(list, position);
    }
    expect_equal(design, "being as built", muster_condition_equal(condition, fresh), true);
}

static void check_ticked_off(MusterLibrary *library, const MusterDesign *design, GRand *random)
{
    g_autoptr(MusterForce) force = muster_force_new_empty(library, EDITION);
    g_autoptr(GError) error = NULL;

    g_assert_cmpint(muster_force_add(force, design, MUSTER_NO_UNIT, NULL), ==, 0);
    g_autofree MusterCondition *condition = test_random_condition(UNIT(0), random);
    for (int location = 0;
         muster_condition_beyond_repair(condition, design) && location < design->location_count; location++) {
        muster_condition_set_structure(condition, design, location, design->locations[location].structure);
        condition->hits[MUSTER_HIT_INTEGRITY] = 0;
    }
    if (!muster_force_set_condition(force, 0, condition, NULL) || muster_unit_beyond_repair(UNIT(0)))
        return;
    for (guint longest = G_MAXUINT;;) {
        g_autoptr(GArray) list = muster_force_list_repairs(force, UNIT(0));
        expect_equal(design, "the list shrinking", list->len < longest, true);
        if ((longest = list->len) == 0)
            break;
        MusterRepairJob job = {0, *REPAIR(list, g_rand_int_range(random, 0, (int)list->len))};
        int before = UNIT(0)->value.bv_base;
        muster_force_do_repairs(force, &job, 1, &error);
        g_assert_no_error(error);
        expect_equal(design, job.repair.name, UNIT(0)->value.bv_base - before, job.repair.bv_with_needs);
    }
}

static void check_library(MusterLibrary *library, int rounds)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int totals[MUSTER_FAMILY_COUNT] = {0};

    for (guint i = 0; i < entries->len; i++)
        totals[((const MusterEntry *)entries->pdata[i])->family]++;
    for (guint i = 0; i < entries->len * rounds; i++) {
        const MusterEntry *entry = entries->pdata[i % entries->len];
        const MusterDesign *design = muster_library_load(library, entry, NULL);
        g_assert_nonnull(design);
        check_stripped(design);
        check_restored(design, random);
        if (!entry->shadowed && design->mount_count < 100 &&
            g_rand_int_range(random, 0, totals[entry->family]) < DESIGNS_THROUGH_FILES)
            check_ticked_off(library, design, random);
    }
    g_test_message("%u designs", entries->len);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add_library_check("/repairs/library", check_library);
    return g_test_run();
}
