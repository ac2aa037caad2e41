#include "config.h"

#include "window/shortcuts.h"

#include "common/page-window.h"
#include "window/commands.h"
#include "window/views.h"

#include <glib/gi18n-lib.h>

static void add_row(AdwPreferencesGroup *group, const char *title, const char *shortcut)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(shortcut, &key, &modifiers);
    g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(label, "keycap");

    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-underline", TRUE, "title", title, NULL);
    adw_action_row_add_suffix(row, label);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

void muster_shortcuts_show(MusterSession *session, GtkWidget *window)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *general = add_group(page, _("General"));
    AdwPreferencesGroup *units = add_group(page, _("Selected Units"));
    AdwPreferencesGroup *views = add_group(page, _("Views"));
    for (const MusterCommand *command = muster_commands; command->action; command++)
        if (command->shortcut)
            add_row(command->section >= MUSTER_MENU_UNITS ? units : general, _(command->label),
                    command->shortcut);
    add_row(general, _("Main Menu"), "F10");
    add_row(units, _("Select All"), "<Control>a");
    add_row(units, _("Menu"), "<Shift>F10");
    for (const MusterPage *view = muster_views; view->name; view++) {
        g_autofree char *shortcut = muster_view_dup_shortcut(view);
        add_row(views, _(view->title), shortcut);
    }
    add_row(add_group(page, _("Library")), _("Pick at Random"), "<Control><Shift>r");
    muster_page_window_show(window, _("Keyboard Shortcuts"), GTK_WIDGET(page));
}
