#include "config.h"

#include "views/repairs/best.h"

#include "common/controls.h"
#include "common/pace.h"
#include "common/page-window.h"
#include "common/signals.h"
#include "common/typed-number.h"
#include "views/repairs/repair-row.h"
#include "views/repairs/salvage.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

#define MOST_ROWS 60
#define ROWS_IN_A_FRAME 8
#define HALF_THE_LOSS (-1)

#define MUSTER_TYPE_BEST_REPAIRS (muster_best_repairs_get_type())
G_DECLARE_FINAL_TYPE(MusterBestRepairs, muster_best_repairs, MUSTER, BEST_REPAIRS, GtkBox)

struct _MusterBestRepairs {
    GtkBox parent_instance;

    MusterSession *session;
    GArray *jobs;
    gboolean has_limit; /* until then, it is half of what was lost */

    GtkSpinButton *limit;
    GtkListBox *rows;
    GtkLabel *note, *outcome, *total;
    GtkWidget *apply_button;
};

G_DEFINE_FINAL_TYPE(MusterBestRepairs, muster_best_repairs, GTK_TYPE_BOX)

typedef struct {
    GArray *jobs;
    MusterForecast forecast;
    int repairs; /* that there were to choose from */
} Choice;

static gboolean show_job(gpointer widget, guint position)
{
    MusterBestRepairs *self = widget;
    const MusterForce *force = muster_session_get_force(self->session);
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, (int)position));
    if (position >= MIN(self->jobs->len, MOST_ROWS))
        return FALSE;
    if (!row) {
        row = GTK_WIDGET(muster_repair_row_new());
        gtk_list_box_append(self->rows, row);
    }
    const MusterRepairJob *job = &g_array_index(self->jobs, MusterRepairJob, position);
    const MusterUnit *unit = muster_force_unit(force, job->unit);
    muster_repair_row_show(ADW_ACTION_ROW(row), unit, &job->repair, unit->name);
    return TRUE;
}

static void show_jobs(MusterBestRepairs *self, int repairs)
{
    int count = (int)self->jobs->len;
    for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->rows, count));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(spare));
    muster_pace(self, show_job, 0, ROWS_IN_A_FRAME);
    g_autofree char *rest =
        g_strdup_printf(ngettext("And %'d more", "And %'d more", count - MOST_ROWS), count - MOST_ROWS);
    const char *none =
        repairs > 0 ? _("No repair wins back value within that limit") : _("Nothing needs repair");
    muster_label_show(self->note, count == 0 ? none : count > MOST_ROWS ? rest : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), count > 0);
}

static void start_choosing(gpointer widget);

static void show_outcome(MusterBestRepairs *self, MusterForecast forecast)
{
    guint count = self->jobs->len;
    g_autofree char *cost = muster_dup_c_bills(forecast.cost);
    g_autofree char *outcome = g_strdup_printf(
        ngettext("%'u repair wins back %'d BV for %s", "%'u repairs win back %'d BV for %s", count), count,
        forecast.bv_regained, cost);
    g_autofree char *total = g_strdup_printf(_("With crews and force bonuses: %'d → %'d BV"),
                                             forecast.total_before, forecast.total_after);
    muster_label_show(self->outcome, outcome);
    muster_label_show(self->total, total);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "best.apply",
                                  count > 0 || muster_session_will_call(self->session, self, start_choosing));
}

static gboolean choose(MusterWork *work)
{
    g_autoptr(MusterReview) review = muster_salvage_review(work);
    Choice *choice = work->data;
    if (work->number == HALF_THE_LOSS)
        work->number = MAX((review->bv_fresh - review->bv_base) / 2, 0);
    choice->jobs = muster_force_best_repairs(work->force, (int *)review->kept->data, (int)review->kept->len,
                                             work->number);
    choice->forecast = muster_review_forecast(review, choice->jobs);
    choice->repairs = review->repairs;
    return TRUE;
}

static void limit_changed_cb(MusterBestRepairs *self);

static void show_choice(MusterWork *work)
{
    MusterBestRepairs *self = work->owner;
    const Choice *choice = work->data;
    g_array_unref(self->jobs);
    self->jobs = choice->jobs;
    if (!self->has_limit) {
        self->has_limit = TRUE;
        g_signal_handlers_block_by_func(self->limit, limit_changed_cb, self);
        gtk_spin_button_set_value(self->limit, work->number);
        gtk_editable_select_region(GTK_EDITABLE(self->limit), 0, -1);
        g_signal_handlers_unblock_by_func(self->limit, limit_changed_cb, self);
    }
    show_jobs(self, choice->repairs);
    show_outcome(self, choice->forecast);
}

static void start_choosing(gpointer widget)
{
    MusterBestRepairs *self = widget;
    int limit = self->has_limit ? gtk_spin_button_get_value_as_int(self->limit) : HALF_THE_LOSS;
    muster_salvage_work(self->session, (MusterWork){choose, show_choice, .owner = self, .number = limit,
                                                    .data = g_new0(Choice, 1), .free_data = g_free});
}

static void refresh(gpointer widget)
{
    MusterBestRepairs *self = widget;
    muster_pace_stop(self, show_job);
    g_array_set_size(self->jobs, 0);
    /* Enter may come before the choice, and then waits for it. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "best.apply", TRUE);
    muster_session_when_free(self->session, self, start_choosing);
}

static void limit_changed_cb(MusterBestRepairs *self)
{
    self->has_limit = TRUE;
    refresh(self);
}

static gboolean make_repairs(MusterWork *work)
{
    const GArray *jobs = work->data;
    return muster_force_do_repairs(work->force, (MusterRepairJob *)jobs->data, (int)jobs->len, &work->error);
}

static void repairs_made(MusterWork *work)
{
    guint count = ((const GArray *)work->data)->len;
    muster_session_toast_undo(work->session, ngettext("%'u repair made", "%'u repairs made", count), count);
}

static void apply(gpointer widget)
{
    MusterBestRepairs *self = widget;
    if (self->jobs->len == 0)
        return;
    g_autoptr(MusterSession) session = g_object_ref(self->session);
    MusterWork work = {make_repairs,
                       repairs_made,
                       _("Could Not Make the Repairs"),
                       .whole_list = TRUE,
                       .data = g_array_copy(self->jobs),
                       .free_data = (GDestroyNotify)g_array_unref};
    gtk_widget_activate_action(widget, "window.close", NULL);
    muster_session_work(session, &work);
}

static void apply_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_when_settled(MUSTER_BEST_REPAIRS(widget)->session, widget, apply);
}

static void muster_best_repairs_finalize(GObject *object)
{
    MusterBestRepairs *self = MUSTER_BEST_REPAIRS(object);
    g_clear_pointer(&self->jobs, g_array_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_best_repairs_parent_class)->finalize(object);
}

static void muster_best_repairs_class_init(MusterBestRepairsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_best_repairs_finalize;
    gtk_widget_class_install_action(widget_class, "best.apply", NULL, apply_action);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/repairs/best.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, apply_button);
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, limit);
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, rows);
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, note);
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, outcome);
    gtk_widget_class_bind_template_child(widget_class, MusterBestRepairs, total);
}

static void unmap_cb(MusterBestRepairs *self)
{
    muster_pace_stop(self, show_job);
}

static void muster_best_repairs_init(MusterBestRepairs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->jobs = g_array_new(FALSE, FALSE, sizeof(MusterRepairJob));
    g_signal_connect(self, "unmap", G_CALLBACK(unmap_cb), NULL);
}

/* Not a selected 0 meanwhile: X11 reports the end of that selection late, which would undo the next. */
static gboolean keep_blank_cb(MusterBestRepairs *self)
{
    return !self->has_limit;
}

void muster_best_repairs_show(MusterSession *session, GtkWidget *window)
{
    MusterBestRepairs *self = g_object_new(MUSTER_TYPE_BEST_REPAIRS, NULL);
    self->session = g_object_ref(session);
    muster_listen(self->limit, "value-changed", G_CALLBACK(limit_changed_cb), self);
    gtk_editable_set_text(GTK_EDITABLE(self->limit), "");
    g_signal_connect_swapped(self->limit, "output", G_CALLBACK(keep_blank_cb), self);
    muster_spin_button_make_eager(self->limit);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS, refresh);
    muster_page_window_show(window, _("Best Repairs"), GTK_WIDGET(self));
    gtk_window_set_default_widget(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->apply_button);
    gtk_widget_grab_focus(GTK_WIDGET(self->limit));
}
