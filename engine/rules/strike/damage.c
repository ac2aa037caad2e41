/* From sums of weapon damage to what the card shows: overheat, troopers and rounding. */
#include "conversion.h"
#include "engine/rules/metrics/cluster.h"
#include "engine/rules/metrics/firepower.h"

#define MOST_OVERHEAT 4
#define MOST_BURN 2
#define FULL_PLATOON 30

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

/* Overheat */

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
    Endurance shares = strike_endurance(conversion, arsenal);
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
    double share = strike_endurance(conversion, arsenal).all;
    RawDamage kept = near_and_far(share, share);

    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        for (int battery = 0; battery < MUSTER_STRIKE_BATTERY_COUNT; battery++)
            conversion->card->arcs[arc].damage[battery] =
                round_all(conversion, times(arsenal->fire[arc][battery], kept), ROUND_UP);
        add_fire_specials(conversion, arsenal->fire[arc], kept, &conversion->zones[arc]);
    }
}

/* How many of so many troopers hit. One alone does not, and those past a full platoon add nothing. */
static int troop_factor(int troopers)
{
    return troopers > 1 ? cluster_hits(troopers < FULL_PLATOON ? troopers : FULL_PLATOON, LIKELIEST_ROLL) : 0;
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

static void small_arms_damage(Conversion *conversion)
{
    const PlatoonConstruction *platoon = &conversion->construction->platoon;
    MusterEquipmentId leading = platoon_ranging_weapon(platoon);

    double damage = platoon_trooper_damage(platoon) *
                    troop_factor(conversion->design->locations[PLATOON_TROOPERS].structure);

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
