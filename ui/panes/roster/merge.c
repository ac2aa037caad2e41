#include "config.h"

#include "panes/roster/merge.h"

#include "session/files.h"
#include "session/loading.h"
#include "session/work.h"

#include <glib/gi18n-lib.h>

typedef struct {
    MusterSession *session;
    GtkWidget *window;
} Merge;

/* Its data is the other force, and then the units that were added. */
static gboolean merge_units(MusterWork *work)
{
    g_autoptr(MusterForce) other = work->data;
    work->data = muster_force_merge(work->force, other, &work->error);
    work->free_data = (GDestroyNotify)g_array_unref;
    return work->data != NULL;
}

static void select_added(MusterWork *work)
{
    const GArray *added = work->data;
    int count = (int)added->len;
    muster_session_select(work->session, (int *)added->data, count, MUSTER_NO_UNIT);
    muster_session_toast_undo(work->session, ngettext("Added %'d unit", "Added %'d units", count), count);
}

static void loaded_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Merge *merge = data;
    g_autoptr(MusterSession) session = merge->session;
    g_autoptr(GtkWidget) window = merge->window;
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDraft) draft = NULL;
    g_autoptr(MusterForce) other = muster_load_finish(result, &draft, &error);
    if (!gtk_widget_get_mapped(window))
        return;
    MusterWork work = {merge_units, select_added, _("Could Not Add the Units"), .whole_list = TRUE};
    muster_session_report(session, work.heading, error);
    if (!other)
        return;
    work.other_units = muster_force_unit_count(other);
    work.data = g_steal_pointer(&other);
    muster_session_work(session, &work);
}

void muster_merge_file(MusterSession *session, GtkWidget *window, GFile *file)
{
    if (!muster_session_get_library(session)) {
        muster_session_toast(session, "%s", _("Units can be added once the library is ready"));
        return;
    }
    MusterSource *source = g_new0(MusterSource, 1);
    Merge *merge = g_new(Merge, 1);
    source->file = g_object_ref(file);
    *merge = (Merge){g_object_ref(session), g_object_ref(window)};
    muster_load_async(source, muster_session_get_library(session), NULL, loaded_cb, merge);
}

void muster_merge_choose(MusterSession *session, GtkWidget *window)
{
    MusterFileChoice choice = {MUSTER_CHOOSE_FILE, _("Add Units From File"), _("Unit Lists"), "mul"};
    muster_session_choose_file(session, window, choice, muster_merge_file);
}
