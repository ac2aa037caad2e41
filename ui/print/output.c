#include "config.h"

#include "print/output.h"

#include <glib/gi18n-lib.h>
#include <muster/roster.h>

/* A longer PDF says that it has started. */
#define QUICK_PAGES 50

typedef struct {
    MusterPaper *paper;
    GFile *file;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;

    muster_paper_unref(saving->paper);
    g_object_unref(saving->file);
    g_free(saving);
}

static void write_pdf(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Saving *saving = data;
    GError *error = NULL;

    if (muster_paper_write_pdf(saving->paper, saving->file, NULL, NULL, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterSession) session = data;
    const Saving *saving = g_task_get_task_data(G_TASK(result));
    g_autofree char *path = g_file_get_parse_name(saving->file), *name = g_path_get_basename(path);
    g_autoptr(GError) error = NULL;

    if (g_task_propagate_boolean(G_TASK(result), &error))
        muster_session_toast(session, _("Saved “%s”"), name);
    muster_session_report(session, _("Could Not Save the PDF"), error);
    g_application_release(g_application_get_default());
}

void muster_print_to_file(MusterSession *session, MusterPaper *paper, GFile *file)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, g_object_ref(session));
    Saving saving = {muster_paper_ref(paper), g_object_ref(file)};
    int pages = muster_paper_page_count(paper);

    if (pages > QUICK_PAGES)
        muster_session_toast(
            session, g_dngettext(GETTEXT_PACKAGE, "Saving %d page…", "Saving %d pages…", pages), pages);
    /* Closing the last window does not cut it short. */
    g_application_hold(g_application_get_default());
    g_task_set_task_data(task, g_memdup2(&saving, sizeof saving), saving_free);
    g_task_run_in_thread(task, write_pdf);
}

static void draw_page_cb(GtkPrintOperation *operation, GtkPrintContext *context, int page, MusterPaper *paper)
{
    muster_paper_paint(paper, gtk_print_context_get_cairo_context(context), page,
                       gtk_print_context_get_width(context), gtk_print_context_get_height(context));
}

static void done_cb(GtkPrintOperation *operation, GtkPrintOperationResult result, MusterSession *session)
{
    g_autoptr(GError) error = NULL;

    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    muster_session_report(session, _("Could Not Print"), error);
}

void muster_print_to_printer(MusterSession *session, GtkWindow *window, MusterPaper *paper)
{
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    g_autofree char *name = muster_session_dup_name(session);
    GtkPaperSize *size = gtk_paper_size_new(
        muster_paper_size(paper) == MUSTER_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

    gtk_page_setup_set_paper_size(setup, size);
    gtk_paper_size_free(size);
    /* Asynchronously, GTK draws one page at a time between frames. */
    g_object_set(operation, "default-page-setup", setup, "job-name", name, "n-pages",
                 muster_paper_page_count(paper), "use-full-page", TRUE, "unit", GTK_UNIT_POINTS,
                 "embed-page-setup", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);
    g_object_set_data_full(G_OBJECT(operation), "paper", muster_paper_ref(paper),
                           (GDestroyNotify)muster_paper_unref);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page_cb), paper);
    g_signal_connect_object(operation, "done", G_CALLBACK(done_cb), session, 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void muster_copy_roster(MusterSession *session, GtkWidget *window)
{
    MusterForce *force = muster_session_get_force(session);
    int count = muster_force_unit_count(force);
    g_autofree int *units =
        muster_session_count_selected(session) > 1 ? muster_session_dup_selection(session, &count) : NULL;
    g_autofree char *title = muster_session_dup_name(session);
    g_autofree char *text = muster_roster_dup_text(force, units, count, title);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    muster_session_toast(
        session,
        g_dngettext(GETTEXT_PACKAGE, "Copied a roster of %d unit", "Copied a roster of %d units", count),
        count);
}
