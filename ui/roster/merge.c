#include "config.h"

#include "roster/merge.h"

#include "common/compat.h"
#include "session/loading.h"

#include <glib/gi18n-lib.h>

#define SESSION_KEY "merge-session"

typedef struct {
    MusterSession *session;
    GtkWidget *window;
} Merge;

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
    g_autoptr(GArray) added =
        other ? muster_force_merge(muster_session_get_force(session), other, &error) : NULL;
    muster_session_report(session, _("Could Not Add the Units"), error);
    if (!added)
        return;
    int count = (int)added->len;
    muster_session_select(session, (int *)added->data, count, MUSTER_NO_UNIT);
    muster_session_toast_undo(session, ngettext("Added %'d unit", "Added %'d units", count), count);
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

static void chosen_cb(gpointer window, GFile *file)
{
    g_autoptr(MusterSession) session = g_object_steal_data(window, SESSION_KEY);
    if (session && file)
        muster_merge_file(session, window, file);
}

void muster_merge_choose(MusterSession *session, GtkWidget *window)
{
    GFile *file = muster_session_get_file(session);
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    g_object_set_data_full(G_OBJECT(window), SESSION_KEY, g_object_ref(session), g_object_unref);
    muster_choose_file(window,
                       &(MusterFileChoice){MUSTER_CHOOSE_FILE, _("Add Units From File"), _("Unit Lists"),
                                           "mul", NULL, folder},
                       chosen_cb);
}
