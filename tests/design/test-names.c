/* Keys and labels of locations and enumerations. */
#include "support/support.h"

#include <muster/score.h>

static MusterDesign design_of(MusterShape shape)
{
    return (MusterDesign){.shape = shape, .location_count = MUSTER_MAX_LOCATIONS};
}

static void test_location_numbers(void)
{
    static const struct {
        MusterShape shape;
        const char *key;
        int number;
    } locations[] = {
        {MUSTER_SHAPE_BIPED, "lt", 3},
        {MUSTER_SHAPE_BIPED, "CL", -1},
        {MUSTER_SHAPE_TRIPOD, "CL", 8},
        {MUSTER_SHAPE_QUAD, "FRL", 4},
        {MUSTER_SHAPE_TANK, "TU", 5},
        {MUSTER_SHAPE_VTOL, "TU", 6},
        {MUSTER_SHAPE_SUPERHEAVY_TANK, "TU", 7},
        {MUSTER_SHAPE_PROTOMEK, "T", 2},
        {MUSTER_SHAPE_FIGHTER, "LWG", 1},
        {MUSTER_SHAPE_CAPITAL_SHIP, "RBS", 8},
        {MUSTER_SHAPE_BATTLE_ARMOR, "T6", 6},
        {MUSTER_SHAPE_INFANTRY, "", -1},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(locations); i++) {
        MusterDesign design = design_of(locations[i].shape);

        g_assert_cmpint(muster_location_find(&design, locations[i].key), ==, locations[i].number);
    }
}

static void test_every_location(void)
{
    for (int shape = 0; shape < MUSTER_SHAPE_COUNT; shape++) {
        MusterDesign design = design_of(shape);

        g_assert_nonnull(muster_location_key(&design, 0));
        g_assert_null(muster_location_label(&design, MUSTER_NO_LOCATION));
        for (int i = 0; muster_location_key(&design, i) != NULL; i++) {
            g_assert_cmpint(muster_location_find(&design, muster_location_key(&design, i)), ==, i);
            g_assert_cmpstr(muster_location_label(&design, i), >, "");
        }
    }
}

static void test_every_value(void)
{
    for (int i = 0; i < MUSTER_FAMILY_COUNT; i++)
        g_assert_true(muster_family_key(i) != NULL && muster_family_label(i) != NULL);
    for (int i = 0; i < MUSTER_EDITION_COUNT; i++)
        g_assert_true(muster_edition_key(i) != NULL && muster_edition_label(i) != NULL);
    for (int i = 0; i < MUSTER_TERM_COUNT; i++)
        g_assert_true(muster_term_key(i) != NULL && muster_term_label(i) != NULL);
    for (int i = 0; i < MUSTER_MOTION_COUNT; i++)
        g_assert_nonnull(muster_motion_key(i));
    for (int i = 0; i < MUSTER_SYSTEM_COUNT; i++)
        g_assert_nonnull(muster_system_label(i));
    for (int i = 0; i < MUSTER_HIT_COUNT; i++)
        g_assert_nonnull(muster_hit_label(i));
}

static void test_slots(void)
{
    MusterMount sink = {.equipment = MUSTER_ID_HEAT_SINK};
    MusterDesign design = {.mounts = &sink, .mount_count = 1};
    MusterSlot gyro = {.mount = MUSTER_NO_MOUNT, .system = MUSTER_SYSTEM_GYRO};

    g_assert_cmpstr(muster_slot_label(&design, &gyro), ==, "Gyro");
    g_assert_cmpstr(muster_slot_label(&design, &(MusterSlot){.mount = 0}), ==, "Heat Sink");
    g_assert_null(muster_slot_label(&design, &(MusterSlot){.mount = MUSTER_NO_MOUNT}));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/names/location-numbers", test_location_numbers);
    g_test_add_func("/names/every-location", test_every_location);
    g_test_add_func("/names/every-value", test_every_value);
    g_test_add_func("/names/slots", test_slots);
    return g_test_run();
}
