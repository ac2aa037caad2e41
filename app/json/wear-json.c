#include "wear-json.h"

#include "force-json.h"
#include "members.h"

JsonObject *wear_to_json(const MusterWear *wear, const MusterForce *force, int target, guint32 seed)
{
    JsonObject *answer = json_object_new();
    json_object_set_int_member(answer, "bv", muster_wear_value(wear));
    json_object_set_int_member(answer, "missed_by", ABS(muster_wear_value(wear) - target));
    json_object_set_int_member(answer, "seed", seed);
    json_object_set_int_member(answer, "bv_before", muster_wear_present(wear));
    json_object_set_int_member(answer, "floor", muster_wear_floor(wear));
    JsonArray *units = json_put_array(answer, "units");
    for (int i = 0; i < muster_wear_unit_count(wear); i++) {
        const MusterWornUnit *worn = muster_wear_unit(wear, i);
        const MusterUnit *unit = muster_force_unit(force, worn->index);
        JsonObject *row = json_append_object(units);
        json_put_unit_name(row, unit);
        json_object_set_int_member(row, "bv_before", unit->value.bv);
        json_object_set_int_member(row, "bv", worn->bv);
    }
    return answer;
}
