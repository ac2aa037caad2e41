#pragma once

#include "engine/construction/construction.h"
#include <muster/metrics.h>

typedef struct {
    double damage; /* as muster_firepower() */
    int heat;
    int range; /* of the weapon that reaches furthest */
} Volley;

Volley fire_everything(const MusterDesign *design, const MusterCondition *condition);

/* Not what only groups other weapons, defends, marks a target or stands for an attack. */
bool weapon_does_damage(const MusterEquipment *weapon);
/* At its highest rate. */
int weapon_shots_a_turn(const MusterEquipment *weapon);

/* A platoon's small arms are one attack, at the range of its secondary weapons if it has two to a squad. */
double platoon_trooper_damage(const PlatoonConstruction *platoon);
MusterEquipmentId platoon_ranging_weapon(const PlatoonConstruction *platoon);
