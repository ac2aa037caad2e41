#include "presets-json.h"

#include "members.h"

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
