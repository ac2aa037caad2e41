#include "config.h"

#include "bins.h"

#include <glib/gi18n-lib.h>
#include <muster/presets.h>

typedef struct {
    const MusterPreset *preset;
    MusterEdition edition;
    MusterPresetOutcome *outcome;
} Loading;

/* Of the preset's loads for BIN's weapon, or for any size of it, the first that has been used least. */
static int next_load(const MusterPreset *preset, const int *uses, const MusterEquipment *bin, bool any_size)
{
    int next = -1;

    for (int i = 0; i < preset->load_count; i++) {
        const MusterEquipment *load = muster_equipment(preset->loads[i]);
        if (load->family == bin->family && (any_size || load->rack == bin->rack) &&
            (next < 0 || uses[i] < uses[next]))
            next = i;
    }
    return next;
}

/* USES has a count for each load as its own weapon's, and then one for each as another size's. */
static MusterEquipmentId take_load(const MusterPreset *preset, int *uses, const MusterEquipment *bin)
{
    for (int any_size = 0; any_size <= 1; any_size++, uses += preset->load_count) {
        int next = next_load(preset, uses, bin, any_size);
        if (next >= 0) {
            uses[next]++;
            return preset->loads[next];
        }
    }
    return MUSTER_NO_EQUIPMENT;
}

/* WANTED as it is made for that bin, or MUSTER_NO_EQUIPMENT. */
static MusterEquipmentId counterpart(const MusterDesign *design, int mount, MusterEquipmentId wanted,
                                     MusterEdition edition)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS], found = MUSTER_NO_EQUIPMENT;

    for (int i = muster_bin_munitions(design, mount, edition, munitions) - 1; i >= 0; i--) {
        if (munitions[i] == wanted)
            return wanted;
        if (g_str_equal(muster_munition_name(munitions[i]), muster_munition_name(wanted)))
            found = munitions[i];
    }
    return found;
}

static void load_bin(const Loading *loading, const MusterUnit *unit, MusterCondition *condition, int mount,
                     MusterEquipmentId wanted)
{
    const MusterDesign *design = unit->design;
    MusterMountState *bin = &condition->mounts[mount];
    MusterEquipmentId munition =
        wanted ? counterpart(design, mount, wanted, loading->edition) : MUSTER_NO_EQUIPMENT;
    MusterPresetMiss miss = {unit->index, mount, wanted};

    if (munition == bin->equipment) {
        loading->outcome->kept++;
        return;
    }
    if (!munition) {
        miss.reason = wanted ? MUSTER_MISS_UNAVAILABLE : MUSTER_MISS_NO_CHOICE;
    } else if (muster_condition_mount_lost(condition, design, mount,
                                           MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)) {
        miss.reason = MUSTER_MISS_DESTROYED;
    } else if (muster_design_is_bin(design, mount) && !muster_bin_is_listable(design, mount)) {
        miss.reason = MUSTER_MISS_UNLISTABLE;
    } else {
        muster_condition_set_munition(condition, design, mount, munition, loading->edition);
        loading->outcome->changed++;
        return;
    }
    g_array_append_val(loading->outcome->misses, miss);
}

static void load_unit(const MusterUnit *unit, MusterCondition *condition, gconstpointer data)
{
    const Loading *loading = data;
    g_autofree int *uses = g_new0(int, 2 * loading->preset->load_count + 1);

    for (int mount = 0; mount < unit->design->mount_count; mount++) {
        if (!mount_has_choice(unit->design, mount, loading->edition))
            continue;
        const MusterEquipment *bin = muster_equipment(unit->design->mounts[mount].equipment);
        load_bin(loading, unit, condition, mount, take_load(loading->preset, uses, bin));
    }
}

gboolean muster_preset_apply(const MusterPreset *preset, MusterForce *force, const int *units, int count,
                             MusterPresetOutcome *outcome, GError **error)
{
    Loading loading = {preset, muster_force_edition(force), outcome};

    *outcome = (MusterPresetOutcome){.misses = g_array_new(FALSE, FALSE, sizeof(MusterPresetMiss))};
    return muster_force_change_conditions(force, units, count, _("Apply Preset"), load_unit, &loading, error);
}

void muster_preset_outcome_clear(MusterPresetOutcome *outcome)
{
    g_clear_pointer(&outcome->misses, g_array_unref);
}

const char *muster_miss_reason_key(MusterMissReason reason)
{
    static const char *const keys[] = {"no-choice", "unavailable", "destroyed", "unlistable"};

    return keys[reason];
}

static char *dup_reason(const MusterPresetMiss *miss)
{
    switch (miss->reason) {
    case MUSTER_MISS_NO_CHOICE:
        return g_strdup(_("the preset has no choice for this weapon"));
    case MUSTER_MISS_UNAVAILABLE:
        return g_strdup_printf(_("it does not take %s rounds"), muster_munition_name(miss->wanted));
    case MUSTER_MISS_DESTROYED:
        return g_strdup(_("the bin is destroyed"));
    default:
        return g_strdup(_("a unit list cannot record this bin"));
    }
}

char *muster_preset_miss_dup_text(const MusterPresetMiss *miss, const MusterForce *force)
{
    const MusterUnit *unit = muster_force_unit(force, miss->unit);
    const char *held = muster_equipment_name(unit->condition->mounts[miss->mount].equipment);
    int location = unit->design->mounts[miss->mount].location;
    g_autofree char *reason = dup_reason(miss);

    if (location == MUSTER_NO_LOCATION)
        return g_strdup_printf("%s, %s: %s", unit->name, held, reason);
    return g_strdup_printf("%s, %s, %s: %s", unit->name, muster_location_label(unit->design, location), held,
                           reason);
}
