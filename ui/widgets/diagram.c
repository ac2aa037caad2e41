#include "config.h"

#include "widgets/diagram.h"

#include "common/names.h"
#include "common/signals.h"
#include "common/theme.h"

#include <glib/gi18n-lib.h>

#define LEAST_SIZE 96

struct _MusterDiagram {
    GtkWidget parent_instance;

    MusterSilhouette silhouette;
    const char *labels[MUSTER_MAX_LOCATIONS];
    int selected, hovered;
};

G_DEFINE_FINAL_TYPE(MusterDiagram, muster_diagram, GTK_TYPE_WIDGET)

static guint picked_signal;

void muster_diagram_show(MusterDiagram *self, const MusterDesign *design, const MusterCondition *condition,
                         int selected)
{
    MusterSilhouette silhouette;
    muster_silhouette_init(&silhouette, design, condition);
    if (selected == self->selected && muster_silhouette_equal(&silhouette, &self->silhouette))
        return;

    for (int i = 0; i < design->location_count; i++)
        self->labels[i] = muster_location_label(design, i);
    g_autofree char *words = muster_silhouette_describe(&silhouette, design, selected);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
    self->silhouette = silhouette;
    self->selected = selected;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void muster_diagram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MusterDiagram *self = MUSTER_DIAGRAM(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    MusterSilhouetteStyle style = {
        .palette = muster_theme_palette(),
        .font = pango_context_get_font_description(gtk_widget_get_pango_context(widget)),
        .numbers = true,
        .selected = self->selected,
        .hovered = self->hovered,
        .text_scale = muster_theme_text_scale(),
    };
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    muster_silhouette_paint(cr, &self->silhouette, &style, width, height);
    cairo_destroy(cr);
}

static int locate(MusterDiagram *self, double x, double y)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return muster_silhouette_locate(&self->silhouette, gtk_widget_get_width(widget),
                                    gtk_widget_get_height(widget), x, y);
}

static void hover(MusterDiagram *self, int location)
{
    if (location == self->hovered)
        return;
    gboolean found = location != MUSTER_NO_REGION;
    self->hovered = location;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), found ? "pointer" : NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), found ? self->labels[location] : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void motion_cb(MusterDiagram *self, double x, double y)
{
    hover(self, locate(self, x, y));
}

static void leave_cb(MusterDiagram *self)
{
    hover(self, MUSTER_NO_REGION);
}

static void pressed_cb(MusterDiagram *self, int presses, double x, double y)
{
    int location = locate(self, x, y);
    if (location == MUSTER_NO_REGION)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit(self, picked_signal, 0, location);
}

static gboolean step_cb(GtkWidget *widget, GVariant *argument, gpointer data)
{
    MusterDiagram *self = MUSTER_DIAGRAM(widget);
    int location = MAX(self->selected, 0);
    for (int tries = 0; tries < MUSTER_MAX_LOCATIONS; tries++) {
        location = (location + g_variant_get_int32(argument) + MUSTER_MAX_LOCATIONS) % MUSTER_MAX_LOCATIONS;
        if (self->silhouette.regions[location].present) {
            g_signal_emit(self, picked_signal, 0, location);
            break;
        }
    }
    return GDK_EVENT_STOP;
}

static void muster_diagram_class_init(MusterDiagramClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = muster_diagram_snapshot;
    picked_signal = muster_signal_new(class, "picked", G_TYPE_INT);
    gtk_widget_class_set_css_name(widget_class, "diagram");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, step_cb, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, step_cb, "i", -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, step_cb, "i", 1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, step_cb, "i", 1);
}

static void muster_diagram_init(MusterDiagram *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->selected = self->hovered = MUSTER_NO_REGION;
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_size_request(widget, LEAST_SIZE, LEAST_SIZE);
    muster_name(self, _("Damage diagram"));
    muster_theme_follow(widget);

    GtkEventController *motion = gtk_event_controller_motion_new();
    muster_listen(motion, "motion", G_CALLBACK(motion_cb), self);
    muster_listen(motion, "leave", G_CALLBACK(leave_cb), self);
    gtk_widget_add_controller(widget, motion);

    GtkGesture *click = gtk_gesture_click_new();
    muster_listen(click, "pressed", G_CALLBACK(pressed_cb), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}
