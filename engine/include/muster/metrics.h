/* Figures that say how a design fights. Plain C: nothing allocates, and all is safe on any thread. */
#pragma once

#include <muster/condition.h>

MUSTER_BEGIN_DECLS

/* A figure that units of that kind do not have. */
#define MUSTER_NO_METRIC (-1)

/* The first six are numbered as in MegaMek. */
typedef enum {
    MUSTER_WEIGHT_ULTRALIGHT,
    MUSTER_WEIGHT_LIGHT,
    MUSTER_WEIGHT_MEDIUM,
    MUSTER_WEIGHT_HEAVY,
    MUSTER_WEIGHT_ASSAULT,
    MUSTER_WEIGHT_SUPERHEAVY,
    MUSTER_WEIGHT_SUPPORT, /* any support vehicle */
    MUSTER_WEIGHT_VESSEL,  /* small craft and all that is larger */
    MUSTER_WEIGHT_COUNT,
} MusterWeightClass;

MusterWeightClass muster_weight_class(const MusterDesign *design);

/* The damage of one turn's fire from every weapon that works and has rounds, if all hit at short range and
 * each cluster rolls a seven. Physical attacks are left out. The design's `unknown` must be NULL. */
double muster_firepower(const MusterDesign *design, const MusterCondition *condition);
/* The same weapons at RANGE hexes, each by its chance to hit a target that stands in the open. Small arms
 * have one band, out to their full reach. */
double muster_expected_damage(const MusterDesign *design, const MusterCondition *condition, int gunnery,
                              int range);

typedef struct {
    int firepower;
    int longest_range; /* in hexes */
    /* Both are MUSTER_NO_METRIC for units that do not track heat. */
    int heat; /* of firing everything at its highest rate */
    int dissipation;
    /* Of the most that it could carry. MUSTER_NO_METRIC for infantry, emplacements and vessels. */
    int armor_percent;
    int squad_size; /* suits, or the troopers of one squad; 0 for machines */
} MusterMetrics;

/* The design's `unknown` must be NULL. */
MusterMetrics muster_metrics(const MusterDesign *design, const MusterCondition *condition);

/* One kind of item that a design carries. */
typedef struct {
    MusterEquipmentId equipment;
    uint16_t count;
    uint16_t
        salvo; /* a weapon that fires ammunition: the most that the design's first rounds for it can do */
} MusterStock;

/* Fills STOCK, which has room for the design's `mount_count`, in the order of loading. Returns how many. */
int muster_take_stock(const MusterDesign *design, MusterStock *stock);

typedef struct {
    int total, best; /* of all the weapons that reach, and of the hardest hitting one */
} MusterDamage;

/* Maximum damage at RANGE hexes, as the rules for formations reckon it. */
MusterDamage muster_damage_at_range(const MusterStock *stock, int count, int range);

/* The classes of MegaMek's advanced search. */
typedef enum {
    MUSTER_CLASS_ENERGY,
    MUSTER_CLASS_LASER,
    MUSTER_CLASS_PULSE,
    MUSTER_CLASS_RE_ENGINEERED,
    MUSTER_CLASS_PPC,
    MUSTER_CLASS_FLAMER,
    MUSTER_CLASS_PLASMA,
    MUSTER_CLASS_BALLISTIC,
    MUSTER_CLASS_AUTOCANNON,
    MUSTER_CLASS_RAC,
    MUSTER_CLASS_ULTRA,
    MUSTER_CLASS_LIGHT_AC,
    MUSTER_CLASS_GAUSS,
    MUSTER_CLASS_MACHINE_GUN,
    MUSTER_CLASS_TASER,
    MUSTER_CLASS_MISSILE,
    MUSTER_CLASS_LRM,
    MUSTER_CLASS_MRM,
    MUSTER_CLASS_SRM,
    MUSTER_CLASS_PHYSICAL,
    MUSTER_CLASS_PRACTICAL_PHYSICAL,
    MUSTER_CLASS_AMS,
    MUSTER_CLASS_PROBE,
    MUSTER_CLASS_ECM,
    MUSTER_CLASS_MOVE_ENHANCE,
    MUSTER_CLASS_CHASSIS_MOD,
    MUSTER_CLASS_INFANTRY_SUIT,
    MUSTER_CLASS_COUNT,
} MusterEquipmentClass;

/* A bit for each class that the item is in. Like MegaMek it goes by the internal name, so it is slow. */
uint32_t muster_equipment_classes(MusterEquipmentId id);

MUSTER_END_DECLS
