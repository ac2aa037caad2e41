#include "support/engine/forces.h"

#include <muster/loadout.h>

#define MOST_RECORDED_POINTS 2000

static int up_to(GRand *random, int most)
{
    return g_rand_int_range(random, 0, most + 1);
}

static bool seldom(GRand *random)
{
    return up_to(random, 9) == 0;
}

static void change_location(MusterCondition *condition, const MusterDesign *design, int index, GRand *random)
{
    const MusterLocation *built = &design->locations[index];
    MusterLocationState *state = &condition->locations[index];

    if (built->structure > 0 && up_to(random, 3) == 0)
        muster_condition_set_structure(condition, design, index,
                                       seldom(random) ? 0 : up_to(random, built->structure));
    if (!(state->flags & MUSTER_LOCATION_DESTROYED) && g_rand_boolean(random)) {
        state->armor = seldom(random) ? built->armor : up_to(random, MIN(built->armor, MOST_RECORDED_POINTS));
        state->rear = up_to(random, built->rear);
    }
    if (design->family == MUSTER_FAMILY_MEK && seldom(random))
        state->flags ^= g_rand_boolean(random) ? MUSTER_LOCATION_BLOWN_OFF : MUSTER_LOCATION_BREACHED;
    if (design->family == MUSTER_FAMILY_VEHICLE && seldom(random))
        state->flags ^= MUSTER_LOCATION_STABILIZER_HIT;
}

static void change_load(MusterCondition *condition, const MusterDesign *design, int mount, GRand *random)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    MusterMountState *bin = &condition->mounts[mount];
    int count = muster_bin_munitions(design, mount, MUSTER_EDITION_051, munitions);

    if (count > 0 && g_rand_boolean(random))
        muster_condition_set_munition(condition, design, mount, munitions[up_to(random, count - 1)],
                                      MUSTER_EDITION_051);
    if (muster_design_is_bin(design, mount))
        bin->shots = up_to(random, MIN(muster_bin_capacity(design, mount, bin->equipment, MUSTER_EDITION_051),
                                       MUSTER_MAX_LISTED_SHOTS));
}

static void change_slot(MusterCondition *condition, const MusterDesign *design, int location, int index,
                        GRand *random)
{
    const MusterSlot *slot = muster_design_slot(design, location, index);
    bool hit = muster_condition_slot_hit(condition, design, location, index);

    if (slot->second_mount != MUSTER_NO_MOUNT || (slot->mount == MUSTER_NO_MOUNT && !slot->system))
        return;
    if (hit ? g_rand_boolean(random) : seldom(random))
        muster_condition_set_slot_hit(condition, design, location, index, !hit);
    if (slot->mount == MUSTER_NO_MOUNT || up_to(random, 2) > 0)
        return;
    int load = muster_design_is_bin(design, slot->mount) ? slot->mount
                                                         : muster_design_built_in_round(design, slot->mount);
    if (load != MUSTER_NO_MOUNT)
        change_load(condition, design, load, random);
}

MusterCondition *test_random_condition(const MusterUnit *unit, GRand *random)
{
    const MusterDesign *design = unit->design;
    MusterCondition *condition = muster_condition_copy(unit->condition);

    for (int location = 0; location < design->location_count; location++) {
        if (!design->locations[location].present)
            continue;
        change_location(condition, design, location, random);
        for (int i = 0; i < design->locations[location].slot_count; i++)
            change_slot(condition, design, location, i, random);
    }
    for (int i = 0; design->family == MUSTER_FAMILY_PROTOMEK && i < design->mount_count; i++) {
        if (muster_design_is_bin(design, i) && g_rand_boolean(random))
            change_load(condition, design, i, random);
    }
    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++) {
        if (g_rand_boolean(random))
            condition->hits[hit] = up_to(random, muster_hit_limit(design, hit));
    }
    if (design->bomb_capacity > 0 && condition->bombs[1].equipment == MUSTER_NO_EQUIPMENT) {
        MusterBombLoad load = {muster_bomb_at(up_to(random, 3)), up_to(random, 2), up_to(random, 1)};
        condition->bombs[0] = load.external + load.internal > 0 ? load : (MusterBombLoad){0};
    }
    return condition;
}

static const char *random_name(GRand *random)
{
    static const char *const names[] = {"Alpha", "R&D <1>", "“Ünï” \"quoted\"", "it's", "山"};
    return names[up_to(random, G_N_ELEMENTS(names) - 1)];
}

static int random_lance(const MusterForce *force, GRand *random)
{
    const MusterLance *lance = muster_force_lance(force, up_to(random, muster_force_lance_count(force)));
    return lance ? lance->id : MUSTER_NO_LANCE;
}

static void edit_crew(MusterForce *force, const int *units, GRand *random, GError **error)
{
    int seat = up_to(random, 2) - 1;

    switch (up_to(random, 6)) {
    case 0:
        muster_force_set_seat_number(force, units, 2, seat, up_to(random, MUSTER_SEAT_TOUGHNESS),
                                     up_to(random, MUSTER_MAX_SKILL), error);
        break;
    case 1:
        /* An ejected pilot refuses wounds. */
        muster_force_set_seat_number(force, units, 1, seat, MUSTER_SEAT_WOUNDS, up_to(random, MUSTER_DEAD),
                                     NULL);
        break;
    case 2:
        muster_force_set_seat_text(force, units, 2, seat, up_to(random, MUSTER_SEAT_CALLSIGN),
                                   seldom(random) ? "" : random_name(random), error);
        break;
    case 3:
        muster_force_set_portrait(force, units, 2, seat, "Faces/", seldom(random) ? NULL : "a & b.png",
                                  error);
        break;
    case 4: {
        MusterOptionList list = up_to(random, MUSTER_OPTIONS_COUNT - 1);
        muster_force_set_option(force, units, 2, list, muster_options(list)->name, seldom(random) ? NULL : "",
                                error);
        break;
    }
    case 5:
        muster_force_set_number(force, units, 2, up_to(random, MUSTER_UNIT_NUMBER_COUNT - 1),
                                up_to(random, 1), error);
        break;
    default: {
        MusterCamo camo = {"Paint/", random_name(random), 90 * up_to(random, 1), 10 + up_to(random, 1)};
        muster_force_set_camo(force, units, 2, seldom(random) ? NULL : &camo, error);
    }
    }
}

static void edit_lances(MusterForce *force, const int *units, GRand *random, GError **error)
{
    int lance = random_lance(force, random), choice = up_to(random, lance == MUSTER_NO_LANCE ? 1 : 4);

    if (choice == 0)
        muster_force_group(force, units, 2, random_name(random), lance, error);
    else if (choice == 1)
        muster_force_set_lance(force, units, 2, lance, error);
    else if (choice == 2)
        muster_force_rename_lance(force, lance, random_name(random), error);
    else if (choice == 3)
        muster_force_set_lance_camo(force, lance, &(MusterCamo){"Paint/", random_name(random)}, error);
    else
        muster_force_ungroup(force, lance, error);
}

static void edit_list(MusterForce *force, const int *units, GRand *random, GError **error)
{
    const MusterUnit *unit = muster_force_unit(force, units[0]);
    int choice = up_to(random, 4);

    if (choice == 0 && unit->design && !unit->embedded)
        muster_force_add(force, unit->design, seldom(random) ? MUSTER_NO_UNIT : units[1], error);
    else if (choice == 1)
        muster_force_duplicate(force, units, 2, NULL, error);
    else if (choice == 2 && muster_force_unit_count(force) > 2)
        muster_force_remove(force, units, 2, error);
    else if (choice == 3)
        muster_force_unlink(force, units, 1, error);
    else if (muster_force_can_link(force, units[0], units[1], NULL))
        muster_force_link(force, units[0], units[1], error);
}

void test_force_edit_at_random(MusterForce *force, TestEdits edits, GRand *random)
{
    int last = muster_force_unit_count(force) - 1;
    g_autoptr(GError) error = NULL;

    if (last < 0)
        return;
    const int units[] = {up_to(random, last), up_to(random, last)};
    const MusterUnit *unit = muster_force_unit(force, units[0]);
    int choice = up_to(random, edits == TEST_EDITS_ALL ? 11 : 8);
    if (choice <= 2 && unit->design) {
        g_autofree MusterCondition *condition = test_random_condition(unit, random);
        muster_force_set_condition(force, units[0], condition, &error);
    } else if (choice == 3) {
        (g_rand_boolean(random) ? muster_force_repair_all : muster_force_reload_all)(force, units, 2, &error);
    } else if (choice <= 6) {
        edit_crew(force, units, random, &error);
    } else if (choice == 7) {
        edit_lances(force, units, random, &error);
    } else if (choice == 8) {
        muster_force_move(force, units, 2, up_to(random, last + 1) - 1, &error);
    } else {
        edit_list(force, units, random, &error);
    }
    g_assert_no_error(error);
}
