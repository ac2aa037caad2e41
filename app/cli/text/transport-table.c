#include "config.h"

#include "transport-table.h"

#include "output.h"
#include "table.h"

#include <glib/gi18n-lib.h>

static void print_carrier(const MusterForce *force, int unit)
{
    int count = 0;
    const int *passengers = muster_force_passengers(force, unit, &count);
    cli_print_line("%d  %s", unit, muster_force_unit(force, unit)->name);
    for (int i = 0; i < muster_force_hold_count(force, unit); i++) {
        const MusterHold *hold = muster_force_hold(force, unit, i);
        g_autofree char *room = muster_hold_dup_room(hold);
        if (!hold->improvised || hold->used > 0)
            cli_print_line("     %s: %s", hold->label, room);
    }
    for (int i = 0; i < count; i++) {
        g_autofree char *misfit = muster_force_dup_misfit(force, passengers[i]);
        cli_print_line(_("     Aboard: %d  %s"), passengers[i],
                       muster_force_unit(force, passengers[i])->name);
        if (misfit)
            cli_print_line(_("       It does not fit. %s"), misfit);
    }
}

/* Returns whether that is all of them. */
static bool print_rides(const MusterForce *force, int unit, const CliRideQuery *query)
{
    bool complete = true, has_ride = false;
    g_autoptr(GArray) rides = muster_force_rides(force, unit, query->approach, query->limit, &complete);
    g_autoptr(CliTable) table = cli_table_new("><<<");
    for (guint i = 0; i < rides->len; i++) {
        const MusterRide *ride = &g_array_index(rides, MusterRide, i);
        has_ride |= ride->can_carry;
        if (!ride->can_carry && !ride->aboard && !query->why)
            continue;
        g_autofree char *worth = muster_ride_dup_worth(ride), *why = muster_ride_dup_why(force, ride);
        cli_table_cell(table, "     %d", ride->carrier);
        cli_table_cells(table, muster_force_unit(force, ride->carrier)->name,
                        ride->aboard      ? _("aboard")
                        : ride->can_carry ? _("yes")
                                          : _("no"),
                        worth ? worth : why, NULL);
    }
    cli_print_line("%d  %s", unit, muster_force_unit(force, unit)->name);
    if (!has_ride && !query->why)
        cli_print_line("     %s", _("No unit can take it; --why gives the reasons."));
    cli_table_print(table);
    return complete;
}

void cli_print_transport(const MusterForce *force, const CliRideQuery *query)
{
    int carriers = 0, passengers = 0, unscored = muster_force_totals(force).unscored;
    bool complete = true;
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        if (!muster_force_is_carrier(force, unit))
            continue;
        if (carriers++ == 0)
            cli_print_line("%s", _("Carriers"));
        print_carrier(force, unit);
    }
    cli_print_line("%s", carriers > 0 ? "" : _("No unit has a compartment, bay or handles."));
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        if (!muster_force_is_passenger(force, unit))
            continue;
        if (passengers++ == 0)
            cli_print_line(_("Rides, towards an enemy %d hexes away"), query->approach);
        complete &= print_rides(force, unit, query);
    }
    if (passengers == 0)
        cli_print_line("%s", _("No unit needs a ride."));
    if (!complete)
        cli_print_line(_("At most %d carriers are listed for each passenger; --limit 0 lists all."),
                       query->limit);
    if (unscored > 0)
        cli_warn(ngettext("%d unit of unknown design is left out", "%d units of unknown design are left out",
                          unscored),
                 unscored);
}

void cli_print_ride_plan(const MusterPlan *plan)
{
    g_autofree char *riding = muster_journey_dup_words(&plan->riding), *route = muster_plan_dup_route(plan);
    g_autofree char *walking = muster_journey_dup_words(&plan->walking);
    g_autoptr(CliTable) journeys = cli_table_new("<<");
    g_autoptr(CliTable) rounds = cli_table_new(">>>>>");
    cli_print_line("%s", plan->ride ? _("Verdict: ride") : _("Verdict: walk"));
    cli_table_cells(journeys, _("Riding"), riding, _("Walking"), walking, NULL);
    cli_table_print(journeys);
    cli_print_line("%s", route);
    if (plan->drop_round == MUSTER_NEVER)
        return;
    cli_print_line("%s", "");
    cli_table_cells(rounds, _("Round"), _("Carrier hexes"), _("Drop hexes"), _("Scoring"), _("Best"), NULL);
    for (int round = 1; round <= plan->drop_round; round++) {
        MusterPlanRound tally = muster_plan_round(plan, round);
        cli_table_cell(rounds, "%d", round);
        cli_table_cell(rounds, "%d", tally.carrier_hexes);
        cli_table_cell(rounds, "%d", tally.drop_hexes);
        cli_table_cell(rounds, "%d", tally.scoring_hexes);
        cli_table_cell(rounds, "%.2f", tally.best);
    }
    cli_table_print(rounds);
}
