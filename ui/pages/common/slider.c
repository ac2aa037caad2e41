#include "config.h"

#include "pages/common/slider.h"

#include "common/controls.h"
#include "common/focus.h"
#include "common/names.h"
#include "widgets/scale-row.h"

#include <glib/gi18n-lib.h>

struct _MusterSlider {
    GtkBox parent_instance;

    MusterScaleRow *row;
    GtkEditable *entry;
    GtkLabel *most;

    MusterSession *session;
    MusterQuantity quantity;
    guint unit_key;
    int value, limit;
    char *name;
    /* The condition before the drag. Each move starts from it, so that passing through 0 loses nothing. */
    MusterCondition *origin;
    gboolean typing, showing;
};

G_DEFINE_FINAL_TYPE(MusterSlider, muster_slider, GTK_TYPE_BOX)

static void show_value(MusterSlider *self)
{
    char text[16];
    g_snprintf(text, sizeof text, "%d", self->value);
    self->showing = TRUE;
    muster_scale_row_show(self->row, self->value, 0, self->limit);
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
    g_autoptr(GError) error = NULL;
    MusterForce *force = muster_session_get_force(self->session);
    gboolean previewed = self->origin != NULL;
    g_clear_pointer(&self->origin, g_free);
    if (previewed && !muster_force_commit_preview(force, &error))
        muster_force_cancel_preview(force);
    show_value(self);
    muster_session_report_edit(self->session, error);
}

void muster_slider_set_held(MusterSlider *self, gboolean held)
{
    muster_scale_row_set_held(self->row, held);
}

static void moved_cb(MusterSlider *self)
{
    self->typing = FALSE;
    preview(self, muster_scale_row_get_value(self->row));
}

static void abandoned_cb(MusterSlider *self)
{
    g_clear_pointer(&self->origin, g_free);
    muster_force_cancel_preview(muster_session_get_force(self->session));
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
    if (!g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &value, NULL))
        gtk_widget_error_bell(GTK_WIDGET(self));
    else if (value != self->value)
        preview(self, (int)CLAMP(value, 0, self->limit));
    commit(self);
}

static void entered_cb(MusterSlider *self)
{
    typed_cb(self);
    muster_focus_enter(self->row);
}

static void begin_typing(MusterSlider *self, char digit)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_editable_set_text(self->entry, (char[]){digit, '\0'});
    gtk_editable_set_position(self->entry, -1);
}

static gboolean key_pressed_cb(MusterSlider *self, guint key, guint code, GdkModifierType state)
{
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
    gboolean in_entry = muster_focus_is_in(self->entry);
    if (!in_entry && digit >= 0 && !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
        begin_typing(self, (char)('0' + digit));
        return GDK_EVENT_STOP;
    }
    if (in_entry && key == GDK_KEY_Escape) {
        self->typing = FALSE;
        show_value(self);
        return muster_focus_enter(self->row);
    }
    /* A shortcut such as Save moves no focus, and must not miss a figure that has just been typed. */
    gboolean begins_shortcut = key == GDK_KEY_Control_L || key == GDK_KEY_Control_R || key == GDK_KEY_Alt_L;
    if (begins_shortcut && *gtk_editable_get_text(self->entry))
        typed_cb(self);
    return GDK_EVENT_PROPAGATE;
}

/* One stop for Tab: a digit typed on the scale goes to the entry. */
static gboolean muster_slider_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return !muster_focus_is_in(widget) && muster_focus_enter(MUSTER_SLIDER(widget)->row);
}

static void show_name(MusterSlider *self, const MusterSliderState *state)
{
    /* Translators: a slider's name for a screen reader, such as "Left Arm: Armour". */
    g_autofree char *name = g_strdup_printf(C_("slider", "%s: %s"), state->subject, state->label);
    if (g_strcmp0(name, self->name) == 0)
        return;
    muster_scale_row_set_caption(self->row, state->label, name);
    muster_name(self->entry, name);
    g_free(self->name);
    self->name = g_steal_pointer(&name);
}

static void show_range(MusterSlider *self, int most)
{
    if (self->limit == most)
        return;
    char text[16];
    int length = g_snprintf(text, sizeof text, "/%d", most);
    gtk_label_set_label(self->most, text);
    gtk_editable_set_width_chars(self->entry, MAX(length - 1, 3));
    self->limit = most;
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
    muster_widget_set_css_class(self->row, "wounds", state->counts_harm);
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
    widget_class->focus = muster_slider_focus;
    g_type_ensure(MUSTER_TYPE_SCALE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/pages/common/slider.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, row);
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, entry);
    gtk_widget_class_bind_template_child(widget_class, MusterSlider, most);
    gtk_widget_class_bind_template_callback(widget_class, moved_cb);
    gtk_widget_class_bind_template_callback(widget_class, commit);
    gtk_widget_class_bind_template_callback(widget_class, abandoned_cb);
    gtk_widget_class_bind_template_callback(widget_class, entered_cb);
    gtk_widget_class_bind_template_callback(widget_class, typing_cb);
    gtk_widget_class_bind_template_callback(widget_class, typed_cb);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed_cb);
}

static void muster_slider_init(MusterSlider *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_editable_set_enable_undo(self->entry, FALSE);
}
