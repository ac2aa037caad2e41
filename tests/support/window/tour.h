/* One walk through everything that the window can show of the samples: each view, unit page, dialog and
 * popover, and their empty and failed states. It reads no text, so it runs in any language. */
#pragma once

#include "support/window/window.h"

/* SURFACE is the window or popover that is in front at the stop called STOP. Both are borrowed. */
typedef void (*TestVisit)(const char *stop, GtkWidget *surface);

/* Main windows open at WIDTH by HEIGHT. All are closed again at the end. */
void test_tour(int width, int height, TestVisit visit);

/* What can be seen inside ROOT, itself included, parents first. Caller unrefs. */
GPtrArray *test_list_widgets(GtkWidget *root);

/* Fails the test, saying where the widget is, and lets the tour go on to find more. */
void test_tour_fault(const char *stop, GtkWidget *widget, const char *fault);
