#include "session/selection.h"

void muster_selection_init(MusterSelection *selection)
{
    *selection = (MusterSelection){.keys = g_hash_table_new(NULL, NULL), .current = MUSTER_NO_UNIT};
}

void muster_selection_clear(MusterSelection *selection)
{
    g_clear_pointer(&selection->keys, g_hash_table_unref);
}

gboolean muster_selection_has(const MusterSelection *selection, const MusterUnit *unit)
{
    return g_hash_table_contains(selection->keys, GUINT_TO_POINTER(unit->key));
}

int *muster_selection_dup_units(const MusterSelection *selection, const MusterForce *force, int *count)
{
    int size = (int)g_hash_table_size(selection->keys);
    int *units = g_new0(int, size + 1);
    *count = 0;
    for (int i = 0; *count < size && i < muster_force_unit_count(force); i++)
        if (muster_selection_has(selection, muster_force_unit(force, i)))
            units[(*count)++] = i;
    return units;
}

gboolean muster_selection_set(MusterSelection *selection, const MusterForce *force, const int *units,
                              int count, int current)
{
    MusterSelection next;
    muster_selection_init(&next);
    gboolean same = TRUE;
    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, units[i]);
        g_hash_table_add(next.keys, GUINT_TO_POINTER(unit->key));
        same = same && muster_selection_has(selection, unit);
        if (i == 0 ||
            (current == MUSTER_NO_UNIT ? unit->key == selection->current_key : units[i] == current)) {
            next.current = units[i];
            next.current_key = unit->key;
        }
    }
    same = same && next.current_key == selection->current_key &&
           g_hash_table_size(next.keys) == g_hash_table_size(selection->keys);
    muster_selection_clear(selection);
    *selection = next;
    return !same;
}

gboolean muster_selection_update(MusterSelection *selection, const MusterForce *force)
{
    int count = 0;
    g_autofree int *units = muster_selection_dup_units(selection, force, &count);
    if (count == 0 && muster_force_unit_count(force) > 0)
        units[count++] = CLAMP(selection->current, 0, muster_force_unit_count(force) - 1);
    return muster_selection_set(selection, force, units, count, MUSTER_NO_UNIT);
}
