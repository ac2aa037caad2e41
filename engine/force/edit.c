#include "config.h"

#include "engine/base/error.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>

gboolean force_check_range(const char *what, int value, int least, int most, GError **error)
{
    if (value >= least && value <= most)
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s must be from %d to %d, not %d"), what, least, most,
                        value);
}

Unit *force_select_one(const MusterForce *force, int index, GError **error)
{
    int count = muster_force_unit_count(force);

    if (index >= 0 && index < count)
        return force_unit_at(force, index);
    if (!muster_document_check(force->document, error))
        return NULL;
    if (count == 0)
        error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("There is no unit %d: the list is empty"), index);
    else
        error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("There is no unit %d: they run from 0 to %d"), index,
                     count - 1);
    return NULL;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return (*(const Unit *const *)a)->shown.index - (*(const Unit *const *)b)->shown.index;
}

GPtrArray *force_select(const MusterForce *force, const int *units, int count, GError **error)
{
    g_autoptr(GPtrArray) named = g_ptr_array_new();

    for (int i = 0; i < count; i++) {
        Unit *unit = force_select_one(force, units[i], error);
        if (!unit)
            return NULL;
        g_ptr_array_add(named, unit);
    }
    g_ptr_array_sort(named, compare_places);
    GPtrArray *selection = g_ptr_array_sized_new(named->len);
    for (guint i = 0; i < named->len; i++) {
        if (i == 0 || named->pdata[i] != named->pdata[i - 1])
            g_ptr_array_add(selection, named->pdata[i]);
    }
    return selection;
}

void muster_force_begin_merging(MusterForce *force, const char *label, const char *key)
{
    force->open_edits++;
    muster_force_cancel_preview(force);
    muster_document_begin_merging(force->document, label, key);
}

void muster_force_begin(MusterForce *force, const char *label)
{
    muster_force_begin_merging(force, label, NULL);
}

gboolean force_finish(MusterForce *force, gboolean ok, GError **error)
{
    if (ok)
        ok = muster_document_commit(force->document, error);
    else
        muster_document_rollback(force->document);
    force->open_edits--;
    force_follow_document(force);
    return ok;
}

void muster_force_end(MusterForce *force, gboolean keep)
{
    g_return_if_fail(force->open_edits > 0);
    force_finish(force, keep, NULL);
}

gboolean force_edit_each(MusterForce *force, const int *units, int count, const char *label, UnitEdit edit,
                         gconstpointer data, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);
    gboolean ok = TRUE;

    if (!selection)
        return FALSE;
    muster_force_begin(force, label);
    for (guint i = 0; ok && i < selection->len; i++)
        ok = edit(force, selection->pdata[i], data, error);
    return force_finish(force, ok, error);
}
