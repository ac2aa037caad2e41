/* Takes one option from each slate, for the highest sum of values within a cap and then the least effort. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define MAX_OPTIONS 82
#define MAX_EFFORT 2048

typedef struct {
    int value;
    gint16 effort; /* below MAX_EFFORT */
    gint16 tag;    /* the caller's */
} Option;

typedef struct {
    Option options[MAX_OPTIONS]; /* by rising value, no two alike */
    int count;
    int chosen;
} Slate;

/* Of two options with one value, only that of less effort is kept. */
void slate_offer(Slate *slate, Option option);

static inline int slate_lowest(const Slate *slate)
{
    return slate->options[0].value;
}

static inline int slate_highest(const Slate *slate)
{
    return slate->options[slate->count - 1].value;
}

/* Sets each slate's `chosen`. Their lowest values must fit CAP. Returns whether the search was complete. */
bool knapsack_solve(Slate *slates, int count, gint64 cap);
