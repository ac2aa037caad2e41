#include "config.h"

#include "views/check/batch-window.h"

#include "common/blank-list.h"
#include "common/compat.h"
#include "common/discard.h"
#include "common/focus-keeper.h"
#include "common/focus.h"
#include "common/signals.h"
#include "dialogs/event/editor.h"
#include "dialogs/event/event-file.h"
#include "dialogs/event/picker.h"
#include "session/messages.h"
#include "views/check/batch-row.h"
#include "views/check/export.h"
#include "widgets/tab-stop.h"

#include <glib/gi18n-lib.h>

#define PROGRESS_INTERVAL_MS 60

/* One check of all the files. The worker reads it, and writes only the progress. */
typedef struct {
    GPtrArray *files;
    MusterLibrary *library;
    MusterEdition edition;
    MusterEvent *event;
    int done, total;
} Run;

struct _MusterBatchWindow {
    AdwApplicationWindow parent_instance;

    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    AdwBin *export, *event;
    GtkStack *states;
    AdwStatusPage *empty, *working;
    GtkWidget *add_button;
    GtkProgressBar *progress;
    MusterBlankList *rows;

    MusterSession *session;
    GPtrArray *files, *checked;
    GTask *task; /* under way */
    guint start_source, progress_source;
};

G_DEFINE_FINAL_TYPE(MusterBatchWindow, muster_batch_window, ADW_TYPE_APPLICATION_WINDOW)

static guint open_requested_signal, checked_signal;

static void run_free(gpointer data)
{
    Run *run = data;
    g_ptr_array_unref(run->files);
    muster_library_unref(run->library);
    g_clear_pointer(&run->event, muster_event_unref);
    g_free(run);
}

static void note_progress(int done, int total, gpointer data)
{
    Run *run = data;
    g_atomic_int_set(&run->total, total);
    g_atomic_int_set(&run->done, done);
}

static void check_files(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Run *run = data;
    MusterExtraCheck event = muster_event_extra_check(run->event);
    GError *error = NULL;
    GPtrArray *checked = muster_check_files(run->files, run->library, run->edition, &event, note_progress,
                                            run, cancellable, &error);

    if (checked)
        g_task_return_pointer(task, checked, (GDestroyNotify)g_ptr_array_unref);
    else
        g_task_return_error(task, error);
}

static void stop(MusterBatchWindow *self)
{
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->start_source, g_source_remove);
    g_clear_handle_id(&self->progress_source, g_source_remove);
}

/* The rows stay, and with them the focus and the scrolling. */
static void show_rows(MusterBatchWindow *self, guint count)
{
    muster_blank_list_set_count(self->rows, count);
    g_signal_emit(self, checked_signal, 0);
}

/* Takes CHECKED, which may be NULL. */
static void show_results(MusterBatchWindow *self, GPtrArray *checked)
{
    guint count = checked ? checked->len : 0;
    g_autofree char *tally = count > 0 ? muster_check_dup_tally(checked) : g_strdup("");

    g_clear_pointer(&self->checked, g_ptr_array_unref);
    self->checked = checked;
    show_rows(self, count);
    adw_window_title_set_subtitle(self->title, tally);
    adw_status_page_set_title(self->empty,
                              checked ? _("No Unit Lists There") : _("Check Many Lists at Once"));
    gtk_stack_set_visible_child_name(self->states, count > 0 ? "results" : "empty");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "check.export", count > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "check.again", self->files->len > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "check.clear", self->files->len > 0);
}

static void checked_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    /* A run that was cancelled gives NULL, and its window may be gone. */
    GPtrArray *checked = g_task_propagate_pointer(G_TASK(result), NULL);

    if (!checked)
        return;
    MusterBatchWindow *self = data;
    gboolean awaited = !self->checked;
    stop(self);
    show_results(self, checked);
    if (awaited)
        muster_focus_enter(gtk_stack_get_visible_child(self->states));
}

static gboolean show_progress(gpointer data)
{
    MusterBatchWindow *self = data;
    Run *run = self->task ? g_task_get_task_data(self->task) : NULL;
    int done = run ? g_atomic_int_get(&run->done) : 0, total = run ? g_atomic_int_get(&run->total) : 0;
    g_autofree char *text = g_strdup_printf(_("%'d of %'d"), done, total);

    adw_status_page_set_title(self->working, run ? _("Checking…") : _("Reading Your MegaMek Install…"));
    gtk_progress_bar_set_text(self->progress, total > 0 ? text : "");
    if (total > 0)
        gtk_progress_bar_set_fraction(self->progress, (double)done / total);
    else
        gtk_progress_bar_pulse(self->progress);
    return G_SOURCE_CONTINUE;
}

static void start_cb(gpointer data)
{
    MusterBatchWindow *self = data;
    /* The force takes a new install, and its edition, a little after the holder does. */
    const MusterForce *force = muster_session_get_force(self->session);
    MusterLibrary *library = muster_force_library(force);
    MusterEvent *event = muster_session_get_event(self->session);

    self->start_source = 0;
    if (library) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Run *run = g_new0(Run, 1);
        *run = (Run){g_ptr_array_copy(self->files, (GCopyFunc)(GCallback)g_object_ref, NULL),
                     muster_library_ref(library), muster_force_edition(force),
                     event ? muster_event_ref(event) : NULL};
        self->task = g_task_new(NULL, cancellable, checked_cb, self);
        g_task_set_task_data(self->task, run, run_free);
        g_task_run_in_thread(self->task, check_files);
    }
    self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, show_progress, self);
    show_progress(self);
}

/* The files of one drop arrive one by one, so it starts when they all have. */
static void restart(MusterBatchWindow *self)
{
    if (self->files->len == 0)
        return;
    stop(self);
    show_results(self, NULL);
    gtk_stack_set_visible_child_name(self->states, "working");
    self->start_source = g_idle_add_once(start_cb, self);
}

/* An entry may have been mended in another window or program. The verdicts stay in sight meanwhile. */
static void activity_cb(MusterBatchWindow *self)
{
    if (!gtk_window_is_active(GTK_WINDOW(self)) || !self->checked)
        return;
    stop(self);
    start_cb(self);
}

void muster_batch_window_add(MusterBatchWindow *self, GFile *file)
{
    if (muster_is_event_file(file)) {
        muster_event_file_open(self->session, GTK_WIDGET(self), file);
        return;
    }
    if (!g_ptr_array_find_with_equal_func(self->files, file, (GEqualFunc)g_file_equal, NULL))
        g_ptr_array_add(self->files, g_object_ref(file));
    restart(self);
}

static void chosen_cb(gpointer self, GFile *file)
{
    if (file)
        muster_batch_window_add(self, file);
}

static void add_files_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    muster_choose_file(
        widget, &(MusterFileChoice){MUSTER_CHOOSE_FILES, _("Add Files"), _("Unit Lists"), "mul"}, chosen_cb);
}

static void add_folder_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    muster_choose_file(widget, &(MusterFileChoice){MUSTER_CHOOSE_FOLDER, _("Add Folder")}, chosen_cb);
}

static void again_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    restart(MUSTER_BATCH_WINDOW(widget));
}

static void clear_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    MusterBatchWindow *self = MUSTER_BATCH_WINDOW(widget);
    stop(self);
    g_ptr_array_set_size(self->files, 0);
    show_results(self, NULL);
}

static void edit_rules_cb(GtkWidget *widget, const char *action, GVariant *parameter)
{
    muster_event_editor_show(MUSTER_BATCH_WINDOW(widget)->session, widget);
}

static void export_cb(GtkWidget *widget, const char *action, GVariant *suffix)
{
    MusterBatchWindow *self = MUSTER_BATCH_WINDOW(widget);
    muster_export_report(widget, self->session, self->checked, g_variant_get_string(suffix, NULL));
}

static gboolean drop_cb(MusterBatchWindow *self, const GValue *value)
{
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        muster_batch_window_add(self, file->data);
    return TRUE;
}

static void show_item(GtkListItem *item, MusterBatchWindow *self)
{
    guint position = gtk_list_item_get_position(item);

    if (self->checked && position < self->checked->len)
        muster_batch_row_show(MUSTER_BATCH_ROW(gtk_list_item_get_child(item)),
                              self->checked->pdata[position]);
}

static void setup_cb(MusterBatchWindow *self, GtkListItem *item)
{
    muster_list_item_set_row(item, g_object_new(MUSTER_TYPE_BATCH_ROW, NULL));
    muster_listen(self, "checked", G_CALLBACK(show_item), item);
}

static void bind_cb(MusterBatchWindow *self, GtkListItem *item)
{
    show_item(item, self);
}

static void activate_cb(MusterBatchWindow *self, guint position)
{
    const MusterCheckedFile *checked = self->checked->pdata[position];
    g_signal_emit(self, open_requested_signal, 0, checked->file);
}

static gboolean muster_batch_window_close_request(GtkWindow *window)
{
    return !muster_event_file_may_close(MUSTER_BATCH_WINDOW(window)->session, GTK_WIDGET(window));
}

static void muster_batch_window_dispose(GObject *object)
{
    MusterBatchWindow *self = MUSTER_BATCH_WINDOW(object);
    stop(self);
    g_signal_handlers_disconnect_by_data(self->session, self);
    G_OBJECT_CLASS(muster_batch_window_parent_class)->dispose(object);
}

static void muster_batch_window_finalize(GObject *object)
{
    MusterBatchWindow *self = MUSTER_BATCH_WINDOW(object);
    g_object_unref(self->session);
    g_ptr_array_unref(self->files);
    g_clear_pointer(&self->checked, g_ptr_array_unref);
    G_OBJECT_CLASS(muster_batch_window_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "check.add-files", NULL, add_files_cb);
    gtk_widget_class_install_action(class, "check.add-folder", NULL, add_folder_cb);
    gtk_widget_class_install_action(class, "check.again", NULL, again_cb);
    gtk_widget_class_install_action(class, "check.clear", NULL, clear_cb);
    gtk_widget_class_install_action(class, "check.export", "s", export_cb);
    gtk_widget_class_install_action(class, "check.edit-rules", NULL, edit_rules_cb);
    gtk_widget_class_add_binding_action(class, GDK_KEY_e, GDK_CONTROL_MASK, "check.edit-rules", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_o, GDK_CONTROL_MASK, "check.add-files", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_r, GDK_CONTROL_MASK, "check.again", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_q, GDK_CONTROL_MASK, "app.quit", NULL);
}

static void muster_batch_window_class_init(MusterBatchWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = muster_batch_window_dispose;
    G_OBJECT_CLASS(class)->finalize = muster_batch_window_finalize;
    GTK_WINDOW_CLASS(class)->close_request = muster_batch_window_close_request;
    open_requested_signal = muster_signal_new(class, "open-requested", G_TYPE_FILE);
    checked_signal = muster_signal_new(class, "checked", G_TYPE_NONE);

    install_actions(widget_class);
    g_type_ensure(MUSTER_TYPE_BLANK_LIST);
    g_type_ensure(MUSTER_TYPE_TAB_STOP);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                MUSTER_RESOURCES "/views/check/batch-window.ui");
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, add_button);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, title);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, export);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, event);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, states);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, empty);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, working);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, progress);
    gtk_widget_class_bind_template_child(widget_class, MusterBatchWindow, rows);
    gtk_widget_class_bind_template_callback(widget_class, setup_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
}

static void muster_batch_window_init(MusterBatchWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    self->files = g_ptr_array_new_with_free_func(g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_bin_set_child(self->export, muster_export_button_new());
    g_signal_connect_swapped(target, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(target));
    g_signal_connect(self, "notify::is-active", G_CALLBACK(activity_cb), NULL);
    show_results(self, NULL);
    muster_focus_keep(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->add_button);
}

MusterBatchWindow *muster_batch_window_new(GtkApplication *application, MusterLibraryHolder *holder)
{
    MusterBatchWindow *self = g_object_new(MUSTER_TYPE_BATCH_WINDOW, "application", application, NULL);
    /* A group of its own, so that its dialogs block no other window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();

    gtk_window_group_add_window(group, GTK_WINDOW(self));
    self->session = muster_session_new(holder);
    adw_bin_set_child(self->event, muster_event_picker_new(self->session));
    muster_listen(self->session, "list-changed", G_CALLBACK(restart), self);
    muster_listen(self->session, "event-changed", G_CALLBACK(restart), self);
    muster_session_speak_in(self->session, GTK_WIDGET(self), self->toasts);
    return self;
}

MusterSession *muster_batch_window_get_session(MusterBatchWindow *self)
{
    return self->session;
}
