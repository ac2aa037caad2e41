#include "fit-json.h"

#include "force-json.h"
#include "members.h"

static void append_change(JsonArray *changes, const MusterUnit *unit, const MusterFitUnit *plan)
{
    JsonObject *row = json_append_object(changes);
    json_put_unit_name(row, unit);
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
    json_object_set_int_member(object, "total_before", muster_force_own_totals(force).bv);
    json_object_set_int_member(object, "cap", cap);
    json_object_set_int_member(object, "lowest", muster_fit_lowest(fit));
    json_object_set_int_member(object, "highest", muster_fit_highest(fit));
    json_object_set_boolean_member(object, "closest", muster_fit_is_closest(fit));
    json_object_set_int_member(object, "unscored_units", muster_force_own_totals(force).unscored);
    JsonArray *changes = json_put_array(object, "changes");
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        if (muster_fit_unit(fit, i)->changed)
            append_change(changes, muster_force_unit(force, i), muster_fit_unit(fit, i));
    }
    return object;
}
