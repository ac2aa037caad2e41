/* Paper, for every unit of the list. */
#include "tour.h"

#include "dialogs/print/dialog.h"
#include "dialogs/print/output.h"

static void choose_only(MusterPrintDialog *dialog, const char *wanted)
{
    static const char *const parts[] = {"roster", "sheets", "cards", "repairs"};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_switch_set_active(
            GTK_SWITCH(gtk_widget_get_template_child(GTK_WIDGET(dialog), G_OBJECT_TYPE(dialog), parts[i])),
            g_str_equal(parts[i], wanted));
}

static void print_part(MusterWindow *window, MusterPrintDialog *dialog, const char *part)
{
    g_autofree char *previewing = g_strdup_printf("Print: preview the %s", part);
    g_autofree char *saving = g_strdup_printf("Print: save the %s as a PDF", part);
    g_autofree char *name = g_strconcat(part, ".pdf", NULL), *path = test_scratch_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    MEASURE (previewing)
        choose_only(dialog, part);
    MEASURE (saving)
        muster_print_to_file(muster_window_get_session(window), muster_print_dialog_get_paper(dialog), file);
    g_assert_true(g_file_delete(file, NULL, NULL));
}

void tour_output(const Lists *lists)
{
    MusterWindow *window = tour_open(lists->list);
    MEASURE ("Print: open")
        tour_act(window, "win.print");
    MusterPrintDialog *dialog = tour_find(MUSTER_TYPE_PRINT_DIALOG);
    MEASURE ("Print: turn the page")
        tour_act(dialog, "paper.next");
    print_part(window, dialog, "roster");
    print_part(window, dialog, "cards");
    print_part(window, dialog, "repairs");
    print_part(window, dialog, "sheets");
    MEASURE ("Print: close")
        tour_close(dialog);
    tour_finish(window, "printing");
}
