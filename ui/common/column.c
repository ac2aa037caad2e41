#include "common/column.h"

static GtkSizeRequestMode request_mode(GtkWidget *bin)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
    if (child)
        gtk_widget_measure(child, orientation, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1,
                           minimum, natural, NULL, NULL);
}

static void allocate(GtkWidget *bin, int width, int height, int baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
    if (child)
        gtk_widget_allocate(child, width, height, -1, NULL);
}

void muster_bin_hold_column(AdwBin *bin)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(bin), gtk_custom_layout_new(request_mode, measure, allocate));
}
