/* The steps in which ground units other than Meks differ from the shared calculation. */
#pragma once

#include "engine/rules/value/scoring.h"

extern const FamilySteps vehicle_steps, emplacement_steps, handheld_steps, protomek_steps, battle_armor_steps,
    infantry_steps;

/* What a support vehicle's weapons are worth with the fire control that it has left. */
double support_fire_control(const Scoring *scoring);
/* A bin valued by the weight of its remaining rounds, as on suits and ProtoMeks. */
double bin_value_by_weight(const Scoring *scoring, const RatedMount *bin);
/* Troopers of both kinds count their best way of moving, and no other. */
void trooper_speed_factor(Scoring *scoring);

/* Whether it has the hands to ride on an OmniMek. */
bool suit_can_ride(const MusterDesign *design, const MusterCondition *condition);
bool suit_can_attack_meks(const MusterDesign *design, const MusterCondition *condition);
bool platoon_can_attack_meks(const MusterDesign *design, const MusterCondition *condition);
/* How far a platoon with no beasts walks or drives, were it not hauling artillery. */
int platoon_points_without_guns(const MusterDesign *design);
/* Of its armour, implants and beasts together. */
double platoon_damage_divisor(const PlatoonConstruction *platoon);
