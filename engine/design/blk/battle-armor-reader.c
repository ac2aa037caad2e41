/* Squads of battle armour. */
#include "engine/design/troopers.h"
#include "reading.h"

/* Far more than a suit can carry. It bounds the search for a free mount. */
#define MOST_SUIT_MOUNTS 256

static void read_chassis(BlkFile *file, SuitConstruction *suit)
{
    Slice chassis = blk_text(file, blk_required(file, "chassis"));

    suit->weight_class =
        blk_integer(file, blk_required(file, "weightclass"), 0, SUIT_ULTRALIGHT, SUIT_ASSAULT);
    suit->quad = slice_is(chassis, "quad");
    if (!suit->quad && !slice_is(chassis, "biped"))
        blk_reject(file, "chassis", chassis);
}

static void read_troopers(BlkFile *file, MusterDesign *design)
{
    int troopers = blk_integer(file, blk_required(file, "trooper count"), 1, 1, MOST_SUITS);
    int armor = 0;

    blk_integers(file, "armor", &armor, 1, 1);
    design->tons = troopers;
    design->location_count = 1 + troopers;
    design->locations[SUIT_SQUAD].present = true;
    for (int trooper = 1; trooper <= troopers; trooper++)
        design->locations[trooper] = (MusterLocation){.present = true, .armor = armor, .structure = 1};
}

static MusterEquipmentId propulsion(MusterMotion motion)
{
    switch (motion) {
    case MUSTER_MOTION_JUMP:
        return MUSTER_ID_BA_JUMP_JET;
    case MUSTER_MOTION_VTOL:
        return MUSTER_ID_BA_VTOL;
    case MUSTER_MOTION_UMU:
        return MUSTER_ID_BA_UMU;
    default:
        return MUSTER_NO_EQUIPMENT;
    }
}

/* Newer files list the propulsion themselves. */
static void imply_propulsion(BlkReading *reading)
{
    MusterEquipmentId equipment = propulsion(reading->builder.design.motion);
    BlkLines slotless = blk_lines(&reading->file, "slotless_equipment");
    BlkItem item;

    while (blk_next_item(reading, &slotless, &item)) {
        if (item.equipment == equipment)
            return;
    }
    if (equipment != MUSTER_NO_EQUIPMENT)
        blk_imply(reading, equipment, MUSTER_NO_LOCATION, 0);
}

static bool carries(const MusterDesign *design, MusterEquipmentId equipment)
{
    for (int mount = 0; mount < design->mount_count; mount++) {
        if (design->mounts[mount].equipment == equipment)
            return true;
    }
    return false;
}

static bool can_swarm(const MusterDesign *design, const SuitConstruction *suit)
{
    int gloves = 0, manipulators = 0, claws = 0;

    for (int mount = 0; mount < design->mount_count; mount++) {
        MusterItemType type = muster_equipment(design->mounts[mount].equipment)->type;

        gloves += type == MUSTER_ITEM_ARMORED_GLOVE;
        manipulators += type == MUSTER_ITEM_BASIC_MANIPULATOR;
        claws += type == MUSTER_ITEM_BATTLE_CLAW || type == MUSTER_ITEM_HEAVY_BATTLE_CLAW;
    }
    return suit->weight_class <= SUIT_MEDIUM && suit_has_grip(suit, gloves, manipulators > 1, claws);
}

static void imply_attacks(BlkReading *reading)
{
    static const MusterEquipmentId attacks[] = {MUSTER_ID_SWARM_MEK, MUSTER_ID_SWARM_WEAPON_MEK,
                                                MUSTER_ID_STOP_SWARM, MUSTER_ID_LEG_ATTACK};

    if (!can_swarm(&reading->builder.design, &reading->builder.construction.suit))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(attacks); i++) {
        if (!carries(&reading->builder.design, attacks[i]))
            blk_imply(reading, attacks[i], SUIT_SQUAD, suit_slots(SUIT_SQUAD));
    }
}

static void try_to_hold(DesignBuilder *builder, int holder_index, int arm_index)
{
    MusterMount *holder = builder_mount(builder, holder_index), *arm = builder_mount(builder, arm_index);

    if (holder->linked == MUSTER_NO_MOUNT && arm->linked == MUSTER_NO_MOUNT &&
        holder->location == arm->location && (arm->flags & MUSTER_MOUNT_ANTI_PERSONNEL) &&
        muster_equipment(arm->equipment)->kind == MUSTER_KIND_WEAPON) {
        holder->linked = arm_index;
        arm->linked = holder_index;
    }
}

/* A small arm goes in the mount or glove listed last before it, and failing that in any free mount. */
static void link_small_arms(DesignBuilder *builder)
{
    const MusterDesign *design = &builder->design;
    int holder = MUSTER_NO_MOUNT;

    for (int mount = 0; mount < design->mount_count; mount++) {
        if (holds_small_arm(&design->mounts[mount]))
            holder = mount;
        else if (holder != MUSTER_NO_MOUNT)
            try_to_hold(builder, holder, mount);
    }
    for (holder = 0; holder < MIN(design->mount_count, MOST_SUIT_MOUNTS); holder++) {
        for (int arm = 0; arm < design->mount_count && holds_small_arm(&design->mounts[holder]); arm++)
            try_to_hold(builder, holder, arm);
    }
}

static void read_equipment(BlkReading *reading)
{
    const MusterDesign *design = &reading->builder.design;
    const char *squad = blk_has(&reading->file, "squad equipment") ? "squad" : "point";
    char name[] = "trooper ?";

    imply_propulsion(reading);
    blk_read_equipment(reading, blk_equipment_lines(reading, squad), SUIT_SQUAD, suit_slots(SUIT_SQUAD));
    for (int trooper = 1; trooper < design->location_count; trooper++) {
        name[strlen("trooper ")] = '0' + trooper;
        blk_read_equipment(reading, blk_equipment_lines(reading, name), trooper, suit_slots(trooper));
    }
    link_small_arms(&reading->builder);
    imply_attacks(reading);
}

void blk_read_battle_armor(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;

    design->crew_kind = MUSTER_CREW_INFANTRY;
    read_chassis(file, &reading->builder.construction.suit);
    read_troopers(file, design);
    blk_read_motion(reading);
    design->walk = blk_integer(file, blk_required(file, "cruisemp"), 0, 0, BLK_MOST_MOVEMENT);
    design->jump = blk_integer(file, "jumpingmp", 0, 0, BLK_MOST_MOVEMENT);
    blk_read_plate(reading, MUSTER_ARMOR_BA_STANDARD, NULL);
    read_equipment(reading);
}
