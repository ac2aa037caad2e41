#include "support/command.h"
#include "support/window/window.h"

#include "dialogs/print/dialog.h"
#include "dialogs/print/output.h"

static MusterPrintDialog *open_dialog(MusterWindow *window)
{
    test_window_act(window, "win.print", NULL);
    return test_await_type(NULL, MUSTER_TYPE_PRINT_DIALOG);
}

static gpointer part(MusterPrintDialog *dialog, const char *name)
{
    return gtk_widget_get_template_child(GTK_WIDGET(dialog), MUSTER_TYPE_PRINT_DIALOG, name);
}

static int count_pages(MusterPrintDialog *dialog)
{
    TEST_WAIT_UNTIL(muster_print_dialog_get_paper(dialog));
    test_wait_for_frame(dialog);
    return muster_paper_page_count(muster_print_dialog_get_paper(dialog));
}

static void test_choices(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterPrintDialog *dialog = open_dialog(window);

    g_assert_cmpint(count_pages(dialog), ==, 1 + 12);
    gtk_widget_activate_action(GTK_WIDGET(dialog), "paper.next", NULL);
    g_assert_nonnull(test_find_text(dialog, "Page 2 of 13"));
    gtk_switch_set_active(part(dialog, "cards"), TRUE);
    adw_combo_row_set_selected(part(dialog, "scope"), 1);
    adw_combo_row_set_selected(part(dialog, "size"), MUSTER_PAPER_LETTER);
    g_assert_cmpint(count_pages(dialog), ==, 3);
    g_assert_cmpint(muster_paper_size(muster_print_dialog_get_paper(dialog)), ==, MUSTER_PAPER_LETTER);

    for (const char *const *name = (const char *[]){"roster", "sheets", "cards", NULL}; *name; name++)
        gtk_switch_set_active(part(dialog, *name), FALSE);
    g_assert_cmpint(count_pages(dialog), ==, 0);
    g_assert_nonnull(test_find_text(dialog, "Nothing to Print"));
    g_assert_false(gtk_widget_is_sensitive(gtk_window_get_default_widget(GTK_WINDOW(dialog))));
    gtk_switch_set_active(part(dialog, "sheets"), TRUE);
    test_click("Cancel");
    test_window_close(window);
}

static void test_save_while_editing(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterPrintDialog *dialog = open_dialog(window);
    g_autofree char *path = test_scratch_path("Company.pdf");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    g_assert_cmpint(count_pages(dialog), ==, 13);
    muster_print_to_file(muster_window_get_session(window), muster_print_dialog_get_paper(dialog), file);
    test_click("Cancel");
    test_window_act(window, "roster.remove", NULL);
    TEST_WAIT_UNTIL(test_find_text(window, "Saved “Company.pdf”"));
    g_autofree char *pdf = test_read_file(path);
    g_assert_true(g_str_has_prefix(pdf, "%PDF-"));
    test_window_close(window);
}

/* Caller unrefs. */
static GBytes *paint_first_page(MusterPrintDialog *dialog)
{
    const int side = 400;
    guchar *pixels = g_malloc0_n(side, side);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_A8, side, side, side);
    cairo_t *cr = cairo_create(surface);

    count_pages(dialog);
    muster_paper_paint(muster_print_dialog_get_paper(dialog), cr, 0, side, side);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return g_bytes_new_take(pixels, (gsize)side * side);
}

static void test_title(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    MusterPrintDialog *dialog = open_dialog(window);
    GtkEditable *title = part(dialog, "heading");
    g_assert_cmpstr(gtk_editable_get_text(title), ==, "sample-force");
    g_autoptr(GBytes) named = paint_first_page(dialog);

    gtk_editable_set_text(title, "Spring Open");
    g_autoptr(GBytes) titled = paint_first_page(dialog);
    gtk_editable_set_text(title, " ");
    g_autoptr(GBytes) blank = paint_first_page(dialog);
    g_assert_false(g_bytes_equal(titled, named));
    g_assert_true(g_bytes_equal(blank, named));
    test_click("Cancel");
    test_window_close(window);
}

static void pasted_cb(GObject *clipboard, GAsyncResult *result, gpointer text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

static void test_copy_roster(void)
{
    MusterWindow *window = test_window_open_sample("sample-force.mul");
    g_autofree char *text = NULL;

    muster_session_select(muster_window_get_session(window), (int[]){0, 4}, 2, MUSTER_NO_UNIT);
    test_window_act(window, "win.copy-roster", NULL);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, pasted_cb, &text);
    TEST_WAIT_UNTIL(text);
    g_assert_nonnull(strstr(text, "• Bittern BTN-8M"));
    g_assert_null(strstr(text, "Corncrake"));
    test_window_close(window);
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/window/print/choices", test_choices);
    g_test_add_func("/window/print/title", test_title);
    g_test_add_func("/window/print/save-while-editing", test_save_while_editing);
    g_test_add_func("/window/print/copy-roster", test_copy_roster);
    return g_test_run();
}
