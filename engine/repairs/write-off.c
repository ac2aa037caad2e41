/* What is beyond repair: a unit that has lost the part which all the rest is built on. */
#include "config.h"

#include "engine/construction/construction.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>

static bool is_gone(const MusterCondition *condition, const MusterDesign *design, int location)
{
    return design->locations[location].structure > 0 && condition->locations[location].structure <= 0;
}

/* Turrets and rotors can be replaced. */
static bool hull_is_gone(const MusterCondition *condition, const MusterDesign *design)
{
    for (int side = VEHICLE_FRONT; side <= vehicle_rear(design); side++) {
        if (is_gone(condition, design, side))
            return true;
    }
    return false;
}

static bool has_troopers(const MusterCondition *condition, const MusterDesign *design)
{
    for (int location = 0; location < design->location_count; location++) {
        if (condition->locations[location].structure > 0)
            return true;
    }
    return false;
}

const char *muster_condition_beyond_repair(const MusterCondition *condition, const MusterDesign *design)
{
    switch (design->shape) {
    case MUSTER_SHAPE_BIPED:
    case MUSTER_SHAPE_TRIPOD:
    case MUSTER_SHAPE_QUAD:
        return is_gone(condition, design, MUSTER_MEK_CENTER_TORSO) ? _("Its centre torso is destroyed")
                                                                   : NULL;
    case MUSTER_SHAPE_PROTOMEK:
        return is_gone(condition, design, PROTO_TORSO) ? _("Its torso is destroyed") : NULL;
    case MUSTER_SHAPE_TANK:
    case MUSTER_SHAPE_SUPERHEAVY_TANK:
    case MUSTER_SHAPE_VTOL:
        return hull_is_gone(condition, design) ? _("A side of its hull is destroyed") : NULL;
    case MUSTER_SHAPE_BATTLE_ARMOR:
    case MUSTER_SHAPE_INFANTRY:
        return has_troopers(condition, design) ? NULL : _("None of its troopers is left");
    case MUSTER_SHAPE_EMPLACEMENT:
        return condition->locations[0].flags & MUSTER_LOCATION_DESTROYED ? _("It is destroyed") : NULL;
    default:
        return design->integrity > 0 && condition->hits[MUSTER_HIT_INTEGRITY] >= design->integrity
                   ? _("It has no structural integrity left")
                   : NULL;
    }
}

const char *muster_unit_beyond_repair(const MusterUnit *unit)
{
    const char *reason = unit->design ? muster_condition_beyond_repair(unit->condition, unit->design) : NULL;

    if (reason || unit->is_person || unit->section != MUSTER_SECTION_DEVASTATED)
        return reason;
    return _("The match left nothing to salvage");
}

bool muster_unit_repairs_have_value(const MusterUnit *unit)
{
    return !unit->unscored && !muster_unit_beyond_repair(unit);
}
