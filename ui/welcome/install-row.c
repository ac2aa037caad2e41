#include "config.h"

#include "welcome/install-row.h"

#include "common/compat.h"
#include "common/file-names.h"
#include "common/signals.h"

#include <glib/gi18n-lib.h>

struct _MusterInstallRow {
    AdwActionRow parent_instance;

    GtkProgressBar *progress;
    MusterLibraryHolder *holder;
    gboolean choosing; /* it owes the player an answer */
};

G_DEFINE_FINAL_TYPE(MusterInstallRow, muster_install_row, ADW_TYPE_ACTION_ROW)

char *muster_install_title(const char *version)
{
    return version ? g_strdup_printf("MegaMek %s", version) : g_strdup(_("MegaMek designs"));
}

static void say(MusterInstallRow *self, const char *title, const char *subtitle)
{
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), subtitle);
}

static void describe_install(MusterInstallRow *self, const MusterLibrary *library)
{
    g_autoptr(GFile) root = g_file_new_for_path(muster_library_root(library));
    g_autofree char *place = muster_place_name(root);
    guint count = muster_library_count(library);
    g_autofree char *title = muster_install_title(muster_library_version(library));
    g_autofree char *subtitle =
        g_strdup_printf(ngettext("%'u design in %s", "%'u designs in %s", count), count, place);
    say(self, title, subtitle);
}

static void refresh(MusterInstallRow *self)
{
    const MusterLibrary *library = muster_library_holder_get_library(self->holder);
    const GError *error = muster_library_holder_get_error(self->holder);
    gboolean busy = muster_library_holder_is_busy(self->holder);
    double progress = muster_library_holder_get_progress(self->holder);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), progress >= 0);
    gtk_progress_bar_set_fraction(self->progress, MAX(progress, 0));

    if (busy || !library)
        say(self, progress < 0 ? _("Looking for MegaMek…") : _("Reading designs…"), _("This takes a moment"));
    else if (muster_library_root(library))
        describe_install(self, library);
    else if (error)
        say(self, _("MegaMek could not be opened"), error->message);
    else
        say(self, _("MegaMek was not found"), _("Using sample designs until you choose its folder"));

    if (self->choosing && !busy) {
        self->choosing = FALSE;
        if (error && gtk_widget_get_mapped(GTK_WIDGET(self)))
            muster_alert(GTK_WIDGET(self), _("Could Not Use That Folder"), error->message, NULL, NULL);
    }
}

static void folder_chosen_cb(gpointer owner, GFile *folder)
{
    MusterInstallRow *self = owner;
    if (!folder || !g_file_peek_path(folder))
        return;
    self->choosing = TRUE;
    muster_library_holder_choose(self->holder, g_file_peek_path(folder));
}

static void choose_cb(MusterInstallRow *self)
{
    MusterFileChoice choice = {MUSTER_CHOOSE_FOLDER, _("Choose the MegaMek Folder")};
    muster_choose_file(GTK_WIDGET(self), &choice, folder_chosen_cb);
}

static void muster_install_row_finalize(GObject *object)
{
    g_object_unref(MUSTER_INSTALL_ROW(object)->holder);
    G_OBJECT_CLASS(muster_install_row_parent_class)->finalize(object);
}

static void muster_install_row_class_init(MusterInstallRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_install_row_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/welcome/install-row.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterInstallRow, progress);
    gtk_widget_class_bind_template_callback(widget_class, choose_cb);
}

static void muster_install_row_init(MusterInstallRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *muster_install_row_new(MusterLibraryHolder *holder)
{
    MusterInstallRow *self = g_object_new(MUSTER_TYPE_INSTALL_ROW, NULL);
    self->holder = g_object_ref(holder);
    muster_listen(holder, "progress", G_CALLBACK(refresh), self);
    refresh(self);
    return GTK_WIDGET(self);
}
