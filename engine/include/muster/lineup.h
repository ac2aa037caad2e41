/* The units of one lance, as formations see them: which it is, and what would make it another. */
#pragma once

#include <muster/event.h>
#include <muster/force-edit.h>
#include <muster/formations.h>

MUSTER_BEGIN_DECLS

/* A larger group is no formation, but a list of them. */
#define MUSTER_MAX_LINEUP_UNITS 12

/* A copy, which holds only until the force next changes. */
typedef struct MusterLineup MusterLineup;

/* The machines that are directly in the lance with that id, or for MUSTER_NO_LANCE those in none. NULL if
 * there are none, or too many. It borrows FORCE. */
MusterLineup *muster_lineup_new(MusterForce *force, int lance);
void muster_lineup_free(MusterLineup *lineup);
/* Each MusterLance that has a lineup, and last NULL if the units in no lance have one. Caller unrefs the
 * array. */
GPtrArray *muster_lineup_list_lances(const MusterForce *force);

int muster_lineup_count(const MusterLineup *lineup);
const MusterUnit *muster_lineup_unit(const MusterLineup *lineup, int position);

typedef struct {
    const MusterFormation *formation;
    MusterMember members[MUSTER_MAX_LINEUP_UNITS];
    int count;
    int size;     /* that it is judged at: its own, unless it is not met and is below the usual */
    int distance; /* 0 if it is met. Otherwise, the smaller the nearer */
    bool met;
    bool by_ideal_role; /* every unit has it */
} MusterVerdict;

MusterVerdict muster_lineup_judge(const MusterLineup *lineup, const MusterFormation *formation);
/* A MusterVerdict for every formation: those met, the most demanding first, and then the nearest.
 * Caller unrefs. */
GArray *muster_lineup_judge_all(const MusterLineup *lineup);
/* The names of those that it is, joined by commas, or NULL. Caller frees. */
char *muster_lineup_dup_summary(const MusterLineup *lineup);

typedef struct {
    const MusterEntry *entry; /* belongs to the force's library */
    int replaces;             /* a unit of the force, or MUSTER_NO_UNIT if it is added */
    bool completes;           /* otherwise it is a step on the way */
} MusterSuggestion;

/* Up to LIMIT MusterSuggestion that bring it nearer, the best first, and then those most like its units in
 * type, tech base, age and value. With empty TEXT there is one for a chassis; otherwise names must hold its
 * words. EVENT may be NULL. Caller unrefs. */
GArray *muster_lineup_suggest(const MusterLineup *lineup, const MusterFormation *formation,
                              const MusterEvent *event, const char *text, guint limit);

/* The designs that could join a formation, looked over once for suggestions to many lances. It borrows
 * LIBRARY and EVENT. */
typedef struct MusterRecruits MusterRecruits;

MusterRecruits *muster_recruits_new(MusterLibrary *library, const MusterFormation *formation,
                                    const MusterEvent *event, const char *text);
void muster_recruits_free(MusterRecruits *recruits);
/* As muster_lineup_suggest(). */
GArray *muster_recruits_suggest(const MusterRecruits *recruits, const MusterLineup *lineup, guint limit);

/* Follows a suggestion, as one undo step. The new unit has a new crew, with SKILLS. */
gboolean muster_lineup_follow(const MusterLineup *lineup, const MusterSuggestion *suggestion,
                              MusterSkills skills, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterLineup, muster_lineup_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterRecruits, muster_recruits_free)

MUSTER_END_DECLS
