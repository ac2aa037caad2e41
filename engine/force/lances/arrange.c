/* The order in which a roster lists units, and moves that are meant in that order rather than the file's. */
#include "config.h"

#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>

#define LOOSE G_MAXINT

typedef struct {
    int section; /* the first unit of its section, which keeps sections in the file's order */
    int lance;   /* its lance's position, or LOOSE */
    int unit;
} Place;

static int compare_places(const void *first, const void *second)
{
    const Place *a = first, *b = second;
    if (a->section != b->section)
        return a->section - b->section;
    return a->lance != b->lance ? a->lance - b->lance : a->unit - b->unit;
}

int *muster_force_dup_roster_order(const MusterForce *force)
{
    g_autoptr(GHashTable) lance_positions = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < muster_force_lance_count(force); i++)
        g_hash_table_insert(lance_positions, GINT_TO_POINTER(muster_force_lance(force, i)->id),
                            GINT_TO_POINTER(i));

    int count = muster_force_unit_count(force);
    int section_starts[MUSTER_SECTION_COUNT] = {0};
    g_autofree Place *places = g_new(Place, count + 1);
    for (int i = 0; i < count; i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        if (section_starts[unit->section] == 0)
            section_starts[unit->section] = i + 1;
        places[i] = (Place){section_starts[unit->section], LOOSE, i};
        if (unit->lance)
            places[i].lance =
                GPOINTER_TO_INT(g_hash_table_lookup(lance_positions, GINT_TO_POINTER(unit->lance->id)));
    }
    qsort(places, count, sizeof *places, compare_places);

    int *order = g_new0(int, count + 1);
    for (int i = 0; i < count; i++)
        order[i] = places[i].unit;
    return order;
}

/* Units go by key, since indexes change on the way. */
typedef struct {
    MusterForce *force;
    GHashTable *movers;
    guint lead, anchor;
    const MusterDestination *to;
} Move;

static bool is_mover(const Move *move, const MusterUnit *unit)
{
    return g_hash_table_contains(move->movers, GUINT_TO_POINTER(unit->key));
}

static int *dup_movers(const Move *move, int *count)
{
    int *units = g_new0(int, g_hash_table_size(move->movers) + 1);
    *count = 0;
    for (int i = 0; i < muster_force_unit_count(move->force); i++)
        if (is_mover(move, muster_force_unit(move->force, i)))
            units[(*count)++] = i;
    return units;
}

static int index_of(const Move *move, guint key)
{
    return muster_force_find_key(move->force, key)->index;
}

static gboolean move_beside_anchor(const Move *move, GError **error)
{
    MusterForce *force = move->force;
    const MusterUnit *anchor = muster_force_find_key(force, move->anchor);
    if (is_mover(move, anchor))
        return TRUE;

    int count = 0;
    g_autofree int *units = dup_movers(move, &count);
    if (!move->to->after)
        return muster_force_move(force, units, count, anchor->index, error);

    const MusterUnit *next = muster_force_unit(force, anchor->index + 1);
    while (next && is_mover(move, next))
        next = muster_force_unit(force, next->index + 1);
    if (next && next->section == anchor->section)
        return muster_force_move(force, units, count, next->index, error);

    /* Nothing follows the anchor in its section, so they go in front of it and it steps past them. */
    guint first = muster_force_unit(force, units[0])->key;
    return muster_force_move(force, units, count, anchor->index, error) &&
           muster_force_move(force, &(int){index_of(move, move->anchor)}, 1, index_of(move, first), error);
}

/* NULL if the unit is not nested that deeply. */
static const MusterLance *lance_at_depth(const MusterUnit *unit, int depth)
{
    const MusterLance *lance = unit->lance;
    while (lance && lance->depth > depth)
        lance = lance->parent;
    return lance && lance->depth == depth ? lance : NULL;
}

static gboolean gather_lance(MusterForce *force, const MusterUnit *member, int depth, GError **error)
{
    g_autoptr(GArray) strays = g_array_new(FALSE, FALSE, sizeof(int));
    const MusterLance *lance = lance_at_depth(member, depth);
    int gap = MUSTER_NO_UNIT;
    gboolean begun = FALSE;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        gboolean inside = unit->section == member->section && lance_at_depth(unit, depth) == lance;
        begun |= inside;
        if (inside && gap != MUSTER_NO_UNIT)
            g_array_append_val(strays, i);
        else if (!inside && begun && gap == MUSTER_NO_UNIT)
            gap = i;
    }
    return strays->len == 0 ||
           muster_force_move(force, (const int *)strays->data, (int)strays->len, gap, error);
}

/* A lance is listed where its first unit is, so one that is scattered through the file would jump about as
 * units came and went. Bringing the lances of the unit with KEY together changes no row. */
static gboolean gather_lances(MusterForce *force, guint key, GError **error)
{
    for (int depth = 0; lance_at_depth(muster_force_find_key(force, key), depth); depth++)
        if (!gather_lance(force, muster_force_find_key(force, key), depth, error))
            return FALSE;
    return TRUE;
}

static gboolean gather_both(const Move *move, GError **error)
{
    return gather_lances(move->force, move->lead, error) && gather_lances(move->force, move->anchor, error);
}

static gboolean try_move(const Move *move, bool gather, GError **error)
{
    if (gather && !gather_both(move, error))
        return FALSE;

    int count = 0;
    g_autofree int *units = dup_movers(move, &count);
    return (!move->to->regroup ||
            muster_force_set_lance(move->force, units, count, move->to->lance, error)) &&
           move_beside_anchor(move, error);
}

/* The keys of the roster's units, as the move would leave them. The force is left as it was. */
static GBytes *rehearse(const Move *move, bool gather)
{
    MusterForce *force = move->force;
    int count = muster_force_unit_count(force);
    guint *keys = g_new(guint, count);

    muster_force_begin(force, C_("undo step", "Move"));
    try_move(move, gather, NULL);
    g_autofree int *order = muster_force_dup_roster_order(force);
    for (int i = 0; i < count; i++)
        keys[i] = muster_force_unit(force, order[i])->key;
    muster_force_end(force, FALSE);
    return g_bytes_new_take(keys, count * sizeof *keys);
}

static bool needs_gathering(const Move *move)
{
    MusterForce *force = move->force;
    guint64 revision = muster_document_revision(muster_force_document(force));

    muster_force_begin(force, C_("undo step", "Move"));
    gather_both(move, NULL);
    muster_force_end(force, FALSE);
    if (revision == muster_document_revision(muster_force_document(force)))
        return false;
    g_autoptr(GBytes) wanted = rehearse(move, true);
    g_autoptr(GBytes) plain = rehearse(move, false);
    return !g_bytes_equal(wanted, plain);
}

gboolean muster_force_arrange(MusterForce *force, const int *units, int count, int lead,
                              const MusterDestination *to, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);
    if (!selection || !force_select_one(force, lead, error) || !force_select_one(force, to->anchor, error))
        return FALSE;
    if (selection->len == 0)
        return TRUE;

    g_autoptr(GHashTable) movers = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++)
        g_hash_table_add(movers, GUINT_TO_POINTER(muster_force_unit(force, units[i])->key));
    Move move = {force, movers, muster_force_unit(force, lead)->key,
                 muster_force_unit(force, to->anchor)->key, to};
    muster_force_begin(force, C_("undo step", "Move"));
    return force_finish(force, try_move(&move, needs_gathering(&move), error), error);
}
