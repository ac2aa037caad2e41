/* The planner's map: the hexes that a round allows, shaded by their scores, under the route and markers. */
#pragma once

#include "paint/palette.h"

#include <muster/ride-plan.h>

G_BEGIN_DECLS

#define MUSTER_NO_MARKER MUSTER_MARKER_COUNT

typedef enum {
    MUSTER_LAYER_CARRIER, /* where the carrier can stop, with the score of the best drop from there */
    MUSTER_LAYER_DROPS,   /* where the passenger can be put down */
} MusterMapLayer;

typedef struct {
    const MusterPalette *palette;
    MusterMapLayer layer;
    int round;
    MusterMarker focused; /* or MUSTER_NO_MARKER */
} MusterMapStyle;

/* Where a map lies when it is centred in an area. */
typedef struct {
    double left, top, radius;
} MusterMapFrame;

MusterMapFrame muster_map_frame(double width, double height);
void muster_map_centre(const MusterMapFrame *frame, MusterHex hex, double *x, double *y);
/* The nearest hex of the map. */
MusterHex muster_map_locate(const MusterMapFrame *frame, double x, double y);
/* The marker drawn at that point, or MUSTER_NO_MARKER. */
MusterMarker muster_map_find_marker(const MusterMapFrame *frame, const MusterScenario *scenario, double x,
                                    double y);

/* What the style shows for a hex: from 0 to 1, or negative if it is out of that round's reach. */
double muster_map_score(const MusterPlan *plan, const MusterMapStyle *style, MusterHex hex);

/* LAYOUT brings the font, and is left changed. */
void muster_map_paint(cairo_t *cr, PangoLayout *layout, const MusterPlan *plan, const MusterMapStyle *style,
                      const MusterMapFrame *frame);
/* The key to its shading and markers, on one line. */
void muster_map_paint_key(cairo_t *cr, PangoLayout *layout, const MusterPalette *palette, double width,
                          double height);

const char *muster_marker_label(MusterMarker marker); /* translated */

G_END_DECLS
