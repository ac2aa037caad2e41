/* What a ride is worth to a passenger, and the rides that a force offers it. */
#include "transport-private.h"

#include <muster/metrics.h>
#include <muster/ride-plan.h>

void stowage_score_ranges(const Stowage *passenger, double *scores, int count)
{
    const MusterUnit *unit = &passenger->unit->shown;
    double best = 0;

    for (int range = 0; range < count; range++) {
        /* Only troops share a hex with the enemy. */
        scores[range] =
            range > 0 || stowage_is_troops(passenger)
                ? muster_expected_damage(unit->design, unit->condition, unit->value.gunnery, range)
                : 0;
        best = MAX(best, scores[range]);
    }
    for (int range = 0; range < count && best > 0; range++)
        scores[range] /= best;
}

int rounds_to_cover(int hexes, int pace)
{
    if (hexes <= 0)
        return 0;
    return pace > 0 ? (hexes - 1) / pace + 1 : MUSTER_NEVER;
}

static const MusterJourney never = {MUSTER_NEVER, MUSTER_NEVER, MUSTER_NEVER};

/* It fires in the round that brings it within reach. */
MusterJourney journey_on_foot(int hexes_to_reach, int pace)
{
    int rounds = hexes_to_reach == MUSTER_NEVER ? MUSTER_NEVER : rounds_to_cover(hexes_to_reach, pace);
    return rounds == MUSTER_NEVER ? never : (MusterJourney){MAX(rounds, 1), MAX(rounds, 1), 0};
}

/* Fire follows movement, so it is under cover in the round of boarding and not in that of the drop. */
MusterJourney journey_by_ride(int boarding_round, int drop_round)
{
    int sheltered = drop_round - MAX(boarding_round, 1);
    return drop_round == MUSTER_NEVER
               ? never
               : (MusterJourney){drop_round + 1, drop_round + 1 - sheltered, sheltered};
}

/* The longest range at which it does any damage, or MUSTER_NEVER. */
static int reach_of(const Stowage *passenger)
{
    double scores[MUSTER_PLAN_RANGES];
    int reach = MUSTER_PLAN_RANGES - 1;

    if (!passenger->design || passenger->pace == MUSTER_NEVER)
        return MUSTER_NEVER;
    stowage_score_ranges(passenger, scores, MUSTER_PLAN_RANGES);
    while (reach >= 0 && scores[reach] == 0)
        reach--;
    return reach >= 0 ? reach : MUSTER_NEVER;
}

static int hexes_to_close(const Stowage *passenger, int approach)
{
    int reach = reach_of(passenger);
    return reach == MUSTER_NEVER ? MUSTER_NEVER : MAX(approach - reach, 0);
}

static void measure(MusterRide *ride, const Hold *hold, const Stowage *passenger, int to_close)
{
    ride->measured = true;
    ride->carrier_pace = hold_laden_pace(hold, passenger);
    ride->passenger_pace = passenger->pace;
    ride->speed_ratio = passenger->pace > 0 ? (double)ride->carrier_pace / passenger->pace : 0;
    ride->walking = journey_on_foot(to_close, passenger->pace);
    /* The drop itself gains a hex. */
    int driving = to_close == MUSTER_NEVER ? MUSTER_NEVER : rounds_to_cover(to_close - 1, ride->carrier_pace);
    ride->riding = journey_by_ride(0, driving == MUSTER_NEVER ? driving : MAX(driving, 1));
}

static MusterRide appraise(const Stowage *carrier, const Stowage *passenger, int to_close)
{
    Hold *hold = NULL;
    MusterRide ride = {stowage_index(carrier), stowage_index(passenger), passenger->carrier == carrier};

    ride.can_carry = stowage_admits(carrier, passenger, &hold) == ACCEPTED;
    ride.hold = hold ? &hold->shown : NULL;
    if (hold && carrier->pace != MUSTER_NEVER && passenger->pace != MUSTER_NEVER)
        measure(&ride, hold, passenger, to_close);
    return ride;
}

MusterRide muster_force_ride(const MusterForce *force, int carrier, int passenger, int approach)
{
    const Stowage *units = force_manifest(force)->units;
    return appraise(&units[carrier], &units[passenger], hexes_to_close(&units[passenger], approach));
}

typedef struct {
    GArray *rides;
    const Stowage *passenger;
    int to_close;
    guint wanted;
} Offers;

static void offer(Offers *offers, const Stowage *carrier)
{
    MusterRide ride = appraise(carrier, offers->passenger, offers->to_close);
    g_array_append_val(offers->rides, ride);
}

static bool is_another(const Stowage *carrier, const Stowage *passenger)
{
    return carrier != passenger && carrier != passenger->carrier;
}

static bool admits(const Stowage *carrier, const Stowage *passenger)
{
    Hold *hold = NULL;
    return stowage_admits(carrier, passenger, &hold) == ACCEPTED;
}

static bool wants_more(const Offers *offers)
{
    return offers->rides->len < offers->wanted;
}

static void offer_willing(Offers *offers)
{
    const Stowage *passenger = offers->passenger, *carrier;

    for (guint i = 0; wants_more(offers) && (carrier = demand_willing_carrier(passenger->demand, i)); i++) {
        if (is_another(carrier, passenger) && admits(carrier, passenger))
            offer(offers, carrier);
    }
}

/* The carriers that have a hold of the right kind, and still refuse it. */
static void offer_unwilling(Offers *offers)
{
    const GPtrArray *carriers = offers->passenger->demand->suited;

    for (guint i = 0; wants_more(offers) && i < carriers->len; i++) {
        if (is_another(carriers->pdata[i], offers->passenger) &&
            !admits(carriers->pdata[i], offers->passenger))
            offer(offers, carriers->pdata[i]);
    }
}

static void offer_unsuited(Offers *offers, const GPtrArray *machines)
{
    for (guint i = 0; wants_more(offers) && i < machines->len; i++) {
        const Stowage *carrier = machines->pdata[i];
        if (!(carrier->kinds & offers->passenger->suits) && is_another(carrier, offers->passenger))
            offer(offers, carrier);
    }
}

GArray *muster_force_rides(const MusterForce *force, int passenger, int approach, int limit, bool *complete)
{
    const Manifest *manifest = force_manifest(force);
    const Stowage *own = &manifest->units[passenger];
    /* One more than the limit shows whether any are left out. */
    Offers offers = {g_array_new(FALSE, FALSE, sizeof(MusterRide)), own, hexes_to_close(own, approach),
                     limit > 0 ? (guint)limit + 1 : G_MAXUINT};

    if (own->carrier)
        offer(&offers, own->carrier);
    offer_willing(&offers);
    offer_unwilling(&offers);
    offer_unsuited(&offers, manifest->machines);
    if (complete)
        *complete = wants_more(&offers);
    return g_array_set_size(offers.rides, MIN(offers.rides->len, offers.wanted - 1));
}

bool muster_force_has_overland_ride(const MusterForce *force, int passenger)
{
    const Stowage *own = &force_manifest(force)->units[passenger];

    if (own->carrier && appraise(own->carrier, own, 0).measured)
        return true;
    for (guint i = 0; own->pace != MUSTER_NEVER; i++) {
        const Stowage *carrier = demand_willing_carrier(own->demand, i);
        if (!carrier || carrier->pace == MUSTER_NEVER)
            break;
        if (is_another(carrier, own) && admits(carrier, own))
            return true;
    }
    return false;
}
