/* A real drag and drop: another process offers files, and xdotool moves the pointer. */
#pragma once

#include <gtk/gtk.h>

/* Call it first in main(). In the process that offers the files, it does not return. */
void test_drag_init(int argc, char **argv);

/* Returns once PATHS have been dropped on WINDOW, which is at the top left of the screen. */
void test_drag_files(GtkWindow *window, const char *const *paths);
