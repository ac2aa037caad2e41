#include "config.h"

#include "widgets/scale-row.h"

#include "common/controls.h"
#include "common/names.h"
#include "common/signals.h"

#include <math.h>

#define CAPTION_CHARS 8
#define LEAST_PAGE 5
#define PAGES_IN_RANGE 24
#define MOST_TYPED 9

struct _MusterScaleRow {
    GtkBox parent_instance;

    GtkInscription *title, *text;
    GtkRange *scale;

    int value;
    gboolean held, moved, abandoned, showing;
};

static guint moved_signal, released_signal, abandoned_signal;

G_DEFINE_FINAL_TYPE(MusterScaleRow, muster_scale_row, GTK_TYPE_BOX)

static void place_knob(MusterScaleRow *self)
{
    self->showing = TRUE;
    gtk_range_set_value(self->scale, self->value);
    self->showing = FALSE;
}

void muster_scale_row_set_held(MusterScaleRow *self, gboolean held)
{
    self->held = held;
    if (held)
        return;
    gboolean moved = self->moved;
    self->moved = self->abandoned = FALSE;
    if (moved)
        g_signal_emit(self, released_signal, 0);
}

static void announce_move(MusterScaleRow *self)
{
    self->moved = TRUE;
    g_signal_emit(self, moved_signal, 0);
    if (!self->held)
        muster_scale_row_set_held(self, FALSE);
}

static void moved_cb(MusterScaleRow *self)
{
    int value = (int)lround(gtk_range_get_value(self->scale));
    if (self->showing || value == self->value)
        return;
    if (self->abandoned) {
        place_knob(self);
        return;
    }
    self->value = value;
    announce_move(self);
}

static void let_go_cb(MusterScaleRow *self)
{
    muster_scale_row_set_held(self, FALSE);
}

/* On a scale of single figures, such as a skill, the figure can be typed. */
static gboolean take_digit(MusterScaleRow *self, GdkEvent *event)
{
    if (gdk_event_get_modifier_state(event) & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    GtkAdjustment *range = gtk_range_get_adjustment(self->scale);
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(gdk_key_event_get_keyval(event)));
    if (digit < 0 || gtk_adjustment_get_upper(range) > MOST_TYPED || digit > gtk_adjustment_get_upper(range))
        return FALSE;
    /* Even the figure that is shown counts, as other selected units may differ from it. */
    self->value = digit;
    place_knob(self);
    announce_move(self);
    return TRUE;
}

static gboolean abandon(MusterScaleRow *self)
{
    if (!self->moved)
        return GDK_EVENT_PROPAGATE;
    self->moved = FALSE;
    self->abandoned = TRUE;
    g_signal_emit(self, abandoned_signal, 0);
    return GDK_EVENT_STOP;
}

static gboolean key_cb(MusterScaleRow *self, GdkEvent *event, gboolean pressed)
{
    guint key = gdk_key_event_get_keyval(event);
    if (key >= GDK_KEY_Left && key <= GDK_KEY_Page_Down)
        muster_scale_row_set_held(self, pressed);
    return pressed && (key == GDK_KEY_Escape ? abandon(self) : take_digit(self, event));
}

/* GtkRange does not tell when a drag starts and ends. A key that repeats counts as a drag too. */
static gboolean event_cb(MusterScaleRow *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE)
        return key_cb(self, event, type == GDK_KEY_PRESS);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        muster_scale_row_set_held(self, TRUE);
    else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
             type == GDK_GRAB_BROKEN)
        muster_scale_row_set_held(self, FALSE);
    return GDK_EVENT_PROPAGATE;
}

void muster_scale_row_set_title(MusterScaleRow *self, const char *title)
{
    gtk_inscription_set_text(self->title, title);
    muster_name(self->scale, title);
}

void muster_scale_row_set_caption(MusterScaleRow *self, const char *caption, const char *name)
{
    g_object_set(self->title, "text", caption, "min-chars", CAPTION_CHARS, "nat-chars", CAPTION_CHARS, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->title), "caption");
    gtk_widget_set_visible(GTK_WIDGET(self->text), FALSE);
    muster_name(self->scale, name);
}

void muster_scale_row_show(MusterScaleRow *self, int value, int least, int most)
{
    if (self->moved)
        return;
    self->value = value;
    self->showing = TRUE;
    gtk_range_set_range(self->scale, MIN(least, value), MAX(most, value));
    gtk_range_set_increments(
        self->scale, 1, most - least > MOST_TYPED ? MAX(LEAST_PAGE, (most - least) / PAGES_IN_RANGE) : 1);
    place_knob(self);
}

void muster_scale_row_set_text(MusterScaleRow *self, const char *text)
{
    gtk_inscription_set_text(self->text, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

int muster_scale_row_get_value(MusterScaleRow *self)
{
    return self->value;
}

static void muster_scale_row_class_init(MusterScaleRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    moved_signal = muster_signal_new(class, "moved", G_TYPE_NONE);
    released_signal = muster_signal_new(class, "released", G_TYPE_NONE);
    abandoned_signal = muster_signal_new(class, "abandoned", G_TYPE_NONE);

    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/widgets/scale-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterScaleRow, title);
    gtk_widget_class_bind_template_child(widget_class, MusterScaleRow, text);
    gtk_widget_class_bind_template_child(widget_class, MusterScaleRow, scale);
    gtk_widget_class_bind_template_callback(widget_class, moved_cb);
    gtk_widget_class_bind_template_callback(widget_class, event_cb);
    gtk_widget_class_bind_template_callback(widget_class, let_go_cb);
}

static void muster_scale_row_init(MusterScaleRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    muster_ignore_scrolling(GTK_WIDGET(self->scale));
}
