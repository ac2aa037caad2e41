/* The specials that come with a fitting or a bay. */
#include "conversion.h"
#include "engine/construction/transporters.h"

#define TONS_PER_KILOTON 1000

/* What each item of a type brings: up to three specials, and points of mobile headquarters. */
typedef struct {
    uint8_t specials[3];
    double headquarters;
} Grant;

static const Grant grants[MUSTER_ITEM_TYPE_COUNT] = {
    [MUSTER_ITEM_PROBE] = {{SP_PRB}, 0},
    [MUSTER_ITEM_LIGHT_PROBE] = {{SP_LPRB}, 0},
    [MUSTER_ITEM_BLOODHOUND_PROBE] = {{SP_BH}, 0},
    [MUSTER_ITEM_IMPROVED_SENSORS] = {{SP_RCN}, 0},
    [MUSTER_ITEM_WATCHDOG_CEWS] = {{SP_LPRB, SP_ECM, SP_WAT}, 0},
    [MUSTER_ITEM_NOVA_CEWS] = {{SP_PRB, SP_ECM, SP_NOVA}, 1.5},
    [MUSTER_ITEM_ELECTRONIC_WARFARE] = {{SP_LPRB, SP_ECM}, 0},
    [MUSTER_ITEM_ECM] = {{SP_ECM}, 0},
    [MUSTER_ITEM_ANGEL_ECM] = {{SP_AECM}, 0},
    [MUSTER_ITEM_SINGLE_HEX_ECM] = {{SP_LECM}, 0},
    [MUSTER_ITEM_C3_SLAVE] = {{SP_C3S}, 1},
    [MUSTER_ITEM_C3_BOOSTED_SLAVE] = {{SP_C3BSS}, 2},
    [MUSTER_ITEM_C3_EMERGENCY_MASTER] = {{SP_C3S, SP_C3EM}, 2},
    [MUSTER_ITEM_C3I] = {{SP_C3I}, 2.5},
    [MUSTER_ITEM_NAVAL_C3] = {{SP_NC3}, 0},
    [MUSTER_ITEM_COMMAND_CONSOLE] = {{SP_NONE}, 1},
    [MUSTER_ITEM_MOBILE_HPG] = {{SP_HPG}, 0},
    [MUSTER_ITEM_SENSOR_DISPENSER] = {{SP_RSD, SP_RCN}, 0},
    [MUSTER_ITEM_RECON_CAMERA] = {{SP_RCN}, 0},
    [MUSTER_ITEM_HIRES_IMAGER] = {{SP_RCN}, 0},
    [MUSTER_ITEM_HYPERSPECTRAL_IMAGER] = {{SP_RCN}, 0},
    [MUSTER_ITEM_INFRARED_IMAGER] = {{SP_RCN}, 0},
    [MUSTER_ITEM_LOOKDOWN_RADAR] = {{SP_RCN}, 0},
    [MUSTER_ITEM_SEARCHLIGHT] = {{SP_SRCH}, 0},
    [MUSTER_ITEM_BA_SEARCHLIGHT] = {{SP_SRCH}, 0},
    [MUSTER_ITEM_NULL_SIGNATURE] = {{SP_STL}, 0},
    [MUSTER_ITEM_CHAMELEON_SHIELD] = {{SP_STL}, 0},
    [MUSTER_ITEM_VOID_SIGNATURE] = {{SP_MAS}, 0},
    [MUSTER_ITEM_CAMO_SYSTEM] = {{SP_LMAS}, 0},
    [MUSTER_ITEM_VIRAL_JAMMER_DECOY] = {{SP_DJ}, 0},
    [MUSTER_ITEM_VIRAL_JAMMER_HOMING] = {{SP_HJ}, 0},
    [MUSTER_ITEM_BASIC_FIRE_CONTROL] = {{SP_BFC}, 0},
    [MUSTER_ITEM_ADVANCED_FIRE_CONTROL] = {{SP_AFC}, 0},
    [MUSTER_ITEM_DRONE_OPERATING_SYSTEM] = {{SP_DRO}, 0},
    [MUSTER_ITEM_DRONE_CONSOLE] = {{SP_DCC}, 0},
    [MUSTER_ITEM_ROBOTIC_CONTROL] = {{SP_RBT}, 0},
    [MUSTER_ITEM_SHIELDED_ROBOTIC_CONTROL] = {{SP_RBT, SP_ECM}, 0},
    [MUSTER_ITEM_CASPAR] = {{SP_RBT, SP_SDCS}, 0},
    [MUSTER_ITEM_CASPAR_II] = {{SP_RBT}, 0},
    [MUSTER_ITEM_SCREEN_LAUNCHER] = {{SP_SCR}, 0},
    [MUSTER_ITEM_CASE] = {{SP_CASE}, 0},
    [MUSTER_ITEM_CASE_II] = {{SP_CASEII}, 0},
    [MUSTER_ITEM_PROTOTYPE_CASE] = {{SP_CASEP}, 0},
    [MUSTER_ITEM_HARJEL] = {{SP_BHJ}, 0},
    [MUSTER_ITEM_HARJEL_II] = {{SP_BHJ2}, 0},
    [MUSTER_ITEM_HARJEL_III] = {{SP_BHJ3}, 0},
    [MUSTER_ITEM_RADICAL_HEAT_SINK] = {{SP_RHS}, 0},
    [MUSTER_ITEM_EMERGENCY_COOLANT] = {{SP_ECS}, 0},
    [MUSTER_ITEM_EJECTION_SEAT] = {{SP_ES}, 0},
    [MUSTER_ITEM_TSM] = {{SP_TSM}, 0},
    [MUSTER_ITEM_PROTOTYPE_TSM] = {{SP_TSM}, 0},
    [MUSTER_ITEM_INDUSTRIAL_TSM] = {{SP_ITSM}, 0},
    [MUSTER_ITEM_UMU] = {{SP_UMU}, 0},
    [MUSTER_ITEM_ARMORED_MOTIVE_SYSTEM] = {{SP_ARS}, 0},
    [MUSTER_ITEM_SMALL_SHIELD] = {{SP_SHLD}, 0},
    [MUSTER_ITEM_MEDIUM_SHIELD] = {{SP_SHLD}, 0},
    [MUSTER_ITEM_LARGE_SHIELD] = {{SP_SHLD}, 0},
    [MUSTER_ITEM_CLAW] = {{SP_MEL}, 0},
    [MUSTER_ITEM_TALONS] = {{SP_MEL}, 0},
    [MUSTER_ITEM_SPIKES] = {{SP_MEL}, 0},
    [MUSTER_ITEM_PROTO_MELEE] = {{SP_MEL}, 0},
    [MUSTER_ITEM_PROTO_QUAD_MELEE] = {{SP_MEL}, 0},
    [MUSTER_ITEM_RETRACTABLE_BLADE] = {{SP_SAW}, 0},
    [MUSTER_ITEM_BUZZSAW] = {{SP_SAW}, 0},
    [MUSTER_ITEM_CHAINSAW] = {{SP_SAW}, 0},
    [MUSTER_ITEM_DUAL_SAW] = {{SP_SAW}, 0},
    [MUSTER_ITEM_BACKHOE] = {{SP_ENG}, 0},
    [MUSTER_ITEM_PILE_DRIVER] = {{SP_ENG}, 0},
    [MUSTER_ITEM_MINING_DRILL] = {{SP_ENG}, 0},
    [MUSTER_ITEM_ROCK_CUTTER] = {{SP_ENG}, 0},
    [MUSTER_ITEM_WRECKING_BALL] = {{SP_ENG}, 0},
    [MUSTER_ITEM_BULLDOZER] = {{SP_ENG}, 0},
    [MUSTER_ITEM_LIGHT_BRIDGE] = {{SP_BRID}, 0},
    [MUSTER_ITEM_MEDIUM_BRIDGE] = {{SP_BRID}, 0},
    [MUSTER_ITEM_HEAVY_BRIDGE] = {{SP_BRID}, 0},
    [MUSTER_ITEM_MINE_DISPENSER] = {{SP_MDS, SP_MDS}, 0},
    [MUSTER_ITEM_SPACE_MINE_DISPENSER] = {{SP_MDS, SP_MDS}, 0},
    [MUSTER_ITEM_MINESWEEPER] = {{SP_MSW}, 0},
    [MUSTER_ITEM_BOOBY_TRAP] = {{SP_BT}, 0},
    [MUSTER_ITEM_PARAFOIL] = {{SP_PAR}, 0},
    [MUSTER_ITEM_SPACE_ADAPTATION] = {{SP_SOA}, 0},
    [MUSTER_ITEM_AMPHIBIOUS] = {{SP_AMP}, 0},
    [MUSTER_ITEM_LIMITED_AMPHIBIOUS] = {{SP_AMP}, 0},
    [MUSTER_ITEM_FULLY_AMPHIBIOUS] = {{SP_AMP}, 0},
    [MUSTER_ITEM_OFF_ROAD] = {{SP_ORO}, 0},
    [MUSTER_ITEM_DUNE_BUGGY] = {{SP_DUN}, 0},
    [MUSTER_ITEM_TRACTOR] = {{SP_HTC}, 0},
    [MUSTER_ITEM_TRAILER] = {{SP_HTC}, 0},
    [MUSTER_ITEM_HITCH] = {{SP_HTC}, 0},
    [MUSTER_ITEM_FIELD_BASE] = {{SP_MFB}, 0},
};

static void add_sized(Conversion *conversion, const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);
    Specials *specials = &conversion->specials;
    double tons = item->varies & MUSTER_VARIES_TONS ? mount->size : item->tons;

    switch (item->type) {
    case MUSTER_ITEM_COMMUNICATIONS:
        specials_add(specials, SP_MHQ, floor(tons));
        specials_grant_if(specials, SP_RCN, tons >= conversion->design->tons / 20);
        break;
    case MUSTER_ITEM_CARGO:
        specials_add(specials, SP_CT, tons);
        break;
    case MUSTER_ITEM_DRONE_CARRIER_CONTROL:
        specials_add(specials, SP_DCC, floorf(mount->size));
        break;
    case MUSTER_ITEM_MASH:
        specials_add(specials, SP_MASH, floorf(mount->size));
        break;
    case MUSTER_ITEM_ATAC:
        specials_add(specials, SP_ATAC, floorf(mount->size));
        break;
    default:
        break;
    }
}

static void add_item(Conversion *conversion, const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);
    const Grant *grant = &grants[item->type];
    Specials *specials = &conversion->specials;
    bool suit = conversion->design->family == MUSTER_FAMILY_BATTLE_ARMOR;

    for (int i = 0; i < COUNT_OF(grant->specials) && grant->specials[i] != SP_NONE; i++)
        specials_add(specials, grant->specials[i], 1);
    specials_add(specials, SP_MHQ, suit ? floor(grant->headquarters) : grant->headquarters);
    specials_grant_if(specials, SP_MEL, muster_equipment_is(item, MUSTER_IS_CLUB));
    specials_grant_if(specials, SP_MSW, muster_equipment_is(item, MUSTER_IS_MINE_CLEARING));
    specials_grant_if(specials, SP_ARM, mount->flags & MUSTER_MOUNT_ARMORED);
    add_sized(conversion, mount);
}

static void add_transporter(Conversion *conversion, const MusterTransporter *transporter)
{
    static const struct {
        uint8_t special;
        bool has_doors, services;
    } kinds[MUSTER_CARRY_COUNT] = {
        [MUSTER_CARRY_TROOP_SPACE] = {SP_IT, false, false},
        [MUSTER_CARRY_INFANTRY_BAY] = {SP_IT, false, false},
        [MUSTER_CARRY_DOCKING_COLLAR] = {SP_DT, false, false},
        [MUSTER_CARRY_CARGO] = {SP_CT, true, false},
        [MUSTER_CARRY_LIQUID_CARGO] = {SP_CT, true, false},
        [MUSTER_CARRY_INSULATED_CARGO] = {SP_CT, true, false},
        [MUSTER_CARRY_REFRIGERATED_CARGO] = {SP_CT, true, false},
        [MUSTER_CARRY_MEK_BAY] = {SP_MT, true, true},
        [MUSTER_CARRY_FIGHTER_BAY] = {SP_AT, true, true},
        [MUSTER_CARRY_SMALL_CRAFT_BAY] = {SP_ST, true, true},
        [MUSTER_CARRY_LIGHT_VEHICLE_BAY] = {SP_VTM, true, true},
        [MUSTER_CARRY_HEAVY_VEHICLE_BAY] = {SP_VTH, true, true},
        [MUSTER_CARRY_PROTOMEK_BAY] = {SP_PT, true, true},
        [MUSTER_CARRY_PRESSURIZED_REPAIR] = {SP_NONE, false, true},
        [MUSTER_CARRY_UNPRESSURIZED_REPAIR] = {SP_NONE, false, true},
        [MUSTER_CARRY_REINFORCED_REPAIR] = {SP_NONE, false, true},
    };
    Specials *specials = &conversion->specials;
    Special special = kinds[transporter->kind].special;
    double unit =
        transporter->kind == MUSTER_CARRY_INFANTRY_BAY ? platoon_berth_tons(transporter->platoon) : 1;

    specials_add(specials, special, transporter->size * unit);
    specials_add(specials, SP_MFB, kinds[transporter->kind].services);
    if (kinds[transporter->kind].has_doors && conversion->figures->has_arcs)
        specials->doors[special] += transporter->doors;
}

static void round_cargo(const Conversion *conversion, Specials *specials)
{
    double tons = specials->amount[SP_CT];

    if (tons > TONS_PER_KILOTON) {
        specials->amount[SP_CK] = round(tons / TONS_PER_KILOTON);
        specials->doors[SP_CK] = specials->doors[SP_CT];
        specials->amount[SP_CT] = 0;
    } else if (conversion->figures->has_arcs) {
        specials->amount[SP_CT] = round(tons);
    }
}

void strike_equipment_abilities(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;

    for (int i = 0; i < design->mount_count; i++)
        add_item(conversion, &design->mounts[i]);
    for (int i = 0; i < muster_transporter_count(design); i++)
        add_transporter(conversion, muster_transporter(design, i));
    round_cargo(conversion, &conversion->specials);
}
