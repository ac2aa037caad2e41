#include "support/window/event-editor.h"

#include "dialogs/event/editor.h"

GtkWidget *test_event_open_editor(MusterWindow *window)
{
    test_window_act(window, "win.event-rules", NULL);
    return test_await_type(NULL, MUSTER_TYPE_EVENT_EDITOR);
}

void test_event_set_number(GtkWidget *editor, const char *key, int value)
{
    GtkWidget *row = test_find_named(editor, key);
    gtk_switch_set_active(test_find_type(row, GTK_TYPE_SWITCH), TRUE);
    test_wait_for_frame(editor);
    gtk_spin_button_set_value(test_find_type(row, GTK_TYPE_SPIN_BUTTON), value);
}
