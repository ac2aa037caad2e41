#include "config.h"

#include "check/export.h"

#include "common/compat.h"
#include "common/file-names.h"

#include <glib/gi18n-lib.h>

typedef struct {
    MusterSession *session;
    GPtrArray *checked;
    char *basis;
    GFile *file;
} Export;

static void export_free(gpointer data)
{
    Export *export = data;
    g_object_unref(export->session);
    g_ptr_array_unref(export->checked);
    g_free(export->basis);
    g_clear_object(&export->file);
    g_free(export);
}

static void write_report(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;

    if (muster_check_write_report(export->checked, export->basis, export->file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void written_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    Export *export = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_file_get_parse_name(export->file), *name = g_path_get_basename(path);

    if (g_task_propagate_boolean(G_TASK(result), &error))
        muster_session_toast(export->session, _("Exported “%s”"), name);
    muster_session_report(export->session, _("Could Not Export the Report"), error);
    export_free(export);
}

static void chosen_cb(gpointer owner, GFile *file)
{
    Export *export = g_object_steal_data(owner, "export");

    if (!export || !file) {
        g_clear_pointer(&export, export_free);
        return;
    }
    export->file = g_object_ref(file);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, written_cb, export);
    g_task_set_task_data(task, export, NULL);
    g_task_run_in_thread(task, write_report);
}

void muster_export_report(GtkWidget *owner, MusterSession *session, GPtrArray *checked, const char *suffix)
{
    const MusterEvent *event = muster_session_get_event(session);
    const MusterCheckedFile *first = checked->pdata[0];
    g_autoptr(GFile) folder = first->file ? g_file_get_parent(first->file) : NULL;
    g_autofree char *list = checked->len == 1 && first->file ? muster_list_name(first->file) : NULL;
    /* Translators: a file name, such as "Alpha Lance check.txt". */
    g_autofree char *name = list ? g_strdup_printf(_("%s check.%s"), list, suffix)
                                 : g_strdup_printf("%s.%s", _("Check Report"), suffix);
    Export *export = g_new0(Export, 1);

    export->session = g_object_ref(session);
    export->checked = g_ptr_array_ref(checked);
    export->basis = muster_check_dup_basis(muster_session_get_library(session),
                                           muster_force_edition(muster_session_get_force(session)),
                                           event ? muster_event_title(event) : NULL);
    g_object_set_data_full(G_OBJECT(owner), "export", export, export_free);
    muster_choose_file(owner,
                       &(MusterFileChoice){MUSTER_CHOOSE_SAVE, _("Export Report"), NULL, NULL, name, folder},
                       chosen_cb);
}

GtkWidget *muster_export_button_new(void)
{
    g_autoptr(GMenu) menu = g_menu_new();

    g_menu_append(menu, _("As _Text…"), "check.export::txt");
    g_menu_append(menu, _("As _Markdown…"), "check.export::md");
    g_menu_append(menu, _("As _Spreadsheet (CSV)…"), "check.export::csv");
    GtkWidget *button = g_object_new(ADW_TYPE_SPLIT_BUTTON, "label", _("E_xport Report…"), "use-underline",
                                     TRUE, "menu-model", menu, "dropdown-tooltip", _("Other Formats"),
                                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), "check.export::txt");
    return button;
}
