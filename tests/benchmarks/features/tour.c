#include "tour.h"

gpointer tour_find(GType type)
{
    gpointer found = NULL;
    TEST_WAIT_UNTIL((found = test_find_type(NULL, type)));
    return found;
}

void tour_act(gpointer widget, const char *action)
{
    g_assert_true(gtk_widget_activate_action(widget, action, NULL));
}

MusterWindow *tour_open(const char *path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    MusterWindow *window = test_window_open_text("open.mul", text);
    /* An earlier part may have left these with the file's name. */
    muster_session_set_event(muster_window_get_session(window), NULL);
    muster_session_set_budget(muster_window_get_session(window), 0);
    stalls_settle();
    return window;
}

void tour_show(MusterWindow *window, const char *page)
{
    muster_session_show(muster_window_get_session(window), page);
}

void tour_select(MusterWindow *window, int first, int count)
{
    g_autofree int *units = g_new(int, count);
    for (int i = 0; i < count; i++)
        units[i] = first + i;
    muster_session_select(muster_window_get_session(window), units, count, first);
}

void tour_select_all(MusterWindow *window)
{
    tour_select(window, 0, muster_force_unit_count(test_window_force(window)));
}

void tour_select_where(MusterWindow *window, bool (*test)(const MusterForce *force, int unit))
{
    const MusterForce *force = test_window_force(window);
    int unit = 0;
    while (unit < muster_force_unit_count(force) && !test(force, unit))
        unit++;
    if (unit < muster_force_unit_count(force))
        tour_select(window, unit, 1);
}

void tour_type(gpointer entry, const char *text)
{
    for (const char *key = text; *key; key++) {
        gtk_editable_insert_text(entry, key, 1, &(int){(int)strlen(gtk_editable_get_text(entry))});
        test_wait_for_frame(entry);
    }
}

void tour_close(gpointer widget)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(widget)));
}

void tour_close_dialogs(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next)
        if (gtk_window_get_transient_for(window->data))
            gtk_window_destroy(window->data);
}

void tour_finish(MusterWindow *window, const char *work)
{
    g_autofree char *step = g_strconcat("Close after ", work, NULL);
    MEASURE (step)
        test_window_close(window);
}
