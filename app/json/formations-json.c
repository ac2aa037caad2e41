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
