/* What each weapon adds to a card, before heat and rounding. */
#include "conversion.h"
#include "engine/rules/metrics/firepower.h"

#define AMPLE_TURNS_OF_FIRE 10
#define LOW_AMMUNITION_SHARE 0.75
#define ONE_SHOT_SHARE 0.1
#define TARGETING_COMPUTER_BONUS 1.1
#define AES_BONUS 1.05
#define ARTEMIS_V_BONUS 1.05
#define ANTI_MISSILE_POINT_DEFENSE 0.3
#define FULL_TAG_RANGE 5
#define REMEMBERED_WEAPONS 64

/* Counting rounds visits every mount, so it is done once for each kind of weapon. */
typedef struct {
    MusterEquipmentId weapon[REMEMBERED_WEAPONS];
    double share[REMEMBERED_WEAPONS];
    int count;
} Supplies;

static double count_supply(const MusterDesign *design, MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    double weapons = 0, shots = 0;

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(mount->equipment);

        weapons += mount->equipment == id;
        if (item->kind == MUSTER_KIND_AMMO && muster_ammo_feeds(item, weapon))
            shots += mount->shots;
    }
    if (shots >= weapons * AMPLE_TURNS_OF_FIRE * weapon_shots_a_turn(weapon))
        return 1;
    return shots > 0 ? LOW_AMMUNITION_SHARE : 0;
}

static double supply_share(const Conversion *conversion, MusterEquipmentId id, Supplies *supplies)
{
    const MusterEquipment *weapon = muster_equipment(id);
    bool suit = conversion->design->family == MUSTER_FAMILY_BATTLE_ARMOR;

    if (muster_equipment_is(weapon, MUSTER_IS_ONE_SHOT))
        return muster_equipment_is(weapon, MUSTER_IS_DOUBLE_ONE_SHOT) ? 1 : ONE_SHOT_SHARE;
    if (weapon->family == MUSTER_AMMO_NONE || weapon->type == MUSTER_ITEM_INFANTRY_WEAPON ||
        conversion->figures->has_arcs || (suit && !muster_equipment_is(weapon, MUSTER_IS_MISSILE)))
        return 1;
    for (int i = 0; i < supplies->count && i < REMEMBERED_WEAPONS; i++) {
        if (supplies->weapon[i] == id)
            return supplies->share[i];
    }

    int place = supplies->count++ % REMEMBERED_WEAPONS;

    supplies->weapon[place] = id;
    supplies->share[place] = count_supply(conversion->design, id);
    return supplies->share[place];
}

static double aim_bonus(const Conversion *conversion, const MusterMount *mount)
{
    const MusterEquipment *weapon = muster_equipment(mount->equipment);
    double bonus = 1;

    if (conversion->fitted[MUSTER_ITEM_TARGETING_COMPUTER] > 0 &&
        muster_equipment_is(weapon, MUSTER_IS_DIRECT_FIRE))
        bonus *= TARGETING_COMPUTER_BONUS;
    if (strike_is_mek(conversion) &&
        (mount->location == MUSTER_MEK_RIGHT_ARM || mount->location == MUSTER_MEK_LEFT_ARM) &&
        (conversion->construction->mek.aes_locations >> mount->location) & 1)
        bonus *= AES_BONUS;
    return bonus;
}

static bool is_artemis(MusterItemType type)
{
    return type == MUSTER_ITEM_ARTEMIS_IV || type == MUSTER_ITEM_ARTEMIS_V ||
           type == MUSTER_ITEM_PROTOTYPE_ARTEMIS;
}

static RawDamage scaled(const double *damage, double factor)
{
    return (RawDamage){{damage[0] * factor, damage[1] * factor, damage[2] * factor, damage[3] * factor}};
}

RawDamage strike_small_arms(MusterEquipmentId weapon, double damage)
{
    int reach = muster_weapon_profile(weapon)->infantry_range;

    return scaled((RawDamage){{1, reach > 1, reach > 5}}.at, damage / 10);
}

/* With the fire control or capacitor that is fitted to it. */
static RawDamage aided_damage(const MusterDesign *design, const MusterMount *mount)
{
    const MusterWeaponProfile *profile = muster_weapon_profile(mount->equipment);
    MusterItemType aid = mount_linked_type(design, mount);
    bool helps = is_artemis(aid) || aid == MUSTER_ITEM_APOLLO || aid == MUSTER_ITEM_PPC_CAPACITOR;

    /* A prototype adds too little to change how many long-range missiles hit. */
    if (aid == MUSTER_ITEM_PROTOTYPE_ARTEMIS && profile->strike_class == MUSTER_STRIKE_CLASS_LRM)
        helps = false;
    if (muster_equipment(mount->equipment)->type == MUSTER_ITEM_INFANTRY_WEAPON)
        return strike_small_arms(mount->equipment, profile->damage[0]);
    if (!helps || profile->strike_aided[MUSTER_STRIKE_SHORT] == 0)
        return scaled(profile->strike_damage, 1);
    return scaled(profile->strike_aided, aid == MUSTER_ITEM_ARTEMIS_V ? ARTEMIS_V_BONUS : 1);
}

static void add(RawDamage *sum, const double *damage, double factor)
{
    for (int range = 0; range < MUSTER_STRIKE_RANGE_COUNT; range++)
        sum->at[range] += damage[range] * factor;
}

/* A multi-missile launcher is a short-range one up close, a long-range one far off, and half of each between.
 */
static void add_multi_missile(RawDamage *fire, const double *damage, double factor)
{
    add(&fire[FIRE_SRM], (RawDamage){{damage[0], damage[1] / 2}}.at, factor);
    add(&fire[FIRE_LRM], (RawDamage){{0, damage[1] / 2, damage[2], damage[3]}}.at, factor);
}

static void add_by_class(const MusterDesign *design, const MusterMount *mount, RawDamage *fire, double factor)
{
    static const uint8_t specials[MUSTER_STRIKE_CLASS_CAPITAL_MISSILE + 1] = {
        [MUSTER_STRIKE_CLASS_LRM] = FIRE_LRM,       [MUSTER_STRIKE_CLASS_SRM] = FIRE_SRM,
        [MUSTER_STRIKE_CLASS_AC] = FIRE_AUTOCANNON, [MUSTER_STRIKE_CLASS_FLAK] = FIRE_FLAK,
        [MUSTER_STRIKE_CLASS_IATM] = FIRE_IATM,     [MUSTER_STRIKE_CLASS_REENGINEERED] = FIRE_REENGINEERED,
    };
    static const uint8_t batteries[MUSTER_STRIKE_CLASS_CAPITAL_MISSILE + 1] = {
        [MUSTER_STRIKE_CLASS_TORPEDO] = FIRE_TORPEDO,
        [MUSTER_STRIKE_CLASS_CAPITAL] = MUSTER_STRIKE_CAPITAL_WEAPONS,
        [MUSTER_STRIKE_CLASS_SUB_CAPITAL] = MUSTER_STRIKE_SUB_CAPITAL_WEAPONS,
        [MUSTER_STRIKE_CLASS_CAPITAL_MISSILE] = MUSTER_STRIKE_CAPITAL_MISSILES,
    };
    const MusterWeaponProfile *profile = muster_weapon_profile(mount->equipment);
    MusterStrikeClass class = profile->strike_class;

    add(&fire[batteries[class]], aided_damage(design, mount).at, factor);
    /* Artemis rules out the other munitions that these specials stand for. */
    if (is_artemis(mount_linked_type(design, mount)))
        return;
    if (class == MUSTER_STRIKE_CLASS_MML)
        add_multi_missile(fire, profile->strike_damage, factor);
    else if (specials[class] != FIRE_STANDARD)
        add(&fire[specials[class]], profile->strike_damage, factor);
}

static bool fires_indirectly(const MusterEquipment *weapon)
{
    return muster_equipment_is(weapon, MUSTER_IS_INDIRECT_FIRE) && weapon->type != MUSTER_ITEM_IATM &&
           weapon->type != MUSTER_ITEM_STREAK_LRM && weapon->type != MUSTER_ITEM_ROCKET_LAUNCHER;
}

static void add_damage(const Conversion *conversion, const MusterMount *mount, RawDamage *fire, double factor)
{
    const MusterEquipment *weapon = muster_equipment(mount->equipment);
    const MusterWeaponProfile *profile = muster_weapon_profile(mount->equipment);

    /* In the air, artillery cannon are fired like any other gun. */
    if (weapon->type == MUSTER_ITEM_ARTILLERY_CANNON && !conversion->figures->aerospace)
        return;
    /* Troopers' small arms are counted apart. */
    if (weapon->type == MUSTER_ITEM_INFANTRY_WEAPON && strike_is_troopers(conversion))
        return;
    add_by_class(conversion->design, mount, fire, factor);
    add(&fire[FIRE_UNAIDED], profile->strike_damage, factor);
    if (fires_indirectly(weapon))
        add(&fire[FIRE_INDIRECT], profile->strike_damage, factor);
    if (muster_equipment_is(weapon, MUSTER_IS_AMS))
        fire[FIRE_POINT_DEFENSE].at[MUSTER_STRIKE_SHORT] += ANTI_MISSILE_POINT_DEFENSE * factor;
    else if (muster_equipment_is(weapon, MUSTER_IS_POINT_DEFENSE))
        add(&fire[FIRE_POINT_DEFENSE], profile->strike_damage, factor);
}

static Special artillery_special(const MusterEquipment *weapon)
{
    switch (weapon->family) {
    case MUSTER_AMMO_ARROW_IV:
    case MUSTER_AMMO_ARROW_IV_PROTOTYPE:
        return weapon->tech == MUSTER_TECH_CLAN ? SP_ARTAC : SP_ARTAIS;
    case MUSTER_AMMO_LONG_TOM:
    case MUSTER_AMMO_LONG_TOM_PRIMITIVE:
        return SP_ARTLT;
    case MUSTER_AMMO_CRUISE_MISSILE:
        return weapon->rack <= 50   ? SP_ARTCM5
               : weapon->rack <= 70 ? SP_ARTCM7
               : weapon->rack <= 90 ? SP_ARTCM9
                                    : SP_ARTCM12;
    case MUSTER_AMMO_SNIPER:
        return SP_ARTS;
    case MUSTER_AMMO_THUMPER:
        return SP_ARTT;
    case MUSTER_AMMO_BA_TUBE:
        return SP_ARTBA;
    case MUSTER_AMMO_LONG_TOM_CANNON:
        return SP_ARTLTC;
    case MUSTER_AMMO_SNIPER_CANNON:
        return SP_ARTSC;
    case MUSTER_AMMO_THUMPER_CANNON:
        return SP_ARTTC;
    default:
        return SP_NONE;
    }
}

static Special weapon_special(const Conversion *conversion, MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    bool suit = conversion->design->family == MUSTER_FAMILY_BATTLE_ARMOR;
    bool aerospace = conversion->figures->aerospace;

    if (muster_equipment_is(weapon, MUSTER_IS_TAG))
        return muster_weapon_profile(id)->range[0] < FULL_TAG_RANGE ? SP_LTAG : SP_TAG;
    if (muster_equipment_is(weapon, MUSTER_IS_AMS))
        return aerospace ? SP_NONE : suit || weapon->family == MUSTER_AMMO_APDS ? SP_RAMS : SP_AMS;
    if (muster_weapon_profile(id)->bay_class == MUSTER_BAY_CLASS_TELE_MISSILE)
        return SP_TELE;
    if (weapon->type == MUSTER_ITEM_TSEMP || muster_equipment_is(weapon, MUSTER_IS_DISRUPTOR))
        return muster_equipment_is(weapon, MUSTER_IS_ONE_SHOT) ? SP_TSEMPO : SP_TSEMP;
    switch (weapon->type) {
    case MUSTER_ITEM_NARC:
        return suit ? SP_CNARC : weapon->family == MUSTER_AMMO_INARC ? SP_INARC : SP_SNARC;
    case MUSTER_ITEM_TASER:
        return suit ? SP_BTAS : SP_MTAS;
    case MUSTER_ITEM_ARTILLERY_CANNON:
        return aerospace ? SP_NONE : artillery_special(weapon);
    default:
        return artillery_special(weapon);
    }
}

static void grant_specials(const Conversion *conversion, MusterEquipmentId id, Specials *specials)
{
    const MusterEquipment *weapon = muster_equipment(id);
    bool boosted = muster_equipment_is(weapon, MUSTER_IS_BOOSTED);

    specials_add(specials, weapon_special(conversion, id), 1);
    if (weapon->type == MUSTER_ITEM_C3_MASTER) {
        specials_add(specials, boosted ? SP_C3BSM : SP_C3M, 1);
        specials_add(specials, SP_MHQ, boosted ? 6 : 5);
    }
}

static void add_heat(const Conversion *conversion, const MusterMount *mount, Arsenal *arsenal)
{
    const MusterEquipment *weapon = muster_equipment(mount->equipment);
    const MusterWeaponProfile *profile = muster_weapon_profile(mount->equipment);
    int heat = profile->strike_heat > 0 ? profile->strike_heat : weapon->heat * weapon_shots_a_turn(weapon);

    if (conversion->figures->has_arcs) {
        arsenal->heat += heat;
    } else if (muster_equipment_is(weapon, MUSTER_IS_ONE_SHOT)) {
        return;
    } else if (strike_zone_share(conversion, mount, ZONE_REAR) > 0) {
        arsenal->rear_heat += heat;
    } else {
        arsenal->heat += heat;
        if (profile->strike_damage[MUSTER_STRIKE_LONG] + profile->strike_burn[MUSTER_STRIKE_LONG] > 0)
            arsenal->long_range_heat += heat;
    }
}

static void survey_weapon(Conversion *conversion, const MusterMount *mount, double factor, Arsenal *arsenal)
{
    bool has_arcs = conversion->figures->has_arcs;

    add_heat(conversion, mount, arsenal);
    if (mount->flags & MUSTER_MOUNT_SQUAD_SUPPORT)
        add(&arsenal->squad_support, aided_damage(conversion->design, mount).at, factor);
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        double share = strike_zone_share(conversion, mount, zone);
        bool apart = has_arcs || zone == ZONE_TURRET;

        if (share == 0)
            continue;
        add_damage(conversion, mount, arsenal->fire[zone], factor * share);
        add(&arsenal->fire[zone][FIRE_BURN], muster_weapon_profile(mount->equipment)->strike_burn, 1);
        grant_specials(conversion, mount->equipment,
                       apart ? &conversion->zones[zone] : &conversion->specials);
    }
}

void strike_survey_weapons(Conversion *conversion, Arsenal *arsenal)
{
    const MusterDesign *design = conversion->design;
    Supplies supplies = {0};

    for (const MusterMount *mount = design->mounts; mount < design->mounts + design->mount_count; mount++) {
        const MusterEquipment *item = muster_equipment(mount->equipment);

        if (item->kind == MUSTER_KIND_WEAPON && item->type != MUSTER_ITEM_BAY)
            survey_weapon(conversion, mount,
                          supply_share(conversion, mount->equipment, &supplies) *
                              aim_bonus(conversion, mount),
                          arsenal);
    }
}
