#include "config.h"

#include "views/check/export.h"

#include "common/compat.h"
#include "common/file-names.h"
#include "session/files.h"

#include <glib/gi18n-lib.h>

#define REPORT_KEY "check-report"

typedef struct {
    GPtrArray *checked;
    char *basis;
} Report;

static void report_free(gpointer data)
{
    Report *report = data;
    g_ptr_array_unref(report->checked);
    g_free(report->basis);
    g_free(report);
}

static gboolean write_report(gpointer data, GFile *file, GError **error)
{
    const Report *report = data;
    return muster_check_write_report(report->checked, report->basis, file, error);
}

static void chosen_cb(MusterSession *session, GtkWidget *owner, GFile *file)
{
    muster_session_export(session, file,
                          &(MusterExport){write_report, g_object_steal_data(G_OBJECT(owner), REPORT_KEY),
                                          report_free, _("Exported “%s”"), _("Could Not Export the Report")});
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
    Report *report = g_new(Report, 1);

    report->checked = g_ptr_array_ref(checked);
    report->basis = muster_check_dup_basis(muster_session_get_library(session),
                                           muster_force_edition(muster_session_get_force(session)),
                                           event ? muster_event_title(event) : NULL);
    g_object_set_data_full(G_OBJECT(owner), REPORT_KEY, report, report_free);
    muster_session_choose_file(
        session, owner, (MusterFileChoice){MUSTER_CHOOSE_SAVE, _("Export Report"), NULL, NULL, name, folder},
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
