/* Gun emplacements and handheld weapons: guns in a single location, with no structure. */
#include "reading.h"

#define SLOTS 100

void blk_read_emplacement(BlkReading *reading)
{
    MusterDesign *design = &reading->builder.design;
    BlkLines lines = blk_equipment_lines(reading, "guns");
    BlkItem item;

    design->crew_kind = MUSTER_CREW_VEHICLE;
    design->location_count = 1;
    design->locations[0].present = true;
    blk_check_integer(&reading->file, "turret", 0, G_MAXINT);
    while (blk_next_item(reading, &lines, &item)) {
        int mount = blk_mount_item(reading, &item, 0);

        /* MegaMek gives each item one slot as a vehicle's, and another as an emplacement's. */
        builder_offer_slot(&reading->builder, mount, SLOTS);
        builder_offer_slot(&reading->builder, mount, SLOTS);
    }
}

void blk_read_handheld(BlkReading *reading)
{
    MusterDesign *design = &reading->builder.design;

    blk_read_tonnage(reading);
    design->crew_kind = MUSTER_CREW_NONE;
    design->location_count = 1;
    design->locations[0].present = true;
    design->locations[0].armor = blk_integer(&reading->file, "armor", 0, 0, BLK_MOST_COUNT);
    blk_read_equipment(reading, blk_equipment_lines(reading, "gun"), 0, SLOTS);
}
