/* The tree of formations, from the chain that each unit carries. */
#include "engine/base/text.h"
#include "engine/force/force-private.h"

typedef struct Lance Lance;
struct Lance {
    MusterLance shown;
    char **fields; /* owns the strings */
    guint size;    /* of its subtree */
    guint next;    /* the position of its next child */
};

static void lance_free(gpointer data)
{
    Lance *lance = data;

    g_strfreev(lance->fields);
    g_free(lance);
}

int lance_level_id(char **fields)
{
    guint count = g_strv_length(fields);
    int id = MUSTER_NO_LANCE;

    if (count == 2 || count == 4)
        text_to_int(fields[1], &id);
    return MAX(id, MUSTER_NO_LANCE);
}

bool lance_can_hold_another(const MusterLance *lance)
{
    return !lance || lance->depth + 1 < MUSTER_MAX_LANCE_LEVELS;
}

/* Takes FIELDS. The first level to use an id decides its name and its parent. */
static Lance *lance_for_level(MusterForce *force, GPtrArray *created, char **fields, const Lance *parent)
{
    int id = lance_level_id(fields);
    Lance *lance = g_hash_table_lookup(force->lances_by_id, &id);

    if (lance || id == MUSTER_NO_LANCE || !lance_can_hold_another(parent ? &parent->shown : NULL)) {
        g_strfreev(fields);
        return lance;
    }
    MusterCamo camo = {fields[2], fields[2] ? fields[3] : NULL, 0, MUSTER_CAMO_NATURAL_SCALE};
    lance = g_new0(Lance, 1);
    lance->fields = fields;
    lance->size = 1;
    lance->shown = (MusterLance){
        .id = id,
        .name = fields[0],
        .camo = camo_normalised(&camo),
        .parent = parent ? &parent->shown : NULL,
        .depth = parent ? parent->shown.depth + 1 : 0,
    };
    g_hash_table_insert(force->lances_by_id, &lance->shown.id, lance);
    g_ptr_array_add(created, lance);
    return lance;
}

static Lance *read_chain(MusterForce *force, GPtrArray *created, const Unit *unit)
{
    g_auto(GStrv) levels = g_strsplit(unit->chain, "||", -1);
    Lance *innermost = NULL;

    for (char **level = levels; *level; level++) {
        guint known = created->len;
        Lance *lance = lance_for_level(force, created, g_strsplit(*level, "|", -1), innermost);
        if (!lance)
            break;
        if (created->len > known)
            lance->shown.first_unit = unit->shown.index;
        innermost = lance;
    }
    return innermost;
}

/* A lance is created after its parent, so one pass each way counts the subtrees and lays them out. */
static void arrange(MusterForce *force, const GPtrArray *created)
{
    guint next_at_top = 0;

    for (guint i = created->len; i-- > 0;) {
        const Lance *lance = created->pdata[i];
        Lance *parent = (Lance *)lance->shown.parent;
        if (parent) {
            parent->size += lance->size;
            parent->shown.unit_count += lance->shown.unit_count;
        }
    }
    g_ptr_array_set_size(force->lances, (int)created->len);
    for (guint i = 0; i < created->len; i++) {
        Lance *lance = created->pdata[i];
        guint *position = lance->shown.parent ? &((Lance *)lance->shown.parent)->next : &next_at_top;
        force->lances->pdata[*position] = lance;
        lance->next = *position + 1;
        *position += lance->size;
    }
}

void force_read_lances(MusterForce *force)
{
    g_autoptr(GPtrArray) created = g_ptr_array_new();
    const char *chain = NULL; /* the last unit's, which its neighbour usually shares */
    Lance *lance = NULL;

    g_clear_pointer(&force->lances_by_id, g_hash_table_unref);
    force->lances_by_id = g_hash_table_new_full(g_int_hash, g_int_equal, NULL, lance_free);
    FOR_EACH_UNIT(unit, force)
    {
        if (g_strcmp0(unit->chain, chain) != 0)
            lance = unit->chain ? read_chain(force, created, unit) : NULL;
        chain = unit->chain;
        unit->shown.lance = lance ? &lance->shown : NULL;
        if (lance)
            lance->shown.unit_count++;
    }
    arrange(force, created);
}

int muster_force_lance_count(const MusterForce *force)
{
    return (int)force->lances->len;
}

const MusterLance *muster_force_lance(const MusterForce *force, int position)
{
    return position >= 0 && (guint)position < force->lances->len ? force->lances->pdata[position] : NULL;
}

const MusterLance *muster_force_find_lance_named(const MusterForce *force, const char *name)
{
    const MusterLance *lance = NULL;

    for (int i = 0; (lance = muster_force_lance(force, i)); i++) {
        if (g_str_equal(lance->name, name))
            break;
    }
    return lance;
}

const MusterLance *muster_force_find_lance(const MusterForce *force, int id)
{
    return force->lances_by_id ? g_hash_table_lookup(force->lances_by_id, &id) : NULL;
}
