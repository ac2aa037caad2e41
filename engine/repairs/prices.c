/* What the parts for a repair cost. */
#include "repairs-private.h"

#include <math.h>
#include <muster/cost.h>

/* A suit's plate is a repair of its own, so it is not paid for twice. */
static double troopers_price(const MusterRepair *repair, const MusterDesign *design)
{
    int plate = design->locations[repair->location].armor;
    double each = muster_price_trooper(design);

    if (repair->restores_location && plate > 0)
        each -= plate * muster_price_armor_point(design, repair->location);
    return repair->amount * fmax(each, 0);
}

static double exact_price(const MusterRepair *repair, const MusterDesign *design, MusterEdition edition)
{
    if (repair->kind == MUSTER_REPAIR_AMMUNITION)
        return muster_price_rounds(repair->part, repair->amount, edition);
    if (repair->mount != MUSTER_NO_MOUNT)
        return muster_price_mount(design, repair->mount) *
               (repair->kind == MUSTER_REPAIR_ARMOR
                    ? fmin((double)repair->amount / MUSTER_MODULAR_ARMOR_POINTS, 1)
                    : 1);
    if (repair->system != MUSTER_SYSTEM_NONE)
        return muster_price_system(design, repair->system);
    if (repair->hit != MUSTER_HIT_COUNT)
        return muster_price_hits(design, repair->hit, repair->amount);

    switch (repair->kind) {
    case MUSTER_REPAIR_ARMOR:
        return repair->amount * muster_price_armor_point(design, repair->location);
    case MUSTER_REPAIR_STRUCTURE:
        return repair->restores_location
                   ? muster_price_location(design, repair->location)
                   : repair->amount * muster_price_structure_point(design, repair->location);
    case MUSTER_REPAIR_TROOPERS:
        return troopers_price(repair, design);
    default:
        return 0;
    }
}

gint64 repair_price(const MusterRepair *repair, const MusterDesign *design, MusterEdition edition)
{
    return llround(exact_price(repair, design, edition));
}
