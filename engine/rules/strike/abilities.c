/* The specials that come with a kind of unit, its armour and its engine, and which of them rule out others.
 */
#include "conversion.h"
#include "engine/rules/value/ground/ground.h"

#include <muster/transporters.h>
#include <string.h>

#define FUEL_POINTS_PER_TURN 20.0
#define BOMBS_PER_POINT 5.0
#define LIGHTEST_ULTRAHEAVY_PROTOMEK 10

static bool can_explode(const MusterMount *mount)
{
    const MusterEquipment *item = muster_equipment(mount->equipment);

    if (item->type == MUSTER_ITEM_BOMB_BAY || item->type == MUSTER_ITEM_BOOBY_TRAP)
        return true;
    if (!muster_equipment_is(item, MUSTER_IS_EXPLOSIVE) || mount->location == MUSTER_NO_LOCATION ||
        (mount->flags & MUSTER_MOUNT_BUILT_IN))
        return false;
    if (item->kind == MUSTER_KIND_AMMO)
        return mount->shots > 0 && item->damage > 0;
    if (item->kind == MUSTER_KIND_WEAPON)
        return muster_weapon_profile(mount->equipment)->explosion > 0;
    return item->type != MUSTER_ITEM_PPC_CAPACITOR;
}

/* In the arc, or with a negative one anywhere. */
static bool has_explosives(const Conversion *conversion, int arc)
{
    for (int i = 0; i < conversion->design->mount_count; i++) {
        const MusterMount *mount = &conversion->design->mounts[i];

        if (can_explode(mount) && (arc < 0 || strike_zone_share(conversion, mount, arc) > 0))
            return true;
    }
    return false;
}

static void settle_explosives(Conversion *conversion)
{
    const MusterStrikeFigures *figures = conversion->figures;
    Specials *specials = &conversion->specials;
    bool explosive = has_explosives(conversion, -1);
    bool unarmed_flier = figures->aerospace && figures->damage.at[MUSTER_STRIKE_SHORT] == 0;

    for (int arc = 0; figures->has_arcs && arc < MUSTER_STRIKE_ARC_COUNT; arc++)
        specials_grant_if(&conversion->zones[arc], SP_ENE, !has_explosives(conversion, arc));
    specials_grant_if(specials, SP_ENE, !explosive && !strike_is_troopers(conversion) && !unarmed_flier);
    specials_grant_if(specials, SP_CASE, conversion->design->clan);
    if (!explosive || !(strike_is_mek(conversion) || strike_is_vehicle(conversion)))
        specials->amount[SP_CASE] = specials->amount[SP_CASEII] = specials->amount[SP_CASEP] = 0;
}

static void add_armor(Conversion *conversion)
{
    static const uint8_t specials[MUSTER_ARMOR_TYPE_COUNT] = {
        [MUSTER_ARMOR_FERRO_LAMELLOR] = SP_CR,
        [MUSTER_ARMOR_HARDENED] = SP_CR,
        [MUSTER_ARMOR_STEALTH] = SP_STL,
        [MUSTER_ARMOR_VEHICULAR_STEALTH] = SP_STL,
        [MUSTER_ARMOR_BA_STEALTH] = SP_STL,
        [MUSTER_ARMOR_BA_STEALTH_BASIC] = SP_STL,
        [MUSTER_ARMOR_BA_STEALTH_IMPROVED] = SP_STL,
        [MUSTER_ARMOR_BA_STEALTH_PROTOTYPE] = SP_STL,
        [MUSTER_ARMOR_BA_MIMETIC] = SP_MAS,
        [MUSTER_ARMOR_ANTI_PENETRATIVE] = SP_ABA,
        [MUSTER_ARMOR_BALLISTIC_REINFORCED] = SP_BRA,
        [MUSTER_ARMOR_BA_FIRE_RESISTANT] = SP_FR,
        [MUSTER_ARMOR_HEAT_DISSIPATING] = SP_FR,
        [MUSTER_ARMOR_IMPACT_RESISTANT] = SP_IRA,
        [MUSTER_ARMOR_REACTIVE] = SP_RCA,
        [MUSTER_ARMOR_BA_REACTIVE] = SP_RCA,
        [MUSTER_ARMOR_REFLECTIVE] = SP_RFA,
        [MUSTER_ARMOR_BA_REFLECTIVE] = SP_RFA,
    };
    const Plate *plate = &conversion->construction->plate[strike_is_vehicle(conversion) ? VEHICLE_FRONT : 0];
    bool weak = plate->type == MUSTER_ARMOR_COMMERCIAL || (plate->bar > 0 && plate->bar < 10);

    specials_grant_if(&conversion->specials, specials[plate->type], !conversion->construction->patchwork);
    specials_grant_if(&conversion->specials, SP_BAR, weak && conversion->figures->armor > 0);
}

static void add_engine(Conversion *conversion)
{
    const Engine *engine = &conversion->construction->engine;
    Specials *specials = &conversion->specials;
    bool sealed = conversion->fitted[MUSTER_ITEM_ENVIRONMENTAL_SEALING] > 0 &&
                  (strike_is_vehicle(conversion) || conversion->design->industrial);

    specials_grant_if(specials, SP_EE, engine->type == ENGINE_COMBUSTION);
    specials_grant_if(specials, SP_FC, engine->type == ENGINE_FUEL_CELL);
    specials_grant_if(specials, SP_SEAL, sealed);
    specials_grant_if(specials, SP_SOA,
                      sealed && (engine_is_nuclear(engine) || engine->type == ENGINE_FUEL_CELL));
}

static void add_mek(Conversion *conversion, Specials *specials)
{
    const MusterDesign *design = conversion->design;
    const MekConstruction *mek = &conversion->construction->mek;

    specials_grant_if(specials, SP_QV, design->quadvee);
    specials_grant_if(specials, SP_LG, mek_is_superheavy(design));
    specials_grant_if(specials, SP_DN, mek->cockpit == COCKPIT_INTERFACE);
    specials_grant_if(specials, SP_ARM, mek->armored_gyro_slots + mek->armored_system_slots > 0);
    specials_grant_if(specials, mek_has_industrial_cockpit(mek) ? SP_BFC : SP_AFC, design->industrial);
    specials_add(specials, SP_MHQ,
                 mek->cockpit == COCKPIT_COMMAND_CONSOLE || mek->cockpit == COCKPIT_SMALL_COMMAND_CONSOLE ||
                     mek->cockpit == COCKPIT_SUPERHEAVY_COMMAND_CONSOLE);
    if (design->land_air) {
        specials_add(specials, mek->bimodal ? SP_BIM : SP_LAM, conversion->moves.thrust);
        specials_add(specials, SP_FUEL, 4 * (1 + conversion->fitted[MUSTER_ITEM_LAM_FUEL_TANK]));
        specials_add(specials, SP_BOMB, ceil(conversion->fitted[MUSTER_ITEM_BOMB_BAY] / BOMBS_PER_POINT));
    }
}

static void add_protomek(Conversion *conversion, Specials *specials)
{
    specials_grant_if(specials, SP_GLD, conversion->design->motion == MUSTER_MOTION_WIGE);
    specials_grant_if(specials, conversion->design->tons < LIGHTEST_ULTRAHEAVY_PROTOMEK ? SP_MCS : SP_UCS,
                      conversion->fitted[MUSTER_ITEM_MAGNETIC_CLAMP] > 0);
}

static void add_suit(Conversion *conversion, Specials *specials)
{
    const MusterDesign *design = conversion->design;

    specials_add(specials, SP_CAR, suit_count(design));
    specials_grant_if(specials, SP_AM, conversion->fitted[MUSTER_ITEM_INFANTRY_ATTACK] > 0);
    specials_grant_if(specials, SP_MEC, suit_can_ride(design, conversion->as_built));
    specials_grant_if(specials, SP_XMEC, conversion->fitted[MUSTER_ITEM_MAGNETIC_CLAMP] > 0);
}

static void add_platoon(Conversion *conversion, Specials *specials)
{
    const MusterDesign *design = conversion->design;
    const PlatoonConstruction *platoon = &conversion->construction->platoon;

    specials_add(specials, SP_CAR, ceil(design->tons));
    specials_grant_if(specials, SP_AM, platoon_can_attack_meks(design, conversion->as_built));
    specials_grant_if(specials, SP_FF, platoon->specialties & SPECIALTY_FIRE_ENGINEERS);
    specials_grant_if(specials, SP_MSW, platoon->specialties & SPECIALTY_MINE_ENGINEERS);
    specials_grant_if(specials, SP_TRN, platoon->specialties & SPECIALTY_TRENCH_ENGINEERS);
    specials_grant_if(specials, SP_MTN, platoon->specialties & SPECIALTY_MOUNTAIN);
    specials_grant_if(specials, SP_PAR, platoon->specialties & SPECIALTY_PARATROOPS);
    specials_grant_if(specials, SP_UMU,
                      (platoon->specialties & SPECIALTY_SCUBA) || *conversion->moves.code == 's');
    specials_grant_if(specials, SP_TSI, platoon->augmentations & AUGMENT_MYOMER);
}

static double bomb_room(const MusterDesign *design)
{
    bool has_bay = strstr(design->quirks, "internal_bomb") != NULL;

    return design->bomb_capacity + (has_bay ? floor(muster_carry_capacity(design, MUSTER_CARRY_CARGO)) : 0);
}

static void add_fighter(Conversion *conversion, Specials *specials)
{
    const MusterDesign *design = conversion->design;
    const AeroConstruction *aero = &conversion->construction->aero;
    bool spacefaring = design->family == MUSTER_FAMILY_FIGHTER;
    bool support = design->family == MUSTER_FAMILY_FIXED_WING_SUPPORT;

    specials_add(specials, spacefaring ? SP_SPC : SP_ATMO, 1);
    specials_add(specials, SP_BOMB,
                 support ? ceil(bomb_room(design) / BOMBS_PER_POINT) : conversion->figures->size);
    specials_add(specials, SP_FUEL, spacefaring ? round(aero->fuel / FUEL_POINTS_PER_TURN) : 0);
    specials_add(specials, SP_MHQ, aero->cockpit == AERO_COCKPIT_COMMAND_CONSOLE);
    specials_grant_if(specials, SP_VSTOL,
                      spacefaring || aero->vstol ||
                          conversion->fitted[MUSTER_ITEM_VSTOL] + conversion->fitted[MUSTER_ITEM_STOL] > 0);
}

static void add_vessel(Conversion *conversion, Specials *specials)
{
    const AeroConstruction *aero = &conversion->construction->aero;
    MusterFamily family = conversion->design->family;
    bool capital = conversion->design->shape == MUSTER_SHAPE_CAPITAL_SHIP;

    specials_add(specials, SP_SPC, 1);
    specials_grant_if(specials, SP_VSTOL, !capital);
    specials_grant_if(specials, SP_KF,
                      capital && family != MUSTER_FAMILY_STATION && aero->capital.drive != DRIVE_NONE);
    specials_grant_if(specials, SP_LF, capital && aero->capital.lithium_fusion);
    specials_grant_if(specials, SP_HPG, capital && aero->capital.hyperpulse_generator);
    if (family != MUSTER_FAMILY_SMALL_CRAFT)
        specials_add(specials, SP_CRW, round(aero->complement.crew / (capital ? 120.0 : 60.0)));
}

static void add_bulk(Conversion *conversion)
{
    static const Special bulks[] = {SP_LG, SP_VLG, SP_SLG};
    int size = conversion->figures->size;

    if (conversion->design->shape == MUSTER_SHAPE_SMALL_CRAFT)
        specials_add(&conversion->specials, bulks[size - 1], 1);
    else if (conversion->figures->type == MUSTER_STRIKE_SUPPORT_VEHICLE && size >= 3)
        specials_add(&conversion->specials, bulks[size - 3], 1);
}

static void add_family(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    Specials *specials = &conversion->specials;

    if (strike_is_mek(conversion))
        add_mek(conversion, specials);
    else if (design->family == MUSTER_FAMILY_PROTOMEK)
        add_protomek(conversion, specials);
    else if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        add_suit(conversion, specials);
    else if (design->family == MUSTER_FAMILY_INFANTRY)
        add_platoon(conversion, specials);
    else if (is_vessel(design))
        add_vessel(conversion, specials);
    else if (conversion->figures->aerospace)
        add_fighter(conversion, specials);
    specials_grant_if(specials, SP_SRCH, design->family == MUSTER_FAMILY_VEHICLE);
    specials_grant_if(specials, SP_ATMO, design->shape == MUSTER_SHAPE_VTOL);
    specials_grant_if(specials, SP_OMNI,
                      design->omni && (strike_is_mek(conversion) || strike_is_vehicle(conversion)));
    specials_grant_if(specials, SP_HTC, strstr(design->quirks, "trailer_hitch") != NULL);
}

static void settle_overlaps(Specials *specials)
{
    static const Special probes[] = {SP_PRB, SP_LPRB, SP_BH, SP_NONE};
    static const struct {
        Special better, lesser;
    } pairs[] = {{SP_CASEII, SP_CASE}, {SP_AECM, SP_ECM}, {SP_XMEC, SP_MEC}};

    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (specials_have(specials, pairs[i].better))
            specials->amount[pairs[i].lesser] = 0;
    }
    specials_grant_if(specials, SP_RCN, specials_have_any(specials, probes));
    specials->amount[SP_MHQ] = floor(specials->amount[SP_MHQ]);
}

void strike_abilities(Conversion *conversion)
{
    strike_equipment_abilities(conversion);
    add_family(conversion);
    add_bulk(conversion);
    add_armor(conversion);
    if (!strike_is_troopers(conversion) && !is_vessel(conversion->design))
        add_engine(conversion);
    settle_explosives(conversion);
    settle_overlaps(&conversion->specials);
}
