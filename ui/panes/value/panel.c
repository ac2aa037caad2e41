#include "config.h"

#include "panes/value/panel.h"

#include "common/controls.h"
#include "paint/words.h"
#include "panes/value/editions.h"
#include "panes/value/working.h"
#include "widgets/bar-chart.h"
#include "widgets/card-view.h"

#include <glib/gi18n-lib.h>
#include <muster/strike-wording.h>
#include <muster/wording.h>

struct _MusterValuePanel {
    AdwBin parent_instance;

    GtkLabel *title, *remark, *edition, *cost, *points;
    GtkInscription *figure, *change;
    GtkWidget *account, *unchanged, *strike, *card_button, *card_popover;
    MusterCardView *card;
    MusterLedger *steps, *working, *cost_working;
    MusterBarChart *chart;
    GtkExpander *editions, *working_expander, *cost_expander;

    MusterSession *session;
};

G_DEFINE_FINAL_TYPE(MusterValuePanel, muster_value_panel, ADW_TYPE_BIN)

/* The selected units, added up. */
typedef struct {
    int selected;
    MusterTotals totals;
    MusterAttribution attribution;
    const MusterUnit *only; /* NULL unless exactly one is selected */
} Summary;

static int worst_first(gconstpointer a, gconstpointer b)
{
    const MusterBar *first = a, *second = b;
    return first->bv != second->bv ? first->bv - second->bv : (int)first->term - (int)second->term;
}

static Summary summarize(MusterSession *session)
{
    Summary summary = {0};
    int by_term[MUSTER_TERM_COUNT] = {0};
    g_autofree int *selection = muster_session_dup_selection(session, &summary.selected);

    for (int i = 0; i < summary.selected; i++) {
        const MusterUnit *unit = muster_force_unit(muster_session_get_force(session), selection[i]);
        const MusterValue *value = &unit->value;
        summary.only = summary.selected == 1 ? unit : NULL;
        summary.totals.scored += !unit->unscored && !unit->is_person;
        summary.totals.bv_fresh += value->bv_fresh;
        summary.totals.bv_base += value->bv_base;
        summary.totals.bv_force += value->bv_force;
        summary.totals.bv += value->bv;
        summary.totals.points += value->points;
        summary.totals.cost.loaded += value->cost.loaded;
        summary.totals.cost.dry += value->cost.dry;
        for (int bar = 0; bar < value->attribution.count; bar++)
            by_term[value->attribution.bars[bar].term] += value->attribution.bars[bar].bv;
    }

    MusterAttribution *attribution = &summary.attribution;
    for (MusterTerm term = 0; term < MUSTER_TERM_COUNT; term++)
        if (by_term[term] != 0)
            attribution->bars[attribution->count++] = (MusterBar){term, by_term[term]};
    qsort(attribution->bars, attribution->count, sizeof(MusterBar), worst_first);
    return summary;
}

/* Why there is no figure, or what it leaves out. NULL if there is nothing to say. Caller frees. */
static char *compose_remark(const Summary *summary)
{
    int left_out = summary->selected - summary->totals.scored;
    if (summary->selected == 0)
        return g_strdup(_("Add a unit to see what it is worth."));
    if (summary->only && summary->only->is_person)
        return g_strdup(_("A person on foot has no battle value."));
    if (summary->only)
        return g_strdup(summary->only->unscored);
    if (left_out == 0)
        return NULL;
    return g_strdup_printf(ngettext("%d of them has no value, and is left out.",
                                    "%d of them have no value, and are left out.", left_out),
                           left_out);
}

static void show_figure(MusterValuePanel *self, const Summary *summary)
{
    gboolean scored = summary->totals.scored > 0;
    g_autofree char *several =
        g_strdup_printf(ngettext("Battle Value of %'d Unit", "Battle Value of %'d Units", summary->selected),
                        summary->selected);
    g_autofree char *figure = scored ? g_strdup_printf("%'d", summary->totals.bv) : g_strdup("—");
    g_autofree char *remark = compose_remark(summary);

    muster_label_show(self->title, summary->selected > 1 ? several : _("Battle Value"));
    gtk_inscription_set_text(self->figure, figure);
    muster_widget_set_css_class(self->figure, "dim-label", !scored);
    muster_label_show(self->remark, remark);
}

static void add_bonuses(MusterValuePanel *self, const MusterUnit *unit)
{
    for (int i = 0; i < unit->value.bonus_count; i++) {
        const MusterBonus *bonus = &unit->value.bonuses[i];
        g_autofree char *cause =
            muster_force_dup_bonus_cause(muster_session_get_force(self->session), unit, bonus);
        g_autofree char *amount = muster_signed_text(bonus->bv);
        muster_ledger_add(self->steps, MUSTER_ENTRY_DETAIL, cause, "%s", amount);
    }
}

static void add_skills(MusterValuePanel *self, const MusterUnit *unit)
{
    if (unit->crew.seat_count == 0)
        return;
    /* Translators: such as "Gunnery 4, Piloting 5". */
    g_autofree char *skills = g_strdup_printf(_("Gunnery %d, %s %d"), unit->value.gunnery,
                                              muster_piloting_label(unit->design), unit->value.piloting);
    muster_ledger_add(self->steps, MUSTER_ENTRY_DETAIL, skills, "× %.2f", unit->value.skill_multiplier);
}

static void show_steps(MusterValuePanel *self, const Summary *summary)
{
    const MusterTotals *totals = &summary->totals;
    muster_ledger_begin(self->steps);
    muster_ledger_add(self->steps, MUSTER_ENTRY_PLAIN, _("As built"), "%'d", totals->bv_fresh);
    muster_ledger_add(self->steps, MUSTER_ENTRY_PLAIN, _("In this condition"), "%'d", totals->bv_base);
    muster_ledger_add(self->steps, MUSTER_ENTRY_PLAIN, _("With force bonuses"), "%'d", totals->bv_force);
    if (summary->only)
        add_bonuses(self, summary->only);
    muster_ledger_add(self->steps, MUSTER_ENTRY_TOTAL,
                      summary->only ? _("With this crew") : _("With their crews"), "%'d", totals->bv);
    if (summary->only)
        add_skills(self, summary->only);
    muster_ledger_end(self->steps);
}

static void show_change(MusterValuePanel *self, const Summary *summary)
{
    int change = summary->totals.bv_base - summary->totals.bv_fresh;
    g_autofree char *text = muster_signed_text(change);
    gtk_inscription_set_text(self->change, text);
    muster_widget_set_css_class(self->change, "error", change < 0);
    muster_widget_set_css_class(self->change, "success", change > 0);
    muster_bar_chart_show(self->chart, &summary->attribution, summary->totals.bv_fresh);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), summary->attribution.count > 0);
    gtk_widget_set_visible(self->unchanged, summary->attribution.count == 0);
}

static void show_cost(MusterValuePanel *self, const Summary *summary)
{
    g_autofree char *amount = muster_dup_c_bills(summary->totals.cost.loaded);
    g_autofree char *text = g_strdup_printf(_("Cost: %s"), amount);
    muster_label_show(self->cost, text);
    if (!gtk_expander_get_expanded(self->cost_expander))
        return;
    if (summary->only) {
        muster_working_write_cost(self->cost_working, summary->only);
        return;
    }
    muster_ledger_begin(self->cost_working);
    muster_ledger_add(self->cost_working, MUSTER_ENTRY_DETAIL, _("Without ammunition"), "%'.0f",
                      (double)summary->totals.cost.dry);
    muster_ledger_end(self->cost_working);
}

static void show_points(MusterValuePanel *self, const Summary *summary)
{
    const MusterUnit *unit = summary->totals.points > 0 ? summary->only : NULL;
    g_autofree char *points = muster_strike_dup_points(summary->totals.points);
    g_autofree char *text = g_strdup_printf(_("Alpha Strike: %s"), points);
    muster_label_show(self->points, text);
    gtk_widget_set_visible(self->strike, summary->totals.points > 0);
    gtk_widget_set_visible(self->card_button, unit != NULL);
    if (unit && gtk_widget_get_visible(self->card_popover))
        muster_card_view_set(self->card, unit->design, unit->value.strike_skill,
                             unit->crew.seat_count > 0 ? unit->crew.seats[0].texts[MUSTER_SEAT_NAME] : NULL);
}

static void refresh(gpointer widget)
{
    MusterValuePanel *self = widget;
    MusterEdition edition = muster_force_edition(muster_session_get_force(self->session));
    Summary summary = summarize(self->session);
    gboolean scored = summary.totals.scored > 0;

    show_figure(self, &summary);
    show_points(self, &summary);
    gtk_widget_set_visible(self->account, scored);
    gtk_widget_set_visible(GTK_WIDGET(self->cost_expander), scored);
    if (scored) {
        show_steps(self, &summary);
        show_change(self, &summary);
        show_cost(self, &summary);
    }

    g_autofree char *rules = g_strdup_printf(_("Edition: %s"), muster_edition_label(edition));
    muster_label_show(self->edition, rules);
    gtk_widget_set_visible(GTK_WIDGET(self->working_expander), scored && summary.only);
    if (scored && summary.only && gtk_expander_get_expanded(self->working_expander))
        muster_working_write(self->working, summary.only, edition);
}

static void muster_value_panel_finalize(GObject *object)
{
    g_object_unref(MUSTER_VALUE_PANEL(object)->session);
    G_OBJECT_CLASS(muster_value_panel_parent_class)->finalize(object);
}

static void muster_value_panel_class_init(MusterValuePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_value_panel_finalize;

    g_type_ensure(MUSTER_TYPE_BAR_CHART);
    g_type_ensure(MUSTER_TYPE_CARD_VIEW);
    g_type_ensure(MUSTER_TYPE_LEDGER);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/panes/value/panel.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, title);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, figure);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, account);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, steps);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, change);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, chart);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, unchanged);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, editions);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, edition);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, working_expander);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, working);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, cost_expander);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, cost);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, cost_working);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, strike);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, points);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, card_button);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, card_popover);
    gtk_widget_class_bind_template_child(widget_class, MusterValuePanel, card);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
}

static void muster_value_panel_init(MusterValuePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_value_panel_new(MusterSession *session)
{
    MusterValuePanel *self = g_object_new(MUSTER_TYPE_VALUE_PANEL, NULL);
    self->session = g_object_ref(session);
    gtk_expander_set_child(self->editions, muster_editions_new(session));
    muster_session_follow(session, GTK_WIDGET(self),
                          MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT | MUSTER_FOLLOW_PREVIEWS, refresh);
    return GTK_WIDGET(self);
}
