/* Saving and closing, and the questions that keep work from being lost. */
#include "config.h"

#include "window/window-private.h"

#include "common/compat.h"
#include "dialogs/event/event-file.h"

#include <glib/gi18n-lib.h>

static void save_to(MusterWindow *self, GFile *file, MusterSaveFlags flags);

static gboolean is_closed(MusterWindow *self)
{
    return !self->storage;
}

/* A text field makes its edit when it is left. */
static void finish_typing(MusterWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!GTK_IS_TEXT(focus))
        return;
    g_autoptr(GtkWidget) field = g_object_ref(focus);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(field));
}

static void respond_cb(gpointer owner, const char *response)
{
    MusterWindow *self = owner;
    if (is_closed(self))
        return;
    if (g_str_equal(response, "save")) {
        muster_window_save(self);
    } else if (g_str_equal(response, "save-as")) {
        muster_window_save_as(self);
    } else if (g_str_equal(response, "overwrite")) {
        save_to(self, NULL, MUSTER_SAVE_OVERWRITE);
    } else if (g_str_equal(response, "discard")) {
        muster_storage_abandon(self->storage);
        gtk_window_destroy(GTK_WINDOW(self));
    } else {
        self->close_after_save = FALSE;
    }
}

static void explain_conflict(MusterWindow *self)
{
    g_autofree char *name = muster_session_dup_name(self->session);
    g_autofree char *body = g_strdup_printf(
        _("Another program has changed “%s” since you opened it. Overwriting it loses those changes."), name);
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")},
        {"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
        {"save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    muster_alert(GTK_WIDGET(self), _("File Has Changed"), body, responses, respond_cb);
}

static void explain_failure(MusterWindow *self, const GError *error)
{
    g_autofree char *body =
        g_strdup_printf(_("%s\n\nYour changes are still here, and the file is as it was."), error->message);
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")},
        {"save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    muster_alert(GTK_WIDGET(self), _("Could Not Save"), body, responses, respond_cb);
}

static void saved_cb(GObject *storage, GAsyncResult *result, gpointer data)
{
    g_autoptr(MusterWindow) self = data;
    g_autoptr(GError) error = NULL;
    gboolean saved = muster_storage_save_finish(MUSTER_STORAGE(storage), result, &error);
    if (is_closed(self))
        return;
    if (g_error_matches(error, MUSTER_ERROR, MUSTER_ERROR_CHANGED))
        explain_conflict(self);
    else if (!saved)
        explain_failure(self, error);
    else if (self->close_after_save)
        gtk_window_close(GTK_WINDOW(self));
}

static void save_to(MusterWindow *self, GFile *file, MusterSaveFlags flags)
{
    finish_typing(self);
    if (!muster_storage_is_saving(self->storage))
        muster_storage_save_async(self->storage, file, flags, saved_cb, g_object_ref(self));
}

static void destination_chosen_cb(gpointer owner, GFile *file)
{
    MusterWindow *self = owner;
    if (file && !is_closed(self))
        save_to(self, file, MUSTER_SAVE_DEFAULT);
    else
        self->close_after_save = FALSE;
}

void muster_window_save_as(MusterWindow *self)
{
    g_autoptr(GFile) folder = muster_session_dup_folder(self->session);
    g_autofree char *name = muster_session_dup_name(self->session);
    g_autofree char *file_name = g_strconcat(name, ".mul", NULL);
    MusterFileChoice choice = {MUSTER_CHOOSE_SAVE, _("Save Unit List"),
                               _("Unit Lists"),    "mul",
                               file_name,          folder ? folder : self->first_folder};
    muster_choose_file(GTK_WIDGET(self), &choice, destination_chosen_cb);
}

void muster_window_save(MusterWindow *self)
{
    if (muster_session_get_file(self->session))
        save_to(self, NULL, MUSTER_SAVE_DEFAULT);
    else
        muster_window_save_as(self);
}

static void ask_to_save(MusterWindow *self)
{
    g_autofree char *name = muster_session_dup_name(self->session);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has unsaved changes. Changes that are not saved will be lost."), name);
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")},
        {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    muster_alert(GTK_WIDGET(self), _("Save Changes?"), body, responses, respond_cb);
}

gboolean muster_window_may_close(MusterWindow *self)
{
    finish_typing(self);
    if (!muster_event_file_may_close(self->session, GTK_WIDGET(self)))
        return FALSE;
    gboolean saving = muster_storage_is_saving(self->storage);
    if (!saving && !muster_storage_is_unsaved(self->storage))
        return TRUE;
    self->close_after_save = TRUE;
    if (!saving)
        ask_to_save(self);
    return FALSE;
}
