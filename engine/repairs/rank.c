/* What each repair wins back, and the order that follows from it. */
#include "config.h"

#include "repairs-private.h"

#include <glib/gi18n-lib.h>

static void value_repairs(GArray *list, const MusterDesign *design, const MusterCondition *condition,
                          MusterEdition edition)
{
    g_autofree MusterCondition *trial = muster_condition_copy(condition);
    int now = muster_condition_value(condition, design, edition);

    for (guint i = 0; i < list->len; i++) {
        MusterRepair *repair = &g_array_index(list, MusterRepair, i);
        muster_condition_assign(trial, condition);
        repair_prepare(repair, trial, design);
        int prepared =
            muster_condition_equal(trial, condition) ? now : muster_condition_value(trial, design, edition);
        muster_repair_apply(repair, trial, design, edition);
        int done = muster_condition_value(trial, design, edition);
        repair->bv_regained = done - prepared;
        repair->bv_with_needs = done - now;
    }
}

GArray *muster_repairs_list(const MusterDesign *design, const MusterCondition *condition,
                            MusterEdition edition)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(MusterRepair));

    repairs_survey(list, design, condition, edition);
    if (list->len > 0 && !design->unknown)
        value_repairs(list, design, condition, edition);
    return list;
}

/* A wreck's list says what it lost, and it gets no new frame. */
static void name_as_losses(GArray *list)
{
    for (guint i = 0; i < list->len; i++) {
        MusterRepair *repair = &g_array_index(list, MusterRepair, i);
        if (repair->kind == MUSTER_REPAIR_STRUCTURE && repair->restores_location)
            repair->name = _("Structure");
    }
}

GArray *muster_force_list_repairs(const MusterForce *force, const MusterUnit *unit)
{
    if (!unit->design)
        return g_array_new(FALSE, FALSE, sizeof(MusterRepair));
    GArray *list = muster_repairs_list(unit->design, unit->condition, muster_force_edition(force));

    repairs_survey_entity(list, force, unit);
    if (muster_unit_beyond_repair(unit))
        name_as_losses(list);
    return list;
}

gint64 muster_repairs_cost(const GArray *list)
{
    gint64 cost = 0;

    for (guint i = 0; i < list->len; i++)
        cost += repair_at(list, i)->cost;
    return cost;
}

int muster_repairs_value(const GArray *list, const MusterUnit *unit, MusterEdition edition)
{
    g_autofree MusterCondition *mended = muster_condition_copy(unit->condition);

    for (guint i = 0; i < list->len; i++)
        muster_repair_apply(repair_at(list, i), mended, unit->design, edition);
    return muster_condition_value(mended, unit->design, edition) - unit->value.bv_base;
}

static int compare_values(gconstpointer a, gconstpointer b, gpointer list)
{
    return repair_at(list, *(const int *)b)->bv_regained - repair_at(list, *(const int *)a)->bv_regained;
}

int *muster_repairs_rank(const GArray *list)
{
    g_autoptr(GArray) by_value = g_array_sized_new(FALSE, FALSE, sizeof(int), list->len);
    g_autoptr(GArray) marks = g_array_new(FALSE, TRUE, sizeof(bool));
    bool *placed = (bool *)g_array_set_size(marks, list->len + 1)->data;
    int *order = g_new0(int, list->len + 1), count = 0;

    for (int i = 0; i < (int)list->len; i++)
        g_array_append_val(by_value, i);
    g_array_sort_with_data(by_value, compare_values, (gpointer)list);
    for (guint i = 0; i < list->len; i++) {
        int best = g_array_index(by_value, int, i);
        /* What a repair needs is in a workable order already: torsos before arms, and frames before bins. */
        for (int other = 0; !placed[best] && other < (int)list->len; other++) {
            if (!placed[other] && muster_repair_needs(repair_at(list, best), repair_at(list, other)))
                placed[order[count++] = other] = true;
        }
        if (!placed[best])
            placed[order[count++] = best] = true;
    }
    return order;
}
