/* Turns a .mtf's slot lines into mounts. A .mul refers to slots by number, so each item must land where
 * MegaMek puts it: gaps are closed, and an item takes as many free slots as it needs, whatever the lines
 * after it say. */
#include "config.h"

#include "mtf.h"
#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_SIZE 1000
#define ALL_SLOTS (MUSTER_MAX_LOCATIONS * MUSTER_MEK_SLOTS)

typedef struct {
    Slice line, name, second_name;
    MusterMountFlags flags;
    int facing;
    double size; /* 0 if the line gives none */
} SlotLine;

/* A mount that later lines may add slots to. */
typedef struct {
    int mount;
    MusterEquipmentId equipment;
    int missing; /* slots of a split item that are yet to be found */
} OpenMount;

typedef struct {
    MtfReader *reader;
    MusterSlot slots[MUSTER_MAX_LOCATIONS][MUSTER_MEK_SLOTS];
    OpenMount open[ALL_SLOTS];
    int open_count;
} Layout;

static bool take_marker(SlotLine *line)
{
    static const struct {
        const char *text;
        MusterMountFlags flag;
        int facing;
    } markers[] = {
        {"(omnipod)", MUSTER_MOUNT_POD},
        {"(R)", MUSTER_MOUNT_REAR},
        {"(armored)", MUSTER_MOUNT_ARMORED},
        {"(T)", MUSTER_MOUNT_TURRET},
        {"(split)"},
        {"(FR)", .facing = 1},
        {"(RR)", .facing = 2},
        {"(RL)", .facing = 4},
        {"(FL)", .facing = 5},
    };

    if (line->name.length == 0 || slice_end(line->name)[-1] != ')')
        return false;
    for (gsize i = 0; i < G_N_ELEMENTS(markers); i++) {
        if (slice_take_suffix(&line->name, markers[i].text)) {
            line->flags |= markers[i].flag;
            line->facing = MAX(line->facing, markers[i].facing);
            return true;
        }
    }
    return false;
}

static void take_markers(SlotLine *line)
{
    while (take_marker(line))
        continue;
}

static SlotLine parse_line(Slice text)
{
    SlotLine line = {text, text};
    const char *size;

    take_markers(&line);
    size = memchr(line.name.text, ':', line.name.length) != NULL ? slice_find(line.name, ":SIZE:") : NULL;
    if (size != NULL) {
        Slice figure = slice_between(size + strlen(":SIZE:"), slice_end(line.name));

        if (!slice_take_decimal(&figure, &line.size) || figure.length > 0 || line.size > MAX_SIZE)
            line.size = NAN;
        line.name = slice_trim(slice_between(line.name.text, size));
        take_markers(&line);
    }
    line.second_name = line.name;
    line.name = slice_take_until(&line.second_name, '|');
    return line;
}

static MusterSystem find_system(Slice name)
{
    static const struct {
        Slice name;
        MusterSystem system;
    } systems[] = {
        {SLICE("Fusion Engine"), MUSTER_SYSTEM_ENGINE},
        {SLICE("Gyro"), MUSTER_SYSTEM_GYRO},
        {SLICE("Life Support"), MUSTER_SYSTEM_LIFE_SUPPORT},
        {SLICE("Sensors"), MUSTER_SYSTEM_SENSORS},
        {SLICE("Cockpit"), MUSTER_SYSTEM_COCKPIT},
        {SLICE("Shoulder"), MUSTER_SYSTEM_SHOULDER},
        {SLICE("Upper Arm Actuator"), MUSTER_SYSTEM_UPPER_ARM},
        {SLICE("Lower Arm Actuator"), MUSTER_SYSTEM_LOWER_ARM},
        {SLICE("Hand Actuator"), MUSTER_SYSTEM_HAND},
        {SLICE("Hip"), MUSTER_SYSTEM_HIP},
        {SLICE("Upper Leg Actuator"), MUSTER_SYSTEM_UPPER_LEG},
        {SLICE("Lower Leg Actuator"), MUSTER_SYSTEM_LOWER_LEG},
        {SLICE("Foot Actuator"), MUSTER_SYSTEM_FOOT},
        {SLICE("Engine"), MUSTER_SYSTEM_ENGINE},
        {SLICE("Avionics"), MUSTER_SYSTEM_AVIONICS},
        {SLICE("Landing Gear"), MUSTER_SYSTEM_LANDING_GEAR},
        {SLICE("Conversion Gear"), MUSTER_SYSTEM_CONVERSION_GEAR},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(systems); i++) {
        if (slice_equal(name, systems[i].name))
            return systems[i].system;
    }
    return MUSTER_SYSTEM_NONE;
}

/* What every Mek of the shape has there, whatever its file says. */
static MusterSystem fixed_system(const MusterDesign *design, int location, int slot)
{
    if (mek_is_arm(design, location))
        return slot < 2 ? MUSTER_SYSTEM_SHOULDER + slot : MUSTER_SYSTEM_NONE;
    if (location < mek_first_leg(design))
        return MUSTER_SYSTEM_NONE;
    if (slot < 4)
        return MUSTER_SYSTEM_HIP + slot;
    return design->quadvee && slot == 4 ? MUSTER_SYSTEM_CONVERSION_GEAR : MUSTER_SYSTEM_NONE;
}

/* The first free slot of the location, or NULL. */
static MusterSlot *find_free(Layout *layout, int location)
{
    for (int slot = 0; slot < layout->reader->builder.design.locations[location].slot_count; slot++) {
        if (slot_is_empty(&layout->slots[location][slot]))
            return &layout->slots[location][slot];
    }
    return NULL;
}

/* Returns the last slot that it filled, or NULL if there was no room. */
static MusterSlot *fill(Layout *layout, int location, int mount, int count)
{
    MusterSlot *slot = NULL;

    for (int i = 0; i < count; i++) {
        slot = find_free(layout, location);
        if (slot == NULL)
            break;
        slot->mount = mount;
        slot->armored = builder_mount(&layout->reader->builder, mount)->flags & MUSTER_MOUNT_ARMORED;
    }
    return slot;
}

static double item_size(const SlotLine *line)
{
    return line->size > 0 ? line->size : slice_size_in_name(line->name, MAX_SIZE);
}

static int add_mount(Layout *layout, int location, MusterEquipmentId equipment, const SlotLine *line)
{
    DesignBuilder *builder = &layout->reader->builder;
    const MusterEquipment *item = muster_equipment(equipment);
    int index = builder_add_mount(builder, equipment, location, line->flags);
    MusterMount *mount = builder_mount(builder, index);

    if (item->type == MUSTER_ITEM_GRENADE_LAUNCHER)
        mount->facing = line->facing == 0 && (line->flags & MUSTER_MOUNT_REAR) ? 3 : line->facing;
    /* Old files give a jump booster's reach as the Mek's own. */
    if (item->type == MUSTER_ITEM_JUMP_BOOSTER && line->size == 0)
        mount->size = builder->design.jump;
    else if (item->type == MUSTER_ITEM_JUMP_BOOSTER || muster_equipment_is(item, MUSTER_IS_VARIABLE_SIZE))
        mount->size = item_size(line);
    return index;
}

/* How an item's lines make up a mount. */
typedef enum {
    GATHER_AT_ONCE,     /* its first line claims all its slots */
    GATHER_EVERYWHERE,  /* all lines that name it are one item */
    GATHER_IN_LOCATION, /* its slots depend on the Mek, and a location holds only one */
    GATHER_INWARDS,     /* line by line until it is whole, which may be in the next location in */
} Gathering;

static Gathering gathering_of(const MusterEquipment *item)
{
    if (muster_equipment_is(item, MUSTER_IS_SPREADABLE) || item->type == MUSTER_ITEM_TARGETING_COMPUTER)
        return GATHER_EVERYWHERE;
    if (muster_equipment_is(item, MUSTER_IS_SPLITTABLE))
        return GATHER_INWARDS;
    if ((item->varies & MUSTER_VARIES_SLOTS) && !muster_equipment_is(item, MUSTER_IS_VARIABLE_SIZE))
        return GATHER_IN_LOCATION;
    return GATHER_AT_ONCE;
}

static bool continues(Gathering gathering, const OpenMount *open, int begun_in, int location)
{
    if (gathering != GATHER_INWARDS)
        return gathering == GATHER_EVERYWHERE || begun_in == location;
    return open->missing > 0 && (begun_in == location || mek_inner_location(begun_in) == location ||
                                 (begun_in == MUSTER_MEK_CENTER_TORSO && location == MUSTER_MEK_HEAD));
}

/* A split weapon belongs to the location with the narrower arc: a leg or the head, or else the inner one. */
static void extend_split(MusterMount *mount, int location)
{
    if (mount->location == location)
        return;
    if (mount->location >= MUSTER_MEK_RIGHT_LEG) {
        mount->second_location = location;
    } else {
        mount->second_location = mount->location;
        mount->location = location;
    }
}

static int slots_taken(const MusterDesign *design, int slots)
{
    return mek_is_superheavy(design) ? (slots + 1) / 2 : slots;
}

static int gather(Layout *layout, int location, MusterEquipmentId equipment, const SlotLine *line,
                  Gathering gathering)
{
    DesignBuilder *builder = &layout->reader->builder;
    OpenMount *open = layout->open, *end = open + layout->open_count;

    while (open < end &&
           !(open->equipment == equipment &&
             continues(gathering, open, builder_mount(builder, open->mount)->location, location)))
        open++;
    if (open == end) {
        *open = (OpenMount){add_mount(layout, location, equipment, line), equipment,
                            slots_taken(&builder->design, muster_equipment(equipment)->slots)};
        layout->open_count++;
    }
    if (gathering == GATHER_INWARDS)
        extend_split(builder_mount(builder, open->mount), location);
    open->missing--;
    return open->mount;
}

static MusterEquipmentId find_equipment(MtfReader *reader, Slice name)
{
    MusterEquipmentId equipment =
        muster_equipment_find_for(name.text, name.length, reader->builder.design.clan);

    if (equipment == MUSTER_NO_EQUIPMENT)
        mtf_set_unknown(reader, name);
    return equipment;
}

/* A superheavy Mek packs two bins or heat sinks into one slot. */
static bool place_pair(Layout *layout, int location, MusterEquipmentId first, const SlotLine *line)
{
    MusterEquipmentId second = find_equipment(layout->reader, line->second_name);
    MusterSlot *slot = fill(layout, location, add_mount(layout, location, first, line), 1);

    if (slot != NULL && second != MUSTER_NO_EQUIPMENT)
        slot->second_mount = builder_add_mount(&layout->reader->builder, second, location,
                                               line->flags | MUSTER_MOUNT_SHARES_SLOT);
    return slot != NULL;
}

/* False if it does not fit. */
static bool place(Layout *layout, int location, MusterEquipmentId equipment, const SlotLine *line)
{
    const MusterEquipment *item = muster_equipment(equipment);
    Gathering gathering = gathering_of(item);
    int slots = item->varies & MUSTER_VARIES_SLOTS ? (int)ceil(item_size(line)) : item->slots;

    if (gathering != GATHER_AT_ONCE)
        return fill(layout, location, gather(layout, location, equipment, line, gathering), 1) != NULL;
    if (line->second_name.text != NULL)
        return place_pair(layout, location, equipment, line);
    return fill(layout, location, add_mount(layout, location, equipment, line),
                slots_taken(&layout->reader->builder.design, slots)) != NULL ||
           slots == 0;
}

/* Places the systems, and returns each slot's line. The head keeps its gaps, as they lie between systems. */
static void lay_out_systems(Layout *layout, int location, SlotLine lines[MUSTER_MEK_SLOTS])
{
    const MusterDesign *design = &layout->reader->builder.design;
    int count = design->locations[location].slot_count, next = 0;

    for (int slot = 0; slot < count; slot++) {
        Slice text = layout->reader->slots[location][slot];

        if (text.length > 0 && !slice_is(text, "-Empty-"))
            lines[location == MUSTER_MEK_HEAD ? slot : next++] = parse_line(text);
    }
    for (int slot = 0; slot < count; slot++) {
        MusterSystem fixed = fixed_system(design, location, slot), named = find_system(lines[slot].name);

        layout->slots[location][slot] =
            (MusterSlot){MUSTER_NO_MOUNT, MUSTER_NO_MOUNT, fixed != MUSTER_SYSTEM_NONE ? fixed : named,
                         named != MUSTER_SYSTEM_NONE && (lines[slot].flags & MUSTER_MOUNT_ARMORED)};
    }
}

static bool read_location(Layout *layout, int location, GError **error)
{
    MtfReader *reader = layout->reader;
    SlotLine lines[MUSTER_MEK_SLOTS] = {0};

    lay_out_systems(layout, location, lines);
    for (int slot = 0; slot < reader->builder.design.locations[location].slot_count; slot++) {
        const SlotLine *line = &lines[slot];
        MusterEquipmentId equipment;

        if (line->line.text == NULL || !slot_is_empty(&layout->slots[location][slot]))
            continue;
        if (isnan(line->size))
            return mtf_fail(reader, line->line, error, _("“:SIZE:” must be followed by a number up to %d"),
                            MAX_SIZE);
        equipment = find_equipment(reader, line->name);
        if (equipment != MUSTER_NO_EQUIPMENT && !place(layout, location, equipment, line))
            return mtf_fail(reader, line->line, error, _("%s needs more slots than its location has left"),
                            muster_equipment_name(equipment));
    }
    return true;
}

/* "Name:Location", where the location may be "None". Armour and structure are listed here too, needlessly. */
static void read_slotless(MtfReader *reader, Slice text)
{
    MusterDesign *design = &reader->builder.design;
    Slice name = slice_take_until(&text, ':');
    MusterEquipmentId equipment;

    if (muster_armor_find(name.text, name.length, design->clan) != MUSTER_NO_EQUIPMENT ||
        muster_structure_find(name.text, name.length, design->clan) != MUSTER_NO_EQUIPMENT)
        return;
    equipment = find_equipment(reader, name);
    if (equipment != MUSTER_NO_EQUIPMENT)
        builder_add_mount(&reader->builder, equipment, mtf_find_location(reader, text), 0);
}

bool mtf_read_slots(MtfReader *reader, GError **error)
{
    const MusterDesign *design = &reader->builder.design;
    Layout layout;

    layout.reader = reader;
    layout.open_count = 0;
    /* From the limbs inwards, so that a split item is met at its outer end. */
    for (int location = design->location_count - 1; location >= 0; location--) {
        if (!read_location(&layout, location, error))
            return false;
        for (int slot = 0; slot < design->locations[location].slot_count; slot++)
            builder_add_slot(&reader->builder, location, layout.slots[location][slot]);
    }
    for (int i = 0; i < reader->slotless_count; i++)
        read_slotless(reader, reader->slotless[i]);
    return true;
}
