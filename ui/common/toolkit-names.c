#include "config.h"

#include "common/toolkit.h"

#include "common/names.h"
#include "common/signals.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#define MENDED "muster-name-mended"

static void name_expander(GtkWidget *expander)
{
    GtkWidget *label = gtk_expander_get_label_widget(GTK_EXPANDER(expander));
    if (label)
        gtk_accessible_update_relation(GTK_ACCESSIBLE(expander), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label,
                                       NULL, -1);
}

/* The drop-down keeps its own name. Its button, which takes the focus, says what is chosen. */
static void name_drop_down(GtkWidget *drop_down)
{
    muster_name_by_content(gtk_widget_get_first_child(drop_down));
}

static void name_mnemonic_button(GtkWidget *button)
{
    gboolean has_mnemonic = FALSE;
    g_object_get(button, "use-underline", &has_mnemonic, NULL);
    if (has_mnemonic || GTK_IS_STACK_SWITCHER(gtk_widget_get_parent(button)))
        muster_name_by_content(button);
}

static void name_menu_button(GtkWidget *button)
{
    if (gtk_menu_button_get_label(GTK_MENU_BUTTON(button))) {
        muster_name_by_content(button);
    } else if (ADW_IS_SPLIT_BUTTON(gtk_widget_get_parent(button))) {
        muster_name(button,
                    adw_split_button_get_dropdown_tooltip(ADW_SPLIT_BUTTON(gtk_widget_get_parent(button))));
    }
}

static void name_choice(GtkWidget *row)
{
    muster_name_by_content(row);
}

static gboolean is_choice(GtkWidget *widget)
{
    GtkWidget *list = gtk_widget_get_parent(widget);
    return GTK_IS_LIST_VIEW(list) && (gtk_widget_get_ancestor(list, GTK_TYPE_DROP_DOWN) ||
                                      gtk_widget_get_ancestor(list, ADW_TYPE_COMBO_ROW));
}

static void keep_named(GtkWidget *widget, const char *change, void (*name)(GtkWidget *widget))
{
    name(widget);
    if (g_object_get_data(G_OBJECT(widget), MENDED))
        return;
    g_object_set_data(G_OBJECT(widget), MENDED, widget);
    g_signal_connect_after(widget, change, G_CALLBACK(name), NULL);
}

static gboolean mapped_cb(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (GTK_IS_EXPANDER(widget))
        keep_named(widget, "notify::label-widget", name_expander);
    else if (GTK_IS_DROP_DOWN(widget))
        keep_named(widget, "notify::selected-item", name_drop_down);
    else if (GTK_IS_MENU_BUTTON(widget))
        keep_named(widget, "notify::label", name_menu_button);
    else if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget))
        keep_named(widget, "notify::label", name_mnemonic_button);
    else if (GTK_IS_SEARCH_ENTRY(widget) && gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN))
        muster_name(widget, _("Search"));
    else if (is_choice(widget)) /* its row is reused, and is named again as the focus arrives */
        keep_named(widget, "state-flags-changed", name_choice);
    return TRUE;
}

void muster_mend_toolkit_names(void)
{
    muster_signal_hook(GTK_TYPE_WIDGET, "map", mapped_cb, NULL);
}
