#include "filter-json.h"

#include "design-json.h"
#include "members.h"

#include <muster/faction-counts.h>

GPtrArray *filter_dup_figures_used(const MusterFilter *filter)
{
    GPtrArray *fields = g_ptr_array_new();
    const MusterFilterTerm *term = NULL;
    for (guint i = 0; (term = muster_filter_term(filter, i)); i++) {
        const MusterField *field = muster_filter_term_figure(term);
        if (field && !g_ptr_array_find(fields, field, NULL))
            g_ptr_array_add(fields, (gpointer)field);
    }
    return fields;
}

JsonObject *result_to_json(MusterFilter *filter, const GPtrArray *fields, const MusterEntry *entry,
                           MusterEdition edition)
{
    JsonObject *object = entry_to_json(entry, edition);
    JsonObject *figures = fields->len > 0 ? json_put_object(object, "figures") : NULL;
    for (guint i = 0; i < fields->len; i++) {
        const MusterField *field = fields->pdata[i];
        json_put_number(figures, field->key, muster_filter_figure(filter, field, entry));
    }
    return object;
}

JsonObject *matches_to_json(MusterFilter *filter, guint matches, GPtrArray *entries, MusterEdition edition)
{
    g_autofree char *warning = muster_filter_dup_warning(filter);
    JsonObject *object = json_object_new();
    json_put_text(object, "rules", muster_edition_key(edition));
    json_put_number(object, "matches", matches);
    if (warning)
        json_put_text(object, "warning", warning);
    g_autoptr(GPtrArray) fields = filter_dup_figures_used(filter);
    JsonArray *designs = json_put_array(object, "designs");
    for (guint i = 0; i < entries->len; i++)
        json_array_add_object_element(designs, result_to_json(filter, fields, entries->pdata[i], edition));
    return object;
}

JsonObject *draw_to_json(MusterFilter *filter, const MusterDraw *draw, MusterEdition edition)
{
    JsonObject *object = matches_to_json(filter, draw->matches, draw->entries, edition);
    json_put_number(object, "seed", draw->seed);
    return object;
}

GPtrArray *filter_choose_facets(MusterFilter *filter, MusterLibrary *library, const char *const *keys,
                                GError **error)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (guint i = 0; !*keys && muster_field_at(i); i++) {
        if (muster_field_at(i)->kind != MUSTER_FIELD_SETTING)
            g_ptr_array_add(fields, (gpointer)muster_field_at(i));
    }
    for (const char *const *key = keys; *key; key++) {
        const MusterField *field = muster_field_find(*key, error);
        if (!field)
            return NULL;
        if (!g_ptr_array_find(fields, field, NULL))
            g_ptr_array_add(fields, (gpointer)field);
    }
    if (g_ptr_array_find(fields, muster_field_find("tag", NULL), NULL)) {
        g_autoptr(MusterTags) tags = muster_tags_open(library, error);
        if (!tags)
            return NULL;
        muster_filter_set_tags(filter, tags);
    }
    return g_steal_pointer(&fields);
}

static void put_words(JsonArray *array, GArray *facets)
{
    for (guint i = 0; i < facets->len; i++) {
        const MusterFacet *facet = &g_array_index(facets, MusterFacet, i);
        if (facet->count == 0)
            continue;
        JsonObject *word = json_append_object(array);
        json_put_text(word, "value", facet->value);
        json_put_text(word, "label", facet->label);
        json_put_number(word, "count", facet->count);
    }
}

JsonObject *facets_to_json(MusterFilter *filter, const GPtrArray *fields)
{
    JsonObject *object = json_object_new();
    for (guint i = 0; i < fields->len; i++) {
        const MusterField *field = fields->pdata[i];
        double least = 0, most = 0;
        if (muster_field_has_vocabulary(field) || field->has_choices) {
            g_autoptr(GArray) facets = muster_filter_count_facets(filter, field);
            put_words(json_put_array(object, field->key), facets);
        } else if (muster_filter_span(filter, field, &least, &most)) {
            JsonObject *span = json_put_object(object, field->key);
            json_put_number(span, "min", least);
            json_put_number(span, "max", most);
        } else {
            json_object_set_null_member(object, field->key);
        }
    }
    return object;
}
