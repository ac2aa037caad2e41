#include "clusters.h"

/* A trait is a family, a way of moving or an item, numbered in that order. */
#define FIRST_MOTION MUSTER_FAMILY_COUNT
#define FIRST_ITEM (FIRST_MOTION + MUSTER_MOTION_COUNT)

/* Below this share of its designs differing, a trait is a coincidence. */
#define LEAST_SHARE 0.1

static int trait_count(void)
{
    return FIRST_ITEM + muster_catalogue_size();
}

static const char *trait_name(int trait)
{
    if (trait >= FIRST_ITEM)
        return muster_equipment_internal_name(trait - FIRST_ITEM);
    return trait >= FIRST_MOTION ? muster_motion_key(trait - FIRST_MOTION) : muster_family_key(trait);
}

static void mark_traits(MusterLibrary *library, const MusterEntry *entry, bool *has)
{
    memset(has, 0, trait_count());
    has[entry->family] = has[FIRST_MOTION + entry->motion] = true;
    const MusterDesign *design = muster_library_load(library, entry, NULL);
    for (int i = 0; design && i < design->mount_count; i++)
        has[FIRST_ITEM + design->mounts[i].equipment] = true;
}

static void tally_traits(MusterLibrary *library, const MusterEntry *entry, int *tally, int step)
{
    g_autofree bool *has = g_new(bool, trait_count());
    mark_traits(library, entry, has);
    for (int trait = 0, count = trait_count(); trait < count; trait++)
        tally[trait] += has[trait] ? step : 0;
}

/* The trait that covers most differences and fewest agreeing designs, or -1. */
static int most_telling_trait(const int *differing, const int *compared)
{
    int best = -1;
    double best_weight = 0;
    for (int trait = 0, count = trait_count(); trait < count; trait++) {
        if (differing[trait] < 2)
            continue;
        double share = (double)differing[trait] / compared[trait];
        if (share >= LEAST_SHARE && share * differing[trait] > best_weight) {
            best = trait;
            best_weight = share * differing[trait];
        }
    }
    return best;
}

static void clear_cluster(gpointer data)
{
    MusterCluster *cluster = data;
    g_free(cluster->trait);
    g_ptr_array_unref(cluster->differences);
}

GArray *cluster_differences(MusterLibrary *library, GPtrArray *compared, GPtrArray *differences)
{
    GArray *clusters = g_array_new(FALSE, FALSE, sizeof(MusterCluster));
    g_array_set_clear_func(clusters, clear_cluster);

    g_autofree int *in_table = g_new0(int, trait_count());
    g_autofree int *in_left = g_new0(int, trait_count());
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    for (guint i = 0; i < differences->len; i++) {
        MusterDifference *difference = differences->pdata[i];
        if (!difference->reason) {
            g_ptr_array_add(left, difference);
            tally_traits(library, difference->entry, in_left, 1);
        }
    }
    for (guint i = 0; left->len > 0 && i < compared->len; i++)
        tally_traits(library, compared->pdata[i], in_table, 1);

    g_autofree bool *has = g_new(bool, trait_count());
    for (int trait; (trait = most_telling_trait(in_left, in_table)) >= 0;) {
        MusterCluster cluster = {g_strdup(trait_name(trait)), in_table[trait], g_ptr_array_new()};
        for (guint i = 0; i < left->len;) {
            MusterDifference *difference = left->pdata[i];
            mark_traits(library, difference->entry, has);
            if (!has[trait]) {
                i++;
                continue;
            }
            tally_traits(library, difference->entry, in_left, -1);
            g_ptr_array_add(cluster.differences, g_ptr_array_steal_index(left, i));
        }
        g_array_append_val(clusters, cluster);
    }
    if (left->len > 0) {
        MusterCluster rest = {NULL, (int)compared->len, g_steal_pointer(&left)};
        g_array_append_val(clusters, rest);
    }
    return clusters;
}
