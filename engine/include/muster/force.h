/* A force: the units that a document describes, resolved in a library and valued under an edition.
 * It follows the document, so undo, redo and saving are the document's. Use it from one thread. */
#pragma once

#include <muster/library.h>
#include <muster/unit.h>

MUSTER_BEGIN_DECLS

typedef struct MusterForce MusterForce;

/* Takes its own references, and becomes the document's one listener. LIBRARY may be NULL, and units are
 * unscored until one is set. */
MusterForce *muster_force_new(MusterDocument *document, MusterLibrary *library, MusterEdition edition);
/* A force over a new document, stamped with the version of LIBRARY if it has one. */
MusterForce *muster_force_new_empty(MusterLibrary *library, MusterEdition edition);
MusterForce *muster_force_ref(MusterForce *force);
void muster_force_unref(MusterForce *force);

MusterDocument *muster_force_document(const MusterForce *force); /* borrowed */
MusterLibrary *muster_force_library(const MusterForce *force);   /* borrowed; may be NULL */
MusterEdition muster_force_edition(const MusterForce *force);
void muster_force_set_library(MusterForce *force, MusterLibrary *library);
void muster_force_set_edition(MusterForce *force, MusterEdition edition);

/* Units, in document order. */
int muster_force_unit_count(const MusterForce *force);
const MusterUnit *muster_force_unit(const MusterForce *force, int index);     /* NULL outside the range */
const MusterUnit *muster_force_find_key(const MusterForce *force, guint key); /* NULL once it is gone */
MusterElement *muster_force_unit_element(const MusterForce *force, int index);
/* The line of its start tag, from 1. */
int muster_force_unit_line(const MusterForce *force, int index);
/* NULL unless the unit's name alone picks its design, and the install has several of that name. Caller frees.
 */
char *muster_force_dup_namesake_warning(const MusterForce *force, int index);

typedef struct {
    int bv, bv_force, bv_base, bv_fresh; /* of the scored units */
    int scored, unscored, people;
    double tons;
    MusterCost cost; /* of the scored units */
    int points;      /* Alpha Strike, of those that have a card */
} MusterTotals;

MusterTotals muster_force_totals(const MusterForce *force);
MusterTotals muster_force_section_totals(const MusterForce *force, MusterSection section);
/* Of the player's own units: the whole of a list, and the survivors of a record. */
MusterTotals muster_force_own_totals(const MusterForce *force);
/* Their total under another edition. UNIT_VALUES, if not NULL, gets a value for every unit. */
int muster_force_own_total_under(const MusterForce *force, MusterEdition edition, int *unit_values);
/* The total that another edition would give. UNIT_VALUES, if not NULL, gets a value for each unit. */
int muster_force_total_under(const MusterForce *force, MusterEdition edition, int *unit_values);
/* The same, all else equal, if each unit's `bv_base` were that in BASES. */
int muster_force_total_with_bases(const MusterForce *force, const int *bases, int *unit_values);
/* What a unit would be worth, all else equal, with these skills in every seat. It must be scored. */
int muster_force_value_with_skills(const MusterForce *force, int unit, int gunnery, int piloting);

/* A bonus's cause as a short translated phrase: "C3 network of 4 units". Caller frees. */
char *muster_force_dup_bonus_cause(const MusterForce *force, const MusterUnit *unit,
                                   const MusterBonus *bonus);

/* Lances, each followed by those below it, in the order in which the file first names them. */
int muster_force_lance_count(const MusterForce *force);
const MusterLance *muster_force_lance(const MusterForce *force, int position);
const MusterLance *muster_force_find_lance(const MusterForce *force, int id);
/* The first of that name, or NULL. */
const MusterLance *muster_force_find_lance_named(const MusterForce *force, const char *name);

typedef struct {
    const char *killed; /* a display name, ending in the owner's */
    int killer;         /* a unit, or MUSTER_NO_UNIT */
} MusterKill;

bool muster_force_is_record(const MusterForce *force);
int muster_force_kill_count(const MusterForce *force);
const MusterKill *muster_force_kill(const MusterForce *force, int position);

typedef struct {
    /* Units came, went, moved or changed lance, or the library or edition changed: read everything again. */
    bool list;
    bool preview; /* only trial values moved, and the document is as it was */
    /* Otherwise the units that changed, in order, with those whose value or links only followed. */
    const int *units;
    int count;
} MusterForceChange;

/* Called after every edit, undo, redo and preview, once the force is up to date. It must not edit. */
typedef void (*MusterForceFunc)(MusterForce *force, const MusterForceChange *change, gpointer data);

guint muster_force_watch(MusterForce *force, MusterForceFunc func, gpointer data);
void muster_force_unwatch(MusterForce *force, guint watch);
/* Until the matching release, which tells them of all at once, watchers are not called. So another thread can
 * be left alone with the force for a while. */
void muster_force_hold_watchers(MusterForce *force);
void muster_force_release_watchers(MusterForce *force);

/* Previews. One unit at a time takes trial values; figures follow, and the document is untouched. Any change
 * to the document, or a preview of another unit, ends it. CONDITION is copied, and needs a unit with a
 * design. */
void muster_force_preview_condition(MusterForce *force, int unit, const MusterCondition *condition);
void muster_force_preview_skills(MusterForce *force, int unit, int seat, int gunnery, int piloting);
void muster_force_cancel_preview(MusterForce *force);
/* Writes the trial values as one undo step. Succeeds, doing nothing, if there are none. */
gboolean muster_force_commit_preview(MusterForce *force, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterForce, muster_force_unref)

MUSTER_END_DECLS
