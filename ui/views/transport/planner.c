#include "config.h"

#include "views/transport/planner.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/signals.h"
#include "common/theme.h"
#include "views/transport/map.h"

#include <glib/gi18n-lib.h>

#define CHOICE_CHARACTERS 30

struct _MusterPlanner {
    AdwBin parent_instance;

    GtkStack *states;
    GtkWidget *empty, *plan, *choosers;
    GtkDropDown *passenger, *carrier, *layer;
    GtkSpinButton *round;
    MusterRideMap *map;
    GtkDrawingArea *key;
    GtkInscription *verdict, *riding, *walking, *route;

    MusterSession *session;
    GArray *passengers, *carriers; /* the units that the two lists stand for */
    guint passenger_key, carrier_key;
    gboolean filling, placed;
};

G_DEFINE_FINAL_TYPE(MusterPlanner, muster_planner, ADW_TYPE_BIN)

static const MusterUnit *chosen_unit(MusterPlanner *self, GtkDropDown *list, const GArray *units)
{
    guint position = gtk_drop_down_get_selected(list);
    return position < units->len ? muster_force_unit(muster_session_get_force(self->session),
                                                     g_array_index(units, int, position))
                                 : NULL;
}

static void show_round(MusterPlanner *self)
{
    muster_ride_map_show(self->map, gtk_drop_down_get_selected(self->layer),
                         gtk_spin_button_get_value_as_int(self->round));
}

static void show_journey(GtkInscription *line, const char *way, const MusterJourney *journey, gboolean chosen)
{
    g_autofree char *words = muster_journey_dup_words(journey);
    g_autofree char *text = g_strdup_printf(_("%s: %s"), way, words);
    gtk_inscription_set_text(line, text);
    muster_widget_set_css_class(line, "chosen", chosen);
}

/* Inscriptions keep their size whatever they say, so a dragged marker costs no layout. */
static void planned_cb(MusterPlanner *self)
{
    const MusterPlan *plan = muster_ride_map_get_plan(self->map);
    g_autofree char *route = muster_plan_dup_route(plan);
    gtk_inscription_set_text(self->verdict, plan->ride ? C_("verdict", "Ride") : C_("verdict", "Walk"));
    show_journey(self->riding, _("Riding"), &plan->riding, plan->ride);
    show_journey(self->walking, _("Walking"), &plan->walking, !plan->ride);
    gtk_inscription_set_text(self->route, route);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->route), route);
    gtk_spin_button_set_value(self->round, MAX(plan->drop_round, 1));
    show_round(self);
}

static void plan_pair(MusterPlanner *self)
{
    const MusterUnit *passenger = chosen_unit(self, self->passenger, self->passengers);
    const MusterUnit *carrier = chosen_unit(self, self->carrier, self->carriers);
    MusterScenario scenario;
    gboolean possible = passenger && carrier &&
                        muster_scenario_init(&scenario, muster_session_get_force(self->session),
                                             carrier->index, passenger->index, NULL);
    gtk_widget_set_visible(self->choosers, passenger != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->carrier), carrier != NULL);
    gtk_stack_set_visible_child(self->states, possible ? self->plan : self->empty);
    if (!possible)
        return;
    for (MusterMarker marker = 0; self->placed && marker < MUSTER_MARKER_COUNT; marker++)
        scenario.markers[marker] = muster_ride_map_get_plan(self->map)->scenario.markers[marker];
    self->placed = TRUE;
    muster_ride_map_set_scenario(self->map, &scenario);
}

/* Chooses the unit with KEY, or else the first. The model is replaced only if it would read differently. */
static void fill(MusterPlanner *self, GtkDropDown *list, const GArray *units, guint key)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    g_autoptr(GPtrArray) wanted = g_ptr_array_new_null_terminated(units->len + 1, g_free, TRUE);
    guint shown = g_list_model_get_n_items(G_LIST_MODEL(names)), position = 0;
    gboolean same = shown == units->len;
    for (guint i = 0; i < units->len; i++) {
        const MusterUnit *unit =
            muster_force_unit(muster_session_get_force(self->session), g_array_index(units, int, i));
        g_ptr_array_add(wanted,
                        muster_force_dup_distinct_name(muster_session_get_force(self->session), unit->index));
        same = same && g_str_equal(gtk_string_list_get_string(names, i), wanted->pdata[i]);
        position = unit->key == key ? i : position;
    }
    self->filling = TRUE;
    if (!same)
        gtk_string_list_splice(names, 0, shown, units->len > 0 ? (const char *const *)wanted->pdata : NULL);
    gtk_drop_down_set_selected(list, position);
    self->filling = FALSE;
}

static void list_carriers(MusterPlanner *self)
{
    const MusterUnit *passenger = chosen_unit(self, self->passenger, self->passengers);
    g_autoptr(GArray) rides =
        passenger ? muster_force_rides(muster_session_get_force(self->session), passenger->index,
                                       MUSTER_USUAL_APPROACH, MUSTER_USUAL_RIDE_LIMIT, NULL)
                  : NULL;
    g_array_set_size(self->carriers, 0);
    for (guint i = 0; rides && i < rides->len; i++) {
        if (g_array_index(rides, MusterRide, i).measured)
            g_array_append_val(self->carriers, g_array_index(rides, MusterRide, i).carrier);
    }
    fill(self, self->carrier, self->carriers, self->carrier_key);
    plan_pair(self);
}

static void refresh(gpointer widget)
{
    MusterPlanner *self = widget;
    const MusterForce *force = muster_session_get_force(self->session);
    const MusterUnit *current = muster_session_get_current(self->session);
    g_array_set_size(self->passengers, 0);
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        if (!muster_force_is_passenger(force, unit) || !muster_force_has_overland_ride(force, unit))
            continue;
        g_array_append_val(self->passengers, unit);
        if (unit == current->index)
            self->passenger_key = current->key;
    }
    if (current && muster_force_is_carrier(force, current->index))
        self->carrier_key = current->key;
    fill(self, self->passenger, self->passengers, self->passenger_key);
    list_carriers(self);
}

static void passenger_chosen_cb(MusterPlanner *self)
{
    const MusterUnit *unit = self->filling ? NULL : chosen_unit(self, self->passenger, self->passengers);
    if (!unit)
        return;
    self->carrier_key = 0;
    muster_session_select(self->session, &unit->index, 1, unit->index);
}

static void carrier_chosen_cb(MusterPlanner *self)
{
    const MusterUnit *unit = self->filling ? NULL : chosen_unit(self, self->carrier, self->carriers);
    if (!unit)
        return;
    self->carrier_key = unit->key;
    plan_pair(self);
}

void muster_planner_choose_carrier(MusterPlanner *self, guint key)
{
    self->carrier_key = key;
    refresh(self);
}

static void draw_key(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), NULL);
    muster_map_paint_key(cr, layout, muster_theme_palette(), width, height);
}

static gboolean muster_planner_grab_focus(GtkWidget *widget)
{
    return muster_focus_enter(MUSTER_PLANNER(widget)->map);
}

static void muster_planner_finalize(GObject *object)
{
    MusterPlanner *self = MUSTER_PLANNER(object);
    g_array_unref(self->passengers);
    g_array_unref(self->carriers);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_planner_parent_class)->finalize(object);
}

static void muster_planner_class_init(MusterPlannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_planner_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_planner_finalize;
    g_type_ensure(MUSTER_TYPE_RIDE_MAP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/transport/planner.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, states);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, plan);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, choosers);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, passenger);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, carrier);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, layer);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, round);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, map);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, key);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, verdict);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, riding);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, walking);
    gtk_widget_class_bind_template_child(widget_class, MusterPlanner, route);
}

static void muster_planner_init(MusterPlanner *self)
{
    self->passengers = g_array_new(FALSE, FALSE, sizeof(int));
    self->carriers = g_array_new(FALSE, FALSE, sizeof(int));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GtkListItemFactory) names =
        muster_text_factory_new(PANGO_ELLIPSIZE_MIDDLE, -1, CHOICE_CHARACTERS);
    gtk_drop_down_set_factory(self->passenger, names);
    gtk_drop_down_set_factory(self->carrier, names);
    gtk_drawing_area_set_draw_func(self->key, draw_key, NULL, NULL);
    muster_theme_follow(GTK_WIDGET(self->key));
    muster_listen(self->passenger, "notify::selected", G_CALLBACK(passenger_chosen_cb), self);
    muster_listen(self->carrier, "notify::selected", G_CALLBACK(carrier_chosen_cb), self);
    muster_listen(self->layer, "notify::selected", G_CALLBACK(show_round), self);
    muster_listen(self->round, "value-changed", G_CALLBACK(show_round), self);
    muster_listen(self->map, "planned", G_CALLBACK(planned_cb), self);
}

GtkWidget *muster_planner_new(MusterSession *session)
{
    MusterPlanner *self = g_object_new(MUSTER_TYPE_PLANNER, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, refresh);
    return GTK_WIDGET(self);
}
