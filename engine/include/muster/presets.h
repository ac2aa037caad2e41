/* Ammunition presets: a unit's choice of munitions, kept under a name in $XDG_DATA_HOME/muster/presets.json.
 * A file that is damaged, or is from a later Muster, is an error and is never written over. */
#pragma once

#include <muster/force-edit.h>

MUSTER_BEGIN_DECLS

typedef struct {
    char *name;
    MusterEquipmentId *loads; /* what each bin held, in order */
    int load_count;
} MusterPreset;

/* Each MusterPreset, by name. Caller unrefs the array, which owns them. */
GPtrArray *muster_presets_load(GError **error);
/* The one among PRESETS with that NAME, in any case. Borrowed. */
const MusterPreset *muster_presets_find(const GPtrArray *presets, const char *name, GError **error);

/* Whether the unit has a bin that takes more than one munition. */
bool muster_unit_has_munition_choice(const MusterUnit *unit, MusterEdition edition);
/* Saves the choices of the force's UNIT. Unless REPLACE is set, a name that is taken is G_IO_ERROR_EXISTS. */
gboolean muster_presets_save(const char *name, const MusterForce *force, int unit, gboolean replace,
                             GError **error);
gboolean muster_presets_delete(const char *name, GError **error);

/* "LRM 20 Ammo, 2 × SRM 6 Inferno Ammo". Caller frees. */
char *muster_preset_dup_summary(const MusterPreset *preset);

typedef enum {
    MUSTER_MISS_NO_CHOICE,   /* the preset says nothing of that kind of weapon */
    MUSTER_MISS_UNAVAILABLE, /* the munition is not made for that bin, tech base or edition */
    MUSTER_MISS_DESTROYED,
    MUSTER_MISS_UNLISTABLE, /* a .mul cannot record the bin's load */
} MusterMissReason;

/* A bin that was left as it was. */
typedef struct {
    int unit, mount;
    MusterEquipmentId wanted; /* MUSTER_NO_EQUIPMENT if the preset has no choice for it */
    MusterMissReason reason;
} MusterPresetMiss;

typedef struct {
    int changed;    /* bins that took another munition */
    int kept;       /* and those that held the right one */
    GArray *misses; /* MusterPresetMiss */
} MusterPresetOutcome;

/* Loads the selection as one undo step. A weapon's bins take the preset's choices for it in turn, or else
 * those for other sizes of it, and stay as full as they were. Clear OUTCOME afterwards, even on failure. */
gboolean muster_preset_apply(const MusterPreset *preset, MusterForce *force, const int *units, int count,
                             MusterPresetOutcome *outcome, GError **error);
void muster_preset_outcome_clear(MusterPresetOutcome *outcome);

const char *muster_miss_reason_key(MusterMissReason reason); /* stable: "no-choice" */
/* "Atlas AS7-D, Left Torso, LRM 20 Ammo: the bin is destroyed". Caller frees. */
char *muster_preset_miss_dup_text(const MusterPresetMiss *miss, const MusterForce *force);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MusterPresetOutcome, muster_preset_outcome_clear)

MUSTER_END_DECLS
