/* Units named by number in an option. Each error is one of wrong usage. */
#pragma once

#include <muster/force.h>

const MusterUnit *cli_find_unit(const MusterForce *force, const char *number, GError **error);
/* The indexes in "0,2,3" or "all", and none for NULL. Its `data` is never NULL. Caller unrefs. */
GArray *cli_read_units(const MusterForce *force, const char *numbers, GError **error);
