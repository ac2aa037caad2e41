#include "conformance-json.h"

#include "members.h"

static void put_differences(JsonObject *object, GPtrArray *differences, MusterEdition edition)
{
    JsonArray *array = json_put_array(object, "differences");
    for (guint i = 0; i < differences->len; i++) {
        const MusterDifference *difference = differences->pdata[i];
        JsonObject *member = json_append_object(array);
        json_put_text(member, "file", difference->entry->file);
        json_put_figure(member, "bv", !difference->entry->unknown, difference->entry->bv[edition]);
        json_put_number(member, "expected", difference->expected);
        json_put_text(member, "reason", difference->reason);
    }
}

static void put_files(JsonObject *object, const char *name, GPtrArray *files)
{
    JsonArray *array = json_put_array(object, name);
    for (guint i = 0; i < files->len; i++)
        json_array_add_string_element(array, files->pdata[i]);
}

JsonObject *conformance_to_json(const MusterConformance *result, MusterEdition edition)
{
    JsonObject *object = json_object_new();
    json_put_text(object, "rules", muster_edition_key(edition));
    JsonObject *families = json_put_object(object, "families");
    for (MusterFamily family = 0; family < MUSTER_FAMILY_COUNT; family++) {
        JsonObject *member = json_put_object(families, muster_family_key(family));
        json_put_number(member, "compared", result->families[family].compared);
        json_put_number(member, "exact", result->families[family].exact);
        json_put_number(member, "registered", result->families[family].registered);
    }
    put_differences(object, result->differences, edition);
    JsonArray *clusters = json_put_array(object, "clusters");
    for (guint i = 0; i < result->clusters->len; i++) {
        const MusterCluster *cluster = &g_array_index(result->clusters, MusterCluster, i);
        JsonObject *member = json_append_object(clusters);
        json_put_text(member, "trait", cluster->trait);
        json_put_number(member, "compared", cluster->compared);
        put_differences(member, cluster->differences, edition);
    }
    put_files(object, "missing", result->missing);
    put_files(object, "needless", result->needless);
    return object;
}
