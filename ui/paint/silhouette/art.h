/* The artwork behind the silhouettes: polygons with rounded corners, drawn about x = 0 with y running down.
 */
#pragma once

#include "paint/silhouette/silhouette.h"

/* A corner is rounded over RADIUS along each edge, or half of the edge if that is less. */
typedef struct {
    float x, y, radius;
} ArtPoint;

typedef enum {
    ART_PLATE, /* shaded by what is left */
    ART_REAR,  /* the same, for rear plate */
    ART_TRIM,  /* joints, barrels, tracks */
    ART_GLASS,
    ART_SHADE, /* a facet turned from the light */
    ART_SEAM,  /* an open line */
} ArtRole;

typedef enum {
    ART_ONCE,
    ART_PAIR, /* drawn again in mirror image */
    ART_SPAN, /* the right half of one symmetrical outline, from top to bottom */
} ArtForm;

/* In place of a location: none, and that of the layer. */
enum {
    ART_NONE = MUSTER_NO_REGION,
    ART_OWN = -2
};

typedef struct {
    ArtRole role;
    ArtForm form;
    int right, left; /* the locations of the piece and of its mirror image */
    const ArtPoint *points;
    int point_count;
    struct {
        bool shown;
        float x, y;
    } label;
    struct {
        int more;
        float x, y;
    } repeat;
} ArtPiece;

/* Pieces, from back to front. */
typedef struct {
    const ArtPiece *pieces;
    int count;
} ArtGroup;

#define ART_POINTS(...)                        \
    .points = (const ArtPoint[]){__VA_ARGS__}, \
    .point_count = sizeof((ArtPoint[]){__VA_ARGS__}) / sizeof(ArtPoint)
#define ART_BOX(x1, y1, x2, y2, r) ART_POINTS({x1, y1, r}, {x2, y1, r}, {x2, y2, r}, {x1, y2, r})
#define ART_DISC(x, y, r) ART_BOX((x) - (r), (y) - (r), (x) + (r), (y) + (r), r)
#define ART_LABEL(x, y) .label = {true, x, y}
#define ART_REPEAT(times, x, y) .repeat = {(times)-1, x, y}
#define ART_GROUP(name, ...)                               \
    static const ArtPiece name##_pieces[] = {__VA_ARGS__}; \
    const ArtGroup name = {name##_pieces, G_N_ELEMENTS(name##_pieces)}

/* The role, form and locations with which a piece starts. */
#define ONCE(role, location) ART_##role, ART_ONCE, location, location
#define SPAN(role, location) ART_##role, ART_SPAN, location, location
#define BOTH(role, location) ART_##role, ART_PAIR, location, location
#define PAIR(role, right, left) ART_##role, ART_PAIR, right, left

extern const ArtGroup art_mek_torso, art_mek_arms, art_mek_legs, art_mek_third_leg, art_quad, art_mek_rear,
    art_protomek, art_protomek_gun;
extern const ArtGroup art_tracks, art_wheels, art_skirt, art_ground_wings, art_hull, art_hull_rear,
    art_hull_sides, art_hull_six_sides, art_boat, art_boat_stern, art_boat_sides, art_boat_six_sides,
    art_turret, art_small_turret, art_vtol, art_chin_turret, art_emplacement, art_handheld;
extern const ArtGroup art_battle_suit, art_person, art_trooper_kit, art_field_gun;
extern const ArtGroup art_fighter, art_aerodyne, art_spheroid, art_jumpship, art_warship, art_station;

/* A group, placed. */
typedef struct {
    const ArtGroup *group;
    int location; /* what ART_OWN stands for */
    double x, y;
    double scale_x, scale_y;
    bool fallen; /* a trooper who has been lost */
} ArtLayer;

#define ART_MAX_TROOPERS 40
#define ART_MAX_LAYERS (2 * ART_MAX_TROOPERS + 1)

typedef struct {
    double left, top, right, bottom;
} ArtBounds;

/* All that is drawn for one unit. */
typedef struct {
    ArtLayer layers[ART_MAX_LAYERS];
    int count;
    ArtBounds bounds;
    ArtBounds plate_bounds[2][MUSTER_MAX_LOCATIONS]; /* by ART_PLATE or ART_REAR, then by location */
    /* A line of text under the drawing, centred on x = 0 and this y. */
    enum {
        ART_CAPTION_NONE,
        ART_CAPTION_REAR,
        ART_CAPTION_TROOPERS
    } caption;
    double caption_y;
} ArtScene;

/* One copy of a piece, where it lies in the scene. */
typedef struct {
    const ArtPiece *piece;
    const ArtLayer *layer;
    int location;
    cairo_matrix_t matrix;
} ArtShape;

typedef void (*ArtShapeFunc)(const ArtShape *shape, void *data);

/* A PLAIN scene has no rear view and no caption. */
void art_scene_compose(ArtScene *scene, const MusterSilhouette *silhouette, bool plain);
/* From back to front. */
void art_scene_visit(const ArtScene *scene, ArtShapeFunc visit, void *data);
/* Transforms CR so that the scene fits the size, and returns the scale. */
double art_scene_fit(const ArtScene *scene, cairo_t *cr, double width, double height);
/* Adds the shape to the current path. */
void art_shape_trace(const ArtShape *shape, cairo_t *cr);
