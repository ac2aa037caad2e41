/* A drawing of a unit, with a region for each location. The unit's left is on the left, as on a record sheet.
 */
#pragma once

#include "paint/palette.h"

#include <muster/condition.h>

G_BEGIN_DECLS

#define MUSTER_NO_REGION (-1)

typedef enum {
    MUSTER_FIGURE_BIPED,
    MUSTER_FIGURE_TRIPOD,
    MUSTER_FIGURE_QUAD,
    MUSTER_FIGURE_TRACKED,
    MUSTER_FIGURE_WHEELED,
    MUSTER_FIGURE_HOVER,
    MUSTER_FIGURE_WIGE,
    MUSTER_FIGURE_NAVAL,
    MUSTER_FIGURE_VTOL,
    MUSTER_FIGURE_BATTLE_ARMOR,
    MUSTER_FIGURE_INFANTRY,
    MUSTER_FIGURE_PROTOMEK,
    MUSTER_FIGURE_FIGHTER,
    MUSTER_FIGURE_AERODYNE,
    MUSTER_FIGURE_SPHEROID,
    MUSTER_FIGURE_JUMPSHIP,
    MUSTER_FIGURE_WARSHIP,
    MUSTER_FIGURE_STATION,
    MUSTER_FIGURE_EMPLACEMENT,
    MUSTER_FIGURE_HANDHELD,
    MUSTER_FIGURE_PERSON,
    MUSTER_FIGURE_COUNT,
} MusterFigure;

/* What is LEFT of the FULL amount. With a full amount of 0 there is no such gauge. */
typedef struct {
    int left, full;
} MusterGauge;

typedef struct {
    bool present;
    const char *key; /* borrowed; may be NULL */
    MusterGauge armor, rear, structure;
    unsigned flags; /* MusterLocationFlags */
    int hit_slots;  /* how many */
} MusterRegion;

typedef struct {
    MusterFigure figure;
    bool six_sided;                             /* a superheavy vehicle */
    MusterRegion regions[MUSTER_MAX_LOCATIONS]; /* indexed as the design's locations */
} MusterSilhouette;

typedef struct {
    const MusterPalette *palette;
    const PangoFontDescription *font; /* only its family is used; NULL for the default */
    bool numbers;                     /* left out all the same where they would be too small to read */
    int selected, hovered;            /* a location, or MUSTER_NO_REGION */
    double text_scale;                /* above 1 for large text */
} MusterSilhouetteStyle;

MusterFigure muster_figure_for(MusterFamily family, MusterMotion motion);

/* A NULL CONDITION is as built. An aerospace unit's structural integrity becomes the structure of its hull.
 */
void muster_silhouette_init(MusterSilhouette *silhouette, const MusterDesign *design,
                            const MusterCondition *condition);
bool muster_silhouette_equal(const MusterSilhouette *a, const MusterSilhouette *b);
/* A line for each of DESIGN's locations, starting with FIRST unless that is MUSTER_NO_REGION. Caller frees.
 */
char *muster_silhouette_describe(const MusterSilhouette *silhouette, const MusterDesign *design, int first);

/* Fits the drawing, centred, into WIDTH by HEIGHT from the context's origin. */
void muster_silhouette_paint(cairo_t *cr, const MusterSilhouette *silhouette,
                             const MusterSilhouetteStyle *style, double width, double height);
/* The location drawn at X, Y in a drawing of that size, or MUSTER_NO_REGION. */
int muster_silhouette_locate(const MusterSilhouette *silhouette, double width, double height, double x,
                             double y);

/* A small unmarked figure in greys, on nothing, to be tinted as a sprite is. */
void muster_silhouette_paint_plain(cairo_t *cr, MusterFigure figure, double width, double height);

G_END_DECLS
