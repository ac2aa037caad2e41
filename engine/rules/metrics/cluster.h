/* How many of a salvo's missiles or shots hit. */
#pragma once

#include <stdbool.h>

#define LOWEST_ROLL 2
#define HIGHEST_ROLL 12
#define LIKELIEST_ROLL 7

#define ULTRA_SHOTS 2
#define ROTARY_SHOTS 6

/* For a roll of 2D6. A salvo larger than the table's hits in the same share as its largest. */
int cluster_hits(int size, int roll);
/* Whether the table gives that size exactly. */
bool cluster_has_column(int size);
