#include "config.h"

#include "views/transport/map.h"

#include "common/signals.h"
#include "common/theme.h"

#include <glib/gi18n-lib.h>

#define LEAST_WIDTH 300
#define LEAST_HEIGHT 180

struct _MusterRideMap {
    GtkWidget parent_instance;

    MusterPlan plan;
    gboolean has_plan;
    MusterMapLayer layer;
    int round;
    MusterMarker active;   /* the one that the pointer holds or the arrow keys move */
    double grip_x, grip_y; /* the centre of its hex when it was picked up */
    gboolean dragging;
};

G_DEFINE_FINAL_TYPE(MusterRideMap, muster_ride_map, GTK_TYPE_WIDGET)

static guint planned_signal;

static MusterMapFrame frame_of(MusterRideMap *self)
{
    return muster_map_frame(gtk_widget_get_width(GTK_WIDGET(self)), gtk_widget_get_height(GTK_WIDGET(self)));
}

static MusterMapStyle style_of(MusterRideMap *self)
{
    gboolean focused = gtk_widget_is_focus(GTK_WIDGET(self));
    return (MusterMapStyle){muster_theme_palette(), self->layer, self->round,
                            focused ? self->active : MUSTER_NO_MARKER};
}

/* Its description starts with that marker, and goes on to the others. */
static void activate_marker(MusterRideMap *self, MusterMarker marker)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MUSTER_MARKER_COUNT; i++) {
        MusterMarker told = (marker + i) % MUSTER_MARKER_COUNT;
        g_autofree char *hex = muster_hex_dup_name(self->plan.scenario.markers[told]);
        /* Translators: like "Carrier" and "0309" */
        g_string_append_printf(text,
                               i > 0
                                   ? _("%s at hex %s.")
                                   : _("%s at hex %s. Arrow keys move it, and Space takes the next marker."),
                               muster_marker_label(told), hex);
        g_string_append_c(text, '\n');
    }
    self->active = marker;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void muster_ride_map_set_scenario(MusterRideMap *self, const MusterScenario *scenario)
{
    muster_plan_ride(scenario, &self->plan);
    self->has_plan = TRUE;
    activate_marker(self, self->active);
    g_signal_emit(self, planned_signal, 0);
}

const MusterPlan *muster_ride_map_get_plan(MusterRideMap *self)
{
    return &self->plan;
}

void muster_ride_map_show(MusterRideMap *self, MusterMapLayer layer, int round)
{
    self->layer = layer;
    self->round = round;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean move_marker(MusterRideMap *self, MusterHex hex)
{
    MusterScenario scenario = self->plan.scenario;
    if (!self->has_plan || muster_hex_distance(hex, scenario.markers[self->active]) == 0 ||
        !muster_scenario_place(&scenario, self->active, hex))
        return FALSE;
    muster_ride_map_set_scenario(self, &scenario);
    return TRUE;
}

static void muster_ride_map_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MusterRideMap *self = MUSTER_RIDE_MAP(widget);
    if (!self->has_plan)
        return;
    MusterMapFrame frame = frame_of(self);
    MusterMapStyle style = style_of(self);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
    muster_map_paint(cr, layout, &self->plan, &style, &frame);
    cairo_destroy(cr);
}

static MusterMarker marker_at(MusterRideMap *self, double x, double y)
{
    MusterMapFrame frame = frame_of(self);
    return self->has_plan ? muster_map_find_marker(&frame, &self->plan.scenario, x, y) : MUSTER_NO_MARKER;
}

static void drag_begin_cb(MusterRideMap *self, double x, double y)
{
    MusterMarker marker = marker_at(self, x, y);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->dragging = marker != MUSTER_NO_MARKER;
    if (!self->dragging)
        return;
    MusterMapFrame frame = frame_of(self);
    muster_map_centre(&frame, self->plan.scenario.markers[marker], &self->grip_x, &self->grip_y);
    activate_marker(self, marker);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
}

static void drag_update_cb(MusterRideMap *self, double across, double down)
{
    MusterMapFrame frame = frame_of(self);
    if (self->dragging)
        move_marker(self, muster_map_locate(&frame, self->grip_x + across, self->grip_y + down));
}

static void drag_end_cb(MusterRideMap *self)
{
    self->dragging = FALSE;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void motion_cb(MusterRideMap *self, double x, double y)
{
    if (!self->dragging)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        marker_at(self, x, y) != MUSTER_NO_MARKER ? "grab" : NULL);
}

static gboolean muster_ride_map_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                              GtkTooltip *tooltip)
{
    MusterRideMap *self = MUSTER_RIDE_MAP(widget);
    if (!self->has_plan || self->dragging || keyboard)
        return FALSE;
    MusterMapFrame frame = frame_of(self);
    MusterMapStyle style = style_of(self);
    MusterHex hex = muster_map_locate(&frame, x, y);
    double score = muster_map_score(&self->plan, &style, hex);
    g_autofree char *name = muster_hex_dup_name(hex);
    g_autofree char *text = score < 0
                                ? g_strdup_printf(_("Hex %s: out of reach in round %d"), name, self->round)
                                : g_strdup_printf(_("Hex %s: scores %.2f"), name, score);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

/* It steps over a marker that bars the way. */
static gboolean step_cb(GtkWidget *widget, GVariant *argument, gpointer data)
{
    MusterRideMap *self = MUSTER_RIDE_MAP(widget);
    MusterHex hex = self->plan.scenario.markers[self->active];
    int across = 0, down = 0;
    g_variant_get(argument, "(ii)", &across, &down);
    do
        hex = (MusterHex){hex.column + across, hex.row + down};
    while (muster_hex_on_map(hex) && !move_marker(self, hex));
    return GDK_EVENT_STOP;
}

static gboolean next_marker_cb(GtkWidget *widget, GVariant *argument, gpointer data)
{
    MusterRideMap *self = MUSTER_RIDE_MAP(widget);
    activate_marker(self, (self->active + 1) % MUSTER_MARKER_COUNT);
    return GDK_EVENT_STOP;
}

static void muster_ride_map_class_init(MusterRideMapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = muster_ride_map_snapshot;
    widget_class->query_tooltip = muster_ride_map_query_tooltip;
    planned_signal = muster_signal_new(class, "planned", G_TYPE_NONE);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Left, 0, step_cb, "(ii)", -1, 0);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Right, 0, step_cb, "(ii)", 1, 0);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, step_cb, "(ii)", 0, -1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, step_cb, "(ii)", 0, 1);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_space, 0, next_marker_cb, NULL);
}

static void muster_ride_map_init(MusterRideMap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_has_tooltip(widget, TRUE);
    gtk_widget_set_size_request(widget, LEAST_WIDTH, LEAST_HEIGHT);
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
    muster_theme_follow(widget);

    GtkGesture *drag = gtk_gesture_drag_new();
    muster_listen(drag, "drag-begin", G_CALLBACK(drag_begin_cb), self);
    muster_listen(drag, "drag-update", G_CALLBACK(drag_update_cb), self);
    muster_listen(drag, "drag-end", G_CALLBACK(drag_end_cb), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    muster_listen(motion, "motion", G_CALLBACK(motion_cb), self);
    gtk_widget_add_controller(widget, motion);
}
