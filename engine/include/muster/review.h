/* The review of a list after a match: who is kept, what they need, and the list for the next mission. */
#pragma once

#include <muster/repairs.h>
#include <muster/report.h>

MUSTER_BEGIN_DECLS

typedef struct {
    bool kept; /* a machine of the player's own, or chosen salvage, that is not beyond repair */
    int repairs;
    int kills;
    int rescuer; /* the unit that picked this person up, or MUSTER_NO_UNIT */
} MusterOutcome;

/* One line of the totals: everything of one kind and name. */
typedef struct {
    MusterRepairKind kind;
    char *name; /* "Ferro-Fibrous armour", "PPC" */
    int amount; /* points, rounds or pieces */
    gint64 cost;
} MusterPart;

/* "46 points", "×2". Caller frees. */
char *muster_part_dup_amount(const MusterPart *part);

/* It holds its force, and is valid until that changes. Read its members; do not set them. */
typedef struct {
    MusterForce *force;
    MusterOutcome *outcomes; /* for each unit */
    GArray *kept;            /* int: the indexes of those units, which the rest is about */
    GPtrArray *parts;        /* MusterPart, by kind and then name */
    int repairs;
    gint64 cost;
    int bv_fresh, bv_base; /* of those that are scored */
    int unscored;
} MusterReview;

/* Whether the unit is salvage that could be kept. */
bool muster_unit_is_salvageable(const MusterUnit *unit);
/* The same, with MUSTER_ERROR_IMPOSSIBLE to say why not. */
gboolean muster_unit_check_salvageable(const MusterUnit *unit, GError **error);

/* SALVAGE holds the indexes of the salvage to keep; other units among them are passed over. */
MusterReview *muster_review_new(MusterForce *force, const int *salvage, int count);
void muster_review_free(MusterReview *review);

/* What MusterRepairJobs from muster_force_best_repairs() would do for the kept units. */
typedef struct {
    int bv_regained;
    gint64 cost;
    int total_before, total_after; /* with crews and force bonuses */
} MusterForecast;

MusterForecast muster_review_forecast(const MusterReview *review, const GArray *jobs);

/* Each is translated plain text, empty if there is nothing to say. Caller frees. */

/* "Ada Okoro, 1 wound · 2 kills", or for a person "Ejected · picked up by Trebuchet TBT-5N". */
char *muster_review_dup_crew(const MusterReview *review, const MusterUnit *unit);
/* "Griffin GRF-1N (Raiders), by Trebuchet TBT-5N". */
char *muster_review_dup_kill(const MusterReview *review, int position);
/* "3 units · 4,210 → 3,655 BV · 12 repairs · 420,000 C-bills". */
char *muster_review_dup_summary(const MusterReview *review);
/* "1,191 → 1,050", or one figure if they are the same. */
char *muster_unit_dup_value_change(const MusterUnit *unit);
char *muster_review_dup_value_change(const MusterReview *review);

/* Every unit's repairs, the kills and the totals. WHY adds the terms that moved each value, except to CSV.
 * Caller frees. */
char *muster_review_export(const MusterReview *review, MusterReportFormat format, bool why);

/* A plain list of the kept units. Each element is carried over byte for byte, less its links to units that
 * are left behind. MUSTER_ERROR_IMPOSSIBLE if none is kept. Caller unrefs. */
MusterDocument *muster_review_next_mission(const MusterReview *review, GError **error);
/* Whether its crew is dead or has left, so that it cannot fight until it has another. */
bool muster_unit_needs_crew(const MusterUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterReview, muster_review_free)

MUSTER_END_DECLS
