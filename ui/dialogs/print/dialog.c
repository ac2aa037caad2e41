#include "config.h"

#include "dialogs/print/dialog.h"

#include "common/compat.h"
#include "common/controls.h"
#include "common/focus-keeper.h"
#include "common/focus.h"
#include "common/signals.h"
#include "dialogs/print/output.h"
#include "session/snapshot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SCOPE_SELECTION 1

struct _MusterPrintDialog {
    AdwWindow parent_instance;
    GtkSwitch *roster, *sheets, *cards, *repairs;
    GtkEditable *heading;
    AdwComboRow *scope, *size;
    GtkDrawingArea *preview;
    GtkStack *stack;
    GtkLabel *position, *omissions;

    MusterSession *session;
    GCancellable *layout; /* while one is under way */
    MusterPaper *paper;
    int page;
};

G_DEFINE_FINAL_TYPE(MusterPrintDialog, muster_print_dialog, ADW_TYPE_WINDOW)

typedef struct {
    MusterSnapshot *list;
    char *title;
    int *units;
    MusterPaperOrder order;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;

    muster_snapshot_free(job->list);
    g_free(job->title);
    g_free(job->units);
    g_free(job);
}

static MusterPaperParts part_if(GtkSwitch *toggle, MusterPaperParts part)
{
    return gtk_switch_get_active(toggle) ? part : 0;
}

static char *dup_title(MusterPrintDialog *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->heading)));

    return *typed ? g_steal_pointer(&typed) : muster_session_dup_name(self->session);
}

static Job *job_new(MusterPrintDialog *self)
{
    Job *job = g_new0(Job, 1);

    job->list = muster_snapshot_take(self->session);
    job->order.title = job->title = dup_title(self);
    job->order.size = adw_combo_row_get_selected(self->size);
    job->order.parts = part_if(self->roster, MUSTER_PAPER_ROSTER) |
                       part_if(self->sheets, MUSTER_PAPER_SHEETS) | part_if(self->cards, MUSTER_PAPER_CARDS) |
                       part_if(self->repairs, MUSTER_PAPER_REPAIRS);
    if (adw_combo_row_get_selected(self->scope) == SCOPE_SELECTION)
        job->order.units = job->units = muster_session_dup_selection(self->session, &job->order.unit_count);
    return job;
}

static void lay_out(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    MusterForce *force = muster_snapshot_read(job->list, job->title, &error);
    if (!force) {
        g_task_return_error(task, error);
        return;
    }
    MusterPaper *paper = muster_paper_new(force, &job->order);
    /* The paper must be its only holder before another thread gets it. */
    muster_force_unref(force);
    g_task_return_pointer(task, paper, (GDestroyNotify)muster_paper_unref);
}

static void show_page(MusterPrintDialog *self, int page)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int count = self->paper ? muster_paper_page_count(self->paper) : 0;

    self->page = CLAMP(page, 0, MAX(count - 1, 0));
    g_autofree char *position = g_strdup_printf(_("Page %d of %d"), self->page + 1, count);
    gtk_label_set_text(self->position, position);
    gtk_stack_set_visible_child_name(self->stack, count > 0 ? "pages" : self->paper ? "empty" : "waiting");
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
    gtk_widget_action_set_enabled(widget, "paper.previous", self->page > 0);
    gtk_widget_action_set_enabled(widget, "paper.next", self->page + 1 < count);
    gtk_widget_action_set_enabled(widget, "paper.print", count > 0 && !self->layout);
    gtk_widget_action_set_enabled(widget, "paper.save", count > 0 && !self->layout);
}

static void show_omissions(MusterPrintDialog *self)
{
    const GPtrArray *omissions = muster_paper_omissions(self->paper);
    g_autoptr(GString) text = g_string_new(omissions->len > 0 ? omissions->pdata[0] : "");

    if (omissions->len > 1)
        g_string_append_printf(
            g_string_append_c(text, '\n'),
            g_dngettext(GETTEXT_PACKAGE, "%u more is left out", "%u more are left out", omissions->len - 1),
            omissions->len - 1);
    muster_label_show(self->omissions, text->str);
}

/* Once the task is cancelled, the dialog may be gone. */
static void laid_out_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    MusterPrintDialog *self = data;
    g_autoptr(GError) error = NULL;

    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return;
    gboolean is_first = !self->paper;
    g_clear_object(&self->layout);
    g_clear_pointer(&self->paper, muster_paper_unref);
    self->paper = g_task_propagate_pointer(G_TASK(result), &error);
    muster_session_report(self->session, _("Could Not Print"), error);
    if (!self->paper) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    show_omissions(self);
    show_page(self, self->page);
    if (is_first)
        gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(self)));
}

static void cancel_layout(MusterPrintDialog *self)
{
    g_cancellable_cancel(self->layout);
    g_clear_object(&self->layout);
}

static void start_layout(MusterPrintDialog *self)
{
    if (!self->session)
        return;
    cancel_layout(self);
    self->layout = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->layout, laid_out_cb, self);

    g_task_set_task_data(task, job_new(self), job_free);
    g_task_run_in_thread(task, lay_out);
    show_page(self, self->page);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    MusterPrintDialog *self = data;

    if (!self->paper || muster_paper_page_count(self->paper) == 0)
        return;
    const MusterPaperFormat *format = muster_paper_format(muster_paper_size(self->paper));
    double scale = MIN((width - 2) / format->width, (height - 2) / format->height);
    double across = floor(scale * format->width), down = floor(scale * format->height);

    cairo_translate(cr, floor((width - across) / 2), floor((height - down) / 2));
    cairo_rectangle(cr, 0, 0, across, down);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.25);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill(cr);
    muster_paper_paint(self->paper, cr, self->page, across, down);
}

static void turn_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterPrintDialog *self = MUSTER_PRINT_DIALOG(widget);

    show_page(self, self->page + (g_str_equal(name, "paper.next") ? 1 : -1));
}

static void print_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterPrintDialog *self = MUSTER_PRINT_DIALOG(widget);
    g_autoptr(MusterPaper) paper = muster_paper_ref(self->paper);
    g_autoptr(MusterSession) session = g_object_ref(self->session);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));

    gtk_window_destroy(GTK_WINDOW(self));
    muster_print_to_printer(session, window, paper);
}

static void chosen_cb(gpointer owner, GFile *file)
{
    MusterPrintDialog *self = owner;

    if (!file || !self->paper)
        return;
    muster_print_to_file(self->session, self->paper, file);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void save_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterPrintDialog *self = MUSTER_PRINT_DIALOG(widget);
    g_autoptr(GFile) folder = muster_session_dup_folder(self->session);
    g_autofree char *title = dup_title(self),
                    *suggested = g_strconcat(g_strdelimit(title, "/\\", '-'), ".pdf", NULL);

    muster_choose_file(widget,
                       &(MusterFileChoice){MUSTER_CHOOSE_SAVE, _("Save as PDF"), _("PDF Documents"), "pdf",
                                           suggested, folder},
                       chosen_cb);
}

MusterPaper *muster_print_dialog_get_paper(MusterPrintDialog *self)
{
    return self->layout ? NULL : self->paper;
}

void muster_print_dialog_show(MusterSession *session, GtkWidget *window)
{
    MusterPrintDialog *self = g_object_new(MUSTER_TYPE_PRINT_DIALOG, "transient-for", window, NULL);
    MusterForce *force = muster_session_get_force(session);
    int selected = muster_session_count_selected(session);
    gboolean is_part = selected < muster_force_unit_count(force);
    g_autofree char *name = muster_session_dup_name(session);

    gtk_editable_set_text(self->heading, name);
    gtk_widget_set_visible(GTK_WIDGET(self->scope), is_part);
    adw_combo_row_set_selected(self->scope, is_part && selected > 1 ? SCOPE_SELECTION : 0);
    adw_combo_row_set_selected(self->size, muster_paper_locale_size());
    gtk_switch_set_active(self->repairs, muster_force_is_record(force));
    self->session = g_object_ref(session);
    muster_listen(session, "list-changed", G_CALLBACK(start_layout), self);
    muster_listen(session, "units-changed", G_CALLBACK(start_layout), self);
    start_layout(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void muster_print_dialog_dispose(GObject *object)
{
    MusterPrintDialog *self = MUSTER_PRINT_DIALOG(object);

    cancel_layout(self);
    g_clear_pointer(&self->paper, muster_paper_unref);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_print_dialog_parent_class)->dispose(object);
}

static void muster_print_dialog_class_init(MusterPrintDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = muster_print_dialog_dispose;
    gtk_widget_class_install_action(widget_class, "paper.print", NULL, print_action);
    gtk_widget_class_install_action(widget_class, "paper.save", NULL, save_action);
    gtk_widget_class_install_action(widget_class, "paper.previous", NULL, turn_action);
    gtk_widget_class_install_action(widget_class, "paper.next", NULL, turn_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Up, 0, "paper.previous", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "paper.next", NULL);

    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/print/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, roster);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, sheets);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, cards);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, repairs);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, scope);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, size);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, stack);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, position);
    gtk_widget_class_bind_template_child(widget_class, MusterPrintDialog, omissions);
    gtk_widget_class_bind_template_callback(widget_class, start_layout);
}

static void muster_print_dialog_init(MusterPrintDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_focus_keep(GTK_WINDOW(self));
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
}
