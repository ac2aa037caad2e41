#include "config.h"

#include "engine/base/error.h"
#include "engine/force/crew/crew.h"
#include "engine/force/force-private.h"
#include "knapsack.h"

#include <glib/gi18n-lib.h>
#include <muster/fit.h>

#define SKILL_COUNT (MUSTER_MAX_SKILL + 1)
/* An option's tag is this, or gunnery * SKILL_COUNT + piloting. */
#define AS_IT_IS (-1)
/* One step of change outweighs any gap. */
#define CHANGE_WEIGHT SKILL_COUNT

struct MusterFit {
    MusterForce *force;
    MusterFitUnit *units;
    int unit_count;
    Slate *slates; /* one for each crew that may change */
    int *slate_units;
    int slate_count;
    gint64 fixed; /* the value of the others */
    gint64 lowest, highest, total;
    bool is_closest;
};

/* A crew and what it is held to. */
typedef struct {
    const MusterFitLimits *limits;
    const MusterUnit *unit;
    bool piloting_counts;
} Subject;

static int gap_of(const Subject *subject, MusterSkills skills)
{
    return subject->piloting_counts ? ABS(skills.gunnery - skills.piloting) : 0;
}

static bool allows(const Subject *subject, MusterSkills skills)
{
    const MusterFitLimits *limits = subject->limits;
    int second = subject->piloting_counts ? skills.piloting : skills.gunnery;

    return MIN(skills.gunnery, second) >= limits->best && MAX(skills.gunnery, second) <= limits->worst &&
           gap_of(subject, skills) <= limits->gap &&
           muster_event_allows_skills(limits->event, subject->unit->design, skills.gunnery, skills.piloting);
}

static MusterSkills seat_skills(const MusterSeat *seat)
{
    return (MusterSkills){seat->numbers[MUSTER_SEAT_GUNNERY], seat->numbers[MUSTER_SEAT_PILOTING]};
}

static bool allows_as_it_is(const Subject *subject)
{
    const MusterCrew *crew = &subject->unit->crew;

    for (int i = 0; i < crew->seat_count; i++) {
        if (!allows(subject, seat_skills(&crew->seats[i])))
            return false;
    }
    return true;
}

static MusterSkills skills_of_tag(int tag)
{
    return (MusterSkills){tag / SKILL_COUNT, tag % SKILL_COUNT};
}

/* Squared, so that two crews each move a step before one moves two. */
static gint16 effort_of(const Subject *subject, MusterSkills from, MusterSkills to)
{
    int gunnery = to.gunnery - from.gunnery, piloting = to.piloting - from.piloting;

    return (gint16)(CHANGE_WEIGHT * (gunnery * gunnery + piloting * piloting) + gap_of(subject, to));
}

static void list_options(Slate *slate, const MusterFit *fit, const MusterUnit *unit,
                         const MusterFitLimits *limits)
{
    MusterSkills present = fit->units[unit->index].before;
    Subject subject = {limits, unit, muster_rated_piloting(unit->design, unit->condition, -1) < 0};

    if (allows_as_it_is(&subject))
        slate_offer(slate, (Option){unit->value.bv, effort_of(&subject, present, present), AS_IT_IS});
    for (int tag = 0; tag < SKILL_COUNT * SKILL_COUNT; tag++) {
        MusterSkills skills = skills_of_tag(tag);
        if (!allows(&subject, skills))
            continue;
        int value = muster_force_value_with_skills(fit->force, unit->index, skills.gunnery, skills.piloting);
        slate_offer(slate, (Option){value, effort_of(&subject, present, skills), (gint16)tag});
    }
}

static MusterFitUnit describe_unit(const MusterUnit *unit)
{
    MusterSkills skills = {seat_skills(crew_gunner(&unit->crew)).gunnery,
                           seat_skills(crew_pilot(&unit->crew)).piloting};
    bool adjustable = muster_section_is_own(unit->section) && unit->design && !unit->unscored &&
                      unit->crew.seat_count > 0 && unit->design->stated_bv == 0;

    return (MusterFitUnit){skills, skills, unit->value.bv, unit->value.bv, adjustable};
}

static gboolean take_unit(MusterFit *fit, const MusterUnit *unit, bool locked, const MusterFitLimits *limits,
                          GError **error)
{
    fit->units[unit->index] = describe_unit(unit);
    if (!muster_section_is_own(unit->section))
        return TRUE;
    fit->total += unit->value.bv;
    if (locked || !fit->units[unit->index].adjustable) {
        fit->fixed += unit->value.bv;
        return TRUE;
    }
    Slate *slate = &fit->slates[fit->slate_count];
    fit->slate_units[fit->slate_count++] = unit->index;
    list_options(slate, fit, unit, limits);
    if (slate->count == 0)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("No skills are within both these limits and the event’s"));
    fit->lowest += slate_lowest(slate);
    fit->highest += slate_highest(slate);
    return TRUE;
}

static gboolean check_limits(const MusterFitLimits *limits, GError **error)
{
    return force_check_range(_("The best skill"), limits->best, 0, MUSTER_MAX_SKILL, error) &&
           force_check_range(_("The worst skill"), limits->worst, limits->best, MUSTER_MAX_SKILL, error) &&
           force_check_range(_("The largest gap"), limits->gap, 0, MUSTER_MAX_SKILL, error);
}

MusterFit *muster_fit_new(MusterForce *force, const MusterFitLimits *limits, GError **error)
{
    int count = muster_force_unit_count(force);
    g_autofree bool *locked = g_new0(bool, count + 1);

    if (!check_limits(limits, error))
        return NULL;
    for (int i = 0; i < limits->locked_count; i++) {
        if (!force_select_one(force, limits->locked[i], error))
            return NULL;
        locked[limits->locked[i]] = true;
    }
    g_autoptr(MusterFit) fit = g_new(MusterFit, 1);
    *fit = (MusterFit){force, g_new(MusterFitUnit, count), count, g_new0(Slate, count), g_new(int, count)};
    for (int i = 0; i < count; i++) {
        if (!take_unit(fit, muster_force_unit(force, i), locked[i], limits, error))
            return NULL;
    }
    fit->lowest += fit->fixed;
    fit->highest += fit->fixed;
    return g_steal_pointer(&fit);
}

void muster_fit_free(MusterFit *fit)
{
    g_free(fit->units);
    g_free(fit->slates);
    g_free(fit->slate_units);
    g_free(fit);
}

int muster_fit_lowest(const MusterFit *fit)
{
    return (int)MIN(fit->lowest, G_MAXINT);
}

int muster_fit_highest(const MusterFit *fit)
{
    return (int)MIN(fit->highest, G_MAXINT);
}

gboolean muster_fit_aim(MusterFit *fit, int cap, GError **error)
{
    gint64 aim = CLAMP(cap, fit->lowest, fit->highest);
    bool is_complete = knapsack_solve(fit->slates, fit->slate_count, aim - fit->fixed);

    fit->total = fit->fixed;
    for (int i = 0; i < fit->slate_count; i++) {
        const Option *option = &fit->slates[i].options[fit->slates[i].chosen];
        MusterFitUnit *unit = &fit->units[fit->slate_units[i]];
        unit->changed = option->tag != AS_IT_IS;
        unit->after = unit->changed ? skills_of_tag(option->tag) : unit->before;
        unit->bv = option->value;
        fit->total += option->value;
    }
    fit->is_closest = is_complete || fit->total == aim;
    if (cap >= fit->lowest)
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                        _("No skills within the limits reach %'d: the lowest total is %'d"), cap,
                        muster_fit_lowest(fit));
}

int muster_fit_total(const MusterFit *fit)
{
    return (int)MIN(fit->total, G_MAXINT);
}

bool muster_fit_is_closest(const MusterFit *fit)
{
    return fit->is_closest;
}

const MusterFitUnit *muster_fit_unit(const MusterFit *fit, int index)
{
    return &fit->units[index];
}

int muster_fit_count_changes(const MusterFit *fit)
{
    int changes = 0;

    for (int i = 0; i < fit->unit_count; i++)
        changes += fit->units[i].changed;
    return changes;
}

static gboolean give_skills(const MusterFit *fit, MusterSkills skills, GError **error)
{
    g_autofree int *units = g_new(int, fit->unit_count + 1);
    int count = 0;

    for (int i = 0; i < fit->unit_count; i++) {
        const MusterFitUnit *unit = &fit->units[i];
        if (unit->changed && unit->after.gunnery == skills.gunnery && unit->after.piloting == skills.piloting)
            units[count++] = i;
    }
    return count == 0 || muster_force_set_skills(fit->force, units, count, MUSTER_EVERY_SEAT, skills.gunnery,
                                                 skills.piloting, error);
}

gboolean muster_fit_apply(const MusterFit *fit, GError **error)
{
    gboolean ok = TRUE;

    muster_force_begin(fit->force, _("Fit to Budget"));
    for (int tag = 0; ok && tag < SKILL_COUNT * SKILL_COUNT; tag++)
        ok = give_skills(fit, skills_of_tag(tag), error);
    return force_finish(fit->force, ok, error);
}
