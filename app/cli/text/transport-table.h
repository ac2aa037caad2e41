/* Carriers, rides and a ride's plan for a person. */
#pragma once

#include <muster/ride-plan.h>

typedef struct {
    int approach, limit; /* as for muster_force_rides() */
    gboolean why;        /* lists the refusals too */
} CliRideQuery;

void cli_print_transport(const MusterForce *force, const CliRideQuery *query);
void cli_print_ride_plan(const MusterPlan *plan);
