/* The colours that the painters draw with. */
#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

typedef struct {
    double red, green, blue, alpha;
} MusterColor;

typedef enum {
    MUSTER_PALETTE_LIGHT,
    MUSTER_PALETTE_DARK,
    MUSTER_PALETTE_CONTRAST_LIGHT,
    MUSTER_PALETTE_CONTRAST_DARK,
    MUSTER_PALETTE_PRINT, /* greys on white */
    MUSTER_PALETTE_COUNT,
} MusterPaletteKind;

typedef struct {
    MusterColor paper; /* what is expected behind a drawing; it is never painted */
    MusterColor ink, dim_ink, outline, accent;
    MusterColor whole, scratched, worn, critical; /* plate, from all of it to the last of it */
    MusterColor bare;                             /* where plate has gone */
    MusterColor neutral;                          /* a location that has no plate of its own */
    MusterColor wreck, trim, glass;
    MusterColor frame, frame_ink, hurt_frame, hurt_frame_ink;
    MusterColor loss, gain, track; /* bars */
    MusterColor best_ground;       /* the deepest shade of a map */
    double line_weight;
} MusterPalette;

/* Static. */
const MusterPalette *muster_palette(MusterPaletteKind kind);
/* The colour of plate of which FRACTION, from 0 to 1, is left. */
MusterColor muster_palette_plate(const MusterPalette *palette, double fraction);

/* AMOUNT runs from 0, all FROM, to 1, all TO. */
MusterColor muster_color_mix(MusterColor from, MusterColor to, double amount);
MusterColor muster_color_faded(MusterColor color, double opacity);
void muster_color_use(cairo_t *cr, MusterColor color);

G_END_DECLS
