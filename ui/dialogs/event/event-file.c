#include "config.h"

#include "dialogs/event/event-file.h"

#include "common/compat.h"
#include "common/file-names.h"

#include <glib/gi18n-lib.h>

/* On a session. */
#define FILE_KEY "event-file"
#define SAVED_KEY "event-saved"
#define BORROWED_KEY "event-borrowed"
#define LIST_KEY "event-has-list"
/* On the parent of a dialog, for its callback. */
#define SESSION_KEY "event-session"
#define REPLACEMENT_KEY "event-replacement"
#define CLOSING_KEY "event-closing"

typedef struct {
    MusterSession *session;
    GFile *file;
    MusterEvent *event;    /* what was read, or is to be written */
    MusterEvent *expected; /* what the file held when it was last seen, or NULL */
    gboolean borrowed;
    GtkWidget *parent; /* once it is under way */
} Transfer;

static void transfer_free(gpointer data)
{
    Transfer *transfer = data;
    g_clear_object(&transfer->parent);
    g_object_unref(transfer->session);
    g_clear_object(&transfer->file);
    g_clear_pointer(&transfer->event, muster_event_unref);
    g_clear_pointer(&transfer->expected, muster_event_unref);
    g_free(transfer);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Transfer, transfer_free)

static Transfer *transfer_new(MusterSession *session, GFile *file, MusterEvent *event)
{
    Transfer *transfer = g_new0(Transfer, 1);
    transfer->session = g_object_ref(session);
    transfer->file = file ? g_object_ref(file) : NULL;
    transfer->event = event ? muster_event_ref(event) : NULL;
    return transfer;
}

static MusterEvent *saved_event(MusterSession *session)
{
    return g_object_get_data(G_OBJECT(session), SAVED_KEY);
}

static void remember(const Transfer *transfer)
{
    GObject *session = G_OBJECT(transfer->session);
    g_object_set_data_full(session, FILE_KEY, transfer->file ? g_object_ref(transfer->file) : NULL,
                           transfer->file ? g_object_unref : NULL);
    g_object_set_data_full(session, SAVED_KEY, transfer->event ? muster_event_ref(transfer->event) : NULL,
                           transfer->event ? (GDestroyNotify)muster_event_unref : NULL);
    g_object_set_data(session, BORROWED_KEY, GINT_TO_POINTER(transfer->borrowed));
}

static GFile *file_of(MusterSession *session)
{
    return g_object_get_data(G_OBJECT(session), FILE_KEY);
}

gboolean muster_event_file_is_unsaved(MusterSession *session)
{
    const MusterEvent *event = muster_session_get_event(session), *saved = saved_event(session);
    return event && !(saved && g_str_equal(muster_event_text(event), muster_event_text(saved)));
}

gboolean muster_event_file_is_borrowed(MusterSession *session)
{
    return g_object_get_data(G_OBJECT(session), BORROWED_KEY) != NULL;
}

void muster_event_file_treat_as_borrowed(MusterSession *session)
{
    g_object_set_data(G_OBJECT(session), BORROWED_KEY, GINT_TO_POINTER(TRUE));
    g_signal_emit_by_name(session, "event-changed");
}

void muster_event_file_keep_with_list(MusterSession *session)
{
    g_object_set_data(G_OBJECT(session), LIST_KEY, GINT_TO_POINTER(TRUE));
}

gboolean muster_event_file_has_list(MusterSession *session)
{
    return g_object_get_data(G_OBJECT(session), LIST_KEY) != NULL;
}

const MusterEvent *muster_event_file_get_lasting(MusterSession *session, GFile **file)
{
    *file = file_of(session);
    return *file ? saved_event(session) : muster_session_get_event(session);
}

char *muster_event_file_dup_state(MusterSession *session)
{
    GFile *file = file_of(session);
    if (!file && muster_event_file_is_borrowed(session))
        return g_strdup(muster_event_file_is_unsaved(session) ? _("Not saved") : _("From another window"));
    if (!file)
        return g_strdup(muster_event_file_has_list(session) ? _("Kept with this list") : _("Not saved"));
    g_autofree char *name = muster_file_name(file);
    return muster_event_file_is_unsaved(session) ? g_strdup_printf(_("%s (edited)"), name)
                                                 : g_steal_pointer(&name);
}

static void replace(const Transfer *transfer)
{
    remember(transfer);
    muster_session_set_event(transfer->session, transfer->event);
}

void muster_event_file_borrow(MusterSession *session, MusterSession *lender)
{
    MusterEvent *event = muster_session_get_event(lender);
    GFile *file = muster_event_file_is_unsaved(lender) ? NULL : file_of(lender);
    if (event && !muster_event_file_is_unsaved(session))
        replace(&(Transfer){session, file, event, .borrowed = TRUE});
}

static void discard_answered_cb(gpointer parent, const char *id)
{
    if (g_str_equal(id, "discard"))
        replace(g_object_get_data(parent, REPLACEMENT_KEY));
    g_object_set_data(parent, REPLACEMENT_KEY, NULL);
}

static void replace_if_wanted(MusterSession *session, GtkWidget *parent, GFile *file, MusterEvent *event)
{
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {NULL},
    };
    g_object_set_data_full(G_OBJECT(parent), REPLACEMENT_KEY, transfer_new(session, file, event),
                           transfer_free);
    if (muster_event_file_is_unsaved(session))
        muster_alert(parent, _("Discard the Event Rules?"),
                     _("The present rules are not saved in a file of their own."), responses,
                     discard_answered_cb);
    else
        discard_answered_cb(parent, "discard");
}

void muster_event_file_remove(MusterSession *session, GtkWidget *parent)
{
    replace_if_wanted(session, parent, NULL, NULL);
}

static void finish_task(GTask *task, GError *error)
{
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

/* FALSE after showing the failure. */
static gboolean finish_transfer(const Transfer *transfer, GAsyncResult *result, const char *heading)
{
    g_autoptr(GError) error = NULL;
    if (g_task_propagate_boolean(G_TASK(result), &error))
        return TRUE;
    if (gtk_widget_get_mapped(transfer->parent))
        muster_alert(transfer->parent, heading, error->message, NULL, NULL);
    else
        muster_session_report(transfer->session, heading, error);
    return FALSE;
}

/* DONE frees the transfer. */
static void start_transfer(GtkWidget *parent, Transfer *transfer, GTaskThreadFunc work,
                           GAsyncReadyCallback done)
{
    transfer->parent = g_object_ref(parent);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, done, transfer);
    g_task_set_task_data(task, transfer, NULL);
    g_task_run_in_thread(task, work);
}

static void read_event(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Transfer *transfer = data;
    GError *error = NULL;
    transfer->event = muster_event_load(transfer->file, &error);
    finish_task(task, error);
}

static void event_read_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Transfer) transfer = data;
    if (finish_transfer(transfer, result, _("Could Not Open the Event Rules")))
        replace_if_wanted(transfer->session, transfer->parent, transfer->file, transfer->event);
}

void muster_event_file_open(MusterSession *session, GtkWidget *parent, GFile *file)
{
    start_transfer(parent, transfer_new(session, file, NULL), read_event, event_read_cb);
}

static void event_reread_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Transfer) transfer = data;
    MusterSession *session = transfer->session;
    g_autoptr(GError) error = NULL;
    gboolean read = g_task_propagate_boolean(G_TASK(result), &error);
    if (muster_session_get_event(session) != transfer->expected)
        return;
    if (!read) {
        remember(&(Transfer){session});
        g_signal_emit_by_name(session, "event-changed");
        muster_session_toast(session, _("The event rules are as they last were. %s"), error->message);
    } else if (!g_str_equal(muster_event_text(transfer->event), muster_event_text(transfer->expected))) {
        g_autofree char *name = muster_file_name(transfer->file);
        replace(transfer);
        muster_session_toast(session, _("The event rules in “%s” have changed"), name);
    }
}

void muster_event_file_restore(MusterSession *session, GtkWidget *parent, const char *text, GFile *file)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(MusterEvent) event = muster_event_parse(bytes, "", NULL);
    if (!event)
        return;
    remember(&(Transfer){session, file, file ? event : NULL});
    muster_session_set_event(session, event);
    if (!file)
        return;
    Transfer *transfer = transfer_new(session, file, NULL);
    transfer->expected = g_steal_pointer(&event);
    start_transfer(parent, transfer, read_event, event_reread_cb);
}

static void write_event(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Transfer *transfer = data;
    GError *error = NULL;
    if (!transfer->expected || muster_event_check_file(transfer->expected, transfer->file, &error))
        muster_event_save(transfer->event, transfer->file, &error);
    finish_task(task, error);
}

static void event_written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Transfer) transfer = data;
    gboolean written = finish_transfer(transfer, result, _("Could Not Save the Event Rules"));
    gboolean closing = g_object_steal_data(G_OBJECT(transfer->parent), CLOSING_KEY) != NULL;
    if (written && muster_session_get_event(transfer->session)) {
        remember(transfer);
        g_signal_emit_by_name(transfer->session, "event-changed");
        if (closing)
            gtk_window_close(GTK_WINDOW(transfer->parent));
    }
}

static void save(MusterSession *session, GtkWidget *parent, GFile *file, MusterEvent *expected)
{
    if (!muster_session_get_event(session))
        return;
    Transfer *transfer = transfer_new(session, file, muster_session_get_event(session));
    transfer->expected = expected ? muster_event_ref(expected) : NULL;
    start_transfer(parent, transfer, write_event, event_written_cb);
}

void muster_event_file_save(MusterSession *session, GtkWidget *parent)
{
    if (file_of(session))
        save(session, parent, file_of(session), saved_event(session));
    else
        muster_event_file_save_as(session, parent);
}

static void source_chosen_cb(gpointer parent, GFile *file)
{
    g_autoptr(MusterSession) session = g_object_steal_data(parent, SESSION_KEY);
    if (session && file)
        muster_event_file_open(session, parent, file);
}

static void destination_chosen_cb(gpointer parent, GFile *file)
{
    g_autoptr(MusterSession) session = g_object_steal_data(parent, SESSION_KEY);
    if (session && file)
        save(session, parent, file, NULL);
    else
        g_object_set_data(parent, CLOSING_KEY, NULL);
}

static void choose(MusterSession *session, GtkWidget *parent, MusterFileChoice choice,
                   MusterChosenFunc chosen)
{
    GFile *near = file_of(session) ? file_of(session) : muster_session_get_file(session);
    g_autoptr(GFile) folder = near ? g_file_get_parent(near) : NULL;
    choice.filter_name = _("Event Rules");
    choice.suffix = MUSTER_EVENT_SUFFIX;
    choice.folder = folder;
    g_object_set_data_full(G_OBJECT(parent), SESSION_KEY, g_object_ref(session), g_object_unref);
    muster_choose_file(parent, &choice, chosen);
}

void muster_event_file_choose(MusterSession *session, GtkWidget *parent)
{
    choose(session, parent, (MusterFileChoice){MUSTER_CHOOSE_FILE, _("Open Event Rules")}, source_chosen_cb);
}

void muster_event_file_save_as(MusterSession *session, GtkWidget *parent)
{
    const MusterEvent *event = muster_session_get_event(session);
    if (!event)
        return;
    g_autofree char *name = g_strconcat(muster_event_title(event), "." MUSTER_EVENT_SUFFIX, NULL);
    MusterFileChoice choice = {MUSTER_CHOOSE_SAVE, _("Save Event Rules"),
                               .name = g_strdelimit(name, "/\\", '-')};
    choose(session, parent, choice, destination_chosen_cb);
}

gboolean muster_is_event_file(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return name && g_str_has_suffix(name, "." MUSTER_EVENT_SUFFIX);
}

static void closing_answered_cb(gpointer window, const char *id)
{
    g_autoptr(MusterSession) session = g_object_steal_data(window, SESSION_KEY);
    if (session && g_str_equal(id, "save")) {
        g_object_set_data(window, CLOSING_KEY, GINT_TO_POINTER(TRUE));
        muster_event_file_save(session, window);
    } else if (session && g_str_equal(id, "discard")) {
        muster_session_set_event(session, saved_event(session));
        gtk_window_close(window);
    }
}

/* If the list is unsaved, the player is asked about that instead. */
static gboolean goes_with_list(MusterSession *session)
{
    return muster_event_file_has_list(session) && !file_of(session) &&
           !muster_event_file_is_borrowed(session) &&
           (muster_session_get_file(session) ||
            muster_document_is_modified(muster_force_document(muster_session_get_force(session))));
}

gboolean muster_event_file_may_close(MusterSession *session, GtkWidget *window)
{
    if (!muster_event_file_is_unsaved(session) || goes_with_list(session))
        return TRUE;
    g_autofree char *body = g_strdup_printf(_("The rules of “%s” have changes that are not saved."),
                                            muster_event_title(muster_session_get_event(session)));
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
        {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        {"save", _("_Save"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    g_object_set_data_full(G_OBJECT(window), SESSION_KEY, g_object_ref(session), g_object_unref);
    muster_alert(window, _("Save the Event Rules?"), body, responses, closing_answered_cb);
    return FALSE;
}
