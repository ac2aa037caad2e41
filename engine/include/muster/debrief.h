/* Brings a match's result into a campaign: which unit is which, what is salvaged, and the force that follows.
 * Nothing is written until it is committed. One thread at a time may use it. */
#pragma once

#include <muster/campaign.h>

MUSTER_BEGIN_DECLS

#define MUSTER_UNDECIDED (-2)

/* One machine of the result. */
typedef struct {
    const MusterUnit *unit;
    /* The unit of the campaign's force that it is, MUSTER_NO_UNIT for none of them, or MUSTER_UNDECIDED. */
    int own;
    /* NULL where ids settle it. Otherwise the indexes, as int, of the units that it might be. */
    const GArray *candidates;
    bool salvageable;
    bool taken; /* at first, only the force's own wrecks are */
} MusterReturn;

/* Read its members; do not set them. */
typedef struct {
    int campaign;
    int follows;        /* the number of the entry that it builds on */
    int repeats;        /* an entry that holds this result already, or 0 */
    MusterForce *force; /* of the entry that it builds on */
    MusterForce *result;
    GArray *returns;       /* MusterReturn, in the result's order */
    GHashTable *by_design; /* owns the candidates */
} MusterDebrief;

/* RESULT is a post-match record or a plain list of survivors, and becomes the debrief's to use. Only a unit
 * with the same id, or the only survivor with that design and named crew, is taken for one of the force. */
MusterDebrief *muster_debrief_new(MusterStore *store, int campaign, MusterDocument *result,
                                  MusterLibrary *library, MusterEdition edition, GError **error);
void muster_debrief_free(MusterDebrief *debrief);

/* UNIT is an index in the result. OWN is one of its candidates, MUSTER_NO_UNIT or MUSTER_UNDECIDED. */
gboolean muster_debrief_identify(MusterDebrief *debrief, int unit, int own, GError **error);
gboolean muster_debrief_take(MusterDebrief *debrief, int unit, gboolean taken, GError **error);
/* Fails while a unit is undecided, or two are said to be the same one. */
gboolean muster_debrief_check(const MusterDebrief *debrief, GError **error);

/* What will become of it. False if it is undecided, or is and stays another force's. */
bool muster_return_fate(const MusterReturn *returned, MusterFate *fate);

/* "Came back", and "Command One 3/4, Command Lance". Both are translated; the caller frees them. */
char *muster_return_dup_outcome(const MusterReturn *returned);
char *muster_debrief_dup_crew(const MusterUnit *unit);

/* Adds the entry. TITLE may be NULL. A result that repeats an entry is refused unless AGAIN is set, and
 * MUSTER_ERROR_CHANGED means that the campaign moved on meanwhile. */
gboolean muster_debrief_commit(MusterDebrief *debrief, MusterStore *store, const char *title, gboolean again,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterDebrief, muster_debrief_free)

MUSTER_END_DECLS
