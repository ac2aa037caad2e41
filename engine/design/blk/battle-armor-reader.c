/* Squads of battle armour. */
#include "engine/design/blk/reading.h"

#define SLOTS_OF_A_SQUAD 7
#define SLOTS_OF_A_POINT 10
#define SLOTS_OF_A_TROOPER 2

static void read_chassis(BlkFile *file, SuitConstruction *suit)
{
    Slice chassis = blk_text(file, blk_required(file, "chassis"));
    Slice turret = blk_text(file, "turret");
    Slice turret_kind = slice_take_until(&turret, ':');
    int turret_size = 0;

    suit->weight_class =
        blk_integer(file, blk_required(file, "weightclass"), 0, SUIT_ULTRALIGHT, SUIT_ASSAULT);
    suit->quad = slice_is(chassis, "quad");
    if (!suit->quad && !slice_is(chassis, "biped"))
        blk_reject(file, "chassis", chassis);
    suit->exoskeleton = blk_boolean(file, "exoskeleton", false);
    suit->without_harjel = blk_boolean(file, "clan_exo_without_harjel", false);
    slice_to_integer(turret, &turret_size);
    suit->turret_size = CLAMP(turret_size, 0, UINT8_MAX);
    suit->modular_turret = slice_is(turret_kind, "modular") || slice_is(turret_kind, "configurable");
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

static void imply_attacks(BlkReading *reading, int room)
{
    static const MusterEquipmentId attacks[] = {MUSTER_ID_SWARM_MEK, MUSTER_ID_SWARM_WEAPON_MEK,
                                                MUSTER_ID_STOP_SWARM, MUSTER_ID_LEG_ATTACK};

    if (!can_swarm(&reading->builder.design, &reading->builder.construction.suit))
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(attacks); i++) {
        if (!carries(&reading->builder.design, attacks[i]))
            blk_imply(reading, attacks[i], SUIT_SQUAD, room);
    }
}

static void read_equipment(BlkReading *reading)
{
    const MusterDesign *design = &reading->builder.design;
    int room = design->clan ? SLOTS_OF_A_POINT : SLOTS_OF_A_SQUAD;
    char tag[] = "trooper ? equipment";

    imply_propulsion(reading);
    blk_read_equipment(reading,
                       blk_has(&reading->file, "squad equipment") ? "squad equipment" : "point equipment",
                       SUIT_SQUAD, room);
    for (int trooper = 1; trooper < design->location_count; trooper++) {
        tag[strlen("trooper ")] = '0' + trooper;
        blk_read_equipment(reading, tag, trooper, SLOTS_OF_A_TROOPER);
    }
    imply_attacks(reading, room);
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
