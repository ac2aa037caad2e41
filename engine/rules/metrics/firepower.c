/* What a unit's weapons do in one turn. */
#include "firepower.h"

#include "cluster.h"

#include <math.h>

#define HEXES_IN_A_MAP 17
#define MML_LONG_RANGE 21
#define HEXES_IN_A_TROOPER_RANGE 3
#define MOST_PRIMARY_DAMAGE 0.6
#define ULTRA_HITS 1.5 /* a seven lands only one shot of two, which would make the second worthless */
#define RANGE_BANDS 3
#define MODIFIER_PER_BAND 2
#define SMALL_ARMS_BAND 1

static bool is_streak(const MusterEquipment *weapon)
{
    return weapon->type == MUSTER_ITEM_STREAK_SRM || weapon->type == MUSTER_ITEM_STREAK_LRM ||
           weapon->type == MUSTER_ITEM_IATM;
}

bool weapon_does_damage(const MusterEquipment *weapon)
{
    switch (weapon->type) {
    case MUSTER_ITEM_MACHINE_GUN_ARRAY:
    case MUSTER_ITEM_AMS:
    case MUSTER_ITEM_B_POD:
    case MUSTER_ITEM_NARC:
    case MUSTER_ITEM_SCREEN_LAUNCHER:
    case MUSTER_ITEM_INFANTRY_ATTACK:
        return false;
    default:
        return !muster_equipment_is(weapon, MUSTER_IS_TAG) &&
               !muster_equipment_is(weapon, MUSTER_IS_BOMB_WEAPON);
    }
}

static double average_damage(MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    int salvo = weapon->rack > 0 ? weapon->rack : 1;

    if (muster_equipment_is(weapon, MUSTER_IS_CAPITAL))
        return CAPITAL_SCALE * (double)muster_weapon_profile(id)->aero_damage[0];
    if (muster_equipment_is(weapon, MUSTER_IS_INFANTRY))
        return muster_weapon_profile(id)->infantry_damage;
    if (weapon->family == MUSTER_AMMO_GAUSS_SILVER_BULLET)
        return cluster_hits(salvo, LIKELIEST_ROLL);
    if (muster_equipment_is(weapon, MUSTER_IS_CLUSTER_DAMAGE))
        return weapon->damage * (is_streak(weapon) ? salvo : cluster_hits(salvo, LIKELIEST_ROLL));
    if (weapon->type == MUSTER_ITEM_ROTARY_AC)
        return weapon->damage * cluster_hits(ROTARY_SHOTS, LIKELIEST_ROLL);
    return weapon->damage * (weapon->type == MUSTER_ITEM_ULTRA_AC ? ULTRA_HITS : 1);
}

static int long_range(MusterEquipmentId id)
{
    const MusterEquipment *weapon = muster_equipment(id);
    const MusterWeaponProfile *profile = muster_weapon_profile(id);

    if (muster_equipment_is(weapon, MUSTER_IS_INFANTRY))
        return profile->infantry_range * HEXES_IN_A_TROOPER_RANGE;
    if (weapon->type == MUSTER_ITEM_MML)
        return MML_LONG_RANGE;
    if (weapon->type == MUSTER_ITEM_ARTILLERY)
        return profile->range[2] * HEXES_IN_A_MAP;
    return profile->range[2] > 0 ? profile->range[2] : profile->water_range[2];
}

int weapon_shots_a_turn(const MusterEquipment *weapon)
{
    return weapon->type == MUSTER_ITEM_ROTARY_AC  ? ROTARY_SHOTS
           : weapon->type == MUSTER_ITEM_ULTRA_AC ? ULTRA_SHOTS
                                                  : 1;
}

static bool has_rounds(const MusterDesign *design, const MusterCondition *condition, int mount)
{
    const MusterEquipment *weapon = muster_equipment(design->mounts[mount].equipment);
    int round = muster_design_built_in_round(design, mount);

    if (round != MUSTER_NO_MOUNT)
        return condition->mounts[round].shots > 0;
    if (weapon->family == MUSTER_AMMO_NONE || muster_equipment_is(weapon, MUSTER_IS_INFANTRY))
        return true;
    FOR_EACH_RATED (bin, design, ROLE_BIN) {
        if (condition->mounts[bin->mount].shots > 0 &&
            muster_ammo_feeds(muster_equipment(bin->equipment), weapon) &&
            muster_condition_mount_works(condition, design, bin->mount))
            return true;
    }
    return false;
}

/* How many of a squad fire the weapon. Anything else fires it once. */
static int count_firers(const MusterDesign *design, const MusterCondition *condition,
                        const MusterMount *mount)
{
    int firers = 0;

    if (design->family != MUSTER_FAMILY_BATTLE_ARMOR)
        return 1;
    for (int trooper = 1; trooper < design->location_count; trooper++)
        firers += condition->locations[trooper].structure > 0 &&
                  (mount->location <= SUIT_SQUAD || mount->location == trooper);
    return mount->flags & MUSTER_MOUNT_SQUAD_SUPPORT ? firers > 0 : firers;
}

static void add_range(Volley *volley, int range)
{
    if (range > volley->range)
        volley->range = range;
}

double platoon_trooper_damage(const PlatoonConstruction *platoon)
{
    int secondaries = platoon->secondary ? platoon->secondaries_per_squad : 0;
    double squad_damage =
        fmin(muster_weapon_profile(platoon->primary)->infantry_damage, MOST_PRIMARY_DAMAGE) *
            (platoon->squad_size - secondaries) +
        muster_weapon_profile(platoon->secondary)->infantry_damage * secondaries;

    return platoon->squad_size > 0 ? fmax(squad_damage, 0) / platoon->squad_size : 0;
}

MusterEquipmentId platoon_ranging_weapon(const PlatoonConstruction *platoon)
{
    return platoon->secondary && platoon->secondaries_per_squad > 1 ? platoon->secondary : platoon->primary;
}

static void add_small_arms(Volley *volley, const MusterDesign *design, const MusterCondition *condition)
{
    const PlatoonConstruction *platoon = &design->construction->platoon;
    int living = condition->locations[PLATOON_TROOPERS].structure;

    if (living <= 0 || platoon->squad_size <= 0)
        return;
    volley->damage += cluster_hits(living, LIKELIEST_ROLL) * platoon_trooper_damage(platoon);
    add_range(volley, long_range(platoon_ranging_weapon(platoon)));
}

/* A platoon's small arms are counted apart. */
static bool can_fire(const MusterDesign *design, const MusterCondition *condition, int mount)
{
    const MusterEquipment *weapon = muster_equipment(design->mounts[mount].equipment);

    return weapon->kind == MUSTER_KIND_WEAPON && weapon->type != MUSTER_ITEM_BAY &&
           (design->family != MUSTER_FAMILY_INFANTRY ||
            design->mounts[mount].location == PLATOON_FIELD_GUNS) &&
           muster_condition_mount_works(condition, design, mount) && has_rounds(design, condition, mount);
}

Volley fire_everything(const MusterDesign *design, const MusterCondition *condition)
{
    Volley volley = {0};

    if (design->family == MUSTER_FAMILY_INFANTRY)
        add_small_arms(&volley, design, condition);
    for (int i = 0; i < design->mount_count; i++) {
        const MusterMount *mount = &design->mounts[i];
        const MusterEquipment *weapon = muster_equipment(mount->equipment);

        if (!can_fire(design, condition, i))
            continue;
        volley.heat += weapon->heat * weapon_shots_a_turn(weapon);
        if (weapon_does_damage(weapon)) {
            volley.damage += average_damage(mount->equipment) * count_firers(design, condition, mount);
            add_range(&volley, long_range(mount->equipment));
        }
    }
    return volley;
}

double muster_firepower(const MusterDesign *design, const MusterCondition *condition)
{
    return fire_everything(design, condition).damage;
}

static double chance_to_roll(int target)
{
    static const uint8_t ways[] = {36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1};

    return target < 0 ? 1 : target < (int)sizeof ways ? ways[target] / 36.0 : 0;
}

/* From 0 for short range. RANGE_BANDS is out of reach. */
static int range_band(MusterEquipmentId id, int range)
{
    const uint16_t *limits = muster_weapon_profile(id)->range;
    int reach = long_range(id), band = 0;

    if (range > reach)
        return RANGE_BANDS;
    if (muster_equipment_is(muster_equipment(id), MUSTER_IS_INFANTRY))
        return SMALL_ARMS_BAND;
    /* A reach that is not the table's own is split evenly. */
    while (range > (limits[2] == reach ? limits[band] : reach * (band + 1) / RANGE_BANDS))
        band++;
    return band;
}

static double expected_weapon_damage(MusterEquipmentId id, int gunnery, int range)
{
    const MusterEquipment *weapon = muster_equipment(id);
    const MusterWeaponProfile *profile = muster_weapon_profile(id);
    int band = range_band(id, range);
    int too_close = profile->minimum_range > 0 && range <= profile->minimum_range
                        ? profile->minimum_range - range + 1
                        : 0;

    if (band == RANGE_BANDS || !weapon_does_damage(weapon) ||
        (profile->range[2] == 0 && profile->water_range[2] > 0))
        return 0;
    bool fades = muster_equipment_is(weapon, MUSTER_IS_VARIABLE_DAMAGE) && profile->damage[0] > 0;
    return (fades ? profile->damage[band] : average_damage(id)) *
           chance_to_roll(gunnery + weapon->to_hit + MODIFIER_PER_BAND * band + too_close);
}

double muster_expected_damage(const MusterDesign *design, const MusterCondition *condition, int gunnery,
                              int range)
{
    Volley small_arms = {0};
    double damage = 0;

    if (design->family == MUSTER_FAMILY_INFANTRY)
        add_small_arms(&small_arms, design, condition);
    if (range <= small_arms.range)
        damage = small_arms.damage * chance_to_roll(gunnery + MODIFIER_PER_BAND * SMALL_ARMS_BAND);
    for (int i = 0; i < design->mount_count; i++) {
        if (can_fire(design, condition, i))
            damage += expected_weapon_damage(design->mounts[i].equipment, gunnery, range) *
                      count_firers(design, condition, &design->mounts[i]);
    }
    return damage;
}
