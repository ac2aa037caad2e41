/* Repairs as edits to a force. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/force/condition/markup.h"
#include "engine/force/force-private.h"
#include "repairs-private.h"

#include <glib/gi18n-lib.h>

static gboolean check_repairable(const MusterForce *force, const int *units, int count, GError **error)
{
    for (int i = 0; i < count; i++) {
        const Unit *unit = force_select_one(force, units[i], error);
        if (!unit || !unit_check_has_design(unit, error))
            return FALSE;
        const char *reason = muster_unit_beyond_repair(&unit->shown);
        if (reason)
            return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s is beyond repair. %s"), unit->name,
                                reason);
    }
    return TRUE;
}

typedef struct {
    GHashTable *by_unit; /* of arrays of repairs */
    MusterEdition edition;
} Work;

static void do_jobs(const MusterUnit *unit, MusterCondition *condition, gconstpointer data)
{
    const Work *work = data;
    const GPtrArray *repairs = g_hash_table_lookup(work->by_unit, &unit->index);

    for (guint i = 0; i < repairs->len; i++)
        muster_repair_apply(repairs->pdata[i], condition, unit->design, work->edition);
}

gboolean muster_force_do_repairs(MusterForce *force, const MusterRepairJob *jobs, int count, GError **error)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GHashTable) by_unit =
        g_hash_table_new_full(g_int_hash, g_int_equal, NULL, (GDestroyNotify)g_ptr_array_unref);

    for (int i = 0; i < count; i++) {
        if (!g_hash_table_contains(by_unit, &jobs[i].unit)) {
            g_hash_table_insert(by_unit, (gpointer)&jobs[i].unit, g_ptr_array_new());
            g_array_append_val(units, jobs[i].unit);
        }
        g_ptr_array_add(g_hash_table_lookup(by_unit, &jobs[i].unit), (gpointer)&jobs[i].repair);
    }
    if (!check_repairable(force, (int *)units->data, (int)units->len, error))
        return FALSE;
    muster_force_begin(force, _("Repair"));
    for (int i = 0; i < count; i++) {
        const Unit *unit = force_unit_at(force, jobs[i].unit);
        if (jobs[i].repair.kind == MUSTER_REPAIR_FUEL)
            fuel_refill(unit->element, unit->shown.design);
    }
    return force_finish(force,
                        muster_force_change_conditions(force, (int *)units->data, (int)units->len,
                                                       _("Repair"), do_jobs, &(Work){by_unit, force->edition},
                                                       error),
                        error);
}

gboolean muster_force_restore(MusterForce *force, const int *units, int count, GError **error)
{
    if (!check_repairable(force, units, count, error))
        return FALSE;
    muster_force_begin(force, _("Repair and Reload"));
    return force_finish(force,
                        muster_force_repair_all(force, units, count, error) &&
                            muster_force_reload_all(force, units, count, error),
                        error);
}
