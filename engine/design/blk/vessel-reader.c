/* Small craft, DropShips, JumpShips, WarShips and stations. */
#include "aero-reading.h"

#include <math.h>
#include <muster/transporters.h>

#define USUAL_JUMP_RANGE 30
#define MOST_JUMP_RANGE 999
#define MOST_COLLARS 1024
#define LARGE_DECK_METRES 100
#define HUGE_DECK_METRES 251

static const char *const craft_locations[] = {"nose", "left side", "right side", "aft", "hull"};
static const char *const ship_locations[MUSTER_MAX_LOCATIONS] = {
    "nose", "left front side", "right front side", "aft", "aft left side", "aft right side",
    "hull", "left broadsides", "right broadsides",
};
/* What older files call some of them. */
static const char *const former_ship_locations[MUSTER_MAX_LOCATIONS] = {
    [AERO_LEFT] = "front left side",
    [AERO_RIGHT] = "front right side",
    [SHIP_LEFT_BROADSIDE] = "left broadside",
    [SHIP_RIGHT_BROADSIDE] = "right broadside",
};

static int read_count(BlkFile *file, const char *tag)
{
    return blk_integer(file, tag, 0, 0, BLK_MOST_COUNT);
}

static Complement read_complement(BlkFile *file)
{
    static const char *const uncounted[] = {"officers",    "gunners",        "marines",
                                            "battlearmor", "otherpassenger", "other_crew"};

    for (gsize i = 0; i < G_N_ELEMENTS(uncounted); i++)
        blk_check_integer(file, uncounted[i], 0, BLK_MOST_COUNT);
    return (Complement){
        .crew = read_count(file, blk_required(file, "crew")),
        .passengers = read_count(file, "passengers"),
        .life_boats = read_count(file, "life_boat"),
        .escape_pods = read_count(file, "escape_pod"),
    };
}

/* Whatever their files say, all of them have a fusion drive, which has no rating. */
static void read_vessel(BlkReading *reading, int location_count)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    MusterConstruction *construction = &reading->builder.construction;

    design->motion = MUSTER_MOTION_AERODYNE;
    design->crew_kind = design->family == MUSTER_FAMILY_SMALL_CRAFT ? MUSTER_CREW_SINGLE : MUSTER_CREW_VESSEL;
    design->integrity = read_count(file, blk_required(file, "structural_integrity"));
    aero_read_frame(reading);
    aero_read_locations(reading, location_count);
    blk_read_plate(reading, MUSTER_ARMOR_AEROSPACE, NULL);
    construction->engine = (Engine){.type = ENGINE_FUSION, .clan = design->clan};
    blk_check_integer(file, "designtype", 0, 1);
    construction->aero.complement = read_complement(file);
}

static void read_craft(BlkReading *reading)
{
    read_vessel(reading, G_N_ELEMENTS(craft_locations));
    if (blk_motion_of(blk_text(&reading->file, blk_required(&reading->file, "motion_type"))) ==
        MUSTER_MOTION_SPHEROID)
        reading->builder.design.motion = MUSTER_MOTION_SPHEROID;
}

/* Only weapons, their rounds and what serves them have an arc of fire. */
static bool goes_in_hull(const MusterEquipment *item)
{
    switch (item->type) {
    case MUSTER_ITEM_ARTEMIS_IV:
    case MUSTER_ITEM_ARTEMIS_V:
    case MUSTER_ITEM_PROTOTYPE_ARTEMIS:
    case MUSTER_ITEM_APOLLO:
    case MUSTER_ITEM_PPC_CAPACITOR:
    case MUSTER_ITEM_LASER_PULSE_MODULE:
    case MUSTER_ITEM_LASER_INSULATOR:
        return false;
    default:
        return item->kind == MUSTER_KIND_MISC;
    }
}

void blk_read_small_craft(BlkReading *reading)
{
    read_craft(reading);
    for (int listed = 0; listed <= CRAFT_HULL; listed++) {
        BlkLines lines = blk_equipment_lines(reading, craft_locations[listed]);
        BlkItem item;

        while (blk_next_item(reading, &lines, &item)) {
            int location = goes_in_hull(muster_equipment(item.equipment)) ? CRAFT_HULL : listed;

            if (location == CRAFT_HULL)
                item.flags &= ~MUSTER_MOUNT_REAR;
            aero_mount_item(reading, &item, location);
        }
    }
}

void blk_read_dropship(BlkReading *reading)
{
    read_craft(reading);
    reading->builder.construction.aero.collar = blk_read_code(reading, "collartype", COLLAR_COUNT);
    for (int location = 0; location <= CRAFT_HULL; location++)
        aero_read_bays(reading, craft_locations[location], location);
}

static JumpDriveCore read_drive_core(BlkReading *reading)
{
    MusterFamily family = reading->builder.design.family;

    if (family == MUSTER_FAMILY_STATION)
        return DRIVE_NONE;
    if (blk_has(&reading->file, "kf_core"))
        return blk_read_code(reading, "kf_core", DRIVE_COUNT);
    return family == MUSTER_FAMILY_WARSHIP ? DRIVE_COMPACT : DRIVE_STANDARD;
}

static double drive_share(const CapitalConstruction *ship)
{
    static const double shares[DRIVE_COUNT] = {
        [DRIVE_STANDARD] = 0.95, [DRIVE_COMPACT] = 0.4525, [DRIVE_SUBCOMPACT] = 0.5};

    return ship->drive == DRIVE_PRIMITIVE ? 0.05 + 0.03 * ship->jump_range : shares[ship->drive];
}

static void read_jump_drive(BlkReading *reading, CapitalConstruction *ship)
{
    BlkFile *file = &reading->file;
    MusterDesign *design = &reading->builder.design;
    bool warship = design->family == MUSTER_FAMILY_WARSHIP;

    ship->drive = read_drive_core(reading);
    ship->jump_range = blk_integer(file, "jump_range", USUAL_JUMP_RANGE, 0, MOST_JUMP_RANGE);
    ship->drive_tons = ceil(design->tons * drive_share(ship));
    ship->lithium_fusion = blk_has(file, "lithium-fusion");
    ship->sail = blk_integer(file, "sail", design->family != MUSTER_FAMILY_STATION, 0, 1);
    if (ship->drive != DRIVE_NONE)
        design->jump_drive_integrity =
            (int)ceil(warship ? 2 + ship->drive_tons / 25000 : 1.2 + ship->drive_tons / 60000);
    if (ship->sail)
        design->sail_integrity = 1 + (int)ceil(jump_sail_tons(design) / 20);
}

/* New files give each deck's diameter. Old ones count the decks of each size. */
static void read_gravity_decks(BlkFile *file, int32_t decks[GRAVITY_DECK_SIZE_COUNT])
{
    BlkLines lines = blk_lines(file, "grav_decks");
    Slice line;
    int metres;

    decks[GRAVITY_DECK_STANDARD] = read_count(file, "grav_deck");
    decks[GRAVITY_DECK_LARGE] = read_count(file, "grav_deck_large");
    decks[GRAVITY_DECK_HUGE] = read_count(file, "grav_deck_huge");
    while (blk_next_line(&lines, &line)) {
        if (slice_to_integer(line, &metres) && metres >= 0)
            decks[(metres >= LARGE_DECK_METRES) + (metres >= HUGE_DECK_METRES)]++;
        else
            blk_reject(file, "grav_decks", line);
    }
}

/* Old files count their collars, where new ones list them among the transporters. */
static void read_counted_collars(BlkReading *reading)
{
    MusterTransporter collar = {.kind = MUSTER_CARRY_DOCKING_COLLAR, .size = 1};

    for (int left = blk_integer(&reading->file, "docking_collar", 0, 0, MOST_COLLARS); left > 0; left--)
        builder_append(&reading->builder, SECTION_TRANSPORTERS, &collar, sizeof collar);
}

void blk_read_capital_ship(BlkReading *reading)
{
    BlkFile *file = &reading->file;
    const MusterDesign *design = &reading->builder.design;
    CapitalConstruction *ship = &reading->builder.construction.aero.capital;

    read_vessel(reading, 1 + (design->family == MUSTER_FAMILY_WARSHIP ? SHIP_RIGHT_BROADSIDE : SHIP_HULL));
    read_jump_drive(reading, ship);
    read_gravity_decks(file, ship->gravity_decks);
    read_counted_collars(reading);
    ship->hyperpulse_generator = blk_has(file, "hpg");
    ship->modular = blk_has(file, "modular");
    for (int location = 0; location < design->location_count; location++) {
        aero_read_bays(reading, ship_locations[location], location);
        if (former_ship_locations[location] != NULL)
            aero_read_bays(reading, former_ship_locations[location], location);
    }
}
