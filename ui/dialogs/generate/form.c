#include "config.h"

#include "dialogs/generate/form.h"

#include "browser/facet-button.h"
#include "browser/filter-panel.h"
#include "common/signals.h"
#include "common/typed-number.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define USUAL_UNITS 4
#define USUAL_MOST_UNITS 6
#define USUAL_UNIT_VALUE 1500
#define USUAL_DIGITS 5
#define USUAL_YEAR 3067
#define WIDEST_GAP_OFFERED 3

struct _MusterGenerateForm {
    GtkBox parent_instance;

    GtkSpinButton *min_bv, *max_bv, *min_units, *max_units, *year, *gunnery, *piloting, *seed;
    GtkDropDown *formation, *spread, *gap;
    GtkCheckButton *repeat, *obey;
    AdwBin *type, *faction, *rating;
    GtkScrolledWindow *filters;
    GtkStackPage *filters_page;

    MusterSession *session;
    MusterBrowser *browser;     /* holds the types, faction, year, rating and every other filter */
    const MusterFilter *primed; /* the browser's filter, once it has its first terms */
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(MusterGenerateForm, muster_generate_form, GTK_TYPE_BOX)

static guint changed_signal;

static int number_in(GtkSpinButton *button)
{
    return gtk_spin_button_get_value_as_int(button);
}

static void changed_cb(MusterGenerateForm *self)
{
    if (!self->showing)
        g_signal_emit(self, changed_signal, 0);
}

/* One end of a band pushes the other along, to WIDTH away. */
static void keep_ordered(GtkSpinButton *low, GtkSpinButton *high, GtkSpinButton *moved, int width)
{
    if (number_in(low) > number_in(high))
        gtk_spin_button_set_value(moved == low ? high : low,
                                  number_in(moved) + (moved == low ? width : -width));
}

static void bound_changed_cb(MusterGenerateForm *self, GtkSpinButton *moved)
{
    if (self->showing)
        return;
    keep_ordered(self->min_bv, self->max_bv, moved,
                 number_in(moved) - muster_generate_floor_under(number_in(moved)));
    keep_ordered(self->min_units, self->max_units, moved, 0);
    changed_cb(self);
}

static void year_changed_cb(MusterGenerateForm *self)
{
    g_autofree char *years = g_strdup_printf(":%d", number_in(self->year));
    if (!self->showing && muster_browser_get_filter(self->browser))
        muster_browser_add_term(self->browser, "year", years, NULL);
}

static const MusterFormation *chosen_formation(MusterGenerateForm *self)
{
    return muster_formation_get((int)gtk_drop_down_get_selected(self->formation) - 1);
}

/* A squadron has no use for Meks, nor a lance for fighters, so the one type gives way to the other. */
static void formation_changed_cb(MusterGenerateForm *self)
{
    const MusterFormation *formation = chosen_formation(self);
    const MusterFilter *filter = formation ? muster_browser_get_filter(self->browser) : NULL;
    const MusterFilterTerm *type = filter ? muster_filter_find_term(filter, "type") : NULL;
    gboolean flies = formation && muster_formation_info(formation)->aerospace;
    const char *unwanted = muster_family_key(flies ? MUSTER_FAMILY_MEK : MUSTER_FAMILY_FIGHTER);
    if (type && g_str_equal(type->value, unwanted)) {
        muster_browser_add_term(self->browser, "type",
                                muster_family_key(flies ? MUSTER_FAMILY_FIGHTER : MUSTER_FAMILY_MEK), NULL);
        muster_browser_remove_term(self->browser, "type", unwanted);
    }
    changed_cb(self);
}

static int count_further_filters(const MusterFilter *filter)
{
    static const char *const on_first_page[] = {"type", "faction", "year", "rating", NULL};
    const MusterFilterTerm *term;
    int count = 0;
    for (guint i = 0; (term = muster_filter_term(filter, i)); i++)
        count += muster_browser_is_own_term(term) && !g_strv_contains(on_first_page, term->field->key);
    return count;
}

/* A small library, such as the sample, may have too few chassis for the suggested size. */
static void suggest_repeats(MusterGenerateForm *self)
{
    const GPtrArray *designs = muster_browser_get_results(self->browser);
    g_autoptr(GHashTable) chassis = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < designs->len; i++)
        g_hash_table_add(chassis, (gpointer)((const MusterEntry *)designs->pdata[i])->chassis);
    if ((int)g_hash_table_size(chassis) < number_in(self->max_units))
        gtk_check_button_set_active(self->repeat, TRUE);
}

static void results_changed_cb(MusterGenerateForm *self)
{
    const MusterFilter *filter = muster_browser_get_filter(self->browser);
    gboolean is_new = filter != self->primed;
    self->primed = filter;
    if (!filter)
        return;
    if (is_new) {
        int types = muster_event_get(muster_session_get_event(self->session), MUSTER_EVENT_TYPES);
        MusterFamily first = types > 0 ? g_bit_nth_lsf(types, -1) : MUSTER_FAMILY_MEK;
        year_changed_cb(self);
        muster_browser_add_term(self->browser, "type", muster_family_key(first), NULL);
        if (muster_session_get_faction(self->session))
            muster_browser_add_term(self->browser, "faction", muster_session_get_faction(self->session),
                                    NULL);
        suggest_repeats(self);
    }
    int further = count_further_filters(filter);
    g_autofree char *title = further ? g_strdup_printf(_("Filters (%d)"), further) : g_strdup(_("Filters"));
    gtk_stack_page_set_title(self->filters_page, title);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rating), muster_filter_faction(filter) != NULL);
    self->showing = TRUE;
    gtk_spin_button_set_value(self->year, muster_filter_year(filter) ? muster_filter_year(filter) : INFINITY);
    self->showing = FALSE;
    changed_cb(self);
}

GPtrArray *muster_generate_form_read(MusterGenerateForm *self, MusterGenerateRequest *request)
{
    MusterFilter *filter = muster_browser_get_filter(self->browser);
    if (!filter || muster_browser_get_library(self->browser) != muster_session_get_library(self->session))
        return NULL;
    const MusterFormation *formation = chosen_formation(self);
    GPtrArray *designs = muster_generate_list_designs(filter, formation);
    const MusterFilterTerm *rating = muster_filter_find_term(filter, "rating");
    *request = (MusterGenerateRequest){
        .min_bv = number_in(self->min_bv),
        .max_bv = number_in(self->max_bv),
        .min_units = number_in(self->min_units),
        .max_units = number_in(self->max_units),
        .designs = designs,
        .faction = muster_filter_faction(filter),
        .year = muster_filter_year(filter),
        .rating = MUSTER_ANY_RATING,
        .formation = formation,
        .event = gtk_check_button_get_active(self->obey) ? muster_session_get_event(self->session) : NULL,
        .gunnery = number_in(self->gunnery),
        .piloting = number_in(self->piloting),
        .skill_spread = (int)gtk_drop_down_get_selected(self->spread),
        .max_skill_gap = (int)gtk_drop_down_get_selected(self->gap) - 1,
        .repeat_chassis = gtk_check_button_get_active(self->repeat),
        .seed = (guint32)gtk_spin_button_get_value(self->seed),
    };
    if (rating && request->faction)
        muster_faction_find_rating(request->faction, rating->value, &request->rating, NULL);
    return designs;
}

void muster_generate_form_pick_seed(MusterGenerateForm *self)
{
    self->showing = TRUE;
    gtk_spin_button_set_value(self->seed, muster_generate_request_default().seed);
    self->showing = FALSE;
}

static int rule_or(const MusterEvent *event, MusterEventRule rule, int fallback)
{
    int value = muster_event_get(event, rule);
    return value == MUSTER_EVENT_ANY ? fallback : value;
}

/* What is left of the budget, or else about one more lance. */
static void suggest_size(MusterGenerateForm *self)
{
    const MusterEvent *event = muster_session_get_event(self->session);
    MusterTotals totals = muster_force_totals(muster_session_get_force(self->session));
    int present = totals.scored + totals.unscored, budget = muster_session_get_budget(self->session);
    int cap = budget > totals.bv ? budget : totals.bv + USUAL_UNITS * USUAL_UNIT_VALUE;
    int typical = (cap - totals.bv) / USUAL_UNIT_VALUE;
    int most =
        rule_or(event, MUSTER_EVENT_MAX_UNITS, present + MAX(typical * USUAL_MOST_UNITS / USUAL_UNITS, 2));
    gtk_spin_button_set_value(self->min_bv, muster_generate_floor_under(cap));
    gtk_spin_button_set_value(self->max_bv, cap);
    gtk_spin_button_set_value(self->min_units,
                              rule_or(event, MUSTER_EVENT_MIN_UNITS, MIN(present + MAX(typical, 1), most)));
    gtk_spin_button_set_value(self->max_units, most);
}

static void suggest_settings(MusterGenerateForm *self)
{
    const MusterEvent *event = muster_session_get_event(self->session);
    MusterSkills skills = muster_session_get_default_skills(self->session);
    self->showing = TRUE;
    suggest_size(self);
    gtk_spin_button_set_value(self->year, rule_or(event, MUSTER_EVENT_MAX_YEAR, USUAL_YEAR));
    gtk_spin_button_set_value(self->gunnery, skills.gunnery);
    gtk_spin_button_set_value(self->piloting, skills.piloting);
    gtk_widget_set_visible(GTK_WIDGET(self->obey), event != NULL);
    self->showing = FALSE;
    muster_generate_form_pick_seed(self);
}

static void add_facet_button(MusterGenerateForm *self, AdwBin *place, const char *key)
{
    GtkWidget *button = muster_facet_button_new(self->browser, muster_field_find(key, NULL));
    adw_bin_set_child(place, button);
    g_signal_connect_swapped(place, "mnemonic-activate", G_CALLBACK(gtk_widget_mnemonic_activate), button);
}

static void filters_shown_cb(MusterGenerateForm *self)
{
    if (gtk_scrolled_window_get_child(self->filters))
        return;
    GtkWidget *panel = muster_filter_panel_new(self->browser);
    muster_filter_panel_hide_crew(MUSTER_FILTER_PANEL(panel));
    gtk_scrolled_window_set_child(self->filters, panel);
}

MusterGenerateForm *muster_generate_form_new(MusterSession *session)
{
    MusterGenerateForm *self = g_object_new(MUSTER_TYPE_GENERATE_FORM, NULL);
    self->session = g_object_ref(session);
    self->browser = muster_browser_new(session);
    suggest_settings(self);
    add_facet_button(self, self->type, "type");
    add_facet_button(self, self->faction, "faction");
    add_facet_button(self, self->rating, "rating");
    muster_listen(self->filters, "map", G_CALLBACK(filters_shown_cb), self);
    muster_listen(self->browser, "results-changed", G_CALLBACK(results_changed_cb), self);
    muster_listen(session, "list-changed", G_CALLBACK(muster_browser_refresh), self->browser);
    muster_browser_refresh(self->browser);
    return self;
}

static void fill_choices(MusterGenerateForm *self)
{
    g_autoptr(GtkStringList) formations = gtk_string_list_new((const char *[]){C_("formation", "Any"), NULL});
    g_autoptr(GtkStringList) spreads =
        gtk_string_list_new((const char *[]){C_("skill spread", "None"), NULL});
    g_autoptr(GtkStringList) gaps = gtk_string_list_new((const char *[]){C_("skill gap", "Any"), NULL});
    for (int i = 0; i < muster_formation_count(); i++)
        gtk_string_list_append(formations, muster_formation_label(muster_formation_get(i)));
    for (int i = 1; i <= MUSTER_MOST_SKILL_SPREAD; i++)
        gtk_string_list_take(spreads, g_strdup_printf(_("Up to %d Better or Worse"), i));
    for (int i = 0; i <= WIDEST_GAP_OFFERED; i++)
        gtk_string_list_take(gaps, g_strdup_printf("%d", i));
    gtk_drop_down_set_model(self->formation, G_LIST_MODEL(formations));
    gtk_drop_down_set_model(self->spread, G_LIST_MODEL(spreads));
    gtk_drop_down_set_model(self->gap, G_LIST_MODEL(gaps));
}

static void muster_generate_form_dispose(GObject *object)
{
    MusterGenerateForm *self = MUSTER_GENERATE_FORM(object);
    self->showing = TRUE;
    if (self->browser)
        g_signal_handlers_disconnect_by_data(self->browser, self);
    g_clear_object(&self->browser);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(muster_generate_form_parent_class)->dispose(object);
}

static void muster_generate_form_class_init(MusterGenerateFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_generate_form_dispose;
    changed_signal = muster_signal_new(class, "changed", G_TYPE_NONE);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/dialogs/generate/form.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, min_bv);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, max_bv);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, min_units);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, max_units);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, year);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, gunnery);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, piloting);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, seed);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, formation);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, spread);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, gap);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, repeat);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, obey);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, type);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, faction);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, rating);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, filters);
    gtk_widget_class_bind_template_child(widget_class, MusterGenerateForm, filters_page);
    gtk_widget_class_bind_template_callback(widget_class, changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, bound_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, formation_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, year_changed_cb);
}

static void muster_generate_form_init(MusterGenerateForm *self)
{
    self->showing = TRUE;
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_spin_button_fit_text(self->min_bv, USUAL_DIGITS);
    muster_spin_button_fit_text(self->max_bv, USUAL_DIGITS);
    muster_spin_button_accept_grouping(self->min_bv);
    muster_spin_button_accept_grouping(self->max_bv);
    fill_choices(self);
    self->showing = FALSE;
}
