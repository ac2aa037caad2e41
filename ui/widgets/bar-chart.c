#include "widgets/bar-chart.h"

#include "common/names.h"
#include "common/theme.h"

#define LEAST_WIDTH 160

struct _MusterBarChart {
    GtkWidget parent_instance;

    MusterBars bars;
    gboolean terse;
};

G_DEFINE_FINAL_TYPE(MusterBarChart, muster_bar_chart, GTK_TYPE_WIDGET)

static int paint(MusterBarChart *self, cairo_t *cr, int width)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    return (int)muster_bars_paint(cr, layout, &self->bars, muster_theme_palette(), width);
}

void muster_bar_chart_show(MusterBarChart *self, const MusterAttribution *attribution, int fresh_value)
{
    MusterBars bars;
    muster_bars_init(&bars, attribution, fresh_value);
    for (int i = 0; self->terse && i < bars.count; i++)
        bars.rows[i].note = NULL;
    gboolean same_words = bars.count == self->bars.count,
             same_values = bars.least_span == self->bars.least_span;
    for (int i = 0; same_words && i < bars.count; i++) {
        same_words =
            bars.rows[i].label == self->bars.rows[i].label && bars.rows[i].note == self->bars.rows[i].note;
        same_values &= bars.rows[i].value == self->bars.rows[i].value;
    }
    if (same_words && same_values)
        return;

    self->bars = bars;
    g_autofree char *words = muster_bars_describe(&bars);
    muster_name(self, words);
    if (same_words)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    else
        gtk_widget_queue_resize(GTK_WIDGET(self));
}

void muster_bar_chart_hide_notes(MusterBarChart *self)
{
    self->terse = TRUE;
}

const MusterBars *muster_bar_chart_get_bars(MusterBarChart *self)
{
    return &self->bars;
}

static GtkSizeRequestMode muster_bar_chart_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void muster_bar_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = LEAST_WIDTH;
    else
        *minimum = *natural = paint(MUSTER_BAR_CHART(widget), NULL, for_size < 0 ? G_MAXINT16 : for_size);
}

static void muster_bar_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    int width = gtk_widget_get_width(widget);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, gtk_widget_get_height(widget)));
    paint(MUSTER_BAR_CHART(widget), cr, width);
    cairo_destroy(cr);
}

static void muster_bar_chart_class_init(MusterBarChartClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->get_request_mode = muster_bar_chart_get_request_mode;
    widget_class->measure = muster_bar_chart_measure;
    widget_class->snapshot = muster_bar_chart_snapshot;
    gtk_widget_class_set_css_name(widget_class, "barchart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void muster_bar_chart_init(MusterBarChart *self)
{
    muster_theme_follow(GTK_WIDGET(self));
}
