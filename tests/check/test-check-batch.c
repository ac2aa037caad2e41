/* Many files, and the report on them. */
#include "lists.h"

#include <muster/escape.h>

typedef struct {
    int done, total;
    GCancellable *cancellable; /* cancelled at the first file, if it is set */
} Watch;

static void watch_cb(int done, int total, gpointer data)
{
    Watch *watch = data;
    watch->done = done;
    watch->total = total;
    g_cancellable_cancel(watch->cancellable);
}

static GPtrArray *check_path(const char *relative, Watch *watch, GError **error)
{
    g_autofree char *path = test_scratch_path(relative);
    g_autoptr(MusterLibrary) library = open_library(NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_file_new_for_path(path));
    return muster_check_files(files, library, MUSTER_EDITION_051, NULL, watch_cb, watch, watch->cancellable,
                              error);
}

static void write_entries(void)
{
    test_install_write("in/entry 10.mul", MEK(PILOT("hits='6'")));
    test_install_write("in/entry 2.MUL", MEK(""));
    test_install_write("in/late/=cmd.mul", LIST("<entity chassis='+1 &lt;b>[x](y)|&#10;# z'/>"));
    test_install_write("in/._entry 2.mul", "left by a Mac");
    test_install_write("in/notes.txt", "not a list");
}

static void test_folder_in_order_with_progress(void)
{
    static const char *const names[] = {"entry 2.MUL", "entry 10.mul", "late/=cmd.mul"};
    Watch watch = {0};

    write_entries();
    g_autofree char *loop = test_scratch_path("in/late/loop");
    g_autoptr(GFile) link = g_file_new_for_path(loop);
    g_assert_true(g_file_make_symbolic_link(link, "..", NULL, NULL));
    g_autoptr(GPtrArray) checked = check_path("in", &watch, NULL);
    g_autofree char *tally = muster_check_dup_tally(checked);
    g_assert_cmpstr(tally, ==, "2 of 3 files pass");
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_cmpstr(((MusterCheckedFile *)checked->pdata[i])->name, ==, names[i]);
    g_assert_cmpint(watch.done, ==, 3);
    g_assert_cmpint(watch.total, ==, 3);
}

static void test_cancelling_stops_it(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    Watch watch = {.cancellable = cancellable};

    write_entries();
    g_assert_null(check_path("in", &watch, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(watch.done, ==, 1);
}

static void test_files_that_cannot_be_loaded(void)
{
    g_autoptr(GString) deep = g_string_new(NULL);

    for (int i = 0; i <= MUSTER_MAX_DOCUMENT_DEPTH; i++)
        g_string_append(g_string_prepend(deep, "<unit>"), "</unit>");
    test_install_write("deep.mul", deep->str);
    g_autoptr(GPtrArray) large = check_path("deep.mul", &(Watch){0}, NULL);
    g_autoptr(GPtrArray) missing = check_path("gone.mul", &(Watch){0}, NULL);
    g_assert_nonnull(find_code(((MusterCheckedFile *)large->pdata[0])->findings, "file-too-large"));
    g_assert_nonnull(find_code(((MusterCheckedFile *)missing->pdata[0])->findings, "file-unreadable"));
}

static void test_reports_keep_text_as_text(void)
{
    write_entries();
    g_autoptr(GPtrArray) checked = check_path("in", &(Watch){0}, NULL);
    g_autofree char *text = muster_check_dup_report(checked, "Basis.", MUSTER_REPORT_TEXT);
    g_autofree char *markdown = muster_check_dup_report(checked, "Basis.", MUSTER_REPORT_MARKDOWN);
    g_autofree char *csv = muster_check_dup_report(checked, "Basis.", MUSTER_REPORT_CSV);

    g_assert_nonnull(strstr(text, "Error: Capercaillie CPC-9A, line 3: The wounds are “6”"));
    g_assert_nonnull(strstr(text, "the person is unhurt.\n    Fix: Set hits to Dead"));
    g_assert_true(g_str_has_suffix(text, "2 of 3 files pass. Basis.\n"));
    g_assert_nonnull(strstr(markdown, "+1 \\<b\\>\\[x\\](y)\\| \\# z"));
    g_assert_null(strstr(markdown, "<b>"));
    g_assert_nonnull(strstr(csv, "\r\nentry 2.MUL,Passes,1,0,"));
    g_assert_nonnull(strstr(csv, ",2,'+1 <b>[x](y)| # z,"));
}

static void test_csv_cells(void)
{
    static const char *const cells[] = {"=1+1", " @x", "-12", "-1+2", "a;b", "say \"hi\"", NULL, "\t=x"};
    g_autoptr(GString) row = g_string_new(NULL);

    muster_append_csv_row(row, cells, G_N_ELEMENTS(cells));
    g_assert_cmpstr(row->str, ==, "'=1+1,' @x,-12,'-1+2,\"a;b\",\"say \"\"hi\"\"\",,' =x\r\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/check/batch/folder", test_folder_in_order_with_progress);
    g_test_add_func("/check/batch/cancelling", test_cancelling_stops_it);
    g_test_add_func("/check/batch/cannot-be-loaded", test_files_that_cannot_be_loaded);
    g_test_add_func("/check/report/text-stays-text", test_reports_keep_text_as_text);
    g_test_add_func("/check/report/csv-cells", test_csv_cells);
    return g_test_run();
}
