#pragma once

#include <muster/metrics.h>

typedef struct {
    double damage; /* as muster_firepower() */
    int heat;
    int range; /* of the weapon that reaches furthest */
} Volley;

Volley fire_everything(const MusterDesign *design, const MusterCondition *condition);
