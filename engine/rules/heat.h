/* The figures of heat that battle value, cost and cards share. */
#pragma once

#include <muster/catalogue.h>

#define STEALTH_HEAT 10 /* stealth armour, and null and void signature systems */
#define CHAMELEON_HEAT 6
#define CAPACITOR_HEAT 5
#define PULSE_MODULE_HEAT 2
#define WING_COOLING 3
#define RADICAL_COOLING 0.4 /* for each heat sink */

static inline int heat_sink_cooling(MusterItemType sink)
{
    return sink == MUSTER_ITEM_HEAT_SINK || sink == MUSTER_ITEM_COMPACT_HEAT_SINK ? 1 : 2;
}
