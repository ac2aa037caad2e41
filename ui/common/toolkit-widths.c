/* A row asks each child how wide it must be to fit the row's height, and one with wrapping text finds out by
 * wrapping every line at up to hundreds of widths. In this program height follows width and never the other
 * way, so boxes, and the labels that fill their places in them, answer as if there were no height. */
#include "common/toolkit.h"

#include <gtk/gtk.h>

static void (*measure_box_for_any_size)(GtkLayoutManager *layout, GtkWidget *box, GtkOrientation orientation,
                                        int for_size, int *minimum, int *natural, int *minimum_baseline,
                                        int *natural_baseline);
static void (*measure_label_for_any_size)(GtkWidget *label, GtkOrientation orientation, int for_size,
                                          int *minimum, int *natural, int *minimum_baseline,
                                          int *natural_baseline);

static void measure_box(GtkLayoutManager *layout, GtkWidget *box, GtkOrientation orientation, int for_size,
                        int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        for_size = -1;
    measure_box_for_any_size(layout, box, orientation, for_size, minimum, natural, minimum_baseline,
                             natural_baseline);
}

static void measure_label(GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL && gtk_widget_get_halign(label) == GTK_ALIGN_FILL &&
        GTK_IS_BOX(gtk_widget_get_parent(label)))
        for_size = -1;
    measure_label_for_any_size(label, orientation, for_size, minimum, natural, minimum_baseline,
                               natural_baseline);
}

void muster_mend_toolkit_widths(void)
{
    GtkLayoutManagerClass *box_class = g_type_class_ref(GTK_TYPE_BOX_LAYOUT);
    GtkWidgetClass *label_class = g_type_class_ref(GTK_TYPE_LABEL);
    measure_box_for_any_size = box_class->measure;
    box_class->measure = measure_box;
    measure_label_for_any_size = label_class->measure;
    label_class->measure = measure_label;
}
