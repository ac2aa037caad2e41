#include "config.h"

#include "session/entry-load.h"

#include <glib/gi18n-lib.h>

static void load_design(GTask *task, gpointer source, gpointer library, GCancellable *cancellable)
{
    GError *error = NULL;
    const MusterDesign *design =
        muster_library_load(library, g_object_get_data(G_OBJECT(task), "entry"), &error);
    if (design)
        g_task_return_pointer(task, (gpointer)design, NULL);
    else
        g_task_return_error(task, error);
}

void muster_entry_load(MusterLibrary *library, const MusterEntry *entry, GAsyncReadyCallback done,
                       gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, data);
    g_task_set_task_data(task, muster_library_ref(library), (GDestroyNotify)muster_library_unref);
    g_object_set_data(G_OBJECT(task), "entry", (gpointer)entry);
    g_task_run_in_thread(task, load_design);
}

const MusterDesign *muster_entry_load_finish(GAsyncResult *result, const MusterEntry **entry, GError **error)
{
    if (entry)
        *entry = g_object_get_data(G_OBJECT(result), "entry");
    return g_task_propagate_pointer(G_TASK(result), error);
}

static void add_loaded_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterSession) session = data;
    g_autoptr(GError) error = NULL;
    const MusterDesign *design = muster_entry_load_finish(result, NULL, &error);
    const MusterUnit *current = muster_session_get_current(session);
    if (design)
        muster_session_add_design(session, design, current ? current->index : MUSTER_NO_UNIT);
    muster_session_report(session, _("Could Not Add the Unit"), error);
}

void muster_entry_add_to_force(MusterSession *session, MusterLibrary *library, const MusterEntry *entry)
{
    muster_entry_load(library, entry, add_loaded_cb, g_object_ref(session));
}
