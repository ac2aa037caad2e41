/* Groups like passengers, so that the carriers are searched once for each group and not for each unit. */
#include "transport-private.h"

static guint hash_passenger(gconstpointer key)
{
    const Stowage *unit = key;
    return (unit->suits * 31 + (guint)unit->pace) * 31 + (guint)MIN(unit->tons * 2, G_MAXINT);
}

static gboolean passengers_alike(gconstpointer a, gconstpointer b)
{
    const Stowage *one = a, *other = b;

    return one->suits == other->suits && one->tons == other->tons && one->berth_tons == other->berth_tons &&
           one->pace == other->pace && one->unit->shown.section == other->unit->shown.section &&
           stowage_has_damaged_collar(one) == stowage_has_damaged_collar(other);
}

static void demand_free(gpointer data)
{
    Demand *demand = data;
    g_ptr_array_unref(demand->willing);
    g_free(demand);
}

static int compare_paces(gconstpointer a, gconstpointer b)
{
    return (*(const Stowage *const *)b)->pace - (*(const Stowage *const *)a)->pace;
}

static const GPtrArray *suited_carriers(Manifest *manifest, unsigned suits)
{
    GPtrArray *suited = g_hash_table_lookup(manifest->suited, GUINT_TO_POINTER(suits));

    if (suited)
        return suited;
    suited = g_ptr_array_new();
    for (guint i = 0; i < manifest->carriers->len; i++) {
        Stowage *carrier = manifest->carriers->pdata[i];
        if (carrier->kinds & suits)
            g_ptr_array_add(suited, carrier);
    }
    g_hash_table_insert(manifest->suited, GUINT_TO_POINTER(suits), suited);
    return suited;
}

void manifest_sort_demands(Manifest *manifest)
{
    Stowage *end = manifest->units + manifest->count;

    manifest->carriers = g_ptr_array_new();
    manifest->demands = g_hash_table_new_full(hash_passenger, passengers_alike, NULL, demand_free);
    manifest->suited = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (Stowage *unit = manifest->units; unit != end; unit++) {
        if (unit->hold_count > 0)
            g_ptr_array_add(manifest->carriers, unit);
    }
    g_ptr_array_sort(manifest->carriers, compare_paces);
    for (Stowage *unit = manifest->units; unit != end; unit++) {
        unit->demand = g_hash_table_lookup(manifest->demands, unit);
        if (unit->demand)
            continue;
        unit->demand = g_new(Demand, 1);
        *unit->demand = (Demand){unit, suited_carriers(manifest, unit->suits), g_ptr_array_new()};
        g_hash_table_insert(manifest->demands, unit, unit->demand);
    }
}

const Stowage *demand_willing_carrier(Demand *demand, guint position)
{
    while (demand->willing->len <= position && demand->asked < demand->suited->len) {
        Stowage *carrier = demand->suited->pdata[demand->asked++];
        Hold *hold = NULL;
        if (stowage_has_place(carrier, demand->example, &hold) == ACCEPTED)
            g_ptr_array_add(demand->willing, carrier);
    }
    return position < demand->willing->len ? demand->willing->pdata[position] : NULL;
}
