/* Works the front window with real key events. Each call returns once the window has handled its keys and
 * drawn the result. What a key sets off later, such as a click by mnemonic, still needs TEST_WAIT_UNTIL. */
#pragma once

#include "support/window/window.h"

/* The dialog that is open, or else the application's active window. Borrowed. */
GtkWindow *test_front_window(void);
/* Its focus, or NULL. Borrowed. */
GtkWidget *test_focus(void);
/* Whether that can be seen, and is WIDGET or lies inside it. */
gboolean test_focus_is_in(gpointer widget);
/* Whether that can be seen, and it or else the list row around it has a label or tooltip with TEXT. */
gboolean test_focus_says(const char *text);

/* KEYS are xdotool's names, with spaces between: "ctrl+a alt+Down Return". */
void test_press(const char *keys);
void test_type(const char *text);

/* Each presses KEY, such as "Tab" or "Down", until the focus has arrived, and fails the test if that takes
 * more than MOST presses. */
void test_press_to(const char *key, gpointer widget, int most);       /* by test_focus_is_in() */
void test_press_to_text(const char *key, const char *text, int most); /* by test_focus_says() */

/* Adds the design of that NAME to WINDOW's force, by typing it in the search that has the focus. */
void test_type_to_add(MusterWindow *window, const char *name);

/* Waits for a dialog of that TYPE to be the front window. Borrowed. */
gpointer test_await_dialog(GType type);
/* Waits for WINDOW to be the front window again. */
void test_await_front(gpointer window);
