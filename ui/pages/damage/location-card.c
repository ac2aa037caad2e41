#include "config.h"

#include "pages/damage/location-card.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/signals.h"
#include "pages/common/slider.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

struct _MusterLocationCard {
    GtkBox parent_instance;

    GtkLabel *title, *status;
    MusterSlider *armor, *rear, *structure;

    int location;
    gboolean selected;
};

G_DEFINE_FINAL_TYPE(MusterLocationCard, muster_location_card, GTK_TYPE_BOX)

static guint picked_signal;

const char *muster_location_flags_label(unsigned flags)
{
    if (flags & MUSTER_LOCATION_DESTROYED)
        return _("Destroyed");
    if (flags & MUSTER_LOCATION_BLOWN_OFF)
        return _("Blown Off");
    if (flags & MUSTER_LOCATION_BREACHED)
        return _("Breached");
    return flags & MUSTER_LOCATION_STABILIZER_HIT ? _("Stabiliser Hit") : NULL;
}

static void set_armor(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                      int value)
{
    condition->locations[quantity->index].armor = value;
}

static void set_rear(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                     int value)
{
    condition->locations[quantity->index].rear = value;
}

static void set_structure(const MusterQuantity *quantity, MusterCondition *condition,
                          const MusterDesign *design, int value)
{
    muster_condition_set_structure(condition, design, quantity->index, value);
}

static void set_modular(const MusterQuantity *quantity, MusterCondition *condition,
                        const MusterDesign *design, int value)
{
    condition->mounts[quantity->index].armor_lost = MUSTER_MODULAR_ARMOR_POINTS - value;
}

static const char *structure_label(const MusterDesign *design)
{
    if (design->family == MUSTER_FAMILY_INFANTRY)
        return _("Standing");
    return design->family == MUSTER_FAMILY_BATTLE_ARMOR ? _("Trooper") : _("Structure");
}

gboolean muster_location_has_sliders(const MusterLocation *location)
{
    return location->armor > 0 || location->rear > 0 || location->structure > 0;
}

static void show_status(MusterLocationCard *self, const MusterUnit *unit)
{
    const MusterLocation *built = &unit->design->locations[self->location];
    const char *loss = muster_location_flags_label(unit->condition->locations[self->location].flags);
    int hits = 0, items = built->slot_count;
    for (int slot = 0; slot < items; slot++)
        hits += muster_condition_slot_hit(unit->condition, unit->design, self->location, slot);

    g_autofree char *count = NULL;
    if (hits > 0)
        count = g_strdup_printf(ngettext("%d hit", "%d hits", hits), hits);
    else if (!muster_location_has_sliders(built))
        count = g_strdup_printf(ngettext("%d item", "%d items", items), items);
    muster_label_show(self->status, loss ? loss : count);
    muster_widget_set_css_class(self->status, "error", loss || hits > 0);
    muster_widget_set_css_class(self->status, "dim-label", !loss && hits == 0);
}

/* Its sliders follow the structure's. Each is made when a unit first needs it. */
static void show_modular_armor(MusterLocationCard *self, MusterSession *session, const MusterUnit *unit)
{
    GtkWidget *slider = gtk_widget_get_next_sibling(GTK_WIDGET(self->structure));
    for (int slot = 0; slot < unit->design->locations[self->location].slot_count; slot++) {
        int mount = muster_slot_modular_armor(unit->design, self->location, slot);
        if (mount == MUSTER_NO_MOUNT)
            continue;
        if (!slider) {
            slider = g_object_new(MUSTER_TYPE_SLIDER, NULL);
            gtk_box_append(GTK_BOX(self), slider);
        }
        int left = MAX(MUSTER_MODULAR_ARMOR_POINTS - unit->condition->mounts[mount].armor_lost, 0);
        muster_slider_show(MUSTER_SLIDER(slider), session,
                           &(MusterSliderState){{set_modular, mount},
                                                C_("armour", "Modular"),
                                                muster_location_label(unit->design, self->location),
                                                left,
                                                MUSTER_MODULAR_ARMOR_POINTS});
        slider = gtk_widget_get_next_sibling(slider);
    }
    for (; slider; slider = gtk_widget_get_next_sibling(slider))
        gtk_widget_set_visible(slider, FALSE);
}

void muster_location_card_show(MusterLocationCard *self, MusterSession *session, int location,
                               gboolean selected)
{
    const MusterUnit *unit = muster_session_get_current(session);
    const MusterLocation *built = &unit->design->locations[location];
    const MusterLocationState *left = &unit->condition->locations[location];
    const char *name = muster_location_label(unit->design, location);
    self->location = location;
    self->selected = selected;

    muster_label_show(self->title, name);
    show_status(self, unit);
    muster_widget_set_css_class(self, "current", selected);
    muster_slider_show(
        self->armor, session,
        &(MusterSliderState){
            {set_armor, location}, C_("short, beside a slider", "Armour"), name, left->armor, built->armor});
    muster_slider_show(self->rear, session,
                       &(MusterSliderState){
                           {set_rear, location}, C_("armour facing", "Rear"), name, left->rear, built->rear});
    muster_slider_show(self->structure, session,
                       &(MusterSliderState){{set_structure, location},
                                            structure_label(unit->design),
                                            name,
                                            left->structure,
                                            built->structure});
    show_modular_armor(self, session, unit);

    gboolean attached = !(left->flags & MUSTER_LOCATION_BLOWN_OFF);
    gboolean standing = attached && !(left->flags & MUSTER_LOCATION_DESTROYED);
    gtk_widget_set_sensitive(GTK_WIDGET(self->armor), standing);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rear), standing);
    gtk_widget_set_sensitive(GTK_WIDGET(self->structure), attached);
}

static void picked_cb(MusterLocationCard *self)
{
    g_signal_emit(self, picked_signal, 0, self->location);
}

/* The focus selects a card, so from outside the list it goes to the one that is selected already. */
static gboolean muster_location_card_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return (MUSTER_LOCATION_CARD(widget)->selected || muster_focus_is_in(gtk_widget_get_parent(widget))) &&
           GTK_WIDGET_CLASS(muster_location_card_parent_class)->focus(widget, direction);
}

static void muster_location_card_class_init(MusterLocationCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->focus = muster_location_card_focus;
    picked_signal = muster_signal_new(class, "picked", G_TYPE_INT);
    g_type_ensure(MUSTER_TYPE_SLIDER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/pages/damage/location-card.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterLocationCard, title);
    gtk_widget_class_bind_template_child(widget_class, MusterLocationCard, status);
    gtk_widget_class_bind_template_child(widget_class, MusterLocationCard, armor);
    gtk_widget_class_bind_template_child(widget_class, MusterLocationCard, rear);
    gtk_widget_class_bind_template_child(widget_class, MusterLocationCard, structure);
    gtk_widget_class_bind_template_callback(widget_class, picked_cb);
}

static void muster_location_card_init(MusterLocationCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
