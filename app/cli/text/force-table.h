#pragma once

#include <muster/force.h>

/* Prints every unit and the total for a person; with WHY, also what moved each value. */
void cli_print_force(const MusterForce *force, gboolean why);
void cli_print_force_json(const MusterForce *force);
