#include "panes/roster/outline.h"

static void append(GArray *outline, MusterRowKind kind, int depth, const MusterUnit *unit,
                   const MusterLance *lance)
{
    MusterRow row = {kind, depth, unit->index, lance ? lance->id : MUSTER_NO_LANCE};
    g_array_append_val(outline, row);
}

/* Adds a header for each of the unit's lances that does not hold the lance OPEN. */
static void open_lances(GArray *outline, const MusterUnit *unit, const MusterLance *open, int margin)
{
    guint start = outline->len;
    for (const MusterLance *lance = unit->lance; lance; lance = lance->parent) {
        while (open && open->depth > lance->depth)
            open = open->parent;
        if (open == lance)
            break;
        MusterRow row = {MUSTER_ROW_LANCE, margin + lance->depth, unit->index, lance->id};
        g_array_insert_val(outline, start, row);
    }
}

GArray *muster_outline_new(const MusterForce *force)
{
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(MusterRow));
    g_autofree int *order = muster_force_dup_roster_order(force);
    const MusterUnit *previous = NULL;
    int depth = 0;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, order[i]);
        gboolean starts_section = !previous || previous->section != unit->section;
        int margin = unit->section == MUSTER_SECTION_LIST ? 0 : 1;
        const MusterLance *open = starts_section ? NULL : previous->lance;
        if (starts_section) {
            depth = margin;
            if (margin)
                append(outline, MUSTER_ROW_SECTION, 0, unit, NULL);
        }
        if (unit->lance) {
            open_lances(outline, unit, open, margin);
            depth = margin + unit->lance->depth + 1;
        } else if (open) {
            append(outline, MUSTER_ROW_LOOSE, margin, unit, NULL);
            depth = margin + 1;
        }
        append(outline, MUSTER_ROW_UNIT, depth, unit, unit->lance);
        previous = unit;
    }
    return outline;
}

const MusterRow *muster_outline_row(const GArray *outline, int position)
{
    return position >= 0 && position < (int)outline->len ? &g_array_index(outline, MusterRow, position)
                                                         : NULL;
}

static int depth_at(const GArray *outline, int position)
{
    return g_array_index(outline, MusterRow, position).depth;
}

int muster_outline_end(const GArray *outline, int position)
{
    int end = position + 1;
    while (end < (int)outline->len && depth_at(outline, end) > depth_at(outline, position))
        end++;
    return end;
}

int muster_outline_find_unit(const GArray *outline, int unit)
{
    for (int i = 0; i < (int)outline->len; i++) {
        const MusterRow *row = &g_array_index(outline, MusterRow, i);
        if (row->kind == MUSTER_ROW_UNIT && row->unit == unit)
            return i;
    }
    return -1;
}

int muster_outline_parent(const GArray *outline, int position)
{
    int parent = position - 1;
    while (parent >= 0 && depth_at(outline, parent) >= depth_at(outline, position))
        parent--;
    return parent;
}

GArray *muster_outline_units(const GArray *outline, int position)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = position, end = muster_outline_end(outline, position); i < end; i++) {
        const MusterRow *row = &g_array_index(outline, MusterRow, i);
        if (row->kind == MUSTER_ROW_UNIT)
            g_array_append_val(units, row->unit);
    }
    return units;
}
