#include "config.h"

#include "pages/ammunition/bomb-rack.h"

#include "common/controls.h"
#include "pages/common/slider.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

struct _MusterBombRack {
    GtkBox parent_instance;

    GtkLabel *summary;
    GtkMenuButton *adder;

    MusterSession *session;
    GHashTable *rows; /* equipment id -> a box that ends in its slider */
    guint unit_key;
};

G_DEFINE_FINAL_TYPE(MusterBombRack, muster_bomb_rack, GTK_TYPE_BOX)

static void set_bombs(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                      int value)
{
    muster_condition_set_bombs(condition, design, quantity->index, value);
}

static void add_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    MusterSession *session = MUSTER_BOMB_RACK(widget)->session;
    int bomb = g_variant_get_int32(parameter);
    int carried = muster_condition_bombs(muster_session_get_current(session)->condition, bomb);
    muster_session_set_quantity(session, (MusterQuantity){set_bombs, bomb}, carried + 1);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    const MusterUnit *unit = muster_session_get_current(MUSTER_BOMB_RACK(data)->session);
    g_autoptr(GMenu) menu = g_menu_new();
    MusterEquipmentId bomb;
    for (int i = 0; (bomb = muster_bomb_at(i)) != MUSTER_NO_EQUIPMENT; i++) {
        if (muster_condition_bomb_limit(unit->condition, unit->design, bomb) >
            muster_condition_bombs(unit->condition, bomb))
            muster_menu_append(menu, muster_equipment_name(bomb), "bombs.add", g_variant_new_int32(bomb));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *add_row(MusterBombRack *self, MusterEquipmentId bomb)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_LABEL, "label", muster_equipment_name(bomb), "xalign",
                                              0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    gtk_box_append(GTK_BOX(row), g_object_new(MUSTER_TYPE_SLIDER, NULL));
    gtk_box_append(GTK_BOX(self), row);
    g_hash_table_insert(self->rows, GINT_TO_POINTER(bomb), row);
    return row;
}

/* A kind that runs out keeps its slider until another unit is shown, so that it does not vanish in the hand.
 */
static void show_kind(MusterBombRack *self, const MusterUnit *unit, MusterEquipmentId bomb)
{
    GtkWidget *row = g_hash_table_lookup(self->rows, GINT_TO_POINTER(bomb));
    int carried = muster_condition_bombs(unit->condition, bomb);
    if (!row && carried == 0)
        return;
    if (!row)
        row = add_row(self, bomb);
    if (carried > 0 || unit->key != self->unit_key)
        gtk_widget_set_visible(row, carried > 0);

    int limit = muster_condition_bomb_limit(unit->condition, unit->design, bomb);
    muster_slider_show(
        MUSTER_SLIDER(gtk_widget_get_last_child(row)), self->session,
        &(MusterSliderState){
            {set_bombs, bomb}, _("Carried"), muster_equipment_name(bomb), carried, MAX(limit, 1)});
}

void muster_bomb_rack_show(MusterBombRack *self, MusterSession *session)
{
    const MusterUnit *unit = muster_session_get_current(session);
    int capacity = unit->design->bomb_capacity, used = muster_condition_hardpoints_used(unit->condition);
    g_set_object(&self->session, session);
    gtk_widget_set_visible(GTK_WIDGET(self), capacity > 0 || used > 0);

    g_autofree char *summary = g_strdup_printf(
        ngettext("%d of %d hardpoint used", "%d of %d hardpoints used", capacity), used, capacity);
    muster_label_show(self->summary, summary);
    gtk_widget_set_sensitive(GTK_WIDGET(self->adder), used < capacity);
    MusterEquipmentId bomb;
    for (int i = 0; (bomb = muster_bomb_at(i)) != MUSTER_NO_EQUIPMENT; i++)
        show_kind(self, unit, bomb);
    self->unit_key = unit->key;
}

static void muster_bomb_rack_finalize(GObject *object)
{
    MusterBombRack *self = MUSTER_BOMB_RACK(object);
    g_clear_object(&self->session);
    g_hash_table_unref(self->rows);
    G_OBJECT_CLASS(muster_bomb_rack_parent_class)->finalize(object);
}

static void muster_bomb_rack_class_init(MusterBombRackClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_bomb_rack_finalize;
    gtk_widget_class_install_action(widget_class, "bombs.add", "i", add_action);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/pages/ammunition/bomb-rack.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterBombRack, summary);
    gtk_widget_class_bind_template_child(widget_class, MusterBombRack, adder);
}

static void muster_bomb_rack_init(MusterBombRack *self)
{
    self->rows = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->adder, fill_menu, self, NULL);
}
