/* Aerospace fighters, conventional fighters and fixed-wing support vehicles. */
#include "aero-reading.h"

#include "engine/rules/value/roles.h"
#include <math.h>
#include <muster/score.h>
#include <muster/transporters.h>

#define FREE_THRUST 2
#define PRIMITIVE_ENGINE_FACTOR 1.2
#define TONS_FOR_A_BOMB 5
#define TONS_FOR_INTEGRITY 10

static void read_cockpit(BlkReading *reading)
{
    AeroConstruction *aero = &reading->builder.construction.aero;

    aero->cockpit = blk_read_code(reading, "cockpit_type", AERO_COCKPIT_COUNT);
    blk_check_integer(&reading->file, "omnipodheatsinks", 0, BLK_MOST_COUNT);
    if (aero->cockpit == AERO_COCKPIT_COMMAND_CONSOLE)
        reading->builder.design.crew_kind = MUSTER_CREW_COMMAND_CONSOLE;
}

static int engine_rating(const MusterDesign *design, const AeroConstruction *aero)
{
    int thrust = design->walk - (design->family == MUSTER_FAMILY_FIGHTER ? FREE_THRUST : 0);
    double rating = CLAMP(thrust * floor(design->tons), 0, BLK_MOST_COUNT);

    if (aero->cockpit == AERO_COCKPIT_PRIMITIVE)
        rating = ceil(muster_round(rating * PRIMITIVE_ENGINE_FACTOR) / 5.0) * 5;
    return (int)rating;
}

/* What has no arc of fire goes in a fighter's fuselage, wherever the file lists it. */
static int location_for(const MusterDesign *design, const MusterEquipment *item, int listed)
{
    bool arcless = item->kind == MUSTER_KIND_AMMO || item->type == MUSTER_ITEM_BLUE_SHIELD ||
                   item->type == MUSTER_ITEM_LIFT_HOIST ||
                   (item->type == MUSTER_ITEM_CASE && item->tech != MUSTER_TECH_CLAN);

    return arcless && design->family != MUSTER_FAMILY_FIXED_WING_SUPPORT ? FIGHTER_FUSELAGE : listed;
}

/* An aerospace fighter takes one CASE from its file, and never the Clan kind or stealth armour. */
static bool is_passed_over(const MusterDesign *design, const MusterEquipment *item, bool *has_case)
{
    if (design->family != MUSTER_FAMILY_FIGHTER)
        return false;
    if (item->type != MUSTER_ITEM_CASE)
        return item->type == MUSTER_ITEM_ARMOR && muster_equipment_is(item, MUSTER_IS_STEALTH);
    if (item->tech == MUSTER_TECH_CLAN || *has_case)
        return true;
    *has_case = true;
    return false;
}

static void read_equipment(BlkReading *reading, const char *const names[MUSTER_MAX_LOCATIONS])
{
    const MusterDesign *design = &reading->builder.design;
    const MusterConstruction *construction = &reading->builder.construction;
    bool has_case = false;

    if (!construction->patchwork && construction->plate[AERO_AFT].type == MUSTER_ARMOR_VEHICULAR_STEALTH)
        blk_imply(reading, muster_armor_of_type(MUSTER_ARMOR_VEHICULAR_STEALTH, false), AERO_AFT,
                  aero_slots_in(AERO_AFT));
    for (int location = 0; location < design->location_count; location++) {
        BlkLines lines = blk_equipment_lines(reading, names[location]);
        BlkItem item;

        while (blk_next_item(reading, &lines, &item)) {
            const MusterEquipment *equipment = muster_equipment(item.equipment);

            if (!is_passed_over(design, equipment, &has_case))
                aero_mount_item(reading, &item, location_for(design, equipment, location));
        }
    }
}

/* An aerospace fighter's cargo space serves as a bay with one door. */
static void add_cargo_bays(DesignBuilder *builder)
{
    int bays = 0;

    for (int index = 0; index < builder->design.mount_count; index++) {
        const MusterMount *mount = &builder->design.mounts[index];
        const MusterEquipment *item = muster_equipment(mount->equipment);
        MusterTransporter bay = {
            .kind = MUSTER_CARRY_CARGO,
            .size = muster_equipment_is(item, MUSTER_IS_VARIABLE_SIZE) ? mount->size : item->tons,
            .doors = 1,
            .number = bays,
            .pod = (mount->flags & MUSTER_MOUNT_POD) != 0,
        };

        if (item->type == MUSTER_ITEM_CARGO) {
            builder_append(builder, SECTION_TRANSPORTERS, &bay, sizeof bay);
            bays++;
        }
    }
}

/* It takes no slot here: MegaMek numbers it after the weapon groups, and never lists it. */
static void add_clan_case(DesignBuilder *builder)
{
    unsigned explosive = 0, protected = 1U << FIGHTER_WINGS;

    for (int index = 0; index < builder->design.mount_count; index++) {
        const MusterMount *mount = &builder->design.mounts[index];
        const MusterEquipment *item = muster_equipment(mount->equipment);

        if (mount->location == MUSTER_NO_LOCATION)
            continue;
        if (roles_is_case(item->type))
        protected |= 1U << mount->location;
        else if (muster_equipment_is(item, MUSTER_IS_EXPLOSIVE)) explosive |= 1U << mount->location;
    }
    for (int location = 0; location < builder->design.location_count; location++) {
        if (explosive & ~protected & (1U << location))
            builder_add_mount(builder, MUSTER_ID_CLAN_CASE, location, MUSTER_MOUNT_IMPLIED);
    }
}

static void read_airframe(BlkReading *reading, const char *fuselage)
{
    const char *const names[MUSTER_MAX_LOCATIONS] = {"nose", "left wing", "right wing",
                                                     "aft",  "wings",     fuselage};
    DesignBuilder *builder = &reading->builder;

    builder->design.motion = MUSTER_MOTION_AERODYNE;
    aero_read_frame(reading);
    blk_read_engine(reading);
    aero_read_locations(reading, FIGHTER_FUSELAGE + 1);
    blk_read_plate(reading, MUSTER_ARMOR_STANDARD, names);
    read_equipment(reading, names);
    if (builder->design.clan)
        add_clan_case(builder);
}

void blk_read_fighter(BlkReading *reading)
{
    MusterDesign *design = &reading->builder.design;
    MusterConstruction *construction = &reading->builder.construction;

    read_airframe(reading, "fuselage");
    if (design->family == MUSTER_FAMILY_FIGHTER) {
        read_cockpit(reading);
        add_cargo_bays(&reading->builder);
    } else {
        construction->aero.vstol = blk_has(&reading->file, "vstol");
    }
    construction->engine.rating = engine_rating(design, &construction->aero);
    design->integrity = MAX((int)(design->tons / TONS_FOR_INTEGRITY), design->walk);
    design->bomb_capacity = muster_round(design->tons / TONS_FOR_A_BOMB);
}

void blk_read_fixed_wing_support(BlkReading *reading)
{
    MusterDesign *design = &reading->builder.design;

    read_airframe(reading, "body");
    blk_read_support(reading);
    design->integrity = design->walk;
    for (int mount = 0; mount < design->mount_count; mount++)
        design->bomb_capacity +=
            muster_equipment(design->mounts[mount].equipment)->type == MUSTER_ITEM_HARDPOINT;
}
