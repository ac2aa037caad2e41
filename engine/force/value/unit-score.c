/* One unit's figures, before its crew and its friends count. */
#include "engine/force/force-private.h"

#include <muster/alpha-strike.h>

static int regular_points(const MusterDesign *design)
{
    MusterStrikeCard card;

    muster_strike_convert(design, &card);
    return card.figures.points;
}

static void score_as_built(Unit *unit, const MusterCondition *fresh, MusterEdition edition)
{
    const MusterDesign *design = unit->shown.design;
    Built *built = &unit->built;

    if (built->design == design && built->edition == edition)
        return;
    unit->built_gear = (ForceGear){0};
    gear_survey(design, fresh, edition, &unit->built_gear);
    if (!unit->unscored) {
        muster_score(design, fresh, edition, &built->score);
        if (built->design != design)
            built->regular_points = regular_points(design);
    }
    built->design = design;
    built->edition = edition;
}

void unit_score(Unit *unit, MusterEdition edition)
{
    const MusterDesign *design = unit->shown.design;
    MusterValue *value = &unit->shown.value;

    unit->gear = (ForceGear){0};
    if (!design) {
        unit->built_gear = unit->gear;
        unit->built.design = NULL;
        return;
    }
    g_autofree MusterCondition *fresh = muster_condition_new(design);
    bool is_fresh = muster_condition_equal(fresh, unit->shown.condition);
    score_as_built(unit, fresh, edition);
    if (is_fresh)
        unit->gear = unit->built_gear;
    else
        gear_survey(design, unit->shown.condition, edition, &unit->gear);
    if (unit->unscored)
        return;
    value->current = value->fresh = unit->built.score;
    if (!is_fresh)
        muster_score(design, unit->shown.condition, edition, &value->current);
    muster_attribute(&value->fresh, &value->current, &value->attribution);
    value->bv_fresh = value->fresh.bv;
    value->bv_base = value->current.bv;
    value->cost = muster_cost(design, unit->shown.condition);
    value->regular_points = unit->built.regular_points;
}
