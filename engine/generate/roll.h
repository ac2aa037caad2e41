/* One roll of a force, while it is being made. */
#pragma once

#include "search.h"
#include "structure.h"

#define EVERY_UNLOCKED (-1)

typedef struct {
    MusterGenerateRequest request; /* with the event's limits taken in */
    MusterProposal *start;         /* a member that is to be replaced is vacant in it */
    int rerolled;                  /* a position, or EVERY_UNLOCKED */
    Pool *pool;
    Structure structure;       /* for the commonest type */
    Structure other_structure; /* for aerospace units if that is a ground type, else for ground units */
    MusterDice dice;
    int *taken; /* by chassis, or NULL if they may repeat */
    int kept, kept_value;
    SearchOutcome nearest;
} Roll;

static inline bool is_between(int value, int least, int most)
{
    return least <= value && value <= most;
}

/* request.c. Checks it, and narrows it to what its event allows. */
gboolean request_settle(MusterGenerateRequest *request, GError **error);

/* counts.c. The numbers of new units that might do, as ints, in the order in which to try them. NULL if the
 * request can be ruled out without searching. Caller unrefs. */
GArray *roll_list_counts(Roll *roll, GError **error);
