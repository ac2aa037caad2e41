#include "config.h"

#include "window/window-private.h"

#include "window/commands.h"

#include <glib/gi18n-lib.h>

static MusterDocument *document_of(MusterWindow *self)
{
    return muster_force_document(muster_session_get_force(self->session));
}

static void open_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_window_choose_files(self);
}

static void save_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_window_save(self);
}

static void save_as_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_window_save_as(self);
}

static void reload_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterWindow *self = data;
    muster_storage_open(self->storage, muster_session_get_file(self->session));
}

/* The Campaign view shows nothing of the open list, and its own changes are not undone from here. */
static void announce_if_unseen(MusterWindow *self, const char *format, const char *step)
{
    if (step && g_str_equal(adw_view_stack_get_visible_child_name(self->views), "campaign"))
        muster_session_toast(self->session, format, step);
}

static void undo_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    announce_if_unseen(self, _("Undone in the open list: %s"), muster_document_undo_label(document_of(self)));
    muster_session_undo(MUSTER_WINDOW(self)->session);
}

static void redo_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    announce_if_unseen(self, _("Redone in the open list: %s"), muster_document_redo_label(document_of(self)));
    muster_session_redo(MUSTER_WINDOW(self)->session);
}

static void view_cb(GSimpleAction *action, GVariant *name, gpointer self)
{
    muster_window_show_page(self, g_variant_get_string(name, NULL));
}

static void focus_view_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_window_focus_view(self);
}

static void edition_cb(GSimpleAction *action, GVariant *key, gpointer self)
{
    muster_window_choose_edition(self, g_variant_get_string(key, NULL));
}

void muster_window_init_actions(MusterWindow *self)
{
    static const GActionEntry entries[] = {
        {"open", open_cb},
        {"save", save_cb},
        {"save-as", save_as_cb},
        {"reload", reload_cb},
        {"undo", undo_cb},
        {"redo", redo_cb},
        {"view", view_cb, "s"},
        {"edition", edition_cb, "s", "''"},
        {"focus-view", focus_view_cb},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    muster_commands_add_actions(GTK_APPLICATION_WINDOW(self), self->session);
    muster_commands_add_shortcuts(GTK_WIDGET(self), FALSE);
}

static GSimpleAction *find_action(MusterWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void update_history(MusterWindow *self)
{
    const char *undo = muster_document_undo_label(document_of(self));
    const char *redo = muster_document_redo_label(document_of(self));
    g_simple_action_set_enabled(find_action(self, "undo"), undo != NULL);
    g_simple_action_set_enabled(find_action(self, "redo"), redo != NULL);

    g_autofree char *undo_tip = undo ? g_strdup_printf(_("Undo: %s"), undo) : g_strdup(_("Undo"));
    g_autofree char *redo_tip = redo ? g_strdup_printf(_("Redo: %s"), redo) : g_strdup(_("Redo"));
    gtk_widget_set_tooltip_text(self->undo_button, undo_tip);
    gtk_widget_set_tooltip_text(self->redo_button, redo_tip);
}

void muster_window_update_actions(MusterWindow *self)
{
    gboolean open = muster_storage_get_state(self->storage) == MUSTER_STORAGE_OPEN;
    gboolean idle = open && !muster_storage_is_saving(self->storage);
    g_simple_action_set_enabled(find_action(self, "save"), idle);
    g_simple_action_set_enabled(find_action(self, "save-as"), idle);
    g_simple_action_set_enabled(find_action(self, "reload"), idle && muster_session_get_file(self->session));
    update_history(self);

    const char *edition = muster_edition_key(muster_force_edition(muster_session_get_force(self->session)));
    g_simple_action_set_state(find_action(self, "edition"), g_variant_new_string(edition));

    MusterNeeds met = MUSTER_NEEDS_NOTHING;
    if (open && !muster_document_problem(document_of(self)))
        met = muster_session_get_current(self->session) ? MUSTER_NEEDS_UNIT : MUSTER_NEEDS_FORCE;
    muster_commands_enable(G_ACTION_MAP(self), met);
}
