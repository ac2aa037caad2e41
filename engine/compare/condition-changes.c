/* The difference between two conditions of one design. */
#include "config.h"

#include "changes.h"
#include "engine/rules/condition.h"

#include <glib/gi18n-lib.h>

#define GONE (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)

typedef struct {
    GPtrArray *changes;
    const MusterDesign *design;
    const MusterCondition *before, *after;
} Pair;

static ChangeNote note_at(const Pair *pair, MusterDeltaKind kind, int location)
{
    return (ChangeNote){pair->changes, kind,
                        location < 0 ? NULL : muster_location_key(pair->design, location)};
}

static bool is_gone(const MusterCondition *condition, int location)
{
    return location >= 0 && condition->locations[location].flags & GONE;
}

static const char *state_label(unsigned flags)
{
    if (flags & MUSTER_LOCATION_BLOWN_OFF)
        return _("Blown off");
    if (flags & MUSTER_LOCATION_DESTROYED)
        return _("Destroyed");
    return flags & MUSTER_LOCATION_BREACHED ? _("Breached") : _("In service");
}

static const char *hit_label(bool hit)
{
    return hit ? _("Hit") : _("Intact");
}

static void compare_plate(const Pair *pair, int location)
{
    const MusterLocationState *before = &pair->before->locations[location],
                              *after = &pair->after->locations[location];
    const char *place = muster_location_label(pair->design, location);
    ChangeNote armor = note_at(pair, MUSTER_DELTA_ARMOR, location);
    ChangeNote structure = note_at(pair, MUSTER_DELTA_STRUCTURE, location);
    note_text(note_at(pair, MUSTER_DELTA_LOCATION, location), state_label(before->flags),
              state_label(after->flags), "%s", place);
    note_number(armor, before->armor, after->armor, _("%s armour"), place);
    note_number(armor, before->rear, after->rear, _("%s rear armour"), place);
    if (pair->design->family == MUSTER_FAMILY_INFANTRY && location == 0)
        note_number(structure, before->structure, after->structure, "%s", _("Troopers"));
    else
        note_number(structure, before->structure, after->structure, _("%s structure"), place);
    note_text(note_at(pair, MUSTER_DELTA_SYSTEM, location),
              hit_label(before->flags & MUSTER_LOCATION_STABILIZER_HIT),
              hit_label(after->flags & MUSTER_LOCATION_STABILIZER_HIT), _("%s stabiliser"), place);
}

/* A location that was gone comes back whole, so only the hits that it has now are news. */
static void compare_slots(const Pair *pair, int location)
{
    for (int slot = 0; slot < pair->design->locations[location].slot_count; slot++) {
        bool was_hit = !is_gone(pair->before, location) &&
                       muster_condition_slot_hit(pair->before, pair->design, location, slot);
        bool is_hit = muster_condition_slot_hit(pair->after, pair->design, location, slot);
        const char *item =
            was_hit == is_hit
                ? NULL
                : muster_slot_label(pair->design, muster_design_slot(pair->design, location, slot));
        if (item)
            note_text(note_at(pair, MUSTER_DELTA_SLOT, location), hit_label(was_hit), hit_label(is_hit),
                      _("%s (%s, slot %d)"), item, muster_location_label(pair->design, location), slot + 1);
    }
}

/* From 1, or 0 if it fills none. */
static int slot_number(const MusterDesign *design, int mount)
{
    int location = design->mounts[mount].location;
    for (int slot = 0; location >= 0 && slot < design->locations[location].slot_count; slot++) {
        const MusterSlot *held = muster_design_slot(design, location, slot);
        if (held->mount == mount || held->second_mount == mount)
            return slot + 1;
    }
    return 0;
}

static char *dup_mount_name(const MusterDesign *design, int mount, int slot)
{
    const char *item = muster_equipment_name(design->mounts[mount].equipment);
    int location = design->mounts[mount].location;
    if (location < 0)
        return g_strdup(item);
    if (slot)
        return g_strdup_printf(_("%s (%s, slot %d)"), item, muster_location_label(design, location), slot);
    return g_strdup_printf(_("%s (%s)"), item, muster_location_label(design, location));
}

static void compare_mount(const Pair *pair, int mount)
{
    const MusterMountState *before = &pair->before->mounts[mount], *after = &pair->after->mounts[mount];
    if (memcmp(before, after, sizeof *before) == 0)
        return;
    int location = (int)pair->design->mounts[mount].location, slot = slot_number(pair->design, mount);
    g_autofree char *name = dup_mount_name(pair->design, mount, slot);
    if (!slot)
        note_text(note_at(pair, MUSTER_DELTA_SLOT, location), hit_label(before->destroyed),
                  hit_label(after->destroyed), "%s", name);
    if (before->equipment != after->equipment) {
        bool same_munition =
            g_str_equal(muster_munition_name(before->equipment), muster_munition_name(after->equipment));
        const char *(*name_of)(MusterEquipmentId) =
            same_munition ? muster_equipment_internal_name : muster_munition_name;
        note_text(note_at(pair, MUSTER_DELTA_MUNITION, location), name_of(before->equipment),
                  name_of(after->equipment), _("%s munition"), name);
    }
    note_number(note_at(pair, MUSTER_DELTA_ROUNDS, location), before->shots, after->shots, _("%s rounds"),
                name);
    note_number(note_at(pair, MUSTER_DELTA_ARMOR, location), before->armor_lost, after->armor_lost,
                _("%s points lost"), name);
}

static void compare_mounts(const Pair *pair, int location)
{
    for (int mount = 0; mount < pair->design->mount_count; mount++)
        if (pair->design->mounts[mount].location == location)
            compare_mount(pair, mount);
}

static void compare_bombs(const Pair *pair)
{
    ChangeNote note = note_at(pair, MUSTER_DELTA_ROUNDS, MUSTER_NO_LOCATION);
    for (int i = 0; muster_bomb_at(i) != MUSTER_NO_EQUIPMENT; i++) {
        MusterEquipmentId bomb = muster_bomb_at(i);
        MusterBombLoad before = condition_find_bombs(pair->before, bomb),
                       after = condition_find_bombs(pair->after, bomb);
        note_number(note, before.external, after.external, "%s", muster_equipment_name(bomb));
        note_number(note, before.internal, after.internal, _("%s in the bay"), muster_equipment_name(bomb));
    }
}

GPtrArray *muster_condition_compare(const MusterDesign *design, const MusterCondition *before,
                                    const MusterCondition *after)
{
    Pair pair = {changes_new(), design, before, after};
    if (muster_condition_equal(before, after))
        return pair.changes;
    for (int location = 0; location < design->location_count; location++) {
        if (!design->locations[location].present)
            continue;
        compare_plate(&pair, location);
        /* What a lost location held goes without saying. */
        if (!is_gone(after, location)) {
            compare_slots(&pair, location);
            compare_mounts(&pair, location);
        }
    }
    compare_mounts(&pair, MUSTER_NO_LOCATION);
    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++)
        note_number(note_at(&pair, MUSTER_DELTA_SYSTEM, MUSTER_NO_LOCATION), before->hits[hit],
                    after->hits[hit], _("Damage: %s"), muster_hit_label(hit));
    if (memcmp(before->bombs, after->bombs, sizeof before->bombs) != 0)
        compare_bombs(&pair);
    return pair.changes;
}
