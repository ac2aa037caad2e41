#include "config.h"

#include "engine/base/error.h"
#include "engine/force/force-private.h"
#include "markup.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The first slot that stands for a mount. A superheavy Mek's second item in a slot has none. */
static bool find_slot(const MusterDesign *design, int mount, int *location, int *slot)
{
    for (*location = 0; *location < design->location_count; ++*location) {
        for (*slot = 0; *slot < design->locations[*location].slot_count; ++*slot) {
            if (muster_design_slot(design, *location, *slot)->mount == mount)
                return true;
        }
    }
    return false;
}

/* A file records hits on slots, and MegaMek works out from them which items are destroyed. */
static void derive_destroyed_items(MusterCondition *after, const MusterCondition *before,
                                   const MusterDesign *design)
{
    for (int mount = 0; mount < design->mount_count; mount++) {
        MusterMountState *state = &after->mounts[mount];
        bool hit = mount_has_hit_slot(after, design, mount);
        int location = 0, slot = 0;
        if (state->destroyed == before->mounts[mount].destroyed &&
            hit == mount_has_hit_slot(before, design, mount))
            continue;
        if (state->destroyed && !before->mounts[mount].destroyed && !hit &&
            find_slot(design, mount, &location, &slot)) {
            after->locations[location].hit_slots |= (uint16_t)(1U << slot);
            hit = true;
        }
        if (hit || design->family == MUSTER_FAMILY_MEK)
            state->destroyed = hit;
    }
}

static void tidy_bombs(MusterCondition *condition)
{
    MusterBombLoad tidy[MUSTER_MAX_BOMB_KINDS] = {0};

    for (const MusterBombLoad *load = condition->bombs; load < condition->bombs + MUSTER_MAX_BOMB_KINDS;
         load++)
        bombs_add(tidy, load->equipment, load->external, load->internal);
    memcpy(condition->bombs, tidy, sizeof tidy);
}

/* The translated name of the first thing in which two conditions differ. */
static const char *name_difference(const MusterDesign *design, const MusterCondition *a,
                                   const MusterCondition *b)
{
    for (int i = 0; i < design->mount_count; i++) {
        if (memcmp(&a->mounts[i], &b->mounts[i], sizeof a->mounts[i]) != 0)
            return muster_equipment_name(design->mounts[i].equipment);
    }
    for (int i = 0; i < design->location_count; i++) {
        if (memcmp(&a->locations[i], &b->locations[i], sizeof a->locations[i]) != 0)
            return muster_location_label(design, i);
    }
    for (int i = 0; i < MUSTER_HIT_COUNT; i++) {
        if (a->hits[i] != b->hits[i])
            return muster_hit_label(i);
    }
    return _("Bombs");
}

static gboolean check_recordable(const Unit *unit, const MusterCondition *after, GError **error)
{
    const MusterDesign *design = unit->shown.design;

    for (int i = 0; i < design->mount_count; i++) {
        int shots = after->mounts[i].shots;
        if (shots != muster_bin_listable_shots(design, i, shots))
            return error_refuse(
                error, MUSTER_ERROR_IMPOSSIBLE,
                _("MegaMek reads at most %d rounds for a bin that is not as built, and %s would have %d"),
                MUSTER_MAX_LISTED_SHOTS, muster_equipment_name(after->mounts[i].equipment), shots);
    }
    return TRUE;
}

/* What MegaMek would load is read back, so that a condition which a file cannot hold is refused whole. */
static gboolean write_condition(const Unit *unit, MusterCondition *after, GError **error)
{
    const MusterDesign *design = unit->shown.design;

    if (design_tracks_slots(design))
        derive_destroyed_items(after, unit->condition, design);
    tidy_bombs(after);
    if (!check_recordable(unit, after, error))
        return FALSE;
    locations_write(unit->element, design, unit->condition, after);
    hits_write(unit->element, design, unit->condition, after);
    bombs_write(unit->element, unit->condition, after);

    g_autofree MusterCondition *written = muster_condition_new(design);
    condition_read(written, design, unit->element);
    /* Only a quirk of MegaMek's own files revives an item, and an entry that is written again does not. */
    for (int i = 0; i < design->mount_count; i++)
        after->mounts[i].revived = written->mounts[i].revived;
    if (muster_condition_equal(written, after))
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("A unit list cannot record that change to %s: %s"),
                        unit->name, name_difference(design, written, after));
}

gboolean muster_force_set_condition(MusterForce *force, int index, const MusterCondition *condition,
                                    GError **error)
{
    const Unit *unit = force_select_one(force, index, error);

    if (!unit || !unit_check_has_design(unit, error))
        return FALSE;
    g_return_val_if_fail(condition->mount_count == unit->shown.design->mount_count, FALSE);
    g_autofree MusterCondition *after = muster_condition_copy(condition);
    muster_force_begin(force, _("Change Condition"));
    return force_finish(force, write_condition(unit, after, error), error);
}

typedef struct {
    MusterConditionChange func;
    gconstpointer data;
} Change;

static gboolean change_unit(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const Change *change = data;

    if (!unit->condition)
        return TRUE;
    g_autofree MusterCondition *after = muster_condition_copy(unit->condition);
    change->func(&unit->shown, after, change->data);
    return write_condition(unit, after, error);
}

gboolean muster_force_change_conditions(MusterForce *force, const int *units, int count, const char *label,
                                        MusterConditionChange change, gconstpointer data, GError **error)
{
    return force_edit_each(force, units, count, label, change_unit, &(Change){change, data}, error);
}

static void strip_armor(const MusterUnit *unit, MusterCondition *condition, gconstpointer data)
{
    muster_condition_strip_armor(condition, unit->design);
}

gboolean muster_force_strip_armor(MusterForce *force, const int *units, int count, GError **error)
{
    return muster_force_change_conditions(force, units, count, _("Strip Armour"), strip_armor, NULL, error);
}

static void empty_bins(const MusterUnit *unit, MusterCondition *condition, gconstpointer data)
{
    muster_condition_empty_bins(condition, unit->design);
}

gboolean muster_force_empty_bins(MusterForce *force, const int *units, int count, GError **error)
{
    return muster_force_change_conditions(force, units, count, _("Empty All"), empty_bins, NULL, error);
}

static gboolean repair_unit(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    if (!unit->condition)
        return TRUE;
    g_autofree MusterCondition *after = muster_condition_copy(unit->condition);
    muster_condition_repair_all(after, unit->shown.design, force->edition);
    slots_mend_unmodelled(unit->element);
    return write_condition(unit, after, error);
}

gboolean muster_force_repair_all(MusterForce *force, const int *units, int count, GError **error)
{
    return force_edit_each(force, units, count, _("Repair All"), repair_unit, NULL, error);
}

static gboolean reload_unit(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const MusterDesign *design = unit->shown.design;

    if (!design)
        return TRUE;
    g_autofree MusterCondition *after = muster_condition_copy(unit->condition);
    for (int i = 0; i < design->mount_count; i++) {
        MusterMountState *bin = &after->mounts[i];
        if (!muster_design_is_bin(design, i) || !muster_condition_mount_works(after, design, i))
            continue;
        bin->shots = muster_bin_full_shots(design, i, bin->equipment, force->edition);
    }
    fuel_refill(unit->element, design);
    return write_condition(unit, after, error);
}

gboolean muster_force_reload_all(MusterForce *force, const int *units, int count, GError **error)
{
    return force_edit_each(force, units, count, _("Reload All"), reload_unit, NULL, error);
}
