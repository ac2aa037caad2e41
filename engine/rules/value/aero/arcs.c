/* A large craft cannot bring all its guns to bear. Its strongest arc counts in full, two more count for as
 * much as its heat sinks allow, and the rest for a quarter. */
#include "aero.h"

#define OUTLYING_SHARE 0.25

/* In the order that settles a tie for the strongest. */
typedef enum {
    ARC_NOSE,
    ARC_FORE_LEFT,
    ARC_AFT_LEFT,
    ARC_AFT,
    ARC_AFT_RIGHT,
    ARC_FORE_RIGHT,
    ARC_LEFT_BROADSIDE,
    ARC_RIGHT_BROADSIDE,
    ARC_COUNT,
} Arc;

/* The arcs of a hull, anticlockwise from the nose. */
typedef struct {
    int count;
    int stride; /* between those that may be the strongest */
    Arc arcs[ARC_COUNT];
} Ring;

typedef struct {
    double value; /* without capacitors */
    double heat;
    double bearing; /* by which arcs are ranked: with capacitors, and without weapons in the hull */
    bool has_capacitors;
} Battery;

typedef struct {
    Arc arc;
    double share;
    const char *what;
} RankedArc;

static const Ring *ring_of(const MusterDesign *design)
{
    static const Ring usual = {
        6, 1, {ARC_NOSE, ARC_FORE_LEFT, ARC_AFT_LEFT, ARC_AFT, ARC_AFT_RIGHT, ARC_FORE_RIGHT}};
    static const Ring warship = {8,
                                 2,
                                 {ARC_NOSE, ARC_FORE_LEFT, ARC_LEFT_BROADSIDE, ARC_AFT_LEFT, ARC_AFT,
                                  ARC_AFT_RIGHT, ARC_RIGHT_BROADSIDE, ARC_FORE_RIGHT}};

    return design->family == MUSTER_FAMILY_WARSHIP ? &warship : &usual;
}

static bool is_in_hull(const MusterDesign *design, const RatedMount *rated)
{
    return rated->location == MUSTER_NO_LOCATION ||
           rated->location == (design->shape == MUSTER_SHAPE_CAPITAL_SHIP ? SHIP_HULL : CRAFT_HULL);
}

/* MegaMek adds what lies in the hull to an arc on the right. */
static inline Arc arc_of(const MusterDesign *design, const RatedMount *rated)
{
    static const Arc arcs[MUSTER_MAX_LOCATIONS] = {
        [AERO_NOSE] = ARC_NOSE,
        [AERO_LEFT] = ARC_FORE_LEFT,
        [AERO_RIGHT] = ARC_FORE_RIGHT,
        [AERO_AFT] = ARC_AFT,
        [SHIP_AFT_LEFT] = ARC_AFT_LEFT,
        [SHIP_AFT_RIGHT] = ARC_AFT_RIGHT,
        [SHIP_LEFT_BROADSIDE] = ARC_LEFT_BROADSIDE,
        [SHIP_RIGHT_BROADSIDE] = ARC_RIGHT_BROADSIDE,
    };

    if (is_in_hull(design, rated))
        return design->family == MUSTER_FAMILY_WARSHIP ? ARC_RIGHT_BROADSIDE : ARC_FORE_RIGHT;
    if (design->family == MUSTER_FAMILY_DROPSHIP &&
        (rated->location == AERO_LEFT || rated->location == AERO_RIGHT) &&
        (design->mounts[rated->mount].flags & MUSTER_MOUNT_REAR))
        return rated->location == AERO_LEFT ? ARC_AFT_LEFT : ARC_AFT_RIGHT;
    return arcs[rated->location];
}

static int capacitor_value(const MusterDesign *design, const RatedMount *weapon)
{
    return weapon->type == MUSTER_ITEM_PPC && design->mounts[weapon->mount].linked != MUSTER_NO_MOUNT
               ? muster_weapon_profile(weapon->equipment)->capacitor_bv
               : 0;
}

static void survey_batteries(const Scoring *scoring, Battery batteries[ARC_COUNT])
{
    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        Battery *battery = &batteries[arc_of(scoring->design, weapon)];
        int capacitor = capacitor_value(scoring->design, weapon);
        double value;

        if (!scoring_works(scoring, weapon->mount))
            continue;
        value = scoring_weapon_value(scoring, weapon);
        battery->value += value - capacitor;
        battery->has_capacitors |= capacitor > 0;
        battery->bearing += is_in_hull(scoring->design, weapon) ? 0 : value;
        battery->heat += scoring_weapon_heat(scoring, weapon);
    }
}

static int find_strongest(const Ring *ring, const Battery batteries[ARC_COUNT])
{
    int best = 0;

    for (int place = ring->stride; place < ring->count; place += ring->stride) {
        double lead = batteries[ring->arcs[place]].bearing - batteries[ring->arcs[best]].bearing;

        if (lead > 0 || (lead == 0 && ring->arcs[place] < ring->arcs[best]))
            best = place;
    }
    return best;
}

/* The second is the stronger neighbour. The third is the other one, or on a WarShip the opposite arc. */
static void rank_arcs(const Ring *ring, const Battery batteries[ARC_COUNT], RankedArc ranked[ARC_COUNT])
{
    int first = find_strongest(ring, batteries), count = 0;
    Arc left = ring->arcs[(first + 1) % ring->count];
    Arc right = ring->arcs[(first + ring->count - 1) % ring->count];
    Arc second = batteries[left].bearing > batteries[right].bearing ? left : right;
    Arc third = second == left ? right : left;

    if (ring->count == ARC_COUNT)
        third = ring->arcs[(first + ring->count / 2) % ring->count];
    ranked[count++] = (RankedArc){ring->arcs[first], 1, N_("Strongest arc")};
    ranked[count++] = (RankedArc){second, 1, N_("Second arc")};
    ranked[count++] = (RankedArc){third, 0.5, N_("Third arc")};
    for (int place = 0; place < ring->count; place++) {
        Arc arc = ring->arcs[place];

        if (place != first && arc != second && arc != third)
            ranked[count++] = (RankedArc){arc, OUTLYING_SHARE, N_("Outlying arc")};
    }
}

static bool is_in_arc(const Scoring *scoring, const RatedMount *rated)
{
    return (int)arc_of(scoring->design, rated) == scoring->section;
}

static bool feeds_arc(const Scoring *scoring, const RatedMount *bin)
{
    return is_in_arc(scoring, bin) && muster_equipment(bin->equipment)->family != MUSTER_AMMO_COOLANT_POD;
}

/* A line for each run of like weapons, since a ship may have hundreds. */
static void show_battery(const Scoring *scoring, const RankedArc *ranked)
{
    MusterWorkingLine line = {.term = MUSTER_TERM_WEAPONS, .what = ranked->what, .multiplier = ranked->share};

    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        if (!is_in_arc(scoring, weapon) || !scoring_works(scoring, weapon->mount))
            continue;
        if (line.base != 0 && (line.equipment != weapon->equipment || line.location != weapon->location)) {
            scoring_report(scoring, line);
            line.base = 0;
        }
        line.equipment = weapon->equipment;
        line.location = weapon->location;
        line.base += scoring_weapon_value(scoring, weapon) - capacitor_value(scoring->design, weapon);
    }
    if (line.base != 0)
        scoring_report(scoring, line);
}

static bool has_working_capacitor(const Scoring *scoring, const RatedMount *weapon)
{
    return capacitor_value(scoring->design, weapon) > 0 && is_in_arc(scoring, weapon) &&
           scoring_works(scoring, weapon->mount);
}

static bool leads_its_kind(const Scoring *scoring, const RatedMount *weapon)
{
    for (const RatedMount *other = weapon; other > design_role_start(scoring->design, ROLE_WEAPON);) {
        other--;
        if (other->equipment == weapon->equipment && has_working_capacitor(scoring, other))
            return false;
    }
    return true;
}

/* MegaMek counts one capacitor for all the like PPCs of an arc, and counts it in full whatever the arc. */
static void add_capacitors(Scoring *scoring)
{
    FOR_EACH_RATED (weapon, scoring->design, ROLE_WEAPON) {
        if (has_working_capacitor(scoring, weapon) && leads_its_kind(scoring, weapon))
            scoring_add_line(scoring, (MusterWorkingLine){MUSTER_TERM_WEAPONS, N_("Capacitor"),
                                                          weapon->equipment, weapon->location,
                                                          capacitor_value(scoring->design, weapon), 1});
    }
}

/* Returns what the arc's weapons and ammunition came to. */
static double add_arc(Scoring *scoring, const RankedArc *ranked, const Battery *battery)
{
    MusterScore *score = scoring->score;
    double before = score->offensive;

    scoring->section = ranked->arc;
    score->terms[MUSTER_TERM_WEAPONS] += battery->value * ranked->share;
    score->offensive += battery->value * ranked->share;
    if (scoring->report != NULL)
        show_battery(scoring, ranked);
    scoring_add_ammunition(scoring, feeds_arc, is_in_arc, ranked->share);
    return score->offensive - before;
}

/* HEAT is that of the arcs that rank above it. */
static void halve_if_hot(Scoring *scoring, bool second, double value, double heat, int cooling)
{
    scoring_note(scoring, MUSTER_TERM_HEAT,
                 second ? N_("Heat of the strongest arc") : N_("Heat of the first two arcs"), heat);
    if (heat > cooling)
        scoring_add(scoring, MUSTER_TERM_HEAT,
                    second ? N_("Second arc, beyond the heat budget")
                           : N_("Third arc, beyond the heat budget"),
                    value, -0.5);
}

void aero_arcs(Scoring *scoring)
{
    const Ring *ring = ring_of(scoring->design);
    Battery batteries[ARC_COUNT] = {0};
    RankedArc ranked[ARC_COUNT];
    int cooling = aero_cooling(scoring);
    double heat = 0;

    survey_batteries(scoring, batteries);
    rank_arcs(ring, batteries, ranked);
    for (int rank = 0; rank < ring->count; rank++) {
        const Battery *battery = &batteries[ranked[rank].arc];
        double value = add_arc(scoring, &ranked[rank], battery);

        if (battery->has_capacitors)
            add_capacitors(scoring);
        if (rank == 1 || rank == 2)
            halve_if_hot(scoring, rank == 1, value, heat, cooling);
        heat += battery->heat;
    }
}
