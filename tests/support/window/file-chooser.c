#include "support/window/file-chooser.h"

static gboolean is_chooser_showing(GtkWidget *widget, gconstpointer name)
{
    return g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkFileChooserDialog") && test_find_text(widget, name);
}

void test_await_chooser(const char *name)
{
    TEST_WAIT_UNTIL(test_find(NULL, is_chooser_showing, name));
}
