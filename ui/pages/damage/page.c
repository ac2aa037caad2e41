#include "config.h"

#include "pages/damage/page.h"

#include "common/focus.h"
#include "common/signals.h"
#include "pages/common/condition-edit.h"
#include "pages/damage/location-card.h"
#include "pages/damage/slot-table.h"
#include "pages/damage/systems-card.h"
#include "widgets/diagram.h"
#include "widgets/wrap-box.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

struct _MusterDamagePage {
    AdwBin parent_instance;

    GtkStack *stack;
    AdwStatusPage *status;
    GtkWidget *editor;
    MusterDiagram *diagram;
    MusterSlotTable *slots;
    GtkScrolledWindow *scroller;
    GtkBox *list;
    MusterSystemsCard *systems;

    MusterSession *session;
    GtkWidget *cards[MUSTER_MAX_LOCATIONS]; /* by location; each is made when a unit first needs it */
    MusterShape shape;
    int selected;
};

G_DEFINE_FINAL_TYPE(MusterDamagePage, muster_damage_page, ADW_TYPE_BIN)

static void select_location(MusterDamagePage *self, int location);

static gboolean needs_card(const MusterLocation *location)
{
    return location->present && (muster_location_has_sliders(location) || location->slot_count > 0);
}

/* The one with the most slots. One that has sliders too beats any that has not. */
static int fullest_location(const MusterDesign *design)
{
    int best = 0, best_rank = -1;
    for (int i = 0; i < design->location_count; i++) {
        const MusterLocation *location = &design->locations[i];
        int rank = location->slot_count;
        if (rank > 0 && muster_location_has_sliders(location))
            rank += design->slot_count;
        if (needs_card(location) && rank > best_rank) {
            best_rank = rank;
            best = i;
        }
    }
    return best;
}

static void add_card(MusterDamagePage *self, int location)
{
    GtkWidget *card = g_object_new(MUSTER_TYPE_LOCATION_CARD, NULL), *before = NULL;
    for (int earlier = 0; earlier < location; earlier++)
        before = self->cards[earlier] ? self->cards[earlier] : before;
    muster_listen(card, "picked", G_CALLBACK(select_location), self);
    gtk_box_insert_child_after(self->list, card, before);
    self->cards[location] = card;
}

static void show_cards(MusterDamagePage *self, const MusterDesign *design)
{
    for (int i = 0; i < MUSTER_MAX_LOCATIONS; i++) {
        gboolean wanted = i < design->location_count && needs_card(&design->locations[i]);
        if (wanted && !self->cards[i])
            add_card(self, i);
        if (wanted)
            muster_location_card_show(MUSTER_LOCATION_CARD(self->cards[i]), self->session, i,
                                      i == self->selected);
        if (self->cards[i])
            gtk_widget_set_visible(self->cards[i], wanted);
    }
}

static gboolean has_armor(const MusterUnit *unit, MusterEdition edition)
{
    g_autofree MusterCondition *trial = muster_condition_copy(unit->condition);
    muster_condition_strip_armor(trial, unit->design);
    return !muster_condition_equal(trial, unit->condition);
}

static gboolean has_damage(const MusterUnit *unit, MusterEdition edition)
{
    return muster_condition_is_damaged(unit->condition, unit->design, edition);
}

static void refresh(gpointer widget)
{
    MusterDamagePage *self = widget;
    const MusterUnit *unit = muster_session_get_machine(self->session);
    gtk_stack_set_visible_child(self->stack, unit ? self->editor : GTK_WIDGET(self->status));
    if (!unit) {
        muster_session_explain_no_machine(self->session, self->status);
        return;
    }

    const MusterDesign *design = unit->design;
    if (design->shape != self->shape)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    if (design->shape != self->shape || !design->locations[self->selected].present)
        self->selected = fullest_location(design);
    self->shape = design->shape;

    muster_diagram_show(self->diagram, design, unit->condition, self->selected);
    muster_slot_table_show(self->slots, self->session, self->selected);
    show_cards(self, design);
    muster_systems_card_show(self->systems, self->session);
    gtk_widget_action_set_enabled(widget, "damage.strip-armor",
                                  muster_session_any_machine(self->session, has_armor));
    gtk_widget_action_set_enabled(widget, "damage.repair-all",
                                  muster_session_any_machine(self->session, has_damage));
}

static void select_location(MusterDamagePage *self, int location)
{
    if (location == self->selected || location < 0 || location >= MUSTER_MAX_LOCATIONS)
        return;
    self->selected = location;
    refresh(self);
}

/* A hull has no sliders, and its damage is that of the systems. */
static GtkWidget *selected_card(MusterDamagePage *self)
{
    GtkWidget *card = self->cards[self->selected];
    return card && gtk_widget_get_visible(card) ? card : GTK_WIDGET(self->systems);
}

static gboolean edit_selected_cb(GtkWidget *widget, GVariant *argument, gpointer data)
{
    MusterDamagePage *self = MUSTER_DAMAGE_PAGE(widget);
    return muster_focus_is_in(self->diagram) &&
           (muster_focus_enter(selected_card(self)) || muster_focus_enter(self->slots));
}

static void go_to(MusterDamagePage *self, int location)
{
    select_location(self, location);
    muster_scroll_into_view(selected_card(self));
}

static void select_action(GtkWidget *widget, const char *name, GVariant *location)
{
    go_to(MUSTER_DAMAGE_PAGE(widget), g_variant_get_int32(location));
}

static void repair_all_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_change_selection(MUSTER_DAMAGE_PAGE(widget)->session, muster_force_repair_all,
                                    _("Repaired %s"));
}

static void strip_armor_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    muster_session_change_selection(MUSTER_DAMAGE_PAGE(widget)->session, muster_force_strip_armor,
                                    _("Stripped the armour from %s"));
}

static gboolean muster_damage_page_grab_focus(GtkWidget *widget)
{
    GtkWidget *diagram = GTK_WIDGET(MUSTER_DAMAGE_PAGE(widget)->diagram);
    return gtk_widget_get_mapped(diagram) && gtk_widget_grab_focus(diagram);
}

static void muster_damage_page_finalize(GObject *object)
{
    g_object_unref(MUSTER_DAMAGE_PAGE(object)->session);
    G_OBJECT_CLASS(muster_damage_page_parent_class)->finalize(object);
}

static void muster_damage_page_class_init(MusterDamagePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_damage_page_grab_focus);
    G_OBJECT_CLASS(class)->finalize = muster_damage_page_finalize;

    gtk_widget_class_install_action(widget_class, "damage.select", "i", select_action);
    gtk_widget_class_install_action(widget_class, "damage.repair-all", NULL, repair_all_action);
    gtk_widget_class_install_action(widget_class, "damage.strip-armor", NULL, strip_armor_action);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Return, 0, edit_selected_cb, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_KP_Enter, 0, edit_selected_cb, NULL);

    g_type_ensure(MUSTER_TYPE_DIAGRAM);
    g_type_ensure(MUSTER_TYPE_SLOT_TABLE);
    g_type_ensure(MUSTER_TYPE_SYSTEMS_CARD);
    g_type_ensure(MUSTER_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/damage/page.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, stack);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, status);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, editor);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, diagram);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, slots);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, scroller);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, list);
    gtk_widget_class_bind_template_child(widget_class, MusterDamagePage, systems);
    gtk_widget_class_bind_template_callback(widget_class, go_to);
}

static void muster_damage_page_init(MusterDamagePage *self)
{
    self->shape = MUSTER_SHAPE_COUNT;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_damage_page_new(MusterSession *session)
{
    MusterDamagePage *self = g_object_new(MUSTER_TYPE_DAMAGE_PAGE, NULL);
    self->session = g_object_ref(session);
    muster_session_follow(session, GTK_WIDGET(self),
                          MUSTER_FOLLOW_UNITS | MUSTER_FOLLOW_CURRENT | MUSTER_FOLLOW_PREVIEWS, refresh);
    return GTK_WIDGET(self);
}
