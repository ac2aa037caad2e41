#include "config.h"

#include "pages/ammunition/bin-card.h"

#include "common/controls.h"
#include "common/signals.h"
#include "pages/common/slider.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

struct _MusterBinCard {
    GtkBox parent_instance;

    GtkLabel *title, *place, *munition, *limit;
    GtkMenuButton *chooser;
    MusterSlider *rounds;

    MusterSession *session;
    GSimpleAction *choice;
    int mount;
    guint unit_key;
    MusterEdition edition;
};

G_DEFINE_FINAL_TYPE(MusterBinCard, muster_bin_card, GTK_TYPE_BOX)

static void set_rounds(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                       int value)
{
    condition->mounts[quantity->index].shots = muster_bin_listable_shots(design, quantity->index, value);
}

static void set_munition(const MusterQuantity *quantity, MusterCondition *condition,
                         const MusterDesign *design, int value)
{
    muster_condition_set_munition(condition, design, quantity->index, value, quantity->detail);
}

static void chosen_cb(MusterBinCard *self, GVariant *munition)
{
    muster_session_set_quantity(self->session, (MusterQuantity){set_munition, self->mount, self->edition},
                                g_variant_get_int32(munition));
}

/* Some munitions are told apart only by their full names, such as those of the two tech bases. */
static const char *distinct_name(const MusterEquipmentId *munitions, int which)
{
    const char *name = muster_munition_name(munitions[which]);
    for (int i = 0; i < which; i++)
        if (g_str_equal(name, muster_munition_name(munitions[i])))
            return muster_equipment_internal_name(munitions[which]);
    return name;
}

/* Made only when it is opened, since a large craft has hundreds of bins. */
static void fill_menu(GtkMenuButton *button, gpointer data)
{
    MusterBinCard *self = data;
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    int count = muster_bin_munitions(muster_session_get_current(self->session)->design, self->mount,
                                     self->edition, munitions);
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < count; i++)
        muster_menu_append(menu, distinct_name(munitions, i), "bin.munition",
                           g_variant_new_int32(munitions[i]));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

/* "Left Torso, slot 9". Only a Mek's slots are places that a player knows. Caller frees. */
static char *describe_place(const MusterDesign *design, int mount)
{
    int location = design->mounts[mount].location;
    if (location == MUSTER_NO_LOCATION)
        return g_strdup(muster_family_label(design->family));

    const char *name = muster_location_label(design, location);
    for (int i = 0; design->family == MUSTER_FAMILY_MEK && i < design->locations[location].slot_count; i++) {
        const MusterSlot *slot = muster_design_slot(design, location, i);
        if (slot->mount == mount || slot->second_mount == mount)
            return g_strdup_printf(_("%s, slot %d"), name, i + 1);
    }
    return g_strdup(name);
}

static gboolean has_choice(MusterBinCard *self, const MusterUnit *unit)
{
    MusterEquipmentId munitions[MUSTER_MAX_MUNITIONS];
    return muster_bin_munitions(unit->design, self->mount, self->edition, munitions) > 1 ||
           unit->condition->mounts[self->mount].equipment != unit->design->mounts[self->mount].equipment;
}

static void explain_limit(MusterBinCard *self, gboolean listable, int capacity)
{
    g_autofree char *limit = NULL;
    if (!listable)
        limit = g_strdup(_("A unit list cannot record this bin’s load"));
    else if (capacity > MUSTER_MAX_LISTED_SHOTS)
        limit = g_strdup_printf(_("A unit list records a bin as full, or with up to %d rounds"),
                                MUSTER_MAX_LISTED_SHOTS);
    muster_label_show(self->limit, limit);
}

void muster_bin_card_show(MusterBinCard *self, MusterSession *session, int mount)
{
    const MusterUnit *unit = muster_session_get_current(session);
    const MusterDesign *design = unit->design;
    const MusterMountState *bin = &unit->condition->mounts[mount];
    MusterEdition edition = muster_force_edition(muster_session_get_force(session));
    gboolean another = unit->key != self->unit_key || mount != self->mount || edition != self->edition;
    g_set_object(&self->session, session);
    self->unit_key = unit->key;
    self->mount = mount;
    self->edition = edition;

    gboolean one_shot = !muster_design_is_bin(design, mount);
    int holder = one_shot ? design->mounts[mount].linked : mount;
    MusterEquipmentId built = design->mounts[holder].equipment;
    gboolean lost = muster_condition_mount_lost(unit->condition, design, holder,
                                                MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF);
    const char *name = muster_equipment_name(one_shot ? built : muster_equipment(built)->standard);
    g_autofree char *place = describe_place(design, holder);
    g_autofree char *lost_place = lost ? g_strdup_printf(_("%s: destroyed"), place) : NULL;
    g_autofree char *subject = g_strdup_printf("%s, %s", name, place);
    muster_label_show(self->title, name);
    muster_label_show(self->place, lost ? lost_place : place);
    muster_widget_set_css_class(self->place, "error", lost);
    muster_widget_set_css_class(self->place, "dim-label", !lost);
    muster_label_show(self->munition, muster_munition_name(bin->equipment));
    g_simple_action_set_state(self->choice, g_variant_new_int32(bin->equipment));
    if (another)
        gtk_widget_set_visible(GTK_WIDGET(self->chooser), has_choice(self, unit));

    int capacity = one_shot ? 0 : muster_bin_capacity(design, mount, bin->equipment, edition);
    muster_slider_show(self->rounds, session,
                       &(MusterSliderState){{set_rounds, mount}, _("Rounds"), subject, bin->shots, capacity});
    gboolean listable = one_shot || muster_bin_is_listable(design, mount);
    gtk_widget_set_sensitive(GTK_WIDGET(self->rounds), listable && !lost);
    gtk_widget_set_sensitive(GTK_WIDGET(self->chooser), listable && !lost);
    explain_limit(self, listable, capacity);
}

static void muster_bin_card_finalize(GObject *object)
{
    MusterBinCard *self = MUSTER_BIN_CARD(object);
    g_clear_object(&self->session);
    g_object_unref(self->choice);
    G_OBJECT_CLASS(muster_bin_card_parent_class)->finalize(object);
}

static void muster_bin_card_class_init(MusterBinCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_bin_card_finalize;
    g_type_ensure(MUSTER_TYPE_SLIDER);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/pages/ammunition/bin-card.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, title);
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, place);
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, munition);
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, chooser);
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, rounds);
    gtk_widget_class_bind_template_child(widget_class, MusterBinCard, limit);
}

static void muster_bin_card_init(MusterBinCard *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    self->choice = g_simple_action_new_stateful("munition", G_VARIANT_TYPE_INT32, g_variant_new_int32(0));
    muster_listen(self->choice, "change-state", G_CALLBACK(chosen_cb), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->choice));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "bin", G_ACTION_GROUP(actions));

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->chooser, fill_menu, self, NULL);
}
