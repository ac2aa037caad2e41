/* Platoons of conventional infantry, with their beasts and field guns. */
#include "reading.h"

#include "engine/design/troopers.h"

#define SLOTS_IN_A_LOCATION 20
#define UNTRAINED_ANTI_MEK_SKILL "8"

static const struct {
    const char *name;
    Beast beast;
} known_beasts[] = {
    {"Donkey", {BEAST_LARGE, MUSTER_MOTION_LEG, 2, 0, 0.15, 1}},
    {"Coventry Kangaroo", {BEAST_LARGE, MUSTER_MOTION_LEG, 3, 0, 0.11, 1}},
    {"Horse", {BEAST_LARGE, MUSTER_MOTION_LEG, 3, 0, 0.5, 1}},
    {"Camel", {BEAST_LARGE, MUSTER_MOTION_LEG, 2, 0, 0.65, 1}},
    {"Branth", {BEAST_LARGE, MUSTER_MOTION_VTOL, 6, 0, 0.72, 1}},
    {"Odessan Raxx", {BEAST_LARGE, MUSTER_MOTION_LEG, 2, 0, 2.4, 1}},
    {"Tabiranth", {BEAST_LARGE, MUSTER_MOTION_LEG, 2, 0, 0.25, 1}},
    {"Tariq", {BEAST_LARGE, MUSTER_MOTION_LEG, 5, 0, 0.51, 1}},
    {"Elephant", {BEAST_VERY_LARGE, MUSTER_MOTION_LEG, 2, 0, 6, 2}},
    {"Orca", {BEAST_VERY_LARGE, MUSTER_MOTION_SUBMARINE, 5, 0, 7.2, 2}},
    {"Hipposaur", {BEAST_MONSTROUS, MUSTER_MOTION_SUBMARINE, 2, 1, 35.5, 4}},
};

static double take_figure(Slice *fields, bool *sound)
{
    double figure = 0;

    if (slice_to_number(slice_take_until(fields, ','), &figure) && figure >= 0 && figure <= BLK_MOST_MOVEMENT)
        return figure;
    *sound = false;
    return 0;
}

/* "name,size,tons,speed,motion,burst,vehicle damage,divisor,water depth,ground speed,endurance" */
static bool parse_custom_beast(Slice fields, Beast *beast)
{
    static const char *const sizes[] = {[BEAST_LARGE] = "LARGE", "VERY_LARGE", "MONSTROUS"};
    bool sound = true;
    int size;

    slice_take_until(&fields, ',');
    size = slice_index(slice_take_until(&fields, ','), sizes, G_N_ELEMENTS(sizes));
    beast->size = MAX(size, BEAST_NONE);
    beast->tons = take_figure(&fields, &sound);
    beast->speed = take_figure(&fields, &sound);
    beast->motion = blk_motion_of(slice_take_until(&fields, ','));
    take_figure(&fields, &sound);
    take_figure(&fields, &sound);
    beast->damage_divisor = take_figure(&fields, &sound);
    slice_take_until(&fields, ',');
    beast->ground_speed = take_figure(&fields, &sound);
    return sound && beast->size != BEAST_NONE && beast->motion != MUSTER_MOTION_NONE;
}

static void read_beast(BlkReading *reading, Slice name, Beast *beast)
{
    if (slice_take_prefix(&name, "Custom:")) {
        if (!parse_custom_beast(name, beast))
            blk_reject(&reading->file, "motion_type", name);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(known_beasts); i++) {
        if (slice_is(name, known_beasts[i].name)) {
            *beast = known_beasts[i].beast;
            return;
        }
    }
    builder_set_unknown(&reading->builder, name.text, name.length);
}

static void set_speeds(MusterDesign *design, Slice motion_name, bool microlite)
{
    static const struct {
        uint8_t walk, jump;
    } speeds[MUSTER_MOTION_COUNT] = {
        [MUSTER_MOTION_JUMP] = {1, 3},      [MUSTER_MOTION_MOTORIZED] = {3}, [MUSTER_MOTION_TRACKED] = {3},
        [MUSTER_MOTION_WHEELED] = {4},      [MUSTER_MOTION_HOVER] = {5},     [MUSTER_MOTION_VTOL] = {1, 5},
        [MUSTER_MOTION_SUBMARINE] = {0, 3}, [MUSTER_MOTION_UMU] = {1, 1},
    };

    design->walk = MAX(speeds[design->motion].walk, design->motion != MUSTER_MOTION_SUBMARINE);
    design->jump = speeds[design->motion].jump + (microlite || slice_is(motion_name, "Motorized SCUBA"));
}

static void read_movement(BlkReading *reading, PlatoonConstruction *platoon)
{
    MusterDesign *design = &reading->builder.design;
    Slice name = blk_text(&reading->file, "motion_type");
    const Beast *beast = &platoon->beast;

    if (slice_take_prefix(&name, "Beast:")) {
        read_beast(reading, name, &platoon->beast);
        design->motion = beast->motion;
        design->walk = beast->motion == MUSTER_MOTION_LEG ? beast->speed : beast->ground_speed;
        design->jump = beast->motion == MUSTER_MOTION_LEG ? 0 : beast->speed;
    } else {
        blk_read_motion(reading);
        platoon->microlite = slice_is(name, "Microlite");
        set_speeds(design, name, platoon->microlite);
    }
    if (design->motion == MUSTER_MOTION_UMU || design->motion == MUSTER_MOTION_SUBMARINE)
        platoon->specialties |= SPECIALTY_SCUBA;
}

static MusterEquipmentId read_named_item(BlkReading *reading, const char *tag, MusterItemType type)
{
    Slice name = blk_text(&reading->file, tag);
    MusterEquipmentId equipment = name.length > 0 ? blk_find_equipment(reading, name) : MUSTER_NO_EQUIPMENT;
    const MusterEquipment *item = muster_equipment(equipment);
    bool suits = type == MUSTER_ITEM_INFANTRY_WEAPON ? muster_equipment_is(item, MUSTER_IS_INFANTRY)
                                                     : item->type == type;

    if (equipment != MUSTER_NO_EQUIPMENT && !suits)
        blk_reject(&reading->file, tag, name);
    return equipment;
}

static void imply(BlkReading *reading, MusterEquipmentId equipment)
{
    if (equipment != MUSTER_NO_EQUIPMENT)
        blk_imply(reading, equipment, PLATOON_TROOPERS, SLOTS_IN_A_LOCATION);
}

/* The platoon fires as one, with the weapon that sets its range. A TAG is aimed apart. */
static void read_weapons(BlkReading *reading, PlatoonConstruction *platoon)
{
    platoon->primary =
        read_named_item(reading, blk_required(&reading->file, "primary"), MUSTER_ITEM_INFANTRY_WEAPON);
    platoon->secondary = read_named_item(reading, "secondary", MUSTER_ITEM_INFANTRY_WEAPON);
    platoon->disposable = read_named_item(reading, "disposableweapon", MUSTER_ITEM_INFANTRY_WEAPON);
    if (platoon->secondary != MUSTER_NO_EQUIPMENT)
        platoon->secondaries_per_squad = blk_integer(&reading->file, "secondn", 0, 0, MOST_IN_A_SQUAD);
    imply(reading, platoon->secondaries_per_squad > 1 ? platoon->secondary : platoon->primary);
    if (muster_equipment_is(muster_equipment(platoon->secondary), MUSTER_IS_TAG)) {
        platoon->specialties |= SPECIALTY_TAG;
        imply(reading, platoon->primary);
    }
}

/* Old files name the kit and the anti-Mek skill in blocks of their own. */
static void read_equipment(BlkReading *reading)
{
    BlkFile *file = &reading->file;

    imply(reading, read_named_item(reading, "armorkit", MUSTER_ITEM_ARMOR_KIT));
    blk_read_equipment(reading, blk_equipment_lines(reading, "field guns"), PLATOON_FIELD_GUNS,
                       SLOTS_IN_A_LOCATION);
    blk_read_equipment(reading, blk_equipment_lines(reading, "troopers"), PLATOON_TROOPERS,
                       SLOTS_IN_A_LOCATION);
    if (blk_has(file, "antimek") && !slice_is(blk_text(file, "antimek"), UNTRAINED_ANTI_MEK_SKILL))
        imply(reading, MUSTER_ID_ANTI_MEK_GEAR);
}

/* A kit overrules the blocks that describe armour. */
static void read_armor(BlkFile *file, PlatoonConstruction *platoon)
{
    static const struct {
        KitTrait trait;
        const char *tag;
        MusterEquipmentFlag flag;
    } traits[] = {
        {KIT_ENCUMBERING, "encumberingarmor", MUSTER_IS_ENCUMBERING},
        {KIT_SPACE_SUIT, "spacesuit", MUSTER_IS_SPACE_SUIT},
        {KIT_DEST, "dest", MUSTER_IS_DEST},
        {KIT_SNEAK_CAMO, "sneakcamo", MUSTER_IS_SNEAK_CAMO},
        {KIT_SNEAK_IR, "sneakir", MUSTER_IS_SNEAK_IR},
        {KIT_SNEAK_ECM, "sneakecm", MUSTER_IS_SNEAK_ECM},
    };
    bool has_kit = platoon->armor_kit != MUSTER_NO_EQUIPMENT;

    for (gsize i = 0; i < G_N_ELEMENTS(traits); i++) {
        if (has_kit ? muster_equipment_is(muster_equipment(platoon->armor_kit), traits[i].flag)
                    : blk_has(file, traits[i].tag))
            platoon->kit |= traits[i].trait;
    }
    platoon->damage_divisor =
        has_kit ? muster_material(platoon->armor_kit)->damage_divisor
                : blk_number(file, "armordivisor", blk_number(file, "infantryarmor", 1, MOST_DIVISOR),
                             MOST_DIVISOR);
}

static void read_augmentations(BlkFile *file, PlatoonConstruction *platoon)
{
    static const char *const limbs[][2] = {
        {"prostheticenhancement", "prostheticenhancementcount"},
        {"prostheticenhancement1", "prostheticenhancement1count"},
        {"prostheticenhancement2", "prostheticenhancement2count"},
    };
    BlkLines lines = blk_lines(file, "augmentation");
    Slice name;

    while (blk_next_line(&lines, &name))
        platoon->augmentations |= augmentation_of(name);
    for (gsize i = 0; i < G_N_ELEMENTS(limbs); i++)
        platoon_fit_limbs(platoon, blk_text(file, limbs[i][0]),
                          blk_integer(file, limbs[i][1], 0, 0, MOST_IN_A_SQUAD));
    platoon->climbing_limbs |= limb_helps_climbing(blk_text(file, "extraneouspair1")) ||
                               limb_helps_climbing(blk_text(file, "extraneouspair2"));
}

/* Returns whether it has field guns. */
static bool survey_equipment(const MusterDesign *design, PlatoonConstruction *platoon)
{
    bool field_guns = false;

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(mount->equipment);

        if (item->type == MUSTER_ITEM_ARMOR_KIT && platoon->armor_kit == MUSTER_NO_EQUIPMENT)
            platoon->armor_kit = mount->equipment;
        platoon->anti_mek_gear |= item->type == MUSTER_ITEM_ANTI_MEK_GEAR;
        field_guns |= mount_is_field_gun(mount);
    }
    return field_guns;
}

/* Riders of bigger beasts cannot reach a Mek's legs, and those of the biggest cannot swarm it either. */
static void imply_attacks(BlkReading *reading, BeastSize beast)
{
    if (beast <= BEAST_VERY_LARGE) {
        imply(reading, MUSTER_ID_SWARM_MEK);
        imply(reading, MUSTER_ID_STOP_SWARM);
    }
    if (beast <= BEAST_LARGE)
        imply(reading, MUSTER_ID_LEG_ATTACK);
}

void blk_read_infantry(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    PlatoonConstruction *platoon = &reading->builder.construction.platoon;
    bool field_guns;

    design->crew_kind = MUSTER_CREW_INFANTRY;
    platoon->squad_size = blk_integer(file, blk_required(file, "squad_size"), 1, 1, MOST_IN_A_SQUAD);
    platoon->squads = blk_integer(file, blk_required(file, "squadn"), 1, 1, MOST_SQUADS);
    read_movement(reading, platoon);
    read_weapons(reading, platoon);
    platoon->specialties = blk_integer(file, "specialization", platoon->specialties, 0, UINT16_MAX);
    read_equipment(reading);
    field_guns = survey_equipment(design, platoon);
    read_armor(file, platoon);
    read_augmentations(file, platoon);
    if (!platoon_is_mechanized(design) && !(platoon->kit & KIT_ENCUMBERING) && !field_guns)
        imply_attacks(reading, platoon->beast.size);
    design->location_count = PLATOON_FIELD_GUNS + 1;
    design->locations[PLATOON_TROOPERS].present = design->locations[PLATOON_FIELD_GUNS].present = true;
    platoon_muster(design, platoon);
}
