#include "compare-json.h"

#include "force-json.h"
#include "members.h"

static void put_totals(JsonObject *object, const MusterForce *force)
{
    MusterTotals totals = muster_force_totals(force);
    json_put_number(object, "total", totals.bv);
    json_put_number(object, "tons", totals.tons);
    json_put_number(object, "units", muster_force_unit_count(force));
    json_put_number(object, "unscored_units", totals.unscored);
}

static void put_side(JsonObject *object, const char *name, const MusterUnit *unit)
{
    if (!unit) {
        json_object_set_null_member(object, name);
        return;
    }
    JsonObject *side = json_put_object(object, name);
    json_put_unit_name(side, unit);
    json_put_figure(side, "bv", !unit->unscored, unit->value.bv);
    if (unit->unscored)
        json_put_text(side, "unscored", unit->unscored);
}

static void put_unit(JsonObject *object, const MusterUnitDifference *difference)
{
    int value_change = 0;
    bool known = muster_difference_value_change(difference, &value_change);
    json_put_text(object, "status", muster_unit_status_key(difference->status));
    put_side(object, "before", difference->before);
    put_side(object, "after", difference->after);
    json_put_figure(object, "bv_change", known, value_change);
    json_put_text(object, "matched_by", muster_match_key(difference->match.kind));
    json_object_set_boolean_member(object, "ambiguous", difference->match.ambiguous);
    JsonArray *changes = json_put_array(object, "changes");
    for (guint i = 0; i < difference->changes->len; i++) {
        const MusterDelta *change = difference->changes->pdata[i];
        JsonObject *member = json_append_object(changes);
        json_put_text(member, "kind", muster_delta_key(change->kind));
        json_put_text(member, "location", change->location);
        json_put_text(member, "subject", change->subject);
        json_put_text(member, "before", change->before);
        json_put_text(member, "after", change->after);
    }
}

JsonObject *comparison_to_json(const MusterComparison *comparison)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "rules", muster_edition_key(muster_force_edition(comparison->after)));
    put_totals(json_put_object(object, "before"), comparison->before);
    put_totals(json_put_object(object, "after"), comparison->after);
    JsonObject *counts = json_put_object(object, "counts");
    for (MusterUnitStatus status = 0; status < MUSTER_UNIT_STATUS_COUNT; status++)
        json_put_number(counts, muster_unit_status_key(status), comparison->counts[status]);
    JsonArray *units = json_put_array(object, "units");
    for (guint i = 0; i < comparison->units->len; i++) {
        const MusterUnitDifference *difference = &g_array_index(comparison->units, MusterUnitDifference, i);
        if (difference->status != MUSTER_UNIT_SAME)
            put_unit(json_append_object(units), difference);
    }
    return object;
}
