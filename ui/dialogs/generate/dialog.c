#include "config.h"

#include "dialogs/generate/dialog.h"

#include "common/controls.h"
#include "common/discard.h"
#include "common/focus-keeper.h"
#include "common/focus.h"
#include "common/pace.h"
#include "common/signals.h"
#include "dialogs/generate/form.h"
#include "dialogs/generate/recruit-row.h"
#include "session/work.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>

#define EVERY_UNLOCKED (-1)
/* Rows are dear, so of a larger force only the last units, which are the new ones, are listed. */
#define MOST_ROWS 48
#define ROWS_IN_A_FRAME 8

struct _MusterGenerateDialog {
    AdwWindow parent_instance;

    AdwBin *side;
    GtkLabel *total, *remark, *problem, *unlisted;
    GtkListBox *list;
    GtkWidget *reroll;

    MusterSession *session; /* NULL once the dialog has closed */
    MusterGenerateForm *form;
    MusterProposal *proposal; /* what is shown; NULL until there is a library */
    gboolean meets_request;
    gboolean rolling, outdated; /* one roll runs at a time, and an outdated one is followed by another */
};

G_DEFINE_FINAL_TYPE(MusterGenerateDialog, muster_generate_dialog, ADW_TYPE_WINDOW)

typedef struct {
    MusterProposal *from;
    MusterGenerateRequest request;
    GPtrArray *designs;
    MusterEvent *event;
    int position;
    GWeakRef dialog; /* which may close meanwhile */
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->event, muster_event_unref);
    g_weak_ref_clear(&job->dialog);
    g_ptr_array_unref(job->designs);
    muster_proposal_free(job->from);
    g_free(job);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;
    MusterProposal *proposal = job->position == EVERY_UNLOCKED
                                   ? muster_proposal_roll(job->from, &job->request, &error)
                                   : muster_proposal_reroll(job->from, job->position, &job->request, &error);
    if (proposal)
        g_task_return_pointer(task, proposal, (GDestroyNotify)muster_proposal_free);
    else
        g_task_return_error(task, error);
}

static int count_new_units(const MusterProposal *proposal)
{
    int count = 0;
    for (int i = 0; i < muster_proposal_count(proposal); i++)
        count += muster_proposal_recruit(proposal, i)->unit == MUSTER_NO_UNIT;
    return count;
}

static void enable_apply(MusterGenerateDialog *self)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "generate.apply",
                                  self->meets_request && !self->rolling &&
                                      count_new_units(self->proposal) > 0);
}

static int count_unlisted(const MusterGenerateDialog *self)
{
    return self->proposal ? MAX(muster_proposal_count(self->proposal) - MOST_ROWS, 0) : 0;
}

static gboolean add_row(gpointer dialog, guint position)
{
    MusterGenerateDialog *self = dialog;
    if (!self->proposal || (int)position >= MIN(muster_proposal_count(self->proposal), MOST_ROWS))
        return FALSE;
    gtk_list_box_append(self->list, g_object_new(MUSTER_TYPE_RECRUIT_ROW, NULL));
    return TRUE;
}

/* Rows are used again, so that the focus stays on the button that was pressed. */
static void show_rows(MusterGenerateDialog *self)
{
    int unlisted = count_unlisted(self);
    int count = self->proposal ? muster_proposal_count(self->proposal) - unlisted : 0;
    g_autofree char *note = g_strdup_printf(
        ngettext("%'d earlier unit is not listed", "%'d earlier units are not listed", unlisted), unlisted);
    muster_label_show(self->unlisted, unlisted > 0 ? note : NULL);

    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->list, count)))
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    int made = 0;
    while (gtk_list_box_get_row_at_index(self->list, made))
        made++;
    muster_pace(self, add_row, made, ROWS_IN_A_FRAME);
    gtk_list_box_invalidate_headers(self->list);
}

/* As a header function this runs for every row, whenever the headers are invalidated. */
static void show_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    MusterGenerateDialog *self = data;
    int position = count_unlisted(self) + gtk_list_box_row_get_index(row);
    if (self->session && self->proposal && position < muster_proposal_count(self->proposal))
        muster_recruit_row_show(MUSTER_RECRUIT_ROW(row), muster_session_get_holder(self->session),
                                self->proposal, position);
}

/* Caller frees. */
static char *dup_remark(const MusterGenerateDialog *self)
{
    if (!self->meets_request)
        return NULL;
    GString *remark = g_string_new(muster_stop_reason_label(muster_proposal_stop_reason(self->proposal)));
    for (const char *const *note = muster_proposal_notes(self->proposal); *note; note++)
        g_string_append_printf(remark, " %s", *note);
    return g_string_free(remark, FALSE);
}

static void show_proposal(MusterGenerateDialog *self, const GError *problem)
{
    int count = self->proposal ? muster_proposal_count(self->proposal) : 0;
    g_autofree char *remark = dup_remark(self);
    g_autofree char *total =
        self->meets_request ? g_strdup_printf(ngettext("%'d BV in %'d Unit", "%'d BV in %'d Units", count),
                                              muster_proposal_total(self->proposal), count)
                            : g_strdup(problem ? _("No Such Force") : _("Reading the Library…"));
    gtk_label_set_text(self->total, total);
    muster_label_show(self->remark, remark);
    muster_label_show(self->problem, problem ? problem->message : NULL);
    muster_widget_set_css_class(self->list, "dim-label", !self->meets_request);
    show_rows(self);
    enable_apply(self);
}

static void roll(MusterGenerateDialog *self, int position);

static void rolled_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterProposal) proposal = g_task_propagate_pointer(G_TASK(result), &error);
    Job *job = g_task_get_task_data(G_TASK(result));
    g_autoptr(MusterGenerateDialog) self = g_weak_ref_get(&job->dialog);
    if (!self || !self->session)
        return;
    self->rolling = FALSE;
    if (self->outdated) {
        roll(self, EVERY_UNLOCKED);
        return;
    }
    /* When one unit has no substitute, the force is as good as it was. */
    self->meets_request = proposal || (self->meets_request && job->position != EVERY_UNLOCKED);
    if (proposal) {
        muster_proposal_free(self->proposal);
        self->proposal = g_steal_pointer(&proposal);
    }
    show_proposal(self, error);
}

static void roll(MusterGenerateDialog *self, int position)
{
    MusterGenerateRequest request;
    self->outdated = self->rolling;
    GPtrArray *designs = self->session && self->proposal && !self->rolling
                             ? muster_generate_form_read(self->form, &request)
                             : NULL;
    if (!designs)
        return;
    Job *job = g_new(Job, 1);
    *job = (Job){muster_proposal_copy(self->proposal), request, designs,
                 request.event ? muster_event_ref((MusterEvent *)request.event) : NULL, position};
    g_weak_ref_init(&job->dialog, self);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, rolled_cb, NULL);
    g_task_set_task_data(task, job, job_free);
    self->rolling = TRUE;
    enable_apply(self);
    g_task_run_in_thread(task, run_job);
}

static void roll_unlocked(MusterGenerateDialog *self)
{
    roll(self, EVERY_UNLOCKED);
}

static void start_over(gpointer dialog)
{
    MusterGenerateDialog *self = dialog;
    const MusterForce *force = muster_session_get_force(self->session);
    g_clear_pointer(&self->proposal, muster_proposal_free);
    self->proposal = muster_force_library(force) ? muster_proposal_new(force) : NULL;
    self->meets_request = FALSE;
    show_proposal(self, NULL);
    roll_unlocked(self);
}

static void reroll_action(GtkWidget *widget, const char *name, GVariant *position)
{
    MusterGenerateDialog *self = MUSTER_GENERATE_DIALOG(widget);
    if (position && self->rolling)
        return;
    muster_generate_form_pick_seed(self->form);
    roll(self, position && self->meets_request ? g_variant_get_int32(position) : EVERY_UNLOCKED);
}

static void toggle_lock_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterGenerateDialog *self = MUSTER_GENERATE_DIALOG(widget);
    int position = g_variant_get_int32(parameter);
    muster_proposal_set_locked(self->proposal, position,
                               !muster_proposal_recruit(self->proposal, position)->locked);
    show_rows(self);
    if (self->rolling || !self->meets_request)
        roll_unlocked(self);
}

static void let_go(MusterGenerateDialog *self)
{
    if (self->session) {
        g_signal_handlers_disconnect_by_data(self->session, self);
        muster_list_box_discard_rows(self->list);
    }
    g_clear_object(&self->session);
    g_clear_pointer(&self->proposal, muster_proposal_free);
}

static gboolean add_units(MusterWork *work)
{
    return muster_proposal_apply(work->data, work->force, &work->error);
}

/* Its number is how many are new. */
static void units_added(MusterWork *work)
{
    muster_session_toast_undo(
        work->session, ngettext("Generated %'d unit", "Generated %'d units", work->number), work->number);
}

static void apply_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterGenerateDialog *self = MUSTER_GENERATE_DIALOG(widget);
    g_autoptr(MusterSession) session = g_object_ref(self->session);
    MusterProposal *proposal = g_steal_pointer(&self->proposal);
    int count = count_new_units(proposal);

    let_go(self);
    gtk_window_destroy(GTK_WINDOW(self));
    muster_session_work(session,
                        &(MusterWork){add_units, units_added, _("Could Not Add the Units"),
                                      .whole_list = TRUE, .other_units = count, .number = count,
                                      .data = proposal, .free_data = (GDestroyNotify)muster_proposal_free});
}

void muster_generate_dialog_show(MusterSession *session, GtkWidget *window)
{
    MusterGenerateDialog *self = g_object_new(MUSTER_TYPE_GENERATE_DIALOG, "transient-for", window, NULL);
    self->session = g_object_ref(session);
    self->form = muster_generate_form_new(session);
    adw_bin_set_child(self->side, GTK_WIDGET(self->form));
    muster_listen(self->form, "changed", G_CALLBACK(roll_unlocked), self);
    muster_listen(session, "list-changed", G_CALLBACK(start_over), self);
    muster_listen(session, "units-changed", G_CALLBACK(start_over), self);
    show_proposal(self, NULL);
    muster_session_when_free(session, self, start_over);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->reroll);
}

static void muster_generate_dialog_dispose(GObject *object)
{
    let_go(MUSTER_GENERATE_DIALOG(object));
    G_OBJECT_CLASS(muster_generate_dialog_parent_class)->dispose(object);
}

static void muster_generate_dialog_class_init(MusterGenerateDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_generate_dialog_dispose;
    gtk_widget_class_install_action(widget_class, "generate.apply", NULL, apply_action);
    gtk_widget_class_install_action(widget_class, "generate.reroll", NULL, reroll_action);
    gtk_widget_class_install_action(widget_class, "generate.reroll-unit", "i", reroll_action);
    gtk_widget_class_install_action(widget_class, "generate.toggle-lock", "i", toggle_lock_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_r, GDK_CONTROL_MASK, "generate.reroll", NULL);

    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/generate/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, side);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, total);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, unlisted);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, list);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateDialog, reroll);
}

static void muster_generate_dialog_init(MusterGenerateDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_focus_keep(GTK_WINDOW(self));
    gtk_list_box_set_header_func(self->list, show_row, self, NULL);
}
