/* From a design and its condition to what a silhouette shows. */
#include "paint/silhouette/silhouette.h"

static MusterFigure vehicle_figure(MusterMotion motion)
{
    switch (motion) {
    case MUSTER_MOTION_WHEELED:
    case MUSTER_MOTION_RAIL:
        return MUSTER_FIGURE_WHEELED;
    case MUSTER_MOTION_HOVER:
    case MUSTER_MOTION_MAGLEV:
        return MUSTER_FIGURE_HOVER;
    case MUSTER_MOTION_WIGE:
        return MUSTER_FIGURE_WIGE;
    case MUSTER_MOTION_NAVAL:
    case MUSTER_MOTION_HYDROFOIL:
    case MUSTER_MOTION_SUBMARINE:
        return MUSTER_FIGURE_NAVAL;
    case MUSTER_MOTION_VTOL:
        return MUSTER_FIGURE_VTOL;
    default:
        return MUSTER_FIGURE_TRACKED;
    }
}

MusterFigure muster_figure_for(MusterFamily family, MusterMotion motion)
{
    static const MusterFigure by_family[MUSTER_FAMILY_COUNT] = {
        [MUSTER_FAMILY_MEK] = MUSTER_FIGURE_BIPED,
        [MUSTER_FAMILY_BATTLE_ARMOR] = MUSTER_FIGURE_BATTLE_ARMOR,
        [MUSTER_FAMILY_INFANTRY] = MUSTER_FIGURE_INFANTRY,
        [MUSTER_FAMILY_PROTOMEK] = MUSTER_FIGURE_PROTOMEK,
        [MUSTER_FAMILY_FIGHTER] = MUSTER_FIGURE_FIGHTER,
        [MUSTER_FAMILY_CONVENTIONAL_FIGHTER] = MUSTER_FIGURE_FIGHTER,
        [MUSTER_FAMILY_FIXED_WING_SUPPORT] = MUSTER_FIGURE_FIGHTER,
        [MUSTER_FAMILY_SMALL_CRAFT] = MUSTER_FIGURE_AERODYNE,
        [MUSTER_FAMILY_DROPSHIP] = MUSTER_FIGURE_AERODYNE,
        [MUSTER_FAMILY_JUMPSHIP] = MUSTER_FIGURE_JUMPSHIP,
        [MUSTER_FAMILY_WARSHIP] = MUSTER_FIGURE_WARSHIP,
        [MUSTER_FAMILY_STATION] = MUSTER_FIGURE_STATION,
        [MUSTER_FAMILY_GUN_EMPLACEMENT] = MUSTER_FIGURE_EMPLACEMENT,
        [MUSTER_FAMILY_HANDHELD] = MUSTER_FIGURE_HANDHELD,
    };
    if (family == MUSTER_FAMILY_VEHICLE || family == MUSTER_FAMILY_SUPPORT_VEHICLE)
        return vehicle_figure(motion);
    if (family == MUSTER_FAMILY_MEK && motion == MUSTER_MOTION_QUAD)
        return MUSTER_FIGURE_QUAD;
    if (family == MUSTER_FAMILY_MEK && motion == MUSTER_MOTION_TRIPOD)
        return MUSTER_FIGURE_TRIPOD;
    if (by_family[family] == MUSTER_FIGURE_AERODYNE && motion == MUSTER_MOTION_SPHEROID)
        return MUSTER_FIGURE_SPHEROID;
    return by_family[family];
}

/* The location on which an aerospace unit's structural integrity is shown. */
static int hull_location(MusterShape shape)
{
    switch (shape) {
    case MUSTER_SHAPE_SMALL_CRAFT:
        return 4;
    case MUSTER_SHAPE_FIGHTER:
        return 5;
    case MUSTER_SHAPE_CAPITAL_SHIP:
        return 6;
    default:
        return MUSTER_NO_REGION;
    }
}

static MusterRegion read_region(const MusterDesign *design, const MusterCondition *condition, int location)
{
    const MusterLocation *built = &design->locations[location];
    MusterRegion region = {
        .present = built->present,
        .key = muster_location_key(design, location),
        .armor = {built->armor, built->armor},
        .rear = {built->rear, built->rear},
        .structure = {built->structure, built->structure},
    };
    if (!condition)
        return region;

    const MusterLocationState *state = &condition->locations[location];
    region.armor.left = state->armor;
    region.rear.left = state->rear;
    region.structure.left = state->structure;
    region.flags = state->flags;
    for (int slot = 0; slot < built->slot_count; slot++)
        region.hit_slots += muster_condition_slot_hit(condition, design, location, slot);
    return region;
}

void muster_silhouette_init(MusterSilhouette *silhouette, const MusterDesign *design,
                            const MusterCondition *condition)
{
    *silhouette = (MusterSilhouette){
        .figure = muster_figure_for(design->family, design->motion),
        .six_sided = design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK,
    };
    for (int location = 0; location < design->location_count; location++)
        silhouette->regions[location] = read_region(design, condition, location);

    int hull = hull_location(design->shape);
    if (hull != MUSTER_NO_REGION) {
        int lost = condition ? condition->hits[MUSTER_HIT_INTEGRITY] : 0;
        silhouette->regions[hull].structure =
            (MusterGauge){MAX(design->integrity - lost, 0), design->integrity};
    }
    /* Every platoon has the location, but few have guns in it. */
    if (design->shape == MUSTER_SHAPE_INFANTRY && design->locations[1].slot_count == 0)
        silhouette->regions[1].present = false;
}

static bool same_gauge(MusterGauge a, MusterGauge b)
{
    return a.left == b.left && a.full == b.full;
}

bool muster_silhouette_equal(const MusterSilhouette *a, const MusterSilhouette *b)
{
    for (int location = 0; location < MUSTER_MAX_LOCATIONS; location++) {
        const MusterRegion *x = &a->regions[location], *y = &b->regions[location];
        if (x->present != y->present || x->flags != y->flags || x->hit_slots != y->hit_slots ||
            !same_gauge(x->armor, y->armor) || !same_gauge(x->rear, y->rear) ||
            !same_gauge(x->structure, y->structure))
            return false;
    }
    return a->figure == b->figure && a->six_sided == b->six_sided;
}
