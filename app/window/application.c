#include "config.h"

#include "application.h"

#include "common/compat.h"
#include "common/toolkit.h"
#include "dialogs/event/event-file.h"
#include "dialogs/generate/dialog.h"
#include "session/inbox.h"
#include "views/check/batch-window.h"
#include "welcome/preferences.h"
#include "window/window.h"

#include <glib/gi18n-lib.h>
#include <muster/safe-write.h>

#define SAMPLE_URI "resource://" MUSTER_RESOURCES "/sample/sample-force.mul"

struct _MusterApplication {
    AdwApplication parent_instance;

    GSettings *settings;
    MusterLibraryHolder *holder;
};

G_DEFINE_FINAL_TYPE(MusterApplication, muster_application, ADW_TYPE_APPLICATION)

/* The window that has FILE open, or with no FILE one that has no list. The last one used comes first. */
static MusterWindow *find_window(MusterApplication *self, GFile *file)
{
    for (GList *window = gtk_application_get_windows(GTK_APPLICATION(self)); window; window = window->next) {
        if (!MUSTER_IS_WINDOW(window->data))
            continue;
        MusterStorage *storage = muster_window_get_storage(window->data);
        MusterStorageState state = muster_storage_get_state(storage);
        GFile *location = muster_storage_get_location(storage);
        gboolean vacant = state == MUSTER_STORAGE_UNUSED || state == MUSTER_STORAGE_FAILED;
        if (file ? !vacant && location && g_file_equal(location, file) : vacant)
            return window->data;
    }
    return NULL;
}

static MusterWindow *vacant_window(MusterApplication *self)
{
    MusterWindow *window = find_window(self, NULL);
    return window ? window : muster_window_new(GTK_APPLICATION(self), self->holder);
}

static MusterWindow *open_file(MusterApplication *self, GFile *file)
{
    MusterWindow *window = find_window(self, file);
    if (!window) {
        window = vacant_window(self);
        muster_storage_open(muster_window_get_storage(window), file);
    }
    muster_window_present(window);
    return window;
}

static void open_entry_cb(MusterBatchWindow *batch, GFile *file, MusterApplication *self)
{
    MusterWindow *window = open_file(self, file);
    MusterSession *session = muster_window_get_session(window);
    muster_event_file_borrow(session, muster_batch_window_get_session(batch));
    muster_session_show(session, "check");
}

/* It takes over the event of the window in front. */
static MusterBatchWindow *present_batch(MusterApplication *self)
{
    GtkWindow *active = gtk_application_get_active_window(GTK_APPLICATION(self));
    MusterBatchWindow *batch = muster_batch_window_new(GTK_APPLICATION(self), self->holder);
    if (MUSTER_IS_WINDOW(active))
        muster_event_file_borrow(muster_batch_window_get_session(batch),
                                 muster_window_get_session(MUSTER_WINDOW(active)));
    g_signal_connect(batch, "open-requested", G_CALLBACK(open_entry_cb), self);
    gtk_window_present(GTK_WINDOW(batch));
    return batch;
}

/* The first file brings up the window, and the rest join it. */
static void add_to_batch(MusterApplication *self, MusterBatchWindow **batch, GFile *file)
{
    if (!*batch)
        *batch = present_batch(self);
    muster_batch_window_add(*batch, file);
}

static gboolean is_folder(GFile *file)
{
    return g_file_is_native(file) && muster_file_type(file) == G_FILE_TYPE_DIRECTORY;
}

static void check_uris_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gsize count = 0;
    g_autofree const char **uris = g_variant_get_strv(parameter, &count);
    MusterBatchWindow *batch = NULL;
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
        if (count == 1 && !is_folder(file))
            muster_window_give_verdict(open_file(self, file));
        else
            add_to_batch(self, &batch, file);
    }
}

static void check_files_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    present_batch(self);
}

/* Takes DRAFT. It replaces the file that it is a draft of, unless that has been edited as well. */
static void recover(MusterApplication *self, MusterDraft *draft)
{
    MusterWindow *window = muster_draft_file(draft) ? find_window(self, muster_draft_file(draft)) : NULL;
    if (!window || !muster_storage_is_replaceable(muster_window_get_storage(window)))
        window = vacant_window(self);
    muster_storage_recover(muster_window_get_storage(window), draft);
    muster_window_present(window);
}

static void list_drafts(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    g_task_return_pointer(task, muster_draft_list_orphans(), (GDestroyNotify)g_ptr_array_unref);
}

static void drafts_listed_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GPtrArray) drafts = g_task_propagate_pointer(G_TASK(result), NULL);
    while (drafts->len > 0)
        recover(MUSTER_APPLICATION(source), g_ptr_array_steal_index(drafts, 0));
}

static MusterWindow *start_new_force(MusterApplication *self)
{
    MusterWindow *window = vacant_window(self);
    muster_storage_open_empty(muster_window_get_storage(window));
    muster_window_present(window);
    return window;
}

static void new_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    start_new_force(self);
}

static void browse_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    muster_session_show(muster_window_get_session(start_new_force(self)), "library");
}

static void generate_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    MusterWindow *window = start_new_force(self);
    muster_generate_dialog_show(muster_window_get_session(window), GTK_WIDGET(window));
}

/* No install has the sample's designs, so its window keeps to the sample library. */
static void sample_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterApplication *self = data;
    MusterWindow *replaced = find_window(self, NULL);
    g_autoptr(MusterLibraryHolder) samples = muster_library_holder_new_for_samples(self->settings);
    g_autoptr(GFile) file = g_file_new_for_uri(SAMPLE_URI);
    MusterWindow *window = muster_window_new(GTK_APPLICATION(self), samples);
    muster_storage_open_copy(muster_window_get_storage(window), file, _("Sample Force"));
    muster_window_present(window);
    if (replaced)
        g_signal_connect_object(window, "map", G_CALLBACK(gtk_window_close), replaced, G_CONNECT_SWAPPED);
}

static void open_uri_cb(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    if (muster_is_event_file(file))
        muster_batch_window_add(present_batch(self), file);
    else
        open_file(self, file);
}

static void preferences_cb(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    MusterApplication *self = data;
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(self));
    if (window)
        muster_preferences_show(GTK_WIDGET(window), self->holder);
}

static void for_each_window(MusterApplication *self, void (*act)(GtkWindow *window))
{
    GList *listed = gtk_application_get_windows(GTK_APPLICATION(self));
    g_autolist(GtkWindow) windows = g_list_copy_deep(listed, (GCopyFunc)(GCallback)g_object_ref, NULL);
    for (GList *window = windows; window; window = window->next)
        act(window->data);
}

static void quit_cb(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    for_each_window(self, gtk_window_close);
}

static void muster_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"new", new_cb},
        {"browse", browse_cb},
        {"generate", generate_cb},
        {"sample", sample_cb},
        {"open-uri", open_uri_cb, "s"},
        {"check-uris", check_uris_cb, "as"},
        {"check-files", check_files_cb},
        {"preferences", preferences_cb},
        {"quit", quit_cb},
    };
    MusterApplication *self = MUSTER_APPLICATION(application);
    /* These two use the other core while the toolkit starts. */
    self->holder = muster_library_holder_new(self->settings);
    g_autoptr(GTask) task = g_task_new(self, NULL, drafts_listed_cb, NULL);
    g_task_run_in_thread(task, list_drafts);

    G_APPLICATION_CLASS(muster_application_parent_class)->startup(application);
    gtk_window_set_default_icon_name(MUSTER_APP_ID);
    muster_mend_toolkit();
    muster_mend_toolkit_clicks();
    muster_mend_toolkit_widths();
    muster_load_styles();
    muster_mend_toolkit_names();
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

/* Windows are left only when the program is told to stop. Destroying them keeps their unsaved work. */
static void muster_application_shutdown(GApplication *application)
{
    for_each_window(MUSTER_APPLICATION(application), gtk_window_destroy);
    G_APPLICATION_CLASS(muster_application_parent_class)->shutdown(application);
}

static void muster_application_activate(GApplication *application)
{
    muster_window_present(vacant_window(MUSTER_APPLICATION(application)));
}

static void muster_application_open(GApplication *application, GFile **files, int count, const char *hint)
{
    MusterApplication *self = MUSTER_APPLICATION(application);
    MusterBatchWindow *batch = NULL;
    for (int i = 0; i < count; i++) {
        g_autofree char *uri = g_file_get_uri(files[i]);
        if (g_str_equal(uri, SAMPLE_URI))
            sample_cb(NULL, NULL, application);
        else if (is_folder(files[i]) || muster_is_event_file(files[i]))
            add_to_batch(self, &batch, files[i]);
        else
            open_file(self, files[i]);
    }
}

/* --sample is another name for a file, so that it reaches a copy of the program that is already running. */
static gboolean muster_application_local_command_line(GApplication *application, char ***arguments,
                                                      int *status)
{
    for (char **argument = *arguments; *argument; argument++) {
        if (g_str_equal(*argument, "--sample")) {
            g_free(*argument);
            *argument = g_strdup(SAMPLE_URI);
        }
    }
    return G_APPLICATION_CLASS(muster_application_parent_class)
        ->local_command_line(application, arguments, status);
}

static int muster_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("muster %s\n", MUSTER_VERSION);
    return 0;
}

static void muster_application_finalize(GObject *object)
{
    MusterApplication *self = MUSTER_APPLICATION(object);
    g_clear_object(&self->holder);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(muster_application_parent_class)->finalize(object);
}

static void muster_application_class_init(MusterApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = muster_application_finalize;
    application_class->startup = muster_application_startup;
    application_class->shutdown = muster_application_shutdown;
    application_class->activate = muster_application_activate;
    application_class->open = muster_application_open;
    application_class->local_command_line = muster_application_local_command_line;
    application_class->handle_local_options = muster_application_handle_local_options;
}

static void muster_application_init(MusterApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    muster_inbox_open();
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(application, _("Edit MegaMek unit lists."));
    g_application_add_main_option(application, "sample", 0, 0, G_OPTION_ARG_NONE, _("Open the sample force"),
                                  NULL);
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE, _("Print the version"),
                                  NULL);
}

MusterApplication *muster_application_new(GSettings *settings)
{
    MusterApplication *self = g_object_new(MUSTER_TYPE_APPLICATION, "application-id", MUSTER_APP_ID, "flags",
                                           G_APPLICATION_HANDLES_OPEN, NULL);
    self->settings = g_object_ref(settings);
    return self;
}
