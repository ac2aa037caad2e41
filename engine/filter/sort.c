#include "filter-private.h"

#include <math.h>

typedef struct {
    guint64 key;
    gpointer entry;
} Ranked;

/* A whole number that sorts as FIGURE does. */
static guint64 sort_key(double figure)
{
    const guint64 sign = G_GUINT64_CONSTANT(1) << 63;
    union {
        double figure;
        guint64 bits;
    } key = {figure};
    return key.bits & sign ? ~key.bits + 1 : key.bits | sign;
}

/* A stable radix sort, which takes a fraction of the time that comparing does: most figures differ in only
 * two or three bytes. Both arrays hold COUNT. Returns whichever of them has the answer. */
static const Ranked *sort_ranked(Ranked *ranked, Ranked *spare, guint count)
{
    guint64 differing = 0;
    for (guint i = 1; i < count; i++)
        differing |= ranked[i].key ^ ranked[0].key;
    for (guint shift = 0; shift < 64; shift += 8) {
        if ((guint8)(differing >> shift) == 0)
            continue;
        guint starts[G_MAXUINT8 + 2] = {0};
        for (guint i = 0; i < count; i++)
            starts[(guint8)(ranked[i].key >> shift) + 1]++;
        for (guint byte = 0; byte < G_MAXUINT8; byte++)
            starts[byte + 1] += starts[byte];
        for (guint i = 0; i < count; i++)
            spare[starts[(guint8)(ranked[i].key >> shift)]++] = ranked[i];
        Ranked *sorted = spare;
        spare = ranked;
        ranked = sorted;
    }
    return ranked;
}

/* Each entry's place in the order of names, plus one. Caller unrefs. */
static GHashTable *place_by_name(MusterLibrary *library)
{
    g_autoptr(GPtrArray) all = muster_library_search(library, "", 0);
    GHashTable *places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < all->len; i++)
        g_hash_table_insert(places, all->pdata[i], GUINT_TO_POINTER(i + 1));
    return places;
}

void filter_sort_entries(MusterFilter *filter, GPtrArray *entries)
{
    const Settings *settings = &filter->settings;
    g_autoptr(GHashTable) places = settings->sort == SORT_BY_NAME ? place_by_name(filter->library) : NULL;
    g_autoptr(GArray) room = g_array_sized_new(FALSE, FALSE, sizeof(Ranked), 2 * entries->len + 1);
    Ranked *ranked = &g_array_index(g_array_set_size(room, 2 * entries->len + 1), Ranked, 0);
    for (guint i = 0; i < entries->len; i++) {
        gpointer entry = entry_in_turn(entries, i);
        double key = places ? GPOINTER_TO_UINT(g_hash_table_lookup(places, entry))
                            : filter_figure(filter, settings->sort, entry);
        key = settings->descending ? -key : key;
        ranked[i] = (Ranked){sort_key(isnan(key) ? INFINITY : key), entry};
    }
    const Ranked *sorted = sort_ranked(ranked, ranked + entries->len, entries->len);
    for (guint i = 0; i < entries->len; i++)
        entries->pdata[i] = sorted[i].entry;
}
