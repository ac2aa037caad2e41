#include "config.h"

#include "welcome/welcome.h"

#include "common/file-names.h"
#include "common/focus.h"
#include "common/rows.h"
#include "common/signals.h"
#include "session/recent.h"
#include "welcome/install-row.h"

#define RECENT_ROWS 5

struct _MusterWelcome {
    AdwBin parent_instance;

    GtkWidget *open_button, *recent_group;
    GtkListBox *recent, *install;
};

G_DEFINE_FINAL_TYPE(MusterWelcome, muster_welcome, ADW_TYPE_BIN)

static GtkWidget *recent_row_new(gpointer item, gpointer data)
{
    const char *uri = gtk_string_object_get_string(item);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = muster_list_name(file);
    g_autofree char *place = muster_place_name(folder ? folder : file);

    AdwActionRow *row = muster_text_row_new(name, place);
    g_object_set(row, "activatable", TRUE, NULL);
    muster_row_keep_to_one_line(row);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", uri);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "app.open-uri");
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    return GTK_WIDGET(row);
}

static void show_recent(MusterWelcome *self, const char *key, GSettings *settings)
{
    g_auto(GStrv) uris = g_settings_get_strv(settings, key);
    g_autoptr(GtkSliceListModel) newest = gtk_slice_list_model_new(
        G_LIST_MODEL(gtk_string_list_new((const char *const *)uris)), 0, RECENT_ROWS);
    gtk_list_box_bind_model(self->recent, G_LIST_MODEL(newest), recent_row_new, NULL, NULL);
    gtk_widget_set_visible(self->recent_group, *uris != NULL);
}

static gboolean muster_welcome_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(MUSTER_WELCOME(widget)->open_button);
}

static void muster_welcome_class_init(MusterWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    muster_focus_set_entrance(widget_class, muster_welcome_grab_focus);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/welcome/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterWelcome, recent_group);
    gtk_widget_class_bind_template_child(widget_class, MusterWelcome, open_button);
    gtk_widget_class_bind_template_child(widget_class, MusterWelcome, recent);
    gtk_widget_class_bind_template_child(widget_class, MusterWelcome, install);
}

static void muster_welcome_init(MusterWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_welcome_new(MusterLibraryHolder *holder)
{
    MusterWelcome *self = g_object_new(MUSTER_TYPE_WELCOME, NULL);
    GSettings *settings = muster_library_holder_get_settings(holder);
    gtk_list_box_append(self->install, muster_install_row_new(holder));
    muster_listen(settings, "changed::" MUSTER_SETTING_RECENT, G_CALLBACK(show_recent), self);
    show_recent(self, MUSTER_SETTING_RECENT, settings);
    return GTK_WIDGET(self);
}
