/* A design and its condition, for tests of the rules. The names are short because the tests repeat them. */
#pragma once

#include <muster/design-reader.h>
#include <muster/score.h>

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 1e-9)

typedef struct {
    const MusterDesign *design;
    MusterCondition *condition;
    MusterEdition edition;
} Unit;

/* Takes DESIGN, and asserts that it can be scored. */
static inline Unit unit_of(const MusterDesign *design)
{
    g_assert_cmpstr(design->unknown, ==, NULL);
    return (Unit){design, muster_condition_new(design), MUSTER_EDITION_051};
}

static inline void unit_clear(Unit *unit)
{
    g_clear_pointer(&unit->design, muster_design_unref);
    g_clear_pointer(&unit->condition, free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unit, unit_clear)

static inline MusterScore score(const Unit *unit)
{
    MusterScore result;

    muster_score(unit->design, unit->condition, unit->edition, &result);
    return result;
}

#define term(unit, name) (score(unit).terms[MUSTER_TERM_##name])

static inline MusterMovement movement_of(const Unit *unit)
{
    return muster_movement(unit->design, unit->condition, unit->edition);
}

static inline void hit(Unit *unit, int location, int slot)
{
    muster_condition_set_slot_hit(unit->condition, unit->design, location, slot, true);
}

static inline void destroy(Unit *unit, int location)
{
    muster_condition_set_structure(unit->condition, unit->design, location, 0);
}
