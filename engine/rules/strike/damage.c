/* From sums of weapon damage to what the card shows: heat, overheat, troopers and rounding. */
#include "conversion.h"

#define TOLERATED_HEAT 4
#define MOST_OVERHEAT 4
#define STEALTH_HEAT 10
#define CHAMELEON_HEAT 6
#define WING_COOLING 3
#define BEST_PRIMARY_DAMAGE 0.6
#define MOST_BURN 2

/* Damage is first rounded up to a tenth. The margin keeps 0.1 + 0.2 from becoming 0.4. */
static double up_to_tenth(double damage)
{
    return ceil(damage * 10 - 1e-6) / 10;
}

static int whole_up(double damage)
{
    return strike_round_up(up_to_tenth(damage));
}

typedef enum {
    ROUND_UP,      /* standard damage */
    ROUND_NEAREST, /* most specials */
    ROUND_WHOLE,   /* specials that have no minimal damage */
} Rounding;

static int round_one(double damage, Rounding rounding)
{
    double tenths = up_to_tenth(damage);

    if (tenths > 0 && tenths < 0.5 && rounding != ROUND_WHOLE)
        return MUSTER_STRIKE_MINIMAL;
    return rounding == ROUND_UP ? strike_round_up(tenths) : muster_round(tenths);
}

static MusterStrikeDamage round_all(const Conversion *conversion, RawDamage raw, Rounding rounding)
{
    int last = conversion->figures->aerospace ? MUSTER_STRIKE_EXTREME : MUSTER_STRIKE_LONG;
    MusterStrikeDamage damage = {0};

    for (int range = 0; range <= last; range++)
        damage.at[range] = round_one(raw.at[range], rounding);
    return damage;
}

static RawDamage times(RawDamage raw, RawDamage factors)
{
    for (int range = 0; range < MUSTER_STRIKE_RANGE_COUNT; range++)
        raw.at[range] *= factors.at[range];
    return raw;
}

static RawDamage near_and_far(double near, double far)
{
    return (RawDamage){{near, near, far, far}};
}

/* Heat */

static int cooling_of(MusterItemType sink)
{
    return sink == MUSTER_ITEM_HEAT_SINK || sink == MUSTER_ITEM_COMPACT_HEAT_SINK ? 1 : 2;
}

static int heat_capacity(const Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    const int *fitted = conversion->fitted;
    bool mek = strike_is_mek(conversion);
    int capacity = cooling_of(muster_equipment(conversion->construction->heat_sink)->type) *
                   (mek ? conversion->construction->mek.engine_heat_sinks : design->heat_sinks);

    for (int i = 0; i < design->mount_count; i++) {
        const MusterMount *mount = &design->mounts[i];
        const MusterEquipment *item = muster_equipment(mount->equipment);

        capacity += item->family == MUSTER_AMMO_COOLANT_POD;
        if (mek && mount->location != MUSTER_NO_LOCATION && muster_equipment_is(item, MUSTER_IS_HEAT_SINK))
            capacity += cooling_of(item->type);
    }
    return capacity + (fitted[MUSTER_ITEM_PARTIAL_WING] > 0 ? WING_COOLING : 0) +
           (fitted[MUSTER_ITEM_RADICAL_HEAT_SINK] > 0) + (fitted[MUSTER_ITEM_EMERGENCY_COOLANT] > 0);
}

static int mek_movement_heat(const Conversion *conversion)
{
    const Engine *engine = &conversion->construction->engine;
    const MusterEquipment *jet = muster_equipment(conversion->construction->mek.jump_jet);
    bool xxl = engine->type == ENGINE_XXL;
    int inches = conversion->moves.jump;

    if (inches == 0 || conversion->fitted[MUSTER_ITEM_JUMP_JET] == 0) {
        bool cool = engine->type == ENGINE_COMBUSTION || engine->type == ENGINE_FUEL_CELL;

        return conversion->design->industrial ? 0 : xxl ? 6 : cool ? 1 : 2;
    }
    if (muster_equipment_is(jet, MUSTER_IS_IMPROVED) && muster_equipment_is(jet, MUSTER_IS_PROTOTYPE))
        return larger(3, inches);
    if (muster_equipment_is(jet, MUSTER_IS_IMPROVED))
        return larger(3, xxl ? inches / 2 : strike_round_up(0.25 * inches));
    return xxl ? larger(6, inches) : larger(3, inches / 2);
}

/* What it makes before it fires. */
static int standing_heat(const Conversion *conversion)
{
    if (!strike_is_mek(conversion))
        return conversion->construction->plate[0].type == MUSTER_ARMOR_VEHICULAR_STEALTH ? STEALTH_HEAT : 0;

    unsigned signatures = conversion->construction->mek.signatures;

    return mek_movement_heat(conversion) + (signatures & ~SIGNATURE_CHAMELEON ? STEALTH_HEAT : 0) +
           (signatures & SIGNATURE_CHAMELEON ? CHAMELEON_HEAT : 0);
}

/* The share of its fire that it can keep up. */
typedef struct {
    double all, rear, long_range;
} Endurance;

static double sustained_share(int capacity, int heat)
{
    return heat - TOLERATED_HEAT > capacity ? (double)capacity / (heat - TOLERATED_HEAT) : 1;
}

static Endurance endurance(const Conversion *conversion, const Arsenal *arsenal)
{
    if (!conversion->figures->tracks_heat && !conversion->figures->has_arcs)
        return (Endurance){1, 1, 1};

    int capacity = heat_capacity(conversion), standing = standing_heat(conversion);

    return (Endurance){
        sustained_share(capacity, standing + arsenal->heat),
        sustained_share(capacity, standing + arsenal->rear_heat),
        sustained_share(capacity, standing + arsenal->long_range_heat),
    };
}

static int lost_to_heat(double damage, double share)
{
    return whole_up(damage) - whole_up(damage * share);
}

/* Settles OV and OVL, and returns the share of standard damage that is left at each range. */
static RawDamage settle_overheat(Conversion *conversion, RawDamage raw, Endurance shares)
{
    MusterStrikeRange judged = raw.at[MUSTER_STRIKE_MEDIUM] > 0 ? MUSTER_STRIKE_MEDIUM : MUSTER_STRIKE_SHORT;
    int overheat = lost_to_heat(raw.at[judged], shares.all);

    conversion->figures->overheat = overheat < MOST_OVERHEAT ? overheat : MOST_OVERHEAT;
    if (overheat > 0 && lost_to_heat(raw.at[MUSTER_STRIKE_LONG], shares.long_range) > 0) {
        specials_add(&conversion->specials, SP_OVL, 1);
        return near_and_far(shares.all, shares.all);
    }
    return near_and_far(shares.all, shares.long_range);
}

/* Specials */

typedef enum {
    ON_GROUND = 1 << 0,
    ON_SUITS = 1 << 1,
    ON_FIGHTERS = 1 << 2,
    ON_ARCS = 1 << 3,
} Bearers;

static void add_ranged(const Conversion *conversion, Specials *specials, Special special, RawDamage raw,
                       Rounding rounding)
{
    RangedSpecial ranged = {special, MUSTER_STRIKE_SHORT, MUSTER_STRIKE_LONG + conversion->figures->aerospace,
                            round_all(conversion, raw, rounding)};
    bool any = false;

    if (special == SP_IF)
        ranged.first = ranged.last;
    else if (special == SP_SRM || special == SP_HT)
        ranged.last = special == SP_SRM ? MUSTER_STRIKE_MEDIUM : MUSTER_STRIKE_LONG;
    for (int range = ranged.first; range <= ranged.last; range++)
        any |= ranged.damage.at[range] != 0;
    if (any)
        specials_add_ranged(specials, ranged);
}

static RawDamage burn_levels(RawDamage heat)
{
    for (int range = 0; range < MUSTER_STRIKE_RANGE_COUNT; range++)
        heat.at[range] = (heat.at[range] > 4) + (heat.at[range] > 10);
    return heat;
}

static Bearers bearer(const Conversion *conversion)
{
    if (conversion->figures->aerospace)
        return conversion->figures->has_arcs ? ON_ARCS : ON_FIGHTERS;
    return conversion->design->family == MUSTER_FAMILY_BATTLE_ARMOR ? ON_SUITS : ON_GROUND;
}

static void add_fire_specials(const Conversion *conversion, const RawDamage *fire, RawDamage factors,
                              Specials *specials)
{
    /* Those that round to whole points need a whole point at medium range. */
    static const struct {
        Fire fire;
        Special special;
        Rounding rounding;
        unsigned bearers;
    } kinds[] = {
        {FIRE_INDIRECT, SP_IF, ROUND_NEAREST, ON_GROUND | ON_SUITS},
        {FIRE_FLAK, SP_FLK, ROUND_NEAREST, ON_GROUND | ON_SUITS | ON_FIGHTERS | ON_ARCS},
        {FIRE_TORPEDO, SP_TOR, ROUND_NEAREST, ON_GROUND | ON_FIGHTERS},
        {FIRE_LRM, SP_LRM, ROUND_WHOLE, ON_GROUND},
        {FIRE_SRM, SP_SRM, ROUND_WHOLE, ON_GROUND},
        {FIRE_AUTOCANNON, SP_AC, ROUND_WHOLE, ON_GROUND},
        {FIRE_IATM, SP_IATM, ROUND_WHOLE, ON_GROUND},
        {FIRE_REENGINEERED, SP_REL, ROUND_WHOLE, ON_GROUND | ON_FIGHTERS},
    };

    for (int i = 0; i < COUNT_OF(kinds); i++) {
        RawDamage raw = times(fire[kinds[i].fire], factors);

        if (!(kinds[i].bearers & bearer(conversion)) ||
            raw.at[MUSTER_STRIKE_SHORT] + raw.at[MUSTER_STRIKE_MEDIUM] == 0 ||
            (kinds[i].rounding == ROUND_WHOLE && up_to_tenth(raw.at[MUSTER_STRIKE_MEDIUM]) < 1))
            continue;
        add_ranged(conversion, specials, kinds[i].special, raw, kinds[i].rounding);
    }
    if (conversion->figures->aerospace)
        specials_add(specials, SP_PNT,
                     whole_up(times(fire[FIRE_POINT_DEFENSE], factors).at[MUSTER_STRIKE_SHORT]));
    if (!conversion->figures->has_arcs)
        add_ranged(conversion, specials, SP_HT, burn_levels(fire[FIRE_BURN]), ROUND_WHOLE);
}

/* Each kind of card */

static void machine_damage(Conversion *conversion, const Arsenal *arsenal)
{
    const RawDamage *forward = arsenal->fire[ZONE_FORWARD], *turret = arsenal->fire[ZONE_TURRET];
    Endurance shares = endurance(conversion, arsenal);
    RawDamage kept = settle_overheat(conversion, forward[FIRE_STANDARD], shares);

    conversion->figures->damage = round_all(conversion, times(forward[FIRE_STANDARD], kept), ROUND_UP);
    add_fire_specials(conversion, forward, kept, &conversion->specials);
    add_ranged(conversion, &conversion->specials, SP_REAR,
               times(arsenal->fire[ZONE_REAR][FIRE_UNAIDED],
                     near_and_far(shares.rear, strike_has(conversion, SP_OVL) ? shares.all : shares.rear)),
               ROUND_NEAREST);
    add_ranged(conversion, &conversion->zones[ZONE_TURRET], SP_TUR, times(turret[FIRE_STANDARD], kept),
               ROUND_UP);
    add_fire_specials(conversion, turret, kept, &conversion->zones[ZONE_TURRET]);
}

static void arc_damage(Conversion *conversion, const Arsenal *arsenal)
{
    double share = endurance(conversion, arsenal).all;
    RawDamage kept = near_and_far(share, share);

    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        for (int battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++)
            conversion->card->arcs[arc].damage[battery] =
                round_all(conversion, times(arsenal->fire[arc][battery], kept), ROUND_UP);
        add_fire_specials(conversion, arsenal->fire[arc], kept, &conversion->zones[arc]);
    }
}

/* How many of so many troopers hit. */
static int troop_factor(int troopers)
{
    static const uint8_t factors[] = {0,  0,  1,  2,  3,  3,  4,  4,  5,  5,  6,  7,  8,  8,  9, 9,
                                      10, 10, 11, 11, 12, 13, 14, 15, 16, 16, 17, 17, 17, 18, 18};

    return factors[troopers < COUNT_OF(factors) ? troopers : COUNT_OF(factors) - 1];
}

static int count_vibro_claws(const MusterDesign *design)
{
    int claws = 0;

    FOR_EACH_RATED (fitting, design, ROLE_FITTING)
        claws += muster_equipment_is(muster_equipment(fitting->equipment), MUSTER_IS_VIBRO);
    return claws;
}

static void suit_damage(Conversion *conversion, Arsenal *arsenal)
{
    double hits = troop_factor(suit_count(conversion->design)) + 0.5;
    RawDamage squad = near_and_far(hits, hits), *fire = arsenal->fire[ZONE_FORWARD];
    RawDamage raw = fire[FIRE_STANDARD];

    /* Small arms, held in a glove or on a mount of their own. */
    if (conversion->fitted[MUSTER_ITEM_ARMORED_GLOVE] > 0)
        raw.at[MUSTER_STRIKE_SHORT] += 0.1;
    else if (conversion->fitted[MUSTER_ITEM_AP_MOUNT] > 0)
        raw.at[MUSTER_STRIKE_SHORT] += 0.05;
    raw = times(raw, squad);
    for (int range = 0; range < MUSTER_STRIKE_RANGE_COUNT; range++)
        raw.at[range] += arsenal->squad_support.at[range];
    raw.at[MUSTER_STRIKE_SHORT] += 0.1 * count_vibro_claws(conversion->design);
    conversion->figures->damage = round_all(conversion, raw, ROUND_UP);
    fire[FIRE_BURN] = times(fire[FIRE_BURN], squad);
    add_fire_specials(conversion, fire, squad, &conversion->specials);
}

static double trooper_damage(const PlatoonConstruction *platoon)
{
    double primary = fmin(muster_weapon_profile(platoon->primary)->infantry_damage, BEST_PRIMARY_DAMAGE);
    double secondary = muster_weapon_profile(platoon->secondary)->infantry_damage;
    int seconds = platoon->secondaries_per_squad;

    return (primary * larger(platoon->squad_size - seconds, 0) + secondary * seconds) /
           larger(platoon->squad_size, 1);
}

static void small_arms_damage(Conversion *conversion)
{
    const PlatoonConstruction *platoon = &conversion->construction->platoon;
    bool second_leads = platoon->secondary != MUSTER_NO_EQUIPMENT && platoon->secondaries_per_squad > 1;
    MusterEquipmentId leading = second_leads ? platoon->secondary : platoon->primary;

    double damage =
        trooper_damage(platoon) * troop_factor(conversion->design->locations[PLATOON_TROOPERS].structure);

    conversion->figures->damage = round_all(conversion, strike_small_arms(leading, damage), ROUND_UP);
    if (muster_equipment_is(muster_equipment(leading), MUSTER_IS_FLAMER) ||
        muster_equipment_is(muster_equipment(leading), MUSTER_IS_PLASMA)) {
        double burn = fmin(larger(conversion->figures->damage.at[MUSTER_STRIKE_SHORT], 0), MOST_BURN);

        add_ranged(conversion, &conversion->specials, SP_HT, (RawDamage){{burn}}, ROUND_WHOLE);
    }
}

/* Those who serve field guns do not fire their own weapons. Those who serve artillery do. */
static bool serves_field_guns(const MusterDesign *design)
{
    FOR_EACH_RATED (gun, design, ROLE_WEAPON) {
        if (gun->location == PLATOON_FIELD_GUNS)
            return gun->type != MUSTER_ITEM_ARTILLERY;
    }
    return false;
}

void strike_damage(Conversion *conversion)
{
    const MusterDesign *design = conversion->design;
    Arsenal arsenal = {0};

    strike_survey_weapons(conversion, &arsenal);
    if (conversion->figures->has_arcs)
        arc_damage(conversion, &arsenal);
    else if (design->family == MUSTER_FAMILY_BATTLE_ARMOR)
        suit_damage(conversion, &arsenal);
    else if (design->family == MUSTER_FAMILY_INFANTRY && !serves_field_guns(design))
        small_arms_damage(conversion);
    else
        machine_damage(conversion, &arsenal);
}
