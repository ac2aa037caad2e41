#include "config.h"

#include "widgets/wrap-box.h"

#define GAP 6

struct _MusterWrapBox {
    GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE(MusterWrapBox, muster_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *first, *end;
    int room, spare, height;
    int expanding; /* children */
} Line;

static GtkWidget *shown_from(GtkWidget *child)
{
    while (child && !gtk_widget_should_layout(child))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

static GtkWidget *next_shown(GtkWidget *child)
{
    return shown_from(gtk_widget_get_next_sibling(child));
}

static int wanted_width(GtkWidget *child, int room)
{
    int least = 0, natural = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(least, MIN(natural, room));
}

static gboolean expands(GtkWidget *child)
{
    return gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL);
}

static int width_in_line(const Line *line, GtkWidget *child)
{
    return wanted_width(child, line->room) + (expands(child) ? MAX(line->spare, 0) / line->expanding : 0);
}

static Line fill_line(GtkWidget *first, int room)
{
    Line line = {first, first, room, room + GAP};
    do {
        line.spare -= GAP + wanted_width(line.end, room);
        line.expanding += expands(line.end);
        line.end = next_shown(line.end);
    } while (line.end && GAP + wanted_width(line.end, room) <= line.spare);

    for (GtkWidget *child = first; child != line.end; child = next_shown(child)) {
        int height = 0;
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width_in_line(&line, child), NULL, &height, NULL,
                           NULL);
        line.height = MAX(line.height, height);
    }
    return line;
}

static void measure_width(GtkWidget *widget, int *minimum, int *natural)
{
    *minimum = *natural = 0;
    for (GtkWidget *child = shown_from(gtk_widget_get_first_child(widget)); child;
         child = next_shown(child)) {
        *minimum = MAX(*minimum, wanted_width(child, 0));
        *natural += wanted_width(child, G_MAXINT) + (next_shown(child) ? GAP : 0);
    }
}

static int measure_height(GtkWidget *widget, int width)
{
    int height = 0;
    for (Line line = {.end = shown_from(gtk_widget_get_first_child(widget))}; line.end;) {
        line = fill_line(line.end, width);
        height += line.height + (line.end ? GAP : 0);
    }
    return height;
}

static void muster_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    measure_width(widget, minimum, natural);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = measure_height(widget, for_size < 0 ? *natural : for_size);
        return;
    }
    /* For a given height, the least width whose lines fit in it. */
    for (int enough = *natural; for_size >= 0 && *minimum < enough;) {
        int middle = (*minimum + enough) / 2;
        if (measure_height(widget, middle) <= for_size)
            enough = middle;
        else
            *minimum = middle + 1;
    }
}

static void place_line(const Line *line, int top, gboolean mirrored)
{
    int left = line->expanding > 0 ? 0 : MAX(line->spare, 0);
    for (GtkWidget *child = line->first; child != line->end; child = next_shown(child)) {
        int width = width_in_line(line, child);
        gtk_widget_size_allocate(
            child, &(GtkAllocation){mirrored ? line->room - left - width : left, top, width, line->height},
            -1);
        left += width + GAP;
    }
}

static void muster_wrap_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    int top = 0;
    for (Line line = {.end = shown_from(gtk_widget_get_first_child(widget))}; line.end;) {
        line = fill_line(line.end, width);
        place_line(&line, top, gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL);
        top += line.height + GAP;
    }
}

static GtkSizeRequestMode muster_wrap_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void muster_wrap_box_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(muster_wrap_box_parent_class)->dispose(object);
}

static void muster_wrap_box_class_init(MusterWrapBoxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_wrap_box_dispose;
    widget_class->get_request_mode = muster_wrap_box_get_request_mode;
    widget_class->measure = muster_wrap_box_measure;
    widget_class->size_allocate = muster_wrap_box_size_allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void muster_wrap_box_init(MusterWrapBox *self)
{
}
