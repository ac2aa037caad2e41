#include "support/window/crew-pages.h"

#include "widgets/picture-picker.h"

void test_select_all(MusterWindow *window)
{
    int count = muster_force_unit_count(test_window_force(window));
    g_autofree int *units = g_new(int, count);
    for (int i = 0; i < count; i++)
        units[i] = i;
    muster_session_select(muster_window_get_session(window), units, count, 0);
    test_wait_for_frame(window);
}

static gboolean is_scale_row(GtkWidget *widget, gconstpointer title)
{
    return MUSTER_IS_SCALE_ROW(widget) && test_find_text(widget, title);
}

MusterScaleRow *test_scale_row(MusterWindow *window, const char *title)
{
    MusterScaleRow *row = test_find(window, is_scale_row, title);
    g_assert_nonnull(row);
    return row;
}

static gboolean is_row_title(GtkWidget *widget, gconstpointer title)
{
    return GTK_IS_LABEL(widget) && !gtk_widget_has_css_class(widget, "subtitle") &&
           gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW) && test_find_text(widget, title);
}

gpointer test_row(MusterWindow *window, const char *title)
{
    GtkWidget *label = NULL;
    TEST_WAIT_UNTIL((label = test_find(window, is_row_title, title)));
    return gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW);
}

MusterScaleRow *test_scale_drag(MusterWindow *window, const char *title, int value)
{
    MusterScaleRow *row = test_scale_row(window, title);
    muster_scale_row_set_held(row, TRUE);
    for (int at = muster_scale_row_get_value(row); at != value;) {
        at += at < value ? 1 : -1;
        gtk_range_set_value(test_find_type(row, GTK_TYPE_SCALE), at);
    }
    test_wait_for_frame(window);
    return row;
}

void test_scale_set(MusterWindow *window, const char *title, int value)
{
    muster_scale_row_set_held(test_scale_drag(window, title, value), FALSE);
    test_wait_for_frame(window);
}

void test_pick(MusterWindow *window, const char *words)
{
    GtkWidget *picker = NULL;
    TEST_WAIT_UNTIL((picker = test_find_type(window, MUSTER_TYPE_PICTURE_PICKER)) &&
                    !test_find_text(picker, "Reading pictures"));
    GtkEditable *search = test_find_type(picker, GTK_TYPE_SEARCH_ENTRY);
    gtk_editable_set_text(search, words);
    g_signal_emit_by_name(search, "activate");
    test_wait_for_frame(window);
}

void test_await_total(MusterWindow *window, const char *total, const char *text)
{
    GtkWidget *totals = test_find_class(window, "totals");
    TEST_WAIT_UNTIL(test_find_text(totals, total) && test_find_text(totals, text));
}
