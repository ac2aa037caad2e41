#include "common/page-window.h"

#include "common/keys.h"

#define WIDTH 560
#define HEIGHT 560

void muster_page_window_show(GtkWidget *parent, const char *title, GtkWidget *page)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    gtk_box_append(GTK_BOX(content), page);
    gtk_widget_set_vexpand(page, TRUE);

    GtkWindow *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "content", content, "modal", TRUE,
                                     "transient-for", gtk_widget_get_root(parent), "destroy-with-parent",
                                     TRUE, "default-width", WIDTH, "default-height", HEIGHT, NULL);
    muster_keys_add_action(muster_keys_new(window, GTK_PHASE_BUBBLE), "Escape|<Control>w", "window.close");
    gtk_window_present(window);
}
