/* ProtoMeks. Their slots hold only systems: equipment has none. */
#include "reading.h"

#include <math.h>

#define HEAVIEST_STANDARD 9
#define HEAVIEST 15
#define LARGEST_UNROUNDED_RATING 40
#define LARGEST_RATING 400

static const struct {
    const char *tag;
    MusterSystem system;
    int slots;
} locations[PROTO_LOCATION_COUNT] = {
    [PROTO_BODY] = {"body equipment"},
    [PROTO_HEAD] = {"head equipment", MUSTER_SYSTEM_PROTO_HEAD, 2},
    [PROTO_TORSO] = {"torso equipment", MUSTER_SYSTEM_PROTO_TORSO, 3},
    [PROTO_RIGHT_ARM] = {"right arm equipment", MUSTER_SYSTEM_PROTO_ARM, 2},
    [PROTO_LEFT_ARM] = {"left arm equipment", MUSTER_SYSTEM_PROTO_ARM, 2},
    [PROTO_LEGS] = {"legs equipment", MUSTER_SYSTEM_PROTO_LEG, 3},
    [PROTO_MAIN_GUN] = {"main gun equipment"},
};

static int structure_of(const MusterDesign *design, int location)
{
    /* For each two tons from 2. */
    static const uint8_t quad_legs[] = {4, 5, 8, 9, 12, 13, 14};
    int tons = CLAMP((int)design->tons, 2, HEAVIEST);

    switch (location) {
    case PROTO_BODY:
        return 0;
    case PROTO_TORSO:
        return (int)design->tons;
    case PROTO_LEGS:
        return design->motion == MUSTER_MOTION_QUAD ? quad_legs[tons / 2 - 1] : tons / 2 + 1;
    case PROTO_MAIN_GUN:
        return design->tons > HEAVIEST_STANDARD ? 2 : 1;
    default:
        return (tons + 2) / 4;
    }
}

/* The last armour figure is there only for a main gun. */
static void read_locations(BlkReading *reading)
{
    MusterDesign *design = &reading->builder.design;
    int armor[PROTO_LOCATION_COUNT] = {0};

    design->location_count = 1 + blk_integers(&reading->file, "armor", armor + 1, PROTO_LEGS, PROTO_MAIN_GUN);
    for (int location = 0; location < design->location_count; location++) {
        MusterSlot slot = {MUSTER_NO_MOUNT, MUSTER_NO_MOUNT, locations[location].system};

        if (design->motion == MUSTER_MOTION_QUAD && slot.system == MUSTER_SYSTEM_PROTO_ARM)
            continue;
        design->locations[location] = (MusterLocation){
            .present = true, .armor = armor[location], .structure = structure_of(design, location)};
        for (int i = 0; i < locations[location].slots; i++)
            builder_add_slot(&reading->builder, location, slot);
    }
}

static bool belongs_in_body(const MusterEquipment *item)
{
    return item->kind == MUSTER_KIND_AMMO || item->type == MUSTER_ITEM_JUMP_JET ||
           item->type == MUSTER_ITEM_UMU || item->type == MUSTER_ITEM_MASC;
}

static void read_equipment(BlkReading *reading, int location)
{
    BlkLines lines = blk_lines(&reading->file, locations[location].tag);
    bool present = reading->builder.design.locations[location].present;
    BlkItem item;

    while (blk_next_item(reading, &lines, &item))
        blk_mount_item(reading, &item,
                       !present || belongs_in_body(muster_equipment(item.equipment)) ? PROTO_BODY : location);
}

static int engine_rating(const MusterDesign *design)
{
    int rating = (int)CLAMP(protomek_rating_needed(design), 1, LARGEST_RATING);

    return rating > LARGEST_UNROUNDED_RATING ? (rating + 4) / 5 * 5 : rating;
}

void blk_read_protomek(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    MusterConstruction *construction = &reading->builder.construction;

    blk_read_tonnage(reading);
    blk_read_motion(reading);
    design->walk = blk_integer(file, blk_required(file, "cruisemp"), 0, 0, BLK_MOST_MOVEMENT);
    design->jump = blk_integer(file, "jumpingmp", 0, 0, BLK_MOST_MOVEMENT);
    construction->engine = (Engine){engine_rating(design), ENGINE_FUSION, design->clan};
    blk_read_plate(reading, MUSTER_ARMOR_PROTOMEK, NULL);
    read_locations(reading);
    for (int location = 0; location < design->location_count; location++)
        read_equipment(reading, location);
}
