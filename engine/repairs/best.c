/* Chooses repairs up to a limit. */
#include "engine/force/force-private.h"
#include "repairs-private.h"

#include <string.h>

/* How many repairs may be tried, in all, in search of a nearer choice than the first. */
#define MOST_RETRIES 20000

/* A unit as the choices so far would leave it. */
typedef struct {
    const MusterUnit *unit;
    GArray *list;
    bool *taken, *wanted;
    MusterCondition *condition, *trial;
    int bv;
} Patient;

typedef struct {
    Patient *patient;
    int position;
    bool barred;
} Candidate;

typedef struct {
    MusterEdition edition;
    gint64 room;
    GArray *jobs;
    GPtrArray *patients;
    GArray *candidates; /* most value first */
} Plan;

static void patient_free(gpointer data)
{
    Patient *patient = data;

    g_array_unref(patient->list);
    g_free(patient->taken);
    g_free(patient->wanted);
    g_free(patient->condition);
    g_free(patient->trial);
    g_free(patient);
}

static Patient *patient_new(const MusterForce *force, const MusterUnit *unit)
{
    Patient *patient = g_new(Patient, 1);
    GArray *list = muster_force_list_repairs(force, unit);

    *patient = (Patient){unit,
                         list,
                         g_new0(bool, list->len + 1),
                         g_new0(bool, list->len + 1),
                         muster_condition_copy(unit->condition),
                         muster_condition_copy(unit->condition),
                         unit->value.bv_base};
    return patient;
}

/* Leaves the result in the patient's trial condition. */
static int try_repair(const Plan *plan, Patient *patient, int position)
{
    const MusterDesign *design = patient->unit->design;

    muster_condition_assign(patient->trial, patient->condition);
    muster_repair_apply(repair_at(patient->list, position), patient->trial, design, plan->edition);
    return muster_condition_value(patient->trial, design, plan->edition) - patient->bv;
}

static void take(Plan *plan, Patient *patient, int position)
{
    MusterRepairJob job = {patient->unit->index, *repair_at(patient->list, position)};
    int gain = try_repair(plan, patient, position);

    job.repair.bv_regained = job.repair.bv_with_needs = gain;
    g_array_append_val(plan->jobs, job);
    muster_condition_assign(patient->condition, patient->trial);
    patient->taken[position] = true;
    patient->bv += gain;
    plan->room -= gain;
}

static bool take_if_it_fits(Plan *plan, Patient *patient, int position)
{
    int gain = patient->taken[position] ? 0 : try_repair(plan, patient, position);

    if (gain <= 0 || gain > plan->room)
        return false;
    for (int other = 0; other < (int)patient->list->len; other++) {
        if (!patient->taken[other] &&
            muster_repair_needs(repair_at(patient->list, position), repair_at(patient->list, other)))
            take(plan, patient, other);
    }
    take(plan, patient, position);
    return true;
}

/* What the patient would gain from every WANTED repair. */
static int try_together(const Plan *plan, Patient *patient, const bool *wanted)
{
    const MusterDesign *design = patient->unit->design;

    muster_condition_assign(patient->trial, patient->condition);
    for (guint i = 0; i < patient->list->len; i++) {
        if (wanted[i])
            muster_repair_apply(repair_at(patient->list, i), patient->trial, design, plan->edition);
    }
    return muster_condition_value(patient->trial, design, plan->edition) - patient->bv;
}

static bool is_needed(const Patient *patient, const bool *wanted, int position)
{
    for (guint i = 0; i < patient->list->len; i++) {
        if (wanted[i] && muster_repair_needs(repair_at(patient->list, i), repair_at(patient->list, position)))
            return true;
    }
    return false;
}

/* Some repairs are worth something only together, as two wrecked hips are. */
static void take_rest_if_it_fits(Plan *plan, Patient *patient)
{
    int count = (int)patient->list->len;
    bool *wanted = patient->wanted;

    for (int i = 0; i < count; i++)
        wanted[i] = !patient->taken[i];
    int gain = try_together(plan, patient, wanted);
    if (gain <= 0 || gain > plan->room)
        return;
    for (int i = count - 1; i >= 0; i--) {
        if (wanted[i] && !is_needed(patient, wanted, i)) {
            wanted[i] = false;
            wanted[i] = try_together(plan, patient, wanted) != gain;
        }
    }
    g_autofree int *order = muster_repairs_rank(patient->list);
    for (int i = 0; i < count; i++) {
        if (wanted[order[i]])
            take(plan, patient, order[i]);
    }
}

static void choose(Plan *plan, int limit)
{
    plan->room = limit;
    g_array_set_size(plan->jobs, 0);
    for (guint i = 0; i < plan->patients->len; i++) {
        Patient *patient = plan->patients->pdata[i];
        muster_condition_assign(patient->condition, patient->unit->condition);
        memset(patient->taken, 0, patient->list->len * sizeof(bool));
        patient->bv = patient->unit->value.bv_base;
    }
    /* One repair changes what others are worth, so those passed over are tried again. */
    for (bool took = true; took;) {
        took = false;
        for (guint i = 0; i < plan->candidates->len && plan->room > 0; i++) {
            const Candidate *candidate = &g_array_index(plan->candidates, Candidate, i);
            took |= !candidate->barred && take_if_it_fits(plan, candidate->patient, candidate->position);
        }
    }
    for (guint i = 0; i < plan->patients->len && plan->room > 0; i++)
        take_rest_if_it_fits(plan, plan->patients->pdata[i]);
}

/* A choice without one of the repairs may come nearer to the limit. The least valuable are given up first. */
static void choose_nearest(Plan *plan, int limit)
{
    guint count = plan->candidates->len;

    choose(plan, limit);
    for (guint i = count, tried = count; i-- > 0 && plan->room > 0 && tried < MOST_RETRIES;) {
        Candidate *candidate = &g_array_index(plan->candidates, Candidate, i);
        gint64 room = plan->room;
        if (!candidate->patient->taken[candidate->position])
            continue;
        candidate->barred = true;
        choose(plan, limit);
        if (plan->room >= room) {
            candidate->barred = false;
            choose(plan, limit);
        }
        tried += 2 * count;
    }
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    const Candidate *first = a, *second = b;
    const MusterRepair *left = repair_at(first->patient->list, first->position);
    const MusterRepair *right = repair_at(second->patient->list, second->position);

    if (left->bv_regained != right->bv_regained)
        return right->bv_regained - left->bv_regained;
    return (left->cost > right->cost) - (left->cost < right->cost);
}

static int compare_units(gconstpointer a, gconstpointer b)
{
    return ((const MusterRepairJob *)a)->unit - ((const MusterRepairJob *)b)->unit;
}

GArray *muster_force_best_repairs(const MusterForce *force, const int *units, int count, int limit)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) patients = g_ptr_array_new_with_free_func(patient_free);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    Plan plan = {muster_force_edition(force), limit, g_array_new(FALSE, FALSE, sizeof(MusterRepairJob)),
                 patients, candidates};

    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, units[i]);
        if (!unit || !muster_unit_repairs_have_value(unit) || !g_hash_table_add(seen, (gpointer)unit))
            continue;
        Candidate candidate = {patient_new(force, unit), 0};
        g_ptr_array_add(patients, candidate.patient);
        for (; candidate.position < (int)candidate.patient->list->len; candidate.position++)
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);
    choose_nearest(&plan, limit);
    g_array_sort(plan.jobs, compare_units);
    return plan.jobs;
}

MusterForecast muster_review_forecast(const MusterReview *review, const GArray *jobs)
{
    int count = muster_force_unit_count(review->force);
    g_autoptr(GArray) bases = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree int *values = g_new0(int, count + 1);
    MusterForecast forecast = {0};

    for (int i = 0; i < count; i++)
        g_array_append_val(bases, muster_force_unit(review->force, i)->value.bv_base);
    for (guint i = 0; i < jobs->len; i++) {
        const MusterRepairJob *job = &g_array_index(jobs, MusterRepairJob, i);
        g_array_index(bases, int, job->unit) += job->repair.bv_regained;
        forecast.bv_regained += job->repair.bv_regained;
        forecast.cost += job->repair.cost;
    }
    muster_force_total_with_bases(review->force, (int *)bases->data, values);
    for (guint i = 0; i < review->kept->len; i++) {
        int unit = g_array_index(review->kept, int, i);
        add_points(&forecast.total_before, muster_force_unit(review->force, unit)->value.bv);
        add_points(&forecast.total_after, values[unit]);
    }
    return forecast;
}
