/* The order of a roster's rows: by section, then by lance, with a header over each. */
#pragma once

#include <muster/force-edit.h>

typedef enum {
    MUSTER_ROW_UNIT,
    MUSTER_ROW_SECTION,
    MUSTER_ROW_LANCE,
    MUSTER_ROW_LOOSE, /* over the units in no lance, where others are in one */
} MusterRowKind;

typedef struct {
    MusterRowKind kind;
    int depth;
    int unit;  /* a header's is the first under it */
    int lance; /* an id, or MUSTER_NO_LANCE */
} MusterRow;

/* An array of MusterRow, true until the force's list next changes. Caller unrefs. */
GArray *muster_outline_new(const MusterForce *force);

/* NULL outside the range. */
const MusterRow *muster_outline_row(const GArray *outline, int position);
/* The position after the row and all that is under it. */
int muster_outline_end(const GArray *outline, int position);
/* The row of a unit, or -1. */
int muster_outline_find_unit(const GArray *outline, int unit);
/* The header that the row is directly under, or -1. */
int muster_outline_parent(const GArray *outline, int position);
/* The indexes of the units in and under the row. Caller unrefs. */
GArray *muster_outline_units(const GArray *outline, int position);
