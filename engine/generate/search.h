/* Chooses an option for each open place, so that their values sum to within a band. */
#pragma once

#include "pool.h"

typedef struct Place {
    bool open;
    const Option *option; /* the answer, for an open place */
    MusterMember member;  /* of whatever is there, if there is a formation */
    int group;
    const struct Place *first_of_group, *next_of_group; /* the search sets these */
} Place;

typedef struct {
    const Pool *pool;
    const MusterFormation *formation; /* what each group must be, unless only others are open; or NULL */
    Place *places;
    int place_count;
    const int *taken; /* how many closed places have each chassis; NULL if chassis may repeat */
    int least, most;  /* for the open places together */
} Problem;

typedef enum {
    SEARCH_MISSED_BAND,
    SEARCH_MISSED_FORMATION,
    SEARCH_SOLVED,
} SearchOutcome;

SearchOutcome search_solve(const Problem *problem, MusterDice *dice);
