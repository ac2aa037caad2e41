/* Keeps the units in step with the document, reading and valuing no more than a change can reach. */
#include "force-private.h"

typedef struct {
    MusterElement *element;
    MusterSection section;
} Placement;

/* The section of the entities directly inside ELEMENT. */
static MusterSection section_of(MusterElement *element)
{
    MusterElement *parent = muster_element_parent(element);

    if (!parent)
        return muster_element_is(element, "unit") ? MUSTER_SECTION_LIST : MUSTER_SECTION_UNREAD;
    if (muster_element_parent(parent) || !muster_element_is(parent, "record"))
        return MUSTER_SECTION_UNREAD;
    for (MusterSection section = MUSTER_SECTION_SURVIVORS; section <= MUSTER_SECTION_DEVASTATED; section++) {
        if (muster_element_is(element, muster_section_key(section)))
            return section;
    }
    return muster_element_is(element, "unit") ? MUSTER_SECTION_LIST : MUSTER_SECTION_UNREAD;
}

static void find_entities(MusterElement *element, MusterSection section, GArray *found)
{
    if (muster_element_is(element, "entity")) {
        g_array_append_vals(found, &(Placement){element, section}, 1);
        return;
    }
    MusterSection inner = section_of(element);
    MUSTER_FOR_EACH_CHILD(child, element, NULL)
    {
        find_entities(child, inner, found);
    }
}

/* HEIR, if not NULL, is the unit that an element never seen before should stand for. */
static Unit *unit_for_element(MusterForce *force, MusterElement *element, Unit *heir)
{
    Unit *unit = g_hash_table_lookup(force->by_element, element);

    if (!unit) {
        unit = heir ? heir : g_new0(Unit, 1);
        if (!heir) {
            g_ptr_array_add(force->known, unit);
            unit->shown.key = force->known->len;
        }
        g_hash_table_insert(force->by_element, element, unit);
    }
    unit->stale |= unit->element != element;
    unit->element = element;
    return unit;
}

static bool list_matches(const MusterForce *force, const GArray *found)
{
    if (found->len != force->units->len)
        return false;
    for (guint i = 0; i < found->len; i++) {
        const Placement *place = &g_array_index(found, Placement, i);
        const Unit *unit = force_unit_at(force, (int)i);
        if (unit->element != place->element || unit->shown.section != place->section)
            return false;
    }
    return true;
}

/* True if the list is not what it was. */
static bool follow_list(MusterForce *force)
{
    MusterElement *root = muster_document_root(force->document);
    g_autoptr(GArray) found = g_array_sized_new(FALSE, FALSE, sizeof(Placement), force->units->len);
    bool new_root = root != force->root;

    force->root = root;
    if (root)
        find_entities(root, MUSTER_SECTION_LIST, found);
    if (list_matches(force, found))
        return new_root;

    /* A splice gives every unit a new element, and they keep their keys if none came or went. */
    bool same_units = new_root && found->len == force->units->len;
    g_autoptr(GPtrArray) before = g_steal_pointer(&force->units);
    for (guint i = 0; i < before->len; i++)
        ((Unit *)before->pdata[i])->shown.index = MUSTER_NO_UNIT;
    force->units = g_ptr_array_sized_new(found->len);
    for (guint i = 0; i < found->len; i++) {
        const Placement *place = &g_array_index(found, Placement, i);
        Unit *unit = unit_for_element(force, place->element, same_units ? before->pdata[i] : NULL);
        unit->shown.index = (int)i;
        unit->shown.section = place->section;
        g_ptr_array_add(force->units, unit);
    }
    return true;
}

static void read_kills(MusterForce *force)
{
    g_array_set_size(force->kills, 0);
    if (!muster_force_is_record(force))
        return;

    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_UNIT(unit, force)
    {
        if (*unit->shown.id)
            g_hash_table_insert(by_id, (gpointer)unit->shown.id, unit);
    }
    MUSTER_FOR_EACH_CHILD(kills, force->root, "kills")
    {
        MUSTER_FOR_EACH_CHILD(entry, kills, "kill")
        {
            const Unit *killer = g_hash_table_lookup(by_id, attribute_text(entry, "killer"));
            MusterKill kill = {attribute_text(entry, "killed"),
                               killer ? killer->shown.index : MUSTER_NO_UNIT};
            g_array_append_val(force->kills, kill);
        }
    }
}

static bool is_out_of_date(const Unit *unit)
{
    return unit->stale || unit->revision != muster_element_revision(unit->element);
}

/* What is left to do once the changed units have been read. */
typedef struct {
    bool regroup, revalue;
} Sequel;

static void follow_unit(MusterForce *force, Unit *unit, Sequel *sequel)
{
    if (!is_out_of_date(unit))
        return;
    const char *chain = unit->chain;
    /* A unit that undo brings back may still point into a library that is gone. */
    Standing before = sequel->revalue ? (Standing){0} : unit_standing(unit);
    unit_read(unit, force);
    sequel->regroup |= g_strcmp0(chain, unit->chain) != 0;
    sequel->revalue = sequel->revalue || sequel->regroup || !force_revalue_alone(force, unit, &before);
}

void force_follow_document(MusterForce *force)
{
    guint64 revision = muster_document_revision(force->document);

    if (revision != force->revision) {
        force_drop_preview(force);
        force->revision = revision;
        force->document_changed = true;
    }
    const GPtrArray *suspects = force->touched;
    Sequel sequel = {0};
    if (force->touched_anywhere) {
        sequel = (Sequel){follow_list(force), true};
        suspects = force->units;
    }
    for (guint i = 0; i < suspects->len; i++)
        follow_unit(force, suspects->pdata[i], &sequel);
    if (sequel.regroup)
        force_read_lances(force);
    force->list_changed |= sequel.regroup;
    if (sequel.revalue) {
        read_kills(force);
        force_revalue(force);
    }
    if (sequel.revalue || suspects->len > 0)
        g_clear_pointer(&force->manifest, force->free_manifest);
    g_ptr_array_set_size(force->touched, 0);
    force->touched_anywhere = false;
    force_tell_watchers(force);
}

typedef struct {
    MusterForce *force;
    MusterForceChange change;
} Notice;

static void tell_watcher(GHook *hook, gpointer data)
{
    const Notice *notice = data;
    ((MusterForceFunc)hook->func)(notice->force, &notice->change, hook->data);
}

void force_tell_watchers(MusterForce *force)
{
    if (force->open_edits > 0 || force->holds > 0)
        return;

    g_autoptr(GArray) changed = g_array_new(FALSE, FALSE, sizeof(int));
    FOR_EACH_UNIT(unit, force)
    {
        if (unit->changed && !force->list_changed)
            g_array_append_val(changed, unit->shown.index);
        unit->changed = false;
    }
    MusterForceChange change = {
        .list = force->list_changed,
        .preview = !force->list_changed && !force->document_changed,
        .units = (const int *)changed->data,
        .count = (int)changed->len,
    };
    force->list_changed = force->document_changed = false;
    if (change.preview && change.count == 0)
        return;
    g_autoptr(MusterForce) kept_alive = muster_force_ref(force);
    g_hook_list_marshal(&force->watchers, TRUE, tell_watcher, &(Notice){kept_alive, change});
}

static Unit *unit_around(const MusterForce *force, MusterElement *element)
{
    for (; element; element = muster_element_parent(element)) {
        Unit *unit = g_hash_table_lookup(force->by_element, element);
        if (unit && unit->element == element && unit->shown.index != MUSTER_NO_UNIT)
            return unit;
    }
    return NULL;
}

static void note_change(MusterForce *force, MusterElement *place)
{
    GPtrArray *touched = force->touched;
    Unit *unit = force->touched_anywhere ? NULL : unit_around(force, place);

    if (!unit)
        force->touched_anywhere = true;
    else if (touched->len == 0 || touched->pdata[touched->len - 1] != unit)
        g_ptr_array_add(touched, unit);
}

void force_hear_document(MusterChangeKind kind, MusterElement *element, MusterElement *parent, gpointer data)
{
    MusterForce *force = data;

    if (force->open_edits > 0) {
        note_change(force, kind == MUSTER_CHANGE_EDITED ? element : parent);
    } else if (force->revision != muster_document_revision(force->document)) {
        /* This may be only the first of an undo step's changes, all of which have been made. */
        force->touched_anywhere = true;
        force_follow_document(force);
    }
}

void muster_force_hold_watchers(MusterForce *force)
{
    force->holds++;
}

void muster_force_release_watchers(MusterForce *force)
{
    g_return_if_fail(force->holds > 0);
    force->holds--;
    force_tell_watchers(force);
}
