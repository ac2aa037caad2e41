#include "config.h"

#include "pages/damage/slot-table.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"
#include "pages/common/condition-edit.h"
#include "pages/damage/location-card.h"
#include "widgets/tab-stop.h"
#include "widgets/wrap-box.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

/* A Mek's slots stand in two columns of six, as on its record sheet. */
#define MEK_ROWS 6

static const struct {
    const char *action;
    MusterLocationFlags flag;
} marks[] = {
    {"destroyed", MUSTER_LOCATION_DESTROYED},
    {"blown-off", MUSTER_LOCATION_BLOWN_OFF},
    {"breached", MUSTER_LOCATION_BREACHED},
    {"stabilizer-hit", MUSTER_LOCATION_STABILIZER_HIT},
};

struct _MusterSlotTable {
    GtkBox parent_instance;

    GtkLabel *title, *state, *remark;
    GtkWidget *marks, *nothing;
    GtkGrid *grid;

    MusterSession *session;
    GSimpleActionGroup *actions;
    GPtrArray *buttons; /* by slot; kept for the next location */
    int location;
};

G_DEFINE_FINAL_TYPE(MusterSlotTable, muster_slot_table, GTK_TYPE_BOX)

static void set_slot_hit(const MusterQuantity *quantity, MusterCondition *condition,
                         const MusterDesign *design, int value)
{
    muster_condition_set_slot_hit(condition, design, quantity->index, quantity->detail, value);
}

static void set_mark(const MusterQuantity *quantity, MusterCondition *condition, const MusterDesign *design,
                     int value)
{
    muster_condition_set_mark(condition, design, quantity->index, quantity->detail, value);
}

static void slot_clicked_cb(MusterSlotTable *self, GtkToggleButton *button)
{
    guint slot;
    if (!g_ptr_array_find(self->buttons, button, &slot))
        return;
    muster_session_set_quantity(self->session, (MusterQuantity){set_slot_hit, self->location, (int)slot},
                                gtk_toggle_button_get_active(button));
    /* The button has moved even if the change was refused. */
    muster_slot_table_show(self, self->session, self->location);
}

static void mark_changed_cb(MusterSlotTable *self, GVariant *state, GAction *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (g_str_equal(g_action_get_name(action), marks[i].action))
            muster_session_set_quantity(self->session,
                                        (MusterQuantity){set_mark, self->location, marks[i].flag},
                                        g_variant_get_boolean(state));
}

static void add_button(MusterSlotTable *self)
{
    GtkWidget *label = g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow",
                                    GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, NULL);
    gtk_widget_add_css_class(label, "slot-name");
    gtk_widget_add_css_class(button, "slot");
    muster_listen(button, "clicked", G_CALLBACK(slot_clicked_cb), self);
    gtk_grid_attach(self->grid, button, 0, (int)self->buttons->len, 1, 1);
    g_ptr_array_add(self->buttons, button);
}

static void place_button(MusterSlotTable *self, GtkWidget *button, int column, int row)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self->grid));
    GtkGridLayoutChild *cell = GTK_GRID_LAYOUT_CHILD(gtk_layout_manager_get_layout_child(layout, button));
    gtk_grid_layout_child_set_column(cell, column);
    gtk_grid_layout_child_set_row(cell, row);
}

static void name_button(GtkWidget *button, const MusterDesign *design, const MusterSlot *slot, int number)
{
    GtkInscription *label = GTK_INSCRIPTION(gtk_button_get_child(GTK_BUTTON(button)));
    const char *held = muster_slot_label(design, slot);
    g_autoptr(GString) name = g_string_new(held ? held : C_("slot", "Empty"));
    if (slot->second_mount != MUSTER_NO_MOUNT)
        g_string_append_printf(name, " + %s",
                               muster_equipment_name(design->mounts[slot->second_mount].equipment));
    if (slot->mount != MUSTER_NO_MOUNT && design->mounts[slot->mount].flags & MUSTER_MOUNT_REAR)
        g_string_append_printf(name, " %s", C_("rear-facing", "(R)"));
    if (g_strcmp0(gtk_inscription_get_text(label), name->str) == 0)
        return;

    g_autofree char *description = g_strdup_printf(_("Critical hit on slot %d: %s"), number, name->str);
    gtk_inscription_set_text(label, name->str);
    gtk_widget_set_tooltip_text(button, description);
    muster_name(button, description);
}

static void show_slot(MusterSlotTable *self, const MusterUnit *unit, int index)
{
    GtkWidget *button = self->buttons->pdata[index];
    const MusterDesign *design = unit->design;
    const MusterSlot *slot = muster_design_slot(design, self->location, index);
    unsigned flags = unit->condition->locations[self->location].flags;
    gboolean two_columns = design->family == MUSTER_FAMILY_MEK;
    gboolean wrecked =
        slot->mount != MUSTER_NO_MOUNT && !muster_condition_mount_works(unit->condition, design, slot->mount);

    place_button(self, button, two_columns ? index / MEK_ROWS : 0, two_columns ? index % MEK_ROWS : index);
    name_button(button, design, slot, index + 1);
    gtk_widget_set_sensitive(button, muster_slot_label(design, slot) &&
                                         !(flags & (MUSTER_LOCATION_DESTROYED | MUSTER_LOCATION_BLOWN_OFF)));
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 muster_condition_slot_hit(unit->condition, design, self->location, index));
    muster_widget_set_css_class(button, "wrecked", wrecked);
}

static void show_marks(MusterSlotTable *self, const MusterUnit *unit)
{
    unsigned flags = unit->condition->locations[self->location].flags;
    unsigned offered = muster_location_marks(unit->design, self->location) | flags;
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self->actions), marks[i].action);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action), (offered & marks[i].flag) != 0);
        g_simple_action_set_state(G_SIMPLE_ACTION(action),
                                  g_variant_new_boolean((flags & marks[i].flag) != 0));
    }
    muster_label_show(self->state, flags ? muster_location_flags_label(flags) : _("In Action"));
    muster_widget_set_css_class(self->state, "error", flags != 0);
    gtk_widget_set_visible(self->marks, offered != 0);
}

/* The two ways to lose a limb can leave different values, which looks like a mistake. NULL if they do not. */
static char *explain_blown_off(const MusterUnit *unit, int location, MusterEdition edition)
{
    if (unit->unscored || !(unit->condition->locations[location].flags & MUSTER_LOCATION_BLOWN_OFF))
        return NULL;
    g_autofree MusterCondition *destroyed = muster_condition_copy(unit->condition);
    MusterScore score;
    muster_condition_set_mark(destroyed, unit->design, location, MUSTER_LOCATION_BLOWN_OFF, false);
    muster_condition_set_mark(destroyed, unit->design, location, MUSTER_LOCATION_DESTROYED, true);
    muster_score(unit->design, destroyed, edition, &score);
    if (score.bv == unit->value.bv_base)
        return NULL;
    return g_strdup_printf(_("MegaMek still counts some parts of a blown-off limb, such as heat sinks. "
                             "Marked Destroyed, it would leave %'d BV."),
                           score.bv);
}

void muster_slot_table_show(MusterSlotTable *self, MusterSession *session, int location)
{
    const MusterUnit *unit = muster_session_get_current(session);
    guint count = unit->design->locations[location].slot_count;
    g_set_object(&self->session, session);
    self->location = location;

    muster_label_show(self->title, muster_location_label(unit->design, location));
    show_marks(self, unit);
    g_autofree char *remark =
        explain_blown_off(unit, location, muster_force_edition(muster_session_get_force(session)));
    muster_label_show(self->remark, remark);
    gtk_widget_set_visible(self->nothing, count == 0);
    while (self->buttons->len < count)
        add_button(self);
    for (guint i = 0; i < self->buttons->len; i++) {
        gtk_widget_set_visible(self->buttons->pdata[i], i < count);
        if (i < count)
            show_slot(self, unit, (int)i);
    }
}

static void muster_slot_table_finalize(GObject *object)
{
    MusterSlotTable *self = MUSTER_SLOT_TABLE(object);
    g_clear_object(&self->session);
    g_object_unref(self->actions);
    g_ptr_array_unref(self->buttons);
    G_OBJECT_CLASS(muster_slot_table_parent_class)->finalize(object);
}

static void muster_slot_table_class_init(MusterSlotTableClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_slot_table_finalize;
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    g_type_ensure(MUSTER_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/damage/slot-table.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, title);
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, state);
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, remark);
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, marks);
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, nothing);
    gtk_widget_class_bind_template_child(widget_class, MusterSlotTable, grid);
}

static void muster_slot_table_init(MusterSlotTable *self)
{
    self->buttons = g_ptr_array_new();
    self->actions = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new_stateful(marks[i].action, NULL, g_variant_new_boolean(FALSE));
        muster_listen(action, "change-state", G_CALLBACK(mark_changed_cb), self);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "location", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
}
