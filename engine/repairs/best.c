/* Chooses repairs up to a limit. */
#include "repairs-private.h"

/* A unit as the choices so far would leave it. */
typedef struct {
    const MusterUnit *unit;
    GArray *list;
    bool *taken;
    MusterCondition *condition, *trial;
    int bv;
} Patient;

typedef struct {
    Patient *patient;
    int position;
} Candidate;

typedef struct {
    MusterEdition edition;
    gint64 room;
    GArray *jobs;
} Plan;

static void patient_free(gpointer data)
{
    Patient *patient = data;

    g_array_unref(patient->list);
    g_free(patient->taken);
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
    return condition_value(patient->trial, design, plan->edition) - patient->bv;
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
    if (patient->taken[position] || try_repair(plan, patient, position) > plan->room)
        return false;
    for (int other = 0; other < (int)patient->list->len; other++) {
        if (!patient->taken[other] &&
            muster_repair_needs(repair_at(patient->list, position), repair_at(patient->list, other)))
            take(plan, patient, other);
    }
    take(plan, patient, position);
    return true;
}

static int value_of(const Candidate *candidate)
{
    return repair_at(candidate->patient->list, candidate->position)->bv_regained;
}

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    return value_of(b) - value_of(a);
}

static int compare_units(gconstpointer a, gconstpointer b)
{
    return ((const MusterRepairJob *)a)->unit - ((const MusterRepairJob *)b)->unit;
}

GArray *muster_force_best_repairs(const MusterForce *force, const int *units, int count, int limit)
{
    Plan plan = {muster_force_edition(force), limit, g_array_new(FALSE, FALSE, sizeof(MusterRepairJob))};
    g_autoptr(GHashTable) patients = g_hash_table_new_full(NULL, NULL, NULL, patient_free);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, units[i]);
        if (!unit || !muster_unit_repairs_have_value(unit) || g_hash_table_contains(patients, unit))
            continue;
        Candidate candidate = {patient_new(force, unit), 0};
        g_hash_table_insert(patients, (gpointer)unit, candidate.patient);
        for (; candidate.position < (int)candidate.patient->list->len; candidate.position++)
            g_array_append_val(candidates, candidate);
    }
    g_array_sort(candidates, compare_candidates);

    /* One repair changes what others are worth, and may even make room, so those passed over are tried again.
     */
    for (bool took = true; took;) {
        took = false;
        for (guint i = 0; i < candidates->len; i++) {
            const Candidate *candidate = &g_array_index(candidates, Candidate, i);
            took |= take_if_it_fits(&plan, candidate->patient, candidate->position);
        }
    }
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
        forecast.total_before += muster_force_unit(review->force, unit)->value.bv;
        forecast.total_after += values[unit];
    }
    return forecast;
}
