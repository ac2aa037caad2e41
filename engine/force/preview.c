#include "config.h"

#include "engine/force/crew/crew.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

void force_drop_preview(MusterForce *force)
{
    Unit *unit = force->preview.unit;

    if (unit) {
        unit->shown.condition = unit->condition;
        unit->stale = true;
        g_ptr_array_add(force->touched, unit);
    }
    free(force->preview.condition);
    force->preview = (Preview){0};
}

void muster_force_cancel_preview(MusterForce *force)
{
    if (!force->preview.unit)
        return;
    force_drop_preview(force);
    force_follow_document(force);
}

static Unit *start_preview(MusterForce *force, int index)
{
    Unit *unit = force_unit_at(force, index);

    if (force->preview.unit != unit)
        muster_force_cancel_preview(force);
    force->preview.unit = unit;
    return unit;
}

static void show_preview(MusterForce *force, Unit *unit, const Standing *before)
{
    unit->changed = true;
    if (!force_revalue_alone(force, unit, before))
        force_revalue(force);
    force_tell_watchers(force);
}

void muster_force_preview_condition(MusterForce *force, int index, const MusterCondition *condition)
{
    const MusterUnit *shown = muster_force_unit(force, index);
    g_return_if_fail(shown && shown->design && condition->mount_count == shown->design->mount_count);

    MusterCondition *trial = muster_condition_copy(condition);
    Unit *unit = start_preview(force, index);
    Standing before = unit_standing(unit);
    free(force->preview.condition);
    force->preview.condition = trial;
    unit->shown.condition = trial;
    unit_score(unit, force->edition);
    show_preview(force, unit, &before);
}

/* An aerospace skill that the file does not give follows its twin, as it will once this is written. */
static void try_skill(MusterSeat *seat, MusterElement *person, Skill skill, int value)
{
    bool has_own = person_get(person, seat_number_attributes[SKILL_COUNT + skill]) ||
                   (skill == SKILL_GUNNERY &&
                    person_get(person, seat_number_attributes[MUSTER_SEAT_AERO_GUNNERY_ENERGY]));

    seat->numbers[skill] = CLAMP(value, 0, MUSTER_MAX_SKILL);
    if (!has_own)
        seat->numbers[SKILL_COUNT + skill] = seat->numbers[skill];
}

void seat_try_skills(MusterSeat *seat, MusterElement *person, int gunnery, int piloting)
{
    try_skill(seat, person, SKILL_GUNNERY, gunnery);
    try_skill(seat, person, SKILL_PILOTING, piloting);
    seat->vacant = false;
}

void muster_force_preview_skills(MusterForce *force, int index, int seat, int gunnery, int piloting)
{
    g_return_if_fail(muster_force_unit(force, index));

    Unit *unit = start_preview(force, index);
    Standing before = unit_standing(unit);
    for (int i = 0; i < unit->shown.crew.seat_count; i++) {
        if (seat != i && seat != MUSTER_EVERY_SEAT)
            continue;
        seat_try_skills(&unit->shown.crew.seats[i], seat_element(crew_element(unit->element), i), gunnery,
                        piloting);
        force->preview.has_skills[i] = true;
    }
    show_preview(force, unit, &before);
}

gboolean muster_force_commit_preview(MusterForce *force, GError **error)
{
    Preview preview = force->preview;

    if (!preview.unit)
        return TRUE;
    int index = preview.unit->shown.index;
    MusterCrew crew = preview.unit->shown.crew;
    g_autofree MusterCondition *condition = g_steal_pointer(&force->preview.condition);

    muster_force_begin(force, condition ? _("Change Condition") : _("Change Skills"));
    gboolean ok = !condition || muster_force_set_condition(force, index, condition, error);
    for (int i = 0; ok && i < crew.seat_count; i++) {
        const int *numbers = crew.seats[i].numbers;
        if (preview.has_skills[i])
            ok = muster_force_set_skills(force, &index, 1, i, numbers[MUSTER_SEAT_GUNNERY],
                                         numbers[MUSTER_SEAT_PILOTING], error);
    }
    return force_finish(force, ok, error);
}
