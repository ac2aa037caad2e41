/* Repairs as edits to a force. */
#include "config.h"

#include "engine/force/force-private.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>

static gboolean check_repairable(const Unit *unit, GError **error)
{
    const char *reason = muster_unit_beyond_repair(&unit->shown);

    return !reason || force_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s is beyond repair. %s"), unit->name, reason);
}

static gboolean do_jobs(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const GPtrArray *repairs = g_hash_table_lookup((GHashTable *)data, &unit->shown.index);

    if (!unit_check_has_design(unit, error) || !check_repairable(unit, error))
        return FALSE;
    g_autofree MusterCondition *after = muster_condition_copy(unit->condition);
    for (guint i = 0; i < repairs->len; i++)
        muster_repair_apply(repairs->pdata[i], after, unit->shown.design, force->edition);
    return unit_write_condition(unit, after, error);
}

gboolean muster_force_do_repairs(MusterForce *force, const MusterRepairJob *jobs, int count, GError **error)
{
    g_autoptr(GHashTable) by_unit = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    g_autofree int *units = g_new0(int, count + 1);

    for (int i = 0; i < count; i++) {
        units[i] = jobs[i].unit;
        if (!g_hash_table_contains(by_unit, &units[i]))
            g_hash_table_insert(by_unit, &units[i], g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_unit, &units[i]), (gpointer)&jobs[i].repair);
    }
    return force_edit_each(force, units, count, _("Repair"), do_jobs, by_unit, error);
}

gboolean muster_force_restore(MusterForce *force, const int *units, int count, GError **error)
{
    for (int i = 0; i < count; i++) {
        const Unit *unit = force_select_one(force, units[i], error);
        if (!unit || !check_repairable(unit, error))
            return FALSE;
    }
    muster_force_begin(force, _("Repair and Reload"));
    return force_finish(force, muster_force_repair_all(force, units, count, error) && muster_force_reload_all(force, units, count, error), error);
}
