#include "design-json.h"

#include "members.h"
#include "strike-json.h"

#include <muster/wording.h>

static void put_value(JsonObject *object, const char *unknown, int bv)
{
    json_put_figure(object, "bv", !unknown, bv);
    if (unknown) {
        g_autofree char *reason = muster_design_dup_unscored_reason(unknown);
        json_put_text(object, "unscored", reason);
    }
}

static void put_movement(JsonObject *object, gboolean known, MusterMovement movement)
{
    json_put_figure(object, "walk", known, movement.walk);
    json_put_figure(object, "run", known, movement.run);
    json_put_figure(object, "jump", known, movement.jump);
}

static void put_metrics(JsonObject *object, gboolean known, MusterMetrics metrics)
{
    gboolean has_heat = known && metrics.heat != MUSTER_NO_METRIC;
    json_put_figure(object, "firepower", known, metrics.firepower);
    json_put_figure(object, "range", known, metrics.longest_range);
    json_put_figure(object, "heat", has_heat, metrics.heat);
    json_put_figure(object, "dissipation", has_heat, metrics.dissipation);
    json_put_figure(object, "armor_pct", known && metrics.armor_percent != MUSTER_NO_METRIC,
                    metrics.armor_percent);
}

JsonObject *entry_to_json(const MusterEntry *entry, MusterEdition edition)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "file", entry->file);
    json_put_text(object, "chassis", entry->chassis);
    json_put_text(object, "model", entry->model);
    json_put_text(object, "type", muster_family_key(entry->family));
    json_put_number(object, "tons", entry->tons);
    json_put_number(object, "year", entry->year);
    put_value(object, entry->unknown, entry->bv[edition]);
    json_put_cost(object, !entry->unknown, entry->cost);
    json_put_figure(object, "armor", !entry->unknown, entry->armor);
    put_movement(object, !entry->unknown, entry->movement);
    put_metrics(object, !entry->unknown, entry->metrics);
    json_put_text(object, "role", entry->role);
    json_put_strike_summary(object, &entry->strike, entry->strike_specials);
    return object;
}

static void put_locations(JsonObject *object, const MusterDesign *design)
{
    JsonArray *locations = json_put_array(object, "locations");
    for (int at = 0; at < design->location_count; at++) {
        const MusterLocation *location = &design->locations[at];
        if (!location->present)
            continue;
        JsonObject *member = json_append_object(locations);
        json_put_text(member, "location", muster_location_key(design, at));
        json_put_number(member, "armor", location->armor);
        json_put_figure(member, "rear", location->has_rear, location->rear);
        json_put_number(member, "structure", location->structure);
        JsonArray *slots = json_put_array(member, "slots");
        for (int slot = 0; slot < location->slot_count; slot++)
            json_array_add_string_element(slots,
                                          muster_slot_label(design, muster_design_slot(design, at, slot)));
    }
}

static void put_equipment(JsonObject *object, const MusterDesign *design)
{
    JsonArray *equipment = json_put_array(object, "equipment");
    for (int i = 0; i < design->mount_count; i++) {
        const MusterMount *mount = &design->mounts[i];
        if (mount->flags & MUSTER_MOUNT_BUILT_IN)
            continue;
        JsonObject *member = json_append_object(equipment);
        json_put_text(member, "name", muster_equipment_name(mount->equipment));
        json_put_text(member, "internal_name", muster_equipment_internal_name(mount->equipment));
        json_put_text(member, "location", muster_location_key(design, mount->location));
        json_object_set_boolean_member(member, "rear", mount->flags & MUSTER_MOUNT_REAR);
        if (muster_design_is_bin(design, i))
            json_put_number(member, "shots", mount->shots);
    }
}

typedef struct {
    const MusterDesign *design;
    JsonArray *lines;
} Working;

static void add_working_line(const MusterWorkingLine *line, void *data)
{
    Working *working = data;
    JsonObject *member = json_append_object(working->lines);
    json_put_text(member, "term", muster_term_key(line->term));
    json_put_text(member, "what", line->what);
    json_put_text(member, "equipment", line->equipment ? muster_equipment_name(line->equipment) : NULL);
    json_put_text(member, "location", muster_location_key(working->design, line->location));
    json_put_number(member, "base", line->base);
    json_put_number(member, "multiplier", line->multiplier);
    json_object_set_boolean_member(member, "is_factor", line->is_factor);
    json_object_set_boolean_member(member, "is_note", line->is_note);
}

static void put_score(JsonObject *object, const MusterDesign *design, MusterEdition edition)
{
    g_autofree MusterCondition *fresh = muster_condition_new(design);
    Working working = {design, json_array_new()};
    MusterScore score;
    muster_score_explain(design, fresh, edition, &score, add_working_line, &working);

    put_movement(object, TRUE, muster_movement(design, fresh, edition));
    put_metrics(object, TRUE, muster_metrics(design, fresh));
    put_value(object, NULL, score.bv);
    json_put_number(object, "defensive", score.defensive);
    json_put_number(object, "offensive", score.offensive);
    JsonObject *terms = json_put_object(object, "terms");
    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++)
        json_put_number(terms, muster_term_key(term), score.terms[term]);
    json_object_set_array_member(object, "working", working.lines);
}

static void add_cost_line(const MusterCostLine *line, void *lines)
{
    JsonObject *member = json_append_object(lines);
    json_put_text(member, "what", line->what);
    if (line->count > 0)
        json_put_number(member, "count", line->count);
    json_put_number(member, line->is_factor ? "factor" : "amount", line->value);
    json_put_number(member, "subtotal", line->subtotal);
    json_object_set_boolean_member(member, "is_ammunition", line->is_ammunition);
}

static void put_cost(JsonObject *object, const MusterDesign *design)
{
    JsonArray *lines = json_put_array(object, "cost_working");
    MusterCost cost =
        design->unknown ? (MusterCost){0} : muster_cost_explain(design, NULL, add_cost_line, lines);
    json_put_cost(object, !design->unknown, cost);
}

JsonObject *design_to_json(const MusterDesign *design, MusterEdition edition)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "chassis", design->chassis);
    json_put_text(object, "model", design->model);
    json_put_text(object, "type", muster_family_key(design->family));
    json_put_text(object, "motion", muster_motion_key(design->motion));
    json_put_number(object, "tons", design->tons);
    json_put_number(object, "year", design->year);
    json_put_text(object, "role", design->role);
    json_put_text(object, "source", design->source);
    json_put_text(object, "rules", muster_edition_key(edition));
    if (design->unknown)
        put_value(object, design->unknown, 0);
    else
        put_score(object, design, edition);
    put_cost(object, design);
    json_put_strike_card(object, design);
    put_locations(object, design);
    put_equipment(object, design);
    return object;
}
