/* What the readers of all families share. Each reader fills in the builder, and leaves faults in the file. */
#pragma once

#include "blocks.h"
#include "engine/design/builder.h"

#define BLK_MOST_MOVEMENT 999
#define BLK_UNSTATED (-1)

typedef struct {
    BlkFile file;
    DesignBuilder builder;
    int extra_theaters, extra_drones; /* old files list each on a line of its own */
} BlkReading;

/* The readers that <UnitType> chooses between. Before one runs, the family, shape, names, year, tech base,
 * quirks and any stated value are set. After it, transporters and slotless equipment are read. */
void blk_read_vehicle(BlkReading *reading);
void blk_read_battle_armor(BlkReading *reading);
void blk_read_infantry(BlkReading *reading);
void blk_read_protomek(BlkReading *reading);
void blk_read_emplacement(BlkReading *reading);
void blk_read_handheld(BlkReading *reading);
void blk_read_fighter(BlkReading *reading);
void blk_read_fixed_wing_support(BlkReading *reading);
void blk_read_small_craft(BlkReading *reading);
void blk_read_dropship(BlkReading *reading);
void blk_read_capital_ship(BlkReading *reading);

/* Common blocks. */

void blk_read_identity(BlkReading *reading);
void blk_read_transporters(BlkReading *reading);
/* MUSTER_MOTION_NONE if TEXT names no motion. */
MusterMotion blk_motion_of(Slice text);
/* One of COUNT numbered kinds. A number beyond them belongs to a newer MegaMek, and leaves the design
 * unscored. */
int blk_read_code(BlkReading *reading, const char *tag, int count);
/* These require their blocks. */
void blk_read_motion(BlkReading *reading);
void blk_read_tonnage(BlkReading *reading);
/* Its type and tech base. The rating is the family's to work out. */
void blk_read_engine(BlkReading *reading);
void blk_read_structure_type(BlkReading *reading);
/* The type of plate, which is USUAL if the file names none or the standard kind. NAMES gives the lower-case
 * name by which patchwork blocks know each location, or NULL. */
void blk_read_plate(BlkReading *reading, MusterArmorType usual,
                    const char *const names[MUSTER_MAX_LOCATIONS]);
/* A support vehicle's tech ratings, barrier rating and fire control. It follows blk_read_plate(). */
void blk_read_support(BlkReading *reading);

/* Equipment. */

/* One line of an equipment block. */
typedef struct {
    MusterEquipmentId equipment;
    MusterMountFlags flags;
    bool opens_bay; /* "(B)": the first weapon of a large craft's bay */
    int facing;     /* or BLK_UNSTATED */
    int shots;      /* or BLK_UNSTATED */
    double size;
} BlkItem;

/* MUSTER_NO_EQUIPMENT, leaving the design unscored, if nothing has that name. */
MusterEquipmentId blk_find_equipment(BlkReading *reading, Slice name);
/* The next line that names something known. Others leave the design unscored. */
bool blk_next_item(BlkReading *reading, BlkLines *lines, BlkItem *item);
/* Mounts the item with its size, rounds and facing, in no slot. Returns the mount. */
int blk_mount_item(BlkReading *reading, const BlkItem *item, int location);
/* The lines of a location's equipment block. */
BlkLines blk_equipment_lines(BlkReading *reading, const char *location_name);
/* Mounts each item, and offers it one of ROOM slots. */
void blk_read_equipment(BlkReading *reading, BlkLines lines, int location, int room);
/* Mounts something that MegaMek adds while loading, and offers it one of ROOM slots. */
void blk_imply(BlkReading *reading, MusterEquipmentId equipment, int location, int room);
/* Adds those extras to the size of what they belong to, once all is mounted. */
void blk_count_extras(BlkReading *reading);
