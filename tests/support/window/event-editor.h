/* Works the Event Rules window. */
#pragma once

#include "support/window/window.h"

/* Borrowed. */
GtkWidget *test_event_open_editor(MusterWindow *window);
/* Turns on the rule with that KEY, and sets its number. */
void test_event_set_number(GtkWidget *editor, const char *key, int value);
