/* Fresh ids for entities that are copied into a force. */
#include "engine/force/crew/crew.h"
#include "engine/force/force-private.h"
#include "ids.h"

static bool is_person_element(MusterElement *element)
{
    return element_is_crew(element) || muster_element_is(element, "crewMember");
}

static void reserve(GHashTable *ids, const char *id)
{
    if (id_or_null(id))
        g_hash_table_add(ids, g_strstrip(g_strdup(id)));
}

/* An id that is only named counts too, or a newcomer would inherit a link that dangles. */
static void reserve_inside(GHashTable *taken[ID_KIND_COUNT], MusterElement *element)
{
    MUSTER_FOR_EACH_CHILD(inner, element, NULL)
    {
        /* Most of a damaged unit, and no place for an id. */
        if (muster_element_is(inner, "location"))
            continue;
        if (muster_element_is(inner, "Game"))
            reserve(taken[ID_GAME], muster_element_get(inner, "id"));
        else if (is_person_element(inner))
            reserve(taken[ID_UNIT], muster_element_get(inner, "externalId"));
        for (const Reference *reference = references; reference->name; reference++) {
            g_autofree char *id =
                muster_element_is(inner, reference->name) ? reference_dup_id(reference, inner) : NULL;
            reserve(taken[reference->kind], id);
        }
        reserve_inside(taken, inner);
    }
}

static void reserve_entity(GHashTable *taken[ID_KIND_COUNT], MusterElement *entity)
{
    reserve(taken[ID_UNIT], muster_element_get(entity, "externalId"));
    reserve(taken[ID_NETWORK], muster_element_get(entity, "c3UUID"));
    reserve(taken[ID_NETWORK], muster_element_get(entity, "c3MasterIs"));
    reserve_inside(taken, entity);
}

void renewal_init(Renewal *renewal, const MusterForce *force)
{
    *renewal = (Renewal){.ids.closed = true};
    id_map_init(&renewal->ids);
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        renewal->taken[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH_UNIT(unit, force)
    {
        reserve_entity(renewal->taken, unit->element);
    }
}

void renewal_clear(Renewal *renewal)
{
    id_map_clear(&renewal->ids);
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        g_clear_pointer(&renewal->taken[kind], g_hash_table_unref);
}

int renewal_take_game_id(Renewal *renewal)
{
    for (;;) {
        g_autofree char *id = g_strdup_printf("%d", ++renewal->last_game_id);
        if (!g_hash_table_contains(renewal->taken[ID_GAME], id) &&
            !g_hash_table_contains(renewal->ids.tables[ID_GAME], id))
            return renewal->last_game_id;
    }
}

void renewal_expect(Renewal *renewal, const Unit *unit)
{
    const char *id = unit_id(unit, ID_GAME);
    id_map_add(&renewal->ids, ID_GAME, id, id);
}

static bool is_taken(const Renewal *renewal, IdKind kind, const char *id)
{
    g_autofree char *trimmed = id ? g_strstrip(g_strdup(id)) : NULL;
    return id && g_hash_table_contains(renewal->taken[kind], trimmed);
}

static void renew_id(Renewal *renewal, MusterElement *element, const char *attribute, IdKind kind)
{
    const char *old = id_or_null(muster_element_get(element, attribute));

    if (!is_taken(renewal, kind, old)) {
        id_map_add(&renewal->ids, kind, old, old);
        return;
    }
    g_autofree char *fresh =
        kind == ID_GAME ? g_strdup_printf("%d", renewal_take_game_id(renewal)) : g_uuid_string_random();
    id_map_add(&renewal->ids, kind, old, fresh);
    muster_element_set(element, attribute, fresh);
}

void renewal_renew(Renewal *renewal, MusterElement *copy)
{
    renew_id(renewal, copy, "externalId", ID_UNIT);
    renew_id(renewal, copy, "c3UUID", ID_NETWORK);
    for (MusterElement *inner = copy; (inner = muster_element_following(inner, copy, NULL));) {
        if (muster_element_is(inner, "Game"))
            renew_id(renewal, inner, "id", ID_GAME);
        else if (is_person_element(inner) &&
                 is_taken(renewal, ID_UNIT, id_or_null(muster_element_get(inner, "externalId"))))
            attribute_set_fresh_id(inner, "externalId");
    }
}
