/* The ways in which a file reaches the application from a window: a dialog, the recent list and a drop. */
#include "config.h"

#include "window/window-private.h"

#include "common/compat.h"
#include "common/controls.h"
#include "common/file-names.h"
#include "dialogs/event/event-file.h"
#include "session/recent.h"

#include <glib/gi18n-lib.h>

static void open_file(gpointer window, GFile *file)
{
    g_autofree char *uri = file ? g_file_get_uri(file) : NULL;
    if (uri)
        gtk_widget_activate_action(window, "app.open-uri", "s", uri);
}

void muster_window_choose_files(MusterWindow *self)
{
    GFile *file = muster_storage_get_location(self->storage);
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    MusterFileChoice choice = {
        MUSTER_CHOOSE_FILES, _("Open Unit List"), _("Unit Lists"), "mul", NULL, folder};
    muster_choose_file(GTK_WIDGET(self), &choice, open_file);
}

static gboolean drop_cb(MusterWindow *self, const GValue *value)
{
    const GSList *files = g_value_get_boxed(value);
    if (files && !files->next && muster_is_event_file(files->data)) {
        muster_event_file_open(self->session, GTK_WIDGET(self), files->data);
        muster_session_show(self->session, "check");
        return TRUE;
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const GSList *file = files; file; file = file->next) {
        g_autofree char *uri = g_file_get_uri(file->data);
        g_strv_builder_add(builder, uri);
    }
    g_auto(GStrv) uris = g_strv_builder_end(builder);
    gtk_widget_activate_action(GTK_WIDGET(self), "app.check-uris", "^as", uris);
    return TRUE;
}

static void update_recent_menu(MusterWindow *self)
{
    g_auto(GStrv) uris =
        g_settings_get_strv(muster_session_get_settings(self->session), MUSTER_SETTING_RECENT);
    g_menu_remove_all(self->recent_menu);
    for (char **uri = uris; *uri; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        g_autofree char *name = muster_list_name(file);
        muster_menu_append(self->recent_menu, name, "app.open-uri", g_variant_new_string(*uri));
    }
}

/* Menus are built when they are first opened, which keeps them out of start-up. */
static void create_open_menu(GtkMenuButton *button, gpointer data)
{
    MusterWindow *self = data;
    update_recent_menu(self);
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Open…"), "win.open");
    g_menu_append(menu, _("_Sample Force"), "app.sample");
    g_menu_append_section(menu, _("Recent"), G_MENU_MODEL(self->recent_menu));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void muster_window_init_opening(MusterWindow *self)
{
    self->recent_menu = g_menu_new();
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->open_button), create_open_menu, self, NULL);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
}
