#include "repairs-json.h"

#include "force-json.h"
#include "members.h"

static void put_repair(JsonObject *object, const MusterUnit *unit, const MusterRepair *repair)
{
    gboolean scored = !unit->unscored;
    g_autofree char *title = muster_repair_dup_title(repair, unit->design);
    json_put_text(object, "location", muster_location_key(unit->design, repair->location));
    json_put_text(object, "kind", muster_repair_key(repair->kind));
    json_put_text(object, "name", repair->name);
    json_put_text(object, "title", title);
    json_put_number(object, "amount", repair->amount);
    json_object_set_boolean_member(object, "beyond_repair", repair->beyond_repair);
    json_put_figure(object, "bv_regained", scored, repair->bv_regained);
    json_put_figure(object, "bv_with_needs", scored, repair->bv_with_needs);
    json_put_figure(object, "cost", scored, repair->cost);
}

static void put_items(JsonObject *object, const MusterForce *force, const MusterUnit *unit)
{
    g_autoptr(GArray) list = muster_force_list_repairs(force, unit);
    g_autofree int *order = muster_repairs_rank(list);
    JsonArray *items = json_put_array(object, "items");
    for (guint i = 0; i < list->len; i++) {
        const MusterRepair *repair = &g_array_index(list, MusterRepair, order[i]);
        JsonObject *item = json_append_object(items);
        json_put_number(item, "number", order[i]);
        put_repair(item, unit, repair);
        JsonArray *needs = json_put_array(item, "needs");
        for (guint other = 0; other < list->len; other++) {
            if (muster_repair_needs(repair, &g_array_index(list, MusterRepair, other)))
                json_array_add_int_element(needs, other);
        }
    }
    json_put_figure(object, "cost", !unit->unscored, muster_repairs_cost(list));
}

JsonObject *review_unit_to_json(const MusterReview *review, int index)
{
    const MusterUnit *unit = muster_force_unit(review->force, index);
    JsonObject *object = json_object_new();
    const MusterOutcome *outcome = &review->outcomes[unit->index];
    g_autofree char *crew = muster_review_dup_crew(review, unit);
    json_put_unit_name(object, unit);
    json_put_text(object, "section", muster_section_key(unit->section));
    json_object_set_boolean_member(object, "person", unit->is_person);
    json_object_set_boolean_member(object, "kept", outcome->kept);
    json_object_set_boolean_member(object, "needs_crew", !unit->is_person && muster_unit_needs_crew(unit));
    json_put_text(object, "crew", crew);
    json_put_number(object, "kills", outcome->kills);
    json_put_figure(object, "picked_up_by", outcome->rescuer != MUSTER_NO_UNIT, outcome->rescuer);
    json_put_text(object, "beyond_repair", muster_unit_beyond_repair(unit));
    json_put_text(object, "unscored", unit->unscored);
    json_put_figure(object, "bv_fresh", !unit->unscored, unit->value.bv_fresh);
    json_put_figure(object, "bv_base", !unit->unscored, unit->value.bv_base);
    json_put_attribution(object, &unit->value.attribution);
    put_items(object, review->force, unit);
    return object;
}

static void put_totals(JsonObject *object, const MusterReview *review)
{
    json_put_number(object, "units", review->kept->len);
    json_put_number(object, "unscored_units", review->unscored);
    json_put_number(object, "bv_fresh", review->bv_fresh);
    json_put_number(object, "bv_base", review->bv_base);
    json_put_number(object, "repairs", review->repairs);
    json_put_figure(object, "cost", TRUE, review->cost);
    JsonArray *parts = json_put_array(object, "parts");
    for (guint i = 0; i < review->parts->len; i++) {
        const MusterPart *part = review->parts->pdata[i];
        JsonObject *line = json_append_object(parts);
        json_put_text(line, "kind", muster_repair_key(part->kind));
        json_put_text(line, "name", part->name);
        json_put_number(line, "amount", part->amount);
        json_put_figure(line, "cost", TRUE, part->cost);
    }
}

JsonObject *review_totals_to_json(const MusterReview *review)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "rules", muster_edition_key(muster_force_edition(review->force)));
    JsonArray *kills = json_put_array(object, "kills");
    for (int i = 0; i < muster_force_kill_count(review->force); i++) {
        const MusterKill *kill = muster_force_kill(review->force, i);
        JsonObject *line = json_append_object(kills);
        json_put_text(line, "killed", kill->killed);
        json_put_figure(line, "killer", kill->killer != MUSTER_NO_UNIT, kill->killer);
    }
    put_totals(json_put_object(object, "totals"), review);
    return object;
}

JsonArray *repair_jobs_to_json(const MusterForce *force, const GArray *jobs)
{
    JsonArray *array = json_array_new();
    for (guint i = 0; i < jobs->len; i++) {
        const MusterRepairJob *job = &g_array_index(jobs, MusterRepairJob, i);
        JsonObject *object = json_append_object(array);
        json_put_number(object, "unit", job->unit);
        put_repair(object, muster_force_unit(force, job->unit), &job->repair);
    }
    return array;
}

JsonObject *best_repairs_to_json(const MusterReview *review, const GArray *jobs)
{
    MusterForecast forecast = muster_review_forecast(review, jobs);
    JsonObject *object = json_object_new();
    json_put_number(object, "bv_regained", forecast.bv_regained);
    json_put_figure(object, "cost", TRUE, forecast.cost);
    json_put_number(object, "total_before", forecast.total_before);
    json_put_number(object, "total_after", forecast.total_after);
    json_object_set_array_member(object, "repairs", repair_jobs_to_json(review->force, jobs));
    return object;
}
