#include "config.h"

#include "dialogs/compare/compare.h"

#include "common/file-names.h"
#include "dialogs/compare/dialog.h"
#include "session/files.h"
#include "session/snapshot.h"

#include <glib/gi18n-lib.h>

typedef struct {
    MusterSession *session;
    GtkWidget *window;
    GFile *file;
    MusterSnapshot *open;
} Job;

static void job_free(Job *job)
{
    g_object_unref(job->window);
    g_object_unref(job->session);
    g_object_unref(job->file);
    muster_snapshot_free(job->open);
    g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    g_autoptr(MusterDocument) other = muster_document_load(job->file, cancellable, &error);
    g_autoptr(MusterForce) after =
        other && muster_document_check(other, &error) ? muster_snapshot_read(job->open, NULL, &error) : NULL;
    if (!after) {
        g_task_return_error(task, error);
        return;
    }
    g_autoptr(MusterForce) before =
        muster_force_new(other, muster_force_library(after), muster_force_edition(after));
    MusterComparison *comparison = muster_compare(before, after);
    /* From here on the forces are the main thread's alone. */
    g_clear_pointer(&before, muster_force_unref);
    g_clear_pointer(&after, muster_force_unref);
    g_clear_pointer(&other, muster_document_unref);
    g_task_return_pointer(task, comparison, (GDestroyNotify)muster_comparison_free);
}

static void job_done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Job) job = data;
    MusterSession *session = job->session;
    GtkWidget *window = job->window;
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterComparison) comparison = g_task_propagate_pointer(G_TASK(result), &error);
    if (!gtk_widget_get_mapped(window))
        return;
    if (!comparison) {
        muster_session_report(session, _("Could Not Compare the Lists"), error);
        return;
    }
    GFile *own = muster_session_get_file(session);
    gboolean is_saved = own && g_file_equal(own, job->file);
    g_autofree char *before = is_saved ? g_strdup(_("As saved")) : muster_list_name(job->file);
    g_autofree char *after = is_saved ? g_strdup(_("As it is now")) : muster_session_dup_name(session);
    muster_compare_dialog_show(window, muster_session_get_holder(session), g_steal_pointer(&comparison),
                               before, after);
}

void muster_compare_with_file(MusterSession *session, GtkWidget *window, GFile *file)
{
    Job *job = g_new(Job, 1);
    *job =
        (Job){g_object_ref(session), g_object_ref(window), g_object_ref(file), muster_snapshot_take(session)};
    g_autoptr(GTask) task = g_task_new(NULL, NULL, job_done_cb, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, run_job);
}

void muster_compare_choose(MusterSession *session, GtkWidget *window)
{
    MusterFileChoice choice = {MUSTER_CHOOSE_FILE, _("Compare With"), _("Unit Lists"), "mul"};
    muster_session_choose_file(session, window, choice, muster_compare_with_file);
}

void muster_compare_with_saved(MusterSession *session, GtkWidget *window)
{
    if (muster_session_get_file(session))
        muster_compare_with_file(session, window, muster_session_get_file(session));
    else
        muster_session_toast(session, "%s", _("This list has not been saved yet"));
}
