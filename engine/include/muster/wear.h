/* Wear: damage that brings units down to a target value, crew and force bonuses included. */
#pragma once

#include <muster/force.h>

MUSTER_BEGIN_DECLS

/* A result this close to its target has met it. */
#define MUSTER_WEAR_TOLERANCE 3

typedef enum {
    MUSTER_WEAR_EVEN,
    MUSTER_WEAR_BATTLE, /* units that cannot take it are worn evenly */
} MusterWearStyle;

bool muster_design_takes_battle_wear(const MusterDesign *design);
/* A fresh seed, short enough to note down. */
guint32 muster_wear_pick_seed(void);

/* A plan for wearing a selection, starting from its present condition. Any change to the force outdates it.
 */
typedef struct MusterWear MusterWear;

typedef struct {
    int index; /* in the force */
    const MusterCondition *condition;
    MusterScore score;
    int bv; /* with everything applied */
} MusterWornUnit;

/* UNITS is a selection, or NULL for the whole force. Unscored units are passed over, and it fails if no
 * other is left. Caller frees. */
MusterWear *muster_wear_new(MusterForce *force, const int *units, int count, MusterWearStyle style,
                            guint32 seed, GError **error);
void muster_wear_free(MusterWear *wear);

/* What the selection is worth now, the least that this plan can make it, and what the last aim made it. */
int muster_wear_present(const MusterWear *wear);
int muster_wear_floor(const MusterWear *wear);
int muster_wear_value(const MusterWear *wear);

/* Works out the conditions nearest to TARGET, and leaves the force alone. For a target below the floor or
 * above the present value it takes that end, and fails with a message that names it. */
gboolean muster_wear_aim(MusterWear *wear, int target, GError **error);

/* The outcome of the last aim, in document order. It belongs to WEAR. */
int muster_wear_unit_count(const MusterWear *wear);
const MusterWornUnit *muster_wear_unit(const MusterWear *wear, int position);

/* Writes that outcome as one undo step. */
gboolean muster_wear_apply(const MusterWear *wear, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterWear, muster_wear_free)

MUSTER_END_DECLS
