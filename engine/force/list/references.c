/* The places where one entity names another. */
#include "engine/base/text.h"
#include "engine/force/force-private.h"
#include "ids.h"

void id_map_init(IdMap *map)
{
    for (int kind = 0; kind < ID_KIND_COUNT; kind++)
        map->tables[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void id_map_clear(IdMap *map)
{
    for (int kind = 0; kind < ID_KIND_COUNT; kind++)
        g_clear_pointer(&map->tables[kind], g_hash_table_unref);
}

void id_map_add(IdMap *map, IdKind kind, const char *from, const char *to)
{
    if (!text_is_blank(from))
        g_hash_table_insert(map->tables[kind], g_strdup(from), g_strdup(to));
}

void id_map_forget(IdMap *map, IdKind kind, const char *id)
{
    if (id)
        g_hash_table_remove(map->tables[kind], id);
}

const char *id_or_null(const char *id)
{
    return text_is_blank(id) || g_str_equal(id, "-1") ? NULL : id;
}

const char *unit_id(const Unit *unit, IdKind kind)
{
    if (kind == ID_GAME)
        return id_or_null(muster_element_get(muster_element_last(unit->element, "Game"), "id"));
    return id_or_null(muster_element_get(unit->element, kind == ID_UNIT ? "externalId" : "c3UUID"));
}

/* NULL if it is gone. */
static const char *id_map_get(const IdMap *map, IdKind kind, const char *id)
{
    gpointer to = NULL;

    if (g_hash_table_lookup_extended(map->tables[kind], id, NULL, &to))
        return to;
    return map->closed ? NULL : id;
}

static void rewrite_attribute(MusterElement *element, const char *attribute, const IdMap *map, IdKind kind)
{
    const char *id = id_or_null(muster_element_get(element, attribute));

    if (id)
        muster_element_set(element, attribute, id_map_get(map, kind, id));
}

const Reference references[] = {
    {"c3iset", "c3i_link", "link", ID_NETWORK},
    {"NC3set", "NC3_link", "link", ID_NETWORK},
    {NULL, "Conveyance", "id", ID_GAME},
    {"TowedUnits", "TowedUnit", "id", ID_GAME},
    {"transportBay", "loaded", NULL, ID_GAME},
    {NULL, "EscapeCraft", "id", ID_UNIT},
    {NULL},
};

char *reference_dup_id(const Reference *reference, MusterElement *element)
{
    return reference->attribute ? g_strdup(attribute_text(element, reference->attribute))
                                : g_strstrip(muster_element_dup_text(element));
}

static void cut_reference(MusterElement *element, const Reference *reference)
{
    g_autofree char *spent = g_strconcat(reference->attribute ? reference->attribute : "", " ", NULL);

    if (!reference->attribute && !muster_element_first(element, NULL))
        muster_element_set_text(element, "");
    element_retire(element, spent);
}

/* True if it removed any. */
static bool rewrite_children(MusterElement *parent, const Reference *reference, const IdMap *map)
{
    bool removed = false;

    for (MusterElement *child = muster_element_first(parent, reference->name), *next; child; child = next) {
        g_autofree char *id = reference_dup_id(reference, child);
        next = muster_element_next(child, reference->name);
        if (!id_or_null(id))
            continue;
        const char *mapped = id_map_get(map, reference->kind, id);
        if (!mapped)
            cut_reference(child, reference);
        else if (reference->attribute)
            muster_element_set(child, reference->attribute, mapped);
        else if (!g_str_equal(mapped, id))
            muster_element_set_text(child, mapped);
        removed |= !mapped;
    }
    return removed;
}

static void rewrite_wrapped(MusterElement *entity, const Reference *reference, const IdMap *map)
{
    for (MusterElement *wrapper = muster_element_first(entity, reference->wrapper), *next; wrapper;
         wrapper = next) {
        next = muster_element_next(wrapper, reference->wrapper);
        if (rewrite_children(wrapper, reference, map))
            element_prune(wrapper, "index ");
    }
}

void references_rewrite_bays(MusterElement *entity, const IdMap *map)
{
    for (const Reference *reference = references; reference->name; reference++) {
        if (g_str_equal(reference->name, "loaded"))
            rewrite_wrapped(entity, reference, map);
    }
}

void references_rewrite(MusterElement *entity, const IdMap *map)
{
    rewrite_attribute(entity, "c3MasterIs", map, ID_NETWORK);
    rewrite_attribute(entity, "pickUpId", map, ID_UNIT);
    for (const Reference *reference = references; reference->name; reference++) {
        if (reference->wrapper)
            rewrite_wrapped(entity, reference, map);
        else
            rewrite_children(entity, reference, map);
    }
}
