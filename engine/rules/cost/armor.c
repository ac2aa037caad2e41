/* What plate costs. */
#include "costing.h"

#define CRAFT_CLASSES 6
#define SHIP_CLASSES 3
#define STANDARD_POINTS_PER_TON 16
#define PRIMITIVE_YIELD 0.66

static MusterEquipmentId plate_item(Plate plate)
{
    return muster_armor_of_type(plate.type, plate.clan);
}

static int weight_class(double tons, const double *limits, int classes)
{
    int found = 0;

    while (found < classes - 1 && tons >= limits[found])
        found++;
    return found;
}

static double ship_points_per_ton(const MusterDesign *design, Plate plate)
{
    static const double limits[SHIP_CLASSES - 1] = {150000, 250000};
    static const double standard[2][SHIP_CLASSES] = {{0.8, 0.6, 0.4}, {1, 0.7, 0.5}};
    double points = standard[plate.clan][weight_class(design->tons, limits, SHIP_CLASSES)];

    switch (plate.type) {
    case MUSTER_ARMOR_IMPROVED_FERRO_ALUMINUM:
        return points + 0.2;
    case MUSTER_ARMOR_FERRO_CARBIDE:
        return points + 0.4;
    case MUSTER_ARMOR_LAMELLOR_FERRO_CARBIDE:
        return points + 0.6;
    case MUSTER_ARMOR_PRIMITIVE_AEROSPACE:
        return points * PRIMITIVE_YIELD;
    default:
        return points;
    }
}

static double craft_points_per_ton(const MusterDesign *design, Plate plate)
{
    static const double spheroid[CRAFT_CLASSES - 1] = {12500, 20000, 35000, 50000, 65000},
                                                 aerodyne[CRAFT_CLASSES - 1] = {6000, 9500, 12500, 17500,
                                                                                25000};
    static const double standard[2][CRAFT_CLASSES] = {{16, 14, 12, 10, 8, 6}, {20, 17, 14, 12, 10, 7}};
    MusterEquipmentId item = plate_item(plate);
    const double *limits = design->motion == MUSTER_MOTION_SPHEROID ? spheroid : aerodyne;
    double points = standard[muster_equipment(item)->tech == MUSTER_TECH_CLAN]
                            [weight_class(design->tons, limits, CRAFT_CLASSES)];
    double on_fighters = muster_material(item)->points_per_ton;

    if (plate.type == MUSTER_ARMOR_PRIMITIVE_AEROSPACE)
        return points * PRIMITIVE_YIELD;
    return on_fighters > 0 ? points * on_fighters / STANDARD_POINTS_PER_TON : points;
}

/* 0 for plate that is sold by the point. */
static double points_per_ton(const MusterDesign *design, Plate plate)
{
    const MusterEquipment *item = muster_equipment(plate_item(plate));

    if (!is_vessel(design) || !muster_equipment_is(item, MUSTER_IS_FOR_LARGE_CRAFT))
        return muster_material(plate_item(plate))->points_per_ton;
    return design->shape == MUSTER_SHAPE_CAPITAL_SHIP ? ship_points_per_ton(design, plate)
                                                      : craft_points_per_ton(design, plate);
}

double muster_price_armor_point(const MusterDesign *design, int location)
{
    Plate plate = design->construction->plate[location];
    double per_ton = points_per_ton(design, plate), price = muster_equipment(plate_item(plate))->cost;

    if (design->family == MUSTER_FAMILY_INFANTRY)
        return 0;
    if (design->family == MUSTER_FAMILY_PROTOMEK && per_ton > 0)
        return muster_equipment(muster_armor_of_type(MUSTER_ARMOR_PROTOMEK, true))->cost;
    return per_ton > 0 ? price / per_ton : price;
}

/* A vessel's hull gives it some points for nothing. */
static double bought_points(const MusterDesign *design, double points)
{
    const MusterConstruction *construction = design->construction;
    bool ship = design->shape == MUSTER_SHAPE_CAPITAL_SHIP;

    if (!is_vessel(design))
        return points;
    if (ship ? construction->aero.capital.drive == DRIVE_PRIMITIVE
             : construction->plate[0].type == MUSTER_ARMOR_PRIMITIVE_AEROSPACE)
        points = ceil(points / PRIMITIVE_YIELD);
    return points - (ship ? 6 * round(design->integrity / 10.0) : 4.0 * design->integrity);
}

/* Plate of one kind is bought in whole steps of weight. */
void costing_add_armor(Costing *costing)
{
    const MusterDesign *design = costing->design;
    Plate plate = costing->construction->plate[0];
    double per_ton = points_per_ton(design, plate), points = 0, price = 0;
    bool by_weight =
        per_ton > 0 && !costing->construction->patchwork && design->family != MUSTER_FAMILY_PROTOMEK;

    for (int at = 0; at < design->location_count; at++) {
        const MusterLocation *location = &design->locations[at];
        double here = location->present ? (double)location->armor + location->rear : 0;

        points += here;
        if (!by_weight)
            price += here * muster_price_armor_point(design, at);
    }
    if (by_weight)
        price = next_weight_step(design, bought_points(design, points) / per_ton) *
                muster_equipment(plate_item(plate))->cost;
    costing_add(costing, PART_ARMOR, price);
}
