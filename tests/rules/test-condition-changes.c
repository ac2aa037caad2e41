/* The changes that keep a condition's parts in step, on a small design put together here. */
#include "catalogue/items.h"
#include "support/support.h"

#include <muster/condition.h>

enum {
    CANNON,
    BIN,
    POD,
    MOUNT_COUNT
};

typedef struct {
    MusterDesign design;
    MusterMount mounts[MOUNT_COUNT];
    MusterSlot slots[4];
    MusterCondition *condition, *fresh;
} Rig;

/* A cannon lies across the left arm and left torso. Its bin and a coolant pod are in the torso. */
static void rig_up(Rig *rig, gconstpointer data)
{
    const char *names[] = {"Autocannon/10", "IS Ammo AC/10", "Coolant Pod"};
    const int16_t held[] = {CANNON, BIN, POD, CANNON};

    rig->design = (MusterDesign){.location_count = 8,
                                 .mount_count = MOUNT_COUNT,
                                 .slot_count = 4,
                                 .mounts = rig->mounts,
                                 .slots = rig->slots};
    for (int i = 0; i < MOUNT_COUNT; i++)
        rig->mounts[i] = (MusterMount){.equipment = id_of(names[i]),
                                       .location = MUSTER_MEK_LEFT_TORSO,
                                       .shots = item_of(names[i])->shots};
    for (int i = 0; i < 4; i++)
        rig->slots[i] = (MusterSlot){.mount = held[i], .second_mount = MUSTER_NO_MOUNT};
    for (int i = 0; i < 8; i++)
        rig->design.locations[i] = (MusterLocation){.present = true, .armor = 20, .rear = 5, .structure = 12};
    rig->design.locations[MUSTER_MEK_LEFT_TORSO].slot_count = 3;
    rig->design.locations[MUSTER_MEK_LEFT_ARM].first_slot = 3;
    rig->design.locations[MUSTER_MEK_LEFT_ARM].slot_count = 1;
    rig->condition = muster_condition_new(&rig->design);
    rig->fresh = muster_condition_copy(rig->condition);
}

static void rig_down(Rig *rig, gconstpointer data)
{
    free(rig->condition);
    free(rig->fresh);
}

static void test_lost_torso(Rig *rig, gconstpointer data)
{
    const MusterLocationState *torso = &rig->condition->locations[MUSTER_MEK_LEFT_TORSO];
    const MusterLocationState *arm = &rig->condition->locations[MUSTER_MEK_LEFT_ARM];

    muster_condition_set_structure(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, -3);
    g_assert_cmpint(torso->flags, ==, MUSTER_LOCATION_DESTROYED);
    g_assert_cmpint(torso->structure + torso->armor + torso->rear, ==, 0);
    g_assert_cmpint(arm->flags, ==, MUSTER_LOCATION_BLOWN_OFF);
    g_assert_false(muster_condition_mount_works(rig->condition, &rig->design, BIN));

    muster_condition_set_structure(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, 99);
    g_assert_cmpint(torso->structure, ==, 12);
    g_assert_cmpint(torso->flags | arm->flags, ==, 0);
}

static void test_dead_platoon(Rig *rig, gconstpointer data)
{
    rig->design.family = MUSTER_FAMILY_INFANTRY;
    rig->design.shape = MUSTER_SHAPE_INFANTRY;
    muster_condition_set_structure(rig->condition, &rig->design, 0, 0);
    g_assert_cmpint(rig->condition->locations[0].structure, ==, 0);
    g_assert_cmpint(rig->condition->locations[0].flags, ==, 0);
}

static void test_split_item(Rig *rig, gconstpointer data)
{
    muster_condition_set_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, 0, true);
    muster_condition_set_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_ARM, 0, true);
    muster_condition_set_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, 0, false);
    g_assert_true(rig->condition->mounts[CANNON].destroyed);
    g_assert_false(muster_condition_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, 0));
    g_assert_true(muster_condition_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_ARM, 0));

    muster_condition_set_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_ARM, 0, false);
    g_assert_true(muster_condition_equal(rig->condition, rig->fresh));
}

static void test_vehicle_slot(Rig *rig, gconstpointer data)
{
    rig->design.family = MUSTER_FAMILY_VEHICLE;
    muster_condition_set_slot_hit(rig->condition, &rig->design, 3, BIN, true);
    g_assert_cmpint(rig->condition->locations[3].hit_slots, ==, 0);
    g_assert_true(muster_condition_slot_hit(rig->condition, &rig->design, 3, BIN));
}

static void test_munition(Rig *rig, gconstpointer data)
{
    MusterEquipmentId precision = id_of("IS Precision Ammo AC/10"), standard = rig->mounts[BIN].equipment;
    MusterMountState *bin = &rig->condition->mounts[BIN];

    g_assert_true(muster_design_is_bin(&rig->design, BIN));
    g_assert_false(muster_design_is_bin(&rig->design, POD));
    muster_condition_set_munition(rig->condition, &rig->design, BIN, precision, MUSTER_EDITION_CORE);
    g_assert_cmpint(bin->shots, ==, 6);
    muster_condition_set_munition(rig->condition, &rig->design, BIN, standard, MUSTER_EDITION_CORE);
    g_assert_true(muster_condition_equal(rig->condition, rig->fresh));

    bin->shots = 1;
    muster_condition_set_munition(rig->condition, &rig->design, BIN, precision, MUSTER_EDITION_051);
    g_assert_cmpint(bin->shots, ==, 1);
    bin->shots = 0;
    muster_condition_set_munition(rig->condition, &rig->design, BIN, standard, MUSTER_EDITION_051);
    g_assert_cmpint(bin->shots, ==, 0);
}

static void test_large_bins(Rig *rig, gconstpointer data)
{
    rig->mounts[BIN].shots = 70;
    g_assert_cmpint(muster_bin_capacity(&rig->design, BIN, id_of("IS Precision Ammo AC/10"), 0), ==, 35);

    /* Three missiles of 50 tons make room for five of 30. */
    rig->mounts[BIN] = (MusterMount){.equipment = id_of("Ammo AR10 Killer Whale"), .shots = 3};
    g_assert_cmpint(muster_bin_capacity(&rig->design, BIN, id_of("Ammo AR10 Barracuda"), 0), ==, 5);
}

static void test_repair_keeps_rounds(Rig *rig, gconstpointer data)
{
    rig->condition->mounts[BIN].shots = rig->fresh->mounts[BIN].shots = 3;
    rig->condition->hits[MUSTER_HIT_SENSORS] = 2;
    muster_condition_set_slot_hit(rig->condition, &rig->design, MUSTER_MEK_LEFT_ARM, 0, true);
    muster_condition_repair_all(rig->condition, &rig->design, MUSTER_EDITION_051);
    g_assert_true(muster_condition_equal(rig->condition, rig->fresh));
}

static void test_repair_fills_wrecked_bin(Rig *rig, gconstpointer data)
{
    rig->condition->mounts[BIN].shots = 0;
    muster_condition_set_structure(rig->condition, &rig->design, MUSTER_MEK_LEFT_TORSO, 0);
    muster_condition_repair_all(rig->condition, &rig->design, MUSTER_EDITION_051);
    g_assert_true(muster_condition_equal(rig->condition, rig->fresh));
}

static void test_hit_limits(void)
{
    MusterDesign mek = {0};
    MusterDesign tank = {
        .shape = MUSTER_SHAPE_TANK, .walk = 4, .location_count = 7, .locations[5].present = true};
    MusterDesign ship = {
        .shape = MUSTER_SHAPE_CAPITAL_SHIP, .family = MUSTER_FAMILY_WARSHIP, .integrity = 60};

    for (int hit = 0; hit < MUSTER_HIT_COUNT; hit++)
        g_assert_cmpint(muster_hit_limit(&mek, hit), ==, 0);
    g_assert_cmpint(muster_hit_limit(&tank, MUSTER_HIT_MOTIVE_POINTS), ==, 4);
    g_assert_cmpint(muster_hit_limit(&tank, MUSTER_HIT_TURRET_LOCK), ==, 1);
    g_assert_cmpint(muster_hit_limit(&tank, MUSTER_HIT_SECOND_TURRET_LOCK), ==, 0);
    g_assert_cmpint(muster_hit_limit(&ship, MUSTER_HIT_INTEGRITY), ==, 60);
    g_assert_cmpint(muster_hit_limit(&ship, MUSTER_HIT_LANDING_GEAR), ==, 0);
}

static void add(const char *path, void (*test)(Rig *, gconstpointer))
{
    g_test_add(path, Rig, NULL, rig_up, test, rig_down);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add("/condition/lost-torso", test_lost_torso);
    add("/condition/dead-platoon", test_dead_platoon);
    add("/condition/split-item", test_split_item);
    add("/condition/vehicle-slot", test_vehicle_slot);
    add("/condition/munition", test_munition);
    add("/condition/large-bins", test_large_bins);
    add("/condition/repair-keeps-rounds", test_repair_keeps_rounds);
    add("/condition/repair-fills-wrecked-bin", test_repair_fills_wrecked_bin);
    g_test_add_func("/condition/hit-limits", test_hit_limits);
    return g_test_run();
}
