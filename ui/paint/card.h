/* An Alpha Strike card, for the screen and for paper. */
#pragma once

#include "paint/palette.h"

#include <muster/alpha-strike.h>

G_BEGIN_DECLS

/* The height of a card is its width over this: 3.5 by 2.5 inches. */
#define MUSTER_CARD_ASPECT 1.4

/* Everything is borrowed. */
typedef struct {
    const MusterStrikeCard *card;
    const char *chassis, *model;
    const char *role; /* may be NULL */
    const char *crew; /* a pilot's name; may be NULL */
    int skill;        /* MUSTER_STRIKE_REGULAR_SKILL for a design with no crew */
} MusterCardFace;

/* Draws from the context's origin. LAYOUT brings the font's family, and is left changed. */
void muster_card_paint(cairo_t *cr, PangoLayout *layout, const MusterCardFace *face,
                       const MusterPalette *palette, double width);

/* The card in words, a line for each part. The caller frees it. */
char *muster_card_describe(const MusterCardFace *face);

G_END_DECLS
