#include "config.h"

#include "views/library/chip.h"

#include "common/names.h"

#include <glib/gi18n-lib.h>

void muster_chips_clear(GtkFlowBox *chips)
{
    for (GtkWidget *chip; (chip = gtk_widget_get_first_child(GTK_WIDGET(chips)));)
        gtk_flow_box_remove(chips, chip);
}

void muster_chips_add(GtkFlowBox *chips, const char *text, const char *action, GVariant *target)
{
    g_autofree char *tip = g_strdup_printf(_("Remove “%s”"), text);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "ellipsize",
                                                  PANGO_ELLIPSIZE_MIDDLE, NULL));
    gtk_box_append(GTK_BOX(content), g_object_new(GTK_TYPE_IMAGE, "icon-name", "window-close-symbolic",
                                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    GtkWidget *chip =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", tip, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(chip, "chip");
    muster_name(chip, tip);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(chip), target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(chip), action);
    gtk_flow_box_append(chips,
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", chip, "focusable", FALSE, NULL));
}
