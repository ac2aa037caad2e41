/* A real drag and drop: another process offers files, and xdotool moves the pointer. */
#pragma once

#include <gtk/gtk.h>

/* Call it first in main(). In the process that offers the files, it does not return. */
void test_drag_init(int argc, char **argv);

/* Calls FUNC as the next drag reaches a window of this program, before the window hears of it. */
void test_drag_on_arrival(GSourceOnceFunc func, gpointer data);

/* Returns once PATHS have been dropped on WINDOW, which is at the top left of the screen. */
void test_drag_files(GtkWindow *window, const char *const *paths);
