/* A window that is destroyed from outside, as when the program is told to stop, goes without a warning. */
#include "support/window/long-list.h"
#include "support/window/xdotool.h"

#include "window/views.h"

/* Long enough for several batches of rows, and for the delay of any search. */
#define LINGER (100 * G_TIME_SPAN_MILLISECOND)

/* Beside the icon, where the click lands on the box that holds the tab's badge. */
static void test_after_a_click_on_a_tab(void)
{
    MusterWindow *window = test_window_ready(test_window_open_sample("sample-force.mul"));
    test_wait_for_frame(window);
    GtkWidget *label = test_find_text(test_find_id(window, "top_switcher"), "Transport");
    GtkToggleButton *tab = GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(label, GTK_TYPE_TOGGLE_BUTTON));
    test_click_at(label, 2, -8);
    TEST_WAIT_UNTIL(gtk_toggle_button_get_active(tab));
    test_wait_for_frame(window);
    test_window_close(window);
}

static gboolean keep_page(GtkWidget *widget, gconstpointer pages)
{
    if (g_object_get_data(G_OBJECT(widget), "page") && adw_bin_get_child(ADW_BIN(widget)))
        g_ptr_array_add((GPtrArray *)pages, g_object_ref(adw_bin_get_child(ADW_BIN(widget))));
    return FALSE;
}

/* A page waits its turn to be freed, and whatever it had begun may go on meanwhile. */
static void close_while_filling(const char *page)
{
    MusterWindow *window = test_window_ready(test_long_list_open(TEST_LIST_RECORD | TEST_LIST_FAULTY));
    gpointer session = muster_window_get_session(window);
    muster_session_show(session, page);
    test_wait_for_frame(window);
    GPtrArray *pages = g_ptr_array_new_with_free_func(g_object_unref);
    test_find(window, keep_page, pages);
    g_assert_cmpuint(pages->len, >, 0);
    g_assert_true(gtk_widget_activate_action(GTK_WIDGET(window), "roster.duplicate", NULL));

    g_object_add_weak_pointer(session, &session);
    muster_storage_abandon(muster_window_get_storage(window));
    gtk_window_destroy(GTK_WINDOW(window));
    gint64 due = g_get_monotonic_time() + LINGER;
    TEST_WAIT_UNTIL(g_get_monotonic_time() > due);
    g_ptr_array_unref(pages);
    TEST_WAIT_UNTIL(!session);
}

static void test_while_pages_fill(void)
{
    for (const MusterPage *page = muster_views; page->name; page++)
        close_while_filling(page->name);
    for (const MusterPage *page = muster_unit_pages; page->name; page++)
        close_while_filling(page->name);
}

static void test_before_the_first_frame(void)
{
    g_autofree char *text = test_sample_text("sample-force.mul"), *path = test_scratch_file("new.mul", text);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    gboolean laid_out = FALSE;
    for (int turns = 0; !laid_out; turns++) {
        g_application_open(G_APPLICATION(test_application()), &file, 1, "");
        GtkWidget *window = gtk_application_get_windows(test_application())->data;
        TEST_WAIT_UNTIL(gtk_widget_get_mapped(window));
        for (int i = 0; i < turns; i++)
            g_main_context_iteration(NULL, FALSE);
        laid_out = gtk_widget_get_width(window) > 0;
        test_window_close(MUSTER_WINDOW(window));
    }
}

int main(int argc, char **argv)
{
    test_window_init(&argc, &argv);
    g_test_add_func("/closing/after-a-click-on-a-tab", test_after_a_click_on_a_tab);
    g_test_add_func("/closing/while-pages-fill", test_while_pages_fill);
    g_test_add_func("/closing/before-the-first-frame", test_before_the_first_frame);
    return g_test_run();
}
