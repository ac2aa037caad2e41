#include "config.h"

#include "views/transport/card.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"
#include "session/drag.h"
#include "views/transport/actions.h"
#include "widgets/sprite-view.h"

#include <glib/gi18n-lib.h>
#include <muster/transport.h>

/* The roster has the rest. */
#define RIDER_LIMIT 24
#define HOLD_LIMIT 16

#define LEAST_NAME_CHARACTERS 12

struct _MusterSeatCard {
    GtkBox parent_instance;

    MusterSpriteView *sprite;
    GtkLabel *name, *detail, *note;
    GtkBox *holds, *riders;

    MusterSession *session;
    int carrier;
};

G_DEFINE_FINAL_TYPE(MusterSeatCard, muster_seat_card, GTK_TYPE_BOX)

static const MusterUnit *unit_of(MusterSeatCard *self, gpointer rider)
{
    const guint *key = g_object_get_data(rider, "key");
    return muster_force_find_key(muster_session_get_force(self->session), *key);
}

static void mark_selected(MusterSeatCard *self)
{
    for (GtkWidget *rider = gtk_widget_get_first_child(GTK_WIDGET(self->riders)); rider;
         rider = gtk_widget_get_next_sibling(rider)) {
        const MusterUnit *unit = unit_of(self, rider);
        muster_widget_set_css_class(rider, "current",
                                    unit && muster_session_is_selected(self->session, unit));
    }
}

gboolean muster_seat_card_focus_current(MusterSeatCard *self)
{
    GtkWidget *rider = gtk_widget_get_first_child(GTK_WIDGET(self->riders));
    while (rider && unit_of(self, rider) != muster_session_get_current(self->session))
        rider = gtk_widget_get_next_sibling(rider);
    return rider && gtk_widget_grab_focus(rider);
}

static void select_rider(MusterSeatCard *self, GtkWidget *rider)
{
    const MusterUnit *unit = unit_of(self, rider);
    if (unit)
        muster_session_select(self->session, &unit->index, 1, unit->index);
}

static GdkContentProvider *prepare_cb(MusterSeatCard *self, double x, double y, GtkDragSource *source)
{
    GtkWidget *rider = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
    muster_drag_show(source, rider, x, y);
    if (!gtk_widget_has_css_class(rider, "current"))
        select_rider(self, rider);
    return gdk_content_provider_new_typed(MUSTER_TYPE_DRAGGED_UNITS, self->session);
}

static gboolean drop_cb(MusterSeatCard *self, const GValue *value)
{
    g_autoptr(MusterSeatCard) replaced_by_the_edit = g_object_ref(self);
    if (g_value_get_pointer(value) != replaced_by_the_edit->session)
        return FALSE;
    if (self->carrier == MUSTER_NO_UNIT)
        muster_unload_selection(self->session, NULL);
    else
        muster_load_selection(self->session, self->carrier);
    return TRUE;
}

static void add_rider(MusterSeatCard *self, const MusterForce *force, const MusterUnit *unit)
{
    g_autofree char *misfit = muster_force_dup_misfit(force, unit->index);
    g_autofree char *name = muster_force_dup_distinct_name(force, unit->index);
    g_autofree char *text = misfit ? g_strdup_printf(_("%s · No seat"), name) : g_strdup(name);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_NAME_CHARACTERS, NULL);
    GtkWidget *rider = g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", misfit, NULL);
    muster_name(rider, text);
    gtk_widget_add_css_class(rider, "rider");
    muster_widget_set_css_class(rider, "error", misfit != NULL);
    g_object_set_data_full(G_OBJECT(rider), "key", g_memdup2(&unit->key, sizeof unit->key), g_free);
    muster_listen(rider, "clicked", G_CALLBACK(select_rider), self);

    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(prepare_cb), self);
    gtk_widget_add_controller(rider, GTK_EVENT_CONTROLLER(source));
    gtk_box_append(self->riders, rider);
}

static void add_hold(MusterSeatCard *self, const MusterHold *hold)
{
    g_autofree char *room = muster_hold_dup_room(hold),
                    *text = g_strdup_printf(_("%s: %s"), hold->label, room);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, NULL);
    GtkWidget *bar = gtk_level_bar_new();
    gtk_widget_add_css_class(label, "caption");
    gtk_level_bar_set_value(GTK_LEVEL_BAR(bar), 1 - muster_hold_room(hold) / hold->capacity);
    muster_name(bar, text);
    gtk_box_append(self->holds, label);
    gtk_box_append(self->holds, bar);
}

static void show_carrier(MusterSeatCard *self, const MusterForce *force, const MusterUnit *unit)
{
    g_autofree char *name = muster_force_dup_distinct_name(force, unit->index);
    muster_label_show(self->name, name);
    muster_label_show(self->detail, unit->unscored ? unit->unscored : unit->lance ? unit->lance->name : NULL);
    muster_sprite_view_show(self->sprite, muster_session_get_holder(self->session), unit->design,
                            muster_unit_camo(unit));
    for (int i = 0; i < MIN(muster_force_hold_count(force, unit->index), HOLD_LIMIT); i++) {
        const MusterHold *hold = muster_force_hold(force, unit->index, i);
        if (!hold->improvised || hold->used > 0)
            add_hold(self, hold);
    }
}

static void muster_seat_card_finalize(GObject *object)
{
    g_object_unref(MUSTER_SEAT_CARD(object)->session);
    G_OBJECT_CLASS(muster_seat_card_parent_class)->finalize(object);
}

static void muster_seat_card_class_init(MusterSeatCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_seat_card_finalize;
    g_type_ensure(MUSTER_TYPE_SPRITE_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/views/transport/card.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, sprite);
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, name);
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, detail);
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, note);
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, holds);
    gtk_widget_class_bind_template_child(widget_class, MusterSeatCard, riders);
}

static void muster_seat_card_init(MusterSeatCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkDropTarget *target = gtk_drop_target_new(MUSTER_TYPE_DRAGGED_UNITS, GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *muster_seat_card_new(MusterSession *session, int carrier, const int *riders, int count)
{
    MusterSeatCard *self = g_object_new(MUSTER_TYPE_SEAT_CARD, NULL);
    const MusterForce *force = muster_session_get_force(session);
    int hidden = count - RIDER_LIMIT;
    g_autofree char *more =
        hidden > 0 ? g_strdup_printf(ngettext("and %'d more", "and %'d more", hidden), hidden) : NULL;
    const char *vacant = carrier == MUSTER_NO_UNIT ? _("Drop a passenger here to unload it")
                                                   : _("Drop a unit here to load it");
    self->session = g_object_ref(session);
    self->carrier = carrier;
    gtk_widget_set_visible(GTK_WIDGET(self->sprite), carrier != MUSTER_NO_UNIT);
    gtk_widget_set_visible(GTK_WIDGET(self->holds), carrier != MUSTER_NO_UNIT);
    gtk_widget_set_visible(GTK_WIDGET(self->riders), count > 0);
    if (carrier != MUSTER_NO_UNIT)
        show_carrier(self, force, muster_force_unit(force, carrier));
    for (int i = 0; i < MIN(count, RIDER_LIMIT); i++)
        add_rider(self, force, muster_force_unit(force, riders[i]));
    muster_label_show(self->note, count == 0 ? vacant : more);
    mark_selected(self);
    muster_listen(session, "selection-changed", G_CALLBACK(mark_selected), self);
    return GTK_WIDGET(self);
}
