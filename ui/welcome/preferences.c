#include "config.h"

#include "welcome/preferences.h"

#include "common/file-names.h"
#include "common/page-window.h"
#include "common/rows.h"
#include "common/signals.h"
#include "welcome/install-row.h"

#include <glib/gi18n-lib.h>
#include <muster/install.h>

struct _MusterPreferences {
    AdwPreferencesPage parent_instance;

    AdwPreferencesGroup *found_group;
    GtkListBox *install_list, *found;
    AdwExpanderRow *problems;
    GtkTextView *problem_text;
    GtkSpinButton *gunnery, *piloting;

    MusterLibraryHolder *holder;
};

G_DEFINE_FINAL_TYPE(MusterPreferences, muster_preferences, ADW_TYPE_PREFERENCES_PAGE)

static void show_problems(MusterPreferences *self)
{
    const GPtrArray *problems = muster_library_holder_get_problems(self->holder);
    guint count = problems ? problems->len : 0;
    guint unreadable = muster_library_holder_count_unreadable(self->holder), repeated = count - unreadable;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "",
                               ((const MusterLibraryProblem *)problems->pdata[i])->message);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->problem_text), text->str, -1);

    g_string_printf(text, ngettext("%'u unreadable file", "%'u unreadable files", unreadable), unreadable);
    g_string_append(text, " · ");
    g_string_append_printf(text, ngettext("%'u repeated name", "%'u repeated names", repeated), repeated);
    adw_expander_row_set_subtitle(self->problems, text->str);
    gtk_widget_set_visible(GTK_WIDGET(self->problems), count > 0);
}

/* The install in use is not offered again. */
static void show_library(MusterPreferences *self)
{
    const MusterLibrary *library = muster_library_holder_get_library(self->holder);
    gboolean any = FALSE;
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->found, i)); i++) {
        gboolean other =
            !library || g_strcmp0(g_object_get_data(G_OBJECT(row), "root"), muster_library_root(library));
        gtk_widget_set_visible(GTK_WIDGET(row), other);
        any |= other;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->found_group), any);
    show_problems(self);
}

static void found_activated_cb(MusterPreferences *self, GObject *row)
{
    muster_library_holder_choose(self->holder, g_object_get_data(row, "root"));
}

static GtkWidget *found_row_new(const MusterInstall *install)
{
    g_autoptr(GFile) root = g_file_new_for_path(install->root);
    g_autofree char *title = muster_install_title(install->version);
    g_autofree char *place = muster_place_name(root);
    AdwActionRow *row = muster_text_row_new(title, place);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    adw_action_row_add_suffix(row, gtk_label_new(_("Use")));
    g_object_set_data_full(G_OBJECT(row), "root", g_strdup(install->root), g_free);
    return GTK_WIDGET(row);
}

static void find_installs(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_task_return_pointer(task, muster_install_find_all(), (GDestroyNotify)g_ptr_array_unref);
}

static void installs_found_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterPreferences) self = data;
    g_autoptr(GPtrArray) installs = g_task_propagate_pointer(G_TASK(result), NULL);
    for (guint i = 0; i < installs->len; i++)
        gtk_list_box_append(self->found, found_row_new(installs->pdata[i]));
    show_library(self);
}

static void muster_preferences_finalize(GObject *object)
{
    g_object_unref(MUSTER_PREFERENCES(object)->holder);
    G_OBJECT_CLASS(muster_preferences_parent_class)->finalize(object);
}

static void muster_preferences_class_init(MusterPreferencesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_preferences_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/welcome/preferences.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, install_list);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, found_group);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, found);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, problems);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, problem_text);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, gunnery);
    gtk_widget_class_bind_template_child(widget_class, MusterPreferences, piloting);
    gtk_widget_class_bind_template_callback(widget_class, found_activated_cb);
}

static void muster_preferences_init(MusterPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void muster_preferences_show(GtkWidget *parent, MusterLibraryHolder *holder)
{
    MusterPreferences *self = g_object_new(MUSTER_TYPE_PREFERENCES, NULL);
    GSettings *settings = muster_library_holder_get_settings(holder);
    self->holder = g_object_ref(holder);
    gtk_list_box_prepend(self->install_list, muster_install_row_new(holder));
    g_settings_bind(settings, "default-gunnery", self->gunnery, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "default-piloting", self->piloting, "value", G_SETTINGS_BIND_DEFAULT);
    muster_listen(holder, "changed", G_CALLBACK(show_library), self);
    show_library(self);
    muster_page_window_show(parent, _("Preferences"), GTK_WIDGET(self));

    g_autoptr(GTask) task = g_task_new(NULL, NULL, installs_found_cb, g_object_ref(self));
    g_task_run_in_thread(task, find_installs);
}
