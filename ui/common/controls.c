#include "common/controls.h"

void muster_widget_set_css_class(gpointer widget, const char *name, gboolean present)
{
    if (gtk_widget_has_css_class(widget, name) == !!present)
        return;
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void muster_label_show(GtkLabel *label, const char *text)
{
    gtk_label_set_label(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}

static gboolean query_whole_text_cb(GtkLabel *label, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
    if (!pango_layout_is_ellipsized(gtk_label_get_layout(label)))
        return FALSE;
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return TRUE;
}

void muster_label_tell_when_cut(GtkLabel *label)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(label), TRUE);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(query_whole_text_cb), NULL);
}

void muster_ignore_scrolling(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller), GTK_PHASE_NONE);
    }
}

void muster_menu_append(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GString) escaped = g_string_new(label);
    g_string_replace(escaped, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(escaped->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

typedef struct {
    PangoEllipsizeMode cut;
    int least, most;
} TextFit;

static void setup_text_cb(GtkListItemFactory *factory, GtkListItem *item, const TextFit *fit)
{
    gtk_list_item_set_child(item,
                            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", fit->cut, "width-chars",
                                         fit->least, "max-width-chars", fit->most, NULL));
}

static void bind_text_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *muster_text_factory_new(PangoEllipsizeMode cut, int least, int most)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    TextFit *fit = g_memdup2(&(TextFit){cut, least, most}, sizeof *fit);
    g_object_set_data_full(G_OBJECT(factory), "fit", fit, g_free);
    g_signal_connect(factory, "setup", G_CALLBACK(setup_text_cb), fit);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_text_cb), NULL);
    return factory;
}
