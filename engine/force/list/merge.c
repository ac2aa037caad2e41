/* Adding the units of another list. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/force/force-private.h"
#include "ids.h"

#include <glib/gi18n-lib.h>

static bool is_brought(const Unit *unit)
{
    return unit->shown.section == MUSTER_SECTION_LIST ||
           (unit->shown.section == MUSTER_SECTION_SURVIVORS && !unit->shown.is_person);
}

/* From each lance of SOURCE to a copy whose id FORCE does not use. A parent always comes first. */
static GHashTable *dup_renumbered_lances(const MusterForce *force, const MusterForce *source)
{
    GHashTable *copies = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    int fresh = 0;

    for (int i = 0; i < muster_force_lance_count(source); i++) {
        const MusterLance *lance = muster_force_lance(source, i);
        MusterLance *copy = g_memdup2(lance, sizeof *lance);
        copy->parent = g_hash_table_lookup(copies, lance->parent);
        if (muster_force_find_lance(force, lance->id)) {
            do
                copy->id = ++fresh;
            while (muster_force_find_lance(force, fresh) || muster_force_find_lance(source, fresh));
        }
        g_hash_table_insert(copies, (gpointer)lance, copy);
    }
    return copies;
}

static bool is_renumbered(const MusterLance *lance, const MusterLance *copy)
{
    while (lance && lance->id == copy->id) {
        lance = lance->parent;
        copy = copy->parent;
    }
    return lance != NULL;
}

/* Fills COPIES with the new entities. */
static void bring_units(MusterForce *force, const MusterForce *source, MusterElement *list, GPtrArray *copies)
{
    g_autoptr(GHashTable) lances = dup_renumbered_lances(force, source);
    g_auto(Renewal) renewal = {0};

    renewal_init(&renewal, force);
    FOR_EACH_UNIT(unit, source)
    {
        if (is_brought(unit))
            renewal_expect(&renewal, unit);
    }
    FOR_EACH_UNIT(unit, source)
    {
        MusterElement *copy =
            is_brought(unit) ? muster_element_copy(unit->element, list, MUSTER_PLACE_LAST_CHILD) : NULL;
        if (!copy)
            continue;
        const MusterLance *lance = g_hash_table_lookup(lances, unit->shown.lance);
        renewal_renew(&renewal, copy);
        if (is_renumbered(unit->shown.lance, lance))
            entity_set_lance(copy, lance);
        g_ptr_array_add(copies, copy);
    }
    for (guint i = 0; i < copies->len; i++)
        references_rewrite(copies->pdata[i], &renewal.ids);
}

static bool brings_any(const MusterForce *source)
{
    FOR_EACH_UNIT(unit, source)
    {
        if (is_brought(unit))
            return true;
    }
    return false;
}

GArray *muster_force_merge(MusterForce *force, const MusterForce *source, GError **error)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new();

    g_return_val_if_fail(source != force, NULL);
    if (!muster_document_check(source->document, error))
        return NULL;
    if (!brings_any(source)) {
        error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no units to add"),
                     muster_document_name(source->document));
        return NULL;
    }
    muster_force_begin(force, _("Add Units"));
    ensure_list_root(force);
    MusterElement *list = own_list(force, error);
    if (list)
        bring_units(force, source, list, copies);
    if (!force_finish(force, list != NULL, error))
        return NULL;

    GArray *added = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < copies->len; i++) {
        int index = index_of_element(force, copies->pdata[i]);
        g_array_append_val(added, index);
    }
    return added;
}
