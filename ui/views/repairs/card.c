#include "config.h"

#include "views/repairs/card.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/names.h"
#include "common/signals.h"
#include "common/unit-summary.h"
#include "views/repairs/repair-row.h"
#include "widgets/bar-chart.h"
#include "widgets/diagram.h"
#include "widgets/tab-stop.h"
#include "widgets/wrap-box.h"

#include <glib/gi18n-lib.h>
#include <muster/wording.h>

#define FIRST_ROWS 7

struct _MusterRepairCard {
    GtkBox parent_instance;

    MusterSession *session;
    guint key;
    guint64 revision; /* of the unit's element */
    GArray *repairs;  /* by location */
    int *order;       /* of the rows */
    gboolean expanded;

    GtkLabel *name, *crew, *value, *verdict, *remark, *sum;
    GtkWidget *title, *person, *body, *losses, *buttons;
    GtkCheckButton *keep;
    MusterDiagram *diagram;
    MusterBarChart *chart;
    GtkListBox *rows;
    GtkButton *more;
};

G_DEFINE_FINAL_TYPE(MusterRepairCard, muster_repair_card, GTK_TYPE_BOX)

static guint kept_changed_signal;

static const MusterUnit *shown_unit(MusterRepairCard *self)
{
    return muster_force_find_key(muster_session_get_force(self->session), self->key);
}

/* On a long list, a card shows a unit as it was until the next review is ready. NULL meanwhile. */
static const MusterUnit *unit_as_shown(MusterRepairCard *self)
{
    const MusterUnit *unit = shown_unit(self);
    return unit && muster_repair_card_is_of(self, unit) ? unit : NULL;
}

static const MusterRepair *repair_of_row(MusterRepairCard *self, int row)
{
    return &g_array_index(self->repairs, MusterRepair, self->order[row]);
}

static void tick_cb(MusterRepairCard *self, GtkCheckButton *tick)
{
    if (!gtk_check_button_get_active(tick))
        return;
    GtkWidget *row = gtk_widget_get_ancestor(GTK_WIDGET(tick), GTK_TYPE_LIST_BOX_ROW);
    const MusterUnit *unit = unit_as_shown(self);
    /* The row goes on to show the next repair. */
    gtk_check_button_set_active(tick, FALSE);
    if (!unit)
        return;
    MusterRepairJob job = {unit->index,
                           *repair_of_row(self, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)))};
    g_autofree char *title = muster_repair_dup_title(&job.repair, unit->design);
    g_autoptr(GError) error = NULL;

    if (muster_force_do_repairs(muster_session_get_force(self->session), &job, 1, &error))
        muster_session_toast_undo(self->session, _("Done: %s"), title);
    muster_session_report(self->session, _("Could Not Make the Repair"), error);
}

static AdwActionRow *ensure_row(MusterRepairCard *self, int position)
{
    GtkListBoxRow *known = gtk_list_box_get_row_at_index(self->rows, position);
    if (known)
        return ADW_ACTION_ROW(known);
    AdwActionRow *row = muster_repair_row_new();
    GtkWidget *tick =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
    muster_listen(tick, "toggled", G_CALLBACK(tick_cb), self);
    adw_action_row_add_prefix(row, tick);
    adw_action_row_set_activatable_widget(row, tick);
    gtk_list_box_append(self->rows, GTK_WIDGET(row));
    return row;
}

/* A wreck's rows only say what it lost. */
static void show_row(MusterRepairCard *self, const MusterUnit *unit, int position)
{
    AdwActionRow *row = ensure_row(self, position);
    const MusterRepair *repair = repair_of_row(self, position);
    gboolean repairable = !muster_unit_beyond_repair(unit);
    g_autofree char *needs = repairable ? muster_repair_dup_needs(repair, self->repairs, unit->design) : NULL;
    GtkWidget *tick = adw_action_row_get_activatable_widget(row);
    muster_repair_row_show(row, unit, repair, needs);
    gtk_widget_set_sensitive(tick, repairable);
    gtk_widget_set_visible(tick, repairable);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), repairable);
    gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
}

/* Rows are kept and filled again, so that the focus stays where it is as repairs are ticked off. */
static void show_rows(MusterRepairCard *self)
{
    const MusterUnit *unit = shown_unit(self);
    int total = (int)self->repairs->len,
        count = self->expanded || total <= FIRST_ROWS + 1 ? total : FIRST_ROWS;
    for (int i = 0; i < count; i++)
        show_row(self, unit, i);
    for (int i = count; gtk_list_box_get_row_at_index(self->rows, i); i++) {
        GtkWidget *spare = GTK_WIDGET(ensure_row(self, i));
        if (count > 0 && gtk_widget_is_focus(spare))
            gtk_widget_grab_focus(GTK_WIDGET(ensure_row(self, count - 1)));
        gtk_widget_set_visible(spare, FALSE);
    }
    g_autofree char *more =
        g_strdup_printf(ngettext("Show %'d More", "Show %'d More", total - count), total - count);
    gtk_button_set_label(self->more, more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), count < total);
}

/* The MusterRepairJobs for its armour, but for what would need a new frame first. Caller unrefs. */
static GArray *dup_armor_jobs(MusterRepairCard *self, const MusterUnit *unit)
{
    GArray *jobs = g_array_new(FALSE, FALSE, sizeof(MusterRepairJob));
    for (guint i = 0; i < self->repairs->len; i++) {
        MusterRepairJob job = {unit->index, g_array_index(self->repairs, MusterRepair, i)};
        if (job.repair.kind != MUSTER_REPAIR_ARMOR)
            continue;
        g_autofree char *needs = muster_repair_dup_needs(&job.repair, self->repairs, unit->design);
        if (!needs)
            g_array_append_val(jobs, job);
    }
    return jobs;
}

static void list_repairs(MusterRepairCard *self, const MusterForce *force, const MusterUnit *unit,
                         gboolean ranked)
{
    g_clear_pointer(&self->repairs, g_array_unref);
    g_free(self->order);
    self->repairs = muster_force_list_repairs(force, unit);
    self->order = muster_repairs_rank(self->repairs);

    gboolean reloadable = FALSE;
    for (guint i = 0; unit->design && i < self->repairs->len; i++) {
        const MusterRepair *repair = &g_array_index(self->repairs, MusterRepair, i);
        self->order[i] = ranked ? self->order[i] : (int)i;
        reloadable |= repair->kind == MUSTER_REPAIR_FUEL ||
                      (repair->kind == MUSTER_REPAIR_AMMUNITION &&
                       muster_condition_mount_works(unit->condition, unit->design, repair->mount));
    }
    gint64 cost = muster_repairs_cost(self->repairs);
    g_autofree char *sum = cost > 0 ? muster_dup_c_bills(cost) : NULL;
    gtk_label_set_label(self->sum, sum ? sum : "");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.reload", reloadable);
    g_autoptr(GArray) armor = dup_armor_jobs(self, unit);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "card.repair-armor", armor->len > 0);
    show_rows(self);
}

static void show_remarks(MusterRepairCard *self, const MusterUnit *unit, const MusterOutcome *outcome)
{
    const char *lost = muster_unit_beyond_repair(unit), *remark = NULL;
    g_autofree char *verdict = lost ? g_strdup_printf(_("Beyond repair. %s"), lost) : NULL;
    if (unit->unscored)
        remark = unit->is_person ? NULL : unit->unscored;
    else if (outcome->kept && muster_unit_needs_crew(unit))
        remark = _("It needs a crew before it can fight");
    else if (!lost && outcome->repairs == 0)
        remark = _("No repairs needed");
    muster_label_show(self->verdict, verdict);
    muster_label_show(self->remark, remark);
    muster_widget_set_css_class(self->remark, "warning", unit->unscored || muster_unit_needs_crew(unit));
}

static void keep_cb(MusterRepairCard *self)
{
    if (shown_unit(self))
        muster_salvage_set_kept(self->session, shown_unit(self), gtk_check_button_get_active(self->keep));
    g_signal_emit(self, kept_changed_signal, 0);
}

static guint64 revision_of(MusterRepairCard *self, const MusterUnit *unit)
{
    return muster_element_revision(
        muster_force_unit_element(muster_session_get_force(self->session), unit->index));
}

gboolean muster_repair_card_is_of(MusterRepairCard *self, const MusterUnit *unit)
{
    return self->key == unit->key && self->revision == revision_of(self, unit);
}

void muster_repair_card_show(MusterRepairCard *self, const MusterReview *review, const MusterUnit *unit,
                             gboolean ranked)
{
    const MusterOutcome *outcome = &review->outcomes[unit->index];
    g_autofree char *crew = muster_review_dup_crew(review, unit),
                    *change = muster_unit_dup_value_change(unit);
    g_autofree char *value = *change ? g_strdup_printf(_("%s BV"), change) : NULL;
    self->expanded &= self->key == unit->key;
    self->key = unit->key;
    self->revision = revision_of(self, unit);

    muster_label_show(self->name, muster_summarise_name(unit));
    muster_name(gtk_widget_get_ancestor(GTK_WIDGET(self->name), GTK_TYPE_BUTTON),
                gtk_label_get_text(self->name));
    muster_label_show(self->crew, crew);
    muster_label_show(self->value, value);
    show_remarks(self, unit, outcome);
    g_signal_handlers_block_by_func(self->keep, keep_cb, self);
    gtk_check_button_set_active(self->keep, outcome->kept);
    g_signal_handlers_unblock_by_func(self->keep, keep_cb, self);
    gtk_widget_set_visible(GTK_WIDGET(self->keep), muster_unit_is_salvageable(unit));
    gtk_widget_set_visible(self->person, unit->is_person);

    gtk_widget_set_visible(self->losses, muster_unit_beyond_repair(unit) != NULL);
    gtk_widget_set_visible(self->buttons, !muster_unit_beyond_repair(unit));
    if (outcome->repairs == 0 && muster_focus_is_in(self->body))
        gtk_widget_grab_focus(self->title);
    gtk_widget_set_visible(self->body, outcome->repairs > 0);
    if (unit->design)
        muster_diagram_show(self->diagram, unit->design, unit->condition, MUSTER_NO_REGION);
    muster_bar_chart_show(self->chart, &unit->value.attribution, unit->value.bv_fresh);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), unit->value.attribution.count > 0);
    list_repairs(self, review->force, unit, ranked);
}

static void act(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterRepairCard *self = MUSTER_REPAIR_CARD(widget);
    if (!shown_unit(self))
        return;
    gboolean reload = g_str_equal(action, "card.reload");
    int index = shown_unit(self)->index;
    g_autoptr(GError) error = NULL;
    if ((reload ? muster_force_reload_all : muster_force_restore)(muster_session_get_force(self->session),
                                                                  &index, 1, &error))
        muster_session_toast_undo(self->session, reload ? _("%s reloaded") : _("%s repaired and reloaded"),
                                  shown_unit(self)->name);
    muster_session_report(self->session, _("Could Not Make the Repair"), error);
}

static void repair_armor(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterRepairCard *self = MUSTER_REPAIR_CARD(widget);
    if (!unit_as_shown(self))
        return;
    g_autoptr(GArray) jobs = dup_armor_jobs(self, shown_unit(self));
    g_autoptr(GError) error = NULL;
    if (muster_force_do_repairs(muster_session_get_force(self->session), (MusterRepairJob *)jobs->data,
                                (int)jobs->len, &error))
        muster_session_toast_undo(self->session, _("Repaired the armour of %s"), shown_unit(self)->name);
    muster_session_report(self->session, _("Could Not Make the Repair"), error);
}

static void expand(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterRepairCard *self = MUSTER_REPAIR_CARD(widget);
    if (!unit_as_shown(self))
        return;
    self->expanded = TRUE;
    show_rows(self);
    gtk_widget_grab_focus(GTK_WIDGET(ensure_row(self, FIRST_ROWS)));
}

static void picked_cb(MusterRepairCard *self)
{
    if (!shown_unit(self))
        return;
    int index = shown_unit(self)->index;
    muster_session_select(self->session, &index, 1, index);
    muster_session_show(self->session, shown_unit(self)->is_person ? "crew" : "damage");
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-view", NULL);
}

static void edit(GtkWidget *widget, const char *action, GVariant *parameter)
{
    picked_cb(MUSTER_REPAIR_CARD(widget));
}

static void muster_repair_card_finalize(GObject *object)
{
    MusterRepairCard *self = MUSTER_REPAIR_CARD(object);
    g_clear_pointer(&self->repairs, g_array_unref);
    g_free(self->order);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_repair_card_parent_class)->finalize(object);
}

static void muster_repair_card_class_init(MusterRepairCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_repair_card_finalize;
    kept_changed_signal = muster_signal_new(class, "kept-changed", G_TYPE_NONE);
    gtk_widget_class_install_action(widget_class, "card.reload", NULL, act);
    gtk_widget_class_install_action(widget_class, "card.restore", NULL, act);
    gtk_widget_class_install_action(widget_class, "card.expand", NULL, expand);
    gtk_widget_class_install_action(widget_class, "card.repair-armor", NULL, repair_armor);
    gtk_widget_class_install_action(widget_class, "card.edit", NULL, edit);

    g_type_ensure(MUSTER_TYPE_BAR_CHART);
    g_type_ensure(MUSTER_TYPE_DIAGRAM);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    g_type_ensure(MUSTER_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/repairs/card.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, title);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, name);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, crew);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, value);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, verdict);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, sum);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, person);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, body);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, losses);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, buttons);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, keep);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, diagram);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, chart);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, rows);
    gtk_widget_class_bind_template_child(widget_class, MusterRepairCard, more);
}

static void muster_repair_card_init(MusterRepairCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_bar_chart_hide_notes(self->chart);
    muster_listen(self->keep, "toggled", G_CALLBACK(keep_cb), self);
    muster_focus_step_with_arrows(self->rows);
    muster_listen(self->diagram, "picked", G_CALLBACK(picked_cb), self);

    /* Its diagram and bars take no focus, so the keyboard would not bring them into sight. */
    GtkEventController *focus = gtk_event_controller_focus_new();
    muster_listen(focus, "enter", G_CALLBACK(muster_scroll_into_view), self);
    gtk_widget_add_controller(self->title, focus);
}

MusterRepairCard *muster_repair_card_new(MusterSession *session)
{
    MusterRepairCard *self = g_object_new(MUSTER_TYPE_REPAIR_CARD, NULL);
    self->session = g_object_ref(session);
    return self;
}
