#include "window/panes.h"

#include "common/theme.h"

#define SIDE_MIN 280
#define SIDE_SQUEEZED 230 /* rather than stack them, as with large text */
#define SIDE_MAX 360
#define ROSTER_SHARE 0.25
#define VALUE_SHARE 0.23
#define LARGEST_SHARE_SCALE 1.1 /* large text widens the view's contents too */
#define STACKED_ROSTER_SHARE 0.38
#define STACKED_VALUE_SHARE 0.4

struct _MusterPanes {
    GtkWidget parent_instance;

    GtkWidget *roster, *view, *value;
    gboolean roster_yields;
};

G_DEFINE_FINAL_TYPE(MusterPanes, muster_panes, GTK_TYPE_WIDGET)

static int least(GtkWidget *pane, GtkOrientation orientation)
{
    int minimum = 0;
    gtk_widget_measure(pane, orientation, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

static int side_width(GtkWidget *pane, double wanted)
{
    if (!gtk_widget_get_visible(pane))
        return 0;
    int minimum = least(pane, GTK_ORIENTATION_HORIZONTAL);
    return MAX(minimum, CLAMP((int)wanted, SIDE_MIN, (int)(SIDE_MAX * muster_theme_text_scale())));
}

static GtkSizeRequestMode muster_panes_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void muster_panes_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                 int *natural, int *minimum_baseline, int *natural_baseline)
{
    MusterPanes *self = MUSTER_PANES(widget);
    int view = least(self->view, orientation);
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        int roster = self->roster_yields ? 0 : side_width(self->roster, 0),
            value = side_width(self->value, 0);
        *minimum = *natural = view + MAX(roster, value);
    } else {
        int stacked = least(self->roster, orientation) + least(self->value, orientation);
        *minimum = *natural = MAX(view, stacked);
    }
}

static void place(GtkWidget *pane, GtkAllocation box)
{
    GtkWidget *parent = gtk_widget_get_parent(pane);
    if (gtk_widget_get_direction(parent) == GTK_TEXT_DIR_RTL)
        box.x = gtk_widget_get_width(parent) - box.x - box.width;
    if (gtk_widget_get_visible(pane))
        gtk_widget_size_allocate(pane, &box, -1);
}

static void allocate_stacked(MusterPanes *self, int width, int height)
{
    int wanted = (int)(width * STACKED_ROSTER_SHARE),
        room = width - least(self->view, GTK_ORIENTATION_HORIZONTAL);
    int side = MAX(side_width(self->roster, wanted), side_width(self->value, wanted));
    side = MIN(side, room);

    int value = gtk_widget_get_visible(self->value) ? (int)(height * STACKED_VALUE_SHARE) : 0;
    int lowest = least(self->value, GTK_ORIENTATION_VERTICAL);
    int highest = height - least(self->roster, GTK_ORIENTATION_VERTICAL);
    value = CLAMP(value, lowest, highest);
    place(self->roster, (GtkAllocation){0, 0, side, height - value});
    place(self->value, (GtkAllocation){0, height - value, side, value});
    place(self->view, (GtkAllocation){side, 0, width - side, height});
}

/* Takes what it can of SHORTFALL from a side's WIDTH, and returns the rest. */
static int squeeze(GtkWidget *pane, int *width, int shortfall)
{
    int taken =
        CLAMP(*width - MAX(least(pane, GTK_ORIENTATION_HORIZONTAL), SIDE_SQUEEZED), 0, MAX(shortfall, 0));
    *width -= taken;
    return shortfall - taken;
}

static void muster_panes_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MusterPanes *self = MUSTER_PANES(widget);
    double wanted = width * MIN(muster_theme_text_scale(), LARGEST_SHARE_SCALE);
    int roster = side_width(self->roster, wanted * ROSTER_SHARE),
        value = side_width(self->value, wanted * VALUE_SHARE);
    int shortfall = roster + least(self->view, GTK_ORIENTATION_HORIZONTAL) + value - width;
    gboolean fits = squeeze(self->roster, &roster, squeeze(self->value, &value, shortfall)) <= 0;
    gtk_widget_set_child_visible(self->roster, fits || !self->roster_yields);
    if (!fits && self->roster_yields) {
        place(self->view, (GtkAllocation){0, 0, width, height});
    } else if (!fits || (width < MUSTER_NARROW_WIDTH && !self->roster_yields)) {
        allocate_stacked(self, width, height);
    } else {
        place(self->roster, (GtkAllocation){0, 0, roster, height});
        place(self->view, (GtkAllocation){roster, 0, width - roster - value, height});
        place(self->value, (GtkAllocation){width - value, 0, value, height});
    }
}

static void muster_panes_dispose(GObject *object)
{
    MusterPanes *self = MUSTER_PANES(object);
    g_clear_pointer(&self->roster, gtk_widget_unparent);
    g_clear_pointer(&self->view, gtk_widget_unparent);
    g_clear_pointer(&self->value, gtk_widget_unparent);
    G_OBJECT_CLASS(muster_panes_parent_class)->dispose(object);
}

static void muster_panes_class_init(MusterPanesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_panes_dispose;
    widget_class->get_request_mode = muster_panes_get_request_mode;
    widget_class->measure = muster_panes_measure;
    widget_class->size_allocate = muster_panes_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "panes");
}

static void muster_panes_init(MusterPanes *self)
{
}

GtkWidget *muster_panes_new(GtkWidget *roster, GtkWidget *view, GtkWidget *value)
{
    MusterPanes *self = g_object_new(MUSTER_TYPE_PANES, NULL);
    self->roster = roster;
    self->view = view;
    self->value = value;
    gtk_widget_set_parent(roster, GTK_WIDGET(self));
    gtk_widget_set_parent(view, GTK_WIDGET(self));
    gtk_widget_set_parent(value, GTK_WIDGET(self));
    gtk_widget_add_css_class(roster, "start-pane");
    gtk_widget_add_css_class(value, "end-pane");
    return GTK_WIDGET(self);
}

void muster_panes_let_roster_yield(MusterPanes *self, gboolean yields)
{
    if (yields != self->roster_yields)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->roster_yields = yields;
}
