#include "config.h"

#include "dialogs/fit/dialog.h"

#include "common/blank-list.h"
#include "common/compat.h"
#include "common/controls.h"
#include "common/discard.h"
#include "common/signals.h"
#include "common/typed-number.h"
#include "dialogs/fit/row.h"
#include "session/work.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>

/* The search grows with the square of the list. */
#define MOST_QUICK_UNITS 16

struct _MusterFitDialog {
    AdwWindow parent_instance;

    GtkSpinButton *budget, *best, *worst, *gap;
    GtkLabel *figure, *change, *remark, *event;
    GtkListView *list;

    MusterSession *session;
    MusterFit *fit;    /* NULL if the limits allow none, and while it is being worked out */
    gboolean outdated; /* the limits or the force have changed since it was made */
    gboolean acceptable;
    GArray *keys;       /* of the units, which can be locked while a worker has the force */
    GHashTable *locked; /* some of those */
    GPtrArray *items;   /* the GtkListItem of each row on show */
};

G_DEFINE_FINAL_TYPE(MusterFitDialog, muster_fit_dialog, ADW_TYPE_WINDOW)

static gboolean is_locked(MusterFitDialog *self, const MusterUnit *unit)
{
    return g_hash_table_contains(self->locked, GUINT_TO_POINTER(unit->key));
}

static void show_item(gpointer item, gpointer data)
{
    MusterFitDialog *self = data;
    if (muster_session_is_working(self->session))
        return;
    const MusterUnit *unit =
        muster_force_unit(muster_session_get_force(self->session), (int)gtk_list_item_get_position(item));
    if (unit)
        muster_fit_row_show(MUSTER_FIT_ROW(gtk_list_item_get_child(item)), unit,
                            self->fit ? muster_fit_unit(self->fit, unit->index) : NULL,
                            is_locked(self, unit));
}

static void setup_row_cb(MusterFitDialog *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    muster_list_item_pass_focus(item);
    muster_list_item_set_row(item, g_object_new(MUSTER_TYPE_FIT_ROW, NULL));
}

static void bind_row_cb(MusterFitDialog *self, GtkListItem *item)
{
    g_ptr_array_add(self->items, item);
    show_item(item, self);
}

static void unbind_row_cb(MusterFitDialog *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->items, item);
}

static char *dup_remark(const MusterFit *fit, int cap)
{
    int changes = muster_fit_count_changes(fit), left = cap - muster_fit_total(fit);
    GString *remark = g_string_new(NULL);
    if (changes == 0)
        g_string_assign(remark, _("No crew changes."));
    else
        g_string_printf(remark, ngettext("%'d crew changes.", "%'d crews change.", changes), changes);
    g_string_append_c(remark, ' ');
    if (left == 0)
        g_string_append(remark, _("The budget is met exactly."));
    else if (muster_fit_is_closest(fit))
        g_string_append_printf(remark, _("%'d is left, and no skills within the limits come closer."), left);
    else
        g_string_append_printf(remark, _("%'d is left."), left);
    return g_string_free(remark, FALSE);
}

static void start_planning(gpointer dialog);

static void show_plan(MusterFitDialog *self, const GError *error)
{
    MusterTotals now = muster_force_own_totals(muster_session_get_force(self->session));
    g_autofree char *figure = g_strdup_printf("%'d", self->fit ? muster_fit_total(self->fit) : now.bv);
    g_autofree char *remark =
        error ? g_strdup(error->message) : dup_remark(self->fit, muster_spin_button_read(self->budget));
    g_autoptr(GString) change = g_string_new(NULL);
    g_string_printf(change, _("BV, from %'d now"), now.bv);
    if (now.unscored > 0)
        g_string_append_printf(
            change, ngettext(", without %'d unscored unit", ", without %'d unscored units", now.unscored),
            now.unscored);
    muster_label_show(self->figure, figure);
    muster_label_show(self->change, change->str);
    muster_label_show(self->remark, remark);
    muster_widget_set_css_class(self->remark, "error", error != NULL);
    self->acceptable = !error && muster_fit_count_changes(self->fit) > 0;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "fit.apply",
                                  self->acceptable ||
                                      muster_session_will_call(self->session, self, start_planning));
    g_ptr_array_foreach(self->items, show_item, self);
}

typedef struct {
    MusterFit *fit; /* NULL if one is to be made */
    MusterFitLimits limits;
    GError *refusal;
} Planning;

static gboolean work_out_plan(MusterWork *work)
{
    Planning *planning = work->data;
    if (!planning->fit)
        planning->fit = muster_fit_new(work->force, &planning->limits, &planning->refusal);
    if (planning->fit)
        muster_fit_aim(planning->fit, work->number, &planning->refusal);
    return TRUE;
}

static void take_plan(MusterWork *work)
{
    MusterFitDialog *self = work->owner;
    Planning *planning = work->data;
    g_autoptr(GError) refusal = planning->refusal;
    self->fit = planning->fit;
    show_plan(self, refusal);
}

static void start_planning(gpointer dialog)
{
    MusterFitDialog *self = dialog;
    MusterForce *force = muster_session_get_force(self->session);
    int *locked = g_new(int, muster_force_unit_count(force) + 1);
    MusterFitLimits limits = {muster_spin_button_read(self->best), muster_spin_button_read(self->worst),
                              muster_spin_button_read(self->gap), muster_session_get_event(self->session),
                              locked};
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        if (is_locked(self, muster_force_unit(force, i)))
            locked[limits.locked_count++] = i;
    }
    Planning planning = {g_steal_pointer(&self->fit), limits};
    if (self->outdated)
        g_clear_pointer(&planning.fit, muster_fit_free);
    self->outdated = FALSE;
    muster_session_work(self->session,
                        &(MusterWork){work_out_plan, take_plan,
                                      .slow = muster_force_unit_count(force) > MOST_QUICK_UNITS,
                                      .owner = self, .number = muster_spin_button_read(self->budget),
                                      .data = g_memdup2(&planning, sizeof planning), .free_data = g_free,
                                      .units = locked, .count = limits.locked_count});
}

static void aim(MusterFitDialog *self)
{
    if (!self->session)
        return;
    /* Enter may come before the plan, and then waits for it. */
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "fit.apply", TRUE);
    muster_session_when_free(self->session, self, start_planning);
}

static void plan(MusterFitDialog *self)
{
    self->outdated = TRUE;
    g_clear_pointer(&self->fit, muster_fit_free);
    aim(self);
}

static void list_units(MusterFitDialog *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    g_array_set_size(self->keys, 0);
    for (int i = 0; i < muster_force_unit_count(force); i++)
        g_array_append_vals(self->keys, &muster_force_unit(force, i)->key, 1);
    plan(self);
    muster_list_view_show_blanks(self->list, self->keys->len);
}

static void lock_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterFitDialog *self = MUSTER_FIT_DIALOG(widget);
    int index;
    gboolean locked;
    g_variant_get(parameter, "(ib)", &index, &locked);
    gpointer key = GUINT_TO_POINTER(g_array_index(self->keys, guint, index));
    if (locked)
        g_hash_table_add(self->locked, key);
    else
        g_hash_table_remove(self->locked, key);
    plan(self);
}

static gboolean change_crews(MusterWork *work)
{
    return muster_fit_apply(work->data, &work->error);
}

static void crews_changed(MusterWork *work)
{
    int changes = muster_fit_count_changes(work->data);
    muster_session_set_budget(work->session, work->number);
    muster_session_toast_undo(
        work->session,
        ngettext("Changed %'d crew, for a total of %'d", "Changed %'d crews, for a total of %'d", changes),
        changes, muster_fit_total(work->data));
}

static void apply(gpointer dialog)
{
    MusterFitDialog *self = dialog;
    g_autoptr(MusterSession) session = g_object_ref(self->session);
    if (!self->acceptable)
        return;
    MusterWork work = {change_crews,
                       crews_changed,
                       _("Could Not Change the Crews"),
                       .whole_list = TRUE,
                       .number = muster_spin_button_read(self->budget),
                       .data = g_steal_pointer(&self->fit),
                       .free_data = (GDestroyNotify)muster_fit_free};

    g_signal_handlers_disconnect_by_data(session, self);
    gtk_window_destroy(GTK_WINDOW(self));
    muster_session_work(session, &work);
}

static void apply_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_when_settled(MUSTER_FIT_DIALOG(widget)->session, widget, apply);
}

/* The limits start as the event's, which hold in any case. */
static void show_event(MusterFitDialog *self, const MusterEvent *event)
{
    const struct {
        GtkSpinButton *spin;
        MusterEventRule rule;
    } limits[] = {{self->best, MUSTER_EVENT_BEST_SKILL},
                  {self->worst, MUSTER_EVENT_WORST_SKILL},
                  {self->gap, MUSTER_EVENT_MAX_SKILL_GAP}};
    g_autofree char *note = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        int limit = muster_event_get(event, limits[i].rule);
        if (limit == MUSTER_EVENT_ANY)
            continue;
        gtk_spin_button_set_value(limits[i].spin, limit);
        if (!note)
            note = g_strdup_printf(_("Skills also keep to the rules of %s."), muster_event_title(event));
    }
    muster_label_show(self->event, note);
}

void muster_fit_dialog_show(MusterSession *session, GtkWidget *window)
{
    MusterFitDialog *self = g_object_new(MUSTER_TYPE_FIT_DIALOG, "transient-for", window, NULL);
    int budget = muster_session_get_budget(session);
    gtk_spin_button_set_value(
        self->budget, budget > 0 ? budget : muster_force_own_totals(muster_session_get_force(session)).bv);
    show_event(self, muster_session_get_event(session));
    self->session = g_object_ref(session);
    muster_listen(session, "list-changed", G_CALLBACK(list_units), self);
    muster_listen(session, "units-changed", G_CALLBACK(plan), self);
    list_units(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->budget));
}

static void entered_cb(GtkWidget *dialog)
{
    gtk_widget_activate_action(dialog, "fit.apply", NULL);
}

static void muster_fit_dialog_dispose(GObject *object)
{
    MusterFitDialog *self = MUSTER_FIT_DIALOG(object);
    g_clear_pointer(&self->fit, muster_fit_free);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_fit_dialog_parent_class)->dispose(object);
}

static void muster_fit_dialog_finalize(GObject *object)
{
    MusterFitDialog *self = MUSTER_FIT_DIALOG(object);
    g_array_unref(self->keys);
    g_hash_table_unref(self->locked);
    g_ptr_array_unref(self->items);
    G_OBJECT_CLASS(muster_fit_dialog_parent_class)->finalize(object);
}

static void muster_fit_dialog_class_init(MusterFitDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_fit_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_fit_dialog_finalize;
    gtk_widget_class_install_action(widget_class, "fit.apply", NULL, apply_action);
    gtk_widget_class_install_action(widget_class, "fit.lock", "(ib)", lock_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/fit/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, budget);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, best);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, worst);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, gap);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, figure);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, change);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, event);
    gtk_widget_class_bind_template_child(widget_class, MusterFitDialog, list);
    gtk_widget_class_bind_template_callback(widget_class, aim);
    gtk_widget_class_bind_template_callback(widget_class, plan);
    gtk_widget_class_bind_template_callback(widget_class, setup_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_row_cb);
    gtk_widget_class_bind_template_callback(widget_class, unbind_row_cb);
}

static void muster_fit_dialog_init(MusterFitDialog *self)
{
    self->keys = g_array_new(FALSE, FALSE, sizeof(guint));
    self->locked = g_hash_table_new(NULL, NULL);
    self->items = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_spin_button_accept_grouping(self->budget);
    GtkSpinButton *fields[] = {self->budget, self->best, self->worst, self->gap};
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(fields[i])), "activate",
                                 G_CALLBACK(entered_cb), self);
}
