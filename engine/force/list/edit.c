/* Adding, duplicating, removing and moving units. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/crew/crew.h"
#include "engine/force/force-private.h"
#include "engine/mul/markup.h"
#include "ids.h"

#include <glib/gi18n-lib.h>
#include <string.h>

void ensure_list_root(MusterForce *force)
{
    if (!muster_element_is(force->root, "entity"))
        return;
    g_autoptr(GBytes) bytes = muster_document_dup_source(force->document);
    gsize size = 0;
    const char *source = text_of_bytes(bytes, &size), *line_end = mul_first_line_end(source, size);
    gsize start = mul_find_tag(source, source + size) - source;
    g_autofree char *entity = muster_element_dup_source(force->root);
    g_autofree char *open = g_strconcat("<unit>", line_end, NULL);
    g_autofree char *close = g_strconcat(line_end, "</unit>", NULL);
    const MusterSplice splices[] = {{start, 0, open}, {start + strlen(entity), 0, close}};

    muster_document_splice(force->document, splices, G_N_ELEMENTS(splices));
    force_follow_document(force);
}

MusterElement *own_list(const MusterForce *force, GError **error)
{
    if (!muster_document_check(force->document, error))
        return NULL;
    if (muster_element_is(force->root, "unit"))
        return force->root;
    if (muster_force_is_record(force))
        return child_ensure(force->root, "survivors");
    error_refuse(error, MUSTER_ERROR_MALFORMED, _("%s is not a unit list: it begins with <%s>"),
                 muster_document_name(force->document), muster_element_name(force->root));
    return NULL;
}

/* Sets UUID if the name alone would lead MegaMek to another design. */
static gboolean check_can_be_named(MusterLibrary *library, const MusterDesign *design, const char **uuid,
                                   GError **error)
{
    const MusterDesign *named =
        library ? muster_library_resolve(library, design->chassis, design->model, NULL) : NULL;

    if (!named || named == design)
        return TRUE;
    *uuid = text_or_null(design->uuid);
    if (*uuid && muster_library_resolve(library, design->chassis, design->model, *uuid) == design)
        return TRUE;
    g_autofree char *name = muster_design_dup_name(design);
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                        _("Another design is also named “%s”, and MegaMek would load that one"), name);
}

static MusterElement *add_entity(MusterForce *force, const MusterDesign *design, const Unit *after,
                                 GError **error)
{
    const char *uuid = NULL;

    if (!check_can_be_named(force->library, design, &uuid, error))
        return NULL;
    ensure_list_root(force);
    MusterElement *anchor = after ? after->element : own_list(force, error);
    if (!anchor)
        return NULL;
    MusterElement *entity = muster_element_insert(
        anchor, after ? MUSTER_PLACE_AFTER : MUSTER_PLACE_LAST_CHILD, "entity", "chassis", design->chassis,
        "model", design->model, "type", muster_motion_key(design->motion), "unitFileUUID", uuid, NULL);
    attribute_set_fresh_id(entity, "externalId");
    if (crew_kind_seats(design->crew_kind) > 0)
        crew_add(entity, design->crew_kind);
    if (after)
        entity_set_lance(entity, after->shown.lance);
    return entity;
}

int index_of_element(const MusterForce *force, MusterElement *entity)
{
    const Unit *unit = g_hash_table_lookup(force->by_element, entity);
    return unit ? unit->shown.index : MUSTER_NO_UNIT;
}

int muster_force_add(MusterForce *force, const MusterDesign *design, int after, GError **error)
{
    const Unit *neighbour = after == MUSTER_NO_UNIT ? NULL : force_select_one(force, after, error);
    g_autoptr(GError) refusal = NULL;

    if (after != MUSTER_NO_UNIT && !neighbour)
        return MUSTER_NO_UNIT;
    muster_force_begin(force, _("Add Unit"));
    MusterElement *entity = add_entity(force, design, neighbour, &refusal);
    bool ok = force_finish(force, refusal == NULL, error);
    if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return ok ? index_of_element(force, entity) : MUSTER_NO_UNIT;
}

static void copy_units(MusterForce *force, const GPtrArray *selection, MusterElement **copy_of)
{
    g_auto(Renewal) renewal = {0};

    renewal_init(&renewal, force);
    for (guint i = 0; i < selection->len; i++) {
        const Unit *unit = selection->pdata[i];
        copy_of[unit->shown.index] = muster_element_copy(unit->element, unit->element, MUSTER_PLACE_AFTER);
        renewal_renew(&renewal, copy_of[unit->shown.index]);
    }
    for (guint i = 0; i < selection->len; i++)
        references_rewrite(copy_of[((const Unit *)selection->pdata[i])->shown.index], &renewal.ids);
}

gboolean muster_force_duplicate(MusterForce *force, const int *units, int count, int *copies, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);
    g_autofree MusterElement **copy_of = g_new0(MusterElement *, force->units->len + 1);

    if (!selection || selection->len == 0)
        return selection != NULL;
    muster_force_begin(force, _("Duplicate"));
    ensure_list_root(force);
    copy_units(force, selection, copy_of);
    force_follow_document(force);
    for (int i = 0; copies && i < count; i++)
        copies[i] = index_of_element(force, copy_of[units[i]]);
    return force_finish(force, TRUE, error);
}

static void forget_killers(const MusterForce *force, const IdMap *gone)
{
    MUSTER_FOR_EACH_CHILD(kills, force->root, "kills")
    {
        MUSTER_FOR_EACH_CHILD(kill, kills, "kill")
        {
            if (g_hash_table_contains(gone->tables[ID_UNIT], attribute_text(kill, "killer")))
                muster_element_set(kill, "killer", "None");
        }
    }
}

static void remove_units(MusterForce *force, const GPtrArray *selection)
{
    g_auto(IdMap) gone = {0};

    id_map_init(&gone);
    for (guint i = 0; i < selection->len; i++) {
        const Unit *unit = selection->pdata[i];
        for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
            id_map_add(&gone, kind, unit_id(unit, kind), NULL);
        muster_element_remove(unit->element);
    }
    force_follow_document(force);
    /* An id that a remaining unit shares still leads somewhere. */
    FOR_EACH_UNIT(unit, force)
    {
        for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
            id_map_forget(&gone, kind, unit_id(unit, kind));
    }
    FOR_EACH_UNIT(unit, force)
    {
        references_rewrite(unit->element, &gone);
    }
    forget_killers(force, &gone);
}

gboolean muster_force_remove(MusterForce *force, const int *units, int count, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);

    if (!selection || selection->len == 0)
        return selection != NULL;
    muster_force_begin(force, _("Remove"));
    ensure_list_root(force);
    remove_units(force, selection);
    return force_finish(force, TRUE, error);
}

/* Last first, each in front of the one before, so that those already in place are not touched. */
static void move_units(const GPtrArray *selection, MusterElement *before)
{
    MusterElement *anchor = before;

    for (guint i = selection->len; i-- > 0;) {
        MusterElement *entity = ((const Unit *)selection->pdata[i])->element;
        MusterElement *parent = muster_element_parent(entity), *next = muster_element_next(entity, "entity");
        if (!before && muster_element_parent(anchor) != parent)
            anchor = NULL;
        if (anchor && next != anchor)
            muster_element_move(entity, anchor, MUSTER_PLACE_BEFORE);
        else if (!anchor && next)
            muster_element_move(entity, muster_element_last(parent, "entity"), MUSTER_PLACE_AFTER);
        anchor = entity;
    }
}

gboolean muster_force_move(MusterForce *force, const int *units, int count, int before, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);
    const Unit *target =
        selection && before != MUSTER_NO_UNIT ? force_select_one(force, before, error) : NULL;

    if (!selection || (before != MUSTER_NO_UNIT && !target))
        return FALSE;
    muster_force_begin(force, C_("undo step", "Move"));
    guint at = 0;
    if (target && g_ptr_array_find(selection, target, &at)) {
        /* The target stays, and the others gather on either side of it. */
        MusterElement *previous = target->element;
        for (guint i = at + 1; i < selection->len; i++) {
            MusterElement *entity = ((const Unit *)selection->pdata[i])->element;
            if (muster_element_next(previous, "entity") != entity)
                muster_element_move(entity, previous, MUSTER_PLACE_AFTER);
            previous = entity;
        }
        g_ptr_array_set_size(selection, (int)at);
    }
    move_units(selection, target ? target->element : NULL);
    return force_finish(force, TRUE, error);
}
