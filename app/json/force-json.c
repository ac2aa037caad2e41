#include "force-json.h"

#include "members.h"

void json_put_unit_name(JsonObject *object, const MusterUnit *unit)
{
    json_put_number(object, "index", unit->index);
    json_put_text(object, "chassis", unit->chassis);
    json_put_text(object, "model", unit->model);
}

void json_put_attribution(JsonObject *object, const MusterAttribution *attribution)
{
    JsonArray *bars = json_put_array(object, "attribution");
    for (int i = 0; i < attribution->count; i++) {
        JsonObject *bar = json_append_object(bars);
        json_put_text(bar, "term", muster_term_key(attribution->bars[i].term));
        json_put_number(bar, "bv", attribution->bars[i].bv);
    }
}

static void put_crew(JsonObject *object, const MusterUnit *unit)
{
    const MusterSeat *first = &unit->crew.seats[0];
    gboolean crewed = unit->crew.seat_count > 0;
    json_put_text(object, "name", crewed ? first->texts[MUSTER_SEAT_NAME] : NULL);
    json_put_figure(object, "gunnery", crewed, first->numbers[MUSTER_SEAT_GUNNERY]);
    json_put_figure(object, "piloting", crewed, first->numbers[MUSTER_SEAT_PILOTING]);
    json_put_figure(object, "wounds", crewed, first->numbers[MUSTER_SEAT_WOUNDS]);
    if (unit->crew.seat_count < 2)
        return;
    JsonArray *seats = json_put_array(object, "seats");
    for (int i = 0; i < unit->crew.seat_count; i++) {
        const MusterSeat *seat = &unit->crew.seats[i];
        JsonObject *member = json_append_object(seats);
        json_put_text(member, "name", seat->texts[MUSTER_SEAT_NAME]);
        json_put_number(member, "gunnery", seat->numbers[MUSTER_SEAT_GUNNERY]);
        json_put_number(member, "piloting", seat->numbers[MUSTER_SEAT_PILOTING]);
        json_put_number(member, "wounds", seat->numbers[MUSTER_SEAT_WOUNDS]);
    }
}

static void put_bonuses(JsonObject *object, const MusterForce *force, const MusterUnit *unit)
{
    JsonArray *bonuses = json_put_array(object, "bonuses");
    for (int i = 0; i < unit->value.bonus_count; i++) {
        const MusterBonus *bonus = &unit->value.bonuses[i];
        g_autofree char *cause = muster_force_dup_bonus_cause(force, unit, bonus);
        JsonObject *member = json_append_object(bonuses);
        json_put_text(member, "kind", muster_bonus_key(bonus->kind));
        json_put_number(member, "bv", bonus->bv);
        json_put_text(member, "cause", cause);
    }
}

JsonObject *force_unit_to_json(const MusterForce *force, int index)
{
    const MusterUnit *unit = muster_force_unit(force, index);
    JsonObject *object = json_object_new();
    gboolean scored = !unit->unscored;
    json_put_unit_name(object, unit);
    if (unit->section != MUSTER_SECTION_LIST)
        json_put_text(object, "section", muster_section_key(unit->section));
    if (unit->lance)
        json_put_text(object, "lance", unit->lance->name);
    if (unit->is_person)
        json_object_set_boolean_member(object, "person", TRUE);
    put_crew(object, unit);
    json_put_figure(object, "bv_fresh", scored, unit->value.bv_fresh);
    json_put_figure(object, "bv_base", scored, unit->value.bv_base);
    json_put_figure(object, "bv_force", scored, unit->value.bv_force);
    json_put_figure(object, "bv", scored, unit->value.bv);
    json_put_cost(object, scored, unit->value.cost);
    json_put_figure(object, "points", unit->value.points > 0, unit->value.points);
    json_put_figure(object, "strike_skill", unit->value.points > 0, unit->value.strike_skill);
    if (!scored)
        json_put_text(object, "unscored", unit->unscored);
    g_autofree char *warning = muster_force_dup_namesake_warning(force, unit->index);
    if (warning)
        json_put_text(object, "warning", warning);
    if (unit->value.bonus_count > 0)
        put_bonuses(object, force, unit);
    json_put_attribution(object, &unit->value.attribution);
    return object;
}

JsonObject *force_totals_to_json(const MusterForce *force)
{
    MusterTotals totals = muster_force_totals(force);
    JsonObject *object = json_object_new();
    json_put_text(object, "rules", muster_edition_key(muster_force_edition(force)));
    json_put_number(object, "total", totals.bv);
    if (muster_force_is_record(force))
        json_put_number(object, "survivors_total", muster_force_own_totals(force).bv);
    json_put_number(object, "tons", totals.tons);
    json_put_cost(object, TRUE, totals.cost);
    json_put_number(object, "points", totals.points);
    json_put_number(object, "unscored_units", totals.unscored);
    return object;
}
