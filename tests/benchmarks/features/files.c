/* Opening, saving and closing. */
#include "tour.h"

#include "panes/roster/merge.h"
#include "views/check/batch-window.h"

/* Longer than a draft waits to be written, and then to be looked at. */
#define DRAFT_TIME (2200 * G_TIME_SPAN_MILLISECOND)

static void change_outside(MusterWindow *window)
{
    g_autofree char *text = test_window_read_file(window), *longer = g_strconcat(text, "\n", NULL);
    g_free(test_scratch_file("open.mul", longer));
}

static void tour_saving(MusterWindow *window)
{
    MusterStorage *storage = muster_window_get_storage(window);
    tour_act(window, "roster.duplicate");
    MEASURE ("Keep a draft") {
        gint64 due = g_get_monotonic_time() + DRAFT_TIME;
        TEST_WAIT_UNTIL(g_get_monotonic_time() > due);
    }
    MEASURE ("Save")
        test_window_save(window);
    change_outside(window);
    MEASURE ("Notice an outside change")
        TEST_WAIT_UNTIL(muster_storage_get_notice(storage) == MUSTER_NOTICE_CHANGED);
    MEASURE ("Reload")
        tour_act(window, "win.reload");
}

static void tour_batch(const Lists *lists)
{
    g_autoptr(GFile) folder = g_file_new_for_path(lists->folder), list = g_file_new_for_path(lists->list);
    MEASURE ("Check many files")
        g_application_open(G_APPLICATION(test_application()), &folder, 1, "");
    MusterBatchWindow *batch = tour_find(MUSTER_TYPE_BATCH_WINDOW);
    MEASURE ("Check many files: add the list")
        muster_batch_window_add(batch, list);
    MEASURE ("Check many files: close")
        tour_close(batch);
}

void tour_files(const Lists *lists)
{
    g_autoptr(GFile) untidy = g_file_new_for_path(lists->untidy);
    MusterWindow *window = NULL;
    MEASURE ("Open the first window")
        window = test_window_open(lists->list);
    MEASURE ("Close")
        test_window_close(window);
    MEASURE ("Open a list with faults")
        window = test_window_open(lists->untidy);
    tour_finish(window, "a list with faults");
    MEASURE ("Open a record")
        window = test_window_open(lists->record);
    tour_finish(window, "a record");

    window = tour_open(lists->list);
    tour_saving(window);
    tour_act(window, "roster.remove");
    MEASURE ("Add the units of another list")
        muster_merge_file(muster_window_get_session(window), GTK_WIDGET(window), untidy);
    tour_finish(window, "saving");
    tour_batch(lists);
}
