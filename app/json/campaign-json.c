#include "campaign-json.h"

#include "members.h"

static void put_time(JsonObject *object, gint64 seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(seconds);
    g_autofree char *text = time ? g_date_time_format_iso8601(time) : NULL;
    json_put_text(object, "time", text);
}

JsonArray *campaign_list_to_json(const GPtrArray *summaries)
{
    JsonArray *array = json_array_new();
    for (guint i = 0; i < summaries->len; i++) {
        const MusterCampaignSummary *summary = summaries->pdata[i];
        JsonObject *object = json_append_object(array);
        json_object_set_int_member(object, "id", summary->id);
        json_put_text(object, "name", summary->name);
        json_object_set_int_member(object, "entries", summary->entries);
        json_object_set_int_member(object, "matches", summary->matches);
        json_object_set_int_member(object, "total", summary->bv);
        put_time(object, summary->time);
    }
    return array;
}

static void put_stage(JsonObject *object, const MusterStage *stage)
{
    json_object_set_int_member(object, "number", stage->number);
    json_put_text(object, "kind", muster_stage_key(stage->kind));
    json_put_text(object, "title", stage->title);
    put_time(object, stage->time);
    json_put_text(object, "megamek_version", *stage->megamek_version ? stage->megamek_version : NULL);
    json_put_text(object, "rules", stage->edition);
    json_put_text(object, "rules_version", stage->rules_version);
    json_object_set_int_member(object, "total", stage->bv);
    json_object_set_int_member(object, "total_undamaged", stage->bv_whole);
    json_object_set_int_member(object, "unscored_units", stage->unscored);
    json_object_set_boolean_member(object, "dated", stage->dated);
    json_object_set_int_member(object, "total_today", stage->bv_today);
    json_object_set_int_member(object, "unscored_units_today", stage->unscored_today);
    json_object_set_int_member(object, "units", stage->units);
    json_object_set_int_member(object, "kills", stage->kills);
    JsonObject *fates = json_put_object(object, "fates");
    for (MusterFate fate = 0; fate < MUSTER_FATE_COUNT; fate++)
        json_object_set_int_member(fates, muster_fate_key(fate), stage->fates[fate]);
}

static void put_career(JsonObject *object, const MusterCareer *career)
{
    json_put_text(object, "id", career->id);
    json_put_text(object, "name", career->latest->name);
    json_object_set_boolean_member(object, "serving", career->serving);
    json_object_set_int_member(object, "matches", career->matches);
    json_object_set_int_member(object, "kills", career->kills);
    JsonArray *history = json_put_array(object, "history");
    for (guint i = 0; i < career->appearances->len; i++) {
        const MusterAppearance *appearance = career->appearances->pdata[i];
        JsonObject *item = json_append_object(history);
        json_object_set_int_member(item, "entry", appearance->stage->number);
        json_put_text(item, "name", appearance->name);
        json_put_text(item, "crew", appearance->crew);
        json_put_text(item, "fate", muster_fate_key(appearance->fate));
        json_put_figure(item, "bv", appearance->bv != MUSTER_NO_FIGURE, appearance->bv);
        json_object_set_int_member(item, "wounds", appearance->wounds);
        json_object_set_int_member(item, "kills", appearance->kills);
    }
}

JsonObject *campaign_to_json(const MusterCampaign *campaign)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "id", campaign->id);
    json_put_text(object, "name", campaign->name);
    JsonArray *entries = json_put_array(object, "entries"), *units = json_put_array(object, "units");
    for (guint i = 0; i < campaign->stages->len; i++)
        put_stage(json_append_object(entries), campaign->stages->pdata[i]);
    for (guint i = 0; i < campaign->careers->len; i++)
        put_career(json_append_object(units), campaign->careers->pdata[i]);
    return object;
}

static void put_return(JsonObject *object, const MusterReturn *returned)
{
    MusterFate fate = MUSTER_FATE_FOUGHT;
    json_object_set_int_member(object, "index", returned->unit->index);
    json_put_text(object, "name", returned->unit->name);
    json_put_text(object, "section", muster_section_key(returned->unit->section));
    json_put_figure(object, "own", returned->own >= 0, returned->own);
    json_object_set_boolean_member(object, "undecided", returned->own == MUSTER_UNDECIDED);
    json_object_set_boolean_member(object, "salvageable", returned->salvageable);
    json_put_text(object, "fate", muster_return_fate(returned, &fate) ? muster_fate_key(fate) : NULL);
    JsonArray *candidates = json_put_array(object, "candidates");
    guint count = returned->candidates ? returned->candidates->len : 0;
    for (guint i = 0; i < MIN(count, MOST_CANDIDATES_LISTED); i++)
        json_array_add_int_element(candidates, g_array_index(returned->candidates, int, i));
    if (count > MOST_CANDIDATES_LISTED)
        json_put_number(object, "candidates_left_out", count - MOST_CANDIDATES_LISTED);
}

JsonObject *debrief_to_json(const MusterDebrief *debrief)
{
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "follows", debrief->follows);
    json_put_figure(object, "repeats", debrief->repeats > 0, debrief->repeats);
    JsonArray *units = json_put_array(object, "units");
    for (guint i = 0; i < debrief->returns->len; i++)
        put_return(json_append_object(units), &g_array_index(debrief->returns, MusterReturn, i));
    return object;
}
