#include "transport-json.h"

#include "force-json.h"
#include "members.h"

#include <math.h>

static void put_round(JsonObject *object, const char *name, int round)
{
    json_put_figure(object, name, round != MUSTER_NEVER, round);
}

static void put_share(JsonObject *object, const char *name, double share)
{
    json_put_number(object, name, round(share * 1000) / 1000);
}

static void put_journey(JsonObject *object, const char *name, const MusterJourney *journey)
{
    JsonObject *member = json_put_object(object, name);
    put_round(member, "first_shot", journey->first_shot);
    put_round(member, "rounds_exposed", journey->exposed);
    put_round(member, "rounds_sheltered", journey->sheltered);
}

static void put_pair(JsonObject *object, const MusterForce *force, const MusterRide *ride)
{
    g_autofree char *why = muster_ride_dup_why(force, ride);
    json_put_number(object, "carrier", ride->carrier);
    json_put_number(object, "passenger", ride->passenger);
    json_object_set_boolean_member(object, "can_carry", ride->can_carry);
    json_object_set_boolean_member(object, "aboard", ride->aboard);
    json_put_text(object, "why", why);
    json_put_text(object, "hold", ride->hold ? ride->hold->key : NULL);
    if (ride->measured && ride->passenger_pace > 0)
        put_share(object, "speed_ratio", ride->speed_ratio);
    else
        json_object_set_null_member(object, "speed_ratio");
    if (!ride->measured)
        return;
    put_journey(object, "ride", &ride->riding);
    put_journey(object, "walk", &ride->walking);
}

static void put_carrier(JsonObject *object, const MusterForce *force, int unit)
{
    int count = 0;
    const int *passengers = muster_force_passengers(force, unit, &count);
    json_put_unit_name(object, muster_force_unit(force, unit));
    JsonArray *aboard = json_put_array(object, "passengers"), *holds = json_put_array(object, "holds");
    for (int i = 0; i < count; i++)
        json_array_add_int_element(aboard, passengers[i]);
    for (int i = 0; i < muster_force_hold_count(force, unit); i++) {
        const MusterHold *hold = muster_force_hold(force, unit, i);
        if (hold->improvised && hold->used == 0)
            continue;
        JsonObject *member = json_append_object(holds);
        json_put_text(member, "kind", hold->key);
        json_put_text(member, "measure", hold->in_tons ? "tons" : "units");
        put_share(member, "capacity", hold->capacity);
        put_share(member, "lost", hold->lost);
        put_share(member, "used", hold->used);
        put_share(member, "room", muster_hold_room(hold));
        json_object_set_boolean_member(member, "shut", hold->shut);
    }
}

static void put_passenger(JsonObject *object, const MusterForce *force, const MusterUnit *unit)
{
    const MusterHold *seat = muster_force_seat(force, unit->index);
    g_autofree char *misfit = muster_force_dup_misfit(force, unit->index);
    json_put_unit_name(object, unit);
    json_put_figure(object, "carrier", unit->carrier != MUSTER_NO_UNIT, unit->carrier);
    json_put_text(object, "hold", seat ? seat->key : NULL);
    json_put_text(object, "misfit", misfit);
}

bool transport_append_pairs(JsonArray *pairs, const MusterForce *force, int passenger, int approach,
                            int limit)
{
    bool complete = true;
    g_autoptr(GArray) rides = muster_force_rides(force, passenger, approach, limit, &complete);
    for (guint i = 0; i < rides->len; i++)
        put_pair(json_append_object(pairs), force, &g_array_index(rides, MusterRide, i));
    return complete;
}

JsonObject *transport_to_json(const MusterForce *force, int approach, bool pairs_complete)
{
    JsonObject *object = json_object_new();
    JsonArray *carriers = json_put_array(object, "carriers"),
              *passengers = json_put_array(object, "passengers");
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        if (muster_force_is_carrier(force, unit))
            put_carrier(json_append_object(carriers), force, unit);
        if (muster_force_is_passenger(force, unit))
            put_passenger(json_append_object(passengers), force, muster_force_unit(force, unit));
    }
    json_object_set_boolean_member(object, "pairs_complete", pairs_complete);
    json_put_number(object, "distance", approach);
    json_put_number(object, "unscored_units", muster_force_totals(force).unscored);
    return object;
}

static void put_hex(JsonObject *object, const char *name, bool known, MusterHex hex)
{
    g_autofree char *text = known ? muster_hex_dup_name(hex) : NULL;
    json_put_text(object, name, text);
}

static void put_rounds(JsonArray *rounds, const MusterPlan *plan)
{
    for (int round = 1; round <= plan->drop_round; round++) {
        MusterPlanRound tally = muster_plan_round(plan, round);
        JsonObject *member = json_append_object(rounds);
        json_put_number(member, "round", round);
        json_put_number(member, "carrier_hexes", tally.carrier_hexes);
        json_put_number(member, "drop_hexes", tally.drop_hexes);
        json_put_number(member, "scoring_hexes", tally.scoring_hexes);
        put_share(member, "best_score", tally.best);
    }
}

static void put_scoring_hexes(JsonArray *hexes, const MusterPlan *plan)
{
    MUSTER_FOR_EACH_HEX(hex)
    {
        const MusterPlanHex *here = muster_plan_hex(plan, hex);
        if (here->carrier_score == 0 && here->drop_score == 0)
            continue;
        JsonObject *member = json_append_object(hexes);
        put_hex(member, "hex", true, hex);
        put_round(member, "carrier_round", here->carrier_round);
        put_share(member, "carrier_score", here->carrier_score);
        put_round(member, "drop_round", here->drop_round);
        put_share(member, "drop_score", here->drop_score);
    }
}

JsonObject *ride_plan_to_json(const MusterPlan *plan)
{
    static const char *const markers[MUSTER_MARKER_COUNT] = {"carrier_at", "passenger_at", "enemy_at"};
    JsonObject *object = json_object_new();
    bool drops = plan->drop_round != MUSTER_NEVER;
    json_put_text(object, "verdict", plan->ride ? "ride" : "walk");
    put_journey(object, "ride", &plan->riding);
    put_journey(object, "walk", &plan->walking);
    for (MusterMarker marker = 0; marker < MUSTER_MARKER_COUNT; marker++)
        put_hex(object, markers[marker], true, plan->scenario.markers[marker]);
    json_put_figure(object, "boarding_round", drops, plan->boarding_round);
    put_round(object, "drop_round", plan->drop_round);
    put_hex(object, "meeting", drops, plan->meeting);
    put_hex(object, "stop", drops, plan->stop);
    put_hex(object, "drop", drops, plan->drop);
    put_rounds(json_put_array(object, "rounds"), plan);
    put_scoring_hexes(json_put_array(object, "hexes"), plan);
    return object;
}
