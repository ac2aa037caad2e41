#include "config.h"

#include "panes/roster/totals.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/typed-number.h"

#include <glib/gi18n-lib.h>
#include <muster/strike-wording.h>
#include <muster/wording.h>

struct _MusterTotalsPanel {
    GtkBox parent_instance;

    GtkLabel *total, *counts, *cost, *points, *budget_label, *edition_label;
    GtkProgressBar *meter;
    GtkMenuButton *budget_button, *edition_button;
    GtkSpinButton *budget_entry;

    MusterSession *session;
    GMenu *editions;
};

G_DEFINE_FINAL_TYPE(MusterTotalsPanel, muster_totals_panel, GTK_TYPE_BOX)

static void show_counts(MusterTotalsPanel *self, const MusterTotals *totals)
{
    int units = totals->scored + totals->unscored;
    g_autoptr(GString) text = g_string_new(NULL);
    if (muster_force_is_record(muster_session_get_force(self->session)))
        g_string_printf(text, ngettext("%'d survivor", "%'d survivors", units), units);
    else
        g_string_printf(text, ngettext("%'d unit", "%'d units", units), units);
    g_string_append(text, " · ");
    if (totals->unscored > 0)
        g_string_append_printf(text, ngettext("%'d unscored", "%'d unscored", totals->unscored),
                               totals->unscored);
    else
        g_string_append_printf(text, _("%'.0f t"), totals->tons);
    muster_label_show(self->counts, text->str);
    muster_widget_set_css_class(self->counts, "warning", totals->unscored > 0);
    muster_widget_set_css_class(self->counts, "dim-label", totals->unscored == 0);
}

static void show_budget(MusterTotalsPanel *self, int total)
{
    int budget = muster_session_get_budget(self->session);
    gboolean over = budget > 0 && total > budget;
    g_autofree char *text = NULL;
    if (over)
        /* Translators: how far a force's value is above its budget, then the budget */
        text = g_strdup_printf(_("%'d over %'d"), total - budget, budget);
    else if (budget > 0)
        text = g_strdup_printf(_("%'d left of %'d"), budget - total, budget);
    muster_label_show(self->budget_label, text ? text : _("No budget"));
    muster_name_by_content(self->budget_button);
    muster_widget_set_css_class(self, "over-budget", over);
    gtk_widget_set_visible(GTK_WIDGET(self->meter), budget > 0);
    if (budget > 0)
        gtk_progress_bar_set_fraction(self->meter, MIN(1.0, (double)total / budget));
}

static void refresh(gpointer widget)
{
    MusterTotalsPanel *self = widget;
    const MusterForce *force = muster_session_get_force(self->session);
    MusterTotals totals = muster_force_own_totals(force);
    g_autofree char *total = g_strdup_printf("%'d", totals.bv);
    muster_label_show(self->total, total);
    muster_label_show(self->edition_label, muster_edition_label(muster_force_edition(force)));
    muster_name_by_content(self->edition_button);
    g_autofree char *cost = muster_dup_c_bills(totals.cost.loaded);
    muster_label_show(self->cost, cost);
    g_autofree char *points = muster_strike_dup_points(totals.points);
    muster_label_show(self->points, points);
    show_counts(self, &totals);
    show_budget(self, totals.bv);
}

/* Each edition is offered with the total that it would give. */
static void fill_editions(GtkMenuButton *button, gpointer data)
{
    MusterTotalsPanel *self = data;
    g_menu_remove_all(self->editions);
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        int total = muster_force_own_total_under(muster_session_get_force(self->session), edition, NULL);
        /* Translators: a rules edition, and the battle value of the force under it */
        g_autofree char *label = g_strdup_printf(_("%s: %'d BV"), muster_edition_label(edition), total);
        muster_menu_append(self->editions, label, "win.edition",
                           g_variant_new_string(muster_edition_key(edition)));
    }
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(self->editions));
}

static void budget_entered_cb(MusterTotalsPanel *self)
{
    gtk_spin_button_update(self->budget_entry);
    gtk_menu_button_popdown(self->budget_button);
}

static void budget_cleared_cb(MusterTotalsPanel *self)
{
    gtk_spin_button_set_value(self->budget_entry, 0);
    gtk_menu_button_popdown(self->budget_button);
}

static void muster_totals_panel_finalize(GObject *object)
{
    MusterTotalsPanel *self = MUSTER_TOTALS_PANEL(object);
    g_object_unref(self->editions);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_totals_panel_parent_class)->finalize(object);
}

static void muster_totals_panel_class_init(MusterTotalsPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_totals_panel_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/panes/roster/totals.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, total);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, counts);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, cost);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, points);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, meter);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, budget_label);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, budget_button);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, budget_entry);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, edition_label);
    gtk_widget_class_bind_template_child(widget_class, MusterTotalsPanel, edition_button);
    gtk_widget_class_bind_template_callback(widget_class, budget_entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, budget_cleared_cb);
}

static void muster_totals_panel_init(MusterTotalsPanel *self)
{
    self->editions = g_menu_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_spin_button_accept_grouping(self->budget_entry);
    gtk_menu_button_set_create_popup_func(self->edition_button, fill_editions, self, NULL);
    g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->budget_entry)), "activate",
                             G_CALLBACK(budget_entered_cb), self);
}

GtkWidget *muster_totals_panel_new(MusterSession *session)
{
    MusterTotalsPanel *self = g_object_new(MUSTER_TYPE_TOTALS_PANEL, NULL);
    self->session = g_object_ref(session);
    g_object_bind_property(session, "budget", self->budget_entry, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    muster_session_follow(session, GTK_WIDGET(self),
                          MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_PREVIEWS | MUSTER_FOLLOW_BUDGET, refresh);
    return GTK_WIDGET(self);
}
