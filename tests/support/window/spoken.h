/* What a screen reader would be told about a widget, read through GTK's test backend. */
#pragma once

#include <gtk/gtk.h>

/* Each is empty if there is none. Caller frees. */
char *test_spoken_name(gpointer widget);
char *test_spoken_description(gpointer widget);
