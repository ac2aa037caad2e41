/* A chart of signed bars: losses run left from an axis and gains run right, each under its name and figure.
 */
#pragma once

#include "paint/palette.h"

#include <muster/score.h>

G_BEGIN_DECLS

typedef struct {
    const char *label;
    const char *note; /* a word of explanation, or NULL */
    int value;
} MusterBarRow;

/* The strings are borrowed. */
typedef struct {
    int count;
    MusterBarRow rows[MUSTER_TERM_COUNT];
    int least_span; /* the full width stands for at least this much, so that a small change looks small */
} MusterBars;

/* A row for each term of ATTRIBUTION, explained, on a scale that suits a unit worth FRESH_VALUE as built. */
void muster_bars_init(MusterBars *bars, const MusterAttribution *attribution, int fresh_value);

/* LAYOUT brings the font, and is left changed. Draws from the context's origin, and returns the height used.
 * With a NULL context it only measures. */
double muster_bars_paint(cairo_t *cr, PangoLayout *layout, const MusterBars *bars,
                         const MusterPalette *palette, double width);

/* The chart in words, a line for each bar. The caller frees it. */
char *muster_bars_describe(const MusterBars *bars);

G_END_DECLS
