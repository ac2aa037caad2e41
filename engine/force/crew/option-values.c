/* What an ability that takes a value can be given. */
#include "crew.h"

#include <muster/catalogue.h>

static bool is_aimed(const MusterEquipment *item)
{
    return item->kind == MUSTER_KIND_WEAPON && !muster_equipment_is(item, MUSTER_IS_AMS) &&
           item->type != MUSTER_ITEM_BAY && item->type != MUSTER_ITEM_C3_MASTER &&
           item->type != MUSTER_ITEM_SCREEN_LAUNCHER && item->type != MUSTER_ITEM_INFANTRY_ATTACK;
}

static bool rolls_for_clusters(const MusterEquipment *item)
{
    return muster_equipment_is(item, MUSTER_IS_CLUSTER_DAMAGE) || item->type == MUSTER_ITEM_LBX_AC ||
           item->type == MUSTER_ITEM_ULTRA_AC || item->type == MUSTER_ITEM_ROTARY_AC;
}

static void add_weapons(GPtrArray *values, const MusterOption *option, const MusterDesign *design)
{
    bool clusters_only = g_str_equal(option->name, "sandblaster");

    for (int i = 0; i < design->mount_count; i++) {
        const MusterEquipment *item = muster_equipment(design->mounts[i].equipment);
        const char *name = muster_equipment_name(design->mounts[i].equipment);

        if (is_aimed(item) && (!clusters_only || rolls_for_clusters(item)) &&
            !g_ptr_array_find_with_equal_func(values, name, g_str_equal, NULL))
            g_ptr_array_add(values, (gpointer)name);
    }
}

const char **muster_option_list_values(const MusterOption *option, const MusterDesign *design)
{
    GPtrArray *values = g_ptr_array_new();

    for (const char *const *choice = option->choices; choice && *choice; choice++)
        g_ptr_array_add(values, (gpointer)*choice);
    if (option->choices && values->len == 0 && design)
        add_weapons(values, option, design);
    g_ptr_array_add(values, NULL);
    return (const char **)g_ptr_array_free(values, FALSE);
}
