#include "config.h"

#include "force-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

MusterForce *muster_force_new(MusterDocument *document, MusterLibrary *library, MusterEdition edition)
{
    MusterForce *force = g_new0(MusterForce, 1);

    g_atomic_ref_count_init(&force->references);
    force->document = muster_document_ref(document);
    force->library = library ? muster_library_ref(library) : NULL;
    force->edition = edition;
    force->units = g_ptr_array_new();
    force->known = g_ptr_array_new_with_free_func((GDestroyNotify)unit_free);
    force->by_element = g_hash_table_new(NULL, NULL);
    force->touched = g_ptr_array_new();
    force->touched_anywhere = true;
    force->lances = g_ptr_array_new();
    force->kills = g_array_new(FALSE, FALSE, sizeof(MusterKill));
    g_hook_list_init(&force->watchers, sizeof(GHook));
    force_follow_document(force);
    muster_document_set_listener(document, force_hear_document, force);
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
    g_atomic_ref_count_inc(&force->references);
    return force;
}

void muster_force_unref(MusterForce *force)
{
    if (!g_atomic_ref_count_dec(&force->references))
        return;
    muster_document_set_listener(force->document, NULL, NULL);
    force_drop_preview(force);
    g_clear_pointer(&force->manifest, force->free_manifest);
    g_hook_list_clear(&force->watchers);
    g_array_unref(force->kills);
    g_ptr_array_unref(force->lances);
    g_clear_pointer(&force->lances_by_id, g_hash_table_unref);
    g_hash_table_unref(force->by_element);
    g_ptr_array_unref(force->touched);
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

static void revalue_everything(MusterForce *force)
{
    force->touched_anywhere = force->list_changed = true;
    force_follow_document(force);
}

void muster_force_set_library(MusterForce *force, MusterLibrary *library)
{
    if (library == force->library)
        return;
    /* Watchers may still hold the old designs until they have been told. */
    g_autoptr(MusterLibrary) old = force->library;
    force->library = library ? muster_library_ref(library) : NULL;
    force_drop_preview(force);
    for (guint i = 0; i < force->known->len; i++) {
        Unit *unit = force->known->pdata[i];
        unit->stale = true;
        unit->built.design = NULL;
    }
    revalue_everything(force);
}

void muster_force_set_edition(MusterForce *force, MusterEdition edition)
{
    if (edition == force->edition)
        return;
    force->edition = edition;
    force_drop_preview(force);
    for (guint i = 0; i < force->known->len; i++) {
        Unit *unit = force->known->pdata[i];
        /* One that is out of the list may be from an earlier library. */
        unit->stale |= unit->shown.index == MUSTER_NO_UNIT;
        if (!unit->stale)
            unit_score(unit, edition);
    }
    revalue_everything(force);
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
    const char *uuid = attribute_text(unit->element, "unitFileUUID");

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
