#include "blk.h"

#include "reading.h"

typedef struct {
    const char *name;
    MusterFamily family;
    MusterShape shape;
    void (*read)(BlkReading *reading); /* NULL leaves the design unscored */
} UnitType;

static const UnitType unit_types[] = {
    {"Tank", MUSTER_FAMILY_VEHICLE, MUSTER_SHAPE_TANK, blk_read_vehicle},
    {"Naval", MUSTER_FAMILY_VEHICLE, MUSTER_SHAPE_TANK, blk_read_vehicle},
    {"Surface", MUSTER_FAMILY_VEHICLE, MUSTER_SHAPE_TANK, blk_read_vehicle},
    {"Hydrofoil", MUSTER_FAMILY_VEHICLE, MUSTER_SHAPE_TANK, blk_read_vehicle},
    {"VTOL", MUSTER_FAMILY_VEHICLE, MUSTER_SHAPE_VTOL, blk_read_vehicle},
    {"SupportTank", MUSTER_FAMILY_SUPPORT_VEHICLE, MUSTER_SHAPE_TANK, blk_read_vehicle},
    {"LargeSupportTank", MUSTER_FAMILY_SUPPORT_VEHICLE, MUSTER_SHAPE_SUPERHEAVY_TANK, blk_read_vehicle},
    {"SupportVTOL", MUSTER_FAMILY_SUPPORT_VEHICLE, MUSTER_SHAPE_VTOL, blk_read_vehicle},
    {"BattleArmor", MUSTER_FAMILY_BATTLE_ARMOR, MUSTER_SHAPE_BATTLE_ARMOR, blk_read_battle_armor},
    {"Infantry", MUSTER_FAMILY_INFANTRY, MUSTER_SHAPE_INFANTRY, blk_read_infantry},
    {"ProtoMek", MUSTER_FAMILY_PROTOMEK, MUSTER_SHAPE_PROTOMEK, blk_read_protomek},
    {"ProtoMech", MUSTER_FAMILY_PROTOMEK, MUSTER_SHAPE_PROTOMEK, blk_read_protomek},
    {"GunEmplacement", MUSTER_FAMILY_GUN_EMPLACEMENT, MUSTER_SHAPE_EMPLACEMENT, blk_read_emplacement},
    {"HandheldWeapon", MUSTER_FAMILY_HANDHELD, MUSTER_SHAPE_EMPLACEMENT, blk_read_handheld},
    {"Aero", MUSTER_FAMILY_FIGHTER, MUSTER_SHAPE_FIGHTER, blk_read_fighter},
    {"AeroSpaceFighter", MUSTER_FAMILY_FIGHTER, MUSTER_SHAPE_FIGHTER, blk_read_fighter},
    {"ConvFighter", MUSTER_FAMILY_CONVENTIONAL_FIGHTER, MUSTER_SHAPE_FIGHTER, blk_read_fighter},
    {"FixedWingSupport", MUSTER_FAMILY_FIXED_WING_SUPPORT, MUSTER_SHAPE_FIGHTER, blk_read_fixed_wing_support},
    {"SmallCraft", MUSTER_FAMILY_SMALL_CRAFT, MUSTER_SHAPE_SMALL_CRAFT, blk_read_small_craft},
    {"Dropship", MUSTER_FAMILY_DROPSHIP, MUSTER_SHAPE_SMALL_CRAFT, blk_read_dropship},
    {"Jumpship", MUSTER_FAMILY_JUMPSHIP, MUSTER_SHAPE_CAPITAL_SHIP, blk_read_capital_ship},
    {"Warship", MUSTER_FAMILY_WARSHIP, MUSTER_SHAPE_CAPITAL_SHIP, blk_read_capital_ship},
    {"SpaceStation", MUSTER_FAMILY_STATION, MUSTER_SHAPE_CAPITAL_SHIP, blk_read_capital_ship},
    {"Mek", MUSTER_FAMILY_MEK, MUSTER_SHAPE_BIPED, NULL},
    {"Mech", MUSTER_FAMILY_MEK, MUSTER_SHAPE_BIPED, NULL},
    {"BuildingEntity", MUSTER_FAMILY_GUN_EMPLACEMENT, MUSTER_SHAPE_EMPLACEMENT, NULL},
};

static const UnitType *find_unit_type(BlkFile *file)
{
    Slice name = blk_text(file, blk_required(file, "unittype"));

    for (gsize i = 0; i < G_N_ELEMENTS(unit_types); i++) {
        if (slice_is(name, unit_types[i].name))
            return &unit_types[i];
    }
    blk_reject(file, "unittype", name);
    return NULL;
}

static void read_design(BlkReading *reading, const UnitType *type)
{
    reading->builder.design.family = type->family;
    reading->builder.design.shape = type->shape;
    blk_read_identity(reading);
    if (type->read != NULL) {
        type->read(reading);
    } else {
        reading->builder.design.tons = blk_number(&reading->file, "tonnage", 0, MOST_TONS);
        builder_set_unknown(&reading->builder, type->name, strlen(type->name));
    }
    blk_read_transporters(reading);
    blk_read_equipment(reading, blk_lines(&reading->file, "slotless_equipment"), MUSTER_NO_LOCATION, 0);
    blk_count_extras(reading);
    builder_link(&reading->builder);
}

MusterDesign *blk_read(const char *file_name, const char *text, gsize length, GError **error)
{
    BlkReading reading;
    const UnitType *type;
    MusterDesign *design = NULL;

    blk_open(&reading.file, file_name, text, length);
    builder_init(&reading.builder);
    reading.extra_theaters = reading.extra_drones = 0;
    type = find_unit_type(&reading.file);
    if (type != NULL)
        read_design(&reading, type);
    if (reading.file.error != NULL)
        g_propagate_error(error, reading.file.error);
    else
        design = builder_finish(&reading.builder, file_name, error);
    builder_clear(&reading.builder);
    return design;
}
