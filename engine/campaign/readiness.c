/* What a force needs before it is recorded: units, each with an id of its own. */
#include "config.h"

#include "campaign-private.h"
#include "engine/base/error.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>

GHashTable *force_collect_ids(const MusterForce *force)
{
    GHashTable *ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; force && i < muster_force_unit_count(force); i++)
        if (!muster_force_unit(force, i)->is_person)
            g_hash_table_add(ids, (gpointer)muster_force_unit(force, i)->id);
    return ids;
}

/* The elements of the machines that have no id, or that of an earlier one. */
static GPtrArray *find_missing_ids(const MusterForce *force)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *missing = g_ptr_array_new();
    FOR_EACH_UNIT(unit, force)
    {
        const char *id = id_or_null(unit->shown.id);
        if (!unit->shown.is_person && (!id || !g_hash_table_add(seen, (gpointer)id)))
            g_ptr_array_add(missing, unit->element);
    }
    return missing;
}

int muster_force_count_missing_ids(const MusterForce *force)
{
    g_autoptr(GPtrArray) missing = find_missing_ids(force);
    return (int)missing->len;
}

gboolean muster_force_give_ids(MusterForce *force, GError **error)
{
    g_autoptr(GPtrArray) missing = find_missing_ids(force);
    muster_force_begin(force, _("Give Units IDs"));
    for (guint i = 0; i < missing->len; i++)
        attribute_set_fresh_id(missing->pdata[i], "externalId");
    return force_finish(force, TRUE, error);
}

gboolean muster_force_check_recordable(const MusterForce *force, GError **error)
{
    const char *name = muster_document_name(force->document);
    MusterTotals totals = muster_force_totals(force);

    if (!muster_document_check(force->document, error))
        return FALSE;
    if (muster_force_is_record(force))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s is the result of a match. Start from the force that fought it, then import "
                              "this result."),
                            name);
    if (!muster_element_is(force->root, "unit"))
        return error_refuse(error, MUSTER_ERROR_MALFORMED, _("%s is not a unit list: it begins with <%s>"),
                            name, muster_element_name(force->root));
    return totals.scored + totals.unscored > 0 ||
           error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no units"), name);
}
