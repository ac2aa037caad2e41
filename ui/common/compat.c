/* Only this file may call what is newer than the floor. */
#undef GDK_VERSION_MAX_ALLOWED
#undef ADW_VERSION_MAX_ALLOWED

#include "config.h"

#include "common/compat.h"

#include "common/names.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GtkWidget *owner;
    MusterChoiceKind kind;
    MusterChosenFunc chosen;
    MusterResponseFunc responded;
    MusterTextFunc entered;
} Request;

static Request *request_new(GtkWidget *owner)
{
    Request *request = g_new0(Request, 1);
    request->owner = g_object_ref(owner);
    return request;
}

static void request_free(Request *request)
{
    g_object_unref(request->owner);
    g_free(request);
}

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

/* FILES is NULL when the player cancelled. */
static void finish_choice(Request *request, GListModel *files)
{
    guint count = files ? g_list_model_get_n_items(files) : 0;
    if (count == 0)
        request->chosen(request->owner, NULL);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        request->chosen(request->owner, file);
    }
    request_free(request);
}

static GListStore *filters_new(const MusterFileChoice *choice)
{
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    if (!choice->suffix)
        return filters;

    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    gtk_file_filter_set_name(wanted, choice->filter_name);
    gtk_file_filter_add_suffix(wanted, choice->suffix);
    g_list_store_append(filters, wanted);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    g_list_store_append(filters, all);
    return filters;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void file_dialog_done_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    GtkFileDialog *dialog = GTK_FILE_DIALOG(source);
    Request *request = data;
    if (request->kind == MUSTER_CHOOSE_FILES) {
        g_autoptr(GListModel) files = gtk_file_dialog_open_multiple_finish(dialog, result, NULL);
        finish_choice(request, files);
        return;
    }

    g_autoptr(GFile) file = NULL;
    if (request->kind == MUSTER_CHOOSE_FILE)
        file = gtk_file_dialog_open_finish(dialog, result, NULL);
    else if (request->kind == MUSTER_CHOOSE_FOLDER)
        file = gtk_file_dialog_select_folder_finish(dialog, result, NULL);
    else
        file = gtk_file_dialog_save_finish(dialog, result, NULL);
    request->chosen(request->owner, file);
    request_free(request);
}

static void show_chooser(Request *request, const MusterFileChoice *choice, GListModel *filters)
{
    static void (*const start[])(GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                 gpointer) = {
        [MUSTER_CHOOSE_FILE] = gtk_file_dialog_open,
        [MUSTER_CHOOSE_FILES] = gtk_file_dialog_open_multiple,
        [MUSTER_CHOOSE_FOLDER] = gtk_file_dialog_select_folder,
        [MUSTER_CHOOSE_SAVE] = gtk_file_dialog_save,
    };
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    gtk_file_dialog_set_title(dialog, choice->title);
    gtk_file_dialog_set_initial_name(dialog, choice->name);
    gtk_file_dialog_set_initial_folder(dialog, choice->folder);
    if (choice->suffix)
        gtk_file_dialog_set_filters(dialog, filters);
    start[choice->kind](dialog, window_of(request->owner), NULL, file_dialog_done_cb, request);
}

#else

static void chooser_response_cb(GtkNativeDialog *dialog, int response, Request *request)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog)) : NULL;
    gtk_native_dialog_destroy(dialog);
    g_object_unref(dialog);
    finish_choice(request, files);
}

static void show_chooser(Request *request, const MusterFileChoice *choice, GListModel *filters)
{
    static const GtkFileChooserAction actions[] = {
        [MUSTER_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
        [MUSTER_CHOOSE_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
        [MUSTER_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        [MUSTER_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    };
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(choice->title, window_of(request->owner),
                                                               actions[choice->kind], NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    gtk_file_chooser_set_select_multiple(chooser, choice->kind == MUSTER_CHOOSE_FILES);
    if (choice->folder)
        gtk_file_chooser_set_current_folder(chooser, choice->folder, NULL);
    if (choice->name)
        gtk_file_chooser_set_current_name(chooser, choice->name);
    for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    g_signal_connect(dialog, "response", G_CALLBACK(chooser_response_cb), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif

void muster_choose_file(GtkWidget *owner, const MusterFileChoice *choice, MusterChosenFunc chosen)
{
    g_autoptr(GListStore) filters = filters_new(choice);
    Request *request = request_new(owner);
    request->kind = choice->kind;
    request->chosen = chosen;
    show_chooser(request, choice, G_LIST_MODEL(filters));
}

/* The two alert types have the same calls under different names. */
#if ADW_CHECK_VERSION(1, 5, 0)
typedef AdwAlertDialog Alert;
#define ALERT_CALL(name) adw_alert_dialog_##name
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

static void present(gpointer dialog, GtkWidget *owner)
{
    adw_dialog_present(dialog, owner);
}
#else
typedef AdwMessageDialog Alert;
#define ALERT_CALL(name) adw_message_dialog_##name
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW

static void present(gpointer dialog, GtkWidget *owner)
{
    gtk_window_set_transient_for(dialog, window_of(owner));
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    gtk_window_present(dialog);
}
#endif

static void release_request(gpointer request, GClosure *closure)
{
    request_free(request);
}

static void alert_response_cb(Alert *alert, const char *id, Request *request)
{
    if (request->responded)
        request->responded(request->owner, id);
    if (request->entered && g_str_equal(id, "accept")) {
        g_autofree char *text =
            g_strdup(gtk_editable_get_text(GTK_EDITABLE(ALERT_CALL(get_extra_child)(alert))));
        request->entered(request->owner, g_strstrip(text));
    }
}

/* Takes REQUEST. */
static Alert *alert_new(const char *heading, const MusterResponse *responses, Request *request)
{
    Alert *alert = g_object_new(ALERT_TYPE, "heading", heading, "close-response", responses->id,
                                "default-response", responses->id, NULL);
    for (const MusterResponse *response = responses; response->id; response++) {
        ALERT_CALL(add_response)(alert, response->id, response->label);
        ALERT_CALL(set_response_appearance)(alert, response->id, response->appearance);
        if (response->appearance == ADW_RESPONSE_SUGGESTED)
            ALERT_CALL(set_default_response)(alert, response->id);
    }
    g_signal_connect_data(alert, "response", G_CALLBACK(alert_response_cb), request, release_request,
                          G_CONNECT_DEFAULT);
    return alert;
}

void muster_alert(GtkWidget *owner, const char *heading, const char *body, const MusterResponse *responses,
                  MusterResponseFunc responded)
{
    const MusterResponse close_only[] = {{"close", _("_Close")}, {NULL}};
    Request *request = request_new(owner);
    request->responded = responded;
    Alert *alert = alert_new(heading, responses ? responses : close_only, request);
    ALERT_CALL(set_body)(alert, body);
    present(alert, owner);
}

static void prompt_changed_cb(Alert *alert, GtkEditable *entry)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
    ALERT_CALL(set_response_enabled)(alert, "accept", *g_strstrip(text) != '\0');
}

void muster_prompt(GtkWidget *owner, const char *heading, const char *initial, const char *accept_label,
                   MusterTextFunc entered)
{
    const MusterResponse responses[] = {
        {"cancel", _("_Cancel")}, {"accept", accept_label, ADW_RESPONSE_SUGGESTED}, {NULL}};
    Request *request = request_new(owner);
    request->entered = entered;
    Alert *alert = alert_new(heading, responses, request);

    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", initial, "activates-default", TRUE, NULL);
    muster_name(entry, heading);
    g_signal_connect_object(entry, "changed", G_CALLBACK(prompt_changed_cb), alert, G_CONNECT_SWAPPED);
    prompt_changed_cb(alert, GTK_EDITABLE(entry));
    ALERT_CALL(set_extra_child)(alert, entry);
    present(alert, owner);
    gtk_widget_grab_focus(entry);
}

void muster_show_about(GtkWidget *owner, const char *property, ...)
{
    va_list values;
    va_start(values, property);
    present(g_object_new_valist(ABOUT_TYPE, property, values), owner);
    va_end(values);
}

/* Older GTK offers the focus to the child first anyway. */
void muster_list_item_pass_focus(GtkListItem *item)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    gtk_list_item_set_focusable(item, FALSE);
#endif
}

GdkRGBA muster_widget_color(GtkWidget *widget)
{
    GdkRGBA color;
#if GTK_CHECK_VERSION(4, 10, 0)
    gtk_widget_get_color(widget, &color);
#else
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
#endif
    return color;
}
