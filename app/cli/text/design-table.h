#pragma once

#include <muster/filter.h>

/* A row for each MusterEntry, with the figures that FILTER went by. */
void cli_print_designs(MusterFilter *filter, GPtrArray *entries);
