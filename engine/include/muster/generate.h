/* Generates a force. A proposal touches no document until it is applied. Rolling makes a new
 * proposal and only reads the old, so it may be done on any thread. */
#pragma once

#include <muster/availability.h>
#include <muster/event.h>
#include <muster/filter.h>
#include <muster/formations.h>

MUSTER_BEGIN_DECLS

#define MUSTER_MOST_GENERATED 500
#define MUSTER_MOST_SKILL_SPREAD 3
#define MUSTER_ANY_SKILL_GAP (-1)

typedef struct {
    int min_bv, max_bv;       /* of the whole force, with skills and force bonuses */
    int min_units, max_units; /* locked ones included */
    const GPtrArray *designs; /* each MusterEntry that may be chosen: see muster_generate_list_designs() */
    const MusterFaction *faction;     /* or NULL, and then every chassis is as likely as another */
    int year;                         /* or 0, which needs there to be no faction */
    int rating;                       /* one of the faction's, or MUSTER_ANY_RATING */
    const MusterFormation *formation; /* what each lance must be, or NULL */
    const MusterEvent *event;         /* or NULL */
    int gunnery, piloting;
    int skill_spread;  /* how far either skill may stray from those */
    int max_skill_gap; /* between one crew's two skills, or MUSTER_ANY_SKILL_GAP */
    bool repeat_chassis;
    guint32 seed;
} MusterGenerateRequest;

/* Regular crews, no limits and a fresh seed. It still needs its designs. */
MusterGenerateRequest muster_generate_request_default(void);
/* The bottom of a band that comes close to CAP: within 2%. */
int muster_generate_floor_under(int cap);
/* What FILTER matches: Meks alone, or fighters for a squadron, unless it names types. FORMATION may be NULL.
 * Caller unrefs the array. */
GPtrArray *muster_generate_list_designs(MusterFilter *filter, const MusterFormation *formation);

typedef struct MusterProposal MusterProposal;

typedef struct {
    const MusterDesign *design; /* the library's; NULL if it has none of that name */
    const char *name, *pilot;   /* never NULL */
    const char *lance;          /* its name, or NULL */
    int lance_number;           /* the same for all of one lance; -1 outside any */
    int gunnery, piloting;
    int bv;      /* with everything applied */
    bool scored; /* if not, it counts for nothing */
    int unit;    /* its index in the force that the proposal began from, or MUSTER_NO_UNIT if it is new */
    bool locked;
} MusterRecruit;

/* The machines of FORCE as they are now, all locked. FORCE needs a library. Caller frees. */
MusterProposal *muster_proposal_new(const MusterForce *force);
MusterProposal *muster_proposal_copy(const MusterProposal *proposal);
void muster_proposal_free(MusterProposal *proposal);

int muster_proposal_count(const MusterProposal *proposal);
const MusterRecruit *muster_proposal_recruit(const MusterProposal *proposal, int position); /* borrowed */
void muster_proposal_set_locked(MusterProposal *proposal, int position, bool locked);
int muster_proposal_total(const MusterProposal *proposal);

/* Keeps what is locked, and chooses the rest. The same proposal and request give the same answer. What cannot
 * be met is MUSTER_ERROR_IMPOSSIBLE, with a message that says what to loosen. Caller frees. */
MusterProposal *muster_proposal_roll(const MusterProposal *from, const MusterGenerateRequest *request,
                                     GError **error);
/* The same, but it gives one unit another design and keeps every other, locked or not. */
MusterProposal *muster_proposal_reroll(const MusterProposal *from, int position,
                                       const MusterGenerateRequest *request, GError **error);
/* Builds around the machines of FORCE, less the COUNT whose indexes are in REPLACED: a roll, or for just one
 * a re-roll. MUSTER_ERROR_INVALID if one of those is no machine. Caller frees. */
MusterProposal *muster_proposal_roll_around(const MusterForce *force, const int *replaced, int count,
                                            const MusterGenerateRequest *request, GError **error);

typedef enum {
    MUSTER_STOPPED_IN_BAND,    /* another unit would have fitted, but none was needed */
    MUSTER_STOPPED_UNIT_LIMIT, /* it has as many units as it may */
    MUSTER_STOPPED_BUDGET,     /* no other unit fits under the top of the band */
    MUSTER_STOPPED_ALL_LOCKED, /* the locked units met the request by themselves */
} MusterStopReason;

/* These three are about the roll that made PROPOSAL. */
guint32 muster_proposal_seed(const MusterProposal *proposal);
MusterStopReason muster_proposal_stop_reason(const MusterProposal *proposal);
/* Translated sentences about what it had to do without, ending in NULL. Borrowed. */
const char *const *muster_proposal_notes(const MusterProposal *proposal);

const char *muster_stop_reason_key(MusterStopReason reason);   /* "in_band": stable, for JSON */
const char *muster_stop_reason_label(MusterStopReason reason); /* a translated sentence */

/* Adds the new units, with their crews and lances, and removes those that were replaced, as one undo step.
 * MUSTER_ERROR_CHANGED unless FORCE is still as the proposal found it. */
gboolean muster_proposal_apply(const MusterProposal *proposal, MusterForce *force, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterProposal, muster_proposal_free)

MUSTER_END_DECLS
