#include "config.h"

#include "window/window-private.h"

#include "common/compat.h"
#include "common/file-names.h"
#include "common/focus-keeper.h"
#include "common/focus.h"
#include "common/signals.h"
#include "session/input-queue.h"
#include "session/messages.h"
#include "session/work.h"
#include "views/check/live-check.h"
#include "welcome/welcome.h"
#include "window/commands.h"
#include "window/first-frame.h"
#include "window/panes.h"

#include <glib/gi18n-lib.h>

#define PRESENT_DELAY_MS 250

G_DEFINE_FINAL_TYPE(MusterWindow, muster_window, ADW_TYPE_APPLICATION_WINDOW)

static MusterLibraryHolder *holder_of(MusterWindow *self)
{
    return muster_session_get_holder(self->session);
}

static char *dup_subtitle(MusterWindow *self)
{
    const MusterForce *force = muster_session_get_force(self->session);
    if (muster_force_unit_count(force) > 0 && !gtk_widget_get_visible(GTK_WIDGET(self->roster)))
        return g_strdup_printf(_("%'d BV with crews"), muster_force_own_totals(force).bv);
    g_autoptr(GFile) folder = muster_session_dup_folder(self->session);
    return folder ? muster_place_name(folder) : g_strdup(_("Not saved"));
}

static void update_title(MusterWindow *self, gboolean open)
{
    GFile *location = muster_storage_get_location(self->storage);
    g_autofree char *name = open       ? muster_session_dup_name(self->session)
                            : location ? muster_list_name(location)
                                       : g_strdup("Muster");
    g_autofree char *title = g_strconcat(muster_storage_is_unsaved(self->storage) ? "• " : "", name, NULL);
    g_autofree char *subtitle = open ? dup_subtitle(self) : g_strdup("");
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle);
}

static void update_progress(MusterWindow *self)
{
    double progress = muster_library_holder_get_progress(holder_of(self));
    adw_status_page_set_title(self->loading,
                              progress < 0 ? _("Opening…") : _("Reading Your MegaMek Install…"));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), progress >= 0);
    gtk_progress_bar_set_fraction(self->progress, MAX(progress, 0));
}

static GtkWidget *prepare_state(MusterWindow *self, MusterStorageState state)
{
    if (state == MUSTER_STORAGE_UNUSED) {
        if (!adw_bin_get_child(self->welcome))
            adw_bin_set_child(self->welcome, muster_welcome_new(holder_of(self)));
        return GTK_WIDGET(self->welcome);
    }
    if (state == MUSTER_STORAGE_FAILED) {
        g_autofree char *cause = g_markup_escape_text(muster_storage_get_error(self->storage)->message, -1);
        adw_status_page_set_description(self->failed, cause);
        return GTK_WIDGET(self->failed);
    }
    muster_window_build_editor(self);
    muster_window_update_editor(self);
    return state == MUSTER_STORAGE_OPEN ? GTK_WIDGET(self->editor) : GTK_WIDGET(self->loading);
}

/* Before the editor is shown, which builds whatever view is then in front. */
static void choose_view(MusterWindow *self, gboolean just_opened)
{
    if (just_opened || self->verdict_wanted) {
        muster_live_check_announce(muster_live_check_of(self->session), self->verdict_wanted);
        self->verdict_wanted = FALSE;
    }
    /* MegaMek wrote a record, so what it shows of the match comes before any finding. */
    if (just_opened && muster_force_is_record(muster_session_get_force(self->session)))
        muster_window_show_page(self, "repairs");
}

static void update(MusterWindow *self)
{
    g_clear_handle_id(&self->update_source, g_source_remove);
    MusterStorageState state = muster_storage_get_state(self->storage);
    gboolean open = state == MUSTER_STORAGE_OPEN;
    gboolean just_opened = open && gtk_stack_get_visible_child(self->states) != GTK_WIDGET(self->editor);
    gboolean just_greeted = state == MUSTER_STORAGE_UNUSED && !adw_bin_get_child(self->welcome);
    GtkWidget *content = prepare_state(self, state);
    if (open)
        choose_view(self, just_opened);
    if (just_opened && gtk_widget_get_mapped(GTK_WIDGET(self)))
        muster_first_frame_prepare(GTK_WINDOW(self));
    gtk_stack_set_visible_child(self->states, content);
    if (just_greeted)
        gtk_widget_grab_focus(adw_bin_get_child(self->welcome));
    gtk_widget_set_visible(self->edit_buttons, open);
    gtk_widget_set_visible(self->top_switcher, open && !self->narrow);
    gtk_widget_set_visible(self->bottom_switcher, open && self->narrow);
    update_title(self, open);
    muster_window_update_actions(self);
    muster_notice_bar_update(self->notice_bar, self->session, self->storage);
    if (self->present_source && state != MUSTER_STORAGE_LOADING) {
        g_clear_handle_id(&self->present_source, g_source_remove);
        gtk_window_present(GTK_WINDOW(self));
    }
    if (just_opened)
        gtk_widget_insert_action_group(GTK_WIDGET(self), "roster", muster_roster_get_actions(self->roster));
    if (just_opened)
        muster_window_focus_start(self);
}

void muster_window_give_verdict(MusterWindow *self)
{
    self->verdict_wanted = TRUE;
    muster_window_queue_update(self);
}

static gboolean update_due_cb(gpointer data)
{
    MusterWindow *self = data;
    self->update_source = 0;
    if (!muster_session_is_working(self->session))
        update(self);
    return G_SOURCE_REMOVE;
}

void muster_window_queue_update(MusterWindow *self)
{
    /* A window on show is updated before it takes input. The first update builds much, and can let others go
     * first. */
    int priority = gtk_widget_get_mapped(GTK_WIDGET(self)) ? G_PRIORITY_HIGH : G_PRIORITY_DEFAULT;
    if (!self->update_source && self->storage)
        self->update_source = g_idle_add_full(priority, update_due_cb, self, NULL);
}

static void list_requested_cb(MusterWindow *self, GBytes *bytes, const char *name)
{
    MusterWindow *other = muster_window_new(gtk_window_get_application(GTK_WINDOW(self)), holder_of(self));
    muster_window_inherit_choices(other, self);
    muster_storage_open_bytes(other->storage, bytes, name);
    muster_window_present(other);
}

static void library_changed_cb(MusterWindow *self)
{
    guint unreadable = muster_library_holder_count_unreadable(holder_of(self));
    g_autofree char *text = NULL;
    if (muster_library_holder_get_error(holder_of(self)))
        text = g_strdup(_("Your MegaMek install could not be opened"));
    /* Said when an install has just been read, and not at every start. */
    else if (unreadable > 0 &&
             muster_library_index_state(muster_session_get_library(self->session)) != MUSTER_INDEX_CURRENT)
        text = g_strdup_printf(ngettext("%'u file in your MegaMek install could not be read",
                                        "%'u files in your MegaMek install could not be read", unreadable),
                               unreadable);
    if (text)
        adw_toast_overlay_add_toast(self->toasts,
                                    g_object_new(ADW_TYPE_TOAST, "title", text, "button-label", _("_Details"),
                                                 "action-name", "app.preferences", NULL));
}

static void activity_changed_cb(MusterWindow *self)
{
    if (!self->storage || !gtk_window_is_active(GTK_WINDOW(self)))
        return;
    muster_storage_check_disk(self->storage);
    muster_library_holder_refresh(holder_of(self));
}

static void create_main_menu(GtkMenuButton *button, gpointer data)
{
    if (gtk_menu_button_get_menu_model(button))
        return;
    g_autoptr(GMenuModel) menu = muster_commands_dup_menu(MUSTER_MENU_NEW, MUSTER_MENU_APP);
    gtk_menu_button_set_menu_model(button, menu);
}

static void restore_size(MusterWindow *self)
{
    GSettings *settings = muster_session_get_settings(self->session);
    int width = g_settings_get_int(settings, "window-width");
    gtk_window_set_default_size(GTK_WINDOW(self), width, g_settings_get_int(settings, "window-height"));
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    self->narrow = width < MUSTER_NARROW_WIDTH;
}

static void remember_size(MusterWindow *self)
{
    GSettings *settings = muster_session_get_settings(self->session);
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
}

static gboolean muster_window_close_request(GtkWindow *window)
{
    MusterWindow *self = MUSTER_WINDOW(window);
    /* Newer libadwaita closes a dialog inside the window first. */
    if (GTK_WINDOW_CLASS(muster_window_parent_class)->close_request(window))
        return TRUE;
    remember_size(self);
    return !muster_window_may_close(self);
}

static void muster_window_map(GtkWidget *widget)
{
    muster_first_frame_prepare(GTK_WINDOW(widget));
    GTK_WIDGET_CLASS(muster_window_parent_class)->map(widget);
}

static void muster_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    MusterWindow *self = MUSTER_WINDOW(widget);
    GTK_WIDGET_CLASS(muster_window_parent_class)->size_allocate(widget, width, height, baseline);
    if (self->narrow != (width < MUSTER_NARROW_WIDTH)) {
        self->narrow = !self->narrow;
        muster_window_queue_update(self);
    }
}

static gboolean next_pane_cb(GtkWidget *widget, GVariant *backwards, gpointer data)
{
    muster_window_focus_next_pane(MUSTER_WINDOW(widget), g_variant_get_boolean(backwards));
    return TRUE;
}

static void muster_window_dispose(GObject *object)
{
    MusterWindow *self = MUSTER_WINDOW(object);
    g_signal_handlers_disconnect_by_data(self->session, self);
    g_signal_handlers_disconnect_by_data(holder_of(self), self);
    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_handle_id(&self->present_source, g_source_remove);
    g_clear_handle_id(&self->realize_source, g_source_remove);
    g_clear_object(&self->storage);
    G_OBJECT_CLASS(muster_window_parent_class)->dispose(object);
}

static void muster_window_finalize(GObject *object)
{
    MusterWindow *self = MUSTER_WINDOW(object);
    g_clear_object(&self->first_folder);
    g_object_unref(self->recent_menu);
    g_object_unref(self->session);
    G_OBJECT_CLASS(muster_window_parent_class)->finalize(object);
}

static void muster_window_class_init(MusterWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_window_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_window_finalize;
    widget_class->map = muster_window_map;
    widget_class->size_allocate = muster_window_size_allocate;
    GTK_WINDOW_CLASS(class)->close_request = muster_window_close_request;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F6, 0, next_pane_cb, "b", FALSE);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F6, GDK_SHIFT_MASK, next_pane_cb, "b", TRUE);

    g_type_ensure(MUSTER_TYPE_NOTICE_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, MUSTER_RESOURCES "/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, edit_buttons);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, redo_button);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, top_switcher);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, bottom_switcher);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, notice_bar);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, states);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, welcome);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, editor);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, loading);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, failed);
    gtk_widget_class_bind_template_child(widget_class, MusterWindow, progress);
}

static void muster_window_init(MusterWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, create_main_menu, NULL, NULL);
    muster_focus_keep(GTK_WINDOW(self));
    g_signal_connect(self, "notify::is-active", G_CALLBACK(activity_changed_cb), NULL);
}

MusterWindow *muster_window_new(GtkApplication *application, MusterLibraryHolder *holder)
{
    MusterWindow *self = g_object_new(MUSTER_TYPE_WINDOW, "application", application, NULL);
    self->session = muster_session_new(holder);
    self->storage = muster_storage_new(self->session);
    /* A group of its own, so that its dialogs block no other window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    restore_size(self);
    muster_window_init_actions(self);
    muster_window_init_opening(self);
    muster_window_init_choices(self);
    muster_input_queue_attach(GTK_WIDGET(self), self->session);

    muster_listen(self->storage, "changed", G_CALLBACK(muster_window_queue_update), self);
    muster_listen(self->session, "list-changed", G_CALLBACK(muster_window_queue_update), self);
    muster_listen(self->session, "units-changed", G_CALLBACK(muster_window_queue_update), self);
    muster_listen(self->session, "notify::working", G_CALLBACK(muster_window_queue_update), self);
    muster_session_speak_in(self->session, GTK_WIDGET(self), self->toasts);
    muster_listen(self->session, "view-requested", G_CALLBACK(muster_window_show_page), self);
    muster_listen(self->session, "list-requested", G_CALLBACK(list_requested_cb), self);
    muster_listen(holder, "changed", G_CALLBACK(library_changed_cb), self);
    muster_listen(holder, "progress", G_CALLBACK(update_progress), self);
    update_progress(self);
    return self;
}

MusterSession *muster_window_get_session(MusterWindow *self)
{
    return self->session;
}

MusterStorage *muster_window_get_storage(MusterWindow *self)
{
    return self->storage;
}

static void present_due_cb(gpointer data)
{
    MusterWindow *self = data;
    self->present_source = 0;
    gtk_window_present(GTK_WINDOW(self));
}

/* The first window to be realized loads the fonts and styles, which can be done while its file is read. */
static void realize_due_cb(gpointer data)
{
    MusterWindow *self = data;
    self->realize_source = 0;
    gtk_widget_realize(GTK_WIDGET(self));
}

void muster_window_present(MusterWindow *self)
{
    if (!self->realize_source)
        self->realize_source = g_timeout_add_once(0, realize_due_cb, self);
    if (!self->present_source)
        self->present_source = g_timeout_add_once(PRESENT_DELAY_MS, present_due_cb, self);
    update(self);
}
