/* Finds the widgets that a player can see, and presses their buttons. */
#pragma once

#include <gtk/gtk.h>

/* These search what can be seen inside ROOT, or in every window if that is NULL. NULL if there is none. */

typedef gboolean (*TestWidgetMatch)(GtkWidget *widget, gconstpointer data);
gpointer test_find(gpointer root, TestWidgetMatch match, gconstpointer data);
gpointer test_find_type(gpointer root, GType type);
gpointer test_find_class(gpointer root, const char *css_class);
gpointer test_find_named(gpointer root, const char *name);
gpointer test_find_button_for(gpointer root, const char *action);
gpointer test_find_id(gpointer root, const char *id); /* its id in a template */
/* A label or inscription that contains TEXT. */
gpointer test_find_text(gpointer root, const char *text);

/* Waits until test_find_type() finds one, and that is drawn. Borrowed. */
gpointer test_await_type(gpointer root, GType type);

/* Waits for a button with just this LABEL, without its mnemonic, in any window, and clicks it. */
void test_click(const char *label);
/* Waits for a prompt, types TEXT in it, and clicks BUTTON. */
void test_answer_prompt(const char *text, const char *button);

/* The first of the widget's event controllers of that type, or NULL. Borrowed. */
gpointer test_find_controller(gpointer widget, GType type);
