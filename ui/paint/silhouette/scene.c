/* Chooses and places the artwork for a unit, and turns it into paths. */
#include "paint/silhouette/art.h"

#include <math.h>

#define MARGIN 4.0
#define CAPTION_HEIGHT 20.0
#define LEAST_RADIUS 1.5
#define MAX_CORNERS 40
/* How far toward a corner the control points lie, if a right angle is to become a quarter circle. */
#define ARC_PULL 0.5523

enum {
    TANK_REAR = 4,
    VTOL_TURRET = 6,
    SUPERHEAVY_REAR = 6,
    PROTOMEK_GUN = 6,
    FIELD_GUNS = 1,
    MAX_SUITS = 6
};
static const double DECK_CENTRE = 146;

static ArtLayer *place(ArtScene *scene, const ArtGroup *group, int location, double x, double y)
{
    ArtLayer *layer = &scene->layers[scene->count++];
    *layer = (ArtLayer){group, location, x, y, 1, 1, false};
    return layer;
}

static void add(ArtScene *scene, const ArtGroup *group)
{
    place(scene, group, ART_NONE, 0, 0);
}

static void compose_mek(ArtScene *scene, MusterFigure figure, bool plain)
{
    if (figure == MUSTER_FIGURE_QUAD) {
        add(scene, &art_quad);
    } else {
        if (figure == MUSTER_FIGURE_TRIPOD)
            add(scene, &art_mek_third_leg);
        add(scene, &art_mek_legs);
        add(scene, &art_mek_arms);
        add(scene, &art_mek_torso);
    }
    if (plain)
        return;
    double top = figure == MUSTER_FIGURE_QUAD ? 272 : 324;
    place(scene, &art_mek_rear, ART_NONE, 0, top);
    scene->caption = ART_CAPTION_REAR;
    scene->caption_y = top + 48;
}

static void compose_vehicle(ArtScene *scene, const MusterSilhouette *silhouette, const ArtGroup *running_gear)
{
    bool six = silhouette->six_sided;
    int rear = six ? SUPERHEAVY_REAR : TANK_REAR, turret = rear + 1, front_turret = rear + 2;
    if (running_gear) {
        add(scene, running_gear);
        add(scene, &art_hull);
        add(scene, six ? &art_hull_six_sides : &art_hull_sides);
    } else {
        add(scene, &art_boat);
        add(scene, six ? &art_boat_six_sides : &art_boat_sides);
    }
    place(scene, running_gear ? &art_hull_rear : &art_boat_stern, rear, 0, 0);

    if (silhouette->regions[front_turret].present) {
        place(scene, &art_small_turret, front_turret, 0, DECK_CENTRE - 34);
        place(scene, &art_small_turret, turret, 0, DECK_CENTRE + 34)->scale_y = -1;
    } else if (silhouette->regions[turret].present) {
        place(scene, &art_turret, turret, 0, DECK_CENTRE);
    }
}

/* Where the INDEX-th of COUNT stands, in steps from the middle of its row. The last row is centred too. */
static double place_in_row(int index, int count, int per_row)
{
    int in_row = MIN(per_row, count - index / per_row * per_row);
    return index % per_row - (in_row - 1) / 2.0;
}

static void compose_squad(ArtScene *scene, const MusterSilhouette *silhouette)
{
    int count = 1;
    while (count < MAX_SUITS && silhouette->regions[count + 1].present)
        count++;
    int per_row = count > 4 ? 3 : 2;
    for (int i = 0; i < count; i++) {
        int row = i / per_row;
        place(scene, &art_battle_suit, i + 1, 102 * place_in_row(i, count, per_row), 148 * row);
    }
}

static void compose_platoon(ArtScene *scene, const MusterSilhouette *silhouette, bool plain)
{
    MusterGauge troopers = silhouette->regions[0].structure;
    int count = CLAMP(troopers.full, 1, ART_MAX_TROOPERS);
    int standing = troopers.full > 0 ? (int)ceil((double)troopers.left * count / troopers.full) : count;
    int per_row = count <= 4 ? count : count <= 10 ? (count + 1) / 2 : count <= 28 ? 7 : 8;
    double scale = 4.0 / MAX(per_row, 4), bottom = 0;
    for (int i = 0; i < count; i++) {
        int row = i / per_row;
        const ArtGroup *groups[] = {&art_person, &art_trooper_kit};
        for (int part = 0; part < (i < standing ? 2 : 1); part++) {
            ArtLayer *layer = place(scene, groups[part], 0, 64 * scale * place_in_row(i, count, per_row),
                                    140 * scale * row);
            layer->scale_x = layer->scale_y = scale;
            layer->fallen = i >= standing;
        }
        bottom = 140 * scale * (row + 1);
    }
    if (plain)
        return;
    scene->caption = ART_CAPTION_TROOPERS;
    scene->caption_y = bottom + CAPTION_HEIGHT / 2;
    if (silhouette->regions[FIELD_GUNS].present)
        place(scene, &art_field_gun, FIELD_GUNS, 0, bottom + CAPTION_HEIGHT + 14);
}

static void compose_layers(ArtScene *scene, const MusterSilhouette *silhouette, bool plain)
{
    static const ArtGroup *const main_groups[MUSTER_FIGURE_COUNT] = {
        [MUSTER_FIGURE_TRACKED] = &art_tracks,
        [MUSTER_FIGURE_WHEELED] = &art_wheels,
        [MUSTER_FIGURE_HOVER] = &art_skirt,
        [MUSTER_FIGURE_WIGE] = &art_ground_wings,
        [MUSTER_FIGURE_VTOL] = &art_vtol,
        [MUSTER_FIGURE_PROTOMEK] = &art_protomek,
        [MUSTER_FIGURE_FIGHTER] = &art_fighter,
        [MUSTER_FIGURE_AERODYNE] = &art_aerodyne,
        [MUSTER_FIGURE_SPHEROID] = &art_spheroid,
        [MUSTER_FIGURE_JUMPSHIP] = &art_jumpship,
        [MUSTER_FIGURE_WARSHIP] = &art_warship,
        [MUSTER_FIGURE_STATION] = &art_station,
        [MUSTER_FIGURE_HANDHELD] = &art_handheld,
        [MUSTER_FIGURE_PERSON] = &art_person,
        [MUSTER_FIGURE_EMPLACEMENT] = &art_emplacement,
    };
    const ArtGroup *group = main_groups[silhouette->figure];

    switch (silhouette->figure) {
    case MUSTER_FIGURE_BIPED:
    case MUSTER_FIGURE_TRIPOD:
    case MUSTER_FIGURE_QUAD:
        compose_mek(scene, silhouette->figure, plain);
        return;
    case MUSTER_FIGURE_TRACKED:
    case MUSTER_FIGURE_WHEELED:
    case MUSTER_FIGURE_HOVER:
    case MUSTER_FIGURE_WIGE:
    case MUSTER_FIGURE_NAVAL:
        compose_vehicle(scene, silhouette, group);
        return;
    case MUSTER_FIGURE_BATTLE_ARMOR:
        compose_squad(scene, silhouette);
        return;
    case MUSTER_FIGURE_INFANTRY:
        compose_platoon(scene, silhouette, plain);
        return;
    case MUSTER_FIGURE_VTOL:
        if (silhouette->regions[VTOL_TURRET].present)
            place(scene, &art_chin_turret, VTOL_TURRET, 0, 0);
        break;
    case MUSTER_FIGURE_PROTOMEK:
        if (silhouette->regions[PROTOMEK_GUN].present)
            add(scene, &art_protomek_gun);
        break;
    default:
        break;
    }
    place(scene, group, 0, 0, 0);
}

/* Fills CORNERS, of MAX_CORNERS, in the scene's coordinates, and returns how many there are. */
static int list_corners(const ArtShape *shape, ArtPoint *corners)
{
    const ArtPiece *piece = shape->piece;
    int count = 0;
    g_assert(2 * piece->point_count <= MAX_CORNERS);
    /* The left half comes first, from the bottom up, so that an open line runs through its top. */
    for (int i = piece->point_count - 1; piece->form == ART_SPAN && i >= 0; i--) {
        if (piece->points[i].x != 0) {
            corners[count] = piece->points[i];
            corners[count++].x *= -1;
        }
    }
    for (int i = 0; i < piece->point_count; i++)
        corners[count++] = piece->points[i];
    for (int i = 0; i < count; i++) {
        double x = corners[i].x, y = corners[i].y;
        cairo_matrix_transform_point(&shape->matrix, &x, &y);
        corners[i] = (ArtPoint){x, y, MAX(corners[i].radius, LEAST_RADIUS) * fabs(shape->matrix.xx)};
    }
    return count;
}

static void extend(ArtBounds *bounds, double x, double y)
{
    *bounds =
        (ArtBounds){MIN(bounds->left, x), MIN(bounds->top, y), MAX(bounds->right, x), MAX(bounds->bottom, y)};
}

static void measure_shape(const ArtShape *shape, void *data)
{
    ArtScene *scene = data;
    ArtPoint corners[MAX_CORNERS];
    int count = list_corners(shape, corners);
    for (int i = 0; i < count; i++) {
        extend(&scene->bounds, corners[i].x, corners[i].y);
        if (shape->piece->role <= ART_REAR)
            extend(&scene->plate_bounds[shape->piece->role][shape->location], corners[i].x, corners[i].y);
    }
}

void art_scene_compose(ArtScene *scene, const MusterSilhouette *silhouette, bool plain)
{
    const ArtBounds nothing = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    *scene = (ArtScene){.bounds = nothing};
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++)
        scene->plate_bounds[ART_PLATE][location] = scene->plate_bounds[ART_REAR][location] = nothing;

    compose_layers(scene, silhouette, plain);
    art_scene_visit(scene, measure_shape, scene);
    if (scene->caption != ART_CAPTION_NONE) {
        extend(&scene->bounds, -4 * CAPTION_HEIGHT, scene->caption_y + CAPTION_HEIGHT / 2);
        extend(&scene->bounds, 4 * CAPTION_HEIGHT, scene->caption_y);
    }
    extend(&scene->bounds, scene->bounds.left - MARGIN, scene->bounds.top - MARGIN);
    extend(&scene->bounds, scene->bounds.right + MARGIN, scene->bounds.bottom + MARGIN);
}

static void visit_piece(const ArtLayer *layer, const ArtPiece *piece, ArtShapeFunc visit, void *data)
{
    for (int mirrored = 0; mirrored <= (piece->form == ART_PAIR); mirrored++) {
        int location = mirrored ? piece->left : piece->right;
        ArtShape shape = {piece, layer, location == ART_OWN ? layer->location : location};
        cairo_matrix_init(&shape.matrix, mirrored ? -layer->scale_x : layer->scale_x, 0, 0, layer->scale_y,
                          layer->x, layer->y);
        for (int copy = 0; copy <= piece->repeat.more; copy++) {
            visit(&shape, data);
            cairo_matrix_translate(&shape.matrix, piece->repeat.x, piece->repeat.y);
        }
    }
}

void art_scene_visit(const ArtScene *scene, ArtShapeFunc visit, void *data)
{
    for (const ArtLayer *layer = scene->layers; layer < scene->layers + scene->count; layer++)
        for (int i = 0; i < layer->group->count; i++)
            visit_piece(layer, &layer->group->pieces[i], visit, data);
}

double art_scene_fit(const ArtScene *scene, cairo_t *cr, double width, double height)
{
    const ArtBounds *bounds = &scene->bounds;
    /* Cairo cannot recover from a scale of 0. */
    double scale =
        MIN(MAX(width, 1) / (bounds->right - bounds->left), MAX(height, 1) / (bounds->bottom - bounds->top));
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -(bounds->left + bounds->right) / 2, -(bounds->top + bounds->bottom) / 2);
    return scale;
}

/* Where the rounding of CORNER meets its edge to NEIGHBOUR. */
static ArtPoint rounding_end(ArtPoint corner, ArtPoint neighbour)
{
    float dx = neighbour.x - corner.x, dy = neighbour.y - corner.y, length = hypotf(dx, dy);
    float share = corner.radius / MAX(length, corner.radius + neighbour.radius);
    return (ArtPoint){corner.x + dx * share, corner.y + dy * share};
}

void art_shape_trace(const ArtShape *shape, cairo_t *cr)
{
    ArtPoint corners[MAX_CORNERS];
    int count = list_corners(shape, corners);
    bool open = shape->piece->role == ART_SEAM;

    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        ArtPoint corner = corners[i];
        if (open && (i == 0 || i == count - 1)) {
            cairo_line_to(cr, corner.x, corner.y);
            continue;
        }
        ArtPoint from = rounding_end(corner, corners[(i + count - 1) % count]);
        ArtPoint to = rounding_end(corner, corners[(i + 1) % count]);
        cairo_line_to(cr, from.x, from.y);
        cairo_curve_to(cr, from.x + (corner.x - from.x) * ARC_PULL, from.y + (corner.y - from.y) * ARC_PULL,
                       to.x + (corner.x - to.x) * ARC_PULL, to.y + (corner.y - to.y) * ARC_PULL, to.x, to.y);
    }
    if (!open)
        cairo_close_path(cr);
}
