#include "config.h"

#include "damage/slider.h"

#include "common/hold.h"
#include "common/objects.h"

#include <glib/gi18n-lib.h>
#include <math.h>

struct _MusterSlider {
    GtkBox parent_instance;

    GtkInscription *label;
    GtkRange *scale;
    GtkEditable *entry;
    GtkLabel *most;

    MusterSession *session;
    MusterQuantity quantity;
    guint unit_key;
    int value;
    char *name;
    /* The condition before the drag. Each move starts from it, so that passing through 0 loses nothing. */
    MusterCondition *origin;
    gboolean held, abandoned, typing, showing;
};

G_DEFINE_FINAL_TYPE(MusterSlider, muster_slider, GTK_TYPE_BOX)

static void show_value(MusterSlider *self)
{
    char text[16];
    g_snprintf(text, sizeof text, "%d", self->value);
    self->showing = TRUE;
    gtk_range_set_value(self->scale, self->value);
    if (!self->typing && !g_str_equal(gtk_editable_get_text(self->entry), text))
        gtk_editable_set_text(self->entry, text);
    self->showing = FALSE;
}

static void preview(MusterSlider *self, int value)
{
    const MusterUnit *unit = muster_session_get_machine(self->session);
    if (!unit || unit->key != self->unit_key)
        return;
    if (!self->origin || self->origin->mount_count != unit->condition->mount_count) {
        g_free(self->origin);
        self->origin = muster_condition_copy(unit->condition);
    }
    g_autofree MusterCondition *trial = muster_condition_copy(self->origin);
    self->quantity.set(&self->quantity, trial, unit->design, value);
    muster_force_preview_condition(muster_session_get_force(self->session), unit->index, trial);
}

static void commit(MusterSlider *self)
{
    if (!self->origin)
        return;
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->origin, g_free);
    MusterForce *force = muster_session_get_force(self->session);
    if (!muster_force_commit_preview(force, &error))
        muster_force_cancel_preview(force);
    muster_session_report_edit(self->session, error);
}

void muster_slider_set_held(MusterSlider *self, gboolean held)
{
    self->held = held;
    if (held)
        return;
    self->abandoned = FALSE;
    commit(self);
}

static void moved_cb(MusterSlider *self)
{
    int value = (int)lround(gtk_range_get_value(self->scale));
    if (self->showing || value == self->value)
        return;
    self->typing = FALSE;
    if (!self->abandoned)
        preview(self, value);
    if (!self->held)
        commit(self);
    show_value(self);
}

static void let_go_cb(MusterSlider *self)
{
    muster_slider_set_held(self, FALSE);
}

static gboolean abandon_drag(MusterSlider *self)
{
    if (!self->origin)
        return GDK_EVENT_PROPAGATE;
    self->abandoned = TRUE;
    g_clear_pointer(&self->origin, g_free);
    muster_force_cancel_preview(muster_session_get_force(self->session));
    return GDK_EVENT_STOP;
}

static gboolean event_cb(MusterSlider *self, GdkEvent *event)
{
    MusterHold hold = muster_hold_of_event(event);
    if (hold == MUSTER_HOLD_ESCAPED)
        return abandon_drag(self);
    if (hold != MUSTER_HOLD_UNCHANGED)
        muster_slider_set_held(self, hold == MUSTER_HOLD_BEGUN);
    return GDK_EVENT_PROPAGATE;
}

static void typing_cb(MusterSlider *self)
{
    self->typing |= !self->showing;
}

static void typed_cb(MusterSlider *self)
{
    if (!self->typing)
        return;
    self->typing = FALSE;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    gint64 value;
    if (g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &value, NULL))
        gtk_range_set_value(self->scale, (double)value);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
    show_value(self);
}

/* A shortcut such as Save moves no focus, and must not miss a figure that has just been typed. */
static gboolean key_pressed_cb(MusterSlider *self, guint key)
{
    if ((key == GDK_KEY_Control_L || key == GDK_KEY_Control_R) && *gtk_editable_get_text(self->entry))
        typed_cb(self);
    return GDK_EVENT_PROPAGATE;
}

static void show_name(MusterSlider *self, const MusterSliderState *state)
{
    /* Translators: a slider's name for a screen reader, such as "Left Arm: Armour". */
    g_autofree char *name = g_strdup_printf(C_("slider", "%s: %s"), state->subject, state->label);
    if (g_strcmp0(name, self->name) == 0)
        return;
    gtk_inscription_set_text(self->label, state->label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_free(self->name);
    self->name = g_steal_pointer(&name);
}

static void show_range(MusterSlider *self, int most)
{
    if (gtk_adjustment_get_upper(gtk_range_get_adjustment(self->scale)) == most)
        return;
    char text[16];
    int length = g_snprintf(text, sizeof text, "/%d", most);
    gtk_label_set_label(self->most, text);
    gtk_editable_set_width_chars(self->entry, MAX(length - 1, 3));
    self->showing = TRUE;
    gtk_range_set_range(self->scale, 0, most);
    self->showing = FALSE;
}

void muster_slider_show(MusterSlider *self, MusterSession *session, const MusterSliderState *state)
{
    guint key = muster_session_get_current(session)->key;
    if (key != self->unit_key) {
        self->typing = FALSE;
        g_clear_pointer(&self->origin, g_free);
    }
    g_set_object(&self->session, session);
    self->unit_key = key;
    self->quantity = state->quantity;
    self->value = state->value;

    gtk_widget_set_visible(GTK_WIDGET(self), state->most > 0);
    if (state->most <= 0)
        return;
    show_name(self, state);
    /* A file may hold more than fits, and showing it must not change it. */
    show_range(self, MAX(state->most, state->value));
    show_value(self);
    muster_widget_set_css_class(self->scale, "harm", state->counts_harm);
}

static void muster_slider_finalize(GObject *object)
{
    MusterSlider *self = MUSTER_SLIDER(object);
    g_clear_object(&self->session);
    g_free(self->origin);
    g_free(self->name);
    G_OBJECT_CLASS(muster_slider_parent_class)->finalize(object);
}

static void muster_slider_class_init(MusterSliderClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_slider_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/damage/slider.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, label);
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, scale);
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, entry);
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, most);
    gtk_widget_class_bind_template_callback(widget_class, moved_cb);
    gtk_widget_class_bind_template_callback(widget_class, event_cb);
    gtk_widget_class_bind_template_callback(widget_class, let_go_cb);
    gtk_widget_class_bind_template_callback(widget_class, typing_cb);
    gtk_widget_class_bind_template_callback(widget_class, typed_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
}

static void muster_slider_init(MusterSlider *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_ignore_scrolling(GTK_WIDGET(self->scale));
    gtk_editable_set_enable_undo(self->entry, FALSE);
}
