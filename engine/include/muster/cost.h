/* What a unit and its parts cost, in C-bills. Plain C: nothing allocates, and all is safe on any thread.
 * The design's `unknown` must be NULL. */
#pragma once

#include <muster/condition.h>

MUSTER_BEGIN_DECLS

typedef struct {
    int64_t loaded; /* with full bins */
    int64_t dry;    /* without ammunition */
} MusterCost;

/* The price of a new unit, so damage changes nothing. Bins hold the munitions of CONDITION, or if that is
 * NULL, those that they were built with. */
MusterCost muster_cost(const MusterDesign *design, const MusterCondition *condition);

/* One line of the working. Each adds to the subtotal or multiplies it, and the last subtotal rounds to the
 * loaded cost. */
typedef struct {
    const char *what; /* translated, or an item's name; static */
    int count;        /* of like items on this line; 0 if it is no item */
    bool is_factor;
    bool is_ammunition;
    double value; /* C-bills, or the factor */
    double subtotal;
} MusterCostLine;

typedef void (*MusterCostFunc)(const MusterCostLine *line, void *data);

/* The same calculation, reporting each line as it goes. Lines that change nothing are left out. */
MusterCost muster_cost_explain(const MusterDesign *design, const MusterCondition *condition,
                               MusterCostFunc report, void *data);

/* Prices of spare parts: list prices, without the factors for assembling a whole unit, and without labour.
 * They may hold fractions of a C-bill. 0 means that the rules give the part no price of its own. */

/* One point of plate in that location. */
double muster_price_armor_point(const MusterDesign *design, int location);
/* One point of frame in that location, or of an aerospace unit's structural integrity. */
double muster_price_structure_point(const MusterDesign *design, int location);
/* The whole item. For a bin, which costs nothing, price its rounds. */
double muster_price_mount(const MusterDesign *design, int mount);
/* The whole system, however many slots it fills; an actuator is one limb's. */
double muster_price_system(const MusterDesign *design, MusterSystem system);
/* A bare replacement for a lost location: frame, myomer and actuators. No plate, equipment or other system.
 */
double muster_price_location(const MusterDesign *design, int location);
/* One trooper of a squad or platoon, trained and equipped. */
double muster_price_trooper(const MusterDesign *design);
/* The part that AMOUNT hits of that kind have harmed: a vehicle's engine, a fighter's heat sinks. */
double muster_price_hits(const MusterDesign *design, MusterHit hit, int amount);
/* Rounds of a munition, or bombs. */
double muster_price_rounds(MusterEquipmentId munition, int rounds, MusterEdition edition);

/* What an item weighs on its carrier, in tons. */
double muster_mount_tons(const MusterDesign *design, int mount);

MUSTER_END_DECLS
