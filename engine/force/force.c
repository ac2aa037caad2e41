#include "config.h"

#include "force-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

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
            const Unit *killer = g_hash_table_lookup(by_id, entry_text(entry, "killer"));
            MusterKill kill = {entry_text(entry, "killed"), killer ? killer->shown.index : MUSTER_NO_UNIT};
            g_array_append_val(force->kills, kill);
        }
    }
}

void force_follow_document(MusterForce *force)
{
    guint64 revision = muster_document_revision(force->document);

    if (revision != force->revision) {
        force_drop_preview(force);
        force->revision = revision;
        force->document_changed = true;
    }
    bool regroup = follow_list(force);
    FOR_EACH_UNIT(unit, force)
    {
        if (unit->stale || unit->revision != muster_element_revision(unit->element)) {
            const char *chain = unit->chain;
            unit_read(unit, force);
            regroup |= g_strcmp0(chain, unit->chain) != 0;
        }
    }
    if (regroup)
        force_read_lances(force);
    force->list_changed |= regroup;
    read_kills(force);
    force_revalue(force);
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
    if (force->open_edits > 0)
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

static void document_changed_cb(MusterChangeKind kind, MusterElement *element, MusterElement *parent,
                                gpointer data)
{
    MusterForce *force = data;

    if (force->open_edits == 0 && force->revision != muster_document_revision(force->document))
        force_follow_document(force);
}

MusterForce *muster_force_new(MusterDocument *document, MusterLibrary *library, MusterEdition edition)
{
    MusterForce *force = g_new0(MusterForce, 1);

    g_ref_count_init(&force->references);
    force->document = muster_document_ref(document);
    force->library = library ? muster_library_ref(library) : NULL;
    force->edition = edition;
    force->units = g_ptr_array_new();
    force->known = g_ptr_array_new_with_free_func((GDestroyNotify)unit_free);
    force->by_element = g_hash_table_new(NULL, NULL);
    force->lances = g_ptr_array_new();
    force->kills = g_array_new(FALSE, FALSE, sizeof(MusterKill));
    g_hook_list_init(&force->watchers, sizeof(GHook));
    force_follow_document(force);
    muster_document_set_listener(document, document_changed_cb, force);
    return force;
}

MusterForce *muster_force_new_empty(MusterLibrary *library, MusterEdition edition)
{
    const char *version = library ? muster_library_version(library) : NULL;
    g_autofree char *stamp = version ? g_markup_printf_escaped(" version=\"%s\"", version) : g_strdup("");
    char *text = g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\n<unit%s>\n</unit>\n", stamp);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(MusterDocument) document = muster_document_new(bytes, NULL, NULL);

    return muster_force_new(document, library, edition);
}

MusterForce *muster_force_ref(MusterForce *force)
{
    g_ref_count_inc(&force->references);
    return force;
}

void muster_force_unref(MusterForce *force)
{
    if (!g_ref_count_dec(&force->references))
        return;
    muster_document_set_listener(force->document, NULL, NULL);
    force_drop_preview(force);
    g_clear_pointer(&force->manifest, manifest_free);
    g_hook_list_clear(&force->watchers);
    g_array_unref(force->kills);
    g_ptr_array_unref(force->lances);
    g_clear_pointer(&force->lances_by_id, g_hash_table_unref);
    g_hash_table_unref(force->by_element);
    g_ptr_array_unref(force->units);
    g_ptr_array_unref(force->known);
    g_clear_pointer(&force->library, muster_library_unref);
    muster_document_unref(force->document);
    g_free(force);
}

MusterDocument *muster_force_document(const MusterForce *force)
{
    return force->document;
}

MusterLibrary *muster_force_library(const MusterForce *force)
{
    return force->library;
}

MusterEdition muster_force_edition(const MusterForce *force)
{
    return force->edition;
}

static void read_everything_again(MusterForce *force)
{
    force_drop_preview(force);
    for (guint i = 0; i < force->known->len; i++)
        ((Unit *)force->known->pdata[i])->stale = true;
    force->list_changed = true;
    force_follow_document(force);
}

void muster_force_set_library(MusterForce *force, MusterLibrary *library)
{
    if (library == force->library)
        return;
    /* Watchers may still hold the old designs until they have been told. */
    g_autoptr(MusterLibrary) old = force->library;
    force->library = library ? muster_library_ref(library) : NULL;
    read_everything_again(force);
}

void muster_force_set_edition(MusterForce *force, MusterEdition edition)
{
    if (edition == force->edition)
        return;
    force->edition = edition;
    read_everything_again(force);
}

int muster_force_unit_count(const MusterForce *force)
{
    return (int)force->units->len;
}

const MusterUnit *muster_force_unit(const MusterForce *force, int index)
{
    return index >= 0 && (guint)index < force->units->len ? &force_unit_at(force, index)->shown : NULL;
}

const MusterUnit *muster_force_find_key(const MusterForce *force, guint key)
{
    if (key == 0 || key > force->known->len)
        return NULL;
    return muster_force_unit(force, ((const Unit *)force->known->pdata[key - 1])->shown.index);
}

char *muster_force_dup_namesake_warning(const MusterForce *force, int index)
{
    const Unit *unit = force_unit_at(force, index);
    const MusterDesign *design = unit->shown.design;
    const char *uuid = entry_text(unit->element, "unitFileUUID");

    if (!design || unit->shown.embedded || (*uuid && g_ascii_strcasecmp(uuid, design->uuid) == 0))
        return NULL;
    guint count = muster_library_count_namesakes(force->library, design) + 1;
    if (count == 1)
        return NULL;
    g_autofree char *name = muster_design_dup_name(design);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Your MegaMek has %u design named “%s”",
                                       "Your MegaMek has %u designs named “%s”", count),
                           count, name);
}

MusterElement *muster_force_unit_element(const MusterForce *force, int index)
{
    return muster_force_unit(force, index) ? force_unit_at(force, index)->element : NULL;
}

int muster_force_unit_line(const MusterForce *force, int index)
{
    return muster_element_line(muster_force_unit_element(force, index));
}

bool muster_force_is_record(const MusterForce *force)
{
    return muster_element_is(force->root, "record");
}

int muster_force_kill_count(const MusterForce *force)
{
    return (int)force->kills->len;
}

const MusterKill *muster_force_kill(const MusterForce *force, int position)
{
    if (position < 0 || (guint)position >= force->kills->len)
        return NULL;
    return &g_array_index(force->kills, MusterKill, position);
}

guint muster_force_watch(MusterForce *force, MusterForceFunc func, gpointer data)
{
    GHook *hook = g_hook_alloc(&force->watchers);

    hook->func = (gpointer)func;
    hook->data = data;
    g_hook_append(&force->watchers, hook);
    return (guint)hook->hook_id;
}

void muster_force_unwatch(MusterForce *force, guint watch)
{
    g_hook_destroy(&force->watchers, watch);
}
