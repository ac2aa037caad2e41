/* Fitting a force to a budget: the crew skills that come closest to a cap without passing it. Of a
 * match's record, only the survivors count or change. */
#pragma once

#include <muster/event.h>
#include <muster/force-edit.h>

MUSTER_BEGIN_DECLS

typedef struct {
    int best, worst;          /* the lowest and highest number that a skill may have */
    int gap;                  /* the most that a crew's two skills may differ */
    const MusterEvent *event; /* whose limits on skills hold too; may be NULL */
    const int *locked;        /* units whose crews stay as they are, within the limits or not */
    int locked_count;
} MusterFitLimits;

#define MUSTER_FIT_NO_LIMITS                  \
    {                                         \
        0, MUSTER_MAX_SKILL, MUSTER_MAX_SKILL \
    }

typedef struct MusterFit MusterFit;

/* It borrows FORCE, and holds only until that next changes. MUSTER_ERROR_INVALID if the limits are out of
 * range, and MUSTER_ERROR_IMPOSSIBLE if they leave a crew no skills. */
MusterFit *muster_fit_new(MusterForce *force, const MusterFitLimits *limits, GError **error);
void muster_fit_free(MusterFit *fit);

/* The totals that the limits allow, with force bonuses. */
int muster_fit_lowest(const MusterFit *fit);
int muster_fit_highest(const MusterFit *fit);

/* Plans the highest total that is at most CAP. Among equal totals it takes the least change, shared out among
 * the crews, and then the smallest gaps. Below the lowest total it plans that, and fails, saying so. */
gboolean muster_fit_aim(MusterFit *fit, int cap, GError **error);

int muster_fit_total(const MusterFit *fit);
/* Whether no other skills come closer. A force too large to search whole may miss by a few points. */
bool muster_fit_is_closest(const MusterFit *fit);

typedef struct {
    MusterSkills before, after;
    int bv_before, bv;
    bool adjustable; /* it is scored, and has a crew that counts. It may be locked */
    bool changed;    /* every seat gets the skills `after` */
} MusterFitUnit;

/* The plan for the force's unit at INDEX. It belongs to FIT. */
const MusterFitUnit *muster_fit_unit(const MusterFit *fit, int index);
int muster_fit_count_changes(const MusterFit *fit);

/* Writes the plan as one undo step. */
gboolean muster_fit_apply(const MusterFit *fit, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterFit, muster_fit_free)

MUSTER_END_DECLS
