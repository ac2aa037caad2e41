#include "config.h"

#include "faction-json.h"

#include "members.h"

static void put_texts(JsonObject *object, const char *name, const char *const *texts, guint count)
{
    JsonArray *array = json_put_array(object, name);
    for (guint i = 0; i < count; i++)
        json_array_add_string_element(array, texts[i]);
}

JsonObject *faction_to_json(const MusterFaction *faction, int year)
{
    JsonObject *object = json_object_new();
    g_autofree char *years = muster_faction_dup_years(faction);
    json_put_text(object, "key", faction->key);
    json_put_text(object, "name", muster_faction_name_in(faction, year));
    json_put_text(object, "years", years);
    json_object_set_boolean_member(object, "clan", faction->clan);
    json_object_set_boolean_member(object, "minor", faction->minor);
    put_texts(object, "ratings", faction->ratings, g_strv_length((char **)faction->ratings));
    return object;
}

JsonObject *fielder_to_json(const MusterFielder *fielder, int year)
{
    JsonObject *object = faction_to_json(fielder->faction, year);
    json_put_number(object, "level", fielder->level);
    json_put_number(object, "weight", fielder->weight);
    return object;
}

JsonObject *census_to_json(const MusterAvailabilityCensus *census, MusterAvailability *availability)
{
    JsonObject *object = json_object_new();
    g_auto(GStrv) problems = muster_availability_dup_problems(availability);
    json_object_set_int_member(object, "eras", census->eras);
    json_object_set_int_member(object, "models", census->models);
    put_texts(object, "unmatched", (const char *const *)census->unmatched->pdata, census->unmatched->len);
    put_texts(object, "problems", (const char *const *)problems, g_strv_length(problems));
    return object;
}
