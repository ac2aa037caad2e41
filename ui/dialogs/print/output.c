#include "config.h"

#include "dialogs/print/output.h"

#include "session/files.h"

#include <glib/gi18n-lib.h>
#include <muster/roster.h>

/* A longer PDF says that it has started. */
#define QUICK_PAGES 50

static gboolean write_pdf(gpointer paper, GFile *file, GError **error)
{
    return muster_paper_write_pdf(paper, file, NULL, NULL, NULL, error);
}

void muster_print_to_file(MusterSession *session, MusterPaper *paper, GFile *file)
{
    int pages = muster_paper_page_count(paper);

    if (pages > QUICK_PAGES)
        muster_session_toast(
            session, g_dngettext(GETTEXT_PACKAGE, "Saving %d page…", "Saving %d pages…", pages), pages);
    muster_session_export(session, file,
                          &(MusterExport){write_pdf, muster_paper_ref(paper),
                                          (GDestroyNotify)muster_paper_unref, _("Saved “%s”"),
                                          _("Could Not Save the PDF")});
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
