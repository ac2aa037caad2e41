/* What is particular to a Mek's construction. Plain C. */
#pragma once

#include <muster/design.h>

typedef enum {
    GYRO_STANDARD,
    GYRO_XL,
    GYRO_COMPACT,
    GYRO_HEAVY_DUTY,
    GYRO_NONE,
    GYRO_SUPERHEAVY,
} GyroType;

typedef enum {
    COCKPIT_STANDARD,
    COCKPIT_SMALL,
    COCKPIT_COMMAND_CONSOLE,
    COCKPIT_TORSO_MOUNTED,
    COCKPIT_DUAL,
    COCKPIT_INDUSTRIAL,
    COCKPIT_PRIMITIVE,
    COCKPIT_PRIMITIVE_INDUSTRIAL,
    COCKPIT_SUPERHEAVY,
    COCKPIT_SUPERHEAVY_TRIPOD,
    COCKPIT_TRIPOD,
    COCKPIT_INTERFACE,
    COCKPIT_VIRTUAL_REALITY,
    COCKPIT_QUADVEE,
    COCKPIT_SUPERHEAVY_INDUSTRIAL,
    COCKPIT_SUPERHEAVY_COMMAND_CONSOLE,
    COCKPIT_SMALL_COMMAND_CONSOLE,
    COCKPIT_TRIPOD_INDUSTRIAL,
    COCKPIT_SUPERHEAVY_TRIPOD_INDUSTRIAL,
} CockpitType;

typedef enum {
    MYOMER_STANDARD,
    MYOMER_TRIPLE_STRENGTH,
    MYOMER_PROTOTYPE_TRIPLE_STRENGTH,
    MYOMER_INDUSTRIAL_TRIPLE_STRENGTH,
    MYOMER_SUPER_COOLED,
} MyomerType;

typedef enum {
    SIGNATURE_STEALTH = 1 << 0,
    SIGNATURE_NULL = 1 << 1,
    SIGNATURE_VOID = 1 << 2,
    SIGNATURE_CHAMELEON = 1 << 3,
} SignatureSystem;

#define MEK_TORSO_COUNT 3

/* A set of locations has a bit for each. */
typedef struct {
    /* From the file's header */
    uint8_t gyro;    /* GyroType */
    uint8_t cockpit; /* CockpitType */
    bool bimodal;    /* a land-air Mek with no AirMek mode */
    bool wheeled;    /* a QuadVee on wheels */
    bool full_head_ejection, heat_sink_override_kit;

    /* From what it carries, whether that still works or not */
    uint8_t myomer;     /* MyomerType */
    uint8_t signatures; /* SignatureSystem */
    uint8_t engine_heat_sinks, coolant_pods;
    uint8_t medium_shields, large_shields;
    MusterEquipmentId jump_jet;
    uint16_t case_locations, case_ii_locations;
    uint16_t aes_locations;
    uint16_t engine_slots[MEK_TORSO_COUNT]; /* a bit for each slot, from the centre torso on */
    uint8_t armored_gyro_slots, armored_system_slots;
    uint8_t booster_jump; /* how far a mechanical jump booster throws it */
    bool has_partial_wing, has_armored_equipment;
} MekConstruction;

static inline bool mek_is_superheavy(const MusterDesign *design)
{
    return design->tons > 100;
}

static inline bool mek_is_arm(const MusterDesign *design, int location)
{
    return design->shape != MUSTER_SHAPE_QUAD &&
           (location == MUSTER_MEK_RIGHT_ARM || location == MUSTER_MEK_LEFT_ARM);
}

/* The legs run from here to the last location. */
static inline int mek_first_leg(const MusterDesign *design)
{
    return design->shape == MUSTER_SHAPE_QUAD ? MUSTER_MEK_RIGHT_ARM : MUSTER_MEK_RIGHT_LEG;
}

/* Where damage goes next. The centre torso and the head are their own. */
static inline int mek_inner_location(int location)
{
    switch (location) {
    case MUSTER_MEK_RIGHT_ARM:
    case MUSTER_MEK_RIGHT_LEG:
        return MUSTER_MEK_RIGHT_TORSO;
    case MUSTER_MEK_LEFT_ARM:
    case MUSTER_MEK_LEFT_LEG:
        return MUSTER_MEK_LEFT_TORSO;
    case MUSTER_MEK_HEAD:
        return MUSTER_MEK_HEAD;
    default:
        return MUSTER_MEK_CENTER_TORSO;
    }
}

static inline bool mek_is_primitive(const MekConstruction *mek)
{
    return mek->cockpit == COCKPIT_PRIMITIVE || mek->cockpit == COCKPIT_PRIMITIVE_INDUSTRIAL;
}

/* Such a cockpit lacks advanced fire control. */
static inline bool mek_has_industrial_cockpit(const MekConstruction *mek)
{
    return mek->cockpit == COCKPIT_INDUSTRIAL || mek->cockpit == COCKPIT_PRIMITIVE_INDUSTRIAL ||
           mek->cockpit == COCKPIT_SUPERHEAVY_INDUSTRIAL || mek->cockpit == COCKPIT_TRIPOD_INDUSTRIAL ||
           mek->cockpit == COCKPIT_SUPERHEAVY_TRIPOD_INDUSTRIAL;
}
