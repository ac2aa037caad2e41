#include "config.h"

#include "roster/merge.h"

#include "session/loading.h"
#include "session/other-list.h"

#include <glib/gi18n-lib.h>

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

void muster_merge_choose(MusterSession *session, GtkWidget *window)
{
    MusterFileChoice choice = {MUSTER_CHOOSE_FILE, _("Add Units From File"), _("Unit Lists"), "mul"};
    muster_choose_other_list(session, window, choice, muster_merge_file);
}
