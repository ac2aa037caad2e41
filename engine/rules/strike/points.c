/* Point value: what a finished card is worth at regular skill. */
#include "conversion.h"

#include <string.h>

typedef struct {
    Special special;
    double points;
} Price;

static const Price artillery_prices[] = {
    {SP_ARTAIS, 12}, {SP_ARTAC, 12},  {SP_ARTT, 6},     {SP_ARTS, 12}, {SP_ARTBA, 6},
    {SP_ARTLT, 27},  {SP_ARTLTC, 12}, {SP_ARTSC, 6},    {SP_ARTTC, 3}, {SP_ARTCM5, 30},
    {SP_ARTCM7, 54}, {SP_ARTCM9, 72}, {SP_ARTCM12, 93}, {SP_NONE, 0},
};
static const Price beacon_prices[] = {{SP_SNARC, 1}, {SP_INARC, 1}, {SP_CNARC, 0.5}, {SP_NONE, 0}};
static const Special networks[] = {SP_C3BSM, SP_C3BSS, SP_C3EM, SP_C3I, SP_C3M,
                                   SP_C3S,   SP_NC3,   SP_NOVA, SP_NONE};

/* Both take a list that ends with SP_NONE. */

static double price_each(const Specials *specials, const Price *price)
{
    double points = 0;

    for (; price->special != SP_NONE; price++)
        points += price->points * specials->amount[price->special];
    return points;
}

static double price_once(const Specials *specials, const Price *price)
{
    double points = 0;

    for (; price->special != SP_NONE; price++)
        points += price->points * specials_have(specials, price->special);
    return points;
}

static double to_half(double points)
{
    return floor(points * 2 + 0.5) / 2;
}

static double worth(int damage)
{
    return damage == MUSTER_STRIKE_MINIMAL ? 0.5 : damage;
}

/* With torpedoes. */
static double damage_at(const Conversion *conversion, MusterStrikeRange range)
{
    return worth(conversion->figures->damage.at[range]) +
           worth(specials_damage(&conversion->specials, SP_TOR).at[range]);
}

/* Offence */

static double gun_points(const Conversion *conversion)
{
    double medium = damage_at(conversion, MUSTER_STRIKE_MEDIUM),
           far = damage_at(conversion, MUSTER_STRIKE_LONG);
    double points = damage_at(conversion, MUSTER_STRIKE_SHORT) + 2 * medium + far;
    int overheat = conversion->figures->overheat;

    if (overheat > 0)
        points += (1 + overheat) / (medium + far > 0 ? 2.0 : 4.0);
    if (strike_is_mek(conversion) || conversion->design->family == MUSTER_FAMILY_PROTOMEK)
        points += conversion->figures->size / 2.0;
    return points;
}

/* An aerodyne craft seldom brings its rear arc to bear. */
static double arc_points(const Conversion *conversion)
{
    bool aerodyne = *conversion->moves.code == 'a';
    double light = 0, heavy = 0, specials = 0;

    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++) {
        const MusterStrikeDamage *damage = conversion->card->arcs[arc].damage;

        specials += price_each(&conversion->zones[arc], artillery_prices) +
                    price_each(&conversion->zones[arc], beacon_prices);
        if (aerodyne && arc == MUSTER_STRIKE_REAR)
            continue;
        for (int range = 0; range <= MUSTER_STRIKE_LONG; range++) {
            light += larger(damage[MUSTER_STRIKE_STANDARD_WEAPONS].at[range], 0) +
                     larger(damage[MUSTER_STRIKE_CAPITAL_MISSILES].at[range], 0);
            heavy += larger(damage[MUSTER_STRIKE_CAPITAL_WEAPONS].at[range], 0) +
                     larger(damage[MUSTER_STRIKE_SUB_CAPITAL_WEAPONS].at[range], 0);
        }
    }
    return light + heavy / (aerodyne ? 4 : 5) + specials;
}

static double attack_special_points(const Conversion *conversion)
{
    static const Price once[] = {{SP_TAG, 0.5},  {SP_LTAG, 0.25}, {SP_TSM, 1},
                                 {SP_ECS, 0.25}, {SP_MEL, 0.5},   {SP_NONE, 0}};
    static const Price each[] = {{SP_MDS, 1},   {SP_MTAS, 1}, {SP_BTAS, 0.25},
                                 {SP_TSEMP, 5}, {SP_BOMB, 1}, {SP_NONE, 0}};
    const Specials *specials = &conversion->specials;
    const MusterStrikeFigures *figures = conversion->figures;
    MusterStrikeDamage burn = specials_damage(specials, SP_HT);
    double points = price_once(specials, once) + price_each(specials, each) +
                    price_each(specials, beacon_prices) + price_each(specials, artillery_prices) +
                    fmin(specials->amount[SP_TSEMPO], 5);

    points += burn.at[MUSTER_STRIKE_SHORT] + (burn.at[MUSTER_STRIKE_MEDIUM] > 0 ? 0.5 : 0);
    points += specials_damage(specials, SP_IATM).at[MUSTER_STRIKE_LONG];
    points += worth(specials_damage(specials, SP_IF).at[MUSTER_STRIKE_LONG]);
    if (strike_has(conversion, SP_BT))
        points += figures->size * (figures->aerospace ? 1 : 0.5 * conversion->moves.best);
    if (strike_has(conversion, SP_OVL))
        points += 0.25 * figures->overheat;
    if (strike_has(conversion, SP_RHS))
        points += strike_has(conversion, SP_OVL) ? 1 : figures->overheat > 0 ? 0.5 : 0.25;
    return points;
}

static double offense(const Conversion *conversion)
{
    static const Price blankets[] = {{SP_ATAC, 0.1}, {SP_SHLD, -0.1}, {SP_BFC, -0.1}, {SP_NONE, 0}};
    MusterStrikeType type = conversion->figures->type;
    bool has_arcs = conversion->figures->has_arcs;
    double points =
        (has_arcs ? arc_points(conversion) : gun_points(conversion)) + attack_special_points(conversion);
    double blanket = 1 + price_once(&conversion->specials, blankets);

    if (type == MUSTER_STRIKE_SUPPORT_VEHICLE && !strike_has(conversion, SP_AFC) &&
        !strike_has(conversion, SP_BFC))
        blanket -= 0.2;
    points *= blanket;
    if (!has_arcs || type == MUSTER_STRIKE_AERODYNE_DROPSHIP)
        return points;
    return points / (type == MUSTER_STRIKE_JUMPSHIP || type == MUSTER_STRIKE_STATION ? 3 : 4);
}

/* Defence */

static double plate_share(const Conversion *conversion)
{
    return strike_has(conversion, SP_BAR) ? 0.5 : 1;
}

/* For each three pips of armour. */
static double plate_special_points(const Conversion *conversion, const Price *prices)
{
    return price_once(&conversion->specials, prices) * plate_share(conversion) *
           floor(conversion->figures->armor / 3.0);
}

static bool moves_by(const Conversion *conversion, const char *codes)
{
    return *conversion->moves.code != '\0' && strchr(codes, *conversion->moves.code) != NULL;
}

static double strong_moves(const Conversion *conversion)
{
    return 0.5 * (conversion->specials.amount[SP_JMPS] + conversion->specials.amount[SP_SUBS]);
}

/* Whether jumping costs its aim nothing. */
static bool jumps_freely(const Conversion *conversion)
{
    bool armed = conversion->figures->damage.at[MUSTER_STRIKE_SHORT] != 0 ||
                 strike_has(conversion, SP_TSEMP) || price_each(&conversion->specials, artillery_prices) > 0;

    return conversion->moves.jump > 0 && (strike_is_troopers(conversion) || !armed);
}

static double evasion_factor(const Conversion *conversion)
{
    static const Price modifiers[] = {{SP_STL, 1}, {SP_LG, -1}, {SP_VLG, -1}, {SP_SLG, -1}, {SP_NONE, 0}};
    MusterFamily family = conversion->design->family;
    int hidden = strike_has(conversion, SP_MAS) ? 3 : strike_has(conversion, SP_LMAS) ? 2 : 0;
    double modifier = larger(conversion->figures->tmm + jumps_freely(conversion), hidden);

    modifier += 2 * conversion->figures->aerospace + moves_by(conversion, "gv");
    modifier += family == MUSTER_FAMILY_BATTLE_ARMOR || family == MUSTER_FAMILY_PROTOMEK;
    modifier += price_once(&conversion->specials, modifiers) + strong_moves(conversion);
    return 1 + (modifier <= 2 ? 0.1 : 0.25) * modifier;
}

static double ground_toughness(const Conversion *conversion)
{
    const MusterStrikeFigures *figures = conversion->figures;
    bool frail = figures->type == MUSTER_STRIKE_INDUSTRIAL_MEK || strike_has(conversion, SP_BAR);
    double per_armor = 2, per_structure = strike_is_troopers(conversion) ? 2 : frail ? 0.5 : 1;

    if (strike_is_vehicle(conversion)) {
        per_armor = moves_by(conversion, "tns")  ? 1.8
                    : moves_by(conversion, "hw") ? 1.7
                    : moves_by(conversion, "vg") ? 1.5
                                                 : 2;
        per_armor += strike_has(conversion, SP_ARS) ? 0.1 : 0;
    }
    return figures->armor * (per_armor * plate_share(conversion)) + figures->structure * per_structure;
}

static double thrust_points(int thrust)
{
    return thrust / 4.0 + (thrust >= 10);
}

static double ground_defense(const Conversion *conversion)
{
    static const Price flat[] = {{SP_ABA, 0.5}, {SP_AMS, 1}, {SP_FR, 0.5}, {SP_RAMS, 1.25}, {SP_NONE, 0}};
    static const Price by_plate[] = {{SP_BHJ2, 1},   {SP_RCA, 1},   {SP_SHLD, 1}, {SP_BHJ3, 1.5},
                                     {SP_BRA, 0.75}, {SP_IRA, 0.5}, {SP_NONE, 0}};
    const Moves *moves = &conversion->moves;
    int structure = conversion->figures->structure;
    double points = moves->best / 8.0 + thrust_points(moves->thrust) + (moves->jump > 0 ? 0.5 : 0);

    points += price_once(&conversion->specials, flat) + plate_special_points(conversion, by_plate);
    points += strike_has(conversion, SP_CR) && structure >= 3 ? 0.25 : 0;
    points += strike_has(conversion, SP_ARM) && structure > 1 ? 0.5 : 0;
    return points + to_half(ground_toughness(conversion) * evasion_factor(conversion));
}

static double air_defense(const Conversion *conversion)
{
    static const Price by_plate[] = {{SP_RCA, 1}, {SP_NONE, 0}};
    const MusterStrikeFigures *figures = conversion->figures;
    int thrust = conversion->moves.best;
    double armor = figures->armor * plate_share(conversion);
    double points = 4 + thrust_points(thrust) + (thrust >= 7 && thrust < 10 ? 0.5 : 0);

    points += conversion->specials.amount[SP_PNT] + 2 * strike_has(conversion, SP_STL) +
              plate_special_points(conversion, by_plate);
    if (!figures->has_arcs)
        return points + to_half((armor * fmin(1.3 + 0.1 * figures->threshold, 1.9) + figures->structure) *
                                evasion_factor(conversion));
    for (int arc = 0; arc < MUSTER_STRIKE_ARC_COUNT; arc++)
        points += conversion->zones[arc].amount[SP_PNT];
    return points + 1.5 * armor + figures->structure + 0.5 * figures->threshold * figures->size;
}

/* The whole */

static double agility_bonus(const Conversion *conversion)
{
    const MusterStrikeFigures *figures = conversion->figures;
    double modifier = figures->tmm + strong_moves(conversion),
           medium = worth(figures->damage.at[MUSTER_STRIKE_MEDIUM]);

    if (modifier > 1 && medium > 0)
        return to_half((modifier - 1) * medium);
    return figures->tmm >= 3 ? to_half((modifier - 2) * worth(figures->damage.at[MUSTER_STRIKE_SHORT])) : 0;
}

/* The share taken off a slow unit with short reach, unless it is of use in some other way. */
static double brawler_discount(const Conversion *conversion)
{
    static const Special uses[] = {SP_BT, SP_ECM, SP_AECM, SP_MEC, SP_XMEC, SP_NONE};
    const Specials *specials = &conversion->specials;
    int move = conversion->moves.best;
    double near = damage_at(conversion, MUSTER_STRIKE_SHORT),
           medium = damage_at(conversion, MUSTER_STRIKE_MEDIUM);

    if (move < 2 || move > 10 || near + medium == 0 || damage_at(conversion, MUSTER_STRIKE_LONG) > 0 ||
        specials_have_any(specials, uses) || specials_have_any(specials, networks) ||
        price_each(specials, artillery_prices) > 0 ||
        (specials_have(specials, SP_CAR) && specials->amount[SP_CAR] <= 8))
        return 0;
    return 0.25 * ((move < 6) + (medium == 0));
}

static double force_bonus(const Specials *specials)
{
    static const Price prices[] = {{SP_AECM, 3}, {SP_BH, 2},  {SP_ECM, 2},    {SP_RCN, 2}, {SP_TRN, 2},
                                   {SP_LPRB, 1}, {SP_PRB, 1}, {SP_LECM, 0.5}, {SP_NONE, 0}};
    double headquarters = specials->amount[SP_MHQ];

    return price_once(specials, prices) +
           (headquarters <= 4 ? headquarters : 4 + ceil(0.2 * (headquarters - 5)));
}

void strike_points(Conversion *conversion)
{
    bool aerospace = conversion->figures->aerospace;
    double subtotal =
        offense(conversion) + (aerospace ? air_defense(conversion) : ground_defense(conversion));
    double points = subtotal + force_bonus(&conversion->specials);

    if (specials_have_any(&conversion->specials, networks))
        points += to_half(0.05 * subtotal);
    if (!aerospace)
        points += agility_bonus(conversion) - to_half(subtotal * brawler_discount(conversion));
    conversion->figures->points = larger(muster_round(points), 1);
}
