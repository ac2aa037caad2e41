#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/transporters.h>

static const struct {
    const char *key, *label;
} kinds[MUSTER_CARRY_COUNT] = {
    [MUSTER_CARRY_TROOP_SPACE] = {"troop_space", N_("Infantry compartment")},
    [MUSTER_CARRY_CARGO] = {"cargo", N_("Cargo bay")},
    [MUSTER_CARRY_LIQUID_CARGO] = {"liquid_cargo", N_("Liquid cargo bay")},
    [MUSTER_CARRY_INSULATED_CARGO] = {"insulated_cargo", N_("Insulated cargo bay")},
    [MUSTER_CARRY_REFRIGERATED_CARGO] = {"refrigerated_cargo", N_("Refrigerated cargo bay")},
    [MUSTER_CARRY_LIVESTOCK] = {"livestock", N_("Livestock bay")},
    [MUSTER_CARRY_PLAIN_BAY] = {"bay", N_("Bay")},
    [MUSTER_CARRY_CREW_QUARTERS] = {"crew_quarters", N_("Crew quarters")},
    [MUSTER_CARRY_STEERAGE_QUARTERS] = {"steerage_quarters", N_("Steerage quarters")},
    [MUSTER_CARRY_SECOND_CLASS_QUARTERS] = {"second_class_quarters", N_("Second-class quarters")},
    [MUSTER_CARRY_FIRST_CLASS_QUARTERS] = {"first_class_quarters", N_("First-class quarters")},
    [MUSTER_CARRY_PRESSURIZED_REPAIR] = {"pressurized_repair", N_("Pressurised repair facility")},
    [MUSTER_CARRY_UNPRESSURIZED_REPAIR] = {"unpressurized_repair", N_("Unpressurised repair facility")},
    [MUSTER_CARRY_REINFORCED_REPAIR] = {"reinforced_repair", N_("Reinforced repair facility")},
    [MUSTER_CARRY_MEK_BAY] = {"mek_bay", N_("Mek bay")},
    [MUSTER_CARRY_FIGHTER_BAY] = {"fighter_bay", N_("Fighter bay")},
    [MUSTER_CARRY_SMALL_CRAFT_BAY] = {"small_craft_bay", N_("Small craft bay")},
    [MUSTER_CARRY_LIGHT_VEHICLE_BAY] = {"light_vehicle_bay", N_("Light vehicle bay")},
    [MUSTER_CARRY_HEAVY_VEHICLE_BAY] = {"heavy_vehicle_bay", N_("Heavy vehicle bay")},
    [MUSTER_CARRY_SUPERHEAVY_VEHICLE_BAY] = {"superheavy_vehicle_bay", N_("Superheavy vehicle bay")},
    [MUSTER_CARRY_PROTOMEK_BAY] = {"protomek_bay", N_("ProtoMek bay")},
    [MUSTER_CARRY_INFANTRY_BAY] = {"infantry_bay", N_("Infantry bay")},
    [MUSTER_CARRY_BATTLE_ARMOR_BAY] = {"battle_armor_bay", N_("Battle armour bay")},
    [MUSTER_CARRY_DROPSHUTTLE_BAY] = {"dropshuttle_bay", N_("DropShuttle bay")},
    [MUSTER_CARRY_PILLION_SEATS] = {"pillion_seats", N_("Pillion seats")},
    [MUSTER_CARRY_STANDARD_SEATS] = {"standard_seats", N_("Seats")},
    [MUSTER_CARRY_EJECTION_SEATS] = {"ejection_seats", N_("Ejection seats")},
    [MUSTER_CARRY_DOCKING_COLLAR] = {"docking_collar", N_("Docking collar")},
    [MUSTER_CARRY_HANDLES] = {"handles", N_("Battle armour handles")},
};

const char *muster_carry_key(MusterCarryKind kind)
{
    return kinds[kind].key;
}

const char *muster_carry_label(MusterCarryKind kind)
{
    return _(kinds[kind].label);
}
