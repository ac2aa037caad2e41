#include "config.h"

#include "window/notice-bar.h"

#include <glib/gi18n-lib.h>

struct _MusterNoticeBar {
    GtkBox parent_instance;

    GtkLabel *text;
    GtkButton *button;
    MusterStorage *storage; /* the window's, which outlives this */
    gboolean install_hint_dismissed;
};

G_DEFINE_FINAL_TYPE(MusterNoticeBar, muster_notice_bar, GTK_TYPE_BOX)

static void show(MusterNoticeBar *self, const char *text, const char *button, const char *action)
{
    gtk_label_set_label(self->text, text);
    gtk_button_set_label(self->button, button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), action);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static gboolean needs_install(MusterSession *session)
{
    const MusterForce *force = muster_session_get_force(session);
    const MusterLibrary *library = muster_force_library(force);
    return library && !muster_library_root(library) && muster_force_totals(force).unscored > 0;
}

void muster_notice_bar_update(MusterNoticeBar *self, MusterSession *session, MusterStorage *storage)
{
    self->storage = storage;
    MusterNotice notice = muster_storage_get_notice(storage);
    if (notice == MUSTER_NOTICE_RECOVERED)
        show(self, _("Unsaved changes were recovered from the last time Muster ran"), _("_Save"), "win.save");
    else if (notice == MUSTER_NOTICE_DELETED)
        show(self, _("The file has been moved or deleted"), _("Save _As…"), "win.save-as");
    else if (notice == MUSTER_NOTICE_CHANGED)
        show(self, _("Another program has changed the file"),
             muster_storage_is_unsaved(storage) ? _("_Discard My Changes and Reload") : _("_Reload"),
             "win.reload");
    else if (!self->install_hint_dismissed && needs_install(session))
        show(self, _("Muster needs your MegaMek install to value these units"), _("_Choose Install…"),
             "app.preferences");
    else
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void dismiss_cb(MusterNoticeBar *self)
{
    if (muster_storage_get_notice(self->storage) == MUSTER_NOTICE_NONE)
        self->install_hint_dismissed = TRUE;
    muster_storage_dismiss_notice(self->storage);
}

static void muster_notice_bar_class_init(MusterNoticeBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/window/notice-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterNoticeBar, text);
    gtk_widget_class_bind_template_child(widget_class, MusterNoticeBar, button);
    gtk_widget_class_bind_template_callback(widget_class, dismiss_cb);
}

static void muster_notice_bar_init(MusterNoticeBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
