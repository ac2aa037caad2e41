/* A line of an equipment block is a name among marks: "(R) (B) Name (ST):OMNI:SIZE:2.0". */
#include "reading.h"

#define REAR_HEXSIDE 3
#define MOST_DOUBTFUL_MARKS 3

static MusterEquipmentId look_up(const BlkReading *reading, Slice name)
{
    return muster_equipment_find_for(name.text, name.length, reading->builder.design.clan);
}

MusterEquipmentId blk_find_equipment(BlkReading *reading, Slice name)
{
    MusterEquipmentId equipment = look_up(reading, name);

    if (equipment == MUSTER_NO_EQUIPMENT)
        builder_set_unknown(&reading->builder, name.text, name.length);
    return equipment;
}

static bool parse_shots(Slice text, BlkItem *item)
{
    int shots;

    if (!slice_to_integer(text, &shots) || shots < 0 || shots > BLK_MOST_COUNT)
        return false;
    item->shots = shots;
    return true;
}

/* MARK followed the last colon of what is now REST. */
static bool read_colon_mark(Slice mark, Slice *rest, BlkItem *item)
{
    static const char *const words[] = {"OMNI", "Body", "LA", "RA", "TU", "DWP", "SSWM", "APM"};
    static const MusterMountFlags flags[] = {
        MUSTER_MOUNT_POD,    MUSTER_MOUNT_SUIT_BODY,  MUSTER_MOUNT_SUIT_LEFT_ARM, MUSTER_MOUNT_SUIT_RIGHT_ARM,
        MUSTER_MOUNT_TURRET, MUSTER_MOUNT_DETACHABLE, MUSTER_MOUNT_SQUAD_SUPPORT, MUSTER_MOUNT_ANTI_PERSONNEL,
    };
    int word = slice_index(mark, words, G_N_ELEMENTS(words));

    if (word >= 0) {
        item->flags |= flags[word];
        return true;
    }
    if (slice_take_prefix(&mark, "Shots"))
        return slice_take_suffix(&mark, "#") && parse_shots(mark, item);
    return slice_take_suffix(rest, ":SIZE") && slice_to_number(mark, &item->size) && item->size >= 0;
}

static void take_colon_marks(Slice *name, BlkItem *item)
{
    for (;;) {
        Slice rest = *name;
        Slice mark = slice_take_last(&rest, ':');

        if (rest.length == 0 || !read_colon_mark(mark, &rest, item))
            return;
        *name = rest;
    }
}

/* These endings are marks only where they are no part of the name. */
static bool take_doubtful_mark(Slice *name, BlkItem *item)
{
    static const char *const hexsides[] = {"F", "FR", "RR", "R", "RL", "FL"};
    static const char *const turrets[] = {"T", "ST", "PT"};
    static const MusterMountFlags turret_flags[] = {MUSTER_MOUNT_TURRET, MUSTER_MOUNT_SPONSON,
                                                    MUSTER_MOUNT_PINTLE};
    bool bracketed = slice_take_suffix(name, ")");
    Slice mark = slice_take_last(name, bracketed ? '(' : ':');
    int hexside = slice_index(mark, hexsides, G_N_ELEMENTS(hexsides));
    int turret = slice_index(mark, turrets, G_N_ELEMENTS(turrets));

    if (bracketed && hexside >= 0)
        item->facing = hexside;
    else if (bracketed && turret >= 0)
        item->flags |= turret_flags[turret];
    else if (!parse_shots(mark, item))
        return false;
    return name->length > 0;
}

/* Old files list each added theatre or drone, where new ones give the main item a size. */
static bool count_extra(BlkReading *reading, Slice name)
{
    if (slice_is(name, "MASH Operation Theater"))
        reading->extra_theaters++;
    else if (slice_is(name, "ISDroneExtra") || slice_is(name, "CLDroneExtra"))
        reading->extra_drones++;
    else
        return false;
    return true;
}

static bool parse_item(BlkReading *reading, Slice name, BlkItem *item)
{
    Slice whole;

    *item = (BlkItem){.facing = BLK_UNSTATED, .shots = BLK_UNSTATED};
    if (slice_take_prefix(&name, "(R)"))
        item->flags |= MUSTER_MOUNT_REAR;
    item->opens_bay = slice_take_prefix(&name, "(B)");
    take_colon_marks(&name, item);
    if (count_extra(reading, name))
        return false;
    whole = name;
    for (int marks = 0; (item->equipment = look_up(reading, name)) == MUSTER_NO_EQUIPMENT; marks++) {
        if (marks == MOST_DOUBTFUL_MARKS || !take_doubtful_mark(&name, item)) {
            builder_set_unknown(&reading->builder, whole.text, whole.length);
            return false;
        }
    }
    if (item->size == 0)
        item->size = muster_equipment_is(muster_equipment(item->equipment), MUSTER_IS_VARIABLE_SIZE)
                         ? slice_size_in_name(name, BLK_MOST_COUNT)
                         : 1;
    return true;
}

bool blk_next_item(BlkReading *reading, BlkLines *lines, BlkItem *item)
{
    Slice line;

    while (blk_next_line(lines, &line)) {
        if (parse_item(reading, line, item))
            return true;
    }
    return false;
}

int blk_mount_item(BlkReading *reading, const BlkItem *item, int location)
{
    const MusterEquipment *equipment = muster_equipment(item->equipment);
    int index = builder_add_mount(&reading->builder, item->equipment, location, item->flags);
    MusterMount *mount = builder_mount(&reading->builder, index);

    mount->size = item->size;
    if (item->facing != BLK_UNSTATED)
        mount->facing = item->facing;
    else if (item->flags & MUSTER_MOUNT_REAR)
        mount->facing = REAR_HEXSIDE;
    if (equipment->kind == MUSTER_KIND_AMMO && item->shots != BLK_UNSTATED) {
        mount->shots = item->shots;
        mount->size = item->shots * equipment->kg_per_shot / 1000;
    }
    return index;
}

BlkLines blk_equipment_lines(BlkReading *reading, const char *location_name)
{
    char tag[BLK_MAX_TAG_LENGTH];

    g_stpcpy(g_stpcpy(tag, location_name), " equipment");
    return blk_lines(&reading->file, tag);
}

void blk_read_equipment(BlkReading *reading, BlkLines lines, int location, int room)
{
    BlkItem item;

    while (blk_next_item(reading, &lines, &item)) {
        const MusterEquipment *equipment = muster_equipment(item.equipment);

        /* Stealth armour comes with the type of plate, whether it is listed or not. */
        if (reading->builder.design.family == MUSTER_FAMILY_BATTLE_ARMOR ||
            equipment->type != MUSTER_ITEM_ARMOR || !muster_equipment_is(equipment, MUSTER_IS_STEALTH))
            builder_offer_slot(&reading->builder, blk_mount_item(reading, &item, location), room);
    }
}

void blk_imply(BlkReading *reading, MusterEquipmentId equipment, int location, int room)
{
    builder_offer_slot(&reading->builder,
                       builder_add_mount(&reading->builder, equipment, location, MUSTER_MOUNT_IMPLIED), room);
}

void blk_count_extras(BlkReading *reading)
{
    for (int index = 0; index < reading->builder.design.mount_count; index++) {
        MusterMount *mount = builder_mount(&reading->builder, index);
        MusterItemType type = muster_equipment(mount->equipment)->type;

        if (type == MUSTER_ITEM_MASH) {
            mount->size += reading->extra_theaters;
            reading->extra_theaters = 0;
        } else if (type == MUSTER_ITEM_DRONE_CARRIER_CONTROL && reading->extra_drones > 0) {
            mount->size = reading->extra_drones;
            reading->extra_drones = 0;
        }
    }
}
