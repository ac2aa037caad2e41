/* Blocks that all aerospace families have. */
#include "aero-reading.h"

#define DOUBLE_SINKS 1

static MusterEquipmentId read_sink_type(BlkReading *reading)
{
    const MusterDesign *design = &reading->builder.design;

    /* Whatever their files say, air-breathers have single heat sinks. */
    if (design->family == MUSTER_FAMILY_CONVENTIONAL_FIGHTER ||
        design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT ||
        blk_integer(&reading->file, blk_required(&reading->file, "sink_type"), 0, 0, DOUBLE_SINKS) == 0)
        return MUSTER_ID_HEAT_SINK;
    return design->clan ? MUSTER_ID_CLAN_DOUBLE_HEAT_SINK : MUSTER_ID_IS_DOUBLE_HEAT_SINK;
}

void aero_read_frame(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    MusterConstruction *construction = &reading->builder.construction;

    blk_read_tonnage(reading);
    blk_read_structure_type(reading);
    if (design->family != MUSTER_FAMILY_JUMPSHIP && design->family != MUSTER_FAMILY_STATION)
        design->walk = blk_integer(file, blk_required(file, "safethrust"), 0, 0, BLK_MOST_MOVEMENT);
    if (design->family != MUSTER_FAMILY_FIXED_WING_SUPPORT)
        design->heat_sinks = blk_integer(file, blk_required(file, "heatsinks"), 0, 0, BLK_MOST_COUNT);
    construction->heat_sink = read_sink_type(reading);
    construction->aero.fuel = blk_integer(file, blk_required(file, "fuel"), 0, 0, G_MAXINT);
    construction->aero.original_year = blk_integer(file, "originalbuildyear", 0, G_MININT, G_MAXINT);
    if (construction->aero.original_year <= 0)
        construction->aero.original_year = design->year;
}

void aero_read_locations(BlkReading *reading, int count)
{
    MusterDesign *design = &reading->builder.design;
    bool capital = design->shape == MUSTER_SHAPE_CAPITAL_SHIP;
    int armored = capital ? SHIP_AFT_RIGHT + 1 : AERO_AFT + 1;
    int armor[MUSTER_MAX_LOCATIONS] = {0};

    blk_integers(&reading->file, "armor", armor, armored, armored);
    design->location_count = count;
    for (int location = 0; location < count; location++)
        design->locations[location] = (MusterLocation){.present = true, .armor = armor[location]};
    /* MegaMek takes the second of four figures for the right side. */
    if (!capital) {
        design->locations[AERO_LEFT].armor = armor[AERO_RIGHT];
        design->locations[AERO_RIGHT].armor = armor[AERO_LEFT];
    }
}

int aero_mount_item(BlkReading *reading, const BlkItem *item, int location)
{
    int mount = blk_mount_item(reading, item, location);

    builder_offer_slot(&reading->builder, mount, aero_slots_in(location));
    return mount;
}
