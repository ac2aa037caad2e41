#include "config.h"

#include "views/transport/seats.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/names.h"
#include "common/pace.h"
#include "common/rows.h"
#include "session/work.h"
#include "views/transport/actions.h"
#include "views/transport/card.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>
#include <muster/transport.h>

#define CARDS_AT_A_TIME 12
#define RIDE_LIMIT 20
#define RIDES_IN_A_FRAME 5

struct _MusterSeats {
    AdwBin parent_instance;

    GtkStack *states;
    GtkWidget *empty, *content, *more;
    MusterTabStop *card_stop;
    GtkBox *cards;
    GtkLabel *title, *hint, *footnote;
    GtkListBox *rides;

    MusterSession *session;
    int card_limit;
};

G_DEFINE_FINAL_TYPE(MusterSeats, muster_seats, ADW_TYPE_BIN)

/* Or else the first. */
static gboolean focus_current_rider(gpointer widget)
{
    GtkWidget *card = gtk_widget_get_first_child(GTK_WIDGET(MUSTER_SEATS(widget)->cards));
    while (card && !muster_seat_card_focus_current(MUSTER_SEAT_CARD(card)))
        card = gtk_widget_get_next_sibling(card);
    return card || muster_focus_enter(MUSTER_SEATS(widget)->cards);
}

static void show_cards(gpointer widget)
{
    MusterSeats *self = widget;
    const MusterForce *force = muster_session_get_force(self->session);
    g_autoptr(GArray) on_foot = g_array_new(FALSE, FALSE, sizeof(int));
    int carriers = 0;
    gboolean had_focus = muster_focus_is_in(self->cards);
    for (GtkWidget *card; (card = gtk_widget_get_first_child(GTK_WIDGET(self->cards)));)
        gtk_box_remove(self->cards, card);
    for (int unit = 0; unit < muster_force_unit_count(force); unit++) {
        int count = 0;
        const int *riders = muster_force_passengers(force, unit, &count);
        if (muster_force_unit(force, unit)->carrier == MUSTER_NO_UNIT &&
            muster_force_is_passenger(force, unit))
            g_array_append_val(on_foot, unit);
        if (muster_force_is_carrier(force, unit) && carriers++ < self->card_limit)
            gtk_box_append(self->cards, muster_seat_card_new(self->session, unit, riders, count));
    }
    gtk_box_prepend(self->cards, muster_seat_card_new(self->session, MUSTER_NO_UNIT, (int *)on_foot->data,
                                                      (int)on_foot->len));
    gtk_widget_set_visible(self->more, carriers > self->card_limit);
    gtk_stack_set_visible_child(self->states, carriers > 0 || on_foot->len > 0 ? self->content : self->empty);
    if (had_focus)
        focus_current_rider(self);
}

static void add_button(AdwActionRow *row, GtkWidget *button, const char *action, const MusterUnit *carrier,
                       const char *name)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", carrier->key);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    adw_action_row_add_suffix(row, button);
}

static GtkWidget *ride_row_new(const MusterForce *force, const MusterRide *ride)
{
    const MusterUnit *unit = muster_force_unit(force, ride->carrier);
    g_autofree char *carrier = muster_force_dup_distinct_name(force, ride->carrier);
    g_autofree char *why = muster_ride_dup_why(force, ride), *worth = muster_ride_dup_worth(ride);
    g_autofree char *subtitle = worth ? g_strjoin("\n", ride->hold->label, worth, NULL) : g_strdup(why);
    AdwActionRow *row = muster_text_row_new(carrier, subtitle);
    if (ride->measured) {
        GtkWidget *plan = gtk_button_new_from_icon_name("mark-location-symbolic");
        gtk_widget_add_css_class(plan, "flat");
        muster_name(plan, _("Plan the Ride"));
        add_button(row, plan, "transport.plan", unit, _("Plan the Ride"));
    }
    if (ride->aboard || ride->can_carry) {
        GtkWidget *button = gtk_button_new_with_label(ride->aboard ? _("Unload") : _("Load"));
        add_button(row, button, ride->aboard ? "seats.unload" : "seats.load", unit, carrier);
        gtk_widget_set_can_focus(button, FALSE);
        adw_action_row_set_activatable_widget(row, button);
    } else {
        GtkWidget *refused = gtk_image_new_from_icon_name("action-unavailable-symbolic");
        gtk_widget_add_css_class(refused, "dim-label");
        muster_name(refused, _("Cannot carry it"));
        adw_action_row_add_suffix(row, refused);
    }
    return GTK_WIDGET(row);
}

void muster_seats_focus_rides(MusterSeats *self)
{
    GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->rides, 0);
    if (first)
        gtk_widget_grab_focus(GTK_WIDGET(first));
    else
        muster_focus_enter(self->card_stop);
}

static void introduce_rides(MusterSeats *self, const MusterUnit *unit, bool any, bool complete)
{
    g_autofree char *name =
        muster_force_dup_distinct_name(muster_session_get_force(self->session), unit->index);
    g_autofree char *title = g_strdup_printf(_("Rides for %s"), name);
    g_autofree char *hint =
        g_strdup_printf(_("Rounds are counted towards an enemy %d hexes away."), MUSTER_USUAL_APPROACH);
    muster_label_show(self->title, title);
    muster_label_show(self->hint, any ? hint : _("Add a carrier to give it one."));
    muster_label_show(self->footnote,
                      complete ? NULL : _("The best rides come first, and the rest are left out."));
}

/* The rides are found afresh for each batch, since they point into the force. */
static gboolean add_rides(gpointer widget, guint round)
{
    MusterSeats *self = widget;
    if (muster_session_is_working(self->session))
        return TRUE;
    const MusterForce *force = muster_session_get_force(self->session);
    const MusterUnit *unit = muster_session_get_current(self->session);
    if (!unit)
        return FALSE;
    bool complete = true;
    g_autoptr(GArray) rides =
        muster_force_rides(force, unit->index, MUSTER_USUAL_APPROACH, RIDE_LIMIT, &complete);
    if (round == 0)
        introduce_rides(self, unit, rides->len > 0, complete);
    guint made = 0;
    while (gtk_list_box_get_row_at_index(self->rides, (int)made))
        made++;
    for (guint i = made; i < MIN(rides->len, made + RIDES_IN_A_FRAME); i++)
        gtk_list_box_append(self->rides, ride_row_new(force, &g_array_index(rides, MusterRide, i)));
    return made + RIDES_IN_A_FRAME < rides->len;
}

static void show_rides(gpointer widget)
{
    MusterSeats *self = widget;
    const MusterForce *force = muster_session_get_force(self->session);
    const MusterUnit *unit = muster_session_get_current(self->session);
    gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->rides)) != NULL;
    if (had_focus)
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    muster_pace_stop(self, add_rides);
    muster_list_box_clear(self->rides);
    if (unit && muster_force_is_passenger(force, unit->index)) {
        muster_pace(self, add_rides, 0, 1);
    } else {
        muster_label_show(self->title, _("Rides"));
        muster_label_show(self->hint,
                          _("Choose a passenger to see who can carry it, and what each ride is worth."));
        muster_label_show(self->footnote, NULL);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->rides), gtk_list_box_get_row_at_index(self->rides, 0) != NULL);
    if (had_focus)
        muster_seats_focus_rides(self);
}

static void load_cb(GtkWidget *widget, const char *action, GVariant *key)
{
    MusterSession *session = MUSTER_SEATS(widget)->session;
    const MusterUnit *carrier =
        muster_force_find_key(muster_session_get_force(session), g_variant_get_uint32(key));
    if (!carrier)
        return;
    if (muster_selection_seeks_ride(session, carrier->index))
        muster_load_selection(session, carrier->index);
    else
        muster_load_units(session, &muster_session_get_current(session)->index, 1, carrier->index);
}

static void unload_cb(GtkWidget *widget, const char *action, GVariant *key)
{
    muster_unload_selection(MUSTER_SEATS(widget)->session, NULL);
}

static void more_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MUSTER_SEATS(widget)->card_limit *= 2;
    show_cards(widget);
}

static void muster_seats_finalize(GObject *object)
{
    g_object_unref(MUSTER_SEATS(object)->session);
    G_OBJECT_CLASS(muster_seats_parent_class)->finalize(object);
}

static void muster_seats_class_init(MusterSeatsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_seats_finalize;
    gtk_widget_class_install_action(widget_class, "seats.load", "u", load_cb);
    gtk_widget_class_install_action(widget_class, "seats.unload", "u", unload_cb);
    gtk_widget_class_install_action(widget_class, "seats.more", NULL, more_cb);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/transport/seats.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, card_stop);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, states);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, content);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, more);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, cards);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, title);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, hint);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, footnote);
    gtk_widget_class_bind_template_child(widget_class, MusterSeats, rides);
}

static void muster_seats_init(MusterSeats *self)
{
    self->card_limit = CARDS_AT_A_TIME;
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_tab_stop_set_enter_func(self->card_stop, focus_current_rider, self);
}

GtkWidget *muster_seats_new(MusterSession *session)
{
    MusterSeats *self = g_object_new(MUSTER_TYPE_SEATS, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS, show_cards);
    muster_session_follow(session, GTK_WIDGET(self), MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT, show_rides);
    return GTK_WIDGET(self);
}
