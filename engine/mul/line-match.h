/* Which lines two texts have in common, in time proportional to their length. */
#pragma once

#include <glib.h>

/* A text as numbers that are equal for equal lines. */
typedef struct {
    const int *ids;
    int count;
    guint8 *kept; /* zeroed by the caller, and set for each line that the other text shares */
} MulLineIds;

/* Every id is below ID_COUNT. */
void mul_match_lines(MulLineIds before, MulLineIds after, int id_count);
