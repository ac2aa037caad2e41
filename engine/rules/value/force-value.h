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
} MusterGear;

void muster_gear_survey(const MusterDesign *design, const MusterCondition *condition, MusterEdition edition,
                        MusterGear *gear);

typedef struct {
    int count;
    double bv; /* the sum of their base values */
} MusterGroup;

/* The sums over all the units that fight together. Start it at zero. */
typedef struct {
    int guided_count; /* the bins, launchers and bombs that a TAG pays for */
    double guided_bv;
    MusterGroup nova;
} MusterSide;

void muster_side_add(MusterSide *side, const MusterGear *gear, int base, MusterEdition edition);

typedef struct {
    double tag, stores;
    int network;
    int network_members;
} MusterSurcharges;

/* NETWORK is the unit's own, itself included. Nova needs no link, and is taken from SIDE. */
MusterSurcharges muster_surcharges(const MusterGear *gear, int base, const MusterSide *side,
                                   MusterGroup network, MusterEdition edition);

typedef enum {
    MUSTER_IMPLANT_PAIN_SHUNT = 1 << 0,
    MUSTER_IMPLANT_COMMUNICATIONS = 1 << 1,
    MUSTER_IMPLANT_BOOSTED_COMMUNICATIONS = 1 << 2,
    MUSTER_IMPLANT_VDNI = 1 << 3,
    MUSTER_IMPLANT_BUFFERED_VDNI = 1 << 4,
    MUSTER_IMPLANT_PROTOTYPE_DNI = 1 << 5,
    MUSTER_IMPLANT_SENSORY = 1 << 6,
    MUSTER_IMPLANT_MULTI_MODAL = 1 << 7,
    MUSTER_IMPLANT_TRIPLE_CORE = 1 << 8,
    MUSTER_IMPLANT_ENHANCED_IMAGING = 1 << 9,
} MusterImplants;

/* The skills to look up in the table. AERO counts only on a land-air Mek. */
MusterSkills muster_rated_skills(const MusterDesign *design, const MusterCondition *condition,
                                 MusterSkills ground, MusterSkills aero, unsigned implants);
