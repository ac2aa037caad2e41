/* The sums of sections and lances. */
#include "totals.h"

#include <math.h>

/* A list near its limit can be worth more than an int holds. */
#define MAX_VALUE 2e9

int whole_points(double value)
{
    return muster_round(fmin(value, MAX_VALUE));
}

void add_points(int *sum, int points)
{
    *sum = whole_points((double)*sum + points);
}

static void add_totals(MusterTotals *sum, const MusterTotals *part)
{
    add_points(&sum->bv, part->bv);
    add_points(&sum->bv_force, part->bv_force);
    add_points(&sum->bv_base, part->bv_base);
    add_points(&sum->bv_fresh, part->bv_fresh);
    add_points(&sum->points, part->points);
    sum->scored += part->scored;
    sum->unscored += part->unscored;
    sum->people += part->people;
    sum->tons += part->tons;
    sum->cost.loaded += part->cost.loaded;
    sum->cost.dry += part->cost.dry;
}

MusterTotals totals_part_of(const MusterUnit *unit)
{
    return (MusterTotals){
        .bv = unit->value.bv,
        .bv_force = unit->value.bv_force,
        .bv_base = unit->value.bv_base,
        .bv_fresh = unit->value.bv_fresh,
        .scored = !unit->unscored,
        .unscored = unit->unscored && !unit->is_person,
        .people = unit->is_person,
        .tons = unit->design ? unit->design->tons : 0,
        .cost = unit->value.cost,
        .points = unit->value.points,
    };
}

void totals_add_unit(MusterTotals *sum, const MusterUnit *unit)
{
    MusterTotals part = totals_part_of(unit);
    add_totals(sum, &part);
}

static void total_sections(MusterForce *force)
{
    for (int i = 0; i < MUSTER_SECTION_COUNT; i++)
        force->totals[i] = (MusterTotals){0};
    FOR_EACH_UNIT(unit, force)
    {
        totals_add_unit(&force->totals[unit->shown.section], &unit->shown);
    }
}

static void total_lances(MusterForce *force)
{
    for (guint i = 0; i < force->lances->len; i++)
        ((MusterLance *)force->lances->pdata[i])->bv = 0;
    FOR_EACH_UNIT(unit, force)
    {
        if (unit->shown.lance)
            add_points(&((MusterLance *)unit->shown.lance)->bv, unit->shown.value.bv);
    }
    for (guint i = force->lances->len; i-- > 0;) {
        const MusterLance *lance = force->lances->pdata[i];
        if (lance->parent)
            add_points(&((MusterLance *)lance->parent)->bv, lance->bv);
    }
}

void force_sum_totals(MusterForce *force)
{
    total_sections(force);
    total_lances(force);
}

bool totals_are_exact(const MusterForce *force)
{
    MusterTotals totals = muster_force_totals(force);
    return MAX(MAX(totals.bv, totals.bv_force), MAX(totals.bv_base, totals.bv_fresh)) < MAX_VALUE;
}

void totals_replace_part(MusterForce *force, const MusterUnit *unit, const MusterTotals *before)
{
    MusterTotals change = {
        .bv = unit->value.bv - before->bv,
        .bv_force = unit->value.bv_force - before->bv_force,
        .bv_base = unit->value.bv_base - before->bv_base,
        .bv_fresh = unit->value.bv_fresh - before->bv_fresh,
        .cost = {unit->value.cost.loaded - before->cost.loaded, unit->value.cost.dry - before->cost.dry},
        .points = unit->value.points - before->points,
    };

    add_totals(&force->totals[unit->section], &change);
    for (const MusterLance *lance = unit->lance; lance; lance = lance->parent)
        add_points(&((MusterLance *)lance)->bv, change.bv);
}

MusterTotals muster_force_totals(const MusterForce *force)
{
    MusterTotals totals = {0};

    for (int i = 0; i < MUSTER_SECTION_COUNT; i++)
        add_totals(&totals, &force->totals[i]);
    return totals;
}

MusterTotals muster_force_own_totals(const MusterForce *force)
{
    MusterTotals totals = {0};

    for (MusterSection section = 0; section < MUSTER_SECTION_COUNT; section++) {
        if (muster_section_is_own(section))
            add_totals(&totals, &force->totals[section]);
    }
    return totals;
}

MusterTotals muster_force_section_totals(const MusterForce *force, MusterSection section)
{
    return force->totals[section];
}
