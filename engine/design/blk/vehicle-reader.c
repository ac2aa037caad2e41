/* Combat and support vehicles that drive, float or hang from a rotor. */
#include "reading.h"

#include <math.h>

#define SLOTS_IN_A_LOCATION 25
#define LEAST_ENGINE_RATING 10

/* Locations as blocks name them. Turrets follow. */
static const char *const tank_sides[] = {"body", "front", "right", "left", "rear", "rotor"};
static const char *const superheavy_sides[] = {"body",       "front",     "front right", "front left",
                                               "rear right", "rear left", "rear"};
enum {
    SUPERHEAVY_REAR_RIGHT = 4,
    SUPERHEAVY_REAR_LEFT,
};

static bool is_superheavy(const MusterDesign *design)
{
    switch (design->motion) {
    case MUSTER_MOTION_HOVER:
        return design->tons > 50;
    case MUSTER_MOTION_WHEELED:
    case MUSTER_MOTION_WIGE:
        return design->tons > 80;
    case MUSTER_MOTION_TRACKED:
        return design->tons > 100;
    case MUSTER_MOTION_NAVAL:
    case MUSTER_MOTION_SUBMARINE:
        return design->tons > 300;
    default:
        return false;
    }
}

/* Which band of WIDTH tons the mass falls in, from 0. */
static int band(double tons, double width)
{
    return MAX((int)ceil(tons / width) - 1, 0);
}

/* What the motive system takes off the engine rating that a speed needs. */
static int suspension_factor(MusterMotion motion, double tons)
{
    int tens = band(tons, 10);

    switch (motion) {
    case MUSTER_MOTION_WHEELED:
        return tons <= 80 ? 20 : 40;
    case MUSTER_MOTION_HOVER:
        return tons <= 40 ? 40 + 45 * tens : 235 + (tons <= 50 ? 0 : 45 * (band(tons - 50, 25) + 1));
    case MUSTER_MOTION_VTOL:
        return tons <= 30 ? 50 + 45 * tens : 185 + 45 * band(tons - 30, 20);
    case MUSTER_MOTION_WIGE:
        return tons <= 45 ? 45 + 35 * band(tons, 15)
                          : 140 + (tons <= 80 ? 0 : 35 * (band(tons - 80, 30) + 1));
    case MUSTER_MOTION_HYDROFOIL:
        return (tons <= 40 ? 60 : 75) + 45 * MIN(tens, 9);
    case MUSTER_MOTION_NAVAL:
    case MUSTER_MOTION_SUBMARINE:
        return tons <= 300 ? 30 : tens + 1 + (tens + 1) % 5;
    default:
        return 0;
    }
}

static int engine_rating(const MusterDesign *design, const Engine *engine)
{
    double rating = design->walk * floor(design->tons) - suspension_factor(design->motion, design->tons);

    if (design->walk == 0 && engine->type == ENGINE_NONE)
        return 0;
    return (int)ceil(CLAMP(rating, LEAST_ENGINE_RATING, BLK_MOST_COUNT) / 5) * 5;
}

/* The number of armour figures tells how many turrets there are. */
static void read_locations(BlkReading *reading, const char *names[MUSTER_MAX_LOCATIONS])
{
    MusterDesign *design = &reading->builder.design;
    int turret = vehicle_turret(design), most_turrets = design->shape == MUSTER_SHAPE_VTOL ? 1 : 2;
    int armor[MUSTER_MAX_LOCATIONS] = {0};
    int count = 1 + blk_integers(&reading->file, "armor", armor + 1, turret - 1, turret - 1 + most_turrets);
    int turrets = MAX(count - turret, 0);

    design->location_count = count;
    for (int location = 0; location < count; location++) {
        design->locations[location] = (MusterLocation){
            .present = true,
            .armor = armor[location],
            .structure = location == VEHICLE_BODY ? 0 : (int)ceil(design->tons / 10),
        };
        if (location < turret)
            names[location] =
                (design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK ? superheavy_sides : tank_sides)[location];
        else
            names[location] = turrets == 1 ? "turret" : location == turret ? "rear turret" : "front turret";
    }
}

static void read_location_equipment(BlkReading *reading, const char *name, int location)
{
    blk_read_equipment(reading, blk_equipment_lines(reading, name), location, SLOTS_IN_A_LOCATION);
}

static void read_equipment(BlkReading *reading, const char *const names[MUSTER_MAX_LOCATIONS])
{
    const MusterDesign *design = &reading->builder.design;
    const Plate *plate = &reading->builder.construction.plate[VEHICLE_BODY];
    /* MegaMek gives a superheavy combat vehicle its rear left equipment on both sides. */
    bool mirrored = design->family == MUSTER_FAMILY_VEHICLE && design->shape == MUSTER_SHAPE_SUPERHEAVY_TANK;

    if (plate->type == MUSTER_ARMOR_VEHICULAR_STEALTH)
        blk_imply(reading, muster_armor_of_type(plate->type, false), VEHICLE_BODY, SLOTS_IN_A_LOCATION);
    for (int location = VEHICLE_FRONT; location < design->location_count; location++)
        read_location_equipment(
            reading, names[mirrored && location == SUPERHEAVY_REAR_RIGHT ? SUPERHEAVY_REAR_LEFT : location],
            location);
    read_location_equipment(reading, names[VEHICLE_BODY], VEHICLE_BODY);
}

/* For a weight that no rule reads. */
static void check_tons(BlkFile *file, const char *tag)
{
    blk_number(file, tag, 0, MOST_TONS);
}

static void read_fittings(BlkFile *file, VehicleConstruction *vehicle)
{
    vehicle->no_control_systems = blk_has(file, "hasnocontrolsystems");
    vehicle->extra_seats = blk_integer(file, "extra_seats", 0, 0, BLK_MOST_COUNT);
    check_tons(file, "basechassisturretweight");
    check_tons(file, "basechassisturret2weight");
    vehicle->sponson_tons = blk_number(file, "basechassissponsonpintleweight", 0, MOST_TONS);
}

static bool needs_crew(const MusterEquipment *item)
{
    return item->kind == MUSTER_KIND_WEAPON || item->type == MUSTER_ITEM_COMMUNICATIONS ||
           item->type == MUSTER_ITEM_MASH || item->type == MUSTER_ITEM_FIELD_BASE ||
           item->type == MUSTER_ITEM_FIELD_KITCHEN;
}

/* Jumping, being a trailer and having a crew follow from the equipment. */
static void survey_equipment(DesignBuilder *builder)
{
    MusterDesign *design = &builder->design;
    VehicleConstruction *vehicle = &builder->construction.vehicle;
    bool crewed = builder->construction.engine.type != ENGINE_NONE || vehicle->extra_seats > 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(design->mounts[mount].equipment);

        design->jump += item->type == MUSTER_ITEM_JUMP_JET;
        vehicle->trailer |=
            item->type == MUSTER_ITEM_TRAILER && design->family == MUSTER_FAMILY_SUPPORT_VEHICLE;
        crewed |= needs_crew(item);
    }
    design->crew_kind = crewed || !vehicle->trailer ? MUSTER_CREW_VEHICLE : MUSTER_CREW_NONE;
}

void blk_read_vehicle(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    MusterConstruction *construction = &reading->builder.construction;
    const char *names[MUSTER_MAX_LOCATIONS] = {0};

    blk_read_tonnage(reading);
    blk_read_motion(reading);
    if (design->family == MUSTER_FAMILY_VEHICLE && design->shape == MUSTER_SHAPE_TANK &&
        is_superheavy(design))
        design->shape = MUSTER_SHAPE_SUPERHEAVY_TANK;
    design->walk = blk_integer(file, blk_required(file, "cruisemp"), 0, 0, BLK_MOST_MOVEMENT);
    blk_read_engine(reading);
    construction->engine.rating = engine_rating(design, &construction->engine);
    blk_read_structure_type(reading);
    read_locations(reading, names);
    blk_read_plate(reading, MUSTER_ARMOR_STANDARD, names);
    if (design->family == MUSTER_FAMILY_SUPPORT_VEHICLE) {
        blk_read_support(reading);
        check_tons(file, "fuel");
    } else {
        construction->vehicle.trailer = blk_has(file, "trailer");
    }
    read_fittings(file, &construction->vehicle);
    read_equipment(reading, names);
    survey_equipment(&reading->builder);
}
