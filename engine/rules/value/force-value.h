/* What a unit's friends, bombs and crew add to its battle value. */
#pragma once

#include <muster/score.h>

/* What a unit brings to its force. Only equipment that works is counted. */
typedef struct {
    int tags;
    bool only_rear_tag;
    int guided_bins; /* loaded with semi-guided or homing rounds */
    double guided_bv;
    int homing_launchers; /* its artillery, if it has homing rounds */
    int homing_bombs;
    double homing_bomb_bv;
    int bombs; /* that have a value */
    double bomb_bv;
    int masters;
    bool slave, boosted, c3i, naval, nova;
} ForceGear;

void gear_survey(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                 ForceGear *gear);

typedef struct {
    int count;
    double bv; /* the sum of their base values */
} NetworkGroup;

/* The sums over all the units that fight together. Start it at zero. */
typedef struct {
    int guided_count; /* the bins, launchers and bombs that a TAG pays for */
    double guided_bv;
    NetworkGroup nova;
} SideSums;

void side_add(SideSums *side, const ForceGear *gear, int base, MusterEdition edition);

typedef struct {
    double tag, stores;
    int network;
    int network_members;
} Surcharges;

/* NETWORK is the unit's own, itself included. Nova needs no link, and is taken from SIDE. */
Surcharges surcharges_of(const ForceGear *gear, int base, const SideSums *side, NetworkGroup network,
                         MusterEdition edition);

typedef enum {
    IMPLANT_PAIN_SHUNT = 1 << 0,
    IMPLANT_COMMUNICATIONS = 1 << 1,
    IMPLANT_BOOSTED_COMMUNICATIONS = 1 << 2,
    IMPLANT_VDNI = 1 << 3,
    IMPLANT_BUFFERED_VDNI = 1 << 4,
    IMPLANT_PROTOTYPE_DNI = 1 << 5,
    IMPLANT_SENSORY = 1 << 6,
    IMPLANT_MULTI_MODAL = 1 << 7,
    IMPLANT_TRIPLE_CORE = 1 << 8,
    IMPLANT_ENHANCED_IMAGING = 1 << 9,
} Implants;

/* The skills to look up in the table. AERO counts only on a land-air Mek. */
MusterSkills skills_as_rated(const MusterDesign *design, const MusterCondition *condition,
                             MusterSkills ground, MusterSkills aero, unsigned implants);
