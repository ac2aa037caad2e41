#include "formations-json.h"

#include "members.h"

static JsonObject *append_requirement(JsonArray *list, const MusterFormation *formation, int position)
{
    g_autofree char *text = muster_formation_dup_requirement(formation, position);
    JsonObject *object = json_append_object(list);
    json_put_text(object, "text", text);
    json_object_set_boolean_member(object, "alternative",
                                   muster_formation_requirement(formation, position, NULL, 0, 0).alternative);
    return object;
}

static void put_formation(JsonObject *object, const MusterFormation *formation)
{
    const MusterFormationInfo *info = muster_formation_info(formation);
    json_put_text(object, "key", info->key);
    json_put_text(object, "name", info->name);
    json_put_text(object, "category", info->category);
    json_put_text(object, "faction", info->faction);
    json_put_text(object, "ideal_role", info->ideal_role);
    json_object_set_boolean_member(object, "aerospace", info->aerospace);
    JsonArray *requirements = json_put_array(object, "requirements");
    for (int i = 0; i < info->requirement_count; i++)
        append_requirement(requirements, formation, i);
}

JsonArray *formations_to_json(const MusterFormation *only)
{
    JsonArray *list = json_array_new();
    for (int i = 0; i < muster_formation_count(); i++) {
        if (!only || only == muster_formation_get(i))
            put_formation(json_append_object(list), muster_formation_get(i));
    }
    return list;
}

static void put_standing(JsonObject *object, const MusterLineup *lineup, const MusterVerdict *verdict,
                         int position)
{
    MusterRequirement standing = muster_formation_requirement(verdict->formation, position, verdict->members,
                                                              verdict->count, verdict->size);
    json_object_set_int_member(object, "have", standing.have);
    json_object_set_int_member(object, "need", standing.need);
    json_object_set_boolean_member(object, "met", standing.met);
    JsonArray *units = json_put_array(object, "units");
    for (int i = 0; i < verdict->count; i++) {
        if (verdict->members[i].meets >> position & 1)
            json_array_add_int_element(units, muster_lineup_unit(lineup, i)->index);
    }
}

static void append_verdict(JsonArray *list, const MusterLineup *lineup, const MusterVerdict *verdict)
{
    const MusterFormationInfo *info = muster_formation_info(verdict->formation);
    g_autofree char *lack =
        muster_formation_dup_lack(verdict->formation, verdict->members, verdict->count, verdict->size);
    JsonObject *object = json_append_object(list);
    json_put_text(object, "key", info->key);
    json_put_text(object, "name", info->name);
    json_object_set_boolean_member(object, "met", verdict->met);
    json_object_set_boolean_member(object, "by_ideal_role", verdict->by_ideal_role);
    json_object_set_int_member(object, "size", verdict->size);
    json_put_text(object, "lacks", lack);
    JsonArray *requirements = json_put_array(object, "requirements");
    for (int i = 0; i < info->requirement_count; i++)
        put_standing(append_requirement(requirements, verdict->formation, i), lineup, verdict, i);
}

static void put_suggestions(JsonObject *object, const GArray *suggestions)
{
    JsonArray *list = json_put_array(object, "suggestions");
    for (guint i = 0; i < suggestions->len; i++) {
        const MusterSuggestion *suggestion = &g_array_index(suggestions, MusterSuggestion, i);
        JsonObject *row = json_append_object(list);
        json_put_text(row, "file", suggestion->entry->file);
        json_put_text(row, "chassis", suggestion->entry->chassis);
        json_put_text(row, "model", suggestion->entry->model);
        json_put_figure(row, "replaces", suggestion->replaces != MUSTER_NO_UNIT, suggestion->replaces);
        json_object_set_boolean_member(row, "completes", suggestion->completes);
    }
}

JsonObject *lineup_to_json(const MusterLineup *lineup, const MusterLance *lance, const MusterFormation *only,
                           const GArray *suggestions)
{
    g_autoptr(GArray) verdicts = muster_lineup_judge_all(lineup);
    JsonObject *object = json_object_new();
    json_put_text(object, "name", lance ? lance->name : NULL);
    JsonArray *units = json_put_array(object, "units"), *meets = json_put_array(object, "meets");
    JsonArray *formations = json_put_array(object, "formations");
    for (int i = 0; i < muster_lineup_count(lineup); i++)
        json_array_add_int_element(units, muster_lineup_unit(lineup, i)->index);
    for (guint i = 0; i < verdicts->len; i++) {
        const MusterVerdict *verdict = &g_array_index(verdicts, MusterVerdict, i);
        if (verdict->met)
            json_array_add_string_element(meets, muster_formation_info(verdict->formation)->name);
        if (!only || only == verdict->formation)
            append_verdict(formations, lineup, verdict);
    }
    if (only)
        put_suggestions(object, suggestions);
    return object;
}

static void append_change(JsonArray *changes, const MusterUnit *unit, const MusterFitUnit *plan)
{
    JsonObject *row = json_append_object(changes);
    json_object_set_int_member(row, "index", unit->index);
    json_put_text(row, "chassis", unit->chassis);
    json_put_text(row, "model", unit->model);
    json_object_set_int_member(row, "gunnery_before", plan->before.gunnery);
    json_object_set_int_member(row, "piloting_before", plan->before.piloting);
    json_object_set_int_member(row, "bv_before", plan->bv_before);
    json_object_set_int_member(row, "gunnery", plan->after.gunnery);
    json_object_set_int_member(row, "piloting", plan->after.piloting);
    json_object_set_int_member(row, "bv", plan->bv);
}

JsonObject *fit_to_json(const MusterFit *fit, const MusterForce *force, int cap)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "total", muster_fit_total(fit));
    json_object_set_int_member(object, "total_before", muster_force_totals(force).bv);
    json_object_set_int_member(object, "cap", cap);
    json_object_set_int_member(object, "lowest", muster_fit_lowest(fit));
    json_object_set_int_member(object, "highest", muster_fit_highest(fit));
    json_object_set_boolean_member(object, "closest", muster_fit_is_closest(fit));
    json_object_set_int_member(object, "unscored_units", muster_force_totals(force).unscored);
    JsonArray *changes = json_put_array(object, "changes");
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        if (muster_fit_unit(fit, i)->changed)
            append_change(changes, muster_force_unit(force, i), muster_fit_unit(fit, i));
    }
    return object;
}

JsonObject *preset_to_json(const MusterPreset *preset)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "name", preset->name);
    JsonArray *loads = json_put_array(object, "loads");
    for (int i = 0; i < preset->load_count; i++)
        json_array_add_string_element(loads, muster_equipment_internal_name(preset->loads[i]));
    return object;
}

JsonObject *preset_outcome_to_json(const MusterPresetOutcome *outcome, const MusterForce *force)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "changed", outcome->changed);
    json_object_set_int_member(object, "kept", outcome->kept);
    json_object_set_int_member(object, "total", muster_force_totals(force).bv);
    JsonArray *misses = json_put_array(object, "misses");
    for (guint i = 0; i < outcome->misses->len; i++) {
        const MusterPresetMiss *miss = &g_array_index(outcome->misses, MusterPresetMiss, i);
        g_autofree char *message = muster_preset_miss_dup_text(miss, force);
        JsonObject *row = json_append_object(misses);
        json_object_set_int_member(row, "unit", miss->unit);
        json_put_text(row, "reason", muster_miss_reason_key(miss->reason));
        json_put_text(row, "message", message);
    }
    return object;
}
